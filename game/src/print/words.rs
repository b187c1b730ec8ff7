use serde::Deserialize;
use suguru_core::logic::Level;
use ts_rs::TS;

/// The words on the pages, in the player's language. The default is English.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "PrintWords")]
pub struct Words {
    /// The name of the game.
    pub game: String,
    /// Under the title on the cover, such as "24 puzzles".
    pub subtitle: String,
    /// Above the rules on the cover.
    pub how_to_play: String,
    /// The two rules, a line each: on the cover, or without one on each puzzle page.
    pub rules: String,
    /// After the rules on the cover.
    pub advice: String,
    /// What the QR code is for.
    pub scan: String,
    /// What stands before a puzzle's number.
    pub number: String,
    /// From Easy to Master.
    pub levels: [String; 5],
    pub solutions: String,
    /// Above the spare pages of a folded booklet.
    pub notes: String,
}

impl Words {
    pub(super) fn level(&self, level: Level) -> &str {
        &self.levels[level as usize]
    }
}

impl Default for Words {
    fn default() -> Words {
        Words {
            game: "Suguru".into(),
            subtitle: String::new(),
            how_to_play: "How to play".into(),
            rules: "Fill each region with 1 up to its number of cells.\n\
                    Equal numbers never touch, not even at a corner."
                .into(),
            advice: "There is no rule about rows or columns. \
                     Each puzzle has one solution, and logic alone finds it."
                .into(),
            scan: "Stuck?\nScan the code for a hint.".into(),
            number: "No. ".into(),
            levels: ["Easy", "Medium", "Hard", "Expert", "Master"].map(String::from),
            solutions: "Solutions".into(),
            notes: "Notes".into(),
        }
    }
}
