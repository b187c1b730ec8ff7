//! Typed digits of two kinds on one page. The thinner, greyer or coloured ones may be answers.

use super::Inked;
use super::look::Look;
use crate::statistics::{best, mean};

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

/// Two groups of values.
struct Split {
    values: Vec<f32>,
    boundary: f32,
    gap: f32,
    /// The gap, in spreads of a group.
    clarity: f32,
}

pub(super) fn second(inked: &[Inked]) -> Option<SecondFace> {
    let numbers = inked.iter().filter(|ink| ink.entry().odds() > 0.0);
    let (typed, written): (Vec<&Inked>, Vec<&Inked>) =
        numbers.partition(|ink| ink.clue().odds() > -4.0);
    let digit = |ink: &Inked| ink.clue().likeliest_digit();
    let digits: Vec<usize> = typed.iter().map(|ink| digit(ink)).collect();
    let splits = MEASURES.iter().filter_map(|&(measure, least, spread)| {
        let mut split = Split::of(typed.iter().map(|ink| measure(&ink.look)).collect(), spread)?;
        for _ in 0..3 {
            split = Split::of(split.levelled(&digits), spread)?;
        }
        // One digit may be heavier than another, so the gap should show between equal ones.
        let is_real = match split.gap_between_equals(&digits) {
            Some(gap) => gap.min(split.gap) > least && gap > 0.7 * split.gap,
            None => split.gap > least.max(0.33),
        };
        is_real.then_some(split)
    });
    let Split { values, boundary, gap, clarity } =
        best(splits, |split| split.clarity).filter(|split| split.clarity > 3.8)?;
    let side = |is_second: bool| {
        let cells = typed.iter().zip(&values);
        cells.filter(move |(_, value)| (**value < boundary) == is_second).map(|(ink, _)| ink)
    };
    // Ink in a shadow or in glare differs as well, and so does the paper around it.
    let light = |is_second| mean(side(is_second).map(|ink| (ink.mark.paper + 1.0).ln()));
    if (light(true) - light(false)).abs() > 0.4 * gap.max(0.4) {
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
    if written.len() > 3 && !is_pen {
        return None;
    }
    let odds = values.iter().map(|value| clarity.powi(2).min(30.0) * (boundary - value) / gap);
    Some(SecondFace {
        cells: typed.iter().map(|ink| ink.cell).zip(odds).collect(),
        is_plain: clarity > 6.5 && gap > 0.14,
        shares_a_digit: side(true).any(|a| side(false).any(|b| digit(a) == digit(b))),
        is_telling: is_pen || gap_in(WEIGHT) > 0.2 && gap_in(GREYNESS) > 0.18,
    })
}

impl Split {
    fn gap_between_equals(&self, digits: &[usize]) -> Option<f32> {
        let side = |is_low: bool| {
            self.values
                .iter()
                .zip(digits)
                .filter(move |(value, _)| (**value < self.boundary) == is_low)
        };
        let gaps = side(true).flat_map(|(low, digit)| {
            side(false).filter(move |high| high.1 == digit).map(move |(high, _)| high - low)
        });
        let gaps: Vec<f32> = gaps.collect();
        (!gaps.is_empty()).then(|| mean(gaps))
    }

    /// The values without what each digit has of its own, as a serif 4 has thinner strokes.
    fn levelled(&self, digits: &[usize]) -> Vec<f32> {
        let excess =
            |value: f32| value - self.boundary - (self.gap / 2.0).copysign(value - self.boundary);
        let mut sums = [(0.0, 3.0); 10];
        for (&value, &digit) in self.values.iter().zip(digits) {
            sums[digit] = (sums[digit].0 + excess(value), sums[digit].1 + 1.0);
        }
        let level = |(value, &digit): (&f32, &usize)| value - sums[digit].0 / sums[digit].1;
        self.values.iter().zip(digits).map(level).collect()
    }

    /// Where the two sides differ most. The higher one has at least two values.
    fn of(values: Vec<f32>, least_spread: f32) -> Option<Split> {
        let mut sorted = values.clone();
        sorted.sort_by(f32::total_cmp);
        let count = sorted.len();
        let means =
            |at: usize| [&sorted[..at], &sorted[at..]].map(|part| mean(part.iter().copied()));
        let difference = |&at: &usize| {
            let [low, high] = means(at);
            (at * (count - at)) as f32 * (high - low).powi(2)
        };
        let [low, high] = means(best(1..count.saturating_sub(1), difference)?);
        let off = |value: &f32| (value - low).abs().min((value - high).abs()).powi(2);
        let spread = mean(values.iter().map(off)).sqrt().max(least_spread);
        let gap = high - low;
        Some(Split { values, boundary: (low + high) / 2.0, gap, clarity: gap / spread })
    }
}
