//! Work spread over threads, with results in input order and only a few in memory at a time.

use std::iter::repeat_n;
use std::process::ExitCode;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

use crate::output::{self, complain};

/// How far each thread may run ahead of a slow item.
const AHEAD_A_THREAD: usize = 512;
/// Waking the writer for each result would cost more than solving a small puzzle, so it lets some
/// gather first.
const NAP: Duration = Duration::from_micros(500);
/// Batches that take less time show no progress bar.
const QUIET_START: Duration = Duration::from_millis(400);

#[derive(clap::Args)]
pub struct Batch {
    /// Threads to use; the output does not depend on it [default: all cores]
    #[arg(long, short, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
}

impl Batch {
    /// Gives each result of `work` to `deliver`. An item that fails is reported, the rest go on,
    /// and the exit status says so. A failure to deliver ends the batch.
    pub fn run<Item: Send + 'static, Done: Send + 'static>(
        &self,
        items: impl Iterator<Item = Item> + Send + 'static,
        mut progress: Progress,
        work: impl Fn(Item) -> Result<Done> + Send + Sync + 'static,
        mut deliver: impl FnMut(Done) -> Result<()>,
    ) -> Result<ExitCode> {
        let threads = self.jobs.map_or_else(all_cores, usize::from);
        let (queue, pending) = mpsc::sync_channel(threads * AHEAD_A_THREAD);
        let shared = Arc::new((Mutex::new((items.fuse(), queue)), work));
        // Not scoped threads: after a failed delivery, nobody should wait for more input.
        let workers: Vec<_> = repeat_n(shared, threads)
            .map(|shared| thread::Builder::new().spawn(move || serve(&shared)))
            .collect::<Result<_, _>>()?;

        let mut status = ExitCode::SUCCESS;
        while let Some(slot) = progress.wait_for(&pending)? {
            match progress.wait_for(&slot)?.context("a thread has stopped")? {
                Ok(done) => {
                    deliver(done).or_else(|error| progress.show_output().and(Err(error)))?
                }
                Err(error) => {
                    progress.show_output()?;
                    progress.bar.suspend(|| complain(format_args!("{error:#}")));
                    status = ExitCode::FAILURE;
                }
            }
            progress.advance();
            if output::is_piling_up() {
                progress.show_output()?;
            }
        }
        for worker in workers {
            worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        }
        Ok(status)
    }
}

fn all_cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// The items, and the queue in which each books a slot for its result.
type Source<Items, Done> = Mutex<(Items, SyncSender<Receiver<Done>>)>;

fn serve<Items: Iterator, Done>(
    (source, work): &(Source<Items, Done>, impl Fn(Items::Item) -> Done),
) {
    let book = || {
        let (items, queue) = &mut *source.lock().ok()?;
        let (item, (reply, slot)) = (items.next()?, mpsc::sync_channel(1));
        queue.send(slot).ok().map(|()| (item, reply))
    };
    while let Some((item, reply)) = book() {
        drop(reply.send(work(item)));
    }
}

/// A bar on standard error, if that is a terminal.
pub struct Progress {
    bar: ProgressBar,
    shares_screen: bool,
    /// Asking the bar would ask the terminal, once an item.
    is_shown: bool,
}

impl Progress {
    /// `total` is asked for only if there is a terminal to show it on.
    pub fn new(total: impl FnOnce() -> Option<u64>) -> Progress {
        let total = console::user_attended_stderr().then(total).flatten();
        let template = match total {
            Some(_) => "{bar:30.cyan} {human_pos}/{human_len} puzzles, {eta} left",
            None => "{spinner:.cyan} {human_pos} puzzles in {elapsed}",
        };
        let bar = ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden())
            .with_style(ProgressStyle::with_template(template).expect("a valid template"))
            .with_finish(ProgressFinish::AndClear);
        Progress { bar, shares_screen: console::user_attended(), is_shown: false }
    }

    fn advance(&mut self) {
        if !self.is_shown && self.bar.elapsed() > QUIET_START {
            self.is_shown = true;
            self.bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        self.bar.inc(1);
    }

    fn show_output(&self) -> Result<()> {
        if self.shares_screen { self.bar.suspend(output::flush) } else { output::flush() }
    }

    /// The next message, or `None` after the last. All output is shown before any waiting.
    fn wait_for<T>(&self, messages: &Receiver<T>) -> Result<Option<T>> {
        if let Ok(message) = messages.try_recv() {
            return Ok(Some(message));
        }
        self.show_output()?;
        thread::sleep(NAP);
        Ok(messages.recv().ok())
    }
}
