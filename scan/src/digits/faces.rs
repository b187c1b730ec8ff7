//! Typed digits of two kinds on one page. The thinner, greyer or coloured ones may be answers.

use super::Inked;
use super::crop::Light;
use super::look::Look;
use super::split::{Split, Trait};
use crate::Mesh;
use crate::statistics::{mean, median};
use crate::walls::Line;

/// The typed digits that are not set as the boldest are.
#[derive(Clone)]
pub(crate) struct SecondFace {
    /// Each typed cell, with the logarithm of the odds that it belongs.
    pub cells: Vec<(usize, f32)>,
    /// Whether glare, blur or tints could not have made the difference.
    pub is_plain: bool,
    /// Whether some digit comes in both faces, so that the difference is not the digit's own.
    pub shares_a_digit: bool,
    /// Whether it differs both in weight and in colour, or has the ink of the page's handwriting.
    pub is_telling: bool,
    /// Whether it is set as answers often are and clues hardly ever: thin, grey or slanted, or
    /// on a screen in a cool colour.
    pub is_customary: bool,
}

type Measure = fn(&Look) -> f32;

const WEIGHT: Measure = |look| look.depth + look.breadth;
const GREYNESS: Measure = |look| -look.chroma.min(0.35);
/// Each is higher for a clue, with the least gap that counts and the spread that one face has.
const MEASURES: [(Measure, f32, f32); 5] = [
    (WEIGHT, 0.12, 0.03),
    (|look| look.depth, 0.2, 0.03),
    (GREYNESS, 0.18, 0.03),
    (|look| WEIGHT(look) + 2.0 * GREYNESS(look), 0.5, 0.06),
    (|look| (look.bottom - look.top).max(0.05).ln(), 0.14, 0.02),
];

const TRAITS: [Trait; 2] = [
    Trait {
        of: |look| look.mass,
        usual: [0.0, -0.3, 0.0, 0.0, 0.06, 0.0, 0.13, -0.22, 0.19, 0.13],
        least_gap: 0.13,
        spread: 0.025,
        for_ones: (WEIGHT, 0.04),
    },
    Trait {
        of: |look| -look.slant,
        usual: [0.0, 0.05, -0.09, 0.0, -0.06, 0.11, 0.06, -0.12, 0.0, 0.05],
        least_gap: 0.12,
        spread: 0.02,
        for_ones: (|look| -look.slant, 0.05),
    },
];

/// The ways to see a second face, the likeliest first.
pub(super) fn second(inked: &[Inked], mesh: &Mesh, lines: &[Line]) -> Vec<SecondFace> {
    let numbers =
        inked.iter().filter(|ink| ink.entry().odds() > 0.0 && ink.mark.light != Light::Inverted);
    let (typed, written): (Vec<&Inked>, Vec<&Inked>) =
        numbers.partition(|ink| ink.clue().odds() > -4.0);
    let digits: Vec<usize> = typed.iter().map(|ink| digit(ink)).collect();
    let looks: Vec<Look> = typed.iter().map(|ink| ink.look).collect();
    let by_level = MEASURES.iter().filter_map(|&(measure, least, spread)| {
        Split::by_level(looks.iter().map(measure).collect(), &digits, least, spread)
    });
    let among_equals = TRAITS.iter().filter_map(|it| Split::among_equals(it, &looks, &digits));
    let is_clear = |split: &Split| {
        split.clarity > 3.8
            && !split.parts_twins(&looks, &digits)
            && !split.rests_on_one_cell(&digits)
    };
    let mut splits: Vec<Split> = by_level.chain(among_equals).filter(is_clear).collect();
    splits.sort_by(|a, b| b.merit().total_cmp(&a.merit()));
    splits.into_iter().filter_map(|split| as_face(split, &typed, &written, mesh, lines)).collect()
}

fn digit(ink: &Inked) -> usize {
    ink.clue().likeliest_digit()
}

/// The low side of a split of the `typed` digits, unless something else explains the difference.
fn as_face(
    Split { values, boundary, gap, clarity }: Split,
    typed: &[&Inked],
    written: &[&Inked],
    mesh: &Mesh,
    lines: &[Line],
) -> Option<SecondFace> {
    let side = |is_second: bool| {
        let cells = typed.iter().zip(&values);
        cells.filter(move |(_, value)| (**value < boundary) == is_second).map(|(ink, _)| ink)
    };
    // Ink in a shadow or in glare differs as well, and so does the paper around it.
    let light = |is_second| mean(side(is_second).map(|ink| (ink.mark.paper + 1.0).ln()));
    if (light(true) - light(false)).abs() > 0.4 * gap.max(0.4) {
        return None;
    }
    // Glare and poor focus weaken the lines there too.
    let strength = |is_second| {
        let around = |cell| lines.iter().filter(move |line| line.cells.contains(&cell));
        mean(side(is_second).flat_map(|ink| around(ink.cell)).map(|line| line.strength))
    };
    if strength(false) - strength(true) > (0.2 * gap).max(0.04) {
        return None;
    }
    let gap_in = |measure: Measure| {
        let usual = |is_second| mean(side(is_second).map(|ink| measure(&ink.look)));
        usual(false) - usual(true)
    };
    // Who writes on a page does not type on it, so there a second face is the same pen's neatest.
    let from_pen = |is_second| {
        let off = |measure: Measure| {
            let pen = mean(written.iter().map(|ink| measure(&ink.look)));
            (mean(side(is_second).map(|ink| measure(&ink.look))) - pen).abs()
        };
        off(WEIGHT) + 2.0 * off(GREYNESS)
    };
    let is_pen = !written.is_empty() && from_pen(true) < 0.35 * from_pen(false);
    if written.len() > side(true).count().max(6) / 2 && !is_pen {
        return None;
    }
    // An app shows mistakes in a third colour, which may be as dark as the clues.
    let has_grey_clues = median(side(false).map(|ink| ink.look.chroma)) < 0.15;
    let has_coloured_entries = median(side(true).map(|ink| ink.look.chroma)) > 0.25;
    let odds = typed.iter().zip(&values).map(|(ink, value)| {
        let odds = clarity.powi(2).min(30.0) * (boundary - value) / gap;
        let is_third = has_grey_clues && has_coloured_entries && ink.look.chroma > 0.35;
        if is_third { odds.max(4.0) } else { odds }
    });
    let is_red = median(side(true).map(|ink| ink.look.hue[0])) < 0.05;
    let is_customary = if has_coloured_entries {
        mesh.is_level() && !is_red
    } else {
        // The edge of a shadow can make one digit seem grey.
        gap > 0.18 && clarity > 8.0 && (mesh.is_level() || side(true).count() > 1)
    };
    Some(SecondFace {
        cells: typed.iter().map(|ink| ink.cell).zip(odds).collect(),
        is_plain: clarity > 6.5 && gap > 0.14,
        shares_a_digit: side(true).any(|a| side(false).any(|b| digit(a) == digit(b))),
        is_customary,
        is_telling: is_pen || gap_in(WEIGHT) > 0.2 && gap_in(GREYNESS) > 0.18,
    })
}
