//! Version 2 of the link.

mod any_puzzle;
mod sealed;

use any_puzzle::{any_puzzle, config};
use proptest::collection::vec;
use proptest::prelude::*;
use sealed::{LETTERS, sealed};
use serde_json::{Value, json};
use suguru_core::formats::link::{Challenge, Handover, MAX_SECONDS, Name, Score, Sender};
use suguru_core::formats::{LinkError, Message, Shared, link, read};
use suguru_core::generator::{Recipe, generate};
use suguru_core::logic::Level;
use suguru_core::{COLOURS, DigitSet, Position, PositionDraft, Proper, Puzzle};

fn in_json(Shared { puzzle, message }: Shared) -> Value {
    let game = |Handover { score, milliseconds, is_on_time, mark, earlier }| {
        json!([score, milliseconds, is_on_time, mark, earlier])
    };
    let Some(message) = message else { return json!({ "puzzle": puzzle }) };
    match message {
        Message::Ask(position) => json!({ "ask": position }),
        Message::Answer(position) => json!({ "answer": position }),
        Message::Continue(position, it) => json!({ "continue": position, "game": game(it) }),
        Message::Finished(it, at) => json!({ "finished": puzzle, "game": game(it), "at": at }),
        Message::Challenge(Challenge { score, sender, is_reply }) => {
            let sender = sender.map(|it| (it.id, it.name));
            json!({ "challenge": puzzle, "score": score, "sender": sender, "isReply": is_reply })
        }
    }
}

/// The bits of the documentation's 3×2 puzzle and then these, as a code of version 2.
fn with_sections(bits: &str) -> String {
    let mut bits = format!("00011 00010 0101 000 1001 0 0 1100 1011 0 {bits}").replace(' ', "");
    let mut body = "2".to_owned();
    while !bits.is_empty() {
        let padded = format!("{bits:0<6}");
        let (width, offset) = if padded.starts_with("1111") { (5, 30) } else { (6, 0) };
        let value = usize::from_str_radix(&padded[..width], 2).unwrap();
        body.push(LETTERS.as_bytes()[value + offset].into());
        bits.drain(..width.min(bits.len()));
    }
    sealed(&body)
}

/// Each cell gets what its `dice` say: an entry or notes, and a colour.
fn written(puzzle: Puzzle, dice: &[(bool, u16, u8)]) -> Position {
    let cells = || puzzle.layout().cells().zip(dice);
    let fitting = |cell, mask: u16| DigitSet::from(mask) & puzzle.layout().digits_at(cell);
    let entries = cells().map(|(cell, &(is_entry, mask, _))| {
        fitting(cell, mask).iter().last().filter(|_| is_entry && puzzle.givens()[cell].is_none())
    });
    let marks = cells().map(|(cell, &(_, mask, colour))| (fitting(cell, mask), colour));
    let draft = PositionDraft::of_numbers(puzzle.clone(), &entries.collect());
    Position::new(draft.with_marks(marks)).unwrap()
}

prop_compose! {
    fn any_score()(seconds in 0..=MAX_SECONDS, hints: u16, flags: [bool; 4]) -> Score {
        Score::plain(seconds, hints).with_flags(flags)
    }
}

prop_compose! {
    fn any_game()(
        score in any_score(),
        milliseconds in 0..1000u16,
        is_on_time: bool,
        mark: u32,
        earlier in vec(any::<u32>(), 0..8),
    ) -> Handover {
        Handover { score, milliseconds, is_on_time, mark, earlier }
    }
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn any_message_round_trips(
        puzzle in any_puzzle(),
        dice in vec((any::<bool>(), any::<u16>(), 0..=COLOURS), 400),
        game in any_game(),
        id: u32,
        name in "\\PC{0,24}",
        epoch_ms in 0..1u64 << 44,
    ) {
        let (position, score) = (written(puzzle.clone(), &dice), game.score);
        prop_assert_eq!(&serde_json::from_value::<Position>(json!(position)).unwrap(), &position);
        let sender = Some(Sender { id, name: Name::new(&name).ok() });
        let ask = (!position.is_blank()).then(|| Message::Ask(position.clone()));
        for message in ask.into_iter().chain([
            Message::Answer(position.clone()),
            Message::Continue(position, game.clone()),
            Message::Finished(game, epoch_ms),
            Message::Challenge(Challenge { score, sender, is_reply: id % 2 == 0 }),
        ]) {
            let shared = Shared { puzzle: puzzle.clone(), message: Some(message) };
            let code = shared.code();
            prop_assert!(code.starts_with('2') && code.chars().all(|letter| LETTERS.contains(letter)));
            prop_assert_eq!(read(&format!("Look: {}.", link::app_link(&code))), Ok(shared));
        }
    }
}

#[test]
fn stored_links_keep_their_meaning_and_are_damaged_by_any_cut() {
    let fixture = include_str!("../../tests/fixtures/links-v2.jsonl");
    assert_eq!(fixture.lines().count(), 7);
    for line in fixture.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        let code = line["code"].as_str().unwrap();
        assert_eq!(in_json(link::decode(code).unwrap()), line["holds"]);
        let body = &code[..code.len() - 6];
        assert_eq!(link::decode(&sealed(&format!("{body}0"))), Err(LinkError::Damaged));
        for length in 0..body.len() {
            assert_eq!(link::decode(&sealed(&body[..length])), Err(LinkError::Damaged));
        }
    }
}

#[test]
fn the_documented_position_has_its_documented_bits() {
    let code = with_sections("1 0001 101 0 0   1 0010 101 111   0");
    let Some(Message::Ask(position)) = link::decode(&code).unwrap().message else { panic!() };
    assert_eq!(json!(position)["entries"], json!([0, 2, 0, 0, 0, 0]));
    assert_eq!(json!(position)["notes"], json!([[], [], [1], [], [], [1, 2]]));
    assert!(include_str!("../../docs/formats.md").contains(&code), "{code}");
}

#[test]
fn a_section_that_cannot_be_right_is_refused_by_name() {
    let score = |seconds: u32| format!("1 0100 011  1 0101 {seconds:022b} 0 1000");
    let named = |name: &[u8]| {
        let bytes: String = name.iter().map(|byte| format!("{byte:08b}")).collect();
        format!("{} 1 0110 {:032b} 1 0111 {:07b} {bytes} 0", score(9), 7, name.len())
    };
    assert!(link::decode(&with_sections(&named(b"Ann"))).is_ok());
    for (bits, error) in [
        ("1 0011 1110 0 0 0 0 0  0".into(), LinkError::BadPosition),
        (score(MAX_SECONDS + 1) + "0", LinkError::BadClock),
        (named(&[b'a'; 25]), LinkError::BadName),
        (named(b"A\nn"), LinkError::BadName),
        (named("\u{202e}nnA".as_bytes()), LinkError::BadName),
        (named(b"\xff"), LinkError::BadName),
        ("1 0000 000000 0".into(), LinkError::Damaged),
        ("1 0000 001001 0".into(), LinkError::Damaged),
        ("1 1010".into(), LinkError::NewerVersion),
        ("1 0100 101 0".into(), LinkError::NewerVersion),
        ("0".into(), LinkError::Damaged),
        ("1 0100 001 0".into(), LinkError::Damaged),
        ("1 0100 000  1 0001 101 0 0  0".into(), LinkError::Damaged),
    ] {
        assert_eq!(link::decode(&with_sections(&bits)), Err(error), "{bits}");
    }
}

/// The longest link of five games that are `percent` solved, with all notes in the other cells.
fn longest_link(recipe: Recipe, percent: usize, colour: u8) -> usize {
    let length = |proper: Proper| {
        let (puzzle, layout) = (proper.puzzle(), proper.layout());
        let is_solved = |at: usize| at * 100 < percent * layout.cell_count();
        let numbers =
            proper.solution().iter().enumerate().map(|(at, it)| it.filter(|_| is_solved(at)));
        let marks = layout.cells().map(|cell| (layout.digits_at(cell), colour));
        let draft = PositionDraft::of_numbers(puzzle.clone(), &numbers.collect()).with_marks(marks);
        let (score, earlier) = (Score::plain(MAX_SECONDS, u16::MAX), vec![u32::MAX; 7]);
        let game = Handover { score, milliseconds: 999, is_on_time: true, mark: u32::MAX, earlier };
        let message = Message::Continue(Position::new(draft).unwrap(), game);
        link::app_link(&link::encode_with(puzzle, &message)).len()
    };
    let longest = (0..5).map(|seed| length(generate(recipe, seed).unwrap())).max().unwrap();
    println!("{recipe:?}, {percent}% solved: {longest} characters");
    longest
}

#[test]
fn a_game_fits_a_chat_or_at_least_a_qr_code() {
    let recipe = |side, bigger| Recipe { width: side, height: side, level: Level::Medium, bigger };
    assert!(longest_link(recipe(8, false), 50, 0) < 200);
    assert!(longest_link(recipe(8, true), 50, 0) < 200);
    // What a QR code of 85 modules a side holds.
    assert!(longest_link(recipe(15, true), 0, COLOURS) <= 644);
}
