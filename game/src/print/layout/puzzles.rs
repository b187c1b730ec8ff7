//! The puzzle pages: a heading above each grid, and a caption with its code below or beside it.

use suguru_core::rating::STARS;

use super::slots::{Division, Figure, largest};
use super::text::Paragraph;
use super::{Area, Book};
use crate::print::entry::Entry;
use crate::print::page::{Ink, Mark, Page, Point, Size};
use crate::print::qr::Qr;
use crate::print::{PerPage, PrintError};

/// Larger cells than these look like a poster.
const LARGEST_CELL: f32 = 68.0;
/// Between a grid and its QR code. It is also the code's quiet zone.
const GAP: f32 = 12.0;
const SIDE_GAP: f32 = 18.0;
const HEADING_GAP: f32 = 8.0;
const SMALLEST_QR: f32 = 56.0;
/// A dot at 200 dpi. Modules are whole dots, because uneven ones make a scanner miss some codes.
const DOT: f32 = 72.0 / 200.0;
const FEWEST_MODULE_DOTS: f32 = 4.0;

impl Book<'_> {
    pub(super) fn puzzle_pages(&self) -> Result<Vec<Page>, PrintError> {
        let divisions: &[Division] = match self.design.per_page {
            PerPage::One => &[(1, 1)],
            PerPage::Two => &[(1, 2), (1, 1)],
            PerPage::Four => &[(2, 2), (1, 2), (1, 1)],
        };
        let (width, style) = (self.frame.width, self.style);
        let (title, rules) = if self.has_cover() {
            (self.paragraph(self.running_title(width), width, style.running_title), String::new())
        } else {
            let rules = format!("{}\n{}", self.design.words.rules, self.about_codes());
            (self.page_title(&self.title), rules)
        };
        let start_page = || self.headed_page(&title, &rules);
        self.fill_pages::<PuzzleFigure>(start_page, divisions, style.puzzle_cell)
    }

    /// A title that needs several lines is set smaller, to leave room for the grids.
    pub(super) fn page_title(&self, text: &str) -> Paragraph {
        let large = self.paragraph(text, self.frame.width, self.style.title);
        if large.lines.len() <= 2 {
            large
        } else {
            self.paragraph(text, self.frame.width, self.style.running_title)
        }
    }

    fn heading(&self, entry: &Entry) -> String {
        let stars: String = STARS.map(|star| if star <= entry.stars { '★' } else { '☆' }).collect();
        let Some(name) = self.given_name(entry) else {
            return format!("{} {stars}", self.name_of(entry));
        };
        let columns = if self.design.per_page == PerPage::Four { 2.0 } else { 1.0 };
        let room = (self.frame.width + PuzzleFigure::GUTTER) / columns - PuzzleFigure::GUTTER;
        let whole = format!("{}. {name}", entry.position);
        let cut =
            whole.char_indices().rev().map(|(end, _)| format!("{}…", whole[..end].trim_end()));
        let fits = |text: &String| self.fonts.width(text, self.style.puzzle_heading) <= room;
        [whole.clone()].into_iter().chain(cut).find(fits).unwrap_or_default()
    }

    /// Without what the font lacks, such as emoji: a name is not worth refusing a booklet for.
    fn given_name(&self, entry: &Entry) -> Option<String> {
        let face = self.fonts.face(self.style.puzzle_heading.weight);
        let mut name = self.design.names.get(entry.position - 1)?.clone();
        name.retain(|letter| face.glyph_index(letter).is_some());
        Some(name.trim().to_owned()).filter(|name| !name.is_empty())
    }

    /// Beside a code there is room for two lines.
    fn caption(&self, entry: &Entry) -> Paragraph {
        let layout = entry.puzzle.layout();
        let mut kind = format!("{}×{}", layout.width(), layout.height());
        if self.given_name(entry).is_some() {
            kind = format!("{} {kind}", self.design.words.level(entry.level));
        }
        let parts = [kind, self.number_of(entry)];
        let lines = if entry.qr.is_some() { parts.into() } else { vec![parts.join(" · ")] };
        Paragraph { lines, style: self.style.detail }
    }
}

fn module_side(qr: &Qr) -> f32 {
    (SMALLEST_QR / qr.size() as f32 / DOT).ceil().max(FEWEST_MODULE_DOTS) * DOT
}

fn qr_side(entry: &Entry) -> f32 {
    entry.qr.as_ref().map_or(0.0, |qr| qr.size() as f32 * module_side(qr))
}

fn draw_qr(page: &mut Page, corner: Point, entry: &Entry) {
    if let Some(qr) = &entry.qr {
        page.push(Mark::Squares {
            corner,
            unit: module_side(qr),
            bars: qr.bars().collect(),
            ink: Ink::BLACK,
        });
    }
}

/// All lengths hold for the whole page, so that grids of one size come out alike.
#[derive(Clone, Copy)]
struct PuzzleFigure {
    is_beside: bool,
    heading: Size,
    /// The caption with its code and the gap to the grid.
    caption: Size,
    /// What is left for the grid.
    room: Size,
}

impl Figure for PuzzleFigure {
    const GUTTER: f32 = 30.0;

    /// Captions go below the grids, unless beside them leaves larger cells.
    fn new(book: &Book, entries: &[&Entry], slot: Size) -> Option<PuzzleFigure> {
        let heading_style = book.style.puzzle_heading;
        let heading = Size {
            width: largest(entries, |entry| book.fonts.width(&book.heading(entry), heading_style)),
            height: heading_style.cap_height() + HEADING_GAP,
        };
        let qr = largest(entries, qr_side);
        let text_width = largest(entries, |entry| book.width_of(&book.caption(entry)));
        let text_height = largest(entries, |entry| book.caption(entry).height());
        let code = if qr > 0.0 { GAP + qr } else { 0.0 };

        let caption = Size { width: text_width + code, height: code.max(GAP / 2.0 + text_height) };
        let room = Size { height: slot.height - heading.height - caption.height, ..slot };
        let below = PuzzleFigure { is_beside: false, heading, caption, room };
        let below = (caption.width <= slot.width).then_some(below);

        let caption = Size { width: SIDE_GAP + text_width.max(qr), height: text_height + code };
        let room = Size { width: slot.width - caption.width, height: slot.height - heading.height };
        let beside = PuzzleFigure { is_beside: true, heading, caption, room };
        let beside = (qr > 0.0 && caption.height <= room.height).then_some(beside);

        let smallest_cell = |figure: &PuzzleFigure| {
            entries.iter().map(|entry| figure.cell(entry)).fold(f32::MAX, f32::min)
        };
        let best = beside
            .into_iter()
            .chain(below)
            .max_by(|a, b| smallest_cell(a).total_cmp(&smallest_cell(b)));
        best.filter(|_| heading.width <= slot.width)
    }

    fn cell(&self, entry: &Entry) -> f32 {
        entry.cell_within(self.room).min(LARGEST_CELL)
    }

    fn draw(&self, book: &Book, page: &mut Page, slot: Area, entry: &Entry) {
        let cell = self.cell(entry);
        let grid = entry.grid_size(cell);
        let (width, height) = match self.is_beside {
            true => (grid.width + self.caption.width, grid.height.max(self.caption.height)),
            false => (grid.width.max(self.caption.width), grid.height + self.caption.height),
        };
        let width = width.max(self.heading.width);
        // Grids side by side share their top line. One that is alone stands a little above the middle.
        let is_alone = slot.height > book.frame.height / 2.0;
        let drop = if is_alone { (slot.height - self.heading.height - height) * 0.4 } else { 0.0 };
        // The grid itself is centred, as far as a caption beside it allows.
        let centred = if self.is_beside { grid.width } else { width };
        let left = ((slot.width - centred) / 2.0).min(slot.width - width);
        let corner = slot.corner.moved(left, drop + self.heading.height);

        book.text(
            page,
            corner.moved(0.0, -HEADING_GAP),
            &book.heading(entry),
            book.style.puzzle_heading,
        );
        book.board(entry.puzzle, corner, cell).draw(page, book.fonts);
        let text = book.caption(entry);
        let (qr, rise) = (qr_side(entry), text.style.size - text.style.cap_height());
        if self.is_beside {
            let code = corner.moved(grid.width + SIDE_GAP, height - qr);
            book.draw_paragraph(page, code.moved(0.0, rise - GAP - text.height()), &text);
            draw_qr(page, code, entry);
        } else {
            let top =
                corner.moved(0.0, grid.height + if qr > 0.0 { GAP - rise } else { GAP / 2.0 });
            book.draw_paragraph(page, top, &text);
            draw_qr(page, corner.moved(width - qr, grid.height + GAP), entry);
        }
    }
}
