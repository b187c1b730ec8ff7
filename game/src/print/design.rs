use serde::Deserialize;
use ts_rs::TS;

/// The longest title, in characters.
pub const MAX_TITLE_LENGTH: usize = 200;

/// What kind of booklet to make. The default is bare puzzle pages, then their solutions.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "PrintDesign")]
pub struct Design {
    /// If it is blank, the title of the labels is printed.
    pub title: String,
    /// The title, the rules and an example on a page of their own. A folded booklet always has one.
    pub cover: bool,
    /// Nothing under 16 points, and only black ink.
    pub large_print: bool,
    /// Pages of half the size, two on each side of a sheet, in the order for folding.
    pub folded: bool,
    /// Sorts the puzzles by level, stars and size.
    pub rising: bool,
    pub contents: Contents,
    pub qr_codes: bool,
    pub words: Words,
}

impl Default for Design {
    fn default() -> Design {
        Design {
            title: String::new(),
            cover: false,
            large_print: false,
            folded: false,
            rising: false,
            contents: Contents::Both,
            qr_codes: true,
            words: Words::default(),
        }
    }
}

/// What one file holds. A puzzle has the same number in each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "PrintContents")]
pub enum Contents {
    Both,
    Puzzles,
    Solutions,
}

/// The labels that only a booklet needs. The default is English.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "PrintWords")]
pub struct Words {
    /// Under the title on the cover, such as "24 puzzles".
    pub subtitle: String,
    /// Above the rules on the cover.
    pub how_to_play: String,
    /// After the rules on the cover.
    pub advice: String,
    /// Above the spare pages of a folded booklet.
    pub notes: String,
}

impl Default for Words {
    fn default() -> Words {
        Words {
            subtitle: String::new(),
            how_to_play: "How to play".into(),
            advice: "There is no rule about rows or columns. \
                     Each puzzle has one solution, and logic alone finds it."
                .into(),
            notes: "Notes".into(),
        }
    }
}
