//! Whether the drawn part of a sketch can be filled, and if not, what is to blame.

use super::Completion;
use super::board::Board;
use crate::diagnosis::{Mend, mend_walls, unfillable};
use crate::generator::dice::Dice;
use crate::generator::style::LARGEST;
use crate::{Budget, Cell, Clash, Layout, Puzzle, Region, clashes};

/// Filling and explaining each get the `steps`.
pub fn first_filling<'a>(
    sketch: &'a Puzzle,
    undrawn: &[Cell],
    steps: Budget,
    dice: &mut Dice,
) -> Result<Board<'a>, Completion> {
    let outline = sketch.layout();
    let drawn = outline.keeping(|region| !undrawn.contains(&outline.cells_of(region)[0]));
    let is_real = |clash: &Clash| match *clash {
        Clash::TooLarge { cell, digit } => !undrawn.contains(&cell) || digit.index() >= LARGEST,
        Clash::RepeatInRegion { cells: [a, b], .. } => !undrawn.contains(&a) || outline.touch(a, b),
        Clash::Touching { .. } => true,
    };
    if let Some(clash) = clashes(outline, sketch.givens()).into_iter().find(is_real) {
        return Err(Completion::BadClues { cells: clash.cells().to_vec() });
    }
    let mut budget = steps;
    match (Board::new(sketch, drawn.clone(), dice, &mut budget), drawn) {
        (Ok(Some(board)), _) => Ok(board),
        (Ok(None), Some(drawn)) => Err(explain(sketch, &drawn, dice, &mut { steps })),
        _ => Err(Completion::GaveUp),
    }
}

fn explain(sketch: &Puzzle, drawn: &Layout, dice: &mut Dice, budget: &mut Budget) -> Completion {
    let mut is_stuck = |puzzle: &Puzzle, budget: &mut Budget| {
        let fill = |share: &mut Budget| Board::new(puzzle, Some(drawn.clone()), dice, share);
        matches!(budget.share(budget.left() / 4, fill), Ok(None))
    };
    let mut rest = sketch.clone();
    for clue in sketch.givens().placements() {
        rest.set_given(clue.cell, None);
        if !is_stuck(&rest, budget) {
            rest.set_given(clue.cell, Some(clue.digit));
        }
    }
    let cells: Vec<Cell> = rest.givens().placements().map(|clue| clue.cell).collect();
    if !cells.is_empty() {
        return Completion::BadClues { cells };
    }
    let cells = budget.share(budget.left() / 4, |share| unfillable::part_of(drawn, share));
    Completion::Unfillable { cells, mend: mend(sketch, drawn, budget).map(Box::new) }
}

fn mend(sketch: &Puzzle, drawn: &Layout, budget: &mut Budget) -> Option<Mend> {
    let outline = sketch.layout();
    let part = Puzzle::new(drawn.clone(), drawn.grid(|cell| sketch.givens()[cell])).ok()?;
    let mended = mend_walls(&part, budget)?.layout().labels();
    let undrawn = |label: Option<Region>| label.map(|it| Region::new(outline.area() + it.index()));
    let labels: Vec<_> =
        mended.into_iter().zip(outline.labels()).map(|(new, old)| new.or(undrawn(old))).collect();
    let layout = Layout::shaped_from_patches(outline.width(), outline.height(), &labels).ok()?;
    Some(Mend::between(outline, Puzzle::new(layout, sketch.givens().clone()).ok()?))
}
