//! `print` to SVG and PNG.

use std::fs::File;
use std::io::BufReader;

use png::{ColorType, Decoder, Unit};

use crate::shell::{Shell, column, objects, suguru};

fn files(shell: &Shell) -> Vec<String> {
    let name = |file: std::io::Result<std::fs::DirEntry>| file.unwrap().file_name().into_string();
    let mut names = Vec::from_iter(shell.0.path().read_dir().unwrap().flat_map(name));
    names.sort();
    names
}

#[test]
fn a_png_shows_the_puzzle_at_600_dpi() {
    let (shell, puzzle) = (Shell::new(), suguru("generate --size 5x6 --seed 1 --json", ""));
    for (flag, name, colours) in
        [("", "black.png", ColorType::Grayscale), ("--tinted", "tinted.PNG", ColorType::Rgb)]
    {
        shell.ok(&format!("print {flag} --out {name} -"), &puzzle);
        let file = BufReader::new(File::open(shell.0.path().join(name)).unwrap());
        let info = Decoder::new(file).read_info().unwrap().info().clone();
        let density = info.pixel_dims.unwrap();
        assert_eq!((info.size(), info.color_type), ((1080, 1280), colours));
        assert_eq!((density.xppu, density.yppu, density.unit), (23622, 23622, Unit::Meter));

        let read = shell.ok(&format!("scan --json {name}"), "");
        for field in ["regions", "givens"] {
            assert_eq!(column(&read, field), column(&puzzle, field), "{name}");
        }
    }
    assert_eq!(files(&shell), ["black.png", "tinted.PNG"]);
}

#[test]
fn the_extension_chooses_the_format() {
    let (shell, puzzle) = (Shell::new(), suguru("generate --size 5 --seed 1 --json", ""));
    for (name, start) in [("a.svg", "<svg"), ("b.Svg", "<svg"), ("c.jpg", "%PDF"), ("svg", "%PDF")]
    {
        shell.ok(&format!("print --out {name} -"), &puzzle);
        assert!(shell.read(name).starts_with(start), "{name}");
    }
    let svg = shell.read("a.svg");
    assert!(!svg.contains("<text") && !svg.contains("font"), "its numbers are outlines");
}

#[test]
fn several_puzzles_and_their_solutions_get_numbered_files() {
    let (shell, pack) = (Shell::new(), suguru("generate --size 5 --count 10 --seed 1 --json", ""));
    shell.ok("print --solutions end --out no.7.svg -", &pack);
    let names = files(&shell);
    assert_eq!(names[..2], ["no.7-01-solution.svg", "no.7-01.svg"]);
    assert_eq!((names.len(), names[19].as_str()), (20, "no.7-10.svg"));

    let numbers = |name: &str| shell.read(name).matches("<use").count();
    for (position, puzzle) in (1..).zip(objects(&pack)) {
        let clues = puzzle["givens"].as_array().unwrap().iter().filter(|&clue| clue != 0).count();
        assert_eq!(numbers(&format!("no.7-{position:02}.svg")), clues);
        assert_eq!(numbers(&format!("no.7-{position:02}-solution.svg")), 25);
    }
    shell.ok("print --solutions only --out answer.svg -", pack.lines().next().unwrap());
    assert_eq!(shell.read("answer.svg"), shell.read("no.7-01-solution.svg"));
}

#[test]
fn no_numbered_file_replaces_the_input() {
    let (shell, pack) = (Shell::new(), suguru("generate --size 5 --count 2 --seed 1 --json", ""));
    shell.write("grid-2.svg", &pack);
    let ran = shell.run("print --out grid.svg grid-2.svg", "");
    assert!(ran.status == 1 && ran.complaints.contains("it is the input"));
    assert_eq!((files(&shell), shell.read("grid-2.svg")), (vec!["grid-2.svg".into()], pack));
}

#[test]
fn an_option_that_changes_nothing_is_named() {
    let puzzle = suguru("generate --size 5 --seed 1 --json", "");
    for (option, rest) in [("--paper", "a5 --out a.svg"), ("--tinted", "--out a.pdf")] {
        let ran = Shell::new().run(&format!("print {option} {rest} -"), &puzzle);
        assert!(ran.status == 0 && ran.complaints.contains(&format!("{option} does not apply")));
    }
}
