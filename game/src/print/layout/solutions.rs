//! The solution pages: as many small grids as stay easy to read.

use super::slots::{Division, Figure, largest};
use super::{Area, Book};
use crate::print::PrintError;
use crate::print::board::Board;
use crate::print::entry::Entry;
use crate::print::page::{Page, Size};

const DIVISIONS: [Division; 6] = [(3, 4), (3, 3), (2, 3), (2, 2), (1, 2), (1, 1)];
const HEADING_GAP: f32 = 6.0;
/// The least between the two ends of a heading.
const WORD_GAP: f32 = 6.0;

impl Book<'_> {
    pub(super) fn solution_pages(&self) -> Result<Vec<Page>, PrintError> {
        // A few solutions are spread over their page, not huddled in its corner.
        let holds_all = |&(columns, rows): &Division| columns * rows >= self.entries.len().max(2);
        let divisions = &DIVISIONS[DIVISIONS.iter().rposition(holds_all).unwrap_or(0)..];
        let solutions = &self.design.words.solutions;
        // Without a cover, a page of solutions must say itself what it belongs to.
        let title = match self.has_cover() || self.title == self.design.words.game {
            true => self.page_title(solutions),
            false => self.page_title(&format!("{} · {solutions}", self.title)),
        };
        let start_page = || self.headed_page(&title, "");
        self.fill_pages::<SolutionFigure>(start_page, divisions, self.style.solution_cell)
    }
}

#[derive(Clone, Copy)]
struct SolutionFigure {
    heading: Size,
    /// The puzzle's number ties a loose page to its puzzles. It is left out where it does not fit.
    has_number: bool,
    room: Size,
    largest_cell: f32,
}

impl Figure for SolutionFigure {
    const GUTTER: f32 = 20.0;

    fn new(book: &Book, entries: &[&Entry], slot: Size) -> Option<SolutionFigure> {
        let (fonts, style) = (book.fonts, book.style);
        let name =
            largest(entries, |entry| fonts.width(&book.name_of(entry), style.solution_heading));
        let number =
            largest(entries, |entry| fonts.width(&book.number_of(entry), style.solution_detail));
        let has_number = !book.has_cover() && name + WORD_GAP + number <= slot.width;
        let heading = Size {
            width: if has_number { name + WORD_GAP + number } else { name },
            height: style.solution_heading.cap_height() + HEADING_GAP,
        };
        let room = Size { width: slot.width, height: slot.height - heading.height };
        let largest_cell = style.largest_solution_cell;
        (name <= slot.width).then_some(SolutionFigure { heading, has_number, room, largest_cell })
    }

    fn cell(&self, entry: &Entry) -> f32 {
        entry.cell_within(self.room).min(self.largest_cell)
    }

    fn draw(&self, book: &Book, page: &mut Page, slot: Area, entry: &Entry) {
        let cell = self.cell(entry);
        let width = entry.grid_size(cell).width.max(self.heading.width);
        let corner = slot.corner.moved((slot.width - width) / 2.0, self.heading.height);
        let baseline = corner.moved(0.0, -HEADING_GAP);
        book.text(page, baseline, &book.name_of(entry), book.style.solution_heading);
        if self.has_number {
            let end = baseline.moved(width, 0.0);
            book.right_text(page, end, &book.number_of(entry), book.style.solution_detail);
        }
        let board = book.board(entry.puzzle, corner, cell);
        Board { solution: Some(&entry.solution), ..board }.draw(page, book.fonts);
    }
}
