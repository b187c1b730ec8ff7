//! An app rings its selected cell in a colour that no line has.

use super::weight::{HALF, STEP, Weight};
use crate::find::Grid;
use crate::mesh::Side;
use crate::picture::Picture;
use crate::statistics::{best, mean, median, quantile};

type Colour = [f32; 3];
/// The colours across a line.
type Profile = [Colour; 2 * HALF + 1];

/// Weighs each line that has such a colour beside it again, by its own ink alone. Returns those
/// lines, and whether the ring may hide a wall there.
pub(super) fn discount_rings(
    picture: &Picture,
    grid: &Grid,
    sides: &[([usize; 2], Side)],
    weights: &mut [Weight],
) -> Vec<(usize, bool)> {
    let profiles: Vec<Profile> =
        sides.iter().map(|&(_, side)| profile(picture, grid, side)).collect();
    let heavy = quantile(weights.iter().map(|weight| weight.likely), 0.7);
    let walls = || profiles.iter().zip(&*weights).filter(|(_, weight)| weight.likely >= heavy);
    let crest = |across: &Profile| {
        best(across[HALF - 2..=HALF + 2].iter().copied(), |&at| -mean(at)).unwrap_or(across[HALF])
    };
    let wall: Colour = std::array::from_fn(|c| median(walls().map(|(across, _)| crest(across)[c])));
    let parts: Vec<_> = profiles.iter().map(|across| unmix(across, wall)).collect();
    let strangest = |parts: &[Part]| parts.iter().map(|part| part.strangeness).fold(0.0, f32::max);
    let usual = quantile(parts.iter().map(|parts| strangest(parts)), 0.7);
    // A weaker colour will do where it runs all round a cell.
    let mut weakest = vec![f32::MAX; grid.mesh.cell_count()];
    for ((cells, _), parts) in sides.iter().zip(&parts) {
        cells.iter().for_each(|&cell| weakest[cell] = weakest[cell].min(strangest(parts)));
    }
    let (mut ringed, mut shows_a_wall) = (Vec::new(), false);
    for (line, (parts, weight)) in parts.iter().zip(weights).enumerate() {
        let ring = strangest(parts);
        let is_all_round = sides[line].0.iter().any(|&cell| weakest[cell] > 12.0 + 1.5 * usual);
        if ring < 22.0 + 2.0 * usual && !is_all_round {
            continue;
        }
        let near = &parts[HALF - 6..=HALF + 6];
        let own = |part: &Part| part.darkness * (1.0 - 1.3 * part.strangeness / ring).max(0.0);
        let likely = (STEP * near.iter().map(own).sum::<f32>()).min(weight.likely);
        *weight = Weight { least: 0.0, likely, most: likely };
        shows_a_wall |= likely > 0.5 * heavy;
        ringed.push((
            line,
            parts[HALF - 1..=HALF + 1].iter().all(|part| part.strangeness > 0.7 * ring),
        ));
    }
    ringed.into_iter().map(|(line, is_covered)| (line, is_covered && !shows_a_wall)).collect()
}

fn profile(picture: &Picture, grid: &Grid, side: Side) -> Profile {
    std::array::from_fn(|step| {
        let from = side.from + side.across * ((step as f32 - HALF as f32) * STEP);
        let colours = [0.2, 0.35, 0.5, 0.65, 0.8].map(|at| picture.colour(from + side.along * at));
        // Ink that only crosses the line is left out.
        let mut colours = colours.map(|colour| colour.map(|value| grid.ink.as_print(value)));
        colours.sort_by(|a, b| mean(*a).total_cmp(&mean(*b)));
        colours[2]
    })
}

struct Part {
    darkness: f32,
    /// How far the colour is from every mix of paper and wall.
    strangeness: f32,
}

fn unmix(across: &Profile, wall: Colour) -> [Part; 2 * HALF + 1] {
    let lightest =
        |flank: &[Colour]| best(flank.iter().copied(), |&colour| mean(colour)).unwrap_or(wall);
    let papers = [lightest(&across[..4]), lightest(&across[2 * HALF - 3..])];
    std::array::from_fn(|step| {
        let colour = across[step];
        let off = |paper: Colour| {
            let [to_wall, to_colour] = [wall, colour].map(|to| [0, 1, 2].map(|c| to[c] - paper[c]));
            let dot = |a: Colour, b: Colour| a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
            let along = dot(to_colour, to_wall).powi(2) / (dot(to_wall, to_wall) + 1.0);
            (dot(to_colour, to_colour) - along).max(0.0).sqrt()
        };
        let paper = papers[usize::from(step > HALF)];
        Part {
            darkness: (1.0 - mean(colour) / (mean(paper) + 1.0)).max(0.0),
            strangeness: off(papers[0]).min(off(papers[1])),
        }
    })
}
