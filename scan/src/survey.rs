//! Which of the grids in a picture are puzzles.

use std::iter::once_with;

use suguru_core::MAX_SIDE;

use crate::digits::Content;
use crate::find::{Grid, between, candidates};
use crate::picture::{Picture, Pyramid};
use crate::regions::regions;
use crate::settle::Evidence;
use crate::statistics::{best, mean};
use crate::walls::Line;
use crate::{Mesh, Point, digits, walls};

/// The most candidates that are examined in one picture.
const MAX_TRIES: usize = 16;

/// Of candidates that overlap, the likeliest one that holds a puzzle. Also whether a puzzle was
/// passed over for its size.
pub(crate) fn puzzle_grids(picture: &Picture, pyramid: &Pyramid) -> (Vec<Evidence>, bool) {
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
    let oversized = tried.into_iter().find(|grid| found.is_empty() && is_too_large(&grid.mesh));
    let has_walls = |grid: Grid| has_regions(&grid.mesh, &walls::lines(picture, pyramid, &grid));
    let has_too_large = oversized.is_some_and(has_walls);
    (found, has_too_large)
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
    best(improper, |evidence| clues(evidence) as f32 / evidence.contents.len() as f32)
}

fn examine(picture: &Picture, pyramid: &Pyramid, mut grid: Grid) -> Evidence {
    let (contents, second_face) = digits::read(picture, pyramid, &mut grid);
    let (lines, cut_off) = (walls::lines(picture, pyramid, &grid), walls::cut_off(pyramid, &grid));
    Evidence { lines, contents, second_face, cut_off, mesh: grid.mesh }
}

fn is_too_large(mesh: &Mesh) -> bool {
    mesh.width.max(mesh.height) > MAX_SIDE
}

/// Whether they differ by no more than a row or a column.
fn is_near_in_size(one: &Mesh, other: &Mesh) -> bool {
    one.cell_count().abs_diff(other.cell_count()) <= one.width.max(one.height)
}

fn clues(evidence: &Evidence) -> usize {
    evidence.contents.iter().filter(|content| content.clue.odds() > 3.0).count()
}

/// Squared paper has neither clues nor regions. Timetables, calendars and crosswords have cells
/// that no puzzle has.
fn looks_like_a_puzzle(Evidence { mesh, lines, contents, .. }: &Evidence) -> bool {
    let count = |is_one: fn(&Content) -> bool| contents.iter().filter(|it| is_one(it)).count();
    let (clues, words) = (count(|it| it.clue.odds() > 3.0), count(|it| it.has_words));
    let has_clues = clues >= 2 && 16 * clues >= contents.len();
    if has_clues && 2 * words < clues {
        return true;
    }
    let is_plausible =
        has_clues || count(|it| it.is_black) == 0 && (clues > 0 || contents.len() >= 16);
    is_plausible && 4 * words < contents.len() && has_regions(mesh, lines)
}

/// Whether there are two kinds of line, and the walls close around patches of a region's size.
fn has_regions(mesh: &Mesh, lines: &[Line]) -> bool {
    let labels = regions(mesh.cell_count(), lines);
    let is_sound = |&&Line { cells: [a, b], odds }: &&Line| {
        odds.abs() > 4.5 && (odds > 0.0) == (labels[a] != labels[b])
    };
    // In oblong cells, level and upright lines seem to be of two kinds.
    let has_both_kinds = |is_upright: bool| {
        let lines = lines.iter().filter(|line| (line.cells[1] - line.cells[0] == 1) == is_upright);
        (0.15..0.9).contains(&mean(lines.map(|line| f32::from(line.odds > 0.0))))
    };
    10 * lines.iter().filter(is_sound).count() >= 9 * lines.len()
        && has_both_kinds(true)
        && has_both_kinds(false)
}
