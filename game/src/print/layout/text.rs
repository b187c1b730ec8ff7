//! Setting lines and paragraphs on a page.

use super::Book;
use crate::print::font::Type;
use crate::print::page::{Mark, Page, Point};

/// Lines that have been broken to a width.
pub(super) struct Paragraph {
    pub lines: Vec<String>,
    pub style: Type,
}

impl Paragraph {
    pub fn height(&self) -> f32 {
        self.lines.len() as f32 * self.style.line_height()
    }

    /// Each line with the point on its baseline that lies under `top`.
    pub fn baselines(&self, top: Point) -> impl Iterator<Item = (Point, &str)> {
        let baseline = move |index| self.style.size + index as f32 * self.style.line_height();
        self.lines
            .iter()
            .enumerate()
            .map(move |(index, line)| (top.moved(0.0, baseline(index)), line.as_str()))
    }
}

impl Book<'_> {
    pub(super) fn paragraph(&self, text: &str, width: f32, style: Type) -> Paragraph {
        Paragraph { lines: self.fonts.wrap(text, width, style), style }
    }

    /// As many lines as [`Book::paragraph`] gives, but of like length, so that no word stands alone.
    pub(super) fn balanced(&self, text: &str, width: f32, style: Type) -> Paragraph {
        let narrowest = self.widest_word(text, style).min(width);
        let plain = self.paragraph(text, width, style);
        let narrower = (1..25).map(|step| width * (1.0 - step as f32 / 50.0));
        narrower
            .take_while(|&width| width >= narrowest)
            .map(|width| self.paragraph(text, width, style))
            .take_while(|tighter| tighter.lines.len() == plain.lines.len())
            .last()
            .unwrap_or(plain)
    }

    pub(super) fn width_of(&self, Paragraph { lines, style }: &Paragraph) -> f32 {
        lines.iter().map(|line| self.fonts.width(line, *style)).fold(0.0, f32::max)
    }

    pub(super) fn widest_word(&self, text: &str, style: Type) -> f32 {
        text.split_ascii_whitespace().map(|word| self.fonts.width(word, style)).fold(0.0, f32::max)
    }

    /// `start` is the left end of the baseline.
    pub(super) fn text(&self, page: &mut Page, start: Point, text: &str, style: Type) {
        page.push(Mark::Text { start, run: self.fonts.run(text, style.weight), size: style.size });
    }

    pub(super) fn centred_text(&self, page: &mut Page, middle: Point, text: &str, style: Type) {
        self.text(page, middle.moved(-self.fonts.width(text, style) / 2.0, 0.0), text, style);
    }

    pub(super) fn right_text(&self, page: &mut Page, end: Point, text: &str, style: Type) {
        self.text(page, end.moved(-self.fonts.width(text, style), 0.0), text, style);
    }

    /// Returns the point under the paragraph.
    pub(super) fn draw_paragraph(
        &self,
        page: &mut Page,
        top: Point,
        paragraph: &Paragraph,
    ) -> Point {
        for (start, line) in paragraph.baselines(top) {
            self.text(page, start, line, paragraph.style);
        }
        top.moved(0.0, paragraph.height())
    }

    /// Returns the point under the paragraph.
    pub(super) fn draw_centred(&self, page: &mut Page, top: Point, paragraph: &Paragraph) -> Point {
        for (middle, line) in paragraph.baselines(top) {
            self.centred_text(page, middle, line, paragraph.style);
        }
        top.moved(0.0, paragraph.height())
    }
}
