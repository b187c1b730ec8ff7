//! Which of the grids in a picture are puzzles.

use std::iter::once_with;

use suguru_core::MAX_SIDE;

use crate::digits::Content;
use crate::find::{Grid, between, candidates, outlines, widenings};
use crate::picture::{Ink, Picture, Pyramid};
use crate::regions::regions;
use crate::settle::Evidence;
use crate::statistics::{best, mean};
use crate::walls::Line;
use crate::{Mesh, Point, digits, walls};

/// The most candidates that are examined in one picture.
const MAX_TRIES: usize = 16;
/// And the most sizes for one outline.
const OUTLINE_TRIES: usize = 3;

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
        // A title in a frame may have passed for a row, or faint lines been miscounted. So the
        // counter judges grids of nearly its size, and those that cover no less.
        let is_rival =
            |other: &Mesh| is_near_in_size(other, &grid.mesh) || grid.mesh.area() > other.area();
        let is_settled =
            |other: &Evidence| is_read(other) && (!is_rival(&other.mesh) || other.is_proper());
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
    let mut found: Vec<_> = found.into_iter().map(|it| widened(picture, pyramid, it)).collect();
    if !found.iter().any(Evidence::is_proper) {
        add_outlined(picture, pyramid, &mut found);
    }
    let oversized = tried.into_iter().find(|grid| found.is_empty() && is_too_large(&grid.mesh));
    let has_walls = |grid: Grid| has_regions(&grid.mesh, &walls::lines(picture, pyramid, &grid));
    let has_too_large = oversized.is_some_and(has_walls);
    (found, has_too_large)
}

/// A faint line may have stopped the grid short. It goes on as far as its numbers do.
fn widened(picture: &Picture, pyramid: &Pyramid, evidence: Evidence) -> Evidence {
    let is_better = |wider: &Evidence| {
        let is_new = |&cell: &usize| !evidence.mesh.contains(wider.mesh.in_cell(cell, 0.5, 0.5));
        let added = || (0..wider.contents.len()).filter(is_new).map(|cell| &wider.contents[cell]);
        let numbers = added().filter(|it| it.entry.odds() > 3.0).count();
        let has_only_numbers = added().all(|it| it.entry.odds() > 0.0 || !it.has_words);
        match (evidence.is_proper(), wider.is_proper()) {
            (false, true) => true,
            (true, true) => has_only_numbers,
            (false, false) => numbers > 1 && has_only_numbers,
            (true, false) => false,
        }
    };
    let grids = widenings(pyramid, &Grid { mesh: evidence.mesh.clone(), ink: evidence.ink });
    let grids = grids.into_iter().filter(|grid| !is_too_large(&grid.mesh));
    match grids.map(|grid| examine(picture, pyramid, grid)).find(is_better) {
        Some(wider) => widened(picture, pyramid, wider),
        None => evidence,
    }
}

/// Tries the corners of each large outline. A proper or fuller puzzle replaces what was found there.
fn add_outlined(picture: &Picture, pyramid: &Pyramid, found: &mut Vec<Evidence>) {
    for Grid { mesh: outline, ink } in outlines(pyramid) {
        if found.iter().any(|other| other.mesh.has_corners_of(&outline) && clues(other) > 3) {
            return;
        }
        let is_within = |other: &Evidence| other.mesh.share_within(&outline) > 0.3;
        let grids = between(pyramid, &[ink], outline.corners()).into_iter().take(OUTLINE_TRIES);
        let mut readings = grids.map(|grid| examine(picture, pyramid, grid));
        let is_puzzle = |new: &Evidence| {
            let is_part = |other: &Evidence| {
                let has_same_cells =
                    (other.mesh.cell_size() / new.mesh.cell_size()).ln().abs() < 0.05;
                has_same_cells
                    && other.contents.len() < new.contents.len()
                    && clues(other) + 1 < clues(new)
            };
            let is_fuller = found.iter().filter(|other| is_within(other)).all(is_part)
                && has_regions(&new.mesh, &new.lines);
            clues(new) > 1 && looks_like_a_puzzle(new) && (is_fuller || new.can_be_proper())
        };
        if let Some(new) = readings.find(is_puzzle) {
            found.retain(|other| !is_within(other));
            found.push(new);
            return;
        }
    }
}

/// Of the grids that may lie between four marked corners, one that reads as a proper puzzle.
/// Failing that, the one with the largest share of clues.
pub(crate) fn marked_grid(
    picture: &Picture,
    pyramid: &Pyramid,
    corners: [Point; 4],
) -> Option<Evidence> {
    let counted = between(pyramid, &[Ink::Dark, Ink::Light], corners);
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
    digits::turn_upright(picture, pyramid, &mut grid);
    let lines = walls::lines(picture, pyramid, &grid);
    let (contents, second_faces) = digits::read(picture, pyramid, &grid, &lines);
    let gap = walls::gap(pyramid, &grid, &lines, &contents);
    Evidence { lines, contents, second_faces, gap, mesh: grid.mesh, ink: grid.ink }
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
    let is_sound = |&&Line { cells: [a, b], odds, .. }: &&Line| {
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
