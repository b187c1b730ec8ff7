//! Puzzles written as people type, save and forward them.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};
use suguru_core::Puzzle;
use suguru_core::counter::{COUNT_BUDGET, count};

type Cells = Vec<String>;

/// The habits of one writer.
struct Dress {
    separator: &'static str,
    empty: &'static str,
    labels: Labels,
    /// `N` stands for the puzzle's number.
    title: Option<&'static str>,
    caption: Option<&'static str>,
    has_size: bool,
    has_column_letters: bool,
    has_row_numbers: bool,
    solution: Option<&'static str>,
    /// Blank lines: at the top, under the title, between the grids and between puzzles.
    gaps: [usize; 4],
    margin: usize,
    is_quoted: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Labels {
    Capitals,
    Small,
    ByPhone,
    FromOne,
    FromZero,
}

fn pick<T: Copy>(dice: &mut impl Rng, options: &[T]) -> T {
    *options.choose(dice).unwrap()
}

/// One text that holds `puzzles`, each with at most 26 regions, in a random mix of habits.
pub fn dress(puzzles: &[Puzzle], dice: &mut impl Rng) -> String {
    use Labels::{ByPhone, Capitals, FromOne, FromZero, Small};
    let separator = pick(dice, &["", " ", " ", ";", ";", ",", "\t"]);
    let is_sheet = !matches!(separator, "" | " ");
    let sometimes = |dice: &mut dyn Rng| dice.next_u32().is_multiple_of(5);
    let titles = ["Saturday", "Puzzle N", "N", "N.", "2026-12-25", "Hard", "Tectonic no. N"];
    let dress = Dress {
        separator,
        empty: match is_sheet {
            true => pick(dice, &["", "", "", "", "0", "-", "NA"]),
            false => pick(dice, &["-", ".", "0", "_", "x", "*", "·"]),
        },
        labels: match separator {
            "" => pick(dice, &[Capitals, Small, ByPhone]),
            _ => pick(dice, &[Capitals, Small, ByPhone, FromOne, FromZero]),
        },
        title: dice.random_bool(0.5).then(|| pick(dice, &titles)),
        caption: sometimes(dice).then(|| pick(dice, &["Regions", "Gebieden", "Areas:"])),
        has_size: !separator.is_empty() && sometimes(dice),
        has_column_letters: sometimes(dice),
        has_row_numbers: !separator.is_empty() && sometimes(dice),
        solution: sometimes(dice).then(|| pick(dice, &["Solution", ""])),
        gaps: [0..2, 0..2, 0..3, 1..3].map(|range| dice.random_range(range)),
        margin: usize::from(is_sheet && sometimes(dice)),
        is_quoted: is_sheet && sometimes(dice),
    };
    let mut rows = vec![Cells::new(); dress.gaps[0]];
    for (number, puzzle) in (1..).zip(puzzles) {
        rows.extend(dress.rows(number, puzzle));
        rows.extend(vec![Cells::new(); dress.gaps[3]]);
    }
    let width = rows.iter().map(Vec::len).max().filter(|_| is_sheet).unwrap_or(0);
    let mut lines: Vec<String> = rows.into_iter().map(|row| dress.line(row, width)).collect();
    if separator == ";" && sometimes(dice) {
        lines.insert(0, "sep=;".into());
    }
    if sometimes(dice) {
        lines.iter_mut().for_each(|line| line.insert_str(0, "> "));
        lines.insert(0, "On Friday, Ann wrote:".into());
    }
    let text = lines.join(pick(dice, &["\n", "\r\n"]));
    let widen = |letter: char| match letter.to_digit(10) {
        Some(digit) => char::from_u32('０' as u32 + digit).unwrap(),
        None => letter,
    };
    if sometimes(dice) { text.chars().map(widen).collect() } else { text }
}

impl Dress {
    fn rows(&self, number: usize, puzzle: &Puzzle) -> Vec<Cells> {
        let draft = puzzle.to_draft();
        let gap = |count| vec![Cells::new(); count];
        let mut rows = Vec::new();
        if let Some(title) = self.title {
            rows.push(vec![title.replace('N', &number.to_string())]);
            rows.extend(gap(self.gaps[1]));
        }
        if self.has_size {
            rows.push(vec![draft.height.to_string(), draft.width.to_string()]);
        }
        let clue = |&clue: &u32| if clue == 0 { self.empty.into() } else { clue.to_string() };
        rows.extend(self.grid(draft.width, draft.givens.iter().map(clue).collect()));
        rows.extend(gap(self.gaps[2]));
        rows.extend(self.caption.map(|caption| vec![caption.into()]));
        let label = |(at, &region): (usize, &i32)| self.label(region, at % draft.width);
        rows.extend(self.grid(draft.width, draft.regions.iter().enumerate().map(label).collect()));
        let solutions = count(puzzle, &mut { COUNT_BUDGET }).unwrap();
        if let Some((caption, solution)) = self.solution.zip(solutions.first()) {
            rows.extend([Cells::new(), vec![caption.into()]]);
            rows.extend(
                self.grid(draft.width, solution.to_numbers().iter().map(u8::to_string).collect()),
            );
        }
        rows
    }

    fn label(&self, region: i32, column: usize) -> String {
        let letter = |first: u8| char::from(first + region as u8).to_string();
        match self.labels {
            Labels::Capitals => letter(b'A'),
            Labels::ByPhone if column == 0 => letter(b'A'),
            Labels::Small | Labels::ByPhone => letter(b'a'),
            Labels::FromOne => (region + 1).to_string(),
            Labels::FromZero => region.to_string(),
        }
    }

    fn grid(&self, width: usize, cells: Cells) -> Vec<Cells> {
        let numbered = |number: String, row: &[String]| -> Cells {
            self.has_row_numbers.then_some(number).into_iter().chain(row.to_vec()).collect()
        };
        let letters: Cells = ('A'..).take(width).map(String::from).collect();
        let header = self.has_column_letters.then(|| numbered(String::new(), &letters));
        let rows = (1..).zip(cells.chunks(width)).map(|(at, row)| numbered(at.to_string(), row));
        header.into_iter().chain(rows).collect()
    }

    fn line(&self, mut cells: Cells, width: usize) -> String {
        cells.resize(width.max(cells.len()), String::new());
        cells.splice(0..0, vec![String::new(); self.margin]);
        if self.is_quoted {
            cells.iter_mut().for_each(|cell| *cell = format!("\"{cell}\""));
        }
        cells.join(self.separator)
    }
}
