//! Signs that a mesh is not the whole board: a border with thin lines in it, walls beyond it, or a hole.

use super::Line;
use super::weight::{Weight, weigh};
use crate::Gap;
use crate::digits::Content;
use crate::find::{Grid, contrast, trace};
use crate::mesh::{Mesh, Side};
use crate::picture::{Pyramid, View};
use crate::regions::regions;
use crate::statistics::quantile;

/// A line with less than this share of a wall's ink is none.
const THIN: f32 = 0.3;

/// What is amiss, and the cells beside it.
pub(crate) fn gap(
    pyramid: &Pyramid,
    Grid { mesh, ink }: &Grid,
    lines: &[Line],
    contents: &[Content],
) -> Option<(Gap, Vec<usize>)> {
    let view = pyramid.view(*ink, mesh.cell_size(), 36.0);
    let wall = quantile(mesh.sides().step_by(2).map(|side| weigh(&view, side).likely), 0.8);
    let borders = borders(&view, mesh);
    let labels = regions(mesh.cell_count(), lines);
    let is_blank = |cell: usize| {
        let mut region = contents.iter().zip(&labels).filter(|it| *it.1 == labels[cell]);
        region.all(|(content, _)| content.entry.odds() < 0.0)
    };
    let gaps = [
        (Gap::CutOff, cut_off(&borders, wall)),
        (Gap::Shaped, open(borders.as_slice().concat(), wall, is_blank)),
        (Gap::Shaped, borders.iter().flat_map(|border| jutting(&view, border, wall)).collect()),
        (Gap::Shaped, holes(&view, mesh, lines, &labels, is_blank)),
    ];
    gaps.into_iter().find(|(_, cells)| !cells.is_empty())
}

/// One cell's side of the border.
#[derive(Clone, Copy)]
struct Edge {
    cell: usize,
    /// With the step outwards.
    side: Side,
    ink: f32,
    /// On the picture's very edge, which shows only a part of it.
    is_flush: bool,
    /// Whether the picture would show another cell beyond.
    has_room: bool,
    /// In full view, and without so much as an inner line.
    is_bare: bool,
}

fn borders(view: &View, mesh: &Mesh) -> [Vec<Edge>; 4] {
    let (width, height) = (mesh.width, mesh.height);
    let inner_line = quantile(mesh.sides().map(|side| trace(view, side)), 0.3);
    let edge = |cell, side: Side, outwards: f32| {
        let shows = |by: f32| view.holds(side.from + side.along * 0.5 + side.across * by, 0.0);
        Edge {
            cell,
            side: Side { across: side.across * outwards, ..side },
            ink: weigh(view, side).most,
            is_flush: shows(-0.1) != shows(0.1),
            has_room: shows(-1.1) && shows(1.1),
            is_bare: shows(-0.2) && shows(0.2) && trace(view, side) < 0.3 * inner_line,
        }
    };
    [
        (0..width).map(|x| edge(x, mesh.top_of(x, 0), -1.0)).collect(),
        (0..width).map(|x| edge((height - 1) * width + x, mesh.top_of(x, height), 1.0)).collect(),
        (0..height).map(|y| edge(y * width, mesh.left_of(0, y), -1.0)).collect(),
        (0..height).map(|y| edge(y * width + width - 1, mesh.left_of(width, y), 1.0)).collect(),
    ]
}

/// The cells along a border that has thin lines in it, with the picture's edge just beyond.
fn cut_off(borders: &[Vec<Edge>], wall: f32) -> Vec<usize> {
    let is_open = |it: &&Edge| !it.is_flush && !it.has_room && !it.is_bare && it.ink < THIN * wall;
    let borders = borders.iter().filter(|it| 8 * it.iter().filter(is_open).count() > it.len());
    borders.flatten().filter(is_open).map(|edge| edge.cell).collect()
}

/// The cells where a border that is a wall elsewhere is missing or thin. Glare may thin one or two.
fn open(border: Vec<Edge>, wall: f32, is_blank: impl Fn(usize) -> bool) -> Vec<usize> {
    let usual = quantile(border.iter().map(|edge| edge.ink), 0.8).min(wall);
    let open = || border.iter().filter(|edge| !edge.is_flush && edge.ink < THIN * usual);
    // A corner of the mesh that has strayed misses one of its two edges.
    let is_notch = |&Edge { cell, .. }: &Edge| {
        is_blank(cell) && border.iter().filter(|edge| edge.cell == cell).all(|edge| edge.is_bare)
    };
    let is_plain = open().count() > 2 || open().any(is_notch);
    open().filter(|_| is_plain).map(|edge| edge.cell).collect()
}

/// The cells from whose corners walls run on outwards, round a part of the board that juts out.
fn jutting(view: &View, border: &[Edge], wall: f32) -> Vec<usize> {
    let bold = quantile(border.iter().map(|edge| contrast(view, edge.side)), 0.5);
    let runs_on = |&(edge, end): &(&Edge, f32)| {
        let Side { from, along, across } = edge.side;
        let rung = Side { from: from + along * end, along: across, across: along };
        // A line of text is wider, and less even.
        let Weight { least, most, .. } = weigh(view, rung);
        let is_wall = (0.5 * wall..1.8 * wall).contains(&most) && least > 0.7 * most;
        is_wall && view.holds(rung.from + across, 0.0) && contrast(view, rung) > 0.6 * bold
    };
    let corners = border.iter().map(|edge| (edge, 0.0)).chain(border.last().map(|it| (it, 1.0)));
    let rungs: Vec<_> = corners.enumerate().filter(|(_, corner)| runs_on(corner)).collect();
    // A box for a title has the two outermost.
    let is_part = rungs.len() > 1 && rungs.iter().any(|(at, _)| (1..border.len()).contains(at));
    rungs.iter().filter(|_| is_part).map(|(_, (edge, _))| edge.cell).collect()
}

/// The cells of regions with neither a number nor an inner line, where the others' lines are plain.
fn holes(
    view: &View,
    mesh: &Mesh,
    lines: &[Line],
    labels: &[usize],
    is_blank: impl Fn(usize) -> bool,
) -> Vec<usize> {
    const PLAIN: f32 = 0.04;
    let traced =
        |line: &Line| (line.cells.map(|it| labels[it]), trace(view, mesh.between(line.cells)));
    let traces: Vec<_> = lines.iter().map(traced).collect();
    let inner = || traces.iter().filter(|([a, b], _)| a == b);
    // Beside a hole's bare paper, even inner lines may have passed for walls.
    let usual =
        quantile(inner().map(|it| it.1), 0.7).max(quantile(traces.iter().map(|it| it.1), 0.2));
    let is_hole = |&cell: &usize| {
        let mut own = inner().filter(|([region, _], _)| *region == labels[cell]).peekable();
        own.peek().is_some() && own.all(|it| it.1 < 0.25 * usual) && is_blank(cell)
    };
    (0..mesh.cell_count()).filter(|cell| usual > PLAIN && is_hole(cell)).collect()
}
