//! Two copies of one game: the later stays, and if they have parted, both do.

use suguru_core::Proper;
use suguru_core::logic::Level;
use suguru_game::play::Action;
use suguru_game::{ImportChange, Outcome, Refusal, Request};

use crate::shell::*;

fn puzzle() -> Proper {
    made(6, Level::Easy, 1)
}

/// Two devices that have the same game, three numbers in.
fn devices() -> (Shell, Shell) {
    let mut phone = Shell::playing(&puzzle());
    phone.place_all(&answers(&puzzle())[..3]);
    let tablet = phone.twin();
    (phone, tablet)
}

fn changes(shell: &mut Shell, backup: &str) -> Vec<ImportChange> {
    shell.preview(backup).games.into_iter().map(|(change, _)| change).collect()
}

#[test]
fn a_fuller_board_from_earlier_replaces_nothing() {
    let (mut phone, _) = devices();
    let mut wrong = slips(&puzzle());
    wrong.dedup_by_key(|slip| slip.cell);
    phone.place_all(&wrong[5..11]);
    let fuller = phone.export();
    phone.act(Action::Erase { cells: wrong[5..11].iter().map(|slip| slip.cell).collect() });
    phone.place_all(&answers(&puzzle())[3..5]);
    let better = phone.export();

    assert_eq!(phone.preview(&fuller).changes, []);
    let mut behind = Shell::new();
    behind.import(&fuller).unwrap();
    assert_eq!(changes(&mut behind, &better), [ImportChange::FurtherGame]);
    behind.import(&better).unwrap();
    assert_eq!((behind.game().numbers, behind.game().others.len()), (phone.game().numbers, 0));
}

#[test]
fn copies_that_have_parted_are_both_kept_and_either_can_be_played() {
    let (mut phone, mut tablet) = devices();
    phone.place_all(&answers(&puzzle())[3..4]);
    tablet.place_all(&answers(&puzzle())[8..15]);
    tablet.hint();
    let (here, there) = (phone.game(), tablet.game());

    let preview = phone.preview(&tablet.export());
    let [(ImportChange::PartedGame, name)] = &preview.games[..] else { panic!("{preview:?}") };
    assert_eq!(name.number, here.constant.clone().unwrap().number);
    phone.import(&tablet.export()).unwrap();
    phone.restart();
    let game = phone.game();
    assert_eq!((&game.numbers, &game.others[0].numbers), (&here.numbers, &there.numbers));
    assert_eq!((game.elapsed_ms, game.help.hints), (here.elapsed_ms, 1));

    phone.act(Action::SwitchLine { index: 0 });
    let game = phone.game();
    assert_eq!((&game.numbers, &game.others[0].numbers), (&there.numbers, &here.numbers));

    tablet.place_all(&answers(&puzzle())[15..16]);
    assert_eq!(changes(&mut phone, &tablet.export()), [ImportChange::FurtherGame]);
    phone.act(Action::DropLine { index: 0 });
    assert!(phone.game().others.is_empty());
}

#[test]
fn a_hint_or_a_look_parts_nothing() {
    let (mut phone, mut tablet) = devices();
    phone.wait(40);
    phone.hint();
    tablet.place_all(&answers(&puzzle())[3..5]);
    phone.import(&tablet.export()).unwrap();
    let game = phone.game();
    assert_eq!((game.numbers, game.others.len()), (tablet.game().numbers, 0));
    assert_eq!((game.elapsed_ms, game.help.hints), (43_000, 1));

    phone.place_all(&answers(&puzzle())[5..6]);
    assert_eq!(changes(&mut tablet, &phone.export()), [ImportChange::FurtherGame]);
}

#[test]
fn the_game_of_an_old_backup_is_kept_beside_this_one() {
    let old = include_str!("../../../tests/fixtures/backup-v1.json");
    let mut then = Shell::new();
    then.import(old).unwrap();
    let proper = then.proper();
    let mut phone = Shell::playing(&proper);
    phone.place_all(&answers(&proper)[5..7]);
    let here = phone.game().numbers;
    phone.import(old).unwrap();
    let game = phone.game();
    assert_eq!((game.numbers, &game.others[0].numbers), (here, &then.game().numbers));
}

#[test]
fn a_game_goes_only_if_the_solve_continues_it() {
    for (is_parted, left) in [(false, 0), (true, 1)] {
        let (mut phone, mut tablet) = devices();
        if is_parted {
            phone.place_all(&answers(&puzzle())[9..10]);
        }
        tablet.solve();
        phone.import(&tablet.export()).unwrap();
        let overview = phone.overview();
        assert_eq!((overview.solved, overview.games.len()), (1, left));
    }
}

#[test]
fn a_backup_from_the_middle_of_a_finished_replay_brings_nothing_back() {
    let (mut phone, _) = devices();
    phone.solve();
    let id = phone.game().id;
    phone.send(Request::PlayAgain { id });
    phone.place_all(&answers(&puzzle())[..3]);
    let mut tablet = phone.twin();
    assert_eq!(tablet.overview().games.len(), 1, "the same first moves are still another game");
    phone.solve();
    phone.start(&made(5, Level::Easy, 1));
    phone.restart();

    assert_eq!(phone.preview(&tablet.export()).changes, []);
    assert_eq!(changes(&mut tablet, &phone.export()), [ImportChange::SolvedGame]);
}

#[test]
fn undoing_an_import_survives_a_look_and_a_restart() {
    for is_parted in [false, true] {
        let (mut phone, mut tablet) = devices();
        if is_parted {
            phone.place_all(&answers(&puzzle())[9..10]);
        }
        tablet.place_all(&answers(&puzzle())[3..6]);
        let (before, id) = (phone.export(), phone.game().id);
        phone.import(&tablet.export()).unwrap();
        phone.restart();
        phone.send(Request::Resume { id });
        phone.wait(12);
        phone.act(Action::SwitchLine { index: 0 });
        phone.restart();

        assert!(matches!(phone.send(Request::UndoImport).outcome, Outcome::UndoImport { kept: 0 }));
        assert_eq!(phone.export(), before);
    }
}

#[test]
fn undo_says_how_many_games_stay_and_ends_after_a_week() {
    let (mut phone, mut tablet) = devices();
    tablet.place_all(&answers(&puzzle())[3..6]);
    phone.import(&tablet.export()).unwrap();
    phone.place_all(&answers(&puzzle())[6..7]);
    let mut later = Shell::on(phone.storage.clone());
    later.set_clock("2027-01-02T12:00:00+01:00");
    assert_eq!(refusal(later.send(Request::UndoImport)), Some(Refusal::NoImport));
    assert!(matches!(phone.send(Request::UndoImport).outcome, Outcome::UndoImport { kept: 1 }));
}
