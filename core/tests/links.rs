mod any_puzzle;

use any_puzzle::{any_puzzle, config};
use proptest::prelude::*;
use serde::Deserialize;
use suguru_core::Puzzle;
use suguru_core::formats::{Challenge, LinkError, Shared, link, puzzle_number};
use suguru_core::generator::{Recipe, generate};
use suguru_core::logic::Level;

const LETTERS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

#[derive(Deserialize)]
struct Released {
    code: String,
    number: String,
    challenge: Option<Challenge>,
    puzzle: Puzzle,
}

fn released() -> impl Iterator<Item = Released> {
    let fixture = include_str!("../../tests/fixtures/links-v1.jsonl");
    fixture.lines().map(|line| serde_json::from_str(line).unwrap())
}

/// Adds the checksum as docs/formats.md describes it.
fn sealed(body: &str) -> String {
    let sum = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(body.as_bytes()) as usize;
    let digit = |place| char::from(LETTERS.as_bytes()[sum / 62usize.pow(place) % 62]);
    body.chars().chain((0..6).rev().map(digit)).collect()
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn any_puzzle_round_trips(puzzle in any_puzzle(), seconds: u32, hints: u16) {
        let code = link::encode(&puzzle);
        prop_assert!(code.chars().all(|letter| LETTERS.contains(letter)));
        prop_assert_eq!(link::decode(&code), Ok(puzzle.clone().into()));

        let challenge = Challenge { seconds, hints };
        let code = link::encode_challenge(&puzzle, challenge);
        prop_assert_eq!(link::decode(&code), Ok(Shared { puzzle, challenge: Some(challenge) }));
    }
}

#[test]
fn released_links_keep_their_meaning_and_their_number() {
    for Released { code, number, challenge, puzzle } in released() {
        assert_eq!(puzzle_number(&puzzle), number);
        assert_eq!(link::decode(&code), Ok(Shared { puzzle, challenge }));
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
    for body in ["2", "2anything", "Aanything", "zanything"] {
        assert_eq!(link::decode(&sealed(body)), Err(LinkError::NewerVersion));
    }
    assert_eq!(link::decode(&sealed("0anything")), Err(LinkError::Damaged));
}

#[test]
fn the_fullest_generated_boards_stay_under_200_characters() {
    let challenge = Challenge { seconds: u32::MAX, hints: u16::MAX };
    for (bigger, seed) in
        [false, true].into_iter().flat_map(|bigger| (0..5).map(move |seed| (bigger, seed)))
    {
        let recipe = Recipe { width: 15, height: 15, level: Level::Easy, bigger };
        let code =
            link::encode_challenge(&generate(recipe, seed).unwrap().into_puzzle(), challenge);
        assert!(link::app_link(&code).len() < 200, "{code}");
    }
}
