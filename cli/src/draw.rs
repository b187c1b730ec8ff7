//! Boards and headings for people.

use console::style;
use serde_json::Value;
use suguru_core::formats::puzzle_number;
use suguru_core::logic::Level;
use suguru_core::rating::STARS;
use suguru_core::{Cell, Grid, Puzzle};

/// Where walls meet, by the bits up, down, left and right.
const JOINTS: [char; 16] =
    [' ', '╹', '╻', '┃', '╸', '┛', '┓', '┫', '╺', '┗', '┏', '┣', '━', '┻', '┳', '╋'];

/// "first · 8×8 · No. 12-345 · Hard", with `remark` at the end.
pub fn heading(id: Option<&Value>, puzzle: &Puzzle, remark: &str) -> String {
    let layout = puzzle.layout();
    // A terminal would act on control characters.
    let id = id.map(|id| format!("{id} · ").replace(char::is_control, "")).unwrap_or_default();
    let (width, height, number) = (layout.width(), layout.height(), puzzle_number(puzzle));
    format!("{}\n", style(format!("{id}{width}×{height} · No. {number} · {remark}")).bold())
}

pub fn level_name(level: Level) -> &'static str {
    match level {
        Level::Easy => "Easy",
        Level::Medium => "Medium",
        Level::Hard => "Hard",
        Level::Expert => "Expert",
        Level::Master => "Master",
    }
}

/// "Hard ★★☆".
pub fn rated_level(level: Level, stars: u8) -> String {
    let stars: String = STARS.map(|nth| if nth <= stars { '★' } else { '☆' }).collect();
    format!("{} {stars}", level_name(level))
}

/// What to say of 0, 1, or 2 for several solutions.
pub fn count_name(solutions: u8) -> &'static str {
    match solutions {
        0 => "no solution",
        1 => "one solution",
        _ => "several solutions",
    }
}

pub fn board(puzzle: &Puzzle, numbers: &Grid) -> String {
    let layout = puzzle.layout();
    let (width, height) = (layout.width(), layout.height());
    // Rows and columns count from 1 here, so that 0 lies outside the board.
    let cell = |row: usize, column: usize| {
        ((1..=height).contains(&row) && (1..=width).contains(&column))
            .then(|| Cell::new((row - 1) * width + column - 1))
    };
    let labels = layout.labels();
    let region = |row, column| cell(row, column).and_then(|cell| labels[cell]);
    let wall_right = |row, column| region(row, column) != region(row, column + 1);
    let wall_below = |row, column| region(row, column) != region(row + 1, column);
    let number = |cell: Cell| match numbers[cell] {
        None if labels[cell].is_none() => style(" ".to_owned()),
        None => style("·".to_owned()).dim(),
        Some(digit) if puzzle.givens()[cell].is_some() => style(digit.to_string()).bold(),
        Some(digit) => style(digit.to_string()).cyan(),
    };

    let letters: String = ('A'..).take(width).map(|letter| format!("   {letter}")).collect();
    let mut text = format!("  {}\n", style(letters).dim());
    for row in 0..=height {
        if row > 0 {
            let wall = |column| if wall_right(row, column) { '┃' } else { ' ' };
            text += &format!("{:>2} {}", style(row).dim(), wall(0));
            for (column, cell) in (1..).map_while(|column| Some((column, cell(row, column)?))) {
                text += &format!(" {} {}", number(cell), wall(column));
            }
            text += "\n";
        }
        for column in 0..=width {
            let arms = [
                wall_right(row, column),
                wall_right(row + 1, column),
                wall_below(row, column),
                wall_below(row, column + 1),
            ];
            text += if wall_below(row, column) { "━━━" } else { "   " };
            text.push(JOINTS[arms.iter().rfold(0, |bits, &arm| bits * 2 + usize::from(arm))]);
        }
        text += "\n";
    }
    text.lines().flat_map(|line| [line.trim_end(), "\n"]).collect()
}
