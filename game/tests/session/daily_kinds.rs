//! Three Dailies a day, of which any keeps the streak.

use suguru_core::Proper;
use suguru_core::logic::Level;
use suguru_game::daily::DailyKind::{self, Classic, Quick, Tough};
use suguru_game::daily::puzzle_on;
use suguru_game::results::{DayStatus, SolveView};
use suguru_game::{Refusal, Request, Rescue};

use crate::shell::*;

fn go_to(shell: &mut Shell, day: u32) {
    shell.set_clock(&format!("2026-12-{day:02}T09:00:00+01:00"));
}

fn open(shell: &mut Shell, kind: DailyKind, day: u32) {
    shell.send(Request::OpenDaily { kind, date: date(&format!("2026-12-{day:02}")) });
}

fn solve(shell: &mut Shell, kind: DailyKind, day: u32) -> SolveView {
    open(shell, kind, day);
    shell.wait(5);
    shell.solve();
    let id = shell.game().id;
    shell.result(&id)
}

fn statuses(shell: &mut Shell) -> Vec<DayStatus> {
    shell.overview().dailies.iter().map(|daily| daily.today.status).collect()
}

#[test]
fn any_kind_keeps_the_streak_and_leaves_the_others_to_play() {
    let mut shell = Shell::new();
    for (day, kind) in (1..).zip(DailyKind::ALL) {
        go_to(&mut shell, day);
        assert_eq!(solve(&mut shell, kind, day).streak, day);
    }
    open(&mut shell, Quick, 3);
    let first = answers(&shell.proper())[0];
    shell.place(first);
    shell.restart();
    let mut other = Shell::new();
    go_to(&mut other, 3);
    other.merge(&shell.export(), false);
    for shell in [&mut shell, &mut other] {
        assert_eq!(statuses(shell), [DayStatus::Started, DayStatus::Unplayed, DayStatus::Solved]);
        assert_eq!((shell.overview().streak.current, shell.overview().kind), (3, Quick));
    }
    assert_eq!(solve(&mut shell, Quick, 3).streak, 3);
}

#[test]
fn the_kind_that_was_played_last_outlasts_other_puzzles_and_the_day() {
    let mut shell = Shell::new();
    go_to(&mut shell, 1);
    assert_eq!(shell.overview().kind, Classic);
    solve(&mut shell, Quick, 1);
    solve(&mut shell, Tough, 1);
    shell.start(&made(6, Level::Easy, 1));
    go_to(&mut shell, 2);
    shell.restart();
    assert_eq!(shell.overview().kind, Tough);
}

#[test]
fn each_kind_is_known_by_its_grid_also_before_its_day() {
    for kind in [Quick, Tough] {
        let mut shell = Shell::new();
        go_to(&mut shell, 4);
        shell.open_link(&Proper::new(puzzle_on(kind, date("2026-12-05"))).unwrap());
        assert_eq!(shell.game().daily, None);
        shell.solve();
        go_to(&mut shell, 5);
        assert_eq!(statuses(&mut shell)[kind as usize], DayStatus::Solved);
        assert_eq!(shell.overview().streak.current, 1);
        shell.open_link(&Proper::new(puzzle_on(kind, date("2026-11-20"))).unwrap());
        assert_eq!(shell.game().daily, Some(date("2026-11-20")));
        let early = Request::OpenDaily { kind, date: date("2026-10-31") };
        assert_eq!(refusal(shell.send(early)), Some(Refusal::NoSuchDaily));
    }
}

#[test]
fn only_the_kind_that_was_opened_on_its_day_rescues_it() {
    let mut shell = Shell::new();
    go_to(&mut shell, 1);
    solve(&mut shell, Quick, 1);
    go_to(&mut shell, 2);
    open(&mut shell, Tough, 2);
    go_to(&mut shell, 3);
    assert!(solve(&mut shell, Quick, 2).late);
    let own = shell.export();
    shell.merge(&own, false);
    let rescue = Rescue { kind: Tough, date: date("2026-12-02"), days: 1 };
    assert_eq!(shell.overview().rescue, Some(rescue));
    assert_eq!(solve(&mut shell, Tough, 2).streak, 2);
}

#[test]
fn milestones_and_a_perfect_month_are_marked_once_where_they_happen() {
    let mut shell = Shell::new();
    for day in 1..=31 {
        go_to(&mut shell, day);
        let result = solve(&mut shell, Quick, day);
        assert_eq!(
            (result.milestone, result.perfect_month),
            ([7, 14, 30].contains(&day), day == 31)
        );
        if [7, 31].contains(&day) {
            let second = solve(&mut shell, Classic, day);
            assert!(!second.milestone && !second.perfect_month);
        }
    }
}
