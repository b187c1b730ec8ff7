//! A film of a solver. It opens with a frame for each move and then speeds up, so that millions of
//! moves still fit in a few thousand frames.

use serde::Serialize;
use suguru_core::solvers::genetic::Generation;
use suguru_core::solvers::{Event, Observer};
use suguru_core::{Cell, Digit, MAX_REGION_SIZE, Puzzle, clashes};
use ts_rs::TS;

/// Frames at a move each; after them, the pace doubles every `FRAMES_A_PACE`.
const SLOW_FRAMES: usize = 600;
const FRAMES_A_PACE: usize = 60;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "LabFrame")]
pub struct Frame {
    /// The moves or generations so far.
    pub moves: u32,
    /// What differs from the frame before: a cell or vertex, and its number or colour from 1, or
    /// 0 for none. Before the first frame all are 0.
    pub changes: Vec<(u16, u8)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub fitness: Option<Fitness>,
}

/// A generation's penalties, and the cells that break a rule in its best grid.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "LabFitness")]
pub struct Fitness {
    pub best: u32,
    pub mean: u32,
    pub clashing: Vec<Cell>,
}

pub struct Recorder<'a> {
    puzzle: &'a Puzzle,
    frames: Vec<Frame>,
    now: Vec<u8>,
    filmed: Vec<u8>,
    /// The latest generation's best and mean.
    penalties: Option<(u32, u32)>,
    moves: u32,
    next_frame_at: u32,
}

impl<'a> Recorder<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Recorder<'a> {
        let now = vec![0; puzzle.layout().area() + MAX_REGION_SIZE];
        let filmed = now.clone();
        Recorder {
            puzzle,
            frames: Vec::new(),
            now,
            filmed,
            penalties: None,
            moves: 0,
            next_frame_at: 1,
        }
    }

    pub fn finish(mut self) -> Vec<Frame> {
        if self.moves > self.frames.last().map_or(0, |frame| frame.moves) {
            self.film();
        }
        self.frames
    }

    fn film(&mut self) {
        let changed = (0..self.now.len()).filter(|&at| self.now[at] != self.filmed[at]);
        let changes = changed.map(|at| (at as u16, self.now[at])).collect();
        let fitness =
            self.penalties.map(|(best, mean)| Fitness { best, mean, clashing: self.clashing() });
        self.frames.push(Frame { moves: self.moves, changes, fitness });
        self.filmed.clone_from(&self.now);
        let doublings = self.frames.len().saturating_sub(SLOW_FRAMES) / FRAMES_A_PACE;
        self.next_frame_at = self.moves + (1 << doublings);
    }

    fn clashing(&self) -> Vec<Cell> {
        let layout = self.puzzle.layout();
        let grid = layout.grid(|cell| Digit::new(self.now[cell]));
        let clashes = clashes(layout, &grid);
        layout
            .cells()
            .filter(|cell| clashes.iter().any(|clash| clash.cells().contains(cell)))
            .collect()
    }
}

impl Observer for Recorder<'_> {
    fn see(&mut self, event: Event) {
        match event {
            Event::Wrote { cell, digit } => self.now[cell] = digit.map_or(0, Digit::get),
            Event::Colored { vertex, color } => self.now[vertex] = color.map_or(0, |c| c + 1),
            Event::Generation(Generation { best, best_penalty, mean_penalty, .. }) => {
                self.puzzle.layout().cells().for_each(|cell| self.now[cell] = best[cell].get());
                self.penalties = Some((best_penalty, mean_penalty.round() as u32));
            }
        }
        self.moves += 1;
        if self.moves >= self.next_frame_at {
            self.film();
        }
    }
}
