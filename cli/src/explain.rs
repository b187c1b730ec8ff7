use std::process::ExitCode;

use anyhow::Result;
use serde::Serialize;
use suguru_core::counter::{COUNT_BUDGET, count};
use suguru_core::formats::Record;
use suguru_core::logic::{DeadEnd, HINT_BUDGET, Insight, Level, Method, Step, Trial};
use suguru_core::logic::{explain, grade, insights};
use suguru_core::{Budget, Cell, Digit, Layout, Placement, Puzzle, Region, rating};

use crate::diagnosis::Diagnosis;
use crate::input::Input;
use crate::{draw, output};

const EXPLAIN_BUDGET: Budget = Budget::new(100 * HINT_BUDGET.left());

/// Grade puzzles, and list the hints from the clues to the end
#[derive(clap::Args)]
#[command(after_help = "Examples:
  suguru explain typed.txt
  suguru explain --named typed.txt
  suguru daily --json | suguru explain --json -

D2=3 places a number and D2≠3 removes a candidate. A region is named by its first cell.")]
pub struct Explain {
    /// One line of JSON a puzzle
    #[arg(long)]
    json: bool,
    /// The hints as the app gives them: with the named techniques, and one hint a cause
    #[arg(long)]
    named: bool,
    #[command(flatten)]
    input: Input,
}

impl Explain {
    pub fn run(self) -> Result<ExitCode> {
        let (json, named) = (self.json, self.named);
        let work = move |Record { id, puzzle, .. }| {
            let Explanation { solutions, level, steps } = Explanation::of(&puzzle, named);
            let stars = level.map(|level| rating::stars(&puzzle, level));
            let diagnosis = (solutions != Some(1)).then(|| Diagnosis::of(&puzzle));
            if json {
                let gave_up = steps.is_none();
                let steps = steps.iter().flatten().map(StepFields::from).collect();
                let suspects = diagnosis.as_ref().map(Diagnosis::suspects);
                let fields = Fields { level, stars, solutions, gave_up, steps, suspects };
                return output::json_line(id.as_ref(), fields);
            }
            let rated = level.zip(stars).map(|(level, stars)| draw::rated_level(level, stars));
            let remark = rated.as_deref().or(solutions.map(draw::count_name));
            let mut text = draw::heading(id.as_ref(), &puzzle, remark.unwrap_or("undecided"));
            text += &draw::board(&puzzle, puzzle.givens());
            text.extend(diagnosis.as_ref().map(Diagnosis::words));
            let Some(steps) = steps else {
                return Ok(text + "Gave up: the search ran out of steps.\n");
            };
            for (number, step) in (1..).zip(&steps) {
                text += &format!("{number:>4}  {}\n", describe(puzzle.layout(), step));
            }
            Ok(text)
        };
        self.input.for_each(work, output::say_paragraphs(!json))
    }
}

struct Explanation {
    solutions: Option<u8>,
    level: Option<Level>,
    /// `None` if a search ran out of steps.
    steps: Option<Vec<Hint>>,
}

/// A step, with a technique that need not be on the ladder.
struct Hint {
    method: Method,
    step: Step,
}

impl From<Step> for Hint {
    fn from(step: Step) -> Hint {
        Hint { method: step.technique.method(), step }
    }
}

impl From<Insight<'_>> for Hint {
    fn from(insight: Insight) -> Hint {
        Hint { method: insight.method(), step: Step { place: insight.number(), ..insight.step() } }
    }
}

impl Explanation {
    fn of(puzzle: &Puzzle, named: bool) -> Explanation {
        let solutions = count(puzzle, &mut { COUNT_BUDGET }).ok().map(|found| found.count());
        if solutions != Some(1) {
            return Explanation { solutions, level: None, steps: solutions.map(|_| Vec::new()) };
        }
        let level = Some(grade(puzzle).unwrap_or(Level::Beyond));
        let budget = &mut { EXPLAIN_BUDGET };
        let steps = match named {
            true => insights(puzzle, budget).map(|all| all.into_iter().map(Hint::from).collect()),
            false => explain(puzzle, budget).map(|all| all.into_iter().map(Hint::from).collect()),
        };
        Explanation { solutions, level, steps: steps.ok() }
    }
}

#[derive(Serialize)]
struct Fields {
    level: Option<Level>,
    stars: Option<u8>,
    solutions: Option<u8>,
    gave_up: bool,
    steps: Vec<StepFields>,
    #[serde(skip_serializing_if = "Option::is_none")]
    suspects: Option<Vec<Cell>>,
}

#[derive(Serialize)]
struct StepFields {
    technique: Method,
    place: Vec<(Cell, Digit)>,
    remove: Vec<(Cell, Digit)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    chain: Option<Vec<(Cell, Digit)>>,
}

impl From<&Hint> for StepFields {
    fn from(Hint { method, step }: &Hint) -> StepFields {
        let pair = |Placement { cell, digit }| (cell, digit);
        StepFields {
            technique: *method,
            place: step.place.map(pair).into_iter().collect(),
            remove: step.remove.iter().copied().map(pair).collect(),
            chain: (step.trial.as_ref())
                .map(|trial| trial.steps.iter().filter_map(|step| step.place.map(pair)).collect()),
        }
    }
}

fn describe(layout: &Layout, Hint { method, step }: &Hint) -> String {
    let digits = join(step.digits.iter(), ",");
    let evidence = match (&step.trial, method, step.region) {
        (Some(trial), ..) => describe_trial(layout, trial),
        (_, Method::NakedSingle, _) => String::new(),
        (_, Method::HiddenSingle, Some(region)) => format!("in {}", region_name(layout, region)),
        _ => format!("{digits} in {}", join(step.cells.iter().map(|&cell| layout.name(cell)), " ")),
    };
    let technique = method.id().replace('_', " ");
    let line = format!("{:<14} {technique:<19} {evidence}", effect(layout, step));
    line.trim_end().to_owned()
}

/// "D2=3", or "A1≠2,4 B1≠2".
fn effect(layout: &Layout, step: &Step) -> String {
    let placed = step.place.map(|at| format!("{}={}", layout.name(at.cell), at.digit));
    let removed = step.remove.chunk_by(|a, b| a.cell == b.cell).map(|losses| {
        format!("{}≠{}", layout.name(losses[0].cell), join(losses.iter().map(|at| at.digit), ","))
    });
    join(removed.chain(placed), " ")
}

/// A supposition within the supposition stands in brackets after what it removes.
fn describe_trial(layout: &Layout, trial: &Trial) -> String {
    let supposed = format!("{}={}", layout.name(trial.supposed.cell), trial.supposed.digit);
    let forced = trial.steps.iter().map(|step| match &step.trial {
        Some(inner) => format!("{} ({})", effect(layout, step), describe_trial(layout, inner)),
        None => effect(layout, step),
    });
    let end = match trial.dead_end {
        DeadEnd::NoCandidate { cell } => format!("nothing fits {}", layout.name(cell)),
        DeadEnd::NoSpot { region, digit } => {
            format!("no {digit} in {}", region_name(layout, region))
        }
    };
    join([supposed].into_iter().chain(forced).chain([end]), " → ")
}

fn region_name(layout: &Layout, region: Region) -> String {
    format!("region {}", layout.name(layout.cells_of(region)[0]))
}

fn join(items: impl Iterator<Item = impl ToString>, separator: &str) -> String {
    items.map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}
