use std::collections::HashSet;

use chrono::{Datelike, Days, NaiveDate};
use suguru_core::Proper;
use suguru_core::formats::puzzle_number;
use suguru_core::logic::Level::{Easy, Expert, Hard, Master, Medium};
use suguru_game::daily::{DAYS_IN_TABLE, DailyKind, puzzle_on};

fn assert_is_a_daily(kind: DailyKind, date: NaiveDate) {
    let proper = Proper::new(puzzle_on(kind, date)).unwrap();
    let weekday = date.weekday().num_days_from_monday() as usize;
    let (side, levels) = match kind {
        DailyKind::Quick => (6, [Easy, Easy, Medium, Easy, Medium, Medium, Medium]),
        DailyKind::Classic => (8, [Easy, Medium, Medium, Hard, Hard, Expert, Medium]),
        DailyKind::Tough => {
            (9 + weekday / 5, [Expert, Expert, Master, Expert, Master, Master, Expert])
        }
    };
    let layout = proper.layout();
    assert_eq!((layout.width(), layout.height(), layout.has_bigger_regions()), (side, side, false));
    assert_eq!([proper.level(), kind.level_on(date)], [levels[weekday]; 2], "{kind:?} of {date}");
}

#[test]
fn ten_years_have_their_weekdays_levels_and_no_board_twice() {
    for kind in DailyKind::ALL {
        let end = kind.first_day() + Days::new(DAYS_IN_TABLE as u64);
        assert!(end >= "2036-01-01".parse().unwrap());
        let mut layouts = HashSet::new();
        for date in kind.first_day().iter_days().take(DAYS_IN_TABLE) {
            assert_is_a_daily(kind, date);
            assert!(layouts.insert(puzzle_on(kind, date).to_draft().regions), "{date} is a repeat");
        }
    }
}

#[test]
fn every_other_date_has_them_too() {
    for kind in DailyKind::ALL {
        let laps = (0..8).map(|lap| kind.first_day() + Days::new(lap * DAYS_IN_TABLE as u64));
        let numbers: HashSet<_> =
            laps.clone().map(|date| puzzle_number(&puzzle_on(kind, date))).collect();
        assert_eq!(numbers.len(), 8);
        let before = (1..8).map(|days| kind.first_day() - Days::new(days));
        let far = [NaiveDate::MIN, NaiveDate::MAX];
        laps.chain(before).chain(far).for_each(|date| assert_is_a_daily(kind, date));
    }
}

/// Each line holds a date and the puzzle numbers of the week from it.
#[test]
fn no_dates_puzzle_has_changed() {
    for (kind, fixture) in [
        (DailyKind::Quick, include_str!("../../tests/fixtures/dailies-quick.txt")),
        (DailyKind::Classic, include_str!("../../tests/fixtures/dailies-v1.txt")),
        (DailyKind::Tough, include_str!("../../tests/fixtures/dailies-tough.txt")),
    ] {
        let mut pinned = 0;
        for line in fixture.lines() {
            let (first, numbers) = line.split_once(' ').unwrap();
            for (date, number) in
                first.parse::<NaiveDate>().unwrap().iter_days().zip(numbers.split(' '))
            {
                assert_eq!(puzzle_number(&puzzle_on(kind, date)), number, "{kind:?} of {date}");
                pinned += 1;
            }
        }
        assert!(pinned > DAYS_IN_TABLE);
    }
}
