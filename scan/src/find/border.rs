//! Where a grid ends. Growing may overshoot into text, a frame or print from the other side, so
//! the grid is the part of the mesh that is printed throughout and has a wall all round.

use std::ops::Range;

use super::MIN_SIDE;
use super::grow::enough_contrast;
use super::ridge::{contrast, stripes, visible_contrast};
use crate::mesh::{Mesh, Side};
use crate::picture::View;
use crate::statistics::{best, mean, median, quantile};

/// The cost of a cell that is crossed by a stripe, such as a line of text.
const CLUTTER: f32 = 4.0;

/// What a side adds to the score of a grid that has it inside, or on its border.
#[derive(Clone, Copy)]
struct Worth {
    inside: f32,
    border: f32,
}

/// The contrasts by which a mesh's sides are judged.
struct Standards {
    line: f32,
    wall: f32,
}

impl Standards {
    fn of(view: &View, mesh: &Mesh) -> Standards {
        let contrasts: Vec<f32> =
            mesh.sides().filter_map(|side| visible_contrast(view, side)).collect();
        let beside = |side: Side| Side { from: side.from + side.across * 0.2, ..side };
        let grain = median(mesh.sides().step_by(3).map(|side| contrast(view, beside(side))));
        let wall = quantile(contrasts.iter().copied(), 0.85);
        let thin = quantile(contrasts.iter().copied(), 0.3);
        let floors = [2.0 * grain, 0.025 * wall, 0.3 * thin];
        Standards { line: floors.into_iter().fold(enough_contrast(&contrasts), f32::max), wall }
    }

    fn worth(&self, view: &View, side: Side) -> Worth {
        let Some(contrast) = visible_contrast(view, side) else {
            return Worth { inside: -0.5, border: 0.2 };
        };
        let printed = (contrast / self.line - 0.5).clamp(0.0, 1.0);
        let bold = ((contrast / (0.2 * self.wall + 1e-6)).ln() / 0.8).clamp(0.0, 1.0);
        Worth { inside: 2.0 * printed - 1.0, border: 3.0 * bold + printed - 3.0 }
    }
}

/// Whether the bottom line is a wall from end to end.
pub fn is_closed(view: &View, mesh: &Mesh) -> bool {
    let standards = Standards::of(view, mesh);
    mean(mesh.line(mesh.height).map(|side| standards.worth(view, side).border)) > 0.4
}

/// The likeliest grid within `mesh`, and its merit: the larger and the bolder, the higher.
pub fn cropped(view: &View, mesh: &Mesh) -> Option<(Mesh, f32)> {
    let standards = Standards::of(view, mesh);
    let worths = |sides: &mut dyn Iterator<Item = Side>| -> Vec<Worth> {
        sides.map(|side| standards.worth(view, side)).collect()
    };
    let level: Vec<_> = (0..=mesh.height).map(|row| worths(&mut mesh.line(row))).collect();
    let upright = |column| worths(&mut (0..mesh.height).map(|row| mesh.left_of(column, row)));
    let upright: Vec<_> = (0..=mesh.width).map(upright).collect();
    let clutter = |cell| {
        let stripes = stripes(view, mesh.top_of(cell % mesh.width, cell / mesh.width))
            .max(stripes(view, mesh.left_of(cell % mesh.width, cell / mesh.width)));
        CLUTTER * (stripes / (0.15 * standards.wall + 0.02) - 0.6).clamp(0.0, 1.0)
    };
    let clutter: Vec<f32> = (0..mesh.cell_count()).map(clutter).collect();
    let parts = spans(mesh.width)
        .flat_map(|columns| spans(mesh.height).map(move |rows| (columns.clone(), rows)))
        .map(|(columns, rows)| {
            let lines = score(&level, &rows, &columns) + score(&upright, &columns, &rows);
            let cells = rows.clone().flat_map(|row| &clutter[row * mesh.width..][columns.clone()]);
            (lines - cells.sum::<f32>(), columns, rows)
        });
    let (score, columns, rows) = best(parts, |part| part.0)?;
    let crossing = |column, row| mesh.at(columns.start + column, rows.start + row);
    Some((Mesh::new(columns.len(), rows.len(), crossing), score * standards.wall.sqrt()))
}

/// The runs of cells that are left when a few are dropped from each end.
fn spans(cells: usize) -> impl Iterator<Item = Range<usize>> {
    const MOST_DROPPED: usize = 5;
    let ends = move |start| (cells.saturating_sub(MOST_DROPPED)..=cells).map(move |end| start..end);
    (0..=MOST_DROPPED).flat_map(ends).filter(|span| span.len() >= MIN_SIDE)
}

/// The worth of the parallel `lines` that bound the cells `across`, as far as the cells `along`.
fn score(lines: &[Vec<Worth>], across: &Range<usize>, along: &Range<usize>) -> f32 {
    let sides = |line: usize| &lines[line][along.clone()];
    let border = [across.start, across.end].into_iter().flat_map(sides).map(|side| side.border);
    let inside = (across.start + 1..across.end).map(sides).map(|sides| {
        // A wall from end to end is more often where a grid ends.
        let is_wall = sides.iter().all(|side| side.border > 0.9);
        sides.iter().map(|side| side.inside).sum::<f32>() * if is_wall { 0.4 } else { 1.0 }
    });
    border.chain(inside).sum()
}
