//! The record `draft`.

use serde::{Deserialize, Serialize};

use crate::editor::{Editor, Snapshot};
use crate::save::v1;

/// Each text is as in version 1.
#[derive(Serialize, Deserialize)]
pub struct Draft {
    now: String,
    done: Vec<String>,
    undone: Vec<String>,
}

impl From<v1::Draft> for Draft {
    fn from(v1::Draft { now, done, undone }: v1::Draft) -> Draft {
        Draft { now, done, undone }
    }
}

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
