use std::fmt;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Defines a small index type that can index a slice or a vector directly.
macro_rules! index_type {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(Serialize, Deserialize, TS)]
        pub struct $name(u16);

        impl $name {
            #[inline]
            pub const fn new(index: usize) -> Self {
                Self(index as u16)
            }

            #[inline]
            pub const fn index(self) -> usize {
                self.0 as usize
            }
        }

        index_type!(@index $name for [T]);
        index_type!(@index $name for Vec<T>);
    };
    (@index $name:ident for $container:ty) => {
        impl<T> Index<$name> for $container {
            type Output = T;

            #[inline]
            fn index(&self, at: $name) -> &T {
                &self[at.index()]
            }
        }

        impl<T> IndexMut<$name> for $container {
            #[inline]
            fn index_mut(&mut self, at: $name) -> &mut T {
                &mut self[at.index()]
            }
        }
    };
}

index_type! {
    /// A cell, counted row by row from the top left. Holes are counted too.
    Cell
}

index_type! {
    /// A region, counted in order of first appearance.
    Region
}

/// A cell as people name it: column letter, then row number, as in `D2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(into = "String")]
#[ts(type = "string")]
pub struct CellName {
    row: u8,
    column: u8,
}

impl CellName {
    /// Row and column count from 0.
    pub const fn new(row: usize, column: usize) -> CellName {
        CellName { row: row as u8, column: column as u8 }
    }
}

impl fmt::Display for CellName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = char::from(self.column.wrapping_add(b'A'));
        write!(f, "{letter}{}", usize::from(self.row) + 1)
    }
}

impl From<CellName> for String {
    fn from(name: CellName) -> String {
        name.to_string()
    }
}
