//! Where everything stands on the pages. Lengths are in points.

mod cover;
mod puzzles;
mod slots;
mod solutions;
mod style;
mod text;

use suguru_core::Puzzle;

use super::board::Board;
use super::entry::Entry;
use super::font::Fonts;
use super::page::{Document, Ink, Mark, Page, Pen, Point, Size};
use super::{Contents, Design, Paper, PrintError};
use style::Style;

const MARGIN: f32 = 40.0;
const SMALL_PAGE_MARGIN: f32 = 32.0;
/// At a book's spine, where the binding takes some of the page: three quarters of an inch.
const INNER_MARGIN: f32 = 54.0;
/// Between a page's head and its grids.
const HEAD_GAP: f32 = 22.0;
const RULE: Pen = Pen { width: 0.6, ink: Ink::BLACK };
const PAGES_A_SHEET: usize = 4;
const NOTES_LINE_GAP: f32 = 26.0;

/// A rectangle on a page.
#[derive(Clone, Copy)]
struct Area {
    corner: Point,
    width: f32,
    height: f32,
}

struct Book<'a> {
    entries: &'a [Entry<'a>],
    design: &'a Design,
    fonts: &'a Fonts,
    style: &'static Style,
    /// On one line, and never blank.
    title: String,
    /// What the margins leave of a right-hand page.
    frame: Area,
    /// How much wider the inner margin is than the outer.
    binding: f32,
}

pub(super) fn lay_out(
    entries: &[Entry],
    design: &Design,
    fonts: &Fonts,
) -> Result<Document, PrintError> {
    let (size, is_book) = (page_size(design), design.paper.is_book());
    let margin = if is_book || design.folded { SMALL_PAGE_MARGIN } else { MARGIN };
    let binding = if is_book { INNER_MARGIN - margin } else { 0.0 };
    let title = if design.title.trim().is_empty() { &design.words.game } else { &design.title };
    let book = Book {
        entries,
        design,
        fonts,
        style: if design.large_print { &Style::LARGE } else { &Style::ORDINARY },
        title: title.split_ascii_whitespace().collect::<Vec<_>>().join(" "),
        frame: Area {
            corner: Point { x: margin + binding, y: margin },
            width: size.width - 2.0 * margin - binding,
            height: size.height - 2.0 * margin,
        },
        binding,
    };
    Ok(Document {
        pages: book.pages()?,
        title: book.title,
        size,
        is_folded: design.folded,
        is_book,
    })
}

fn page_size(design: &Design) -> Size {
    let halved = |(width, height)| (height / 2.0, width);
    let (width, height) = match (design.paper, design.folded) {
        (paper, false) | (paper @ Paper::SixByNine, true) => paper.size(),
        // Twice A5 is a millimetre short of the sheet that it is printed on.
        (Paper::A4 | Paper::A5, true) => halved(Paper::A4.size()),
        (Paper::Letter, true) => halved(Paper::Letter.size()),
    };
    Size { width, height }
}

impl Book<'_> {
    fn has_cover(&self) -> bool {
        self.design.folded || (self.design.cover && self.design.contents != Contents::Solutions)
    }

    fn pages(&self) -> Result<Vec<Page>, PrintError> {
        let mut pages = Vec::from_iter(self.has_cover().then(|| self.cover()));
        let first_numbered = pages.len();
        let (puzzles, solutions) = match self.design.contents {
            Contents::Both => (self.puzzle_pages()?, self.solution_pages()?),
            Contents::Puzzles => (self.puzzle_pages()?, Vec::new()),
            Contents::Solutions => (self.solution_pages()?, Vec::new()),
        };
        pages.extend(puzzles);
        let mut has_blank_back = false;
        if self.design.folded {
            let used = pages.len() + solutions.len();
            // Solutions on the back would lie open on the table.
            has_blank_back = !solutions.is_empty() || !used.is_multiple_of(PAGES_A_SHEET);
            let used = used + usize::from(has_blank_back);
            // Spare pages keep the solutions from facing the last puzzles.
            pages.extend((used..used.next_multiple_of(PAGES_A_SHEET)).map(|_| self.notes_page()));
        }
        pages.extend(solutions);
        for (number, page) in (1..).zip(&mut pages).skip(first_numbered) {
            self.draw_page_number(page, number);
        }
        let left_hand_pages = pages.iter_mut().skip(1).step_by(2);
        left_hand_pages.flatten().for_each(|mark| mark.move_right(-self.binding));
        pages.extend(has_blank_back.then(Page::new));
        Ok(pages)
    }

    /// Starts a page with a title above a rule and the rules of the game, if any, under it.
    /// Returns the room that is left.
    fn headed_page(&self, title: &text::Paragraph, rules: &str) -> (Page, Area) {
        let Area { corner, width, height } = self.frame;
        let mut page = Page::new();
        // The first line's capitals, not the space above them, stand at the margin.
        let top = corner.moved(0.0, title.style.cap_height() - title.style.size);
        let rule = self.draw_ruled(&mut page, top, title);
        let rules = self.paragraph(rules, width, self.style.body);
        let below =
            self.draw_paragraph(&mut page, rule.moved(0.0, 4.0), &rules).moved(0.0, HEAD_GAP - 4.0);
        let foot = corner.y + height - self.style.detail.line_height();
        (page, Area { corner: below, width, height: foot - below.y })
    }

    /// A heading over a line as wide as the page. Returns the line's left end.
    fn draw_ruled(&self, page: &mut Page, top: Point, heading: &text::Paragraph) -> Point {
        let start = self.draw_paragraph(page, top, heading).moved(0.0, 2.0);
        let lines = vec![[start, start.moved(self.frame.width, 0.0)]];
        page.push(Mark::Lines { lines, pen: RULE });
        start
    }

    /// The title if it fits on one line this wide, and else the name of the game.
    fn running_title(&self, width: f32) -> &str {
        let fits = self.fonts.width(&self.title, self.style.running_title) <= width;
        if fits { &self.title } else { &self.design.words.game }
    }

    fn notes_page(&self) -> Page {
        let title = self.paragraph(&self.design.words.notes, self.frame.width, self.style.title);
        let (mut page, Area { corner, width, height }) = self.headed_page(&title, "");
        let line = |index| [0.0, width].map(|x| corner.moved(x, index as f32 * NOTES_LINE_GAP));
        let lines = (1..=(height / NOTES_LINE_GAP) as usize).map(line).collect();
        page.push(Mark::Lines { lines, pen: self.style.hairline });
        page
    }

    /// Where pages face each other it stands at the outer edge.
    fn draw_page_number(&self, page: &mut Page, number: usize) {
        let Area { corner, width, height } = self.frame;
        let (text, style) = (number.to_string(), self.style.detail);
        let foot = corner.moved(0.0, height + 10.0);
        match (self.design.folded || self.design.paper.is_book(), number.is_multiple_of(2)) {
            (false, _) => self.centred_text(page, foot.moved(width / 2.0, 0.0), &text, style),
            (true, true) => self.text(page, foot, &text, style),
            (true, false) => self.right_text(page, foot.moved(width, 0.0), &text, style),
        }
    }

    /// The bare puzzle, with cells of this side.
    fn board<'a>(&self, puzzle: &'a Puzzle, corner: Point, cell: f32) -> Board<'a> {
        Board {
            puzzle,
            solution: None,
            is_tinted: false,
            corner,
            cell,
            hairline: self.style.hairline,
            wall: (cell * self.style.wall).clamp(1.2, 3.4),
            digit: (cell * self.style.digit).round().max(self.style.smallest_digit),
        }
    }

    /// What the QR codes are for, on one line. Empty if there are none.
    fn about_codes(&self) -> String {
        if self.design.qr_codes { self.design.words.scan.replace('\n', " ") } else { String::new() }
    }

    /// "7. Hard". A lone puzzle needs no place in the order.
    fn name_of(&self, entry: &Entry) -> String {
        let level = self.design.words.level(entry.level);
        if self.entries.len() > 1 { format!("{}. {level}", entry.position) } else { level.into() }
    }

    fn number_of(&self, entry: &Entry) -> String {
        format!("{}{}", self.design.words.number, entry.number)
    }
}
