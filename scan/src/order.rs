//! The order in which a page's grids are offered.

use crate::settle::Evidence;

/// The grids that are about as large as the largest, as one reads a page; then the rest likewise.
pub(crate) fn by_prominence(grids: &mut [Evidence]) {
    grids.sort_by(|a, b| b.mesh.area().total_cmp(&a.mesh.area()));
    let Some(largest) = grids.first().map(|grid| grid.mesh.clone()) else { return };
    // Perspective shrinks the far ones of a kind. A neighbour that is cut off is of another kind.
    let is_peer = |grid: &&Evidence| {
        let least = if grid.mesh.cell_count() == largest.cell_count() { 0.55 } else { 0.9 };
        grid.mesh.area() >= least * largest.area()
    };
    let peers = grids.iter().take_while(is_peer).count().max(1);
    let (peers, rest) = grids.split_at_mut(peers);
    // In sides of the largest grid, whose digits tell which way up the page is.
    let [top_left, top_right, _, bottom_left] = largest.corners();
    let (right, down) = (top_right - top_left, bottom_left - top_left);
    let place = |grid: &Evidence| {
        let away = (grid.mesh.centre() - largest.centre()) * right.cross(down).recip();
        [right.cross(away), away.cross(down)].map(|sides| sides.round() as i32)
    };
    peers.sort_by_key(place);
    by_prominence(rest);
}
