//! Telling faint pencil from what was rubbed out, or printed on the other side of the page.

use super::Inked;
use super::crop::{Crop, mirrored};
use super::network::{Class, classify};
use crate::statistics::{log_sum, quantile};

/// In shares of the print's darkness: no number is typed this faint, and few are written so.
const UNTYPED: f32 = 0.2;
const FAINT: f32 = 0.32;

/// A faint mark is a number only if most that are as faint are. `darknesses` is for all cells.
pub(super) fn discount(inked: &mut [Inked], darknesses: &[f32]) {
    let clues = inked.iter().filter(|ink| ink.clue().odds() > 0.0);
    let print = quantile(clues.map(|ink| ink.mark.darkness), 0.8);
    let mut chances = vec![0.0; darknesses.len()];
    for ink in inked.iter_mut() {
        // A coloured clue can be faint, but print from the other side is grey.
        if ink.mark.darkness < UNTYPED * print && ink.look.chroma < 0.4 {
            ink.no_number = log_sum([ink.no_number, log_sum(ink.typed)]);
            ink.typed.iter_mut().for_each(|score| *score -= 8.0);
        }
        chances[ink.cell] = 1.0 - ink.entry().chance(0);
        if ink.mark.darkness < FAINT * print {
            let from_behind = chance_of_type(&mirrored(&ink.mark.crop));
            chances[ink.cell] *= 1.0 - from_behind;
            ink.no_number -= (1.001 - from_behind).ln();
        }
    }
    for ink in inked.iter_mut().filter(|ink| ink.mark.darkness < FAINT * print) {
        let is_kin = |&cell: &usize| {
            cell != ink.cell && (0.7..1.35).contains(&(darknesses[cell] / ink.mark.darkness))
        };
        let kin = || (0..chances.len()).filter(is_kin);
        let numbers: f32 = kin().map(|cell| chances[cell]).sum();
        let share = (numbers + 0.5) / (kin().count() as f32 + 1.0);
        let faintness = (UNTYPED - ink.mark.darkness / print).max(0.0);
        ink.no_number += (20.0 * (0.65 - share)).max(0.0) + 80.0 * faintness;
    }
}

fn chance_of_type(crop: &Crop) -> f32 {
    let (scores, _) = classify(crop);
    (1..=9)
        .map(|number| (scores[Class::Typed(number).index()] - log_sum(scores)).exp())
        .sum::<f32>()
        .min(1.0)
}
