//! What the session refuses, and why; and changes of settings.

use serde_json::json;
use suguru_core::logic::Level;
use suguru_core::{Grid, Improper, Puzzle};
use suguru_game::play::{Action, ProperPuzzle};
use suguru_game::{Refusal, Request};

use crate::shell::*;

#[test]
fn a_refusal_names_its_reason_and_starts_no_game() {
    let proper = made(5, Level::Easy, 1);
    let with_clues = |givens| {
        let puzzle = Puzzle::new(proper.puzzle.layout().clone(), givens).unwrap();
        Request::PlayNew { proper: ProperPuzzle { puzzle, ..proper.clone() } }
    };
    let unsolved = ProperPuzzle { solution: proper.puzzle.givens().clone(), ..proper.clone() };
    let mut shell = Shell::new();
    for (request, reason) in [
        (with_clues(Grid::empty(25)), Improper::SeveralSolutions.into()),
        (with_clues(vec![1; 25].try_into().unwrap()), Improper::NoSolution.into()),
        (with_clues(proper.solution.clone()), Refusal::NothingToFill),
        (
            Request::OpenBrought { proper: unsolved, challenge: None },
            Improper::WrongSolution.into(),
        ),
        (Request::OpenDaily { date: date("2027-01-01") }, Refusal::NoSuchDaily),
        (Request::Calendar { year: 2026, month: 13 }, Refusal::NoSuchMonth),
        (Request::Act { action: Action::Undo }, Refusal::NoSuchGame),
    ] {
        let reply = shell.send(request);
        assert!(reply.game.is_none());
        assert_eq!(refusal(reply), Some(reason));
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
