//! What becomes of each game. Its journals tell which copy continues which, and nothing is guessed.

use super::{ImportChange, Plan};
use crate::play::{Game, Journal, PuzzleId, Spent};
use crate::results::{Ledger, Rival, Solve};
use crate::save::State;
use crate::save::item::Item;

impl Plan {
    /// Friends' results on a game that goes are added to `ledger`.
    pub(super) fn games(&mut self, own: &State, backup: &State, ledger: &mut Ledger) {
        let only_theirs = backup.games.keys().filter(|id| !own.games.contains_key(id));
        for id in own.games.keys().chain(only_theirs) {
            let before = own.games.get(id);
            let game = merged(id, own, backup).or(before.filter(|it| it.finish.is_some()).cloned());
            let shown = game.as_ref().and_then(|game| game.challenge);
            let rivals = before.into_iter().chain(backup.games.get(id)).filter_map(|g| g.challenge);
            for rival in rivals.filter(|&rival| Some(rival) != shown) {
                ledger.add(id, Rival::from(rival).into());
            }
            if let Some(named) = game.as_ref().or(before).filter(|_| game.as_ref() != before) {
                let is_solved = own.solves.contains(id) || backup.solves.contains(id);
                let change = describe(before, game.as_ref(), is_solved);
                if change != ImportChange::Detail {
                    self.games.push((change, named.into()));
                }
                self.add(change, Item::Game(id.clone(), game.map(Box::new)));
            }
        }
    }
}

/// The unfinished game that both sides come to, if any.
fn merged(id: &PuzzleId, own: &State, backup: &State) -> Option<Game> {
    let [ours, theirs] =
        [own, backup].map(|side| side.games.get(id).filter(|it| it.finish.is_none()));
    let solves = [own, backup].map(|side| side.solves.get(id));
    let is_solved = solves.iter().any(Option::is_some);
    let mut finished: Vec<Journal> =
        solves.into_iter().flatten().flat_map(Solve::finished_lines).collect();
    // Any solve continues a game without a move, even one that has kept no journal.
    finished.extend(is_solved.then(Journal::default));

    let mut game = ours.or(theirs)?.joined(ours.and(theirs), &finished)?;
    if let Some(theirs) = theirs {
        let runs = game.daily.into_iter().chain(theirs.daily);
        game.daily = runs.max_by_key(|run| (run.date, run.opened_on_time));
        let rivals = game.challenge.into_iter().chain(theirs.challenge);
        game.challenge = rivals.min();
        game.brought |= theirs.brought;
    }
    if ours.is_none() {
        // The game that was last opened here is still the one that a start resumes.
        let latest = own.games.values().map(|game| game.opened).max();
        game.opened = game.opened.min(latest.map_or(u32::MAX, |it| it.saturating_sub(1)));
    }
    if !is_solved {
        game.charge(own.ledger.spent(id));
        game.charge(Spent { elapsed_ms: 0, ..backup.ledger.spent(id) });
    }
    Some(game)
}

fn describe(before: Option<&Game>, after: Option<&Game>, is_solved: bool) -> ImportChange {
    let Some(after) = after else { return ImportChange::SolvedGame };
    let Some(before) = before.filter(|game| game.finish.is_none()) else {
        return match after.is_started() {
            false => ImportChange::Detail,
            true if is_solved => ImportChange::SecondGame,
            true => ImportChange::NewGame,
        };
    };
    let is_known = |line: &Game| before.lines().any(|it| it.journal().continues(line.journal()));
    if !after.others.iter().all(is_known) {
        ImportChange::PartedGame
    } else if !is_known(after) {
        ImportChange::FurtherGame
    } else if after.help() != before.help() {
        ImportChange::HintedGame
    } else {
        ImportChange::Detail
    }
}
