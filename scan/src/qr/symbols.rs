//! From three finders to the text of their code.
//!
//! Only the decoding is `rqrr`'s. Its own search panics on some pictures, and has no bound.

use rqrr::{Grid, SimpleGrid};

use super::finders::{Bits, Finder};
use crate::Point;
use crate::statistics::best;

const MOST_TRIES: usize = 24;

/// The finders at the top left, the top right and the bottom left.
type Triple = [Finder; 3];

pub fn texts(bits: &Bits) -> Vec<String> {
    let (mut texts, mut used) = (Vec::new(), Vec::new());
    let mut tries = 0;
    for triple in triples(&bits.finders()) {
        let centres = triple.map(|finder| finder.centre);
        if tries < MOST_TRIES && !centres.iter().any(|centre| used.contains(centre)) {
            tries += 1;
            if let Some(text) = decode(bits, triple) {
                texts.push(text);
                used.extend(centres);
            }
        }
    }
    texts
}

/// Finders that may be the corners of one code, those close together first.
fn triples(finders: &[Finder]) -> Vec<Triple> {
    let with_two = |&a| finders.iter().flat_map(move |&b| finders.iter().map(move |&c| [a, b, c]));
    let mut triples: Vec<Triple> = finders.iter().flat_map(with_two).filter(is_corner).collect();
    let span = |[_, b, c]: &Triple| (b.centre - c.centre).length();
    triples.sort_by(|a, b| span(a).total_cmp(&span(b)));
    triples
}

fn is_corner([a, b, c]: &Triple) -> bool {
    let (right, down) = (b.centre - a.centre, c.centre - a.centre);
    let is_alike = |ratio: f32| (0.65..1.55).contains(&ratio);
    [right.length() / down.length(), a.width / b.width, a.width / c.width].into_iter().all(is_alike)
        && right.cross(down) > 0.87 * right.length() * down.length()
}

fn decode(bits: &Bits, [a, b, c]: Triple) -> Option<String> {
    let corners = [a.centre, b.centre, c.centre];
    let (right, down) = (b.centre - a.centre, c.centre - a.centre);
    let upright = right.x.abs().max(right.y.abs()) / right.length();
    let module = (2.0 * a.width + b.width + c.width) / 28.0 * upright;
    let likely = ((right.length() + down.length()) / 2.0 / module - 10.0) / 4.0;
    let versions = [0.0, -1.0, 1.0, -2.0, 2.0].map(|off| (likely + off).round() as usize);
    // No link fits version 1, the only one without an alignment square.
    versions.into_iter().filter(|version| (2..=20).contains(version)).find_map(|version| {
        let size = 17 + 4 * version;
        let span = size as f32 - 7.0;
        let flat = (span - 3.0) / span;
        alignments(
            bits,
            a.centre + (right + down) * flat,
            right * span.recip(),
            down * span.recip(),
        )
        .find_map(|fourth| {
            // How near each finder is, from where perspective has put the alignment square.
            let (away, area) = (fourth - a.centre, right.cross(down));
            let (x, y) = (away.cross(down) / area, right.cross(away) / area);
            let nearness = [(1.0 - x - y) / (1.0 - 2.0 * flat), x / flat, y / flat];
            let is_dark = |column: usize, row: usize| {
                let [x, y] = [column, row].map(|at| (at as f32 - 3.0) / span);
                let weights = [(1.0 - x - y) * nearness[0], x * nearness[1], y * nearness[2]];
                let sum = (0..3).fold(Point::default(), |sum, at| sum + corners[at] * weights[at]);
                bits.is_dark(sum * weights.iter().sum::<f32>().recip())
            };
            Some(Grid::new(SimpleGrid::from_func(size, is_dark)).decode().ok()?.1)
        })
    })
}

/// The likeliest places of the small square near `expected`. `right` and `down` are a module long.
fn alignments(
    bits: &Bits,
    expected: Point,
    right: Point,
    down: Point,
) -> impl Iterator<Item = Point> {
    const REACH: i32 = 15;
    let square =
        |reach: i32| (-reach..=reach).flat_map(move |y| (-reach..=reach).map(move |x| (x, y)));
    let place = |from: Point, (x, y): (i32, i32), step: f32| {
        from + (right * x as f32 + down * y as f32) * step
    };
    let rate = |centre: Point| {
        let fits = |&(x, y): &(i32, i32)| {
            bits.is_dark(place(centre, (x, y), 1.0)) != (x.abs().max(y.abs()) == 1)
        };
        (centre, square(2).filter(fits).count() as f32)
    };
    let places = square(REACH).map(|at| rate(place(expected, at, 1.0 / 3.0)));
    let mut places: Vec<_> = places.filter(|place| place.1 > 20.0).collect();
    let module = right.length();
    let peaks = std::iter::from_fn(move || {
        let merit = |place: &&(Point, f32)| place.1 - 0.3 * (place.0 - expected).length() / module;
        let &(peak, fit) = best(&places, merit)?;
        let near = places.extract_if(.., |place| (place.0 - peak).length() < module);
        let crest: Vec<_> = near.filter(|place| place.1 >= fit - 1.0).collect();
        Some(
            crest.iter().fold(Point::default(), |sum, place| sum + place.0)
                * (crest.len() as f32).recip(),
        )
    });
    peaks.take(3).chain([expected])
}
