//! Every solve, counted once, and the stats drawn from them.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::num::NonZeroU16;

use litemap::LiteMap;
use serde::{Deserialize, Serialize};
use suguru_core::logic::Level;
use ts_rs::TS;

use super::Solve;
use crate::daily::DailyKind;
use crate::play::{PuzzleId, Sealed};

/// Solves are stored in pages, so that adding one rewrites a page and not the whole past.
const PAGE_SIZE: usize = 100;
const RECENT_SOLVES: usize = 20;
/// A trend compares this many of the first solves with as many of the latest.
const TREND_SOLVES: usize = 5;

/// Times compare only within one size, level, region mode and number of holes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
pub struct Category {
    pub width: u8,
    pub height: u8,
    pub level: Level,
    pub bigger: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub holes: Option<NonZeroU16>,
}

impl Category {
    /// The kind that a Daily of this size is.
    pub(crate) fn daily_kind(self) -> Option<DailyKind> {
        DailyKind::of_size(self.width.into(), self.height.into()).filter(|_| self.holes.is_none())
    }

    pub(crate) fn cells(self) -> u16 {
        let area = u16::from(self.width) * u16::from(self.height);
        area.saturating_sub(self.holes.map_or(0, NonZeroU16::get))
    }

    pub(crate) fn of(proper: &Sealed) -> Category {
        let layout = proper.layout();
        Category {
            width: layout.width() as u8,
            height: layout.height() as u8,
            level: proper.level(),
            bigger: layout.has_bigger_regions(),
            holes: NonZeroU16::new((layout.area() - layout.cell_count()) as u16),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct CategoryStats {
    pub category: Category,
    pub solved: usize,
    /// The quickest solve without hints.
    pub best_ms: Option<u32>,
    /// This and `recent` leave out solves with copied numbers, whose times are those of a part.
    pub average_ms: Option<u32>,
    /// Oldest first.
    pub recent: Vec<RecentSolve>,
    /// None until there are enough solves without hints.
    pub trend: Option<Trend>,
}

/// The median time without hints, at first and now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Trend {
    pub first_ms: u32,
    pub latest_ms: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct RecentSolve {
    pub elapsed_ms: u32,
    pub hinted: bool,
}

#[derive(Debug, Default)]
pub struct Solves {
    pages: LiteMap<u32, Vec<Solve>>,
    /// Each puzzle's page, and its place there.
    places: BTreeMap<PuzzleId, (u32, usize)>,
}

impl Solves {
    pub fn contains(&self, id: &PuzzleId) -> bool {
        self.places.contains_key(id)
    }

    pub fn get(&self, id: &PuzzleId) -> Option<&Solve> {
        let &(page, place) = self.places.get(id)?;
        self.page(page)?.get(place)
    }

    pub fn len(&self) -> usize {
        self.places.len()
    }

    pub fn latest_first(&self) -> Vec<&Solve> {
        let mut solves: Vec<&Solve> = self.iter().collect();
        tiny_sort::stable::sort_by_key(&mut solves, |solve| Reverse(solve.epoch_ms));
        solves
    }

    pub fn page(&self, number: u32) -> Option<&[Solve]> {
        self.pages.get(&number).map(Vec::as_slice)
    }

    pub fn iter(&self) -> impl Iterator<Item = &Solve> {
        self.pages.values().flatten()
    }

    /// Whether a solve has beaten all others of its category. A first time has beaten nothing.
    pub fn is_record(&self, solve: &Solve) -> bool {
        let compares = |other: &&Solve| {
            other.category == solve.category && other.help.is_unaided() && other.id != solve.id
        };
        let to_beat = self.iter().filter(compares).map(|other| other.elapsed_ms).min();
        solve.help.is_unaided() && to_beat.is_some_and(|ms| solve.elapsed_ms < ms)
    }

    pub fn is_new_best(&self, solve: &Solve) -> bool {
        !self.contains(&solve.id) && self.is_record(solve)
    }

    /// Adds a solve, or to its puzzle's first solve what that lacks. Returns the page that changed.
    pub fn add(&mut self, solve: Solve) -> Option<u32> {
        if let Some(&(page, place)) = self.places.get(&solve.id) {
            return self.pages.get_mut(&page)?.get_mut(place)?.learn_from(solve).then_some(page);
        }
        let page = match self.pages.last() {
            Some((&last, solves)) if solves.len() < PAGE_SIZE => last,
            Some((&last, _)) => last.saturating_add(1),
            None => 0,
        };
        self.add_to_page(page, solve).then_some(page)
    }

    /// Adds, replaces or removes a puzzle's solve. Returns the page that changed.
    pub fn set(&mut self, id: &PuzzleId, solve: Option<Solve>) -> Option<u32> {
        let Some(&(page, place)) = self.places.get(id) else { return self.add(solve?) };
        let solves = self.pages.get_mut(&page)?;
        match solve {
            Some(solve) => solves[place] = solve,
            None => {
                self.places.remove(id);
                solves.swap_remove(place);
                if let Some(moved) = solves.get(place) {
                    self.places.insert(moved.id.clone(), (page, place));
                } else if solves.is_empty() {
                    self.pages.remove(&page);
                }
            }
        }
        Some(page)
    }

    pub fn add_to_page(&mut self, page: u32, solve: Solve) -> bool {
        let Entry::Vacant(place) = self.places.entry(solve.id.clone()) else { return false };
        let solves = self.pages.entry(page).or_default();
        place.insert((page, solves.len()));
        solves.push(solve);
        true
    }

    pub fn stats(&self) -> Vec<CategoryStats> {
        let mut groups: LiteMap<Category, Vec<&Solve>> = LiteMap::new();
        self.iter().for_each(|solve| groups.entry(solve.category).or_default().push(solve));
        groups.into_iter().map(|(category, solves)| Solves::summarise(category, solves)).collect()
    }

    fn summarise(category: Category, mut solves: Vec<&Solve>) -> CategoryStats {
        let solved = solves.len();
        solves.retain(|solve| !solve.help.copied);
        // Imported solves are stored after the local ones, whenever they were made.
        tiny_sort::stable::sort_by_key(&mut solves, |solve| solve.epoch_ms);
        let total_ms: u64 = solves.iter().map(|solve| u64::from(solve.elapsed_ms)).sum();
        CategoryStats {
            category,
            solved,
            best_ms: solves
                .iter()
                .filter(|s| s.help.is_unaided())
                .map(|solve| solve.elapsed_ms)
                .min(),
            average_ms: total_ms.checked_div(solves.len() as u64).map(|ms| ms as u32),
            recent: (solves[solves.len().saturating_sub(RECENT_SOLVES)..].iter())
                .map(|solve| RecentSolve {
                    elapsed_ms: solve.elapsed_ms,
                    hinted: solve.help.hints > 0,
                })
                .collect(),
            trend: trend(&solves),
        }
    }
}

fn trend(oldest_first: &[&Solve]) -> Option<Trend> {
    let unaided = oldest_first.iter().filter(|solve| solve.help.is_unaided());
    let times: Vec<u32> = unaided.map(|solve| solve.elapsed_ms).collect();
    let (first, later) = times.split_first_chunk::<TREND_SOLVES>()?;
    let median = |mut times: [u32; TREND_SOLVES]| {
        tiny_sort::stable::sort(&mut times);
        times[TREND_SOLVES / 2]
    };
    Some(Trend { first_ms: median(*first), latest_ms: median(*later.last_chunk()?) })
}
