//! Telling ancestry without the whole journal. Each state of a line has a mark, a checksum of all
//! that led to it. A link names the mark of its game, and a game that came by link takes that over.

use super::{Event, Journal};
use crate::checksums::CRC_32;

/// That of a game without a move.
const FIRST_MARK: u32 = 0;

impl Journal {
    /// Each entry's event, with the mark that the line has after it.
    fn marked(&self) -> impl Iterator<Item = (&Event, u32)> {
        self.entries().iter().scan(FIRST_MARK, |mark, entry| {
            *mark = match entry.event {
                Event::Arrived { mark, .. } => mark,
                ref event if event.is_of_the_line() => {
                    let bytes = postcard::to_extend(&(*mark, entry.at_ms, event), Vec::new());
                    CRC_32.checksum(&bytes.expect("a list can grow"))
                }
                _ => *mark,
            };
            Some((&entry.event, *mark))
        })
    }

    pub fn mark(&self) -> u32 {
        self.marked().last().map_or(FIRST_MARK, |(_, mark)| mark)
    }

    /// Whether this line has been in that state, here or before it came here.
    pub fn has_passed(&self, mark: u32) -> bool {
        let brings = |event: &Event| matches!(event, Event::Arrived { earlier, .. } if earlier.contains(&mark));
        mark == FIRST_MARK || self.marked().any(|(event, own)| own == mark || brings(event))
    }

    /// The marks at which a copy may have been left on another device, the likeliest first.
    pub fn earlier_marks(&self) -> Vec<u32> {
        let (mut marks, mut arrived) = (Vec::new(), None);
        for (event, mark) in self.marked() {
            match event {
                Event::Sent => marks.push(mark),
                Event::Arrived { earlier, .. } => {
                    marks.extend(earlier.iter().rev().chain([&mark]));
                    arrived = Some(mark);
                }
                _ => {}
            }
        }
        let mut distinct = vec![self.mark()];
        for mark in arrived.into_iter().chain(marks.into_iter().rev()) {
            if !distinct.contains(&mark) {
                distinct.push(mark);
            }
        }
        distinct.split_off(1)
    }

    pub(super) fn has_travelled(&self) -> bool {
        self.entries().iter().any(|entry| matches!(entry.event, Event::Arrived { .. }))
    }
}
