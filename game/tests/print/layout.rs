//! What holds for every page, whatever is chosen.

use suguru_core::Puzzle;
use suguru_core::formats::read;
use suguru_core::logic::Level;
use suguru_game::print::{Design, MAX_TITLE_LENGTH, Paper, PerPage};

use crate::support::{Document, attribute, bare, design, pack};

/// What most printers cannot reach, in points.
const EDGE: f32 = 14.0;

/// A grid of 2×2 regions with every clue but one, in a size that the generator need not make.
fn blocks(width: usize, height: usize) -> Puzzle {
    let cells = || (0..height).flat_map(|row| (0..width).map(move |column| (row, column)));
    let regions: Vec<_> = cells().map(|(row, column)| row / 2 * (width / 2) + column / 2).collect();
    let mut givens: Vec<_> = cells().map(|(row, column)| 1 + row % 2 * 2 + column % 2).collect();
    givens[0] = 0;
    let json = format!(
        r#"{{"width":{width},"height":{height},"regions":{regions:?},"givens":{givens:?}}}"#
    );
    read(&json).unwrap().puzzle
}

/// Booklets of awkward shapes under awkward titles, with each way to lay them out.
fn awkward_booklets(large_print: bool) -> impl Iterator<Item = (Document, Design)> {
    let mut puzzles =
        [(20, 20), (2, 20), (20, 2), (2, 2), (10, 14)].map(|(w, h)| blocks(w, h)).to_vec();
    puzzles.extend(bare(&pack(4, 8, Level::Medium, false)));
    let (word, words) = ("W".repeat(MAX_TITLE_LENGTH), "Щедрый клуб ".repeat(16));
    let choices = [
        (Paper::A4, PerPage::Four, "", false, false, true),
        (Paper::Letter, PerPage::Two, &words, false, false, true),
        (Paper::Letter, PerPage::Four, &word, false, false, false),
        (Paper::A4, PerPage::One, &word, true, false, true),
        (Paper::A4, PerPage::Two, &words, true, true, true),
        (Paper::Letter, PerPage::Four, &word, true, true, true),
        (Paper::Letter, PerPage::Four, "Club", true, true, false),
        (Paper::A5, PerPage::Four, &words, true, false, true),
        (Paper::SixByNine, PerPage::Two, "Club", true, false, true),
    ];
    let booklets = choices.map(|(paper, per_page, title, cover, folded, qr_codes)| {
        let design = design(|design| {
            (design.title, design.cover, design.folded) = (title.into(), cover, folded);
            (design.large_print, design.qr_codes) = (large_print, qr_codes);
            (design.paper, design.per_page) = (paper, per_page);
        });
        (Document::booklet(&puzzles, &design), design)
    });
    booklets.into_iter()
}

fn number(line: &str, name: &str) -> Option<f32> {
    attribute(line, name)?.parse().ok()
}

/// The left, top, right and bottom of the ink of a word in poppler's list.
fn word_box(line: &str) -> Option<[f32; 4]> {
    let [left, top, right, bottom] =
        ["xMin", "yMin", "xMax", "yMax"].map(|name| number(line, name));
    // The font's line is a good deal taller than its capitals.
    let air = (bottom? - top?) / 5.0;
    Some([left?, top? + air, right?, bottom? - air])
}

#[test]
fn no_word_leaves_its_page_or_runs_into_another() {
    for (document, design) in [false, true].into_iter().flat_map(awkward_booklets) {
        let listing = document.run("pdftotext -bbox book.pdf -");
        for page in listing.split("<page").skip(1) {
            let [width, height] = ["width", "height"].map(|name| number(page, name).unwrap());
            let words: Vec<_> =
                page.lines().filter_map(|line| Some((word_box(line)?, line))).collect();
            for (index, &([left, top, right, bottom], word)) in words.iter().enumerate() {
                let margin = left.min(top).min(width - right).min(height - bottom);
                assert!(margin >= EDGE, "{word} with {design:?}");
                let met = words[..index]
                    .iter()
                    .find(|([l, t, r, b], _)| left < *r && *l < right && top < *b && *t < bottom);
                assert_eq!(met, None, "{word} with {design:?}");
            }
        }
    }
}

#[test]
fn large_print_has_nothing_under_16_points_and_only_black_ink() {
    for (document, design) in awkward_booklets(true) {
        let drawing = document.run("mutool trace book.pdf");
        let values = |name| drawing.lines().filter_map(move |line| attribute(line, name));
        assert_eq!(type_sizes(&drawing).reduce(f32::min), Some(16.0), "{design:?}");
        assert!(values("color").next().is_some() && values("color").all(|ink| ink == "0"));
    }
}

#[test]
fn large_print_has_larger_clues_with_as_many_puzzles_a_page() {
    let puzzles = bare(&pack(2, 8, Level::Easy, false));
    for per_page in [PerPage::One, PerPage::Two] {
        let [ordinary, large] = [false, true].map(|large_print| {
            let design = Design { cover: true, large_print, per_page, ..Design::default() };
            let drawing = Document::booklet(&puzzles, &design).run("mutool trace book.pdf 2");
            // Nothing on such a page is larger than a clue.
            type_sizes(&drawing).fold(0.0, f32::max)
        });
        assert!(large > 1.1 * ordinary, "{per_page:?}: {large} against {ordinary}");
    }
}

fn type_sizes(drawing: &str) -> impl Iterator<Item = f32> {
    let matrices = drawing.lines().filter_map(|line| attribute(line, "trm"));
    matrices.map(|matrix| matrix.split(' ').next().unwrap().parse().unwrap())
}
