//! Dividing pages among grids.

use super::{Area, Book};
use crate::print::PrintError;
use crate::print::entry::Entry;
use crate::print::page::{Page, Size};

/// Columns and rows.
pub(super) type Division = (usize, usize);

/// How the grids of one page are drawn, each in a slot of the same size.
pub(super) trait Figure: Sized {
    /// Between two slots.
    const GUTTER: f32;

    /// `None` if the words and codes of `entries` do not fit in such a slot.
    fn new(book: &Book, entries: &[Entry], slot: Size) -> Option<Self>;
    /// The side of the grid's cells.
    fn cell(&self, entry: &Entry) -> f32;
    fn draw(&self, book: &Book, page: &mut Page, slot: Area, entry: &Entry);
}

impl Book<'_> {
    /// Each page takes the first of `divisions` that leaves cells of `good_cell`, or else the last.
    pub(super) fn fill_pages<F: Figure>(
        &self,
        start_page: impl Fn() -> (Page, Area),
        divisions: &[Division],
        good_cell: f32,
    ) -> Result<Vec<Page>, PrintError> {
        let mut pages = Vec::new();
        let mut left = self.entries;
        while let Some(next) = left.first() {
            let (mut page, room) = start_page();
            let attempt = |(index, &(columns, rows)): (usize, &Division)| {
                let entries = &left[..left.len().min(columns * rows)];
                let slot = Size {
                    width: (room.width + F::GUTTER) / columns as f32 - F::GUTTER,
                    height: (room.height + F::GUTTER) / rows as f32 - F::GUTTER,
                };
                let is_last = index + 1 == divisions.len();
                let smallest = if is_last { self.style.tightest_cell } else { good_cell };
                let figure = F::new(self, entries, slot)?;
                let fits = entries.iter().all(|entry| figure.cell(entry) >= smallest);
                fits.then_some((figure, entries, slot, columns))
            };
            let chosen = divisions.iter().enumerate().find_map(attempt);
            let (figure, entries, Size { width, height }, columns) =
                chosen.ok_or(PrintError::NoRoom { position: next.position })?;
            for (index, entry) in entries.iter().enumerate() {
                let (column, row) = ((index % columns) as f32, (index / columns) as f32);
                let corner =
                    room.corner.moved(column * (width + F::GUTTER), row * (height + F::GUTTER));
                figure.draw(self, &mut page, Area { corner, width, height }, entry);
            }
            pages.push(page);
            left = &left[entries.len()..];
        }
        Ok(pages)
    }
}

impl Entry<'_> {
    /// The side of a cell if the grid fills this much room.
    pub(super) fn cell_within(&self, room: Size) -> f32 {
        let cells = self.grid_size(1.0);
        (room.width / cells.width).min(room.height / cells.height)
    }

    pub(super) fn grid_size(&self, cell: f32) -> Size {
        let layout = self.puzzle.layout();
        Size { width: layout.width() as f32 * cell, height: layout.height() as f32 * cell }
    }
}

/// The largest of a length that each entry has.
pub(super) fn largest(entries: &[Entry], length: impl Fn(&Entry) -> f32) -> f32 {
    entries.iter().map(length).fold(0.0, f32::max)
}
