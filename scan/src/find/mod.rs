//! Finding grids: any patch that looks like a cell is grown for as long as lines continue.

mod border;
mod corners;
mod fit;
mod grow;
mod outline;
mod ridge;
mod seeds;

pub(crate) use corners::between;
pub(crate) use outline::outlines;
pub(crate) use ridge::{contrast, trace};

use crate::mesh::Mesh;
use crate::picture::{Ink, Pyramid};

const MIN_SIDE: usize = 3;
/// Lines are followed at a size where a cell has between this many pixels and twice as many.
const CELL_PIXELS: f32 = 20.0;
/// Seeds are sought at no larger a size than this.
const SEED_PIXELS: usize = 1_400_000;
/// Bounds the time for a picture full of squares: seeds tried and cells grown, for each ink.
const MAX_WORK: usize = 12_000;
/// A second seed often succeeds where the first was stopped by a crease or a blot.
const TRIES_A_PLACE: usize = 3;

#[derive(Clone)]
pub(crate) struct Grid {
    pub mesh: Mesh,
    pub ink: Ink,
}

/// What may be grids, the likeliest first. They can overlap, and be too large for a puzzle.
pub(crate) fn candidates(pyramid: &Pyramid) -> Vec<Grid> {
    let mut rated = Vec::new();
    for ink in [Ink::Dark, Ink::Light] {
        for mesh in grown(pyramid, ink) {
            let view = pyramid.view(ink, mesh.cell_size(), CELL_PIXELS);
            if let Some((mesh, merit)) = border::cropped(&view, &mesh).filter(|part| part.1 > 0.0) {
                rated.push((merit, Grid { mesh: grow::polished(&view, mesh), ink }));
            }
        }
    }
    rated.sort_by(|a, b| b.0.total_cmp(&a.0));
    rated.into_iter().map(|(_, grid)| grid).collect()
}

/// The grid with one more row or column, on each side where the picture has room for one.
pub(crate) fn widenings(pyramid: &Pyramid, &Grid { ref mesh, ink }: &Grid) -> Vec<Grid> {
    let view = pyramid.view(ink, mesh.cell_size(), CELL_PIXELS);
    let larger = mesh.turns().filter_map(|mesh| grow::with_a_framed_row(&view, &mesh));
    larger.map(|mesh| Grid { mesh, ink }).collect()
}

fn grown(pyramid: &Pyramid, ink: Ink) -> Vec<Mesh> {
    let mut meshes: Vec<Mesh> = Vec::new();
    let mut work = 0;
    let planes = pyramid.0.iter().enumerate().rev();
    for (level, plane) in planes.take_while(|(_, plane)| plane.values.len() <= SEED_PIXELS) {
        for seed in seeds::seeds(plane, ink, (1 << level) as f32) {
            let (size, centre) = (seed.cell_size(), seed.centre());
            let covers = |mesh: &&Mesh| {
                (0.6..1.6).contains(&(mesh.cell_size() / size)) && mesh.contains(centre)
            };
            if work > MAX_WORK || meshes.iter().filter(covers).count() >= TRIES_A_PLACE {
                continue;
            }
            let mesh = grow::grow(&pyramid.view(ink, size, CELL_PIXELS), seed);
            work += mesh.as_ref().map_or(1, Mesh::cell_count);
            meshes.extend(mesh.filter(|mesh| mesh.width.min(mesh.height) >= MIN_SIDE));
        }
    }
    meshes
}
