//! One grid on paper: faint lines, bold walls and centred numbers.

use suguru_core::{Cell, Grid, Layout, Puzzle};

use super::Book;
use crate::print::font::Type;
use crate::print::page::{Ink, Mark, Page, Pen, Point, rounded};

impl Book<'_> {
    /// Draws the clues, and the other numbers too if a `solution` is given. `cell` is a cell's side.
    pub(super) fn draw_board(
        &self,
        page: &mut Page,
        corner: Point,
        cell: f32,
        puzzle: &Puzzle,
        solution: Option<&Grid>,
    ) {
        let layout = puzzle.layout();
        let at =
            |(column, row): (usize, usize)| corner.moved(column as f32 * cell, row as f32 * cell);
        let mut draw = |lines: Vec<[(usize, usize); 2]>, pen| {
            page.push(Mark::Lines {
                lines: lines.into_iter().map(|line| line.map(at)).collect(),
                pen,
            });
        };
        draw(lines(layout, |_, _| true), self.style.hairline);
        let wall =
            Pen { width: rounded((cell * self.style.wall).clamp(1.2, 3.4)), ink: Ink::BLACK };
        draw(lines(layout, |a, b| layout.region_of(a) != layout.region_of(b)), wall);

        let size = (cell * self.style.digit).round().max(self.style.smallest_digit);
        for number in solution.unwrap_or(puzzle.givens()).placements() {
            let is_clue = puzzle.givens()[number.cell].is_some();
            let style = if is_clue { Type::bold(size) } else { Type::regular(size) };
            let corner = at((layout.column(number.cell), layout.row(number.cell)));
            let foot = corner.moved(cell / 2.0, (cell + style.cap_height()) / 2.0);
            self.centred_text(page, foot, &number.digit.to_string(), style);
        }
    }
}

/// The border and the lines between cells that `divides`, each as long as it runs straight.
/// Their ends are (column, row) crossings.
fn lines(layout: &Layout, divides: impl Fn(Cell, Cell) -> bool) -> Vec<[(usize, usize); 2]> {
    let (width, height) = (layout.width(), layout.height());
    let cell = |column, row| Cell::new(row * width + column);
    let mut found = Vec::new();
    for row in 0..=height {
        let is_drawn =
            |column| row % height == 0 || divides(cell(column, row - 1), cell(column, row));
        found.extend(stretches(width, is_drawn).map(|ends| ends.map(|column| (column, row))));
    }
    for column in 0..=width {
        let is_drawn =
            |row| column % width == 0 || divides(cell(column - 1, row), cell(column, row));
        found.extend(stretches(height, is_drawn).map(|ends| ends.map(|row| (column, row))));
    }
    found
}

fn stretches(
    length: usize,
    is_drawn: impl Fn(usize) -> bool + Copy,
) -> impl Iterator<Item = [usize; 2]> {
    let starts = (0..length).filter(move |&at| is_drawn(at) && (at == 0 || !is_drawn(at - 1)));
    starts.map(move |start| [start, (start..length).find(|&at| !is_drawn(at)).unwrap_or(length)])
}
