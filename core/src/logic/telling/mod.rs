//! A reason as something to show: frames of marks, lines and sentences. The board that draws them
//! needs no rules, and the sentences are message ids with facts, for any language.

mod frame;
mod sentence;

pub use frame::{Frame, Line, LineKind, Mark, Tint, Tried};
pub use sentence::{Fact, Sentence};
