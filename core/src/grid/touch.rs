use std::ops::BitOr;

/// Who touches whom, for any set of cells that can be moved across the board. What it gives may
/// reach off the board.
pub(crate) trait Touch: Copy + BitOr<Output = Self> {
    /// The cells to the left and to the right of these.
    fn sideways(self) -> Self;

    /// The cells above and below these.
    fn up_and_down(self) -> Self;

    /// The cells that share a side or a corner with one of these.
    #[inline]
    fn touching(self) -> Self {
        self.sideways() | (self | self.sideways()).up_and_down()
    }

    #[inline]
    fn with_touching(self) -> Self {
        self | self.touching()
    }

    /// These cells and those that share a side with one.
    #[inline]
    fn with_sides(self) -> Self {
        self | self.sideways() | self.up_and_down()
    }
}
