//! The module that lays out pages. It carries the fonts, which no other job should wait for.

use serde_json::{from_str, to_string};
use suguru_game::{Job, JobOutput, print};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = runJob)]
pub fn run_job(job: &str) -> Result<String, JsError> {
    let Job::Print(job) = from_str(job)? else {
        return Err(JsError::new("this job belongs to another module"));
    };
    Ok(to_string(&JobOutput::Print(print::run(job)))?)
}
