//! Packs that are kept, and which solutions are the player's to find.

use suguru_core::Puzzle;
use suguru_core::logic::Level;
use suguru_game::print::{Look, Pack, Paper, PerPage, Solutions};
use suguru_game::{
    Acquaintance, BackupError, ImportChange, Outcome, Refusal, Request, Stake, daily,
};

use crate::shell::{Shell, date, made, refusal};

fn look(title: &str) -> Look {
    Look {
        names: Vec::new(),
        title: title.into(),
        cover: true,
        large_print: false,
        folded: true,
        qr_codes: false,
        solutions: Solutions::Apart,
        per_page: PerPage::Four,
        large_per_page: PerPage::Two,
        paper: Paper::Letter,
    }
}

fn puzzles(seed: u32) -> Vec<Puzzle> {
    [5, 6].map(|side| made(side, Level::Easy, seed).into_puzzle()).into()
}

fn keep(shell: &mut Shell, seed: u32, title: &str) {
    shell.wait(1);
    shell.send(Request::KeepPack { puzzles: puzzles(seed), look: look(title) });
}

fn packs(shell: &mut Shell) -> Vec<Pack> {
    match shell.send(Request::Packs).outcome {
        Outcome::Packs { packs } => packs,
        other => panic!("{other:?}"),
    }
}

fn titles(shell: &mut Shell) -> Vec<String> {
    packs(shell).into_iter().map(|pack| pack.look.title).collect()
}

fn recognise(shell: &mut Shell, puzzle: &Puzzle) -> Acquaintance {
    match shell.send(Request::Recognise { puzzles: vec![puzzle.clone()] }).outcome {
        Outcome::Recognise { found } => found[0],
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_pack_outlives_a_restart_and_another_copy_is_the_same_pack() {
    let mut shell = Shell::new();
    keep(&mut shell, 1, "Club");
    keep(&mut shell, 2, "School");
    keep(&mut shell, 1, "Λέσχη");
    shell.restart();
    let kept: Vec<_> = packs(&mut shell).into_iter().map(|it| (it.puzzles, it.look)).collect();
    assert_eq!(kept, [(puzzles(1), look("Λέσχη")), (puzzles(2), look("School"))]);
}

#[test]
fn the_oldest_of_twenty_packs_makes_way() {
    let mut shell = Shell::new();
    (0..=20).for_each(|seed| keep(&mut shell, seed, &seed.to_string()));
    shell.restart();
    assert_eq!(titles(&mut shell), Vec::from_iter((1..=20).rev().map(|seed| seed.to_string())));
}

#[test]
fn packs_add_up_in_a_merge_and_the_later_choices_stay() {
    let mut here = Shell::new();
    keep(&mut here, 1, "Both, first");
    keep(&mut here, 2, "Here");
    let mut there = Shell::new();
    there.wait(10);
    keep(&mut there, 1, "Both, later");
    keep(&mut there, 3, "There");
    let (ours, theirs, before) = (here.export(), there.export(), packs(&mut here));

    let changes = [(ImportChange::NewPack, 1), (ImportChange::LaterPack, 1)];
    assert_eq!(here.preview(&theirs).changes, changes);
    here.merge(&theirs, false);
    there.merge(&ours, false);
    here.restart();
    assert_eq!(titles(&mut here), ["There", "Both, later", "Here"]);
    assert_eq!(packs(&mut here), packs(&mut there));
    assert_eq!(here.preview(&theirs).changes, []);

    here.send(Request::UndoImport);
    here.restart();
    assert_eq!(packs(&mut here), before);
}

#[test]
fn a_pack_that_could_not_be_printed_is_refused() {
    let mut shell = Shell::new();
    for (puzzles, look) in [(Vec::new(), look("")), (puzzles(1), look(&"x".repeat(201)))] {
        let reply = shell.send(Request::KeepPack { puzzles, look });
        assert_eq!(refusal(reply), Some(Refusal::BadPack));
    }
    keep(&mut shell, 1, "Club");
    let damaged = shell.export().replace(r#""puzzles":[""#, r#""puzzles":["x"#);
    assert_eq!(Shell::new().import(&damaged), Err(BackupError::Damaged));
}

#[test]
fn a_puzzle_is_open_from_its_first_move_until_it_is_solved() {
    let proper = made(5, Level::Easy, 1);
    let stake = |shell: &mut Shell| recognise(shell, proper.puzzle()).stake;
    let mut shell = Shell::new();
    assert_eq!(stake(&mut shell), Stake::Unmet);
    shell.start(&proper);
    assert_eq!(stake(&mut shell), Stake::Open);
    shell.hint();
    let id = shell.game().id;
    shell.send(Request::Delete { id: id.clone() });
    assert_eq!(stake(&mut shell), Stake::Open);
    shell.start(&proper);
    shell.solve();
    assert_eq!(stake(&mut shell), Stake::Solved);
    shell.send(Request::PlayAgain { id });
    assert_eq!(stake(&mut shell), Stake::Open);
}

#[test]
fn a_daily_that_was_never_opened_is_open_and_has_its_date() {
    let mut shell = Shell::new();
    let day = date("2026-03-04");
    assert_eq!(
        recognise(&mut shell, &daily::puzzle_on(daily::DailyKind::Classic, day)),
        Acquaintance { stake: Stake::Open, daily: Some(day) }
    );
}
