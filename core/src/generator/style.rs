//! What makes boards look printed, and what keeps them fillable.
//!
//! Of the regions proposed for a cell, the cheapest is laid. The weights were tuned together for
//! speed and for the shares of sizes and shapes in printed puzzles; `bench/run quality generator`
//! measures both.

use crate::logic::Level;

/// The largest region that the generator makes.
pub const LARGEST: usize = 7;

pub struct Style {
    /// How often to propose each size, from one cell up to the largest.
    pub sizes: &'static [u32],
    pub proposals: u32,
    /// For each size: the other costs grow with a region, and this evens that out.
    pub size_cost: [i32; LARGEST],
    /// For each number: the cost of each free cell that can no longer hold it. Every region needs
    /// a 1, and a board has barely room for them all, so small numbers must be packed tightly.
    /// Large ones do better spread out, where they rule out more and so save clues.
    pub crowding: [i32; LARGEST],
    /// The cost of each number that the region's own cells could have held.
    pub covering: i32,
    /// The cost of each free cell alongside: a ragged edge is hard to build on.
    pub outline: i32,
    pub straight: i32,
    pub blocky: i32,
    /// The range of a random extra cost, without which solutions would repeat like wallpaper.
    pub noise: u32,
}

impl Style {
    pub const CLASSIC: Style = Style {
        sizes: &[2, 2, 3, 11, 42],
        proposals: 32,
        size_cost: [-7, -40, -68, -101, -115, 0, 0],
        crowding: [14, 9, 4, 1, 0, 0, 0],
        covering: 3,
        outline: 7,
        straight: -12,
        blocky: 24,
        noise: 6,
    };

    pub const BIGGER: Style = Style {
        sizes: &[1, 2, 3, 6, 12, 25, 25],
        proposals: 22,
        size_cost: [0, -22, -42, -62, -84, -106, -123],
        crowding: [8, 4, 0, -1, -1, -1, -1],
        covering: 3,
        outline: 0,
        straight: 0,
        blocky: 12,
        noise: 14,
    };

    /// A small board full of sevens needs so many clues that it is hardly ever an Expert.
    const SMALL_EXPERT: Style =
        Style { proposals: 12, size_cost: [0, -22, -42, -62, -84, -96, -103], ..Style::BIGGER };

    /// And one of any size is hardly ever a Master.
    const MASTER: Style =
        Style { size_cost: [0, -22, -42, -62, -84, -90, -94], ..Style::SMALL_EXPERT };

    pub fn of(level: Level, bigger: bool, cells: usize) -> &'static Style {
        match bigger {
            false => &Style::CLASSIC,
            true if level == Level::Master => &Style::MASTER,
            true if level == Level::Expert && cells < 40 => &Style::SMALL_EXPERT,
            true => &Style::BIGGER,
        }
    }

    pub fn largest(&self) -> usize {
        self.sizes.len()
    }
}
