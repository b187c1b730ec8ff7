//! Version 3, which is written today. Each file holds a record's plain types, their upgrade from
//! version 2, and the way to and from the live types. A part that has not changed is an earlier
//! version's.

mod backup;
mod draft;
mod friends;
mod game;
mod help;
mod import;
mod kept;
mod ledger;
mod pack;
mod profile;
mod rebuilt;
mod solves;

pub use backup::Backup;
pub use friends::Friends;
pub use game::Game;
pub use import::{Import, Item};
pub use kept::Kept;
pub use ledger::{Account, Ledger};
pub use pack::Pack;
pub use profile::Profile;
pub use solves::Solve;

fn each<A, B: From<A>>(items: impl IntoIterator<Item = A>) -> Vec<B> {
    items.into_iter().map(B::from).collect()
}
