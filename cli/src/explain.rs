use std::process::ExitCode;

use anyhow::Result;
use serde::Serialize;
use suguru_core::counter::{COUNT_BUDGET, count};
use suguru_core::formats::Record;
use suguru_core::logic::{DeadEnd, HINT_BUDGET, Hint, Level, Technique, flat_steps, grade, hints};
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

struct Explanation<'a> {
    solutions: Option<u8>,
    level: Option<Level>,
    /// `None` if a search ran out of steps.
    steps: Option<Vec<Hint<'a>>>,
}

impl Explanation<'_> {
    fn of(puzzle: &Puzzle, named: bool) -> Explanation<'_> {
        let solutions = count(puzzle, &mut { COUNT_BUDGET }).ok().map(|found| found.count());
        if solutions != Some(1) {
            return Explanation { solutions, level: None, steps: solutions.map(|_| Vec::new()) };
        }
        let level = Some(grade(puzzle).unwrap_or(Level::Master));
        let budget = &mut { EXPLAIN_BUDGET };
        let steps = if named { hints(puzzle, budget) } else { flat_steps(puzzle, budget) };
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
pub struct StepFields {
    technique: Technique,
    place: Vec<(Cell, Digit)>,
    remove: Vec<(Cell, Digit)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    chain: Option<Vec<(Cell, Digit)>>,
}

impl From<&Hint<'_>> for StepFields {
    fn from(step: &Hint) -> StepFields {
        let pair = |Placement { cell, digit }| (cell, digit);
        StepFields {
            technique: step.technique(),
            place: step.number().map(pair).into_iter().collect(),
            remove: step.removals().into_iter().map(pair).collect(),
            chain: (step.trial())
                .map(|(_, chain, _)| chain.iter().filter_map(Hint::number).map(pair).collect()),
        }
    }
}

pub fn describe(layout: &Layout, step: &Hint) -> String {
    let (digits, cells) = (join(step.digits().iter(), ","), step.cells());
    let evidence = describe_trial(layout, step).unwrap_or_else(|| match step.technique() {
        Technique::NakedSingle => String::new(),
        Technique::HiddenSingle => {
            format!("in {}", region_name(layout, layout.region_of(cells[0])))
        }
        _ => format!("{digits} in {}", join(cells.iter().map(|&cell| layout.name(cell)), " ")),
    });
    let technique = step.technique().id().replace('_', " ");
    let line = format!("{:<14} {technique:<19} {evidence}", effect(layout, step));
    line.trim_end().to_owned()
}

/// "D2=3", or "A1≠2,4 B1≠2".
fn effect(layout: &Layout, step: &Hint) -> String {
    let placed = step.number().map(|at| format!("{}={}", layout.name(at.cell), at.digit));
    let removals = step.removals();
    let removed = removals.chunk_by(|a, b| a.cell == b.cell).map(|losses| {
        format!("{}≠{}", layout.name(losses[0].cell), join(losses.iter().map(|at| at.digit), ","))
    });
    join(removed.chain(placed), " ")
}

/// A supposition within the supposition stands in brackets after what it removes.
fn describe_trial(layout: &Layout, step: &Hint) -> Option<String> {
    let (supposed, chain, dead_end) = step.trial()?;
    let supposed = format!("{}={}", layout.name(supposed.cell), supposed.digit);
    let forced = chain.iter().map(|step| match describe_trial(layout, step) {
        Some(inner) => format!("{} ({inner})", effect(layout, step)),
        None => effect(layout, step),
    });
    let end = match dead_end {
        DeadEnd::NoCandidate { cell } => format!("nothing fits {}", layout.name(cell)),
        DeadEnd::NoSpot { region, digit } => {
            format!("no {digit} in {}", region_name(layout, region))
        }
    };
    Some(join([supposed].into_iter().chain(forced).chain([end]), " → "))
}

fn region_name(layout: &Layout, region: Region) -> String {
    format!("region {}", layout.name(layout.cells_of(region)[0]))
}

fn join(items: impl Iterator<Item = impl ToString>, separator: &str) -> String {
    items.map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}
