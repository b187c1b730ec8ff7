//! The ladder's eleven techniques as flat [`Step`]s: a thin layer over the typed deductions, which
//! keeps the shape that programs rely on.

mod hint;
mod step;

pub use hint::{deep_hint, explain, next_hint, refute, refute_deeply, uses_of};
pub use step::{Step, Technique, Trial};
