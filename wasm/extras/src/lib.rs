//! A second module that runs any job but laying out pages, so that lessons and the solver lab add
//! nothing to the first download.

use serde_json::{from_str, to_string};
use suguru_game::run_job_without_fonts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = runJob)]
pub fn run_job(job: &str) -> Result<String, JsError> {
    let output = run_job_without_fonts(from_str(job)?)
        .map_err(|_| JsError::new("this job belongs to the print module"))?;
    Ok(to_string(&output)?)
}
