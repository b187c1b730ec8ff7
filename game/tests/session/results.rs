use suguru_core::Placement;
use suguru_core::formats::link::{self, Message, Score};
use suguru_core::logic::Level;
use suguru_game::daily::DailyKind::Classic;
use suguru_game::play::{Action, PuzzleId};
use suguru_game::results::{HistoryEntry, Progress, Trend};
use suguru_game::{MAX_BACKUP_BYTES, Outcome, Refusal, Request, daily};

use crate::shell::*;

/// The solve that the request leads to. None if it leads to a board.
fn opened(shell: &mut Shell, request: Request) -> Option<PuzzleId> {
    match shell.send(request).outcome {
        Outcome::Opened { solved, .. } => solved,
        other => panic!("{other:?}"),
    }
}

fn open_daily(shell: &mut Shell, day: &str) -> Option<PuzzleId> {
    opened(shell, Request::OpenDaily { kind: Classic, date: date(day) })
}

fn solve_in(shell: &mut Shell, seconds: u32) -> PuzzleId {
    shell.wait(seconds);
    shell.solve();
    shell.game().id
}

fn history(shell: &mut Shell, skip: usize) -> Vec<HistoryEntry> {
    match shell.send(Request::History { skip }).outcome {
        Outcome::History { entries, .. } => entries,
        other => panic!("{other:?}"),
    }
}

fn progress(shell: &mut Shell) -> Progress {
    match shell.send(Request::Progress).outcome {
        Outcome::Progress { progress } => progress,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_solved_daily_and_its_link_lead_to_its_result_for_good() {
    let mut shell = Shell::new();
    assert_eq!(open_daily(&mut shell, "2026-12-25"), None);
    let proper = shell.proper();
    let id = solve_in(&mut shell, 61);
    shell.start(&made(5, Level::Easy, 1));
    shell.restart();

    assert_eq!(open_daily(&mut shell, "2026-12-25").as_ref(), Some(&id));
    let link = Request::OpenBrought { proper: proper.clone(), code: None };
    assert_eq!(opened(&mut shell, link).as_ref(), Some(&id));
    let overview = shell.overview();
    assert!(overview.games.iter().all(|game| game.id != id));
    assert_eq!(overview.dailies[1].numbers, proper.solution().clone());
    assert_eq!(overview.today.score, Some(Score::plain(61, 0)));

    let result = shell.result(&id);
    assert_eq!((result.solve.elapsed_ms, result.streak, result.late), (61_000, 1, false));
    let board = result.board.unwrap();
    assert_eq!(board.numbers, proper.solution().clone());
    assert_eq!(board.cell_ms[answers(&proper)[0].cell], 61_000);
    assert_eq!(board.blocks.concat().iter().filter(|&&shade| shade == 3).count(), 1);
}

#[test]
fn deleting_a_game_washes_out_neither_its_hints_nor_its_clock() {
    let mut shell = Shell::new();
    open_daily(&mut shell, "2026-12-25");
    shell.hint();
    shell.wait(100);
    let id = shell.game().id;
    shell.send(Request::Delete { id: id.clone() });
    let mut elsewhere = Shell::new();
    elsewhere.import(&shell.export()).unwrap();

    for mut shell in [shell, elsewhere] {
        shell.restart();
        open_daily(&mut shell, "2026-12-25");
        solve_in(&mut shell, 5);
        let solve = shell.result(&id).solve;
        assert_eq!((solve.elapsed_ms, solve.help.hints), (105_000, 1));
        assert_eq!(shell.stats()[0].best_ms, None);
    }
}

#[test]
fn playing_again_leaves_the_first_result_and_its_badges() {
    let mut shell = Shell::new();
    open_daily(&mut shell, "2026-12-25");
    shell.hint();
    let id = solve_in(&mut shell, 90);
    shell.set_clock("2026-12-30T12:00:00+01:00");
    shell.send(Request::PlayAgain { id: id.clone() });
    assert_eq!((shell.game().elapsed_ms, shell.overview().games.len()), (0, 0));
    shell.wait(30);
    assert!(shell.overview().games[0].again && shell.result(&id).replaying);

    shell.solve();
    let finish = shell.game().finish.unwrap();
    assert!(finish.solved_before && !finish.new_best);
    let sent = link::decode(&shell.challenge(&id, 1)).unwrap().message;
    assert!(matches!(sent, Some(Message::Challenge(it)) if it.score == Score::plain(90, 1)));
    let result = shell.result(&id);
    assert_eq!((result.solve.elapsed_ms, result.solve.help.hints, result.late), (90_000, 1, false));
}

#[test]
fn only_a_daily_on_time_shows_a_streak() {
    let mut shell = Shell::new();
    let badges = |shell: &mut Shell| {
        let id = solve_in(shell, 1);
        let result = shell.result(&id);
        (result.streak, result.late)
    };
    open_daily(&mut shell, "2026-12-25");
    assert_eq!(badges(&mut shell), (1, false));
    open_daily(&mut shell, "2026-12-24");
    assert_eq!(badges(&mut shell), (0, true));
    shell.start(&made(5, Level::Easy, 1));
    assert_eq!(badges(&mut shell), (0, false));
}

#[test]
fn solves_of_version_1_show_what_is_known_of_them() {
    let mut shell = Shell::new();
    // The fixture's Daily is older than the released table, so it gets the released puzzle's id.
    let released = PuzzleId::of(&daily::puzzle_on(Classic, date("2026-12-25")));
    let backup = include_str!("../../../tests/fixtures/backup-v1.json");
    shell.import(&backup.replace("cfd28357b43500ec", released.as_str())).unwrap();
    let [daily, other] = &history(&mut shell, 0)[..] else { panic!("two solves") };
    assert_eq!((daily.solve.daily, daily.solve.elapsed_ms), (Some(date("2026-12-25")), 61_000));
    assert!(shell.result(&daily.solve.id).board.unwrap().cell_ms.is_empty());
    assert!(other.puzzle.is_none() && shell.result(&other.solve.id).board.is_none());
    let again = shell.send(Request::PlayAgain { id: other.solve.id.clone() });
    assert_eq!(refusal(again), Some(Refusal::NoSuchSolve));
}

#[test]
fn the_history_comes_in_pages_and_the_stats_show_progress() {
    let mut shell = Shell::new();
    shell.set_clock("2026-12-14T12:00:00+01:00");
    for seed in 0..35 {
        if seed == 30 {
            shell.set_clock("2026-12-21T00:10:00+01:00");
        }
        shell.start(&made(5, Level::Easy, seed));
        solve_in(&mut shell, 40 - seed);
    }
    let pages = [history(&mut shell, 0), history(&mut shell, 30)].concat();
    let seconds: Vec<u32> = pages.iter().map(|entry| entry.solve.elapsed_ms / 1000).collect();
    assert_eq!(seconds, (6..=40).collect::<Vec<_>>());
    let best = pages.iter().map(|entry| shell.result(&entry.solve.id).best);
    assert_eq!(best.take(2).collect::<Vec<_>>(), [true, false]);

    let weeks: Vec<u32> = progress(&mut shell).weeks.iter().map(|week| week.solved).collect();
    assert_eq!(weeks[9..], [0, 30, 5]);
    assert_eq!(shell.stats()[0].trend, Some(Trend { first_ms: 38_000, latest_ms: 8000 }));
}

#[test]
fn ten_thousand_large_solves_fit_a_backup_and_add_nothing_to_a_move() {
    let mut shell = Shell::playing(&made(15, Level::Easy, 1));
    solve_in(&mut shell, 1);
    let mut backup: serde_json::Value = serde_json::from_str(&shell.export()).unwrap();
    let copy = |number: usize| {
        let mut solve = backup["solves"][0].clone();
        solve[0] = format!("{number:016x}").into();
        solve
    };
    backup["solves"] = (1..10_000).map(copy).collect();
    shell.import(&backup.to_string()).unwrap();
    assert_eq!(shell.overview().solved, 10_000);
    assert!(shell.export().len() < MAX_BACKUP_BYTES / 2);

    let proper = made(5, Level::Easy, 2);
    shell.start(&proper);
    let Placement { cell, digit } = answers(&proper)[0];
    shell.send_unsaved(Request::Act { action: Action::Place { cell, digit } });
    assert_eq!(shell.session.batch().writes().to_vec().len(), 1);
}
