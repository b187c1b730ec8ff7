//! What the session refuses, and why; and changes of settings.

use serde_json::json;
use suguru_core::logic::Level;
use suguru_core::{Improper, Proper, Puzzle};
use suguru_game::daily::DailyKind::Classic;
use suguru_game::play::Action;
use suguru_game::{Refusal, Request};

use crate::shell::*;

#[test]
fn a_refusal_names_its_reason_and_starts_no_game() {
    let proper = made(5, Level::Easy, 1);
    let full = Puzzle::new(proper.layout().clone(), proper.solution().clone()).unwrap();
    let mut shell = Shell::new();
    for (request, reason) in [
        (Request::PlayNew { proper: Proper::new(full).unwrap() }, Refusal::NothingToFill),
        (Request::OpenDaily { kind: Classic, date: date("2027-01-01") }, Refusal::NoSuchDaily),
        (Request::Calendar { kind: Classic, year: 2026, month: 13 }, Refusal::NoSuchMonth),
        (Request::Act { action: Action::Undo }, Refusal::NoSuchGame),
    ] {
        let reply = shell.send(request);
        assert!(reply.game.is_none());
        assert_eq!(refusal(reply), Some(reason));
    }
}

#[test]
fn a_request_cannot_claim_that_a_puzzle_is_proper() {
    let proper = json!(made(5, Level::Easy, 1));
    for (field, number, fault) in [
        ("/puzzle/givens", 0, Improper::SeveralSolutions),
        ("/puzzle/givens", 1, Improper::NoSolution),
        ("/solution", 1, Improper::WrongSolution),
    ] {
        let mut claim = proper.clone();
        *claim.pointer_mut(field).unwrap() = json!(vec![number; 25]);
        let read =
            serde_json::from_value::<Request>(json!({ "type": "play_new", "proper": claim }));
        assert_eq!(read.unwrap_err().to_string(), fault.to_string());
    }
}

#[test]
fn a_change_of_settings_leaves_the_others_alone_and_is_stored() {
    let mut shell = Shell::new();
    shell.change(json!({ "sounds": true, "reminderHour": 8, "language": "nl" }));
    shell.change(json!({ "tintRegions": true, "stars": 3 }));
    shell.change(json!({ "language": null }));
    assert_eq!(refusal(shell.change(json!({ "reminderHour": 24 }))), Some(Refusal::BadSetting));
    assert_eq!(refusal(shell.change(json!({ "theme": 3 }))), Some(Refusal::BadSetting));

    shell.restart();
    let settings = shell.send(Request::Tick).settings;
    assert!(settings.sounds && settings.tint_regions);
    assert_eq!(
        (settings.reminder_hour, settings.stars, settings.language),
        (Some(8), Some(3), None)
    );
}
