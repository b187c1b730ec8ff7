//! The graph whose proper colourings are a puzzle's solutions.

use serde::Serialize;
use ts_rs::TS;

use crate::{Cell, Digit, DigitSet, Puzzle};

/// Why two vertices must differ. An edge with several reasons belongs to the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "GraphLayer")]
pub enum Layer {
    /// The cells share a side.
    Side,
    /// The cells share a corner.
    Corner,
    /// The cells share a region.
    Region,
    /// Two clues have different numbers.
    Clue,
    /// A clue is too large for the other cell's region.
    Size,
    /// A palette vertex differs from the other palette vertices, and from cells that cannot hold
    /// its number. Clues alone cannot stand for a number that none of them has.
    Palette,
}

impl Layer {
    pub const ALL: [Layer; 6] =
        [Layer::Side, Layer::Corner, Layer::Region, Layer::Clue, Layer::Size, Layer::Palette];

    fn dot_style(self) -> &'static str {
        match self {
            Layer::Side => "class=side, color=black",
            Layer::Corner => "class=corner, color=gray50",
            Layer::Region => "class=region, color=royalblue",
            Layer::Clue => "class=clue, color=firebrick",
            Layer::Size => "class=size, color=darkorange",
            Layer::Palette => "class=palette, color=seagreen",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edge {
    pub ends: [usize; 2],
    pub layer: Layer,
}

/// The vertices are the cells, each by its index, then one palette vertex a number.
#[derive(Clone, Debug)]
pub struct PuzzleGraph<'a> {
    puzzle: &'a Puzzle,
    edges: Vec<Edge>,
}

impl<'a> PuzzleGraph<'a> {
    pub fn new(puzzle: &'a Puzzle) -> PuzzleGraph<'a> {
        let layout = puzzle.layout();
        let mut graph = PuzzleGraph { puzzle, edges: Vec::new() };
        let palette = DigitSet::up_to(graph.palette_size());
        for a in layout.cells() {
            for b in layout.cells().skip_while(|&b| b <= a) {
                if let Some(layer) = layer_between(puzzle, a, b) {
                    graph.edges.push(Edge { ends: [a.index(), b.index()], layer });
                }
            }
            let allowed = puzzle.givens()[a].map_or(DigitSet::ALL, DigitSet::only);
            graph.join_to_palette(a.index(), palette - (allowed & layout.digits_at(a)));
        }
        for number in palette.iter() {
            graph.join_to_palette(graph.palette_vertex(number), DigitSet::up_to(number.index()));
        }
        graph
    }

    fn join_to_palette(&mut self, vertex: usize, numbers: DigitSet) {
        for number in numbers.iter() {
            let ends = [vertex, self.palette_vertex(number)];
            self.edges.push(Edge { ends, layer: Layer::Palette });
        }
    }

    pub fn edges(&self) -> &[Edge] {
        &self.edges
    }

    /// How many numbers, and so how many colours, there are.
    pub fn palette_size(&self) -> usize {
        self.puzzle.layout().largest_region()
    }

    pub fn palette_vertex(&self, number: Digit) -> usize {
        self.puzzle.layout().area() + number.index()
    }

    /// In rising order.
    pub fn vertices(&self) -> Vec<usize> {
        let palette = DigitSet::up_to(self.palette_size()).iter().map(|n| self.palette_vertex(n));
        self.puzzle.layout().cells().map(Cell::index).chain(palette).collect()
    }

    /// The graph in Graphviz's language, with each cell pinned to its place on the board.
    pub fn to_dot(&self) -> String {
        let layout = self.puzzle.layout();
        let name = |vertex: usize| match vertex.checked_sub(layout.area()) {
            None => layout.name(Cell::new(vertex)).to_string(),
            Some(index) => format!("palette{}", index + 1),
        };
        let cells = layout.cells().map(|cell| {
            let (id, x, y) =
                (layout.name(cell), layout.column(cell), layout.height() - layout.row(cell));
            let clue = self.puzzle.givens()[cell].map(|clue| format!(", label=\"{id}={clue}\""));
            format!("  {id} [pos=\"{x},{y}!\"{}];\n", clue.unwrap_or_default())
        });
        let palette = (1..=self.palette_size())
            .map(|n| format!("  palette{n} [pos=\"{},-1!\", label={n}, shape=box];\n", n - 1));
        let edges = self.edges.iter().map(|&Edge { ends: [a, b], layer }| {
            format!("  {} -- {} [{}];\n", name(a), name(b), layer.dot_style())
        });
        let body: String = cells.chain(palette).chain(edges).collect();
        format!(
            "graph suguru {{\n  layout=neato;\n  outputorder=edgesfirst;\n  \
             node [style=filled, fillcolor=white];\n{body}}}\n"
        )
    }
}

fn layer_between(puzzle: &Puzzle, a: Cell, b: Cell) -> Option<Layer> {
    let (layout, clues) = (puzzle.layout(), puzzle.givens());
    let too_large =
        |clue: Cell, cell| clues[clue].is_some_and(|n| !layout.digits_at(cell).contains(n));
    if layout.touch(a, b) {
        Some(if layout.beside(a).any(|side| side == b) { Layer::Side } else { Layer::Corner })
    } else if layout.region_of(a) == layout.region_of(b) {
        Some(Layer::Region)
    } else if clues[a].zip(clues[b]).is_some_and(|(one, other)| one != other) {
        Some(Layer::Clue)
    } else {
        (too_large(a, b) || too_large(b, a)).then_some(Layer::Size)
    }
}
