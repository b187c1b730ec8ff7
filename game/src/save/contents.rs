//! Which part of the state each record holds, in both directions.

use super::envelope::{open, seal};
use super::versions::Unreadable::{self, Damaged};
use super::{Key, State, v1, v3};

impl State {
    /// None if the record should not exist.
    pub(super) fn text_of(&self, key: &Key) -> Option<String> {
        Some(match key {
            Key::Import => seal(self.last_import.as_ref()?),
            Key::Game(id) => seal(v3::Game::from(self.games.get(id)?)),
            Key::Solves(page) => {
                seal(self.solves.page(*page)?.iter().map(v3::Solve::from).collect::<Vec<_>>())
            }
            Key::Days(year) => seal(self.days.of_year(*year)),
            Key::Ledger => seal(v3::Ledger::from(&self.ledger)),
            Key::Profile => seal(v3::Profile::from(&self.profile)),
            Key::Pack(id) => seal(v3::Pack::from(self.packs.get(id)?)),
            Key::Kept(id) => seal(v3::Kept::from(self.shelf.get(id)?)),
            Key::Visit => seal(v3::Game::from(self.visit.as_ref()?)),
            Key::Draft => seal(v1::Draft::from(&self.draft)),
        })
    }

    /// Takes in one record, or changes nothing.
    pub(super) fn load(&mut self, key: &Key, text: &str) -> Result<(), Unreadable> {
        match key {
            Key::Import => self.last_import = Some(open(text)?),
            Key::Game(id) => {
                let game = open::<v3::Game>(text)?.live().filter(|game| game.id() == *id);
                self.games.insert(id.clone(), game.ok_or(Damaged)?);
            }
            Key::Solves(page) => {
                for solve in open::<Vec<v3::Solve>>(text)? {
                    self.solves.add_to_page(*page, solve.live());
                }
            }
            Key::Days(_) => {
                for (date, on_time) in open::<v1::Days>(text)? {
                    self.days.add(date, on_time);
                }
            }
            Key::Ledger => self.ledger = open::<v3::Ledger>(text)?.live(),
            Key::Profile => self.profile = open::<v3::Profile>(text)?.live(),
            Key::Pack(id) => {
                let pack = open::<v3::Pack>(text)?.live().filter(|pack| pack.id() == *id);
                self.packs.insert(*id, pack.ok_or(Damaged)?);
            }
            Key::Kept(id) => {
                let kept = open::<v3::Kept>(text)?.live().filter(|(own, _)| own == id);
                self.shelf.insert(id.clone(), kept.ok_or(Damaged)?.1);
            }
            Key::Visit => self.visit = Some(open::<v3::Game>(text)?.replayed().ok_or(Damaged)?),
            Key::Draft => self.draft = open::<v1::Draft>(text)?.live().ok_or(Damaged)?,
        }
        Ok(())
    }
}
