//! The cover: the title, a small puzzle beside its solution, and the rules.

use suguru_core::Proper;
use suguru_core::generator::{Recipe, generate};
use suguru_core::logic::Level;

use super::text::Paragraph;
use super::{Area, Book, RULE};
use crate::print::Contents;
use crate::print::board::Board;
use crate::print::font::Type;
use crate::print::page::{Mark, Page, Pen, Point};

const EXAMPLE_SIDE: usize = 5;
/// The example is as wide as two grids and this many cells between them.
const ARROW_CELLS: f32 = 1.6;
const SMALLEST_TITLE: u8 = 16;
const MOST_TITLE_LINES: usize = 3;
/// The least space between the parts of the cover.
const GAP: f32 = 16.0;

impl Book<'_> {
    pub(super) fn cover(&self) -> Page {
        let Area { corner, width, height } = self.frame;
        let title = self.cover_title();
        let subtitle_type = Type::regular((width / 28.0).round().max(self.style.body.size));
        let subtitle = self.balanced(&self.subtitle(), width, subtitle_type);
        let rules_height = self.draw_rules(&mut Page::new(), corner).y - corner.y;
        let spare = height - title.height() - GAP / 2.0 - subtitle.height() - rules_height;

        // A very long title leaves no room for the example.
        let side = EXAMPLE_SIDE as f32;
        let cell = (width / (2.0 * side + ARROW_CELLS)).min((spare - 3.0 * GAP) / side);
        let recipe =
            Recipe { width: EXAMPLE_SIDE, height: EXAMPLE_SIDE, level: Level::Easy, bigger: false };
        let example = generate(recipe, 0).ok().filter(|_| cell >= self.style.solution_cell);
        let gap = (spare - example.as_ref().map_or(0.0, |_| side * cell)) / 8.0;

        let mut page = Page::new();
        let mut at = corner.moved(width / 2.0, 2.0 * gap);
        at = self.draw_centred(&mut page, at, &title).moved(0.0, GAP / 2.0);
        at = self.draw_centred(&mut page, at, &subtitle).moved(0.0, 3.0 * gap);
        if let Some(example) = example {
            self.draw_example(&mut page, at, cell, &example);
        }
        self.draw_rules(&mut page, corner.moved(0.0, height - rules_height));
        page
    }

    /// As large as can be in a few lines of whole words.
    fn cover_title(&self) -> Paragraph {
        let width = self.frame.width;
        let suits = |&style: &Type| {
            let title = self.paragraph(&self.title, width, style);
            self.widest_word(&self.title, style) <= width
                && title.lines.len() <= MOST_TITLE_LINES
                && title.height() <= self.frame.height / 5.0
        };
        let mut sizes =
            (SMALLEST_TITLE..=(width / 8.0) as u8).rev().map(|size| Type::bold(size.into()));
        self.balanced(
            &self.title,
            width,
            sizes.find(suits).unwrap_or(Type::bold(SMALLEST_TITLE.into())),
        )
    }

    /// "Suguru · 24 puzzles · Easy – Expert".
    fn subtitle(&self) -> String {
        let words = &self.design.words;
        if self.design.contents == Contents::Solutions {
            return words.solutions.clone();
        }
        let levels = || self.entries.iter().map(|entry| entry.level);
        let mut range = Vec::from_iter(
            levels().min().into_iter().chain(levels().max()).map(|level| words.level(level)),
        );
        range.dedup();
        let game = if self.title == words.game { "" } else { &words.game };
        let mut parts = vec![game.into(), words.subtitle.clone(), range.join(" – ")];
        parts.retain(|part| !part.is_empty());
        parts.join(" · ")
    }

    /// A heading, the numbered rules, and the small print. Returns the point under them.
    fn draw_rules(&self, page: &mut Page, top: Point) -> Point {
        if self.design.contents == Contents::Solutions {
            return top;
        }
        let (words, width) = (&self.design.words, self.frame.width);
        let size = (width / 36.0).round().max(self.style.body.size).max(12.0);
        let (indent, spacing) = (1.4 * size, 0.4 * size);

        let heading = self.paragraph(&words.how_to_play, width, Type::bold(size + 4.0));
        let mut at = self.draw_ruled(page, top, &heading).moved(0.0, 1.5 * spacing);
        for (number, rule) in (1..).zip(words.rules.lines()) {
            self.text(page, at.moved(0.0, size), &format!("{number}."), Type::bold(size));
            let rule = self.balanced(rule, width - indent, Type::regular(size));
            at = self.draw_paragraph(page, at.moved(indent, 0.0), &rule).moved(-indent, spacing);
        }
        let asides = format!("{}\n{}", words.advice, self.about_codes());
        let asides = self.balanced(&asides, width, self.style.body);
        self.draw_paragraph(page, at.moved(0.0, spacing), &asides)
    }

    /// `top` is the middle of the example's upper edge.
    fn draw_example(&self, page: &mut Page, top: Point, cell: f32, example: &Proper) {
        let side = EXAMPLE_SIDE as f32 * cell;
        let half_gap = ARROW_CELLS * cell / 2.0;
        self.board(example.puzzle(), top.moved(-half_gap - side, 0.0), cell).draw(page, self.fonts);

        let reach = half_gap / 2.0;
        let tip = top.moved(reach, side / 2.0);
        let ends = [(-2.0, 0.0), (-0.7, -0.7), (-0.7, 0.7)];
        let lines = ends.map(|(x, y)| [tip.moved(x * reach, y * reach), tip]).into();
        page.push(Mark::Lines { lines, pen: Pen { width: 1.6, ..RULE } });

        let board = self.board(example.puzzle(), top.moved(half_gap, 0.0), cell);
        Board { solution: Some(example.solution()), is_tinted: self.style.has_colour, ..board }
            .draw(page, self.fonts);
    }
}
