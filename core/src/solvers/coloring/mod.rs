//! Suguru as graph colouring, after Alejandra Ortiz Duran.

mod dsatur;
mod graph;

pub use graph::{Edge, Layer, PuzzleGraph};

use super::{Answer, Event, Run};
use crate::{DigitSet, Puzzle};

pub(super) fn solve(puzzle: &Puzzle, run: &mut Run) -> Answer {
    let graph = PuzzleGraph::new(puzzle);
    let edges = graph.edges().iter().map(|edge| edge.ends);
    let palette = DigitSet::up_to(graph.palette_size());
    let colors = dsatur::color(graph.vertices(), edges, palette.len(), |vertex, color| {
        run.spend(u64::from(color.is_some()))?;
        run.observer.see(Event::Colored { vertex, color });
        Ok(())
    })?;
    Ok(colors.map(|colors| {
        let number_of = |color| palette.iter().find(|&n| colors[graph.palette_vertex(n)] == color);
        puzzle.layout().grid(|cell| number_of(colors[cell]))
    }))
}
