use suguru_core::logic::Level;
use suguru_game::results::{DayStatus, Streak};
use suguru_game::{Outcome, Request, Rescue};

use crate::shell::*;

fn open(shell: &mut Shell, local_time: &str, day: &str) {
    shell.set_clock(local_time);
    shell.send(Request::OpenDaily { date: date(day) });
}

fn solve_at(shell: &mut Shell, local_time: &str) {
    open(shell, local_time, &local_time[..10]);
    shell.solve();
}

fn streak_at(shell: &mut Shell, local_time: &str) -> u32 {
    shell.set_clock(local_time);
    shell.overview().streak.current
}

#[test]
fn a_solve_just_after_midnight_keeps_the_streak_and_leaves_the_new_day() {
    let mut shell = Shell::new();
    solve_at(&mut shell, "2026-12-30T08:00:00+01:00");
    open(&mut shell, "2026-12-31T23:59:00+01:00", "2026-12-31");
    assert_eq!(streak_at(&mut shell, "2027-01-01T00:01:00+01:00"), 1);
    shell.solve();
    shell.restart();
    let overview = shell.overview();
    assert_eq!(overview.streak, Streak { current: 2, best: 2 });
    assert_eq!(overview.today.date, date("2027-01-01"));
    assert_eq!(overview.today.status, DayStatus::Unplayed);
}

#[test]
fn short_days_long_days_and_leap_days_count_as_one_day_each() {
    for times in [
        ["2027-03-27T23:59:00+01:00", "2027-03-28T00:01:00+01:00", "2027-03-29T00:00:00+02:00"],
        ["2026-10-24T00:01:00+02:00", "2026-10-25T23:59:00+01:00", "2026-10-26T23:59:00+01:00"],
        ["2028-02-28T12:00:00Z", "2028-02-29T12:00:00Z", "2028-03-01T12:00:00Z"],
    ] {
        let mut shell = Shell::new();
        times.iter().for_each(|time| solve_at(&mut shell, time));
        assert_eq!(shell.overview().streak.current, 3, "{times:?}");
    }
    let mut shell = Shell::new();
    solve_at(&mut shell, "2028-02-28T12:00:00Z");
    solve_at(&mut shell, "2028-03-01T12:00:00Z");
    assert_eq!(shell.overview().streak, Streak { current: 1, best: 1 });
}

#[test]
fn flying_east_over_the_date_line_repeats_a_day_and_loses_nothing() {
    let mut shell = Shell::new();
    solve_at(&mut shell, "2027-01-10T09:00:00+13:00");
    solve_at(&mut shell, "2027-01-11T01:00:00+13:00");
    assert_eq!(streak_at(&mut shell, "2027-01-10T12:00:00-10:00"), 2);
    assert_eq!(shell.overview().today.status, DayStatus::Solved);
    solve_at(&mut shell, "2027-01-12T12:00:00-10:00");
    assert_eq!(shell.overview().streak.current, 3);
}

#[test]
fn the_date_that_flying_west_skips_can_still_be_played_on_time() {
    let mut shell = Shell::new();
    solve_at(&mut shell, "2027-01-11T22:00:00-08:00");
    assert_eq!(streak_at(&mut shell, "2027-01-13T08:00:00+13:00"), 1);
    shell.restart();
    open(&mut shell, "2027-01-13T09:00:00+13:00", "2027-01-12");
    shell.solve();
    solve_at(&mut shell, "2027-01-13T10:00:00+13:00");
    assert_eq!(shell.overview().streak.current, 3);
    assert_eq!(streak_at(&mut shell, "2027-01-15T10:00:00+13:00"), 0);
}

#[test]
fn a_late_solve_is_marked_and_mends_no_streak() {
    let mut shell = Shell::new();
    solve_at(&mut shell, "2026-12-01T12:00:00Z");
    solve_at(&mut shell, "2026-12-02T12:00:00Z");
    open(&mut shell, "2026-12-03T12:00:00Z", "2026-12-03");
    open(&mut shell, "2026-12-05T00:01:00Z", "2026-12-04");
    shell.solve();
    open(&mut shell, "2026-12-05T00:30:00Z", "2026-12-03");
    shell.solve();
    solve_at(&mut shell, "2026-12-05T12:00:00Z");
    open(&mut shell, "2026-12-07T12:00:00Z", "2026-12-07");
    shell.wait(30);
    assert_eq!(shell.overview().streak, Streak { current: 0, best: 2 });

    let Outcome::Calendar { days } =
        shell.send(Request::Calendar { year: 2026, month: 12 }).outcome
    else {
        panic!("no calendar");
    };
    use DayStatus::*;
    let statuses: Vec<_> = days.iter().map(|day| day.status).collect();
    let expected = [Solved, Solved, SolvedLate, SolvedLate, Solved, Unplayed, Started, Unavailable];
    assert_eq!((&statuses[..8], days.len()), (&expected[..], 31));
}

#[test]
fn tomorrows_daily_is_refused() {
    let reply = Shell::new().send(Request::OpenDaily { date: date("2026-12-26") });
    assert!(matches!(reply.outcome, Outcome::Refused { .. }) && reply.game.is_none());
}

#[test]
fn a_link_to_todays_daily_counts_as_the_daily() {
    let mut friend = Shell::new();
    friend.send(Request::OpenDaily { date: friend.now.date() });
    let mut shell = Shell::new();
    shell.send(Request::OpenBrought { proper: friend.proper(), challenge: None });
    shell.solve();
    assert_eq!(shell.overview().streak.current, 1);
}

#[test]
fn a_solve_dated_in_the_future_keeps_no_streak_alive() {
    for future in ["2026-12-11T12:00:00Z", "2027-03-01T12:00:00Z"] {
        let mut shell = Shell::new();
        solve_at(&mut shell, future);
        assert_eq!(streak_at(&mut shell, "2026-12-10T12:00:00Z"), 0);
    }
    let mut shell = Shell::new();
    (10..20).for_each(|day| solve_at(&mut shell, &format!("2026-12-{day}T12:00:00Z")));
    assert_eq!(streak_at(&mut shell, "2026-12-11T08:00:00Z"), 2);
}

#[test]
fn a_day_that_was_only_glanced_at_is_no_game_in_progress_but_keeps_its_clock() {
    let mut shell = Shell::new();
    for day in ["2026-12-20", "2026-12-25"] {
        open(&mut shell, "2026-12-25T12:00:00Z", day);
        shell.wait(8);
        let overview = shell.overview();
        assert!(overview.games.is_empty() && overview.today.status == DayStatus::Unplayed);
    }
    open(&mut shell, "2026-12-25T12:01:00Z", "2026-12-20");
    assert_eq!(shell.game().elapsed_ms, 8000);
}

#[test]
fn yesterdays_daily_is_offered_while_it_can_save_a_streak() {
    let mut shell = Shell::new();
    solve_at(&mut shell, "2026-12-01T12:00:00Z");
    solve_at(&mut shell, "2026-12-02T12:00:00Z");
    open(&mut shell, "2026-12-03T23:00:00Z", "2026-12-03");
    assert_eq!(shell.overview().rescue, None);
    shell.start(&made(5, Level::Easy, 1));
    solve_at(&mut shell, "2026-12-04T09:00:00Z");
    assert_eq!(shell.overview().rescue, Some(Rescue { date: date("2026-12-03"), days: 2 }));

    let mut too_late = Shell::on(shell.storage.clone());
    too_late.set_clock("2026-12-05T00:01:00Z");
    assert_eq!(too_late.overview().rescue, None);

    open(&mut shell, "2026-12-04T10:00:00Z", "2026-12-03");
    shell.solve();
    let overview = shell.overview();
    assert_eq!((overview.rescue, overview.streak.current), (None, 4));
    let id = shell.game().id;
    assert_eq!(shell.result(&id).streak, 4, "the badge agrees with Home");
}

#[test]
fn no_reminder_is_due_on_a_day_that_is_solved() {
    let first_due = |shell: &mut Shell| match shell.send(Request::UnsolvedDays).outcome {
        Outcome::UnsolvedDays { days } => (days[0].date, days[0].level),
        other => panic!("{other:?}"),
    };
    let mut shell = Shell::new();
    assert_eq!(first_due(&mut shell), (date("2026-12-25"), Level::Hard));
    solve_at(&mut shell, "2026-12-25T12:00:00Z");
    assert_eq!(first_due(&mut shell), (date("2026-12-26"), Level::Expert));
    assert_eq!(shell.overview().tomorrow, Level::Expert);
}
