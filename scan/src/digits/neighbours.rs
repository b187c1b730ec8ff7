//! Type is set in one size, place and ink, and a hand keeps to its pen. So a digit is likelier to
//! be of the same kind as the others on the page that look like it.

use super::Inked;
use super::look::Look;
use crate::statistics::log_sum;

const MEASURES: usize = 7;
/// How much each measure differs between two typed digits, two written ones, and any two.
const TYPED: [f32; MEASURES] = [0.09, 0.09, 0.05, 0.05, 0.018, 0.018, 0.03];
const WRITTEN: [f32; MEASURES] = [0.14, 0.14, 0.07, 0.07, 0.06, 0.06, 0.07];
const ANY: [f32; MEASURES] = [0.4, 0.3, 0.25, 0.25, 0.06, 0.06, 0.07];
/// The most that the page may change the network's odds. A hand can be neat, but type never sloppy.
const AGAINST_TYPE: f32 = 14.0;
const FOR_TYPE: f32 = 3.0;
const SUREST: f32 = 6.0;
/// The most that the network's odds for type count, so that a few neat digits cannot vouch for each other.
const TRUSTED: f32 = 1.5;

pub(super) fn compare(inked: &mut [Inked]) {
    let numbers: Vec<usize> =
        (0..inked.len()).filter(|&at| inked[at].entry().odds() > -3.0).collect();
    let ink = |nth: usize| &inked[numbers[nth]];
    let count = numbers.len();
    let own: Vec<f32> =
        (0..count).map(|nth| log_sum(ink(nth).typed) - log_sum(ink(nth).written)).collect();
    let likeness = |spreads| -> Vec<f32> {
        (0..count * count)
            .map(|at| density(&ink(at / count).look, &ink(at % count).look, spreads))
            .collect()
    };
    let (as_typed, as_written) = (likeness(&TYPED), likeness(&WRITTEN));
    // Leaves room for a digit that is like no other.
    let unlike = 0.05 / ANY.iter().product::<f32>();
    // Where nobody has written, a digit that is like no other is still type.
    let written: f32 = own.iter().map(|odds| 1.0 / (1.0 + odds.exp())).sum();
    let against_type = AGAINST_TYPE * (written / 2.0).clamp(0.1, 1.0);
    let mut evidence = vec![0.0; count];
    for _ in 0..4 {
        let chances: Vec<f32> = (0..count)
            .map(|nth| 1.0 / (1.0 + (-own[nth].min(TRUSTED) - evidence[nth]).exp()))
            .collect();
        for (nth, evidence) in evidence.iter_mut().enumerate() {
            let (mut typed, mut written, mut closest) = (0.0, unlike, 0.0f32);
            for other in (0..count).filter(|&other| other != nth) {
                let vote = chances[other] * as_typed[nth * count + other];
                // The closest is left out: one look-alike may be a neat digit by the same hand.
                (typed, closest) = (typed + vote.min(closest), vote.max(closest));
                written += (1.0 - chances[other]) * as_written[nth * count + other];
            }
            *evidence = (1.5 * ((typed + unlike) / written).ln()).clamp(-against_type, FOR_TYPE);
        }
    }
    for ((at, odds), own) in numbers.into_iter().zip(evidence).zip(own) {
        // However sure the network is, it has seen only this one cell.
        let excess = (own - SUREST).max(0.0) * (-odds / SUREST).clamp(0.0, 1.0);
        inked[at].favour_type(odds - excess);
    }
}

/// Bell-shaped with long tails, so that one odd measure does not decide.
fn density(a: &Look, b: &Look, spreads: &[f32; MEASURES]) -> f32 {
    let measures = |l: &Look| [l.depth, l.breadth, l.hue[0], l.hue[1], l.top, l.bottom, l.centre];
    let differences = measures(a).into_iter().zip(measures(b)).map(|(a, b)| a - b);
    let each = |(off, spread): (f32, &f32)| (1.0 + (off / spread).powi(2) / 5.0).powi(-3) / spread;
    differences.zip(spreads).map(each).product()
}
