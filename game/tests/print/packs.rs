use suguru_core::Puzzle;
use suguru_core::formats::{link, puzzle_number, read};
use suguru_core::logic::Level;
use suguru_game::print::{self, Design, Job, Output, Paper, PerPage, PrintError, Words};

use crate::support::{Document, digits, pack, squeezed};

#[test]
fn puzzles_come_first_and_solutions_on_their_own_pages_at_the_end() {
    let puzzles = pack(5, 8, Level::Hard, false);
    for (per_page, count) in [(PerPage::One, 1), (PerPage::Two, 2), (PerPage::Four, 4)] {
        let pages = Document::print(&puzzles, &Design { per_page, ..Design::default() }).pages();
        let (solutions, before) = pages.split_last().unwrap();
        assert_eq!(before.len(), puzzles.len().div_ceil(count));
        assert!(solutions.starts_with("Solutions"));
        for (index, made) in puzzles.iter().enumerate() {
            let (page, number) = (&before[index / count], puzzle_number(made.puzzle()));
            assert!(page.contains(&format!("{}. Hard", index + 1)) && page.contains(&number));
            assert!(squeezed(page).contains(&digits(made.puzzle().givens())));
            assert!(!squeezed(page).contains(&digits(made.solution())));
            assert!(squeezed(solutions).contains(&format!("{number}{}", digits(made.solution()))));
        }
        for (number, page) in (1..).zip(&pages) {
            assert_eq!(page.lines().last(), Some(format!("{number}").as_str()));
        }
    }
}

#[test]
fn the_longest_links_scan_at_200_dpi_on_either_paper() {
    let puzzles = pack(4, 15, Level::Easy, true);
    for (paper, name, link_prefix) in [
        (Paper::A4, "(A4)", link::app_link("")),
        (Paper::Letter, "(letter)", "https://puzzles.example.org/games/suguru/#p=".into()),
    ] {
        let links =
            puzzles.iter().map(|made| link_prefix.clone() + &link::encode(made.puzzle())).collect();
        let design = Design { paper, per_page: PerPage::Four, link_prefix, ..Design::default() };
        let document = Document::print(&puzzles, &design);
        assert!(document.run("pdfinfo book.pdf").contains(name));
        assert_eq!(document.run("pdfimages -list book.pdf").lines().count(), 2, "only the heading");
        document.run("pdftoppm -r 200 -gray -singlefile book.pdf page");
        assert_eq!(document.scan("page.pgm"), links);
    }
}

#[test]
fn words_stay_text_in_any_of_our_languages() {
    let (title, solutions) = (r"Œuvre (l’été) \ ) Tj", "¿Lösungen groß, niño?");
    let words = Words { game: title.into(), solutions: solutions.into(), ..Words::default() };
    let pages =
        Document::print(&pack(1, 6, Level::Easy, false), &Design { words, ..Design::default() })
            .pages();
    assert!(pages[0].starts_with(title) && pages[1].starts_with(solutions), "{pages:?}");
}

#[test]
fn only_proper_puzzles_are_printed() {
    let print = |grids: &[&str]| {
        let puzzles: Vec<Puzzle> = grids.iter().map(|text| read(text).unwrap().puzzle).collect();
        print::pdf(&puzzles, &Design::default()).err()
    };
    assert_eq!(print(&["1 -\nA A"]), None);
    assert_eq!(
        print(&["1 -\nA A", "- -\nA A"]),
        Some(PrintError::SeveralSolutions { position: 2 })
    );
    assert_eq!(print(&["- -\nB A"]), Some(PrintError::NoSolution { position: 1 }));
    assert!(matches!(print(&[]), Some(PrintError::PuzzleCount { .. })));
}

#[test]
fn the_share_sheets_code_scans() {
    let text = link::app_link(&link::encode(pack(1, 8, Level::Easy, false)[0].puzzle()));
    let Output::Qr { picture: Some(picture) } = print::run(Job::Qr { text: text.clone() }) else {
        panic!()
    };
    const SCALE: usize = 4;
    let side = picture.size as usize * SCALE;
    let mut pixels = vec![255; side * side];
    for bar in picture.path.split_terminator('z') {
        let numbers: Vec<usize> = bar.split(['M', ' ', 'h', 'v']).flat_map(str::parse).collect();
        let [x, y, length, height] = [0, 1, 2, 3].map(|at| numbers[at] * SCALE);
        (y..y + height).for_each(|row| pixels[row * side + x..][..length].fill(0));
    }
    let image = [format!("P5 {side} {side} 255\n").into_bytes(), pixels].concat();
    assert_eq!(Document::holding("code.pgm", &image).scan("code.pgm"), [text].into());
    assert_eq!(print::run(Job::Qr { text: "x".repeat(5000) }), Output::Qr { picture: None });
}
