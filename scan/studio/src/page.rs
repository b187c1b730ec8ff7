//! A puzzle as a magazine or a screen shows it, in one of many styles.

use suguru_core::{Cell, Puzzle};
use suguru_scan::Point;
use suguru_scan::training::Class;

use crate::canvas::{Canvas, Colour, Type, mix};
use crate::dice::Dice;
use crate::fonts::Fonts;

#[derive(Clone, Copy, PartialEq)]
pub enum Medium {
    Paper,
    LightScreen,
    DarkScreen,
}

pub struct Page {
    pub canvas: Canvas,
    /// What each cell holds so far.
    pub classes: Vec<Class>,
    corner: Point,
    pub cell: Point,
    pub paper: Colour,
    pub ink: Colour,
}

impl Page {
    /// `cell` is a cell's height in pixels and `margin` the room around the grid, in cells.
    pub fn new(puzzle: &Puzzle, medium: Medium, cell: f32, margin: f32, dice: &mut Dice) -> Page {
        let (paper, ink) = match medium {
            Medium::Paper => {
                ([0.96, 0.95, dice.between(0.86, 0.96)], [dice.between(0.05, 0.25); 3])
            }
            Medium::LightScreen => ([dice.between(0.96, 1.0); 3], [dice.between(0.0, 0.2); 3]),
            Medium::DarkScreen => ([dice.between(0.03, 0.18); 3], [dice.between(0.8, 1.0); 3]),
        };
        let shape = if dice.chance(0.3) { dice.between(0.87, 1.15) } else { 1.0 };
        let (corner, cell) = (Point::new(margin, margin) * cell, Point::new(cell * shape, cell));
        let width = 2.0 * corner.x + cell.x * puzzle.layout().width() as f32;
        let height = 2.0 * corner.y + cell.y * puzzle.layout().height() as f32;
        let canvas = Canvas::new(width.ceil() as usize, height.ceil() as usize, paper);
        let classes = vec![Class::Nothing; puzzle.layout().area()];
        Page { canvas, classes, corner, cell, paper, ink }
    }

    /// The place of a column and a row, which need not be whole.
    pub fn at(&self, column: f32, row: f32) -> Point {
        self.corner + Point::new(column * self.cell.x, row * self.cell.y)
    }

    pub fn in_cell(&self, puzzle: &Puzzle, cell: Cell, x: f32, y: f32) -> Point {
        self.at(puzzle.layout().column(cell) as f32 + x, puzzle.layout().row(cell) as f32 + y)
    }

    pub fn tint_regions(&mut self, puzzle: &Puzzle, dice: &mut Dice) {
        let (strength, share) = (dice.between(0.15, 0.4), *dice.pick(&[0.3, 1.0, 1.0]));
        for region in puzzle.layout().regions() {
            let tint = mix(self.paper, [(); 3].map(|()| dice.between(0.2, 0.9)), strength);
            let colour = if dice.chance(share) { tint } else { self.paper };
            for &cell in puzzle.layout().cells_of(region) {
                let [from, to] = [0.0, 1.02].map(|at| self.in_cell(puzzle, cell, at, at));
                self.canvas.rectangle(from, to, colour, 1.0);
            }
        }
    }

    pub fn draw_lines(&mut self, puzzle: &Puzzle, dice: &mut Dice) {
        let layout = puzzle.layout();
        let thin = (dice.between(0.012, 0.032) * self.cell.y).max(0.8);
        let wall = (thin * dice.between(2.0, 5.0)).min(0.13 * self.cell.y);
        let border = wall * if dice.chance(0.3) { dice.between(1.0, 1.5) } else { 1.0 };
        let thin_ink = mix(self.paper, self.ink, dice.between(0.3, 1.2).min(1.0));
        let dashes = if dice.chance(0.2) { 4 + dice.below(7) } else { 0 };
        let mut walls = Vec::new();
        for cell in layout.places() {
            let (column, row) = (layout.column(cell), layout.row(cell));
            let left = (column > 0).then(|| (cell.index() - 1, 0.0));
            let above = (row > 0).then(|| (cell.index() - layout.width(), 1.0));
            for (other, x) in [left, above].into_iter().flatten() {
                let along = |share: f32| self.in_cell(puzzle, cell, x * share, (1.0 - x) * share);
                let mut pieces = vec![[along(0.0), along(1.0)]];
                if layout.region_of(cell) != layout.region_of(Cell::new(other)) {
                    walls.append(&mut pieces);
                } else if !layout.contains(cell) {
                    pieces.clear();
                } else if dashes > 0 {
                    let dash = |at| [0.3, 0.7].map(|end| along((at as f32 + end) / dashes as f32));
                    pieces = (0..dashes).map(dash).collect();
                }
                pieces.into_iter().for_each(|ends| self.canvas.rule(ends, thin, thin_ink, 1.0));
            }
        }
        walls.into_iter().for_each(|ends| self.canvas.rule(ends, wall, self.ink, 1.0));
        if layout.has_holes() {
            self.outer_walls(puzzle, wall);
        } else {
            self.frame(puzzle, [0.0; 2], border);
        }
    }

    /// What a shaped board has of the frame.
    fn outer_walls(&mut self, puzzle: &Puzzle, width: f32) {
        let layout = puzzle.layout();
        for cell in layout.cells() {
            let (column, row) = (layout.column(cell), layout.row(cell));
            let [a, b, c, d] = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)]
                .map(|(x, y)| self.in_cell(puzzle, cell, x, y));
            let sides = [
                (row == 0, [a, b]),
                (column == 0, [a, d]),
                (column + 1 == layout.width(), [b, c]),
                (row + 1 == layout.height(), [d, c]),
            ];
            for (_, ends) in sides.into_iter().filter(|&(is_outer, _)| is_outer) {
                self.canvas.rule(ends, width, self.ink, 1.0);
            }
        }
    }

    /// A box around the grid, with room at the sides and on top.
    fn frame(&mut self, puzzle: &Puzzle, [room, top]: [f32; 2], width: f32) {
        let (columns, rows) = (puzzle.layout().width() as f32, puzzle.layout().height() as f32);
        let (a, c) = (self.at(-room, -top), self.at(columns + room, rows + room));
        let (b, d) = (Point::new(c.x, a.y), Point::new(a.x, c.y));
        for ends in [[a, b], [a, d], [b, c], [d, c]] {
            self.canvas.rule(ends, width, self.ink, 1.0);
        }
    }

    pub fn face<'a>(&self, fonts: &'a Fonts, dice: &mut Dice) -> Type<'a> {
        Type {
            font: fonts.pick(dice),
            height: dice.between(0.32, 0.76) * self.cell.y.min(self.cell.x),
            stretch: dice.between(0.88, 1.12),
            slant: if dice.chance(0.04) { 0.2 } else { 0.0 },
            spread: 0.0,
        }
    }

    /// Another puzzle, faint and mirrored, from the back of the page.
    pub fn show_through(&mut self, puzzle: &Puzzle, fonts: &Fonts, dice: &mut Dice) {
        let face = Type { stretch: -1.0, ..self.face(fonts, dice) };
        let (opacity, x, y) = (dice.between(0.03, 0.13), dice.around(0.6), dice.around(0.6));
        for cell in puzzle.layout().cells() {
            let at = |right, down| self.in_cell(puzzle, cell, x + right, y + down);
            let (corner, right, below, centre) =
                (at(0.0, 0.0), at(1.0, 0.0), at(0.0, 1.0), at(0.5, 0.5));
            for end in [right, below] {
                self.canvas.rule([corner, end], 0.04 * self.cell.y, self.ink, opacity / 2.0);
            }
            if dice.chance(0.4) {
                let letter = char::from(*dice.pick(b"123456789aenRS"));
                self.canvas.letter(letter, centre, face, self.ink, opacity);
            }
        }
    }

    /// A title above, columns of text beside and below, and perhaps a box around the puzzle.
    pub fn surround(&mut self, puzzle: &Puzzle, fonts: &Fonts, dice: &mut Dice) {
        let (columns, rows) = (puzzle.layout().width() as f32, puzzle.layout().height() as f32);
        let title = self.face(fonts, dice);
        self.text(self.at(dice.between(0.0, 1.5), -0.65), 3.0 * self.cell.x, title, dice);
        if dice.chance(0.3) {
            self.frame(puzzle, [dice.between(0.15, 0.5), 1.2], 0.03 * self.cell.y);
        }
        let body = Type { height: dice.between(0.18, 0.3) * self.cell.y, ..self.face(fonts, dice) };
        let (gap, has_column) = (dice.between(0.25, 0.7), dice.chance(0.5));
        for line in 0..2 * rows as usize + 6 {
            let row = line as f32 / 2.0;
            let start = if row > rows + 0.2 { 0.0 } else { columns + gap };
            if has_column || start == 0.0 {
                let start = self.at(start, row);
                self.text(start, self.canvas.width as f32 - start.x, body, dice);
            }
        }
    }

    fn text(&mut self, start: Point, length: f32, face: Type, dice: &mut Dice) {
        let mut at = start;
        while at.x < start.x + length {
            let letter = char::from(*dice.pick(b"eeaaioounrstlhdgmSTO0148   "));
            at.x += 0.5 * self.canvas.letter(letter, at, face, self.ink, 1.0) + 0.45 * face.height;
        }
    }
}
