//! One grid, on a page or as a picture: faint lines, bold walls and centred numbers.

use suguru_core::{Grid, Layout, Puzzle, Region};

use super::font::{Fonts, Type};
use super::page::{Ink, Mark, Page, Pen, Point, rounded};
use super::qr::Bar;
use crate::play::tints;

/// Stronger than the screen's, since paper pales them.
const TINTS: [Ink; 6] = [
    Ink([0xfb, 0xe3, 0xa8]),
    Ink([0xc4, 0xe5, 0xdc]),
    Ink([0xf8, 0xcf, 0xc6]),
    Ink([0xcb, 0xdd, 0xf4]),
    Ink([0xdd, 0xec, 0xbb]),
    Ink([0xe3, 0xd3, 0xee]),
];
/// Across a cell, as the ends of each line in halves of its side.
const HATCHING: [[Place; 2]; 3] = [[(0, 1), (1, 0)], [(0, 2), (2, 0)], [(1, 2), (2, 1)]];

pub(super) struct Board<'a> {
    pub puzzle: &'a Puzzle,
    /// Without one, only the clues are drawn.
    pub solution: Option<&'a Grid>,
    pub is_tinted: bool,
    pub corner: Point,
    /// The side of a cell.
    pub cell: f32,
    pub hairline: Pen,
    /// The width of a wall.
    pub wall: f32,
    /// The type size of the numbers.
    pub digit: f32,
}

/// A column and a row: of a cell, or of its top left corner.
type Place = (usize, usize);

impl Board<'_> {
    pub fn draw(&self, page: &mut Page, fonts: &Fonts) {
        let layout = self.puzzle.layout();
        if self.is_tinted {
            page.extend(self.tinted_regions());
        }
        let map = Map::of(layout);
        let walls = Pen { width: rounded(self.wall), ink: Ink::BLACK };
        let along = |lines: Vec<[Place; 2]>| {
            Vec::from_iter(lines.into_iter().map(|line| line.map(|end| self.at(end))))
        };
        for (lines, pen) in [
            (self.hatching(&map), Pen { ink: Ink::BLACK, ..self.hairline }),
            (along(map.lines(|a, b| a.is_some() && a == b)), self.hairline),
            (along(map.lines(|a, b| a != b)), walls),
        ] {
            page.extend((!lines.is_empty()).then_some(Mark::Lines { lines, pen }));
        }

        for number in self.solution.unwrap_or(self.puzzle.givens()).placements() {
            let is_clue = self.puzzle.givens()[number.cell].is_some();
            let style = if is_clue { Type::bold(self.digit) } else { Type::regular(self.digit) };
            let text = number.digit.to_string();
            let start = self.at((layout.column(number.cell), layout.row(number.cell))).moved(
                (self.cell - fonts.width(&text, style)) / 2.0,
                (self.cell + style.cap_height()) / 2.0,
            );
            page.push(Mark::Text { start, run: fonts.run(&text, style.weight), size: style.size });
        }
    }

    fn at(&self, (column, row): Place) -> Point {
        self.corner.moved(column as f32 * self.cell, row as f32 * self.cell)
    }

    /// Or a small hole would pass for a region.
    fn hatching(&self, map: &Map) -> Vec<[Point; 2]> {
        let half = |halves: usize| halves as f32 * self.cell / 2.0;
        let across =
            |hole| HATCHING.map(|ends| ends.map(|(x, y)| self.at(hole).moved(half(x), half(y))));
        map.enclosed_holes().into_iter().flat_map(across).collect()
    }

    fn tinted_regions(&self) -> impl Iterator<Item = Mark> {
        let (layout, corner, unit) = (self.puzzle.layout(), self.corner, self.cell);
        let square =
            |&cell| Bar { x: layout.column(cell) as i32, y: layout.row(cell) as i32, length: 1 };
        layout.regions().zip(tints(layout)).map(move |(region, tint)| {
            let bars = layout.cells_of(region).iter().map(square).collect();
            Mark::Squares { corner, unit, bars, ink: TINTS[usize::from(tint) % TINTS.len()] }
        })
    }
}

/// The region at each place, row by row. A hole has none, like all that lies round the board.
struct Map {
    width: usize,
    height: usize,
    regions: Vec<Option<Region>>,
}

impl Map {
    fn of(layout: &Layout) -> Map {
        Map { width: layout.width(), height: layout.height(), regions: layout.labels() }
    }

    /// The holes that the board lies all round.
    fn enclosed_holes(&self) -> Vec<Place> {
        let places =
            (0..self.height).flat_map(|row| (0..self.width).map(move |column| (column, row)));
        let mut holes = Vec::from_iter(places.filter(|&place| self.region_at(place).is_none()));
        loop {
            let is_open = |side: Place| self.region_at(side).is_none() && !holes.contains(&side);
            let leaks = |&(x, y): &Place| {
                [(x.wrapping_sub(1), y), (x + 1, y), (x, y.wrapping_sub(1)), (x, y + 1)]
                    .into_iter()
                    .any(is_open)
            };
            let Some(at) = holes.iter().position(leaks) else { return holes };
            holes.remove(at);
        }
    }

    fn region_at(&self, (column, row): Place) -> Option<Region> {
        let is_inside = column < self.width && row < self.height;
        is_inside.then(|| self.regions[row * self.width + column]).flatten()
    }

    /// The sides whose two regions `is_drawn` accepts, joined for as long as they run straight.
    fn lines(&self, is_drawn: fn(Option<Region>, Option<Region>) -> bool) -> Vec<[Place; 2]> {
        let between = |a, b| is_drawn(self.region_at(a), self.region_at(b));
        let mut found = Vec::new();
        for row in 0..=self.height {
            let is_drawn = |column| between((column, row.wrapping_sub(1)), (column, row));
            found.extend(stretches(self.width, is_drawn).map(|ends| ends.map(|at| (at, row))));
        }
        for column in 0..=self.width {
            let is_drawn = |row| between((column.wrapping_sub(1), row), (column, row));
            found.extend(stretches(self.height, is_drawn).map(|ends| ends.map(|at| (column, at))));
        }
        found
    }
}

fn stretches(
    length: usize,
    is_drawn: impl Fn(usize) -> bool + Copy,
) -> impl Iterator<Item = [usize; 2]> {
    let starts = (0..length).filter(move |&at| is_drawn(at) && (at == 0 || !is_drawn(at - 1)));
    starts.map(move |start| [start, (start..length).find(|&at| !is_drawn(at)).unwrap_or(length)])
}
