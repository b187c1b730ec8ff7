//! A game is its journal.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use suguru_core::Placement;
use suguru_core::logic::Level;
use suguru_game::play::{Action, Event, Journal};

use crate::shell::*;

fn backup(shell: &mut Shell) -> Value {
    serde_json::from_str(&shell.export()).unwrap()
}

fn journal_on_board(shell: &mut Shell) -> Journal {
    Journal::from_text(backup(shell)["games"][0]["lines"][0]["journal"].as_str().unwrap()).unwrap()
}

#[test]
fn it_only_grows_and_gives_the_same_game_after_any_restart() {
    for seed in 0..4 {
        let proper = made(6, Level::Hard, seed);
        let mut random = rand_pcg::Pcg32::seed_from_u64(seed.into());
        let (mut shell, numbers) = (Shell::playing(&proper), slips(&proper));
        let mut earlier = Journal::default();
        for _ in 0..120 {
            let Placement { cell, digit } = *numbers.choose(&mut random).unwrap();
            let cells = vec![cell, numbers[0].cell];
            use Action::*;
            let actions = [
                Toggle { cell, digit },
                Place { cell, digit },
                Note { cell, digit },
                NoteAll { cells: cells.clone(), digit },
                Colour { cells: cells.clone(), colour: digit.get() },
                Erase { cells },
                AutoNotes,
                FillNotes,
                Undo,
                Undo,
                Redo,
                Restart,
                Check,
                Hint,
                ApplyHint,
                Rewind,
                StartWhatIf,
                Keep,
                Discard,
                ResumeWhatIf,
            ];
            shell.wait(random.random_range(0..2));
            shell.act(actions.choose(&mut random).unwrap().clone());

            let mut restarted = Shell { now: shell.now, ..Shell::on(shell.storage.clone()) };
            assert_eq!(json!(restarted.game()), json!(shell.game()));
            let journal = journal_on_board(&mut shell);
            assert!(journal.entries().starts_with(earlier.entries()));
            earlier = journal;
        }
    }
}

#[test]
fn it_has_each_change_and_each_help_with_its_time() {
    let proper = made(6, Level::Easy, 1);
    let mut shell = Shell::playing(&proper);
    shell.place_all(&answers(&proper)[..1]);
    shell.wait(20);
    shell.act(Action::Undo);
    shell.act(Action::Undo);
    shell.wait(3);
    shell.hint();
    let journal = journal_on_board(&mut shell);
    let told: Vec<_> = journal.entries().iter().map(|entry| (entry.at_ms, &entry.event)).collect();
    assert!(
        matches!(
            told[..],
            [(1000, Event::Move(_)), (21_000, Event::Undo), (24_000, Event::Help(_))]
        ),
        "{told:?}"
    );
}

#[test]
fn that_of_an_expert_solved_with_notes_takes_under_600_characters() {
    for seed in 0..5 {
        let proper = made(8, Level::Expert, seed);
        let mut shell = Shell::playing(&proper);
        shell.act(Action::AutoNotes);
        let noted: Vec<_> = slips(&proper).into_iter().filter(|&it| shell.has_note(it)).collect();
        for &note in noted.iter().step_by(3).take(40) {
            shell.wait(4);
            shell.note(note);
        }
        shell.place_all(&slips(&proper)[..3]);
        (0..3).for_each(|_| drop(shell.act(Action::Undo)));
        shell.place_all(&answers(&proper));
        let length = backup(&mut shell)["solves"][0][5][3].as_str().unwrap().len();
        assert!((400..600).contains(&length), "{length}");
    }
}

#[test]
fn one_with_any_byte_changed_is_refused_or_plays_on() {
    let mut backup = backup(&mut Shell::seasoned());
    backup["solves"] = json!([]);
    let text =
        |backup: &Value| backup["games"][0]["lines"][0]["journal"].as_str().unwrap().to_owned();
    let (whole, mut refused) = (text(&backup), 0);
    for (at, letter) in
        (0..whole.len()).flat_map(|at| ["A", "H", "f", "/"].map(|letter| (at, letter)))
    {
        let mut changed = whole.clone();
        changed.replace_range(at..=at, letter);
        backup["games"][0]["lines"][0]["journal"] = changed.into();
        let mut shell = Shell::new();
        refused += usize::from(shell.import(&backup.to_string()).is_err());
        for game in shell.overview().games {
            shell.send(suguru_game::Request::Resume { id: game.id });
            for action in
                [Action::Discard, Action::Rewind, Action::Undo, Action::Redo, Action::Hint]
            {
                shell.act(action);
            }
        }
    }
    assert!(refused > 0);
}
