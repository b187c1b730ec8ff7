//! The browser's binding to `suguru-game`. Every value crosses as JSON, as it does in the app.

use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{from_str, to_string};
use suguru_core::generator::generate_with_stars;
use suguru_game::play::{self, ProperPuzzle};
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
        let mut session = Session(WriteBehind::default());
        session.catch_up(records)?;
        Ok(session)
    }

    #[wasm_bindgen(js_name = catchUp)]
    pub fn catch_up(&mut self, records: &str) -> Result<(), JsError> {
        self.0.catch_up(from_str(records)?);
        Ok(())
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

/// A [`suguru_game::Job`] with its content left unread, which keeps other areas' code out.
#[derive(Deserialize)]
struct AreaJob<'a> {
    area: &'a str,
    #[serde(borrow)]
    job: &'a RawValue,
}

/// Runs the jobs that lead to a board: making a puzzle and opening a link. `extras` has the rest.
#[wasm_bindgen(js_name = runJob)]
pub fn run_job(job: &str) -> Result<String, JsError> {
    let AreaJob { area, job } = from_str(job)?;
    let output = match area {
        "play" => to_string(&make_puzzle(from_str(job.get())?)?)?,
        "editor" => to_string(&open_link(from_str(job.get())?)?)?,
        _ => return Err(left_to_extras()),
    };
    Ok(format!(r#"{{"area":"{area}","output":{output}}}"#))
}

fn make_puzzle(job: play::Job) -> Result<play::Output, JsError> {
    let make = |recipe, stars, seed: u32| {
        generate_with_stars(recipe, stars, seed.into()).ok().map(ProperPuzzle::from)
    };
    match job {
        play::Job::Generate { recipe, seed } => {
            Ok(play::Output::Generate { proper: make(recipe, None, seed) })
        }
        play::Job::GenerateWithStars { recipe, stars, seed } => {
            Ok(play::Output::GenerateWithStars { proper: make(recipe, stars, seed) })
        }
        _ => Err(left_to_extras()),
    }
}

fn open_link(job: editor::Job) -> Result<editor::Output, JsError> {
    let editor::Job::OpenLink { link } = job else { return Err(left_to_extras()) };
    Ok(editor::Output::OpenLink { result: editor::open_link(&link) })
}

fn left_to_extras() -> JsError {
    JsError::new("this job belongs to the extras module")
}
