//! The player's own numbers, and pictures that could pass for another puzzle.

use image::RgbImage;
use image::imageops::crop_imm;
use suguru_core::{Cell, Digit, Grid, Proper, Puzzle};
use suguru_scan::{Gap, Reading, ScanError, read};
use suguru_studio::{Dice, Fonts, Kind, Scene, Setup, Shot, picture};

fn shoot(kind: Kind, scene: Scene, seed: u64) -> (Shot, Grid) {
    let lines = include_str!("../../../tests/puzzles/made.jsonl").lines();
    let puzzles = lines.map(|line| serde_json::from_str::<Puzzle>(line).unwrap());
    let puzzle = puzzles.filter(|puzzle| puzzle.layout().width() == 6).cycle().nth(seed as usize);
    let (puzzle, solution, _) = Proper::new(puzzle.unwrap()).unwrap().into_parts();
    let fonts = &Fonts::embedded(&[dejavu::sans::regular(), dejavu::serif::regular()]);
    let setup = Setup { kind, scene, fonts, cell: 44.0, is_whole_page: true };
    (setup.shoot(puzzle, &solution, &mut Dice::new(seed)), solution)
}

fn first(image: &RgbImage) -> Reading {
    read(&picture(image)).unwrap().remove(0)
}

fn kept(name: &str) -> RgbImage {
    image::open(format!("{}/tests/pictures/{name}", env!("CARGO_MANIFEST_DIR")))
        .unwrap()
        .into_rgb8()
}

#[test]
fn handwriting_is_read_and_no_slip_is_put_right_in_silence() {
    let (mut written, mut right, mut slips, mut questions) = (0, 0, 0, 0);
    for seed in 0..8 {
        let (shot, solution) = shoot(Kind::Scan, Scene::HalfSolved, seed);
        let reading = first(&shot.image);
        assert_eq!(reading.puzzle, shot.puzzle, "{seed}");
        questions += reading.unclear.len();
        for entry in shot.entries().placements() {
            let is_right = reading.entries[entry.cell] == Some(entry.digit);
            (written, right) = (written + 1, right + usize::from(is_right));
            if solution[entry.cell] != Some(entry.digit) {
                slips += 1;
                assert!(is_right || reading.unclear.contains(&entry.cell), "{seed}");
            }
        }
    }
    assert!(slips >= 3 && questions <= 16, "{slips} slips, {questions} questions");
    assert!(100 * right >= 95 * written, "{right} of {written}");
}

#[test]
fn typed_answers_colours_rings_and_shadows_leave_the_puzzle_as_printed() {
    for line in include_str!("pictures/expected.jsonl").lines() {
        let fields: serde_json::Value = serde_json::from_str(line).unwrap();
        let name = fields["file"].as_str().unwrap();
        let Reading { puzzle, entries, .. } = first(&kept(name));
        assert_eq!(puzzle, serde_json::from_str(line).unwrap(), "{name}");
        assert_eq!(serde_json::to_value(entries).unwrap(), fields["entries"], "{name}");
    }
}

#[test]
fn thinner_or_greyer_answers_are_no_clues() {
    for seed in 0..12 {
        let (shot, _) = shoot(Kind::Scan, Scene::Answers, seed);
        let reading = first(&shot.image);
        assert_eq!((reading.entries, reading.puzzle), (shot.entries(), shot.puzzle), "{seed}");
    }
}

#[test]
fn a_game_in_progress_gives_its_position() {
    for seed in 0..5 {
        let (shot, _) = shoot(Kind::Screenshot, Scene::MidGame, seed);
        let reading = first(&shot.image);
        assert_eq!((reading.entries, reading.puzzle), (shot.entries(), shot.puzzle), "{seed}");
    }
}

#[test]
fn an_entry_that_its_region_cannot_take_is_asked_about() {
    let (Shot { puzzle, .. }, mut numbers) = shoot(Kind::Screenshot, Scene::Plain, 0);
    let open: Vec<Cell> =
        puzzle.layout().cells().filter(|&cell| puzzle.givens()[cell].is_none()).collect();
    open.iter().step_by(2).for_each(|&cell| numbers[cell] = Digit::new(8));
    let fonts = &Fonts::embedded(&[dejavu::sans::regular()]);
    let setup = Setup {
        kind: Kind::Screenshot,
        scene: Scene::MidGame,
        fonts,
        cell: 44.0,
        is_whole_page: true,
    };
    let shot = setup.shoot(puzzle, &numbers, &mut Dice::new(2));
    let eights = open.into_iter().filter(|&cell| shot.entries()[cell] == Digit::new(8));
    let (eights, reading) = (eights.collect::<Vec<_>>(), first(&shot.image));
    assert!(!eights.is_empty());
    assert_eq!(reading.unclear, eights);
    assert!(reading.entries.placements().all(|entry| entry.digit.get() <= 5));
}

#[test]
fn other_ruled_pages_are_refused() {
    for name in ["calendar.jpg", "crossword.jpg", "timetable.jpg"] {
        assert_eq!(read(&picture(&kept(name))).err(), Some(ScanError::NoGrid), "{name}");
    }
}

#[test]
fn a_grid_that_runs_off_the_picture_says_so() {
    let whole = kept("grey-answers.png");
    assert_eq!(first(&whole).gap, None);
    let part = crop_imm(&whole, 0, 0, whole.width() * 7 / 10, whole.height()).to_image();
    assert_eq!(first(&part).gap, Some(Gap::CutOff));
}

#[test]
fn a_grid_past_the_size_limit_says_so() {
    let is_on_line = |at: u32| at % 30 < if at / 30 % 2 == 1 { 4 } else { 1 };
    let image = RgbImage::from_fn(25 * 30, 9 * 30, |x, y| {
        let is_inside = (30..23 * 30 + 4).contains(&x) && (30..7 * 30 + 4).contains(&y);
        [if is_inside && (is_on_line(x) || is_on_line(y)) { 20 } else { 255 }; 3].into()
    });
    assert_eq!(read(&picture(&image)).err(), Some(ScanError::GridTooLarge));
}
