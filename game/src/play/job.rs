//! The slow work of play: making a puzzle, and searching for a hint.

use serde::{Deserialize, Serialize};
use suguru_core::Proper;
use suguru_core::generator::{Recipe, Shape, Wish, generate};
use ts_rs::TS;

use super::{Advice, Question};

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", rename_all_fields = "camelCase")]
#[ts(rename = "PlayJob")]
pub enum Job {
    /// A puzzle with exactly the stars that are asked for, if any are.
    Generate {
        recipe: Recipe,
        #[ts(optional = nullable)]
        shape: Option<Shape>,
        stars: Option<u8>,
        seed: u32,
    },
    Advise {
        question: Box<Question>,
    },
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", rename_all_fields = "camelCase")]
#[ts(rename = "PlayOutput")]
pub enum Output {
    /// None if the generator does not take this recipe.
    Generate { proper: Option<Box<Proper>> },
    /// None if the search ran out of steps.
    Advise { advice: Option<Box<Advice>> },
}

pub fn run(job: Job) -> Output {
    match job {
        Job::Generate { recipe, shape, stars, seed } => Output::Generate {
            proper: generate(Wish { recipe, stars, needs: None, shape }, seed.into())
                .ok()
                .map(Box::new),
        },
        Job::Advise { question } => Output::Advise { advice: question.answer().map(Box::new) },
    }
}
