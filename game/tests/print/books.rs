//! Book sizes, and grids of one size that come out alike.

use std::collections::BTreeSet;

use suguru_core::formats::read;
use suguru_core::logic::Level;
use suguru_game::print::{Contents, Design, Paper, PerPage, PictureDesign, pictures};

use crate::support::{Document, attribute, bare, pack};

/// The left and right end of each set of lines on a page.
fn strokes(document: &Document, page: usize) -> Vec<[f32; 2]> {
    let drawing = document.run(&format!("mutool trace book.pdf {page}"));
    let paths = drawing.split("<stroke_path").skip(1);
    let ends = |path: &str| {
        let path = path.split("</stroke_path").next().unwrap();
        let xs = || path.lines().filter_map(|line| attribute(line, "x")?.parse::<f32>().ok());
        [xs().fold(f32::MAX, f32::min), xs().fold(0.0, f32::max)]
    };
    paths.map(ends).collect()
}

/// The width of the last grid on a page, whose outline is the last line drawn.
fn grid_width(document: &Document, page: usize) -> i32 {
    let [left, right] = *strokes(document, page).last().unwrap();
    (right - left).round() as i32
}

#[test]
fn a_books_wider_margin_lies_at_the_spine() {
    let puzzles = bare(&pack(3, 8, Level::Easy, false));
    for (paper, width, size) in
        [(Paper::A5, 419.53, "419.53 x 595.28"), (Paper::SixByNine, 432.0, "432 x 648")]
    {
        let document = Document::booklet(&puzzles, &Design { paper, ..Design::default() });
        assert!(document.run("pdfinfo book.pdf").contains(size));
        for page in 1..=4 {
            let lines = strokes(&document, page);
            let left = lines.iter().map(|[left, _]| *left).fold(f32::MAX, f32::min);
            let right = lines.iter().map(|[_, right]| width - right).fold(f32::MAX, f32::min);
            let expected = if page % 2 == 1 { [54.0, 32.0] } else { [32.0, 54.0] };
            assert_eq!([left, right].map(f32::round), expected, "{paper:?}, page {page}");
        }
    }
}

#[test]
fn a_folded_book_keeps_the_size_of_its_pages() {
    let puzzles = bare(&pack(1, 6, Level::Easy, false));
    for (paper, sheet) in [(Paper::A5, "(A4)"), (Paper::SixByNine, "864 x 648")] {
        let design = Design { paper, folded: true, ..Design::default() };
        assert!(Document::booklet(&puzzles, &design).run("pdfinfo book.pdf").contains(sheet));
    }
}

#[test]
fn grids_of_one_size_are_alike_up_to_the_last_page() {
    let levels = [Level::Medium, Level::Medium, Level::Easy];
    let puzzles = bare(&levels.map(|level| pack(3, 9, level, level == Level::Medium)).concat());
    for (paper, large_print) in [(Paper::A4, false), (Paper::A4, true), (Paper::A5, false)] {
        for per_page in [PerPage::Two, PerPage::Four] {
            let contents = Contents::Puzzles;
            let design = Design { paper, large_print, per_page, contents, ..Design::default() };
            let document = Document::booklet(&puzzles, &design);
            let pages = 1..=document.pages().len();
            let widths = BTreeSet::from_iter(pages.map(|page| grid_width(&document, page)));
            assert_eq!(widths.len(), 1, "{widths:?} with {design:?}");
        }
    }
}

#[test]
fn the_last_puzzle_has_a_whole_page_if_the_one_before_it_has() {
    let [large, small] = [15, 8].map(|side| bare(&pack(1, side, Level::Easy, false)).remove(0));
    let puzzles = [small.clone(), large, small];
    let design = Design { large_print: true, per_page: PerPage::Two, ..Design::default() };
    let document = Document::booklet(&puzzles, &design);
    assert_eq!(grid_width(&document, 3), grid_width(&document, 1));
}

#[test]
fn a_name_heads_its_puzzle_as_far_as_it_can_be_printed() {
    let puzzles = bare(&pack(3, 6, Level::Easy, false));
    let names = vec!["May 🎉".into(), "五月".into(), "Long ".repeat(12)];
    let design = Design { names, per_page: PerPage::Four, ..Design::default() };
    let text = Document::booklet(&puzzles, &design).run("pdftotext -raw -l 1 book.pdf -");
    for part in ["1. May", "2. Easy ★", "3. Long Long", "…", "Easy 6×6"] {
        assert!(text.contains(part), "{part}: {text}");
    }
}

#[test]
fn only_a_hole_within_the_board_is_hatched() {
    let sets_of_lines = |regions: &str| {
        let puzzle = read(&format!("3 3\n{regions}")).unwrap().puzzle;
        let svg = pictures(&[puzzle], PictureDesign::default(), false).unwrap().remove(0).svg;
        svg.matches("stroke-width").count()
    };
    let ring = sets_of_lines("1 2 3\n8 # 4\n7 6 -\n\nA A A\nA # A\nA A A");
    assert_eq!(ring, 1 + sets_of_lines("1 2 3\n# # 4\n7 6 -\n\nA A A\n# # A\nA A A"));
}
