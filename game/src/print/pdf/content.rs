//! Marks as PDF operators. A PDF measures from the bottom left corner.

use pdf_writer::types::LineCapStyle;
use pdf_writer::{Content, Name, Str, TextStr};

use super::font::{Codes, resource_name};
use crate::print::font::{Cluster, Run, UNITS};
use crate::print::page::{Ink, Mark, Page, Point, Size, rounded};
use crate::print::qr::Bar;

/// Draws `pages` side by side.
pub(super) fn write<'a>(
    pages: impl Iterator<Item = &'a Page>,
    size: Size,
    codes: &mut Codes,
) -> Vec<u8> {
    let mut content = Content::new();
    content.set_line_cap(LineCapStyle::ProjectingSquareCap);
    for (index, page) in pages.enumerate() {
        let left = index as f32 * size.width;
        let place = |point: Point| (rounded(left + point.x), rounded(size.height - point.y));
        page.iter().for_each(|mark| draw(&mut content, mark, place, codes));
    }
    content.finish().into_vec()
}

fn draw(
    content: &mut Content,
    mark: &Mark,
    place: impl Fn(Point) -> (f32, f32),
    codes: &mut Codes,
) {
    match mark {
        Mark::Lines { lines, pen } => {
            content.set_line_width(pen.width);
            match shades(pen.ink) {
                [grey, green, blue] if grey == green && grey == blue => {
                    content.set_stroke_gray(grey)
                }
                [red, green, blue] => content.set_stroke_rgb(red, green, blue),
            };
            for [from, to] in lines.iter().map(|line| line.map(&place)) {
                content.move_to(from.0, from.1).line_to(to.0, to.1);
            }
            content.stroke();
        }
        Mark::Squares { corner, unit, bars, ink } => {
            let (x, y) = place(*corner);
            content.save_state().transform([*unit, 0.0, 0.0, -unit, x, y]);
            // A printer mixes RGB black from all its inks, which blurs it.
            match shades(*ink) {
                [grey, green, blue] if grey == green && grey == blue => content.set_fill_gray(grey),
                [red, green, blue] => content.set_fill_rgb(red, green, blue),
            };
            for &Bar { x, y, length } in bars {
                content.rect(x as f32, y as f32, length as f32, 1.0);
            }
            content.fill_nonzero().restore_state();
        }
        Mark::Text { start, run, size } => {
            let (x, y) = place(*start);
            content.begin_text().set_font(resource_name(run.weight), *size).next_line(x, y);
            show(content, run, *size, codes);
            content.end_text();
        }
    }
}

fn shades(ink: Ink) -> [f32; 3] {
    ink.0.map(|shade| rounded(f32::from(shade) / 255.0))
}

fn show(content: &mut Content, run: &Run, size: f32, codes: &mut Codes) {
    let is_plain = |cluster: &Cluster| matches!(&cluster.glyphs[..], [glyph] if glyph.y == 0);
    let mut pen = 0;
    let mut show_glyphs = |content: &mut Content, glyphs: &[(&Cluster, usize)]| {
        let mut operator = content.show_positioned();
        let mut items = operator.items();
        let mut pending = Vec::new();
        for &(cluster, index) in glyphs {
            let glyph = &cluster.glyphs[index];
            if glyph.x != pen {
                items.show(Str(&std::mem::take(&mut pending))).adjust((pen - glyph.x) as f32);
            }
            // The first glyph stands for the whole cluster, so copying gives each accent once.
            let text = if index == 0 { cluster.text.as_str() } else { "" };
            pending.extend(codes.code(run.weight, glyph.id, text).to_be_bytes());
            pen = glyph.x + codes.advance(run.weight, glyph.id);
        }
        items.show(Str(&pending));
    };
    for clusters in run.clusters.chunk_by(|a, b| is_plain(a) && is_plain(b)) {
        match clusters {
            [stack] if !is_plain(stack) => {
                // Or readers take a raised accent for a line of its own.
                let mut span = content.begin_marked_content_with_properties(Name(b"Span"));
                span.properties().actual_text(TextStr(&stack.text));
                drop(span);
                for (index, glyph) in stack.glyphs.iter().enumerate() {
                    content.set_rise(glyph.y as f32 * size / UNITS);
                    show_glyphs(content, &[(stack, index)]);
                }
                content.set_rise(0.0).end_marked_content();
            }
            _ => show_glyphs(content, &clusters.iter().map(|plain| (plain, 0)).collect::<Vec<_>>()),
        }
    }
}
