//! The browser's binding to `suguru-game`. Every value crosses as JSON, as it does in the app.

use serde::{Deserialize, Serialize};
use serde_json::{from_str, to_string};
use suguru_core::Proper;
use suguru_core::generator::{Recipe, Shape, Wish, generate};
use suguru_game::editor::{self, Linked};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Session(suguru_game::Session);

#[wasm_bindgen]
pub struct Batch(suguru_game::Batch);

#[wasm_bindgen]
impl Session {
    #[wasm_bindgen(constructor)]
    pub fn restore(records: &str) -> Result<Session, JsError> {
        Ok(Session(suguru_game::Session::restore_without_dailies(from_str(records)?)))
    }

    #[wasm_bindgen(js_name = catchUp)]
    pub fn catch_up(&mut self, records: &str) -> Result<(), JsError> {
        self.0.catch_up(from_str(records)?);
        Ok(())
    }

    #[wasm_bindgen(js_name = takeDailies)]
    pub fn take_dailies(&mut self, page: usize, bytes: Vec<u8>) {
        self.0.take_dailies(page, bytes);
    }

    /// Gives the reply, or else a list of the pages of Dailies to hand in before trying again.
    pub fn handle(&mut self, call: &str) -> Result<String, JsError> {
        let call = from_str(call)?;
        let lacking = self.0.lacking_dailies(&call);
        Ok(if lacking.is_empty() { to_string(&self.0.handle(call)) } else { to_string(&lacking) }?)
    }

    pub fn batch(&self) -> Batch {
        Batch(self.0.batch())
    }

    /// Uses the batch up. One that is not confirmed must be freed.
    pub fn confirm(&mut self, batch: Batch) {
        self.0.confirm(batch.0);
    }
}

#[wasm_bindgen]
impl Batch {
    pub fn writes(&self) -> Result<String, JsError> {
        Ok(to_string(self.0.writes())?)
    }
}

/// The part of [`suguru_game::Job`] that is run here. Reading the whole would bring its code along.
#[derive(Deserialize)]
struct Order {
    job: FirstJob,
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum FirstJob {
    Generate { recipe: Recipe, shape: Option<Shape>, stars: Option<u8>, seed: u32 },
    OpenLink { link: String },
}

/// The same part of [`suguru_game::JobOutput`].
#[derive(Serialize)]
struct Answer {
    area: &'static str,
    output: FirstOutput,
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum FirstOutput {
    Generate { proper: Option<Proper> },
    OpenLink { result: Linked },
}

/// Runs the jobs that lead to a board: making a puzzle and opening a link. `extras` has the rest.
#[wasm_bindgen(js_name = runJob)]
pub fn run_job(job: &str) -> Result<String, JsError> {
    let (area, output) = match from_str::<Order>(job)?.job {
        FirstJob::Generate { recipe, shape, stars, seed } => {
            let made = generate(Wish { recipe, stars, needs: None, shape }, seed.into());
            ("play", FirstOutput::Generate { proper: made.ok() })
        }
        FirstJob::OpenLink { link } => {
            ("editor", FirstOutput::OpenLink { result: editor::open_link(&link) })
        }
    };
    Ok(to_string(&Answer { area, output })?)
}
