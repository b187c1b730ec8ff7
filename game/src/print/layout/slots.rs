//! Dividing pages among grids.

use std::collections::{BTreeMap, BTreeSet};

use super::{Area, Book};
use crate::print::PrintError;
use crate::print::entry::Entry;
use crate::print::page::{Page, Size};

/// Columns and rows.
pub(super) type Division = (usize, usize);

/// How the grids of one page are drawn, each in a slot of the same size.
pub(super) trait Figure: Copy {
    /// Between two slots.
    const GUTTER: f32;

    /// `None` if the words and codes of `entries` do not fit in such a slot.
    fn new(book: &Book, entries: &[&Entry], slot: Size) -> Option<Self>;
    /// The side of the grid's cells.
    fn cell(&self, entry: &Entry) -> f32;
    fn draw(&self, book: &Book, page: &mut Page, slot: Area, entry: &Entry);
}

impl Book<'_> {
    /// Each page takes the first of `divisions` that leaves cells of `good_cell`, or else the last.
    /// A figure is measured on all grids of its sizes in the book, so that none of them comes out
    /// smaller for its code or its heading.
    pub(super) fn fill_pages<F: Figure>(
        &self,
        start_page: impl Fn() -> (Page, Area),
        divisions: &[Division],
        good_cell: f32,
    ) -> Result<Vec<Page>, PrintError> {
        let mut pages = Vec::new();
        let mut left = self.entries;
        let mut figures = BTreeMap::new();
        let mut previous = 0;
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
                let sizes = BTreeSet::from_iter(entries.iter().map(Entry::sides));
                let figure = (*figures.entry((index, sizes)).or_insert_with_key(|(_, sizes)| {
                    let alike = self.entries.iter().filter(|entry| sizes.contains(&entry.sides()));
                    F::new(self, &Vec::from_iter(alike), slot)
                }))?;
                let fits = entries.iter().all(|entry| figure.cell(entry) >= smallest);
                fits.then_some((figure, entries, slot, index))
            };
            // Smaller slots on the last page would save no paper.
            let (columns, rows) = divisions[previous];
            let densest = if left.len() <= columns * rows { previous } else { 0 };
            let chosen = divisions.iter().enumerate().skip(densest).find_map(attempt);
            let (figure, entries, Size { width, height }, division) =
                chosen.ok_or(PrintError::NoRoom { position: next.position })?;
            let (columns, _) = divisions[division];
            for (index, entry) in entries.iter().enumerate() {
                let (column, row) = ((index % columns) as f32, (index / columns) as f32);
                let corner =
                    room.corner.moved(column * (width + F::GUTTER), row * (height + F::GUTTER));
                figure.draw(self, &mut page, Area { corner, width, height }, entry);
            }
            pages.push(page);
            previous = division;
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
        let (columns, rows) = self.sides();
        Size { width: columns as f32 * cell, height: rows as f32 * cell }
    }

    fn sides(&self) -> (usize, usize) {
        (self.puzzle.layout().width(), self.puzzle.layout().height())
    }
}

/// The largest of a length that each entry has.
pub(super) fn largest(entries: &[&Entry], length: impl Fn(&Entry) -> f32) -> f32 {
    entries.iter().copied().map(length).fold(0.0, f32::max)
}
