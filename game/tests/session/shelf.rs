//! My puzzles.

use suguru_core::Puzzle;
use suguru_core::logic::Level;
use suguru_game::play::PuzzleId;
use suguru_game::shelf::{KeptPuzzle, MAX_KEPT_NAME, ShelfEdit};
use suguru_game::{BackupError, ImportChange, Outcome, Refusal, Reply, Request};

use crate::shell::{Shell, made, refusal};

fn puzzle(seed: u32) -> Puzzle {
    made(6, Level::Medium, seed).into_puzzle()
}

fn keep(shell: &mut Shell, seed: u32, name: &str) -> Reply {
    shell.wait(1);
    let edit = ShelfEdit::Keep { puzzle: puzzle(seed), level: Level::Medium, name: name.into() };
    shell.send(Request::Shelf { edit: Some(edit) })
}

fn remove(shell: &mut Shell, seed: u32) {
    let id = PuzzleId::of(&puzzle(seed));
    shell.send(Request::Shelf { edit: Some(ShelfEdit::Remove { id }) });
}

fn listed(shell: &mut Shell) -> Vec<KeptPuzzle> {
    match shell.send(Request::Shelf { edit: None }).outcome {
        Outcome::Shelf { puzzles } => puzzles,
        other => panic!("{other:?}"),
    }
}

fn names(shell: &mut Shell) -> Vec<String> {
    let mut names = Vec::from_iter(listed(shell).into_iter().map(|kept| kept.name));
    names.sort();
    names
}

#[test]
fn a_puzzle_is_kept_once_under_its_last_name_and_outlives_a_restart() {
    let mut shell = Shell::new();
    keep(&mut shell, 1, "First");
    keep(&mut shell, 2, "Gone");
    keep(&mut shell, 1, " Τάξη\n3 <b> ");
    remove(&mut shell, 2);
    shell.restart();
    let [kept] = &listed(&mut shell)[..] else { panic!("not one puzzle") };
    assert_eq!((&*kept.name, &kept.puzzle, kept.level), ("Τάξη 3 <b>", &puzzle(1), Level::Medium));
    assert_eq!(shell.storage.keys().filter(|key| key.starts_with("kept-")).count(), 1);
}

#[test]
fn a_name_that_is_too_long_changes_nothing() {
    let (mut shell, longest) = (Shell::new(), "é".repeat(MAX_KEPT_NAME));
    keep(&mut shell, 1, &longest);
    assert_eq!(refusal(keep(&mut shell, 1, &format!("{longest}!"))), Some(Refusal::BadName));
    assert_eq!(names(&mut shell), [longest]);
}

#[test]
fn an_import_adds_puzzles_takes_later_names_and_can_be_undone() {
    let mut here = Shell::new();
    keep(&mut here, 1, "A old");
    keep(&mut here, 2, "B old");
    let mut there = here.twin();
    keep(&mut there, 1, "A new");
    keep(&mut there, 3, "C");
    keep(&mut there, 4, "D");
    here.wait(10);
    keep(&mut here, 2, "B new");

    let backup = there.export();
    let changes = here.preview(&backup).changes;
    assert_eq!(changes, [(ImportChange::NewKept, 2), (ImportChange::RenamedKept, 1)]);
    here.merge(&backup, false);
    assert_eq!(names(&mut here), ["A new", "B new", "C", "D"]);
    assert_eq!(here.preview(&backup).changes, []);

    keep(&mut here, 4, "D, renamed since");
    here.restart();
    here.send(Request::UndoImport);
    here.restart();
    assert_eq!(names(&mut here), ["A old", "B new", "D, renamed since"]);
}

#[test]
fn a_backup_with_a_damaged_puzzle_is_refused() {
    let mut shell = Shell::new();
    keep(&mut shell, 1, "A");
    let code = listed(&mut shell).remove(0).code;
    let damaged = shell.export().replace(&code, &code[..code.len() - 3]);
    assert_eq!(Shell::new().import(&damaged), Err(BackupError::Damaged));
}
