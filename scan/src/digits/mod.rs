//! Reading the printed digits, and from them which way up the grid is.

pub mod crop;
pub mod network;
mod print;
mod twins;

use crop::{Mark, is_bare, marks, turned};
use network::{TURNED, classify};

use crate::find::Grid;
use crate::picture::{Picture, Pyramid};
use crate::statistics::{best, median};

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

    fn likeliest_digit(&self) -> usize {
        best(1..10, |&number| self.0[number]).unwrap_or(1)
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
    let mut scores: Vec<Scores> = marks
        .iter()
        .map(|mark| if is_bare(&mark.crop) { Scores::BLANK } else { read(mark) })
        .collect();
    print::doubt_strangers(picture, grid, &marks, &mut scores);
    twins::compare(&marks, &mut scores);
    trust_unwritten(&marks, &mut scores);
    scores
}

/// In a grid that nobody has written in, a dark mark is a clue however odd it looks.
fn trust_unwritten(marks: &[Mark], scores: &mut [Scores]) {
    let cells = || marks.iter().zip(&*scores);
    let clues = || cells().filter(|(_, scores)| scores.clue_odds() > 0.0);
    let usual = median(clues().map(|(mark, _)| mark.darkness));
    let is_dark = |mark: &Mark| mark.darkness > 0.45 * usual;
    let others = cells().filter(|(mark, scores)| is_dark(mark) && scores.clue_odds() <= 0.0);
    let surprise = (clues().count() as f32 / (3.0 * others.count() as f32 + 0.3)).ln();
    for (mark, scores) in marks.iter().zip(scores).filter(|(mark, _)| is_dark(mark)) {
        scores.favour_blank(-surprise.clamp(-1.5, 4.0));
        // A lone mark as black as the print is never left out without a doubt.
        if surprise > 0.0 && mark.darkness > 0.85 * usual {
            scores.favour_blank((scores.clue_odds() + 2.0).min(0.0));
        }
    }
}

fn turn_upright(pyramid: &Pyramid, grid: &mut Grid) {
    const WITNESSES: usize = 24;
    let mut marks = marks(pyramid, &grid.mesh, grid.ink);
    marks.retain(|mark| !is_bare(&mark.crop));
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
