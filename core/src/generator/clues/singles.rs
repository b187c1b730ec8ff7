//! The two kinds of single, which the imagined players do not tell apart.

use crate::logic::{Candidates, Hint, Technique, Techniques, next_hint};
use crate::{Budget, Grid, Layout};

/// Makes a clue of each number of an Easy that a hint finds as a naked single.
pub fn without_naked_ones(layout: &Layout, mut givens: Grid) -> Grid {
    let numbers = naked_ones(layout, &givens).filter_map(|hint| hint.number());
    numbers.for_each(|number| givens[number.cell] = Some(number.digit));
    givens
}

/// Whether the hints of an Easy have a naked single that is not just the last cell of a region.
pub fn has_naked_one(layout: &Layout, givens: &Grid) -> bool {
    naked_ones(layout, givens).any(|hint| !hint.is_last_cell())
}

fn naked_ones<'a>(layout: &'a Layout, givens: &Grid) -> impl Iterator<Item = Hint<'a>> + use<'a> {
    let mut position = Candidates::new(layout, givens);
    let hints = std::iter::from_fn(move || {
        let hint = next_hint(&position, &[], Techniques::ALL, &mut Budget::new(0)).ok()??;
        hint.apply(&mut position);
        Some(hint)
    });
    hints.filter(|hint| hint.technique() == Technique::NakedSingle)
}
