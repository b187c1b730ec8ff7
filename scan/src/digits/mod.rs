//! Reading what each cell holds, and from the typed digits which way up the grid is.

pub mod crop;
mod faces;
mod faint;
mod look;
mod neighbours;
pub mod network;
mod split;
mod twins;

use crop::{Crop, Light, Mark, is_bare, marks, turned};
pub(crate) use faces::SecondFace;
use look::Look;
use network::{Class, classify, classify_with_care};

use crate::find::Grid;
use crate::picture::{Picture, Pyramid};
use crate::statistics::{best, log_sum, median};
use crate::walls::Line;

/// For no number and for 1 to 9: scores whose differences are logarithms of odds.
#[derive(Clone, Copy)]
pub(crate) struct Scores(pub [f32; 10]);

impl Scores {
    pub fn likeliest(&self) -> usize {
        best(0..10, |&number| self.0[number]).unwrap_or(0)
    }

    pub fn likeliest_digit(&self) -> usize {
        best(1..10, |&number| self.0[number]).unwrap_or(1)
    }

    /// That there is a number at all.
    pub fn odds(&self) -> f32 {
        self.0[self.likeliest_digit()] - self.0[0]
    }

    pub fn set_odds(&mut self, odds: f32) {
        self.0[0] += self.odds() - odds;
    }

    pub fn chance(&self, number: usize) -> f32 {
        self.0.iter().map(|score| (score - self.0[number]).exp()).sum::<f32>().recip()
    }
}

/// What one cell holds.
#[derive(Clone)]
pub(crate) struct Content {
    pub clue: Scores,
    /// The player's number, if there is no clue.
    pub entry: Scores,
    /// What the network saw in the ink, as a unit vector. Empty for a bare cell.
    pub traits: Vec<f32>,
    pub has_words: bool,
    /// From edge to edge.
    pub is_black: bool,
}

/// The ink of one cell, with a score for each thing that it may be.
struct Inked {
    cell: usize,
    mark: Mark,
    look: Look,
    typed: [f32; 9],
    written: [f32; 9],
    no_number: f32,
    likeliest: usize,
    traits: Vec<f32>,
}

impl Inked {
    fn of(picture: &Picture, grid: &Grid, cell: usize, mark: Mark) -> Inked {
        let (scores, traits) = classify_with_care(&mark.crop);
        let score = |class: Class| scores[class.index()];
        let others = [Class::Nothing, Class::Turned, Class::Notes, Class::Words];
        Inked {
            cell,
            look: Look::of(picture, grid, cell, &mark),
            mark,
            typed: std::array::from_fn(|at| score(Class::Typed(at as u8 + 1))),
            written: std::array::from_fn(|at| score(Class::Written(at as u8 + 1))),
            no_number: log_sum(others.map(score)),
            likeliest: best(0..scores.len(), |&class| scores[class]).unwrap_or(0),
            traits,
        }
    }

    fn clue(&self) -> Scores {
        let no_clue = log_sum([self.no_number, log_sum(self.written)]);
        Scores(std::array::from_fn(|n| if n == 0 { no_clue } else { self.typed[n - 1] }))
    }

    fn entry(&self) -> Scores {
        let either = |at: usize| log_sum([self.typed[at], self.written[at]]);
        Scores(std::array::from_fn(|n| if n == 0 { self.no_number } else { either(n - 1) }))
    }

    /// Changes the odds between type and handwriting, by making one of them less likely.
    fn favour_type(&mut self, odds: f32) {
        let loser = if odds > 0.0 { &mut self.written } else { &mut self.typed };
        loser.iter_mut().for_each(|score| *score -= odds.abs());
    }
}

/// Reads each cell of an upright grid.
pub(crate) fn read(
    picture: &Picture,
    pyramid: &Pyramid,
    grid: &Grid,
    lines: &[Line],
) -> (Vec<Content>, Vec<SecondFace>) {
    let marks = marks(picture, pyramid, &grid.mesh, grid.ink);
    let paper = median(marks.iter().map(|mark| mark.paper));
    let blank = Scores(std::array::from_fn(|number| if number == 0 { 0.0 } else { -20.0 }));
    let bare = |mark: &Mark| Content {
        clue: blank,
        entry: blank,
        traits: Vec::new(),
        has_words: false,
        is_black: mark.paper < 0.3 * paper,
    };
    let mut contents: Vec<Content> = marks.iter().map(bare).collect();
    let darknesses: Vec<f32> = marks.iter().map(|mark| mark.darkness).collect();
    let marks = marks.into_iter().enumerate().filter(|(_, mark)| !is_bare(&mark.crop));
    let mut inked: Vec<Inked> =
        marks.map(|(cell, mark)| Inked::of(picture, grid, cell, mark)).collect();
    faint::discount(&mut inked, &darknesses);
    twins::compare(&mut inked);
    neighbours::compare(&mut inked);
    let second_faces = faces::second(&inked, &grid.mesh, lines);
    let clues = trust_unwritten(&inked);
    for (ink, mut clue) in inked.into_iter().zip(clues) {
        if ink.mark.light == Light::Inverted && ink.entry().odds() > 0.0 {
            // A selected cell does not show whose number it holds.
            clue.set_odds(1.0);
        }
        let has_words = ink.likeliest == Class::Words.index();
        contents[ink.cell] = Content {
            clue,
            entry: ink.entry(),
            traits: ink.traits,
            has_words,
            ..contents[ink.cell]
        };
    }
    (contents, second_faces)
}

/// In a grid that nobody has written in, a dark mark is a clue however odd it looks.
fn trust_unwritten(inked: &[Inked]) -> Vec<Scores> {
    let clues = || inked.iter().filter(|ink| ink.clue().odds() > 0.0);
    let usual = median(clues().map(|ink| ink.mark.darkness));
    let is_dark = |ink: &Inked| ink.mark.darkness > 0.45 * usual;
    let others = inked.iter().filter(|ink| is_dark(ink) && ink.clue().odds() <= 0.0);
    let surprise = (clues().count() as f32 / (3.0 * others.count() as f32 + 0.3)).ln();
    let trusted = |ink: &Inked| {
        let mut clue = ink.clue();
        if !is_dark(ink) {
            // Type this faint is likelier to be on the other side of the page.
            clue.0[0] += (40.0 * (0.35 - ink.mark.darkness / usual)).clamp(0.0, 12.0);
        } else if surprise > 0.0 && ink.likeliest != Class::Notes.index() {
            // A lone mark as black as the print is never left out without a doubt.
            let least = if ink.mark.darkness > 0.85 * usual { -2.0 } else { f32::MIN };
            clue.set_odds((clue.odds() + surprise.min(4.0)).max(least));
        }
        clue
    };
    inked.iter().map(trusted).collect()
}

pub(crate) fn turn_upright(picture: &Picture, pyramid: &Pyramid, grid: &mut Grid) {
    const WITNESSES: usize = 32;
    let mut marks = marks(picture, pyramid, &grid.mesh, grid.ink);
    marks.retain(|mark| !is_bare(&mark.crop));
    marks.sort_by(|a, b| b.darkness.total_cmp(&a.darkness));
    let mut votes = [0.0; 4];
    let testimonies = marks.iter().take(3 * WITNESSES).filter_map(|mark| uprightness(&mark.crop));
    for testimony in testimonies.take(WITNESSES) {
        votes.iter_mut().zip(testimony).for_each(|(vote, more)| *vote += more);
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

/// How well a crop reads after each quarter turn. `None` for notes, which may be darker than the clues.
fn uprightness(crop: &Crop) -> Option<[f32; 4]> {
    let (mut crop, mut notes) = (*crop, 0.0);
    let votes = [(); 4].map(|()| {
        let (scores, _) = classify(&crop);
        crop = turned(&crop);
        let chance = |class: Class| (scores[class.index()] - log_sum(scores)).exp();
        notes += chance(Class::Notes);
        let typed: f32 = (1..=9).map(|number| chance(Class::Typed(number))).sum();
        // A pen may be darker than all the print.
        let written = (1..=9).map(|number| chance(Class::Written(number))).fold(0.0, f32::max);
        typed + chance(Class::Words) + 0.5 * written.powi(4)
    });
    (notes < 2.0).then_some(votes)
}
