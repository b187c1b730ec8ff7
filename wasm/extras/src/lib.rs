//! A second module that runs any job but laying out pages, so that lessons and the solver lab add
//! nothing to the first download.

use serde_json::{from_str, to_string};
use suguru_game::{Job, JobOutput, coach, editor, lab, learn, play, print, results, review};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = runJob)]
pub fn run_job(job: &str) -> Result<String, JsError> {
    let output = match from_str(job)? {
        Job::Play(job) => JobOutput::Play(play::run(job)),
        Job::Editor(job) => JobOutput::Editor(editor::run(job)),
        Job::Learn(job) => JobOutput::Learn(learn::run(job)),
        Job::Lab(job) => JobOutput::Lab(lab::run(job)),
        Job::Results(job) => JobOutput::Results(results::run(job)),
        Job::Review(job) => JobOutput::Review(review::run(job)),
        Job::Coach(job) => JobOutput::Coach(coach::run(job)),
        Job::Print(print::Job::Qr { text }) => JobOutput::Print(print::qr_code(&text)),
        Job::Print(_) | Job::Scan(_) => {
            return Err(JsError::new("this job belongs to another module"));
        }
    };
    Ok(to_string(&output)?)
}
