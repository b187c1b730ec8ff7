//! A page as an SVG file. Letters are outlines, so it needs no font and holds no one's text.

use std::collections::BTreeSet;

use rustybuzz::ttf_parser::{GlyphId, OutlineBuilder};

use super::font::{Fonts, UNITS, Weight};
use super::page::{Ink, Mark, Page, Point, Size, rounded};
use super::qr::Bar;

pub(super) fn write(page: &Page, Size { width, height }: Size, fonts: &Fonts) -> String {
    let mut glyphs = BTreeSet::new();
    let marks: String = page.iter().map(|mark| element(mark, &mut glyphs)).collect();
    let definition = |(weight, glyph)| {
        let mut outline = Outline::default();
        fonts.face(weight).outline_glyph(glyph, &mut outline);
        format!(r#"<path id="{}" d="{}"/>"#, name(weight, glyph), outline.0)
    };
    let definitions: String = glyphs.into_iter().map(definition).collect();
    let [width, height] = [width, height].map(rounded);
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{width}pt" height="{height}pt" viewBox="0 0 {width} {height}" stroke-linecap="square"><defs>{definitions}</defs><rect width="{width}" height="{height}" fill="#fff"/>{marks}</svg>"##
    )
}

fn element(mark: &Mark, used: &mut BTreeSet<(Weight, GlyphId)>) -> String {
    match mark {
        Mark::Lines { lines, pen } => {
            let line = |&[from, to]: &[Point; 2]| format!("M{} {}", pair(from), pair(to));
            let path: String = lines.iter().map(line).collect();
            format!(
                r#"<path d="{path}" fill="none" stroke="{}" stroke-width="{}"/>"#,
                colour(pen.ink),
                rounded(pen.width)
            )
        }
        Mark::Squares { corner, unit, bars, ink } => {
            let path: String = bars.iter().map(Bar::outline).collect();
            let (corner, fill) = (pair(*corner), colour(*ink));
            format!(
                r#"<path d="{path}" fill="{fill}" transform="matrix({unit} 0 0 {unit} {corner})"/>"#
            )
        }
        Mark::Text { start, run, size } => {
            let mut uses = String::new();
            for glyph in run.clusters.iter().flat_map(|cluster| &cluster.glyphs) {
                used.insert((run.weight, glyph.id));
                let name = name(run.weight, glyph.id);
                // Programs for page layout may know only SVG 1.1, which has no plain `href`.
                uses +=
                    &format!(r##"<use xlink:href="#{name}" x="{}" y="{}"/>"##, glyph.x, glyph.y);
            }
            let scale = size / UNITS;
            format!(r#"<g transform="matrix({scale} 0 0 -{scale} {})">{uses}</g>"#, pair(*start))
        }
    }
}

fn name(weight: Weight, glyph: GlyphId) -> String {
    format!("g{}-{}", weight as u8, glyph.0)
}

fn pair(point: Point) -> String {
    format!("{} {}", rounded(point.x), rounded(point.y))
}

fn colour(Ink([red, green, blue]): Ink) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// SVG path data.
#[derive(Default)]
struct Outline(String);

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0 += &format!("M{x} {y}");
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0 += &format!("L{x} {y}");
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0 += &format!("Q{x1} {y1} {x} {y}");
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0 += &format!("C{x1} {y1} {x2} {y2} {x} {y}");
    }

    fn close(&mut self) {
        self.0.push('Z');
    }
}
