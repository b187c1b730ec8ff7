use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use chrono::NaiveDate;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;
use serde::Serialize;
use serde_json::Value;
use suguru_core::formats::{link, puzzle_number};
use suguru_core::generator::{GenerateError, Recipe, SIDES, Series, Shape, Wish};
use suguru_core::logic::{Level, Technique};
use suguru_core::{Grid, Proper, Puzzle};

use crate::batch::{Batch, Progress};
use crate::input::Input;
use crate::{draw, output, setting};

const USUAL_SIDE: usize = 8;
/// The smallest shapes are coarse.
const LEAST_USUAL_SHAPE: usize = 9;

/// Make new puzzles, each with one solution and exactly the level asked for
#[derive(clap::Args)]
#[command(after_help = "Examples:
  suguru generate --size 8 --level hard
  suguru generate --needs twins
  suguru generate --shape heart --size 11
  suguru generate --layout drawn.txt --level hard
  suguru generate --size 9x11 --level expert --bigger --count 1000 --seed 7 --json > pack.jsonl")]
pub struct Generate {
    /// One side, or WIDTHxHEIGHT; sides run from 5 to 15 [default: 8, or one that suits the shape]
    #[arg(long, value_parser = parse_size)]
    size: Option<(usize, usize)>,
    /// A board with this outline; `any` takes one at random for each puzzle
    #[arg(long, value_name = "NAME", value_parser = shape_parser(), ignore_case = true)]
    shape: Option<String>,
    /// Make clues for each layout of this input, keeping the clues that it has
    #[arg(long, value_name = "INPUT", conflicts_with_all = ["size", "shape", "needs", "stars"])]
    layout: Option<PathBuf>,
    /// With --layout: grow new regions over the regions of one cell
    #[arg(long, requires = "layout")]
    grow: bool,
    /// The hardest reasoning that the puzzle needs [default: medium]
    #[arg(long, ignore_case = true)]
    level: Option<LevelName>,
    /// The hints use this technique and nothing harder; the level follows from it
    #[arg(long, value_name = "TECHNIQUE", value_parser = technique_parser())]
    needs: Option<Technique>,
    /// Only gentle (1), average (2) or tough (3) puzzles of the level [default: any]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=3))]
    stars: Option<u8>,
    /// Regions of up to seven cells instead of five
    #[arg(long)]
    bigger: bool,
    /// How many to make; no board comes twice
    #[arg(long, default_value_t = 1, value_name = "N")]
    count: u64,
    /// The same seed gives the same puzzles [default: random]
    #[arg(long)]
    seed: Option<u64>,
    /// One line of JSON a puzzle, with its solution
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    batch: Batch,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum LevelName {
    Easy,
    Medium,
    Hard,
    Expert,
    Master,
}

impl Generate {
    pub fn run(self) -> Result<ExitCode> {
        let Generate { needs, bigger, grow, count, json, .. } = self;
        let asked = self.level.map(|name| match name {
            LevelName::Easy => Level::Easy,
            LevelName::Medium => Level::Medium,
            LevelName::Hard => Level::Hard,
            LevelName::Expert => Level::Expert,
            LevelName::Master => Level::Master,
        });
        let level = needs.map(Technique::level).or(asked).unwrap_or(Level::Medium);
        let first = self.seed.unwrap_or_else(|| rand::random::<u32>().into());
        if let Some(path) = self.layout {
            if bigger && !grow {
                refuse("--bigger is about new regions: add --grow, or leave it out");
            }
            let order = setting::Order { level, grow, bigger, first, count, json };
            return order.run(&Input::new(path, self.batch));
        }
        let mut series = Series::among(self.wishes(level), first);
        if let Some(technique) = needs.filter(|_| asked.is_some_and(|asked| asked != level)) {
            refuse(&format!(
                "{} gives puzzles of level {}: leave out --level",
                technique.id(),
                level.id()
            ));
        }
        let maker = series.clone();
        let seeds = (0..count).zip(series.seeds()).map(|(_, seed)| seed);
        let make = move |seed| {
            let made = maker.make(seed).with_context(|| format!("seed {seed}"))?;
            Ok((present(None, &made, Origin::Seed(seed.to_string()), json)?, seed, made))
        };
        let mut say = output::say_paragraphs(!json);
        let say_unless_repeated = |(text, seed, made)| match series.replace_repeat(seed, &made)? {
            Some((seed, other)) => {
                say(present(None, &other, Origin::Seed(seed.to_string()), json)?)
            }
            None => say(text),
        };
        self.batch.run(seeds, Progress::new(|| Some(count)), make, say_unless_repeated)
    }

    /// One for each shape that is asked for and on offer.
    fn wishes(&self, level: Level) -> Vec<Wish> {
        let Generate { size, stars, needs, bigger, .. } = *self;
        let shapes: Vec<Option<Shape>> = match &self.shape {
            None => vec![None],
            Some(name) => {
                let is_meant = |it: &Shape| [it.id(), "any"].contains(&&*name.to_lowercase());
                Shape::ALL.into_iter().filter(is_meant).map(Some).collect()
            }
        };
        let wish = |shape: &Option<Shape>| {
            let suiting =
                shape.and_then(|it| it.sides().iter().find(|&&side| side >= LEAST_USUAL_SHAPE));
            let side = suiting.copied().unwrap_or(USUAL_SIDE);
            let (width, height) = size.unwrap_or((side, side));
            Wish { recipe: Recipe { width, height, level, bigger }, stars, needs, shape: *shape }
        };
        let (offered, refused): (Vec<Wish>, Vec<Wish>) =
            shapes.iter().map(wish).partition(|it| it.check().is_ok());
        if offered.is_empty() {
            let mut reasons = refused.iter().filter_map(|it| it.check().err());
            match reasons
                .find(|it| shapes.len() == 1 || !matches!(it, GenerateError::BadShape { .. }))
            {
                Some(reason) => refuse(&reason.to_string()),
                None => refuse("shapes are squares with a side of 7 to 15"),
            }
        }
        offered
    }
}

fn refuse(reason: &str) -> ! {
    clap::Error::raw(ErrorKind::ArgumentConflict, format!("{reason}\n")).exit()
}

fn shape_parser() -> PossibleValuesParser {
    PossibleValuesParser::new(Shape::ALL.map(Shape::id).into_iter().chain(["any"]))
}

fn technique_parser() -> impl TypedValueParser<Value = Technique> {
    let ids = PossibleValuesParser::new(Technique::ALL.iter().map(|technique| technique.id()));
    ids.try_map(|id| serde_json::from_value(id.into()))
}

/// What brings the same puzzle back.
#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    /// As text, because many JSON readers round 64-bit numbers.
    Seed(String),
    Date(NaiveDate),
}

pub fn present(id: Option<&Value>, made: &Proper, origin: Origin, json: bool) -> Result<String> {
    #[derive(Serialize)]
    struct Fields<'a> {
        #[serde(flatten)]
        puzzle: &'a Puzzle,
        solution: &'a Grid,
        level: Level,
        stars: u8,
        link: String,
        number: String,
        #[serde(flatten)]
        origin: Origin,
    }
    let (puzzle, solution, level, stars) =
        (made.puzzle(), made.solution(), made.level(), made.stars());
    let link = link::app_link(&link::encode(puzzle));
    if json {
        let number = puzzle_number(puzzle);
        return output::json_line(
            id,
            Fields { puzzle, solution, level, stars, link, number, origin },
        );
    }
    let remark = match origin {
        Origin::Seed(seed) => format!("{} · seed {seed}", draw::rated_level(level, stars)),
        Origin::Date(date) => format!("{} · Daily of {date}", draw::rated_level(level, stars)),
    };
    Ok(draw::heading(id, puzzle, &remark) + &draw::board(puzzle, puzzle.givens()) + &link + "\n")
}

fn parse_size(text: &str) -> Result<(usize, usize), String> {
    let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    let side = |text: &str| text.trim().parse().ok().filter(|side| SIDES.contains(side));
    side(width).zip(side(height)).ok_or_else(|| {
        format!("expected 8 or 9x11, with sides from {} to {}", SIDES.start(), SIDES.end())
    })
}
