use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use chrono::{Local, NaiveDate};
use suguru_core::Proper;
use suguru_game::daily::{DailyKind, puzzle_on, write_table};

use crate::generate::{Origin, present};
use crate::output;

/// Show a Daily: the same puzzle for everyone on a date
#[derive(clap::Args)]
#[command(after_help = "Examples:
  suguru daily
  suguru daily --date 2026-12-25 --kind tough --json")]
pub struct Daily {
    /// Which of the three Dailies
    #[arg(long, default_value = "classic", ignore_case = true)]
    kind: KindName,
    /// [default: today, on this computer's clock]
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = parse_date)]
    date: Option<NaiveDate>,
    /// One line of JSON, with the solution
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum KindName {
    /// 6×6, Easy or Medium
    Quick,
    /// 8×8, Easy to Expert
    Classic,
    /// 9×9, or 10×10 at the weekend, Expert or Master
    Tough,
}

impl From<KindName> for DailyKind {
    fn from(name: KindName) -> DailyKind {
        match name {
            KindName::Quick => DailyKind::Quick,
            KindName::Classic => DailyKind::Classic,
            KindName::Tough => DailyKind::Tough,
        }
    }
}

impl Daily {
    pub fn run(self) -> Result<ExitCode> {
        let date = self.date.unwrap_or_else(|| Local::now().date_naive());
        let daily = Proper::new(puzzle_on(self.kind.into(), date))
            .context("the table of Dailies is damaged")?;
        output::say(present(None, &daily, Origin::Date(date), self.json)?)?;
        Ok(ExitCode::SUCCESS)
    }
}

/// chrono alone would take 25-12-26 for a day in the year 25.
fn parse_date(text: &str) -> Result<NaiveDate, &'static str> {
    let date = text.parse().ok().filter(|_| text.find('-') == Some(4));
    date.ok_or("expected a day of the calendar, written as 2026-12-25")
}

/// For maintainers: write a table of Dailies with today's generator
#[derive(clap::Args)]
#[command(after_help = "Example:
  suguru daily-table --out dailies.bin

Replacing a released table changes the puzzles of dates that people have played.")]
pub struct DailyTable {
    /// Which of the three Dailies
    #[arg(long, default_value = "classic", ignore_case = true)]
    kind: KindName,
    /// The file to write
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
}

impl DailyTable {
    pub fn run(self) -> Result<ExitCode> {
        output::write_file(&self.out, write_table(self.kind.into()))?;
        Ok(ExitCode::SUCCESS)
    }
}
