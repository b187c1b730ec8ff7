//! The record `draft`, which is as in version 1.

use crate::editor::{Editor, Snapshot};
use crate::save::v1::Draft;

impl From<&Editor> for Draft {
    fn from(live: &Editor) -> Draft {
        let text = |snapshot: &Snapshot| snapshot.text().to_owned();
        let all = |snapshots: &[Snapshot]| snapshots.iter().map(text).collect();
        Draft { now: text(&live.now), done: all(&live.done), undone: all(&live.undone) }
    }
}

impl Draft {
    pub fn live(self) -> Option<Editor> {
        let checked = |text: String| Snapshot::try_from(text).ok();
        let all = |texts: Vec<String>| texts.into_iter().map(checked).collect::<Option<_>>();
        Some(Editor { now: checked(self.now)?, done: all(self.done)?, undone: all(self.undone)? })
    }
}
