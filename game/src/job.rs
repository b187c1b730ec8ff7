//! Slow, stateless work that a shell runs off the UI thread.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{coach, editor, lab, learn, play, print, results, review, scan};

#[derive(Debug, Deserialize, TS)]
#[serde(tag = "area", content = "job", rename_all = "snake_case")]
pub enum Job {
    Play(play::Job),
    Editor(editor::Job),
    Print(print::Job),
    Learn(learn::Job),
    Lab(lab::Job),
    Results(results::Job),
    Review(review::Job),
    Coach(coach::Job),
    Scan(scan::Job),
}

/// A job's result, with the `area` and `type` of the job.
#[derive(Debug, Serialize, TS)]
#[serde(tag = "area", content = "output", rename_all = "snake_case")]
pub enum JobOutput {
    Play(play::Output),
    Editor(editor::Output),
    Print(print::Output),
    Learn(learn::Output),
    Lab(lab::Output),
    Results(results::Output),
    Review(review::Output),
    Coach(coach::Output),
    Scan(scan::Output),
}

/// `payload` has the bytes that a job works on: the pixels of a picture to scan.
pub fn run_job(job: Job, payload: &[u8]) -> JobOutput {
    match job {
        Job::Play(job) => JobOutput::Play(play::run(job)),
        Job::Editor(job) => JobOutput::Editor(editor::run(job)),
        Job::Print(job) => JobOutput::Print(print::run(job)),
        Job::Learn(job) => JobOutput::Learn(learn::run(job)),
        Job::Lab(job) => JobOutput::Lab(lab::run(job)),
        Job::Results(job) => JobOutput::Results(results::run(job)),
        Job::Review(job) => JobOutput::Review(review::run(job)),
        Job::Coach(job) => JobOutput::Coach(coach::run(job)),
        Job::Scan(job) => JobOutput::Scan(scan::run(job, payload)),
    }
}
