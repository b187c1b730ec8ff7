use std::path::Path;

use image::imageops::rotate90;
use serde_json::Value;
use suguru_core::{Grid, Puzzle};
use suguru_studio::{Dice, Fonts, Kind, Scene, Setup, Shot, jpeg};

use crate::shell::{Ran, Shell, column, made, objects};

/// A shell whose folder has the same puzzle as `a.png`, `b.jpg` and `c.webp`.
pub fn with_pictures() -> (Shell, Value) {
    let line = objects(&made(6)).remove(0);
    let puzzle: Puzzle = serde_json::from_value(line.clone()).unwrap();
    let fonts = &Fonts::embedded(&[dejavu::sans::regular()]);
    let setup = Setup {
        kind: Kind::Screenshot,
        scene: Scene::Plain,
        fonts,
        cell: 40.0,
        is_whole_page: true,
    };
    let image = setup.shoot(puzzle, &Grid::empty(36), &mut Dice::new(1)).image;
    let shell = Shell::new();
    let folder = shell.0.path();
    image.save(folder.join("a.png")).unwrap();
    std::fs::write(folder.join("b.jpg"), jpeg(&rotate90(&image), 80)).unwrap();
    image.save(folder.join("c.webp")).unwrap();
    (shell, line)
}

#[test]
fn each_picture_gives_a_line_that_other_commands_read() {
    let (shell, puzzle) = with_pictures();
    let lines = shell.ok("scan --json a.png b.jpg c.webp", "");
    assert_eq!(column(&lines, "file"), ["a.png", "b.jpg", "c.webp"]);
    for line in objects(&lines) {
        assert_eq!((&line["regions"], &line["givens"]), (&puzzle["regions"], &puzzle["givens"]));
        assert_eq!((&line["solutions"], &line["doubts"]), (&1.into(), &Value::Array(vec![])));
    }
    assert_eq!(column(&shell.ok("solve --json -", &lines), "solution")[0], puzzle["solution"]);
    assert!(shell.ok("scan a.png", "").contains("one solution"));
}

#[test]
fn a_bad_picture_is_refused_with_its_cause_and_the_rest_are_read() {
    let (shell, _) = with_pictures();
    let path = |name: &str| shell.0.path().join(name);
    let mut photo = std::fs::read(path("b.jpg")).unwrap();
    std::fs::write(path("cut.jpg"), &photo[..photo.len() / 2]).unwrap();
    std::fs::write(path("cut.png"), &std::fs::read(path("a.png")).unwrap()[..900]).unwrap();
    let frame = photo.windows(2).position(|marker| marker == [0xFF, 0xC0]).unwrap();
    photo[frame + 5..][..4].copy_from_slice(&[10_001u16.to_be_bytes(); 2].concat());
    std::fs::write(path("huge.jpg"), photo).unwrap();
    image::GrayImage::new(90, 90).save(path("black.png")).unwrap();
    shell.write("words.png", "Dear diary");
    for (file, cause) in [
        ("cut.jpg", "damaged"),
        ("cut.png", "damaged"),
        ("huge.jpg", "100 megapixels"),
        ("black.png", "no puzzle grid"),
        ("words.png", "not a JPEG, PNG or WebP"),
        ("missing.png", "No such file"),
    ] {
        let Ran { status, out, complaints } = shell.run(&format!("scan --json {file} a.png"), "");
        assert_eq!((status, column(&out, "file")), (1, vec!["a.png".into()]));
        assert!(complaints.contains(file) && complaints.contains(cause), "{complaints}");
    }
}

/// The first picture of the folder's `expected.jsonl`, and every eighth after it.
#[test]
#[ignore = "needs SUGURU_REFERENCE_PICTURES"]
fn real_photos_are_read() {
    let folder = std::env::var("SUGURU_REFERENCE_PICTURES").unwrap();
    let expected = std::fs::read_to_string(Path::new(&folder).join("expected.jsonl")).unwrap();
    let expected = objects(&expected);
    let is_read = |photo: &&Value| {
        let file = Path::new(&folder).join(photo["file"].as_str().unwrap());
        let output = Shell::new().command("scan --json").arg(file).output().unwrap();
        let read: Value = serde_json::from_slice(&output.stdout).unwrap_or_default();
        ["width", "regions", "givens"].iter().all(|field| read[field] == photo[field])
    };
    assert!(is_read(&&expected[0]));
    let others: Vec<&Value> = expected[1..].iter().step_by(8).collect();
    assert!(10 * others.iter().filter(|photo| is_read(photo)).count() >= 9 * others.len());
}

#[test]
fn a_scan_gives_the_players_numbers_and_tells_a_pipe_what_it_would_miss() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../scan/studio/tests/pictures");
    let shell = Shell::new();
    let answers = image::open(folder.join("grey-answers.png")).unwrap().into_rgb8();
    answers.save(shell.0.path().join("one.png")).unwrap();
    let Ran { status, out, complaints } = shell.run("scan --json one.png", "");
    assert_eq!((status, complaints.as_str()), (0, ""));
    let expected = objects(&std::fs::read_to_string(folder.join("expected.jsonl")).unwrap());
    assert_eq!(column(&out, "entries"), [expected[1]["entries"].clone()]);
    assert_eq!(column(&out, "unclear"), [Value::Array(vec![])]);

    let (width, height) = answers.dimensions();
    let two = image::RgbImage::from_fn(2 * width, height, |x, y| answers[(x % width, y)]);
    two.save(shell.0.path().join("two.png")).unwrap();
    let Ran { status, out, complaints } = shell.run("scan --json two.png", "");
    assert_eq!((status, out.lines().count()), (0, 1));
    assert!(complaints.contains("has 2 puzzles"), "{complaints}");
}

#[test]
fn a_shaped_board_is_named_on_standard_error() {
    let fonts = &Fonts::embedded(&[dejavu::sans::regular()]);
    let shell = Shell::new();
    let Shot { image, .. } = Shot::of_seed(Kind::Screenshot, Scene::Shaped, fonts, 0);
    image.save(shell.0.path().join("shaped.png")).unwrap();
    let Ran { complaints, .. } = shell.run("scan --json shaped.png", "");
    assert!(complaints.contains("not a whole rectangle"), "{complaints}");
}
