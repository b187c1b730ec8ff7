use std::ops::Deref;

use super::Cell;

/// A short list held inline, because the generator makes a great many of them.
#[derive(Clone, Copy, Debug, Eq)]
pub(crate) struct CellList<const CAPACITY: usize> {
    cells: [Cell; CAPACITY],
    len: u8,
}

impl<const CAPACITY: usize> CellList<CAPACITY> {
    pub const EMPTY: Self = CellList { cells: [Cell::new(0); CAPACITY], len: 0 };

    /// Takes no branch, so it needs room for the cell either way.
    #[inline]
    pub fn push_if(&mut self, cell: Cell, wanted: bool) {
        self.cells[usize::from(self.len)] = cell;
        self.len += u8::from(wanted);
    }
}

impl<const CAPACITY: usize> PartialEq for CellList<CAPACITY> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl<const CAPACITY: usize> Deref for CellList<CAPACITY> {
    type Target = [Cell];

    #[inline]
    fn deref(&self) -> &[Cell] {
        &self.cells[..usize::from(self.len)]
    }
}

impl<const CAPACITY: usize> FromIterator<Cell> for CellList<CAPACITY> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut list = CellList::EMPTY;
        cells.into_iter().for_each(|cell| list.push_if(cell, true));
        list
    }
}
