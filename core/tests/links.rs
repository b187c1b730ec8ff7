mod any_puzzle;
mod sealed;

use any_puzzle::{any_puzzle, config};
use proptest::prelude::*;
use sealed::{LETTERS, sealed};
use serde::Deserialize;
use suguru_core::Puzzle;
use suguru_core::formats::link::Score;
use suguru_core::formats::{LinkError, Message, Shared, link, puzzle_number};
use suguru_core::generator::{Recipe, generate};
use suguru_core::logic::Level;

#[derive(Deserialize)]
struct Released {
    code: String,
    number: String,
    challenge: Option<Figures>,
    puzzle: Puzzle,
}

#[derive(Deserialize)]
struct Figures {
    seconds: u32,
    hints: u16,
}

fn released() -> impl Iterator<Item = Released> {
    let fixture = include_str!("../../tests/fixtures/links-v1.jsonl");
    fixture.lines().map(|line| serde_json::from_str(line).unwrap())
}

fn plain(seconds: u32, hints: u16) -> Message {
    Message::Challenge(Score::plain(seconds, hints).into())
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn any_puzzle_round_trips(puzzle in any_puzzle(), seconds: u32, hints: u16) {
        let code = link::encode(&puzzle);
        prop_assert!(code.chars().all(|letter| LETTERS.contains(letter)));
        prop_assert_eq!(link::decode(&code), Ok(puzzle.clone().into()));

        prop_assert_eq!(link::encode_with(&puzzle, &Message::Ask(puzzle.clone().into())), code);

        let challenge = Shared { puzzle, message: Some(plain(seconds, hints)) };
        prop_assert!(challenge.code().starts_with('1'));
        prop_assert_eq!(link::decode(&challenge.code()), Ok(challenge));
    }
}

#[test]
fn released_links_keep_their_meaning_and_their_number() {
    for Released { code, number, challenge, puzzle } in released() {
        assert_eq!(puzzle_number(&puzzle), number);
        let message = challenge.map(|it| plain(it.seconds, it.hints));
        assert_eq!(link::decode(&code), Ok(Shared { puzzle, message }));
    }
}

#[test]
fn every_cut_is_damaged() {
    for Released { code, .. } in released() {
        for cut in 1..=code.len() {
            assert_eq!(link::decode(&code[..code.len() - cut]), Err(LinkError::Damaged));
            assert_eq!(link::decode(&code[cut..]), Err(LinkError::Damaged));
        }
    }
}

#[test]
fn every_changed_dropped_or_added_character_is_damaged() {
    for Released { code, .. } in released() {
        for at in 0..code.len() {
            let (before, here, after) = (&code[..at], &code[at..=at], &code[at + 1..]);
            assert_eq!(link::decode(&format!("{before}{after}")), Err(LinkError::Damaged));
            for new in LETTERS.chars().chain("-_ é".chars()).filter(|&new| !here.contains(new)) {
                for changed in
                    [format!("{before}{new}{after}"), format!("{before}{here}{new}{after}")]
                {
                    assert_eq!(link::decode(&changed), Err(LinkError::Damaged), "{changed}");
                }
            }
        }
    }
}

#[test]
fn a_cut_or_padded_code_is_damaged_even_if_its_checksum_fits() {
    for Released { code, .. } in released() {
        let body = &code[..code.len() - 6];
        assert_eq!(sealed(body), code);
        assert_eq!(link::decode(&sealed(&format!("{body}0"))), Err(LinkError::Damaged));
        for length in 0..body.len() {
            assert_eq!(link::decode(&sealed(&body[..length])), Err(LinkError::Damaged));
        }
    }
}

#[test]
fn an_intact_link_of_a_later_version_asks_for_an_update() {
    for body in ["3", "3anything", "Aanything", "zanything"] {
        assert_eq!(link::decode(&sealed(body)), Err(LinkError::NewerVersion));
    }
    assert_eq!(link::decode(&sealed("0anything")), Err(LinkError::Damaged));
}

#[test]
fn the_fullest_generated_boards_stay_under_200_characters() {
    let challenge = plain(u32::MAX, u16::MAX);
    for (bigger, seed) in
        [false, true].into_iter().flat_map(|bigger| (0..5).map(move |seed| (bigger, seed)))
    {
        let recipe = Recipe { width: 15, height: 15, level: Level::Easy, bigger };
        let code = link::encode_with(&generate(recipe, seed).unwrap().into_puzzle(), &challenge);
        assert!(link::app_link(&code).len() < 200, "{code}");
    }
}
