use crc::{CRC_32_ISO_HDLC, Crc};
use serde_json::json;
use suguru_core::Proper;
use suguru_core::logic::Level;
use suguru_game::daily::DailyKind::Classic;
use suguru_game::play::PuzzleId;
use suguru_game::results::{DayStatus, Streak};
use suguru_game::{Outcome, Record, Request, Rescue, daily};

use crate::shell::*;

fn open(shell: &mut Shell, local_time: &str, day: &str) {
    shell.set_clock(local_time);
    shell.send(Request::OpenDaily { kind: Classic, date: date(day) });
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
        shell.send(Request::Calendar { kind: Classic, year: 2026, month: 12 }).outcome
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
    let reply = Shell::new().send(Request::OpenDaily { kind: Classic, date: date("2026-12-26") });
    assert!(matches!(reply.outcome, Outcome::Refused { .. }) && reply.game.is_none());
}

#[test]
fn a_link_to_todays_daily_counts_as_the_daily() {
    let mut friend = Shell::new();
    friend.send(Request::OpenDaily { kind: Classic, date: friend.now.date() });
    let mut shell = Shell::new();
    shell.send(Request::OpenBrought { proper: friend.proper(), code: None });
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
    assert_eq!(
        shell.overview().rescue,
        Some(Rescue { kind: Classic, date: date("2026-12-03"), days: 2 })
    );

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
    assert_eq!(shell.overview().dailies[1].tomorrow, Level::Expert);
}

fn daily_of(day: &str) -> Proper {
    Proper::new(daily::puzzle_on(Classic, date(day))).unwrap()
}

fn status_on(shell: &mut Shell, day: usize) -> DayStatus {
    match shell.send(Request::Calendar { kind: Classic, year: 2026, month: 12 }).outcome {
        Outcome::Calendar { days } => days[day - 1].status,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_daily_begun_from_a_link_the_evening_before_counts_on_its_day_or_the_next() {
    for finished in ["2026-12-25T09:00:00-08:00", "2026-12-26T00:30:00-08:00"] {
        let (mut shell, proper) = (Shell::new(), daily_of("2026-12-25"));
        solve_at(&mut shell, "2026-12-24T12:00:00-08:00");
        shell.open_link(&proper);
        shell.place_all(&answers(&proper)[..9]);
        assert_eq!(shell.game().daily, None);

        shell.set_clock(finished);
        shell.restart();
        assert_eq!(shell.game().daily, Some(date("2026-12-25")));
        shell.solve();
        assert_eq!(shell.overview().streak.current, 2);
        assert!(shell.open_link(&proper).is_some());
    }
}

#[test]
fn a_daily_solved_before_its_day_counts_when_its_day_comes() {
    let mut shell = Shell::new();
    shell.set_clock("2026-12-23T20:00:00-08:00");
    shell.open_link(&daily_of("2026-12-25"));
    shell.solve();
    assert_eq!(status_on(&mut shell, 25), DayStatus::Unavailable);
    assert_eq!(shell.overview().streak, Streak::default());

    let mut elsewhere = Shell::new();
    elsewhere.import(&shell.export()).unwrap();
    shell.set_clock("2026-12-25T09:00:00-08:00");
    for mut shell in [shell, elsewhere] {
        let reply = shell.send(Request::OpenDaily { kind: Classic, date: date("2026-12-25") });
        let Outcome::Opened { solved: Some(id), .. } = reply.outcome else { panic!("a board") };
        assert_eq!((shell.result(&id).streak, shell.overview().streak.current), (1, 1));
    }
}

#[test]
fn a_past_daily_from_its_link_is_that_daily_and_late() {
    let mut shell = Shell::new();
    shell.open_link(&daily_of("2026-12-03"));
    assert_eq!(shell.game().daily, Some(date("2026-12-03")));
    shell.solve();
    assert_eq!(status_on(&mut shell, 3), DayStatus::SolvedLate);
}

#[test]
fn dailies_that_version_2_stored_as_plain_puzzles_are_mended() {
    let row = |day: &str, solved: &str| {
        let puzzle = daily::puzzle_on(Classic, date(day));
        let epoch_ms = chrono::DateTime::parse_from_rfc3339(solved).unwrap().timestamp_millis();
        json!([
            PuzzleId::of(&puzzle),
            [8, 8, "easy", false],
            9000,
            0,
            epoch_ms,
            [null, null, null, null]
        ])
    };
    let data = json!([
        row("2026-12-03", "2026-12-09T12:00:00Z"),
        row("2026-12-24", "2026-12-24T12:00:00Z")
    ]);
    let checksum = Crc::<u32>::new(&CRC_32_ISO_HDLC).checksum(data.to_string().as_bytes());
    let text = Some(json!({ "version": 2, "checksum": checksum, "data": data }).to_string());
    let record = Record { key: "solves-0".into(), main: text.clone(), spare: text };
    let mut shell = Shell::on([(record.key.clone(), record)].into());
    assert_eq!(status_on(&mut shell, 3), DayStatus::SolvedLate);
    shell.restart();
    assert_eq!(
        (status_on(&mut shell, 24), shell.overview().streak.current),
        (DayStatus::Solved, 1)
    );
}
