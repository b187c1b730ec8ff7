//! The `suguru` command. It reads, writes and keeps time; all rules are in the libraries.

mod batch;
mod compare;
mod convert;
mod daily;
mod diagnosis;
mod draw;
mod explain;
mod generate;
mod hint;
mod input;
mod output;
mod picture;
mod print;
mod scan;
mod setting;
mod solve;
mod solver_options;

use std::io;
use std::process::ExitCode;

use clap::Parser;

/// Generate, solve, explain, convert, print and scan Suguru (Tectonic) puzzles.
#[derive(Parser)]
#[command(name = "suguru", version, after_help = EXAMPLES)]
enum Command {
    Generate(generate::Generate),
    Solve(solve::Solve),
    Explain(explain::Explain),
    Hint(hint::Advise),
    Convert(convert::Convert),
    Daily(daily::Daily),
    Print(print::Print),
    Scan(scan::Scan),
    Compare(compare::Compare),
    DailyTable(daily::DailyTable),
}

const EXAMPLES: &str = "\
Examples:
  suguru generate --size 8 --level hard
  suguru daily --json | suguru explain -
  suguru generate --count 12 --json | suguru print --per-page 4 --out pack.pdf -

Exit status: 0 when the job is done (\"no solution\" is an answer), 1 for unusable input,
2 for wrong usage.";

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Generate(command) => command.run(),
        Command::Solve(command) => command.run(),
        Command::Explain(command) => command.run(),
        Command::Hint(command) => command.run(),
        Command::Convert(command) => command.run(),
        Command::Daily(command) => command.run(),
        Command::Print(command) => command.run(),
        Command::Scan(command) => command.run(),
        Command::Compare(command) => command.run(),
        Command::DailyTable(command) => command.run(),
    };
    result.unwrap_or_else(|error| {
        if error.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        output::complain(format_args!("{error:#}"));
        ExitCode::FAILURE
    })
}
