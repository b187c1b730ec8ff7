//! Merging a backup in. It is planned first, so the same plan is shown, carried out and undone.

mod games;
mod undo;

use chrono::NaiveDate;
use litemap::LiteMap;
use serde::Serialize;
use suguru_core::formats::puzzle_number;
use ts_rs::TS;

use super::State;
use super::item::Item;
use crate::coach::PutAside;
use crate::editor::Editor;
use crate::play::{DailyRun, Game};
use crate::results::{Category, Ledger, Solve};
use crate::settings::Settings;

/// A reminder needs the permission of the device, so a backup never sets one.
const OF_THIS_DEVICE: [&str; 1] = ["reminderHour"];

/// What importing a backup would change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ImportPreview {
    /// How many of each kind. A kind with none is left out.
    pub changes: Vec<(ImportChange, usize)>,
    /// The games among them.
    pub games: Vec<(ImportChange, GameName)>,
    /// The settings that differ in the backup.
    #[ts(type = "(keyof Settings)[]")]
    pub settings: Vec<String>,
    /// Whether the player has chosen no setting here yet, other than what a new puzzle is like.
    pub settings_untouched: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum ImportChange {
    NewSolve,
    /// A puzzle that is solved here was solved earlier in the backup. The first result stands.
    EarlierSolve,
    NewDay,
    /// A Daily that is late here turns out to be on time.
    TimelyDay,
    NewGame,
    /// The same, of a puzzle that is solved.
    SecondGame,
    /// The backup has played on from the game here.
    FurtherGame,
    /// The backup's copy has gone another way, or nothing can be told. Both are kept.
    PartedGame,
    /// The backup has played on from the game here to its end.
    SolvedGame,
    /// A game stays, and counts the help that was taken on it elsewhere.
    HintedGame,
    Lesson,
    Draft,
    NewPack,
    /// A pack that is here too was saved again later, perhaps with other choices.
    LaterPack,
    NewKept,
    /// One of My puzzles was given another name later.
    RenamedKept,
    /// Anything that adds to a puzzle's past, such as a friend's time.
    Detail,
}

/// What a player knows a game by.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct GameName {
    pub category: Category,
    pub number: String,
    #[ts(type = "string | null")]
    pub daily: Option<NaiveDate>,
}

impl From<&Game> for GameName {
    fn from(game: &Game) -> GameName {
        GameName {
            category: Category::of(&game.proper),
            number: puzzle_number(game.proper.puzzle()),
            daily: game.daily.map(|run| run.date),
        }
    }
}

pub struct Plan {
    games: Vec<(ImportChange, GameName)>,
    changes: Vec<(ImportChange, Item)>,
    settings: Vec<(String, serde_json::Value)>,
    settings_untouched: bool,
}

impl Plan {
    /// `is_due` says whether a Daily that is finished now is on time.
    pub fn new(own: &State, backup: &State, is_due: impl Fn(DailyRun) -> bool) -> Plan {
        let (here, there) = (&own.profile.settings, &backup.profile.settings);
        let own_settings = here.by_name();
        let settings = there.by_name().into_iter().filter(|(name, value)| {
            own_settings.get(name) != Some(value) && !OF_THIS_DEVICE.contains(&name.as_str())
        });
        let Settings { recipe, stars, reminder_hour, .. } = *here;
        let mut plan = Plan {
            changes: Vec::new(),
            games: Vec::new(),
            settings: settings.collect(),
            settings_untouched: *here
                == Settings { recipe, stars, reminder_hour, ..Settings::default() },
        };
        let mut ledger = backup.ledger.clone();
        plan.solves(own, backup);
        plan.days(own, backup, is_due);
        plan.games(own, backup, &mut ledger);
        plan.ledger(own, ledger);
        let friends = own.profile.friends.joined(&backup.profile.friends);
        if friends != own.profile.friends {
            plan.add(ImportChange::Detail, Item::Friends(friends));
        }
        plan.lessons(own, backup);
        plan.packs(own, backup);
        plan.shelf(own, backup);
        plan.put_aside(own, backup);
        if own.draft == Editor::default() && backup.draft != own.draft {
            plan.add(ImportChange::Draft, Item::Draft(backup.draft.clone()));
        }
        plan
    }

    pub fn preview(&self) -> ImportPreview {
        let mut counts: LiteMap<_, _> = LiteMap::new();
        self.changes.iter().for_each(|&(change, _)| *counts.entry(change).or_default() += 1);
        ImportPreview {
            changes: counts.into_iter().collect(),
            games: self.games.clone(),
            settings: self.settings.iter().map(|(name, _)| name.clone()).collect(),
            settings_untouched: self.settings_untouched,
        }
    }

    pub fn carry_out(self, state: &mut State, with_settings: bool, epoch_ms: i64) {
        let settings = self.settings.into_iter().filter(|_| with_settings);
        let settings = settings.map(|(name, value)| Item::Setting(name, value));
        state.import(self.changes.into_iter().map(|(_, item)| item).chain(settings), epoch_ms);
    }

    fn add(&mut self, change: ImportChange, item: Item) {
        self.changes.push((change, item));
    }

    fn solves(&mut self, own: &State, backup: &State) {
        let order = |solve: &Solve| (solve.epoch_ms, solve.elapsed_ms, solve.help.hints);
        for theirs in backup.solves.iter() {
            let ours = own.solves.get(&theirs.id);
            let (change, first, other) = match ours {
                None => (ImportChange::NewSolve, theirs, None),
                Some(_) if Some(order(theirs)) < ours.map(order) => {
                    (ImportChange::EarlierSolve, theirs, ours)
                }
                Some(ours) => (ImportChange::Detail, ours, Some(theirs)),
            };
            let mut solve = first.clone();
            if let Some(other) = other {
                solve.learn_from(other.clone());
            }
            if Some(&solve) != ours {
                self.add(change, Item::Solve(solve.id.clone(), Some(solve)));
            }
        }
    }

    fn days(&mut self, own: &State, backup: &State, is_due: impl Fn(DailyRun) -> bool) {
        let mut days = own.days.clone();
        for (&date, &on_time) in backup.days.all() {
            days.add(date, on_time);
        }
        // Opened on its day on one device, and solved on the other before its time was up.
        let is_solved = |id| own.solves.contains(id) || backup.solves.contains(id);
        let games = own.games.iter().chain(&backup.games).filter(|(id, _)| is_solved(id));
        for run in games.filter_map(|(_, game)| game.daily).filter(|&run| is_due(run)) {
            if days.status(run.date).is_some() {
                days.add(run.date, true);
            }
        }
        for (&date, &on_time) in days.all() {
            let change = match own.days.all().get(&date) {
                None => ImportChange::NewDay,
                Some(&before) if before != on_time => ImportChange::TimelyDay,
                Some(_) => continue,
            };
            self.add(change, Item::Day(date, Some(on_time)));
        }
    }

    fn ledger(&mut self, own: &State, more: Ledger) {
        let mut ledger = own.ledger.clone();
        for (id, account) in more.iter() {
            if ledger.add(id, account.clone()) {
                self.add(ImportChange::Detail, Item::Account(id.clone(), ledger.get(id).cloned()));
            }
        }
    }

    fn packs(&mut self, own: &State, backup: &State) {
        for (&id, theirs) in &backup.packs {
            let change = match own.packs.get(&id) {
                None => ImportChange::NewPack,
                Some(ours) if ours.epoch_ms < theirs.epoch_ms => ImportChange::LaterPack,
                Some(_) => continue,
            };
            self.add(change, Item::Pack(id, Some(theirs.clone())));
        }
    }

    fn shelf(&mut self, own: &State, backup: &State) {
        for (id, theirs) in &backup.shelf {
            let change = match own.shelf.get(id) {
                None => ImportChange::NewKept,
                Some(ours) if ours.name != theirs.name && ours.epoch_ms < theirs.epoch_ms => {
                    ImportChange::RenamedKept
                }
                Some(_) => continue,
            };
            self.add(change, Item::Kept(id.clone(), Some(theirs.clone())));
        }
    }

    fn put_aside(&mut self, own: &State, backup: &State) {
        let cards: PutAside =
            own.profile.put_aside.iter().chain(backup.profile.put_aside.iter()).collect();
        if cards != own.profile.put_aside {
            self.add(ImportChange::Detail, Item::PutAside(cards));
        }
    }

    fn lessons(&mut self, own: &State, backup: &State) {
        for (&lesson, count) in &backup.profile.lessons {
            if Some(count) > own.profile.lessons.get(&lesson) {
                self.add(ImportChange::Lesson, Item::Lesson(lesson, Some(*count)));
            }
        }
        for (id, count) in &backup.profile.unknown_lessons {
            if Some(count) > own.profile.unknown_lessons.get(id) {
                self.add(ImportChange::Lesson, Item::UnknownLesson(id.clone(), Some(*count)));
            }
        }
    }
}
