use crate::Point;
use crate::statistics::mean;

/// Where the lines of a grid cross in the picture. Each crossing has a place of its own, so the
/// mesh follows perspective and bent paper alike.
#[derive(Clone, Debug, PartialEq)]
pub struct Mesh {
    /// In cells.
    pub(crate) width: usize,
    pub(crate) height: usize,
    pub(crate) crossings: Vec<Point>,
}

/// One side of a cell, with the step from it across a neighbouring cell.
#[derive(Clone, Copy)]
pub(crate) struct Side {
    pub from: Point,
    pub along: Point,
    pub across: Point,
}

impl Mesh {
    /// `crossing` is given a column and a row, up to and including `width` and `height`.
    pub fn new(width: usize, height: usize, crossing: impl Fn(usize, usize) -> Point) -> Mesh {
        let places = (0..=height).flat_map(|row| (0..=width).map(move |column| (column, row)));
        let crossings = places.map(|(column, row)| crossing(column, row)).collect();
        Mesh { width, height, crossings }
    }

    /// Row by row: one more in each direction than there are cells.
    pub fn crossings(&self) -> &[Point] {
        &self.crossings
    }

    pub(crate) fn at(&self, column: usize, row: usize) -> Point {
        self.crossings[row * (self.width + 1) + column]
    }

    pub(crate) fn cell_count(&self) -> usize {
        self.width * self.height
    }

    /// The point that lies `x` across and `y` down a cell, each from 0 to 1.
    pub(crate) fn in_cell(&self, cell: usize, x: f32, y: f32) -> Point {
        let (column, row) = (cell % self.width, cell / self.width);
        let on = |row| self.at(column, row).towards(self.at(column + 1, row), x);
        on(row).towards(on(row + 1), y)
    }

    /// One cell's step to the right at a crossing.
    pub(crate) fn right(&self, column: usize, row: usize) -> Point {
        let (from, to) = (column.saturating_sub(1), self.width.min(column + 1));
        (self.at(to, row) - self.at(from, row)) * (1.0 / (to - from) as f32)
    }

    pub(crate) fn down(&self, column: usize, row: usize) -> Point {
        let (from, to) = (row.saturating_sub(1), self.height.min(row + 1));
        (self.at(column, to) - self.at(column, from)) * (1.0 / (to - from) as f32)
    }

    pub(crate) fn top_of(&self, column: usize, row: usize) -> Side {
        let from = self.at(column, row);
        Side { from, along: self.at(column + 1, row) - from, across: self.down(column, row) }
    }

    pub(crate) fn left_of(&self, column: usize, row: usize) -> Side {
        let from = self.at(column, row);
        Side { from, along: self.at(column, row + 1) - from, across: self.right(column, row) }
    }

    /// The side that a cell shares with the next one to its right, or below it.
    pub(crate) fn between(&self, [first, next]: [usize; 2]) -> Side {
        let (column, row) = (next % self.width, next / self.width);
        if first / self.width == row { self.left_of(column, row) } else { self.top_of(column, row) }
    }

    /// The sides that make up the horizontal line `row`.
    pub(crate) fn line(&self, row: usize) -> impl Iterator<Item = Side> {
        (0..self.width).map(move |column| self.top_of(column, row))
    }

    /// The upright sides of the cells in `row`.
    pub(crate) fn rungs(&self, row: usize) -> impl Iterator<Item = Side> {
        (0..=self.width).map(move |column| self.left_of(column, row))
    }

    pub(crate) fn sides(&self) -> impl Iterator<Item = Side> {
        let lines = (0..=self.height).flat_map(|row| self.line(row));
        lines.chain((0..self.height).flat_map(|row| self.rungs(row)))
    }

    /// The same mesh, as seen with the picture a quarter turn clockwise.
    pub(crate) fn turned(&self) -> Mesh {
        Mesh::new(self.height, self.width, |column, row| self.at(row, self.height - column))
    }

    /// All four ways round, this one first.
    pub(crate) fn turns(&self) -> impl Iterator<Item = Mesh> + use<> {
        std::iter::successors(Some(self.clone()), |mesh| Some(mesh.turned())).take(4)
    }

    /// Clockwise from the top left.
    pub(crate) fn corners(&self) -> [Point; 4] {
        let (width, height) = (self.width, self.height);
        [self.at(0, 0), self.at(width, 0), self.at(width, height), self.at(0, height)]
    }

    pub(crate) fn centre(&self) -> Point {
        self.corners().into_iter().fold(Point::default(), |sum, corner| sum + corner * 0.25)
    }

    pub(crate) fn area(&self) -> f32 {
        let [a, b, c, d] = self.corners();
        (c - a).cross(d - b).abs() / 2.0
    }

    pub(crate) fn cell_size(&self) -> f32 {
        (self.area() / self.cell_count() as f32).sqrt()
    }

    pub(crate) fn contains(&self, point: Point) -> bool {
        let corners = self.corners();
        (0..4).all(|at| (corners[(at + 1) % 4] - corners[at]).cross(point - corners[at]) > 0.0)
    }

    /// Whether its lines run exactly along the rows of pixels, as only in a screenshot.
    pub(crate) fn is_level(&self) -> bool {
        let rows = (0..=self.height).map(|row| self.at(self.width, row) - self.at(0, row));
        mean(rows.map(|row| row.x.abs().min(row.y.abs()))) < 0.5 + 0.005 * self.cell_size()
    }

    /// Whichever way up, and however many cells each has.
    pub(crate) fn has_corners_of(&self, other: &Mesh) -> bool {
        let reach = 0.035 * self.area().sqrt();
        let is_shared =
            |&own: &Point| other.corners().iter().any(|&at| (at - own).length() < reach);
        self.corners().iter().all(is_shared)
    }

    /// The share of this mesh's cells that lie within `other`.
    pub(crate) fn share_within(&self, other: &Mesh) -> f32 {
        let centres = (0..self.cell_count()).map(|cell| self.in_cell(cell, 0.5, 0.5));
        mean(centres.map(|centre| f32::from(other.contains(centre))))
    }
}
