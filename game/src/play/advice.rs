//! A hint as frames to draw. It is a job, so that no search holds up the board.

use serde::{Deserialize, Serialize};
use suguru_core::logic::telling::{Frame, LineKind, Sentence, Telling, Tint, look_at_region};
use suguru_core::logic::{Candidates, HINT_BUDGET, Hint, Techniques, next_hint, proved};
use suguru_core::{Cell, Grid, Layout, Placement, Puzzle};
use ts_rs::TS;

use crate::learn::Topic;

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct Question {
    pub puzzle: Puzzle,
    /// The clues and the player's right numbers.
    pub numbers: Grid,
    /// What was struck from full notes. It counts only as far as it can be proved.
    pub struck: Vec<Placement>,
    pub subject: Subject,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", rename_all_fields = "camelCase")]
pub enum Subject {
    NextMove,
    WrongNumber {
        number: Placement,
    },
    LostNote {
        cell: Cell,
    },
    /// `others` are the other wrong numbers on the board.
    WhyWrong {
        number: Placement,
        others: Vec<Placement>,
        rewind_moves: usize,
        /// Rewind goes back past this number, for a mistake before it.
        has_earlier: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Advice {
    pub telling: Telling,
    /// For [`Action::OfferMove`](super::Action::OfferMove). A slip has none: the game knows its cure.
    pub advised: Option<AdvisedMove>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct AdvisedMove {
    pub topic: Topic,
    /// The cells that the reason is about.
    pub cells: Vec<Cell>,
    pub remove: Vec<Placement>,
    pub place: Option<Placement>,
}

impl Question {
    /// `None` if the search ran out of steps, or the parts do not belong together.
    pub(super) fn answer(&self) -> Option<Advice> {
        let layout = self.puzzle.layout();
        let bare = self.fits(layout).then(|| Candidates::new(layout, &self.numbers))?;
        let telling = match self.subject {
            Subject::NextMove => {
                let hint = next_hint(&bare, &self.struck, Techniques::ALL, &mut { HINT_BUDGET })
                    .ok()??;
                return Some(Advice { telling: hint.tell(), advised: Some((&hint).into()) });
            }
            Subject::WrongNumber { number } => {
                let reason = blame("reason-wrong-number", number);
                Telling::new("hint-wrong-number", Some(look_at_region(layout, number.cell)), reason)
            }
            Subject::LostNote { cell } => {
                let mut reason =
                    Frame::saying(Sentence::new("reason-lost-note").with("cell", cell));
                reason.tint(&[cell], Tint::Target);
                Telling::new("hint-lost-note", Some(look_at_region(layout, cell)), reason)
            }
            Subject::WhyWrong { number, ref others, has_earlier, .. } => {
                let mut telling = why_wrong(bare, &self.struck, number);
                leave_out(others, &mut telling);
                if has_earlier {
                    telling.reason.say(Sentence::new("why-earlier"));
                }
                telling
            }
        };
        Some(Advice { telling, advised: None })
    }

    fn fits(&self, layout: &Layout) -> bool {
        layout.fits(&self.numbers)
            && match self.subject {
                Subject::NextMove => true,
                Subject::LostNote { cell } => layout.contains(cell),
                Subject::WrongNumber { number } | Subject::WhyWrong { number, .. } => {
                    layout.contains(number.cell)
                }
            }
    }
}

impl From<&Hint<'_>> for AdvisedMove {
    fn from(hint: &Hint) -> AdvisedMove {
        let (remove, place) = (hint.removals(), hint.number());
        AdvisedMove { topic: Topic::of_hint(hint), cells: hint.cells(), remove, place }
    }
}

/// What a reason against `wrong` may rest on. The cell's own notes would beg the question.
fn position_against<'a>(
    bare: Candidates<'a>,
    struck: &[Placement],
    wrong: Placement,
) -> Candidates<'a> {
    let elsewhere: Vec<Placement> =
        struck.iter().copied().filter(|it| it.cell != wrong.cell).collect();
    proved(bare, &elsewhere)
}

pub(crate) fn why_wrong(bare: Candidates, struck: &[Placement], number: Placement) -> Telling {
    let (layout, cell) = (bare.layout(), number.cell);
    if let Some(other) = bare.blocker(cell, number.digit) {
        let repeats = layout.region_of(other) == layout.region_of(cell);
        let mut reason = blame(if repeats { "why-repeats" } else { "why-touches" }, number);
        reason.sentences[0].add("other", other);
        reason.rings.push(other);
        reason.line(LineKind::Sight, other, cell);
        return Telling::new("why-wrong", None, reason);
    }
    match Hint::against(&position_against(bare, struck, number), number) {
        Some(hint) => {
            let mut telling = hint.tell();
            (telling.title, telling.look) = ("why-wrong", None);
            telling
        }
        None => Telling::new("why-wrong", None, blame("why-no-short-reason", number)),
    }
}

fn blame(id: &'static str, number: Placement) -> Frame {
    let mut frame = Frame::saying(Sentence::about(id, number));
    frame.tint(&[number.cell], Tint::Target);
    frame.mark(number.cell).mistake = true;
    frame
}

/// The reason treats the cells of other wrong numbers as empty, so those that it shows must be.
fn leave_out(others: &[Placement], telling: &mut Telling) {
    let mut is_shown = |cell: &Cell| {
        telling.frames_mut().any(|frame| frame.marks.iter().any(|(marked, _)| marked == cell))
    };
    let cells: Vec<Cell> = others.iter().map(|other| other.cell).filter(&mut is_shown).collect();
    for frame in telling.frames_mut() {
        for &cell in &cells {
            frame.mark(cell).ghost.get_or_insert(0);
        }
    }
    if !cells.is_empty() {
        let sentence = Sentence::new("why-others-left-out").with("count", cells.len());
        telling.reason.say(sentence.with("cells", &cells[..]));
    }
}
