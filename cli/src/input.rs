use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use encoding_rs_io::DecodeReaderBytes;
use same_file::Handle;
use suguru_core::formats::{self, ImportError, Record};

use crate::batch::{Batch, Progress};
use crate::output::{complain, is_standard};

#[derive(clap::Args)]
pub struct Input {
    /// A file, - for standard input, or a link. Holds our JSON or links, two grids of text,
    /// janko.at text or puzz.link addresses
    input: PathBuf,
    #[command(flatten)]
    batch: Batch,
}

impl Input {
    pub fn new(input: PathBuf, batch: Batch) -> Input {
        Input { input, batch }
    }

    /// Works on every puzzle as [`Batch::run`] does. Each complaint names its line.
    pub fn for_each<Done: Send + 'static>(
        &self,
        work: impl Fn(Record) -> Result<Done> + Send + Sync + 'static,
        mut deliver: impl FnMut(Done) -> Result<()>,
    ) -> Result<ExitCode> {
        let records = formats::records(self.text()?);
        let work = move |record: Result<Record, _>| {
            let record = record?;
            let (line, left_out) = (record.line, record.left_out);
            Ok((left_out, work(record).with_context(|| format!("line {line}"))?))
        };
        let deliver = |(left_out, done)| {
            if let Some(line) = left_out {
                complain(format_args!("line {line} was left out, though it could be a row"));
            }
            deliver(done)
        };
        self.batch.run(records, Progress::new(|| self.count()), work, deliver)
    }

    /// Refuses an output that is this very input, by whatever name.
    pub fn ensure_apart_from(&self, out: &Path) -> Result<()> {
        // Only plain files are opened: a pipe would wait for its other end.
        let handle = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
        let input =
            if is_standard(&self.input) { Handle::stdin().ok() } else { handle(&self.input) };
        let is_same = !is_standard(out) && input.is_some() && input == handle(out);
        ensure!(!is_same, "cannot write {}: it is the input, which would be lost", out.display());
        Ok(())
    }

    /// UTF-8, whichever encoding a byte-order mark names.
    fn text(&self) -> Result<impl BufRead + Send + use<>> {
        Ok(BufReader::new(DecodeReaderBytes::new(self.open()?)))
    }

    fn open(&self) -> Result<Box<dyn Read + Send>> {
        let text = self.input.to_string_lossy().into_owned();
        if is_standard(&self.input) {
            return Ok(Box::new(io::stdin()));
        }
        ensure!(!self.input.is_dir(), "cannot read {text}: it is a folder");
        match File::open(&self.input) {
            Ok(file) => Ok(Box::new(file)),
            Err(error) if formats::read(&text) == Err(ImportError::NoPuzzle) => {
                Err(error).context(format!("cannot read {text}"))
            }
            Err(_) => Ok(Box::new(Cursor::new(text))),
        }
    }

    /// The number of records, if they are in a file that is quickly read twice.
    fn count(&self) -> Option<u64> {
        const QUICK_BYTES: u64 = 4 << 20;
        self.input.metadata().ok().filter(|file| file.is_file() && file.len() <= QUICK_BYTES)?;
        Some(formats::records(self.text().ok()?).count() as u64)
    }
}
