use suguru_core::logic::Level;
use suguru_game::play::Action;
use suguru_game::settings::ShowMistakes;
use suguru_game::{BackupError, MAX_BACKUP_BYTES, Outcome, Request};

use crate::shell::*;

#[test]
fn export_wipe_and_import_give_the_same_data_and_a_second_import_adds_nothing() {
    let backup = Shell::seasoned().export();
    let mut shell = Shell::new();
    assert_eq!(shell.import(&backup), Ok([2, 2, 1]));
    assert_eq!(shell.import(&backup), Ok([0, 0, 0]));
    shell.restart();
    assert_eq!(shell.export(), backup);
}

#[test]
fn an_import_merges_and_never_sets_a_game_back() {
    let mut phone = Shell::seasoned();
    let old = phone.export();
    phone.act(Action::Discard);
    phone.solve();
    let waiting = phone.overview().games[0].id.clone();
    phone.send(Request::Resume { id: waiting });
    phone.wait(30);
    assert_eq!(phone.import(&old), Ok([0, 0, 0]));

    let mut browser = Shell::playing(&made(6, Level::Easy, 7));
    browser.solve();
    browser.import(&old).unwrap();
    assert_eq!(browser.import(&phone.export()), Ok([0, 1, 0]));
    assert_eq!(browser.stats().iter().map(|stats| stats.solved).sum::<usize>(), 4);
    assert!(browser.overview().games.iter().any(|game| game.elapsed_ms == 37_000));
}

#[test]
fn a_backup_that_an_editor_has_saved_again_still_reads() {
    let backup = Shell::seasoned().export();
    let value: serde_json::Value = serde_json::from_str(&backup).unwrap();
    let mut shell = Shell::new();
    shell.import(&format!("\u{feff}{value:#}\n").replace('\n', "\r\n")).unwrap();
    assert_eq!(shell.export(), backup);
}

#[test]
fn a_bad_file_names_its_fault_and_changes_nothing() {
    let backup = Shell::seasoned().export();
    let mut shell = Shell::playing(&made(5, Level::Easy, 8));
    let before = shell.export();
    for (text, error) in [
        ("Dear diary".to_owned(), BackupError::NotABackup),
        (backup[..backup.len() - 9].to_owned(), BackupError::Damaged),
        (backup.replacen(r#""journal":""#, r#""journal":"AACQAwEA"#, 1), BackupError::Damaged),
        (backup.replacen(r#""version":3"#, r#""version":4"#, 1), BackupError::Newer),
        (" ".repeat(MAX_BACKUP_BYTES + 1), BackupError::TooLarge),
    ] {
        assert_eq!(shell.import(&text), Err(error));
        assert_eq!(shell.export(), before);
    }
}

#[test]
fn a_backup_of_version_1_opens_whole() {
    let mut shell = Shell::new();
    shell.import(include_str!("../../../tests/fixtures/backup-v1.json")).unwrap();
    assert_is_the_fixture_player(&mut shell);
}

/// What the saves and backups in `tests/fixtures` hold.
pub fn assert_is_the_fixture_player(shell: &mut Shell) {
    let best: Vec<_> = shell.stats().iter().map(|stats| stats.best_ms).collect();
    assert_eq!(best, [Some(42_000), Some(61_000)]);
    let overview = shell.overview();
    assert_eq!((overview.games.len(), overview.streak.current), (2, 1));
    let practised = overview.topics.iter().find(|entry| entry.count > 0).unwrap();
    assert_eq!(practised.topic, hidden_pair());
    assert_eq!(shell.send(Request::Tick).settings.mistakes, ShowMistakes::Wrong);
    let Outcome::Edit { editor } = shell.send(Request::Edit { edit: None }).outcome else {
        panic!("no draft");
    };
    assert!(editor.can_undo);

    let game = shell.game();
    assert_eq!(
        (game.elapsed_ms, game.help.hints, game.what_if.unwrap().numbers.len()),
        (7000, 1, 1)
    );
    shell.act(Action::Discard);
    let game = shell.game();
    assert!(game.can_undo && game.can_redo && game.notes.iter().any(|notes| !notes.is_empty()));
}
