//! All that differs between ordinary and large print.

use crate::print::font::Type;
use crate::print::page::{Ink, Pen};

pub(super) struct Style {
    /// Above a page that opens a part of the booklet.
    pub title: Type,
    /// The booklet's title, above each page behind a cover.
    pub running_title: Type,
    pub puzzle_heading: Type,
    pub solution_heading: Type,
    pub body: Type,
    /// Sizes, puzzle numbers and page numbers.
    pub detail: Type,
    pub solution_detail: Type,
    /// A digit's type size, as a part of a cell's side.
    pub digit: f32,
    pub smallest_digit: f32,
    /// The side of a cell under which a page holds fewer grids.
    pub puzzle_cell: f32,
    pub solution_cell: f32,
    /// The side of a cell under which the smallest digit no longer fits between two walls.
    pub tightest_cell: f32,
    pub largest_solution_cell: f32,
    /// A wall's width, as a part of a cell's side.
    pub wall: f32,
    pub hairline: Pen,
    pub has_colour: bool,
}

impl Style {
    pub const ORDINARY: Style = Style {
        title: Type::bold(18.0),
        running_title: Type::bold(10.0),
        puzzle_heading: Type::bold(12.0),
        solution_heading: Type::bold(9.0),
        body: Type::regular(10.5),
        detail: Type::regular(9.0),
        solution_detail: Type::regular(7.0),
        digit: 0.6,
        smallest_digit: 6.0,
        puzzle_cell: 12.0,
        solution_cell: 11.5,
        tightest_cell: 8.0,
        largest_solution_cell: 26.0,
        wall: 0.075,
        hairline: Pen { width: 0.4, ink: Ink::GREY },
        has_colour: true,
    };

    pub const LARGE: Style = Style {
        title: Type::bold(22.0),
        running_title: Type::bold(16.0),
        puzzle_heading: Type::bold(20.0),
        solution_heading: Type::bold(16.0),
        body: Type::regular(16.0),
        detail: Type::regular(16.0),
        solution_detail: Type::regular(16.0),
        digit: 0.72,
        smallest_digit: 16.0,
        puzzle_cell: 26.0,
        solution_cell: 22.0,
        tightest_cell: 15.0,
        largest_solution_cell: 36.0,
        wall: 0.11,
        hairline: Pen { width: 0.5, ink: Ink::BLACK },
        has_colour: false,
    };
}
