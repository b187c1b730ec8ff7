/// A number of steps that a search may take. Steps, unlike seconds, are the same on every device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    left: u64,
}

/// The search stopped before it had an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the search ran out of steps")]
pub struct OutOfBudget;

impl Budget {
    pub const UNLIMITED: Budget = Budget::new(u64::MAX);

    pub const fn new(steps: u64) -> Budget {
        Budget { left: steps }
    }

    pub const fn left(self) -> u64 {
        self.left
    }

    /// Runs `work` on at most `steps` of the budget.
    pub(crate) fn share<T>(&mut self, steps: u64, work: impl FnOnce(&mut Budget) -> T) -> T {
        let steps = steps.min(self.left);
        let mut share = Budget::new(steps);
        let outcome = work(&mut share);
        self.left -= steps - share.left;
        outcome
    }

    #[inline]
    pub fn spend(&mut self, steps: u64) -> Result<(), OutOfBudget> {
        let enough = steps <= self.left;
        self.left = self.left.saturating_sub(steps);
        if enough { Ok(()) } else { Err(OutOfBudget) }
    }
}
