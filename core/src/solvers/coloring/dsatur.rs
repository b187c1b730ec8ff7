//! Exact colouring of any graph: Brélaz's DSATUR with backtracking. Nothing here knows Suguru.

/// Colours a graph with at most `color_count` colours so that no edge joins equal ones, or proves
/// that it cannot be done. `changed` hears of each colour given or taken back, and may stop it.
pub fn color<E>(
    vertices: Vec<usize>,
    edges: impl Iterator<Item = [usize; 2]>,
    color_count: usize,
    mut changed: impl FnMut(usize, Option<u8>) -> Result<(), E>,
) -> Result<Option<Vec<u8>>, E> {
    let vertex_count = vertices.iter().max().map_or(0, |last| last + 1);
    let mut neighbours = vec![Vec::new(); vertex_count];
    for [a, b] in edges {
        neighbours[a].push(b);
        neighbours[b].push(a);
    }
    let mut coloring = Coloring {
        color_count,
        colors: vec![0; vertex_count],
        uncolored: vertices,
        nearby: vec![0; vertex_count * color_count],
        saturation: vec![0; vertex_count],
        dead_ends: vec![0; vertex_count],
        neighbours,
    };
    Ok(coloring.extend(0, &mut changed)?.then_some(coloring.colors))
}

struct Coloring {
    neighbours: Vec<Vec<usize>>,
    color_count: usize,
    colors: Vec<u8>,
    uncolored: Vec<usize>,
    /// For each vertex and colour, how many neighbours have that colour.
    nearby: Vec<u32>,
    /// How many different colours each vertex's neighbours have.
    saturation: Vec<u8>,
    /// How often each vertex has run out of colours.
    dead_ends: Vec<u64>,
}

impl Coloring {
    fn extend<E>(
        &mut self,
        colors_in_use: usize,
        changed: &mut impl FnMut(usize, Option<u8>) -> Result<(), E>,
    ) -> Result<bool, E> {
        let Some(vertex) = self.take_most_saturated() else {
            return Ok(true);
        };
        // Unused colours are interchangeable, so trying one of them is enough.
        for color in 0..self.color_count.min(colors_in_use + 1) {
            if self.nearby[vertex * self.color_count + color] == 0 {
                changed(vertex, Some(color as u8))?;
                self.paint(vertex, color);
                if self.extend(colors_in_use.max(color + 1), changed)? {
                    return Ok(true);
                }
                self.unpaint(vertex, color);
                changed(vertex, None)?;
            }
        }
        self.dead_ends[vertex] += 1;
        self.uncolored.push(vertex);
        Ok(false)
    }

    /// Ties go to the vertex that has failed most, which keeps the search where the trouble is,
    /// and then to the highest degree.
    fn take_most_saturated(&mut self) -> Option<usize> {
        let urgency = |v: usize| (self.saturation[v], self.dead_ends[v], self.neighbours[v].len());
        let at = (0..self.uncolored.len()).max_by_key(|&at| urgency(self.uncolored[at]))?;
        Some(self.uncolored.swap_remove(at))
    }

    fn paint(&mut self, vertex: usize, color: usize) {
        self.colors[vertex] = color as u8;
        for &other in &self.neighbours[vertex] {
            let count = &mut self.nearby[other * self.color_count + color];
            self.saturation[other] += u8::from(*count == 0);
            *count += 1;
        }
    }

    fn unpaint(&mut self, vertex: usize, color: usize) {
        for &other in &self.neighbours[vertex] {
            let count = &mut self.nearby[other * self.color_count + color];
            *count -= 1;
            self.saturation[other] -= u8::from(*count == 0);
        }
    }
}

#[cfg(test)]
mod tests {
    fn chromatic_number(vertex_count: usize, edges: &[[usize; 2]]) -> Option<usize> {
        (1..=vertex_count).find(|&count| {
            let colors =
                super::color((0..vertex_count).collect(), edges.iter().copied(), count, |_, _| {
                    Ok::<_, ()>(())
                });
            let proper = |colors: &Vec<u8>| edges.iter().all(|&[a, b]| colors[a] != colors[b]);
            colors.unwrap().inspect(|colors| assert!(proper(colors))).is_some()
        })
    }

    #[test]
    fn finds_the_chromatic_numbers_of_well_known_graphs() {
        let cycle = |n: usize| (0..n).map(|v| [v, (v + 1) % n]).collect::<Vec<_>>();
        assert_eq!(chromatic_number(6, &cycle(6)), Some(2));
        assert_eq!(chromatic_number(7, &cycle(7)), Some(3));

        // Grötzsch's graph has no triangle, yet needs four colours.
        let shadows =
            (0..5).flat_map(|v| [[v + 5, (v + 1) % 5], [v + 5, (v + 4) % 5], [v + 5, 10]]);
        let groetzsch: Vec<_> = cycle(5).into_iter().chain(shadows).collect();
        assert_eq!(chromatic_number(11, &groetzsch), Some(4));
    }
}
