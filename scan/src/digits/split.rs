//! Parting a page's typed digits into two groups by one measure.

use super::look::Look;
use crate::statistics::{best, mean, quantile};

/// The most by which two digits of one face differ.
const BETWEEN_DIGITS: f32 = 0.33;

/// Two groups of values.
pub(super) struct Split {
    pub values: Vec<f32>,
    pub boundary: f32,
    pub gap: f32,
    /// The gap, in spreads of a group.
    pub clarity: f32,
}

/// A measure that differs between digits as much as between faces. It is higher for a clue.
pub(super) struct Trait {
    pub of: fn(&Look) -> f32,
    /// What each digit usually has more than a 3.
    pub usual: [f32; 10],
    pub least_gap: f32,
    pub spread: f32,
    /// Fonts differ most in their 1s, so those are judged by this measure and its `usual`.
    pub for_ones: (fn(&Look) -> f32, f32),
}

impl Split {
    /// By a measure that is much the same for all digits, if the gap is at least `least`.
    pub fn by_level(values: Vec<f32>, digits: &[usize], least: f32, spread: f32) -> Option<Split> {
        let mut split = Split::of(values, spread)?;
        for _ in 0..3 {
            split = Split::of(split.levelled(digits), spread)?;
        }
        // One digit may be heavier than another, so the gap should show between equal ones.
        let is_real = match split.gap_between_equals(digits) {
            Some(gap) => gap.min(split.gap) > least && gap > 0.7 * split.gap,
            None => split.gap > least.max(BETWEEN_DIGITS),
        };
        is_real.then_some(split)
    }

    /// By how far each lies below the highest of its digit.
    pub fn among_equals(by: &Trait, looks: &[Look], digits: &[usize]) -> Option<Split> {
        /// How much lighter still a pale digit is depends on the tint behind it.
        const FAR_BELOW: f32 = -0.55;
        let values: Vec<f32> = looks.iter().map(by.of).collect();
        let all = || values.iter().copied().zip(digits.iter().copied());
        let of = |digit: usize| all().filter(move |it| it.1 == digit).map(|it| it.0);
        let below =
            |tops: [f32; 10]| all().map(move |(value, digit)| (value - tops[digit]).max(FAR_BELOW));
        let highest: [f32; 10] = std::array::from_fn(|digit| of(digit).fold(f32::MIN, f32::max));
        let rough = Split::of(below(highest).collect(), by.spread)?;
        let is_high = |value: f32, digit: usize| value - highest[digit] > rough.boundary;
        let tops =
            std::array::from_fn(|digit| mean(of(digit).filter(|&value| is_high(value, digit))));
        let mut split = Split::of(below(tops).collect(), by.spread)?;
        // Each digit's own level was fitted, which hides some of the spread.
        let kinds = (1..10).filter(|&digit| of(digit).next().is_some()).count();
        split.clarity *= (1.0 - kinds as f32 / values.len() as f32).sqrt();

        let has_both = |digit: usize| of(digit).any(|value| !is_high(value, digit));
        let shared = all().filter(|&(_, digit)| has_both(digit));
        let high_share = mean(shared.map(|(value, digit)| f32::from(is_high(value, digit))));
        // Where few are low, a digit that comes often is hardly low each time.
        let lead_for_each = split.gap / 25.0 * (high_share / (1.0 - high_share)).ln();
        let levels = |is_shared: bool| {
            let digits =
                digits.iter().filter(move |&&digit| digit > 1 && has_both(digit) == is_shared);
            digits.map(|&digit| tops[digit] - by.usual[digit])
        };
        let level = if levels(true).count() > 0 {
            mean(levels(true))
        } else {
            quantile(levels(false), 0.7)
        };
        let (measure, usual) = by.for_ones;
        let among = |is_wanted: &dyn Fn(f32, usize) -> bool| {
            mean(
                looks
                    .iter()
                    .zip(all())
                    .filter(|(_, it)| is_wanted(it.0, it.1))
                    .map(|it| measure(it.0)),
            )
        };
        let [high, low] = [true, false]
            .map(|side| among(&|value, digit| has_both(digit) && is_high(value, digit) == side));
        let ones_over = among(&|_, digit| digit == 1) - usual - (high + low) / 2.0;
        for (value, &digit) in split.values.iter_mut().zip(digits).filter(|it| !has_both(*it.1)) {
            // A digit in one face only is judged by the others, and less surely.
            let over = tops[digit] - by.usual[digit] - level - split.boundary;
            let over = if digit == 1 { 0.2 * over + 0.6 * ones_over } else { over };
            *value = split.boundary + 0.6 * over + lead_for_each * of(digit).count() as f32;
        }
        (split.gap > by.least_gap).then_some(split)
    }

    /// One odd digit always stands out clearly, so a larger group counts for more.
    pub fn merit(&self) -> f32 {
        let low = self.values.iter().filter(|&&value| value < self.boundary).count() as f32;
        self.clarity * low / (low + 2.0)
    }

    /// Whether most of the low digits have their very image among the high ones. Then the measure
    /// has slipped, as a digit's height does on a hairline.
    pub fn parts_twins(&self, looks: &[Look], digits: &[usize]) -> bool {
        let side = |is_low: bool| {
            (0..looks.len()).filter(move |&at| (self.values[at] < self.boundary) == is_low)
        };
        let has_twin = |&low: &usize| {
            side(false).any(|high| digits[high] == digits[low] && looks[high].is_like(&looks[low]))
        };
        2 * side(true).filter(has_twin).count() > side(true).count()
    }

    /// Whether it only parts some digits from the others, but for one that may be smudged.
    pub fn rests_on_one_cell(&self, digits: &[usize]) -> bool {
        let mut counts = [[0usize; 2]; 10];
        for (&value, &digit) in self.values.iter().zip(digits) {
            counts[digit][usize::from(value >= self.boundary)] += 1;
        }
        let witnesses: usize = counts.iter().map(|&[low, high]| low.min(high)).sum();
        let low: usize = counts.iter().map(|count| count[0]).sum();
        witnesses == 1 && low > 3 && self.gap < BETWEEN_DIGITS
    }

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
