//! The reader on made-up pictures, in type and from seeds that its network was not trained on.

use image::imageops::{crop_imm, overlay, rotate90};
use image::{Rgb, RgbImage};
use qrcodegen::{QrCode, QrCodeEcc};
use suguru_core::formats::link;
use suguru_core::{Cell, Digit, Grid, Proper, Puzzle};
use suguru_scan::{Picture, Point, Reading, ScanError, read, read_between};
use suguru_studio::{Dice, Fonts, Kind, Scene, Setup, Shot, picture};

const WHITE: Rgb<u8> = Rgb([255; 3]);

/// The `nth` puzzle of this width, and its solution.
fn made(width: usize, nth: usize) -> (Puzzle, Grid) {
    let lines = include_str!("../../../tests/puzzles/made.jsonl").lines();
    let puzzles = lines.map(|line| serde_json::from_str::<Puzzle>(line).unwrap());
    let puzzle = puzzles.filter(|puzzle| puzzle.layout().width() == width).cycle().nth(nth);
    let (puzzle, solution, _) = Proper::new(puzzle.unwrap()).unwrap().into_parts();
    (puzzle, solution)
}

fn shoot(kind: Kind, (puzzle, solution): (Puzzle, Grid), seed: u64) -> Shot {
    let faces = [dejavu::sans::regular(), dejavu::sans::bold(), dejavu::serif::regular()];
    let setup = Setup {
        kind,
        scene: Scene::Plain,
        fonts: &Fonts::embedded(&faces),
        cell: 40.0,
        is_whole_page: true,
    };
    setup.shoot(puzzle, &solution, &mut Dice::new(seed))
}

fn first(image: &RgbImage) -> Reading {
    read(&picture(image)).unwrap().remove(0)
}

fn corners(shot: &Shot) -> [Point; 4] {
    let (all, width) = (shot.mesh.crossings(), shot.puzzle.layout().width());
    [all[0], all[width], all[all.len() - 1], all[all.len() - 1 - width]]
}

fn pattern(is_dark: impl Fn(u32, u32) -> bool) -> RgbImage {
    RgbImage::from_fn(420, 380, |x, y| if is_dark(x, y) { Rgb([30; 3]) } else { WHITE })
}

#[test]
fn most_pictures_are_read_exactly_and_none_misleads() {
    for (kind, least) in [(Kind::Screenshot, 10), (Kind::Scan, 10), (Kind::Photo, 9)] {
        let mut exact = 0;
        for seed in 0..10 {
            let shot = shoot(kind, made([6, 8, 6, 10, 8][seed % 5], seed), seed as u64);
            let reading = first(&shot.image);
            let puzzle = &reading.puzzle;
            let is_trusted = reading.doubts().is_empty() && Proper::new(puzzle.clone()).is_ok();
            assert!(*puzzle == shot.puzzle || !is_trusted, "{kind:?} {seed}");
            exact += usize::from(*puzzle == shot.puzzle);
        }
        assert!(exact >= least, "{exact} of ten of {kind:?}");
    }
}

#[test]
fn a_picture_may_lie_any_way_up() {
    let Shot { mut image, puzzle, .. } = shoot(Kind::Scan, made(6, 0), 20);
    for _ in 0..4 {
        image = rotate90(&image);
        assert_eq!(first(&image).puzzle, puzzle);
    }
}

#[test]
fn a_plainly_printed_misprint_is_reported_as_it_stands() {
    let (mut puzzle, solution) = made(6, 1);
    let clue = puzzle.givens().placements().next().unwrap();
    puzzle.set_given(clue.cell, Digit::new(8));
    let reading = first(&shoot(Kind::Screenshot, (puzzle.clone(), solution), 21).image);
    assert_eq!((reading.doubts(), reading.puzzle), (vec![], puzzle));
}

#[test]
fn a_fading_clue_is_in_doubt_before_it_is_gone() {
    let shot = shoot(Kind::Screenshot, made(6, 2), 22);
    let cell: Cell = shot.puzzle.givens().placements().next().unwrap().cell;
    let corner = shot.mesh.crossings()[cell.index() + cell.index() / 6];
    let (left, top) = (corner.x as u32 + 5, corner.y as u32 + 5);
    let readings = (0..=20).map(|faded| {
        let mut image = shot.image.clone();
        let paper = image[(left, top)];
        for (x, y) in (0..30 * 30).map(|at| (left + at % 30, top + at / 30)) {
            let fade =
                |c: usize| u32::from(image[(x, y)][c]) * (20 - faded) + u32::from(paper[c]) * faded;
            image[(x, y)] = Rgb(std::array::from_fn(|c| (fade(c) / 20) as u8));
        }
        first(&image)
    });
    let states: Vec<_> = readings
        .map(|read| (read.puzzle.givens()[cell].is_some(), read.doubts().contains(&cell)))
        .collect();
    assert_eq!((states[0], states[20]), ((true, false), (false, false)));
    let first_change = states.iter().find(|&&state| state != states[0]).unwrap();
    assert!(first_change.1, "{states:?}");
}

#[test]
fn the_grids_of_a_page_come_in_reading_order() {
    let shots = [0, 1, 2].map(|nth| shoot(Kind::Screenshot, made(6, nth), 23));
    let (width, height) = shots[0].image.dimensions();
    let mut page = RgbImage::from_pixel(2 * width, 2 * height, shots[0].image[(0, 0)]);
    for (at, shot) in (0..).zip(&shots) {
        overlay(&mut page, &shot.image, i64::from(at % 2 * width), i64::from(at / 2 * height));
    }
    let read: Vec<Puzzle> = read(&picture(&page)).unwrap().into_iter().map(|r| r.puzzle).collect();
    assert_eq!(read, shots.map(|shot| shot.puzzle));
}

#[test]
fn a_grid_may_fill_the_picture_or_be_lost_in_it() {
    let shot = shoot(Kind::Screenshot, made(8, 0), 24);
    let [from, _, to, _] = corners(&shot);
    let [x, y, width, height] = [from.x, from.y, to.x - from.x, to.y - from.y].map(|v| v as u32);
    assert_eq!(first(&crop_imm(&shot.image, x, y, width, height).to_image()).puzzle, shot.puzzle);
    let mut page = RgbImage::from_pixel(2000, 1500, shot.image[(0, 0)]);
    overlay(&mut page, &shot.image, 1300, 200);
    assert_eq!(first(&page).puzzle, shot.puzzle);
}

#[test]
fn our_qr_code_gives_its_puzzle_and_another_gives_none() {
    let drawn = |text: &str| {
        let code = QrCode::encode_text(text, QrCodeEcc::Medium).unwrap();
        pattern(|x, y| code.get_module(x as i32 / 5 - 6, y as i32 / 5 - 6))
    };
    let (puzzle, _) = made(8, 1);
    let reading = first(&drawn(&link::app_link(&link::encode(&puzzle))));
    assert_eq!((reading.doubts(), reading.mesh, reading.puzzle), (vec![], None, puzzle));
    assert_eq!(read(&picture(&drawn("Milk, eggs and tea"))), Err(ScanError::NoGrid));
}

#[test]
fn a_blot_as_black_as_the_print_is_never_passed_over() {
    let Shot { mut image, puzzle, mesh, .. } = shoot(Kind::Screenshot, made(6, 0), 28);
    let centre = |cell: Cell| {
        let corner = cell.index() + cell.index() / 6;
        (mesh.crossings()[corner] + mesh.crossings()[corner + 8]) * 0.5
    };
    let cell = puzzle.layout().cells().find(|&cell| puzzle.givens()[cell].is_none()).unwrap();
    let ink = *image.get_pixel(mesh.crossings()[3].x as u32, mesh.crossings()[3].y as u32);
    let Point { x, y } = centre(cell);
    overlay(&mut image, &RgbImage::from_pixel(16, 5, ink), x as i64 - 8, y as i64 - 2);
    assert_eq!(first(&image).doubtful_cells, [cell]);
}

#[test]
fn corners_may_be_rough_and_in_any_order() {
    for seed in 25..28 {
        let shot = shoot(Kind::Photo, made(6, 3), seed);
        let dice = &mut Dice::new(seed);
        let [a, b, c, d] =
            corners(&shot).map(|at| at + Point::new(dice.around(7.0), dice.around(7.0)));
        assert_eq!(read_between(&picture(&shot.image), [c, a, b, d]).unwrap().puzzle, shot.puzzle);
    }
}

#[test]
fn digits_between_marked_corners_are_not_counted_as_lines() {
    let shots =
        [(Kind::Screenshot, 130), (Kind::Screenshot, 145), (Kind::Scan, 112), (Kind::Photo, 140)];
    for (kind, seed) in shots {
        let shot = shoot(kind, made([6, 8][seed % 2], seed), seed as u64);
        let reading = read_between(&picture(&shot.image), corners(&shot));
        assert_eq!(reading.map(|it| it.puzzle), Ok(shot.puzzle), "{kind:?} {seed}");
    }
}

#[test]
fn corners_that_enclose_nothing_are_refused() {
    let image = shoot(Kind::Screenshot, made(6, 0), 28).image;
    let square = |side: f32| {
        [(0.0, 0.0), (side, 0.0), (side, side), (0.0, side)].map(|(x, y)| Point::new(x, y))
    };
    for side in [0.0, 3.0, 1e30, f32::INFINITY, f32::NAN] {
        assert_eq!(read_between(&picture(&image), square(side)), Err(ScanError::NoGrid), "{side}");
    }
}

#[test]
fn patterns_are_no_puzzles() {
    let squared_paper = pattern(|x, y| x % 40 == 0 || y % 40 == 0);
    let chessboard = pattern(|x, y| (x / 40 + y / 40) % 2 == 0);
    let noise = pattern(|x, y| Dice::new(u64::from(x * 1000 + y)).chance(0.5));
    let clouds = RgbImage::from_fn(420, 380, |x, y| {
        let (x, y) = (x as f32, y as f32);
        Rgb([(140.0 + 60.0 * (x / 37.0 + (y / 29.0).sin()).sin() * (y / 53.0).cos()) as u8; 3])
    });
    let marked = [(80.0, 80.0), (320.0, 80.0), (320.0, 320.0), (80.0, 320.0)];
    let marked = marked.map(|(x, y)| Point::new(x, y));
    for image in [squared_paper, chessboard, noise, clouds, pattern(|_, _| true)] {
        assert_eq!(read(&picture(&image)), Err(ScanError::NoGrid));
        assert_eq!(read_between(&picture(&image), marked), Err(ScanError::NoGrid));
    }
}

#[test]
fn odd_sizes_are_refused_without_a_panic() {
    for (width, height) in [(1, 1), (1, 500), (500, 1), (2, 3), (7, 7), (20_000, 9), (64, 65)] {
        let image = RgbImage::from_fn(width, height, |x, y| Rgb([(x * 37 + y * 91) as u8; 3]));
        assert_eq!(read(&picture(&image)), Err(ScanError::NoGrid));
    }
    assert_eq!(Picture::new(0, 0, &[]).err(), Some(ScanError::WrongLength));
    assert_eq!(Picture::new(2, 2, &[0; 8]).err(), Some(ScanError::WrongLength));
    let (width, height) = (10_001, 10_000);
    assert_eq!(Picture::new(width, height, &[]).err(), Some(ScanError::TooLarge { width, height }));
}
