use std::collections::HashMap;

use suguru_core::formats::puzzle_number;
use suguru_core::logic::Level;
use suguru_core::rating::stars;
use suguru_game::print::{self, Contents, Job, Output, PerPage, Previewed};

use crate::support::{Document, bare, design, digits, pack, squeezed};

#[test]
fn a_rising_booklet_has_a_cover_and_numbers_its_puzzles_by_level_and_stars() {
    let levels = [Level::Hard, Level::Easy, Level::Expert];
    let made = levels.map(|level| pack(3, 6, level, false)).concat();
    let club = design(|design| {
        (design.title, design.cover, design.rising) = ("Club".into(), true, true);
        design.words.subtitle = "9 puzzles".into();
    });
    let pages = Document::booklet(&bare(&made), &club).pages();

    assert!(pages[0].starts_with("Club\nSuguru · 9 puzzles · Easy – Expert"), "{}", pages[0]);
    assert!(club.words.rules.lines().all(|rule| pages[0].contains(rule)));
    let mut difficulties = Vec::new();
    for (position, page) in (1..).zip(&pages[1..=made.len()]) {
        let shown = made.iter().find(|made| page.contains(&puzzle_number(made.puzzle()))).unwrap();
        let (level, stars) = (shown.level(), usize::from(stars(shown.puzzle(), shown.level())));
        let heading = format!("{position}.{level:?}{}{}", "★".repeat(stars), "☆".repeat(3 - stars));
        assert!(squeezed(page).contains(&heading), "{heading}: {page}");
        let solution = format!("{position}.{level:?}{}", digits(shown.solution()));
        assert!(squeezed(pages.last().unwrap()).contains(&solution));
        difficulties.push((level, stars));
    }
    assert!(difficulties.is_sorted(), "{difficulties:?}");
}

#[test]
fn solutions_go_at_the_end_nowhere_or_in_their_own_file() {
    let made = pack(3, 6, Level::Easy, false);
    for (contents, has_puzzles, has_solutions) in [
        (Contents::Both, true, true),
        (Contents::Puzzles, true, false),
        (Contents::Solutions, false, true),
    ] {
        let chosen = design(|design| (design.title, design.contents) = ("Club".into(), contents));
        let pages = Document::booklet(&bare(&made), &chosen).pages();
        assert_eq!(pages.len(), 3 * usize::from(has_puzzles) + usize::from(has_solutions));
        assert!(pages.iter().all(|page| page.starts_with("Club")));
        let text = squeezed(&pages.concat());
        assert_eq!(text.contains('★'), has_puzzles);
        assert!(made.iter().all(|made| text.contains(&digits(made.solution())) == has_solutions));
    }
}

#[test]
fn codes_can_be_left_out_with_every_word_about_them() {
    let puzzles = bare(&pack(2, 6, Level::Easy, false));
    for (cover, qr_codes) in [(true, true), (true, false), (false, false)] {
        let chosen = design(|design| (design.cover, design.qr_codes) = (cover, qr_codes));
        let document = Document::booklet(&puzzles, &chosen);
        assert_eq!(document.pages().concat().contains("Scan"), qr_codes);
        // Only codes and the cover's tints are filled shapes.
        let drawing = document.run("mutool trace book.pdf 2");
        assert_eq!(drawing.contains("<fill_path"), qr_codes);
    }
}

#[test]
fn the_sheets_of_a_folded_booklet_read_in_order_once_folded() {
    for (count, sheets) in [(1, 1), (2, 2), (5, 2), (6, 3)] {
        let puzzles = bare(&pack(count, 6, Level::Easy, false));
        let folded = design(|design| design.folded = true);
        let document = Document::booklet(&puzzles, &folded);
        assert!(document.run("pdfinfo book.pdf").contains("841.89 x 595.28"));
        let halves = |left: usize| {
            let text = document.run(&format!("pdftotext -raw -x {left} -W 421 -H 600 book.pdf -"));
            text.split_terminator('\u{c}').map(str::to_owned).collect::<Vec<_>>()
        };
        let (left, right) = (halves(0), halves(421));
        assert_eq!(left.len(), 2 * sheets);

        // Leafing goes in to the middle along one half of each side, and out along the other.
        let half = |side: usize, is_right: bool| if is_right { &right[side] } else { &left[side] };
        let inward = (0..left.len()).map(|side| half(side, side % 2 == 0));
        let outward = (0..left.len()).rev().map(|side| half(side, side % 2 == 1));
        let pages: Vec<_> = inward.chain(outward).collect();
        let [cover, inside @ .., back] = &pages[..] else { panic!() };
        assert!(cover.contains("How to play") && back.trim().is_empty());
        for (number, page) in (2..).zip(inside) {
            assert_eq!(page.lines().last(), Some(format!("{number}").as_str()));
        }
        assert!(puzzles.iter().zip(inside).all(|(p, page)| page.contains(&puzzle_number(p))));
        assert!(inside.last().unwrap().starts_with("Solutions"));
    }
}

#[test]
fn the_preview_shows_the_pages_of_the_pdf() {
    let puzzles = bare(&pack(3, 6, Level::Easy, false));
    let design = design(|design| {
        (design.title, design.cover, design.per_page) = ("<svg> Ёж ọ́".into(), true, PerPage::Two)
    });
    let document = Document::booklet(&puzzles, &design);
    let job = Job::Preview { puzzles, design: design.into() };
    let Output::Preview { result: Previewed::Done { pages } } = print::run(job) else { panic!() };
    assert_eq!(pages.len(), document.pages().len());

    for (number, page) in (1..).zip(&pages) {
        let printed = ink(&document, &format!("book.pdf {number}"));
        let shown = ink(&Document::holding("page.svg", page.as_bytes()), "page.svg");
        assert!(!printed.is_empty());
        assert_eq!([stray(&printed, &shown), stray(&shown, &printed)], [None; 2], "page {number}");
    }
}

/// How dark each pixel of a page is that is not white, by column and row.
type Ink = HashMap<(usize, usize), u8>;

fn ink(document: &Document, page: &str) -> Ink {
    const SIDE: usize = 800;
    document.run(&format!("mutool draw -q -c gray -w {SIDE} -h {SIDE} -f -o page.pgm {page}"));
    let file = document.read("page.pgm");
    let pixels = file[file.len() - SIDE * SIDE..].iter().enumerate();
    let inked = pixels.filter(|&(_, &light)| light < 255);
    inked.map(|(at, light)| ((at % SIDE, at / SIDE), 255 - light)).collect()
}

/// A black pixel of `one` that `other` has nothing near. MuPDF moves letters to whole pixels.
fn stray(one: &Ink, other: &Ink) -> Option<(usize, usize)> {
    let is_near = |(x, y): (usize, usize)| {
        (x - 1..=x + 1).any(|x| (y - 1..=y + 1).any(|y| other.get(&(x, y)) > Some(&80)))
    };
    one.keys().copied().find(|pixel| one[pixel] > 200 && !is_near(*pixel))
}
