//! Importing never destroys.

use std::sync::LazyLock;

use serde_json::json;
use suguru_core::Proper;
use suguru_core::logic::Level;
use suguru_game::daily::DailyKind::Classic;
use suguru_game::play::Action;
use suguru_game::settings::{ShowMistakes, Theme};
use suguru_game::{BackupError, ImportChange, Refusal, Request, daily};

use crate::shell::*;

pub const DAYS: [&str; 3] = ["2026-12-21", "2026-12-22", "2026-12-23"];

/// The Dailies of [`DAYS`], and two others.
pub static PUZZLES: LazyLock<Vec<Proper>> = LazyLock::new(|| {
    let dailies = DAYS.map(|day| Proper::new(daily::puzzle_on(Classic, date(day))).unwrap());
    dailies.into_iter().chain([1, 2].map(|seed| made(5, Level::Easy, seed))).collect()
});

impl Shell {
    fn on_day(day: usize) -> Shell {
        let mut shell = Shell::new();
        shell.go_to_day(day);
        shell
    }

    pub fn go_to_day(&mut self, day: usize) {
        self.set_clock(&format!("{}T12:00:00+01:00", DAYS[day]));
    }

    /// Opens a Daily, and fills all its cells but `left`.
    fn daily(&mut self, day: usize, left: usize) {
        self.send(Request::OpenDaily { kind: Classic, date: date(DAYS[day]) });
        answers(&PUZZLES[day]).into_iter().skip(left).for_each(|answer| drop(self.place(answer)));
    }
}

#[test]
fn a_longer_clock_is_no_progress() {
    let (mut phone, mut idle) = (Shell::on_day(0), Shell::on_day(0));
    phone.daily(0, 2);
    idle.daily(0, usize::MAX);
    idle.wait(90);
    let before = phone.export();
    assert_eq!(phone.preview(&idle.export()).changes, []);
    assert_eq!(phone.import(&idle.export()), Ok([0, 0, 0]));
    assert_eq!(phone.export(), before);

    assert_eq!(idle.preview(&before).changes, [(ImportChange::FurtherGame, 1)]);
    idle.import(&before).unwrap();
    assert_eq!((idle.game().numbers, idle.game().elapsed_ms), (phone.game().numbers, 90_000));
}

#[test]
fn a_daily_that_was_opened_on_time_stays_on_time() {
    for left_elsewhere in [1, 0] {
        let mut phone = Shell::on_day(0);
        phone.daily(0, 0);
        phone.go_to_day(1);
        phone.daily(1, 5);
        phone.go_to_day(2);
        let mut late = Shell::on_day(2);
        late.daily(1, left_elsewhere);

        phone.import(&late.export()).unwrap();
        if left_elsewhere > 0 {
            phone.solve();
        }
        assert_eq!(phone.overview().streak.current, 2);
    }
}

#[test]
fn a_game_that_the_backup_has_solved_is_no_longer_on_offer() {
    let mut phone = Shell::on_day(0);
    phone.daily(0, 5);
    let mut solved = phone.twin();
    solved.daily(0, 0);
    assert!(phone.preview(&solved.export()).changes.contains(&(ImportChange::SolvedGame, 1)));
    phone.import(&solved.export()).unwrap();
    assert!(phone.overview().games.is_empty() && phone.send(Request::Tick).game.is_none());

    phone.send(Request::PlayAgain { id: solved.game().id });
    phone.place(answers(&PUZZLES[0])[0]);
    phone.import(&solved.export()).unwrap();
    assert_eq!(phone.overview().games.len(), 1);
}

#[test]
fn a_second_game_arrives_although_the_first_is_still_on_the_board() {
    let (mut phone, mut again) = (Shell::on_day(0), Shell::on_day(0));
    phone.daily(0, 0);
    again.daily(0, 0);
    again.send(Request::PlayAgain { id: phone.game().id });
    again.place(answers(&PUZZLES[0])[0]);
    assert_eq!(phone.import(&again.export()), Ok([1, 0, 0]));
    assert_eq!((phone.game().numbers, phone.overview().solved), (again.game().numbers, 1));
}

#[test]
fn an_old_backup_wins_no_hint_back() {
    let mut phone = Shell::on_day(0);
    phone.daily(0, 5);
    let unhinted = phone.export();
    phone.hint();
    let (id, hinted) = (phone.game().id, phone.export());
    phone.send(Request::Delete { id });
    phone.import(&unhinted).unwrap();
    assert_eq!(phone.game().help.hints, 1);

    let mut further = Shell::on_day(0);
    further.import(&unhinted).unwrap();
    further.daily(0, 2);
    assert_eq!(further.preview(&hinted).changes, [(ImportChange::HintedGame, 1)]);
}

#[test]
fn settings_are_named_and_taken_only_if_the_player_says_so() {
    let (mut phone, mut old) = (Shell::new(), Shell::new());
    old.change(json!({ "theme": "dark", "reminderHour": 9 }));
    phone
        .change(json!({ "recipe": { "width": 9, "height": 9, "level": "hard", "bigger": false } }));
    let preview = phone.preview(&old.export());
    assert!(preview.settings == ["recipe", "theme"] && preview.settings_untouched);
    phone.change(json!({ "haptics": false }));
    assert!(!phone.preview(&old.export()).settings_untouched);

    for (answer, theme) in [(false, Theme::System), (true, Theme::Dark)] {
        phone.merge(&old.export(), answer);
        let settings = phone.send(Request::Tick).settings;
        assert_eq!((settings.theme, settings.reminder_hour), (theme, None));
    }
}

#[test]
fn undo_keeps_what_was_played_and_chosen_since() {
    let mut phone = Shell::new();
    phone.merge(&Shell::seasoned().export(), true);
    phone.act(Action::Discard);
    phone.solve();
    phone.change(json!({ "theme": "dark" }));

    phone.send(Request::UndoImport);
    assert_eq!(refusal(phone.send(Request::UndoImport)), Some(Refusal::NoImport));
    phone.restart();
    let (overview, settings) = (phone.overview(), phone.send(Request::Tick).settings);
    assert_eq!((overview.solved, overview.games.len(), overview.streak.best), (1, 0, 0));
    assert_eq!((settings.theme, settings.mistakes), (Theme::Dark, ShowMistakes::Clashes));
}

#[test]
fn nothing_is_imported_where_nothing_can_be_stored() {
    let mut storage = Shell::seasoned().storage;
    storage.get_mut("profile").unwrap().main = Some(r#"{"version":999}"#.to_owned());
    let backup = Shell::playing(&PUZZLES[3]).export();
    assert_eq!(Shell::on(storage).import(&backup), Err(BackupError::ReadOnly));
}
