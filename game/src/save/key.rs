use std::fmt;

use crate::play::PuzzleId;
use crate::print::PackId;

/// Names a record. Records are written in this order: the way back from an import goes before
/// it, and a finished game goes before the solve and the
/// day that follow from it, so that a kill between them can be made good on the next start.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Key {
    Import,
    Game(PuzzleId),
    Solves(u32),
    Days(i32),
    Ledger,
    Profile,
    Draft,
    Pack(PackId),
    Kept(PuzzleId),
    Visit,
}

impl Key {
    pub fn parse(name: &str) -> Option<Key> {
        match name.split_once('-') {
            Some(("game", id)) => Some(Key::Game(PuzzleId::named(id))),
            Some(("kept", id)) => Some(Key::Kept(PuzzleId::named(id))),
            Some(("solves", page)) => page.parse().ok().map(Key::Solves),
            Some(("days", year)) => year.parse().ok().map(Key::Days),
            Some(("pack", id)) => u64::from_str_radix(id, 16).ok().map(PackId).map(Key::Pack),
            None if name == "import" => Some(Key::Import),
            None if name == "ledger" => Some(Key::Ledger),
            None if name == "profile" => Some(Key::Profile),
            None if name == "draft" => Some(Key::Draft),
            None if name == "visit" => Some(Key::Visit),
            _ => None,
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Key::Game(id) => write!(f, "game-{}", id.as_str()),
            Key::Solves(page) => write!(f, "solves-{page}"),
            Key::Days(year) => write!(f, "days-{year}"),
            Key::Pack(PackId(id)) => write!(f, "pack-{id:016x}"),
            Key::Kept(id) => write!(f, "kept-{}", id.as_str()),
            Key::Import => f.write_str("import"),
            Key::Ledger => f.write_str("ledger"),
            Key::Profile => f.write_str("profile"),
            Key::Draft => f.write_str("draft"),
            Key::Visit => f.write_str("visit"),
        }
    }
}
