//! Which of the grids in a picture are puzzles.

use std::iter::once_with;

use suguru_core::MAX_SIDE;

use crate::find::{Grid, between, candidates};
use crate::picture::{Picture, Pyramid};
use crate::settle::Evidence;
use crate::statistics::best;
use crate::{Mesh, Point, digits, walls};

/// The most candidates that are examined in one picture.
const MAX_TRIES: usize = 16;

/// Of candidates that overlap, the likeliest one that holds a puzzle.
pub(crate) fn puzzle_grids(picture: &Picture, pyramid: &Pyramid) -> Vec<Evidence> {
    let mut found: Vec<Evidence> = Vec::new();
    let mut tried: Vec<Grid> = Vec::new();
    for grid in candidates(pyramid) {
        let overlaps = |other: &Mesh| grid.mesh.share_within(other) > 0.3;
        // Faint marks between the lines may have halved the cells, so larger ones get their say.
        let hides =
            |other: &Mesh| overlaps(other) && 1.5 * other.cell_size() > grid.mesh.cell_size();
        let is_read = |other: &Evidence| hides(&other.mesh) && clues(other) > 0;
        // A title in a frame may have passed for a row, so the counter judges grids of nearly its size.
        let is_settled = |other: &Evidence| {
            is_read(other) && (!is_near_in_size(&other.mesh, &grid.mesh) || other.is_proper())
        };
        // No part of a grid that is too large may pass for a puzzle.
        let rules_out = |Grid { mesh, ink }: &Grid| {
            let is_same = *ink == grid.ink && mesh.cell_count() == grid.mesh.cell_count();
            hides(mesh) && (is_same || is_too_large(mesh))
        };
        if tried.len() == MAX_TRIES || found.iter().any(is_settled) || tried.iter().any(rules_out) {
            continue;
        }
        let rival = found.iter().position(|other| overlaps(&other.mesh));
        let must_be_proper = found.iter().any(is_read);
        tried.push(grid.clone());
        let evidence = (!is_too_large(&grid.mesh)).then(|| examine(picture, pyramid, grid));
        match (evidence.filter(looks_like_a_puzzle), rival) {
            (Some(new), None) => found.push(new),
            (Some(new), Some(at)) => {
                let is_better =
                    if must_be_proper { new.is_proper() } else { clues(&new) > clues(&found[at]) };
                if is_better {
                    found[at] = new;
                }
            }
            _ => {}
        }
    }
    found
}

/// Of the grids that may lie between four marked corners, one that reads as a proper puzzle.
/// Failing that, the one with the largest share of clues.
pub(crate) fn marked_grid(
    picture: &Picture,
    pyramid: &Pyramid,
    corners: [Point; 4],
) -> Option<Evidence> {
    let counted = between(pyramid, corners);
    let outline = counted.first()?.mesh.clone();
    let fits = |Grid { mesh, .. }: &Grid| {
        !is_too_large(mesh) && mesh.share_within(&outline).min(outline.share_within(mesh)) > 0.95
    };
    // Marking the corners of a grid that was found unaided must not lose it.
    let found = once_with(|| candidates(pyramid)).flatten().filter(fits).take(MAX_TRIES);
    let mut improper = Vec::new();
    for (rank, grid) in counted.into_iter().chain(found).enumerate() {
        match examine(picture, pyramid, grid) {
            evidence if !looks_like_a_puzzle(&evidence) => {}
            // Miscounted, squared paper seems to have two kinds of line.
            evidence if rank > 0 && clues(&evidence) == 0 => {}
            evidence if evidence.is_proper() => return Some(evidence),
            evidence => improper.push(evidence),
        }
    }
    best(improper, |evidence| clues(evidence) as f32 / evidence.scores.len() as f32)
}

fn examine(picture: &Picture, pyramid: &Pyramid, mut grid: Grid) -> Evidence {
    let scores = digits::read(picture, pyramid, &mut grid);
    Evidence { lines: walls::lines(picture, pyramid, &grid), scores, mesh: grid.mesh }
}

fn is_too_large(mesh: &Mesh) -> bool {
    mesh.width.max(mesh.height) > MAX_SIDE
}

/// Whether they differ by no more than a row or a column.
fn is_near_in_size(one: &Mesh, other: &Mesh) -> bool {
    one.cell_count().abs_diff(other.cell_count()) <= one.width.max(one.height)
}

fn clues(evidence: &Evidence) -> usize {
    evidence.scores.iter().filter(|scores| scores.clue_odds() > 3.0).count()
}

/// Tiles, squared paper and crosswords have neither clues nor two kinds of line.
fn looks_like_a_puzzle(evidence: &Evidence) -> bool {
    let (clues, cells) = (clues(evidence), evidence.scores.len());
    let plain_lines = evidence.lines.iter().filter(|line| line.odds.abs() > 5.0).count();
    let has_walls = 10 * plain_lines >= 9 * evidence.lines.len();
    (clues >= 2 && 16 * clues >= cells) || (has_walls && (clues > 0 || cells >= 16))
}
