//! The module that reads pictures. It is downloaded only by those who scan one.

use serde::Deserialize;
use serde_json::{from_str, json};
use suguru_game::scan;
use wasm_bindgen::prelude::*;

/// The one area of [`suguru_game::Job`] that is run here, which keeps the others' code out.
#[derive(Deserialize)]
struct AreaJob {
    job: scan::Job,
}

#[wasm_bindgen(js_name = runJob)]
pub fn run_job(job: &str, payload: Option<Vec<u8>>) -> Result<String, JsError> {
    let AreaJob { job } = from_str(job)?;
    let output = scan::run(job, &payload.unwrap_or_default());
    Ok(json!({ "area": "scan", "output": output }).to_string())
}
