//! Reading the printed digits, and from them which way up the grid is.

pub mod crop;
pub mod network;
mod print;

use crop::{Mark, marks, turned};
use network::{TURNED, classify};

use crate::find::Grid;
use crate::picture::{Picture, Pyramid};
use crate::statistics::best;

/// For no clue and for 1 to 9: scores whose differences are logarithms of odds.
#[derive(Clone, Copy)]
pub(crate) struct Scores(pub [f32; 10]);

impl Scores {
    const BLANK: Scores = {
        let mut scores = [-20.0; 10];
        scores[0] = 0.0;
        Scores(scores)
    };

    pub fn likeliest(&self) -> usize {
        best(0..10, |&number| self.0[number]).unwrap_or(0)
    }

    pub fn clue_odds(&self) -> f32 {
        self.0[1..].iter().copied().fold(f32::MIN, f32::max) - self.0[0]
    }

    pub fn chance(&self, number: usize) -> f32 {
        self.0.iter().map(|score| (score - self.0[number]).exp()).sum::<f32>().recip()
    }

    fn favour_blank(&mut self, odds: f32) {
        self.0[0] += odds;
    }
}

/// Turns the grid upright and reads each cell.
pub(crate) fn read(picture: &Picture, pyramid: &Pyramid, grid: &mut Grid) -> Vec<Scores> {
    turn_upright(pyramid, grid);
    let marks = marks(pyramid, &grid.mesh, grid.ink);
    let read = |mark: &Mark| {
        let scores = classify(&mark.crop);
        Scores(std::array::from_fn(|number| scores[number]))
    };
    let mut scores: Vec<Scores> =
        marks.iter().map(|mark| if is_bare(mark) { Scores::BLANK } else { read(mark) }).collect();
    print::doubt_strangers(picture, grid, &marks, &mut scores);
    scores
}

fn is_bare(mark: &Mark) -> bool {
    crop::middle().all(|pixel| mark.crop[pixel] < 0.25)
}

fn turn_upright(pyramid: &Pyramid, grid: &mut Grid) {
    const WITNESSES: usize = 24;
    let mut marks = marks(pyramid, &grid.mesh, grid.ink);
    marks.retain(|mark| !is_bare(mark));
    marks.sort_by(|a, b| b.darkness.total_cmp(&a.darkness));
    let mut votes = [0.0; 4];
    for mark in marks.iter().take(WITNESSES) {
        let mut crop = mark.crop;
        for vote in &mut votes {
            let scores = classify(&crop);
            let total: f32 = scores.iter().map(|score| score.exp()).sum();
            *vote += scores[1..TURNED].iter().map(|score| score.exp()).sum::<f32>() / total;
            crop = turned(&crop);
        }
    }
    // Where the digits do not tell, the picture is taken to be upright.
    let merit = |(mesh, vote): &(crate::Mesh, f32)| {
        let right = mesh.right(0, 0);
        vote + 0.3 * right.x / right.length()
    };
    if let Some((mesh, _)) = best(grid.mesh.turns().zip(votes), merit) {
        grid.mesh = mesh;
    }
}
