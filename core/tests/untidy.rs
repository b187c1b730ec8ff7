//! Files as people really bring them: each is read rightly or refused, and never misread.

mod dressed;

use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use suguru_core::formats::{ImportError, link, read, records};
use suguru_core::generator::{Recipe, generate};
use suguru_core::logic::Level;
use suguru_core::{Proper, Puzzle};

const CLUES: &str = "1 - 3\n3 - 1\n1 - 5";
const REGIONS: &str = "A A A\nB B C\nB B B";

fn sample() -> Puzzle {
    read(&format!("{CLUES}\n{REGIONS}")).unwrap().puzzle
}

/// Each puzzle, or the line of a bad record.
fn all(text: &str) -> Vec<Result<Puzzle, usize>> {
    records(text.as_bytes()).map(|it| it.map(|it| it.puzzle).map_err(|bad| bad.line)).collect()
}

fn is_proper(puzzle: &Puzzle) -> bool {
    Proper::new(puzzle.clone()).is_ok()
}

fn made() -> Vec<Puzzle> {
    let sizes = [(4, 5), (5, 5), (6, 6), (7, 4), (8, 8), (9, 5), (9, 11)];
    let levels = [Level::Easy, Level::Hard, Level::Expert].into_iter().cycle();
    let make = |((seed, (width, height)), level)| {
        generate(Recipe { width, height, level, bigger: false }, seed).ok()
    };
    let puzzles = (0..150).zip(sizes.into_iter().cycle()).zip(levels).filter_map(make);
    puzzles.map(|made| made.into_puzzle()).filter(|it| it.layout().region_count() <= 26).collect()
}

/// Dresses what `spoil` makes of proper puzzles, and gives the share of them that is refused.
fn refused_share(spoil: impl Fn(&mut Puzzle, &mut Pcg64)) -> f64 {
    let files = std::env::var("SUGURU_DRESSED_FILES").map_or(3000, |count| count.parse().unwrap());
    let (made, mut total, mut refused, mut by_chance) = (made(), 0, 0, 0);
    for seed in 0..files {
        let dice = &mut Pcg64::seed_from_u64(seed);
        let count = dice.random_range(1..4);
        let mut puzzles: Vec<Puzzle> = made.sample(dice, count).cloned().collect();
        puzzles.iter_mut().for_each(|puzzle| spoil(puzzle, dice));
        let text = dressed::dress(&puzzles, dice);
        let found = all(&text);
        let mut expected = puzzles.iter();
        for puzzle in found.iter().flatten() {
            // The counter cannot know that a proper reading of a miscopied grid is mere chance.
            let is_right = puzzles.contains(puzzle) && expected.any(|right| right == puzzle);
            let is_chance = !is_right && is_proper(puzzle) && !puzzles.iter().all(is_proper);
            let read = || suguru_core::formats::text::write(puzzle);
            assert!(is_right || is_chance, "misread, seed {seed}:\n{text}\nas:\n{}", read());
            by_chance += usize::from(is_chance);
        }
        let missing = count.saturating_sub(found.iter().flatten().count());
        let has_refusal = found.iter().any(Result::is_err);
        assert!(missing == 0 || has_refusal, "skipped in silence, seed {seed}:\n{text}");
        total += count;
        refused += missing.max(usize::from(has_refusal));
    }
    println!(
        "{refused} of {total} puzzles refused, {by_chance} with another reading that is proper"
    );
    assert!(by_chance * 1000 <= total);
    refused as f64 / total as f64
}

#[test]
fn dressed_puzzles_are_read_rightly_and_seldom_refused() {
    assert!(refused_share(|_, _| ()) < 0.001);
}

#[test]
fn dressed_puzzles_that_lack_a_clue_are_read_rightly_or_refused() {
    let share = refused_share(|puzzle, dice| {
        let clue = puzzle.givens().placements().choose(dice).unwrap();
        puzzle.set_given(clue.cell, None);
    });
    assert!(share < 0.15);
}

#[test]
fn each_untidy_file_has_its_right_reading() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/puzzles/untidy");
    let load = |name: &str| std::fs::read_to_string(format!("{folder}/{name}")).unwrap();
    let mut expected = std::collections::BTreeMap::<String, Vec<_>>::new();
    for line in load("expected.jsonl").lines() {
        let entry: serde_json::Value = serde_json::from_str(line).unwrap();
        let puzzles = expected.entry(entry["file"].as_str().unwrap().into()).or_default();
        puzzles.push(Ok(serde_json::from_str::<Puzzle>(line).unwrap()));
    }
    assert_eq!(expected.len(), 20);
    for (name, puzzles) in expected {
        assert_eq!(all(&load(&name)), puzzles, "{name}");
    }
}

#[test]
fn when_no_reading_is_proper_the_refusal_names_the_line() {
    for (text, message) in [
        (
            "1 4 - -\n2 - - -\n3 - - -\n\n1 A A A\n2 B B C\n3 B B B",
            "line 1 on may hold row numbers",
        ),
        ("4..\n...\n...\n\nAaa\nBbc\nBbb", "from line 5 on, a capital"),
        ("Title;;\n;;\n1;;\n;2;\n;;\nA;A;A\nB;B;C\nB;B;B", "line 2 may be a row without clues"),
        ("1 2 3\n- - -\n- - -\n\n1 2 3\n4 4 4\n5 5 5", "line 1 may be a title"),
        ("A,A,A,,1,,\nB,B,C,,,,\nB,B,B,,,2,", "an empty column may belong to the clues"),
    ] {
        let error = read(text).unwrap_err().to_string();
        assert!(error.contains(message), "{text}\ngave: {error}");
    }
}

#[test]
fn the_grids_may_stand_in_either_order_and_side_by_side() {
    let beside = |left: &str, gap: &str, right: &str| -> String {
        left.lines().zip(right.lines()).map(|(a, b)| format!("{a}{gap}{b}\n")).collect()
    };
    let numbered = REGIONS.replace('A', "1").replace('B', "2").replace('C', "3");
    for (separator, empty) in [(" ", "-"), (" ", "0"), ("", "."), (";", ""), ("\t", "")] {
        let write = |grid: &str| grid.replace(' ', separator).replace('-', empty);
        let gap =
            if separator.trim_matches(' ').is_empty() { "   ".into() } else { separator.repeat(2) };
        for (clues, regions) in [REGIONS, &numbered].map(|regions| (write(CLUES), write(regions))) {
            for text in [
                format!("{regions}\n{clues}\n"),
                format!("Regions\n{regions}\n\nClues\n{clues}\n"),
                beside(&clues, &gap, &regions),
                beside(&regions, &gap, &clues),
            ] {
                assert_eq!(all(&format!("{text}\n{text}")), [Ok(sample()), Ok(sample())], "{text}");
            }
        }
    }
    let error = read(&beside(CLUES, "  ", "A A\nB B\nC C")).unwrap_err();
    assert!(error.to_string().contains("side by side, but differ in size"), "{error}");
    for (slip, cell) in [(CLUES.replace('5', "S"), "C3"), (CLUES.replacen('1', "n/a", 1), "A1")] {
        let error = read(&beside(&slip, "  ", REGIONS)).unwrap_err();
        assert!(error.to_string().contains(&format!("the clue at {cell}")), "{error}");
    }
}

#[test]
fn generated_puzzles_are_read_in_each_layout_of_a_sheet() {
    for puzzle in made() {
        let draft = puzzle.to_draft();
        let rows = |numbers: &[u32], write: fn(&u32) -> String| -> Vec<String> {
            let row = |row: &[u32]| row.iter().map(write).collect::<Vec<_>>().join("\t");
            numbers.chunks(draft.width).map(row).collect()
        };
        let clues = rows(&draft.givens, |clue| clue.to_string().replace('0', ""));
        let regions =
            rows(&Vec::from_iter(draft.regions.iter().map(|&it| it as u32)), u32::to_string);
        let trimmed: Vec<_> = clues.iter().map(|row| row.trim_end()).collect();
        let beside = clues.iter().zip(&regions).map(|(left, right)| format!("{left}\t\t{right}\n"));
        for text in [
            format!("{}\n\n{}\n", regions.join("\n"), clues.join("\n")),
            format!("{}\n\n{}\n", trimmed.join("\n"), regions.join("\n")),
            format!("{}\t\n\n{}\t\n", trimmed.join("\t\n"), regions.join("\t\n")),
            beside.collect(),
        ] {
            assert!(all(&text) == [Ok(puzzle.clone())], "{text}");
        }
    }
}

#[test]
fn a_label_that_is_a_number_compares_as_one() {
    let regions = "1;1.0;01\n2;2E+00;1.2E+01\n+2;\"2,00\";20e-1";
    assert_eq!(all(&format!("{}\n{regions}", CLUES.replace(' ', ";"))), [Ok(sample())]);
}

#[test]
fn clues_with_a_solution_and_no_regions_are_refused_as_that() {
    let solution = "1 2 3\n3 4 1\n1 2 5";
    for between in ["\n", "\n\n", "\n\nSolution\n"] {
        for size in ["", "3 3\n"] {
            let error = read(&format!("{size}{CLUES}{between}{solution}")).unwrap_err();
            assert!(error.to_string().contains("solution, but no grid of regions"), "{error}");
        }
    }
}

#[test]
fn a_reading_tells_of_the_line_that_it_left_out() {
    let sheet = "1;;3\n3;;1\n1;;5\n;;\nA;A;A\nB;B;C\nB;B;B";
    for (text, left_out) in [
        (format!("7;;\n{sheet}"), Some(1)),
        (format!("Hard\n1 2 3\n{CLUES}\n{REGIONS}"), Some(2)),
        (format!("{CLUES}\n- 2\n{REGIONS}"), Some(4)),
        (format!("{CLUES}\n\n{REGIONS}\n\nB B D"), Some(9)),
        (format!("Saturday;;\n{sheet}"), None),
        (format!("7\n3 3\n{CLUES}\nRegions\n{REGIONS}\nGood luck!"), None),
    ] {
        let record = records(text.as_bytes()).next().unwrap().expect(&text);
        assert_eq!((record.puzzle, record.left_out), (sample(), left_out), "{text}");
    }
}

#[test]
fn another_sign_is_an_empty_cell_only_if_it_is_the_only_one() {
    for sign in ["x", "X", "o", "*", "?", "NA", "□", "＿"] {
        assert_eq!(all(&format!("{}\n{REGIONS}", CLUES.replace('-', sign))), [Ok(sample())]);
    }
    let error = read(&format!("{}\n{REGIONS}", CLUES.replacen('-', "?", 1))).unwrap_err();
    assert!(error.to_string().contains("the clue at B1"), "{error}");
}

#[test]
fn a_wrapped_link_is_joined_again() {
    let puzzle = made().pop().unwrap();
    let code = link::encode(&puzzle);
    for address in [code.clone(), link::app_link(&code), format!("https://x.org/play#p={code}")] {
        for (columns, quote) in [(12, ""), (20, "> "), (33, "  "), (40, ">> ")] {
            let lines = address.as_bytes().chunks(columns).map(|it| str::from_utf8(it).unwrap());
            let text: String = lines.map(|line| format!("{quote}{line}\r\n")).collect();
            assert_eq!(all(&format!("Try this\n{text}Thanks")), [Ok(puzzle.clone())], "{text}");
        }
    }
    assert_eq!(all("https://puzz.link/p?suguru/3/3/20s\ng1g33g11g5"), [Ok(sample())]);
    assert_eq!(all("https://puzz.link/p?suguru/3/3/20sg1\nthanks"), [Err(1)]);
}

#[test]
fn an_address_is_found_inside_another() {
    let escaped = "https%3A%2F%2Fpuzz.link%2Fp%3Fsuguru%2Fv%3A%2F3%2F3%2F20sg1g33g11g5";
    assert_eq!(all(&format!("https://l.example/l.php?u={escaped}&h=AT0")), [Ok(sample())]);
}

#[test]
fn a_number_or_a_short_word_is_no_damaged_link() {
    for text in ["1234", "1st", "1", "12345678901234", "10am"] {
        assert_eq!(read(text), Err(ImportError::NoPuzzle), "{text}");
    }
}

#[test]
fn junk_at_either_end_of_a_list_of_links_is_reported() {
    let (code, ok) = (link::encode(&sample()), || Ok(sample()));
    assert_eq!(all(&format!("oops\n{code}\n\n{code}\nthe end")), [Err(1), ok(), ok(), Err(5)]);
    assert_eq!(all(&format!("Two for you:\n{code}\n{code}\n")), [ok(), ok()]);
    assert_eq!(all(&format!("Hello\n{code}\nBye")), [ok()]);
}

#[test]
fn an_array_on_one_line_may_be_of_any_length() {
    let object = serde_json::to_string(&sample()).unwrap().replace('{', "{\"id\":\"ééééééé\",");
    let array = format!("[{}]\n", vec![object; 10_000].join(","));
    let is_right = |it: &suguru_core::formats::Record| it.id == Some("ééééééé".into());
    assert_eq!(records(array.as_bytes()).map(Result::unwrap).filter(is_right).count(), 10_000);
}

#[test]
fn a_file_that_is_no_text_is_refused_as_such() {
    for file in ["%PDF-1.7\n1 0 obj\n0 0 595 842\nendobj", "1 0 3\n2 2\n\0\0"] {
        assert_eq!(read(file), Err(ImportError::NotText), "{file}");
    }
}

#[test]
fn a_puzzle_of_one_row_is_no_title_of_the_next() {
    let tiny = read("1 - -\nA A A").unwrap().puzzle;
    assert_eq!(all(&format!("1;;\nA;A;A\n\n{CLUES}\n{REGIONS}")), [Ok(tiny), Ok(sample())]);
}
