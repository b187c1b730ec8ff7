//! Which part of the state each record holds, in both directions.

use super::envelope::{open, seal};
use super::versions::Unreadable::{self, Damaged};
use super::{Key, State, v2};

impl State {
    /// None if the record should not exist.
    pub(super) fn text_of(&self, key: &Key) -> Option<String> {
        Some(match key {
            Key::Game(id) => seal(v2::Game::from(self.games.get(id)?)),
            Key::Solves(page) => seal(v2::Solves::of(self.solves.page(*page)?)),
            Key::Days(year) => seal(v2::Days(self.days.of_year(*year))),
            Key::Ledger => seal(v2::Ledger::from(&self.ledger)),
            Key::Profile => seal(v2::Profile::from(&self.profile)),
            Key::Draft => seal(v2::Draft::from(&self.draft)),
        })
    }

    /// Takes in one record, or changes nothing.
    pub(super) fn load(&mut self, key: &Key, text: &str) -> Result<(), Unreadable> {
        match key {
            Key::Game(id) => {
                let game = open::<v2::Game>(text)?.live().filter(|game| game.id() == *id);
                self.games.insert(id.clone(), game.ok_or(Damaged)?);
            }
            Key::Solves(page) => {
                for solve in open::<v2::Solves>(text)?.live() {
                    self.solves.add_to_page(*page, solve);
                }
            }
            Key::Days(_) => {
                for (date, on_time) in open::<v2::Days>(text)?.0 {
                    self.days.add(date, on_time);
                }
            }
            Key::Ledger => self.ledger = open::<v2::Ledger>(text)?.live(),
            Key::Profile => self.profile = open::<v2::Profile>(text)?.live(),
            Key::Draft => self.draft = open::<v2::Draft>(text)?.live().ok_or(Damaged)?,
        }
        Ok(())
    }
}
