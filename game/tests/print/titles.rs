use suguru_core::logic::Level;
use suguru_game::print::{self, MAX_TITLE_LENGTH, PrintError};

use crate::support::{Document, bare, design, pack, squeezed};

fn print(title: &str) -> Result<Vec<u8>, PrintError> {
    let puzzles = bare(&pack(1, 5, Level::Easy, false));
    print::pdf(&puzzles, &design(|design| design.title = title.into()))
}

#[test]
fn a_title_is_read_back_as_it_was_typed() {
    let puzzles = bare(&pack(1, 5, Level::Easy, false));
    for title in [
        "Łamigłówki · Şişli · Ærø · Győr · Țară · ẞ",
        "Câu lạc bộ giải đố Ẹ̀kọ́",
        "Cafe\u{301} and Café, office",
        "Λέσχη γρίφων Ἀθῆναι",
        "Клуб «Їжак» Ђурђевдан Қазақ",
        r") Tj ET \( <b>&amp;</b> %%EOF endstream",
    ] {
        let covered = design(|design| (design.title, design.cover) = (title.into(), true));
        let document = Document::booklet(&puzzles, &covered);
        for page in &document.pages()[..2] {
            assert!(squeezed(page).starts_with(&squeezed(title)), "{title}: {page}");
        }
        assert!(document.run("pdfinfo book.pdf").contains(title));
        let fonts = document.run("pdffonts book.pdf");
        assert_eq!(fonts.matches("yes yes yes").count(), 2, "embedded, cut and mapped: {fonts}");
    }
}

#[test]
fn the_font_has_every_latin_greek_and_cyrillic_letter_in_use() {
    let blocks =
        ['A'..='\u{2af}', '\u{370}'..='\u{3e1}', '\u{3f0}'..='\u{52f}', '\u{1e00}'..='\u{1fff}'];
    let letters: Vec<char> =
        blocks.into_iter().flatten().filter(|letter| letter.is_alphabetic()).collect();
    for title in letters.chunks(MAX_TITLE_LENGTH) {
        assert_eq!(print(&String::from_iter(title)).err(), None);
    }
}

#[test]
fn a_letter_that_the_font_lacks_is_named_once() {
    let error = print("Club 数独 数 🧩\u{7}").unwrap_err();
    let PrintError::MissingLetters { letters } = &error else { panic!("{error}") };
    assert_eq!(String::from_iter(letters), "数独🧩\u{7}");
    assert!(error.to_string().contains("'数' (U+6570)"), "{error}");
}

#[test]
fn a_title_past_the_limit_is_refused() {
    assert!(print(&"Ж".repeat(MAX_TITLE_LENGTH)).is_ok());
    let error = PrintError::TitleTooLong { limit: MAX_TITLE_LENGTH };
    assert_eq!(print(&"Ж".repeat(MAX_TITLE_LENGTH + 1)), Err(error));
}

#[test]
fn a_blank_title_is_no_title() {
    assert_eq!(print(" \t\n\u{a0}"), print(""));
}
