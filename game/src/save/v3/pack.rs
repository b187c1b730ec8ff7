//! The records `pack-ID`.

use serde::{Deserialize, Serialize};
use suguru_core::formats::link;

use crate::ids::{from_id, id_of};
use crate::print::{self, Look, Paper, PerPage, Solutions};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Pack {
    /// The code of each puzzle's link.
    puzzles: Vec<String>,
    epoch_ms: i64,
    title: String,
    cover: bool,
    large_print: bool,
    folded: bool,
    qr_codes: bool,
    solutions: String,
    per_page: String,
    large_per_page: String,
    paper: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    names: Vec<String>,
}

impl From<&print::Pack> for Pack {
    fn from(print::Pack { puzzles, look, epoch_ms }: &print::Pack) -> Pack {
        Pack {
            puzzles: puzzles.iter().map(link::encode).collect(),
            epoch_ms: *epoch_ms,
            title: look.title.clone(),
            cover: look.cover,
            large_print: look.large_print,
            folded: look.folded,
            qr_codes: look.qr_codes,
            solutions: id_of(look.solutions),
            per_page: id_of(look.per_page),
            large_per_page: id_of(look.large_per_page),
            paper: id_of(look.paper),
            names: look.names.clone(),
        }
    }
}

impl Pack {
    /// None unless it holds together.
    pub fn live(self) -> Option<print::Pack> {
        let decode = |code: &String| Some(link::decode(code).ok()?.puzzle);
        let look = Look {
            title: self.title,
            cover: self.cover,
            large_print: self.large_print,
            folded: self.folded,
            qr_codes: self.qr_codes,
            solutions: from_id(&self.solutions).unwrap_or(Solutions::None),
            per_page: from_id(&self.per_page).unwrap_or(PerPage::One),
            large_per_page: from_id(&self.large_per_page).unwrap_or(PerPage::One),
            paper: from_id(&self.paper).unwrap_or(Paper::A4),
            names: self.names,
        };
        let puzzles = self.puzzles.iter().map(decode).collect::<Option<_>>()?;
        print::Pack::new(puzzles, look, self.epoch_ms)
    }
}
