//! Which game of a puzzle stays, and what it takes over from the other.

use super::{ImportChange, Item, Plan};
use crate::play::{Board, Game, PuzzleId};
use crate::results::{Ledger, Score, Spent};
use crate::save::State;

impl Plan {
    /// Friends' results on a game that goes are added to `ledger`.
    pub(super) fn games(&mut self, own: &State, backup: &State, ledger: &mut Ledger) {
        let only_theirs = backup.games.keys().filter(|id| !own.games.contains_key(id));
        for id in own.games.keys().chain(only_theirs) {
            let before = own.games.get(id);
            let (ours, theirs) = (still_open(id, own, backup), still_open(id, backup, own));
            let is_finished = before.is_some_and(|game| game.finish.is_some());
            let (change, game) = match (ours, theirs) {
                (Some(ours), Some(theirs)) if progress(theirs) > progress(ours) => {
                    (ImportChange::FurtherGame, Some(replacing(ours, theirs)))
                }
                (Some(ours), theirs) => {
                    let game = staying(ours, theirs, unsolved_past(id, backup, own));
                    let hinted = game.hints() > ours.hints();
                    (
                        if hinted { ImportChange::HintedGame } else { ImportChange::Detail },
                        Some(game),
                    )
                }
                (None, Some(theirs)) => {
                    let game = arriving(theirs, own, unsolved_past(id, own, backup));
                    let change = match before {
                        Some(_) if !is_finished => ImportChange::FurtherGame,
                        _ if game.is_started() || game.daily.is_none() => ImportChange::NewGame,
                        _ => ImportChange::Detail,
                    };
                    (change, Some(game))
                }
                (None, None) => (ImportChange::SolvedGame, before.filter(|_| is_finished).cloned()),
            };
            let shown = game.as_ref().and_then(|game| game.challenge);
            let rivals = before.into_iter().chain(backup.games.get(id)).filter_map(|g| g.challenge);
            for rival in rivals.filter(|&rival| Some(rival) != shown) {
                ledger.add(id, Score::from(rival).into());
            }
            if game.as_ref() != before {
                self.add(change, Item::Game(id.clone(), game.map(Box::new)));
            }
        }
    }
}

/// One side's unfinished game, unless the other side has solved it. A game that was begun after
/// its puzzle was solved is played again on purpose, and stays.
fn still_open<'a>(id: &PuzzleId, side: &'a State, other: &State) -> Option<&'a Game> {
    let game = side.games.get(id).filter(|game| game.finish.is_none())?;
    (is_solved_in(&[side], id, game) || !is_solved_in(&[side, other], id, game)).then_some(game)
}

/// A solve of the same grid from a link is no solve of the Daily.
fn is_solved_in(states: &[&State], id: &PuzzleId, game: &Game) -> bool {
    let has_day = |date| states.iter().any(|state| state.days.status(date).is_some());
    states.iter().any(|state| state.solves.contains(id))
        && game.daily.is_none_or(|run| has_day(run.date))
}

/// The clock and hints of one side's deleted games. They count until the puzzle is solved.
fn unsolved_past(id: &PuzzleId, side: &State, other: &State) -> Spent {
    let is_solved = side.solves.contains(id) || other.solves.contains(id);
    if is_solved { Spent::default() } else { side.ledger.spent(id) }
}

/// Numbers, then supposed numbers, then cells with notes, then moves, and only then the clock.
fn progress(game: &Game) -> ([usize; 4], u32) {
    let filled = |board: &Board| board.numbers().placements().count();
    let board = game.what_if.as_ref().map_or(&game.board, |layer| &layer.base);
    let noted = board.squares.iter().filter(|square| !square.notes.is_empty()).count();
    let moves = game.history.done.len() + game.history.undone.len();
    ([filled(board), filled(&game.board), noted, moves], game.elapsed_ms())
}

/// The clock of this device never goes back.
fn replacing(ours: &Game, theirs: &Game) -> Game {
    let mut game = Game { opened: ours.opened, ..theirs.clone() };
    learn_from(&mut game, ours);
    charge(&mut game, Spent::of(&ours.effort));
    game
}

/// A copy that is further behind adds its hints, but not its clock.
fn staying(ours: &Game, theirs: Option<&Game>, their_past: Spent) -> Game {
    let mut game = ours.clone();
    if let Some(theirs) = theirs {
        learn_from(&mut game, theirs);
    }
    charge(&mut game, Spent { elapsed_ms: 0, ..their_past });
    game
}

/// The game that was last opened here is still the one that a start resumes.
fn arriving(theirs: &Game, own: &State, our_past: Spent) -> Game {
    let latest = own.games.values().map(|game| game.opened).max();
    let behind = latest.map_or(u32::MAX, |opened| opened.saturating_sub(1));
    let mut game = Game { opened: theirs.opened.min(behind), ..theirs.clone() };
    charge(&mut game, our_past);
    game
}

fn learn_from(game: &mut Game, other: &Game) {
    charge(game, Spent { elapsed_ms: 0, ..Spent::of(&other.effort) });
    let runs = game.daily.into_iter().chain(other.daily);
    game.daily = runs.max_by_key(|run| (run.date, run.opened_on_time));
    let rivals = game.challenge.into_iter().chain(other.challenge);
    game.challenge = rivals.min_by_key(|&rival| Score::from(rival));
    game.brought |= other.brought;
}

/// Raises the clock and the hints to at least this. Added time is no wait for the next number.
fn charge(game: &mut Game, spent: Spent) {
    let effort = &mut game.effort;
    let waited_ms = effort.elapsed_ms.saturating_sub(effort.last_number_ms);
    Spent::of(effort).max(spent).charge(effort);
    effort.last_number_ms -= waited_ms;
}
