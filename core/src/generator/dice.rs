use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

/// Random choices that are the same on every platform: none depends on the width of `usize`.
pub struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: u64) -> Dice {
        Dice(Pcg32::seed_from_u64(seed))
    }

    /// Dice that have nothing in common with those of the same seed for another purpose.
    pub fn for_purpose(seed: u64, purpose: u64) -> Dice {
        Dice::new(seed ^ Dice::new(purpose).0.next_u64())
    }

    /// A number from 0 to `count - 1`, or 0 if `count` is.
    #[inline]
    pub fn below(&mut self, count: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(count)) >> 32) as u32
    }

    #[inline]
    pub fn chance(&mut self, percent: u32) -> bool {
        self.below(100) < percent
    }

    /// An index into `weights`, each as likely as its weight says.
    pub fn weighted(&mut self, weights: &[u32]) -> usize {
        let mut left = self.below(weights.iter().sum());
        let is_hit = |&weight: &u32| left.checked_sub(weight).map(|rest| left = rest).is_none();
        weights.iter().position(is_hit).unwrap_or(0)
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}
