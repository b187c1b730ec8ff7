//! Batches in which no board comes twice.

use std::collections::BTreeSet;

use crc::{CRC_64_XZ, Crc};

use super::dice::Dice;
use super::{GenerateError, Wish, generate};
use crate::Proper;

/// Between the seeds of one series: odd and huge, so series with nearby seeds share no puzzle.
const SEED_STRIDE: u64 = 0x9E37_79B9_7F4A_7C15;
/// So many repeats in a row mean that the recipe has hardly a new board left.
const MAX_REPEATS: u64 = 1_000;

/// Endless puzzles of one kind, of which no two have the same regions and solution. The first is
/// the one that the seed gives by itself.
#[derive(Clone, Debug)]
pub struct Series {
    wishes: Vec<Wish>,
    next_seed: u64,
    seen: BTreeSet<u64>,
}

impl Series {
    pub fn new(wish: impl Into<Wish>, seed: u64) -> Series {
        Series::among(vec![wish.into()], seed)
    }

    /// Each puzzle is of one of `wishes`, which its seed chooses.
    pub fn among(wishes: Vec<Wish>, seed: u64) -> Series {
        Series { wishes, next_seed: seed, seen: BTreeSet::new() }
    }

    /// The puzzle of one seed, whether or not the series has had it.
    pub fn make(&self, seed: u64) -> Result<Proper, GenerateError> {
        let chosen = Dice::new(seed).below(self.wishes.len() as u32) as usize;
        generate(*self.wishes.get(chosen).ok_or(GenerateError::GaveUp)?, seed)
    }

    /// The seeds of the coming puzzles, for a caller that makes them on several threads and then
    /// shows each, in order, to [`Series::replace_repeat`].
    pub fn seeds(&self) -> impl Iterator<Item = u64> + use<> {
        std::iter::successors(Some(self.next_seed), |seed| Some(seed.wrapping_add(SEED_STRIDE)))
    }

    /// Notes that `seed` gave `made`. If the series has had that board, returns a new one and its
    /// seed to take its place.
    pub fn replace_repeat(
        &mut self,
        seed: u64,
        made: &Proper,
    ) -> Result<Option<(u64, Proper)>, GenerateError> {
        if self.seen.insert(fingerprint(made)) {
            return Ok(None);
        }
        for seed in (1..=MAX_REPEATS).map(|nth| seed.wrapping_add(nth)) {
            let other = self.make(seed)?;
            if self.seen.insert(fingerprint(&other)) {
                return Ok(Some((seed, other)));
            }
        }
        Err(GenerateError::GaveUp)
    }
}

impl Iterator for Series {
    type Item = Result<Proper, GenerateError>;

    fn next(&mut self) -> Option<Self::Item> {
        let seed = self.next_seed;
        self.next_seed = seed.wrapping_add(SEED_STRIDE);
        Some(self.make(seed).and_then(|made| {
            Ok(self.replace_repeat(seed, &made)?.map_or(made, |(_, other)| other))
        }))
    }
}

fn fingerprint(made: &Proper) -> u64 {
    const CHECKSUM: Crc<u64> = Crc::<u64>::new(&CRC_64_XZ);
    let layout = made.layout();
    let mut digest = CHECKSUM.digest();
    for number in made.solution().placements() {
        digest.update(&[layout.region_of(number.cell).index() as u8, number.digit.get()]);
    }
    digest.finalize()
}
