use serde::Deserialize;
use suguru_core::formats::link;
use suguru_core::logic::Level;
use ts_rs::TS;

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "PrintOptions")]
pub struct Options {
    pub paper: Paper,
    /// At most: a page holds fewer where their cells would be too small.
    pub per_page: PerPage,
    /// What stands before a puzzle's code in its QR code.
    pub link_prefix: String,
    pub labels: Labels,
}

impl Default for Options {
    fn default() -> Options {
        Options {
            paper: Paper::A4,
            per_page: PerPage::One,
            link_prefix: link::app_link(""),
            labels: Labels::default(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Paper {
    A4,
    Letter,
}

impl Paper {
    /// Width and height in points.
    pub(super) fn size(self) -> (f32, f32) {
        match self {
            Paper::A4 => (595.28, 841.89),
            Paper::Letter => (612.0, 792.0),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum PerPage {
    One,
    Two,
    Four,
}

/// The words on the page, in the player's language. The default is English.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, TS)]
#[ts(rename = "PrintLabels")]
pub struct Labels {
    pub title: String,
    /// The two rules, a line each: on the cover, or without one on each puzzle page.
    pub rules: String,
    pub solutions: String,
    /// What the QR code is for.
    pub scan: String,
    /// What stands before a puzzle's number.
    pub number: String,
    /// From Easy to Master.
    pub levels: [String; 5],
}

impl Labels {
    pub(super) fn level(&self, level: Level) -> &str {
        &self.levels[level as usize]
    }
}

impl Default for Labels {
    fn default() -> Labels {
        Labels {
            title: "Suguru".into(),
            rules: "Fill each region with 1 up to its number of cells.\n\
                    Equal numbers never touch, not even at a corner."
                .into(),
            solutions: "Solutions".into(),
            scan: "Stuck?\nScan the code for a hint.".into(),
            number: "No. ".into(),
            levels: ["Easy", "Medium", "Hard", "Expert", "Master"].map(String::from),
        }
    }
}
