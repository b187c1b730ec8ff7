//! A simulated player, who sees the techniques that it knows and takes a hint for any other.

use std::collections::BTreeSet;

use suguru_core::logic::{Candidates, HINT_BUDGET, Level, Techniques, next_hint};
use suguru_core::{Placement, Proper};
use suguru_game::learn::Topic;
use suguru_game::play::Action;

use crate::shell::Shell;

pub struct Player {
    pub knows: BTreeSet<Topic>,
    pub seconds_a_step: u32,
}

impl Player {
    pub fn knowing(level: Option<Level>) -> Player {
        let knows = Topic::all().into_iter().filter(|topic| topic.level() <= level).collect();
        Player { knows, seconds_a_step: 3 }
    }

    /// Solves a new puzzle with full notes. It thinks for `pause(topic)` seconds more than usual.
    pub fn solve(&self, shell: &mut Shell, proper: &Proper, mut pause: impl FnMut(Topic) -> u32) {
        shell.start(proper);
        shell.act(Action::AutoNotes);
        let mut bare = Candidates::new(proper.layout(), proper.puzzle().givens());
        let mut struck: Vec<Placement> = Vec::new();
        while let Some(hint) =
            next_hint(&bare, &struck, Techniques::ALL, &mut { HINT_BUDGET }).unwrap()
        {
            let topic = Topic::of_hint(&hint);
            shell.wait(self.seconds_a_step + pause(topic));
            if !hint.is_last_cell() && !self.knows.contains(&topic) {
                shell.hint();
            }
            hint.removals()
                .into_iter()
                .filter(|it| !struck.contains(it))
                .for_each(|note| shell.note(note));
            struck.extend(hint.removals());
            if let Some(number) = hint.number() {
                shell.place(number);
                bare.place(number);
            }
        }
        assert!(shell.game().finish.is_some());
    }
}
