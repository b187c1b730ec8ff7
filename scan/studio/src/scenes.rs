//! What stands in a page's cells: clues, a player's numbers, notes and highlights.

use suguru_core::{Cell, Digit, Grid, Puzzle};
use suguru_scan::Point;
use suguru_scan::training::Class;

use crate::canvas::{Colour, Type, mix};
use crate::dice::Dice;
use crate::fonts::Fonts;
use crate::hand::Hand;
use crate::page::Page;

const COLOURS: [Colour; 6] = [
    [0.15, 0.35, 0.8],
    [0.02, 0.36, 0.37],
    [0.85, 0.15, 0.15],
    [0.1, 0.55, 0.2],
    [0.5, 0.15, 0.65],
    [0.93, 0.55, 0.05],
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scene {
    /// Clues, and now and then pencil or notes.
    Plain,
    /// Filled in by hand, with slips.
    HalfSolved,
    /// An app: the player's numbers in a colour, notes, highlights and a selection ring.
    MidGame,
    /// Typed answers, thinner or greyer than the clues.
    Answers,
    /// Each digit in its own colour, or a few clues in another.
    ColouredClues,
    /// Under the edge of a hard shadow.
    Shadow,
    /// Words and longer numbers in the cells.
    Table,
    /// A board with holes, which are bare paper.
    Shaped,
}

/// The solution with a slip or two, each a number that its region could take.
pub fn with_slips(puzzle: &Puzzle, solution: &Grid, dice: &mut Dice) -> Grid {
    let mut numbers = solution.clone();
    for _ in 0..4 {
        let cell = Cell::new(dice.below(puzzle.layout().cell_count()));
        numbers[cell] = Digit::new(1 + dice.below(puzzle.layout().digits_at(cell).len()) as u8);
    }
    numbers
}

/// How a page's clues are set.
#[derive(Clone, Copy)]
pub struct Setting<'a> {
    face: Type<'a>,
    colour: Colour,
    place: [f32; 2],
}

impl Page {
    /// A colour that stands out from this page.
    fn legible(&self, colour: Colour) -> Colour {
        if self.paper[0] > 0.5 { colour } else { mix(colour, [1.0; 3], 0.5) }
    }

    fn set(&mut self, puzzle: &Puzzle, cell: Cell, digit: Digit, setting: Setting) {
        let Setting { face, colour, place: [x, y] } = setting;
        let at = self.in_cell(puzzle, cell, x, y);
        self.canvas.letter(char::from(b'0' + digit.get()), at, face, colour, 1.0);
        self.classes[cell] = Class::Typed(digit.get());
    }

    fn empty_cells(&self, puzzle: &Puzzle, share: f32, dice: &mut Dice) -> Vec<Cell> {
        let is_empty = |&cell: &Cell| self.classes[cell] == Class::Nothing && dice.chance(share);
        puzzle.layout().cells().filter(is_empty).collect()
    }

    pub fn print_clues<'a>(
        &mut self,
        puzzle: &Puzzle,
        scene: Scene,
        fonts: &'a Fonts,
        dice: &mut Dice,
    ) -> Setting<'a> {
        let mut face = self.face(fonts, dice);
        let colours = [[0.85, 0.2, 0.2], [0.15, 0.35, 0.75], [0.1, 0.5, 0.3], [0.42; 3]];
        let is_black = matches!(scene, Scene::MidGame | Scene::Answers | Scene::ColouredClues);
        let is_coloured = dice.chance(0.15) && self.paper[0] > 0.5 && !is_black;
        let colour = if is_coloured { *dice.pick(&colours) } else { self.ink };
        let place = [0.5 + dice.around(0.05), 0.5 + dice.around(0.09)];
        if matches!(scene, Scene::MidGame | Scene::Answers) && dice.chance(0.65) {
            face.spread = dice.between(0.03, 0.05);
        }
        let palette = (scene == Scene::ColouredClues).then(|| (dice.below(6), dice.chance(0.5)));
        for (nth, clue) in puzzle.givens().placements().enumerate() {
            let colour = match palette {
                Some((first, true)) => COLOURS[(first + usize::from(clue.digit.get())) % 6],
                Some((first, false)) if nth == first % 3 || nth == first => COLOURS[first],
                _ => colour,
            };
            let colour = if colour == self.ink { colour } else { self.legible(colour) };
            self.set(puzzle, clue.cell, clue.digit, Setting { face, colour, place });
        }
        Setting { face, colour, place }
    }

    /// Numbers in the clues' font, but never as bold.
    pub fn type_in(
        &mut self,
        puzzle: &Puzzle,
        numbers: &Grid,
        scene: Scene,
        clues: Setting,
        dice: &mut Dice,
    ) {
        let is_thinner = clues.face.spread > 0.0;
        let colour = match scene {
            Scene::MidGame => self.legible(*dice.pick(&COLOURS[..2])),
            _ if is_thinner && dice.chance(0.5) => self.ink,
            _ => mix(self.paper, self.ink, dice.between(0.45, 0.7)),
        };
        let face = Type { spread: 0.0, ..clues.face };
        let is_full = scene == Scene::Answers && dice.chance(0.4);
        let share = if is_full { 1.0 } else { dice.between(0.1, 0.8) };
        for cell in self.empty_cells(puzzle, share, dice) {
            let is_mistake = scene == Scene::MidGame && dice.chance(0.03);
            let colour = if is_mistake { self.legible(COLOURS[2]) } else { colour };
            if let Some(digit) = numbers[cell] {
                self.set(puzzle, cell, digit, Setting { face, colour, ..clues });
            }
        }
    }

    pub fn pencil_in(
        &mut self,
        puzzle: &Puzzle,
        numbers: &Grid,
        share: f32,
        fonts: &Fonts,
        dice: &mut Dice,
    ) {
        let hand = Hand::new(fonts.specimens.as_ref(), dice);
        for cell in self.empty_cells(puzzle, share, dice) {
            let centre = self.in_cell(puzzle, cell, 0.5, 0.5);
            if let Some(digit) = numbers[cell] {
                self.classes[cell] =
                    hand.fill(&mut self.canvas, centre, self.cell.y, digit.get(), dice);
            }
        }
    }

    /// Small notes, as an app shows them.
    pub fn type_notes(&mut self, puzzle: &Puzzle, fonts: &Fonts, dice: &mut Dice) {
        let face =
            Type { height: dice.between(0.14, 0.23) * self.cell.y, ..self.face(fonts, dice) };
        let colour = mix(self.paper, self.ink, dice.between(0.5, 1.0));
        let in_rows = [[0, 0], [1, 0], [2, 0], [0, 1], [1, 1], [2, 1]];
        let as_on_dice = [[0, 0], [2, 0], [1, 1], [0, 2], [2, 2], [1, 2]];
        let places = *dice.pick(&[in_rows, as_on_dice]);
        for cell in self.empty_cells(puzzle, 1.0, dice) {
            let share = *dice.pick(&[0.0, 0.3, 0.6]);
            for note in (0..6u8).filter(|_| dice.chance(share)) {
                let [x, y] = places[usize::from(note)].map(|step| 0.23 + 0.27 * step as f32);
                let at = self.in_cell(puzzle, cell, x, y);
                self.canvas.letter(char::from(b'1' + note), at, face, colour, 1.0);
                self.classes[cell] = Class::Notes;
            }
        }
    }

    /// Tints a selected cell, its region and some others, and returns it with the app's colour.
    pub fn highlight(&mut self, puzzle: &Puzzle, dice: &mut Dice) -> (Cell, Colour) {
        let layout = puzzle.layout();
        let selected = Cell::new(dice.below(layout.cell_count()));
        let accent = self.legible(*dice.pick(&COLOURS));
        for cell in layout.cells() {
            let is_near = layout.region_of(cell) == layout.region_of(selected);
            if is_near || dice.chance(0.08) {
                let strength = if is_near && cell != selected { 0.1 } else { 0.25 };
                let [from, to] = [0.0, 1.0].map(|at| self.in_cell(puzzle, cell, at, at));
                self.canvas.rectangle(from, to, accent, strength);
            }
        }
        (selected, accent)
    }

    pub fn ring(&mut self, puzzle: &Puzzle, (cell, accent): (Cell, Colour), dice: &mut Dice) {
        let width = dice.between(0.04, 0.08);
        let inset = width / 2.0 + dice.between(0.01, 0.05);
        let [a, c] = [inset, 1.0 - inset].map(|at| self.in_cell(puzzle, cell, at, at));
        let (b, d) = (Point::new(c.x, a.y), Point::new(a.x, c.y));
        for ends in [[a, b], [a, d], [b, c], [d, c]] {
            self.canvas.rule(ends, width * self.cell.y, accent, 1.0);
        }
    }

    /// As a timetable or a calendar has them.
    pub fn type_words(&mut self, puzzle: &Puzzle, fonts: &Fonts, dice: &mut Dice) {
        let face = self.face(fonts, dice);
        for cell in self.empty_cells(puzzle, 0.8, dice) {
            let (letters, count, height): (&[u8], _, _) = match dice.below(3) {
                0 => (b"aeghilmnorstuyAFGM", 3 + dice.below(4), dice.between(0.13, 0.2)),
                _ => (b"011223456789", 2, dice.between(0.28, 0.48)),
            };
            let face = Type { height: height * self.cell.y, ..face };
            let step = height * dice.between(0.68, 0.85);
            for nth in 0..count {
                let x = 0.5 + step * (nth as f32 - (count - 1) as f32 / 2.0);
                let at = self.in_cell(puzzle, cell, x, 0.5);
                self.canvas.letter(char::from(*dice.pick(letters)), at, face, self.ink, 1.0);
            }
            self.classes[cell] = Class::Words;
        }
    }

    /// A wedge of shade with sharp edges, one of which runs nearly along a line.
    pub fn cast_shadow(&mut self, puzzle: &Puzzle, dice: &mut Dice) {
        let layout = puzzle.layout();
        let (column, row) = (1 + dice.below(layout.width() - 1), dice.below(layout.height()));
        let tip = self.at(column as f32 + dice.around(0.2), row as f32 + dice.around(0.5));
        let (lean, slope) = (dice.around(0.15), dice.around(0.4));
        let (depth, softness) = (dice.between(0.3, 0.75), dice.between(0.01, 0.08) * self.cell.y);
        let reach = (self.canvas.width + self.canvas.height) as f32;
        self.canvas.stamp(tip, reach, [0.0; 3], |off| {
            depth * ((lean * off.y - off.x).min(off.y - slope * off.x) / softness).clamp(0.0, 1.0)
        });
    }
}
