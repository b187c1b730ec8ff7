//! The browser's binding to `suguru-game`. Every value crosses as JSON, as it does in the app.

use serde::Deserialize;
use serde_json::{from_str, to_string};
use suguru_core::generator::{Recipe, generate_with_stars};
use suguru_game::play::ProperPuzzle;
use suguru_game::{WriteBehind, editor};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Session(WriteBehind);

#[wasm_bindgen]
pub struct Batch(suguru_game::Batch);

#[wasm_bindgen]
impl Session {
    #[wasm_bindgen(constructor)]
    pub fn restore(records: &str) -> Result<Session, JsError> {
        let mut session = Session(WriteBehind::with_first_dailies());
        session.catch_up(records)?;
        Ok(session)
    }

    #[wasm_bindgen(js_name = catchUp)]
    pub fn catch_up(&mut self, records: &str) -> Result<(), JsError> {
        self.0.catch_up(from_str(records)?);
        Ok(())
    }

    #[wasm_bindgen(js_name = lacksDailies)]
    pub fn lacks_dailies(&self, now: &str) -> Result<bool, JsError> {
        Ok(self.0.lacks_dailies(from_str(now)?))
    }

    #[wasm_bindgen(js_name = takeDailies)]
    pub fn take_dailies(&mut self, table: Vec<u8>) {
        self.0.take_dailies(table);
    }

    pub fn handle(&mut self, call: &str) -> Result<String, JsError> {
        Ok(to_string(&self.0.handle(from_str(call)?))?)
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
struct FirstJob {
    job: Fields,
}

#[derive(Deserialize)]
struct Fields {
    recipe: Option<Recipe>,
    stars: Option<u8>,
    seed: Option<u32>,
    link: Option<String>,
    #[serde(rename = "type")]
    kind: String,
}

/// Runs the jobs that lead to a board: making a puzzle and opening a link. `extras` has the rest.
#[wasm_bindgen(js_name = runJob)]
pub fn run_job(job: &str) -> Result<String, JsError> {
    let FirstJob { job } = from_str(job)?;
    let make = |recipe, seed: u32| {
        generate_with_stars(recipe, job.stars, seed.into()).ok().map(ProperPuzzle::from)
    };
    let (area, field, value) = match (job.kind.as_str(), job.recipe.zip(job.seed), &job.link) {
        ("generate" | "generate_with_stars", Some((recipe, seed)), _) => {
            ("play", "proper", to_string(&make(recipe, seed))?)
        }
        ("open_link", _, Some(link)) => ("editor", "result", to_string(&editor::open_link(link))?),
        _ => return Err(JsError::new("this job belongs to another module")),
    };
    Ok(format!(r#"{{"area":"{area}","output":{{"type":"{}","{field}":{value}}}}}"#, job.kind))
}
