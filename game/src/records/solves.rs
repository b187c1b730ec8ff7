//! Every solve, counted once, and the stats drawn from them.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use suguru_core::Proper;
use suguru_core::logic::Level;
use ts_rs::TS;

use crate::play::PuzzleId;

/// Solves are stored in pages, so that adding one rewrites a page and not the whole past.
const PAGE_SIZE: usize = 100;
const RECENT_SOLVES: usize = 20;

/// Times compare only within one size, level and region mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
pub struct Category {
    pub width: u8,
    pub height: u8,
    pub level: Level,
    pub bigger: bool,
}

impl Category {
    pub(crate) fn of(proper: &Proper) -> Category {
        Category {
            width: proper.layout().width() as u8,
            height: proper.layout().height() as u8,
            level: proper.level(),
            bigger: proper.has_bigger_regions(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solve {
    pub id: PuzzleId,
    pub category: Category,
    pub elapsed_ms: u32,
    pub hints: u16,
    pub epoch_ms: i64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct CategoryStats {
    pub category: Category,
    pub solved: usize,
    /// The quickest solve without hints.
    pub best_ms: Option<u32>,
    pub average_ms: u32,
    /// Oldest first.
    pub recent: Vec<RecentSolve>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct RecentSolve {
    pub elapsed_ms: u32,
    pub hinted: bool,
}

#[derive(Debug, Default)]
pub struct Solves {
    pages: BTreeMap<u32, Vec<Solve>>,
    ids: BTreeSet<PuzzleId>,
    best_ms: BTreeMap<Category, u32>,
}

impl Solves {
    pub fn contains(&self, id: &PuzzleId) -> bool {
        self.ids.contains(id)
    }

    pub fn page(&self, number: u32) -> Option<&[Solve]> {
        self.pages.get(&number).map(Vec::as_slice)
    }

    pub fn iter(&self) -> impl Iterator<Item = &Solve> {
        self.pages.values().flatten()
    }

    pub fn is_new_best(&self, solve: &Solve) -> bool {
        solve.hints == 0
            && !self.contains(&solve.id)
            && self.best_ms.get(&solve.category).is_none_or(|&best| solve.elapsed_ms < best)
    }

    /// Adds a solve unless its puzzle has one, and returns the page that changed.
    pub fn add(&mut self, solve: Solve) -> Option<u32> {
        let page = match self.pages.last_key_value() {
            Some((&last, solves)) if solves.len() < PAGE_SIZE => last,
            Some((&last, _)) => last.saturating_add(1),
            None => 0,
        };
        self.add_to_page(page, solve).then_some(page)
    }

    pub fn add_to_page(&mut self, page: u32, solve: Solve) -> bool {
        if self.is_new_best(&solve) {
            self.best_ms.insert(solve.category, solve.elapsed_ms);
        }
        let is_first = self.ids.insert(solve.id.clone());
        if is_first {
            self.pages.entry(page).or_default().push(solve);
        }
        is_first
    }

    pub fn stats(&self) -> Vec<CategoryStats> {
        let mut groups: BTreeMap<Category, Vec<&Solve>> = BTreeMap::new();
        self.iter().for_each(|solve| groups.entry(solve.category).or_default().push(solve));
        groups.into_iter().map(|(category, solves)| self.summarise(category, solves)).collect()
    }

    fn summarise(&self, category: Category, mut solves: Vec<&Solve>) -> CategoryStats {
        // Imported solves are stored after the local ones, whenever they were made.
        solves.sort_by_key(|solve| solve.epoch_ms);
        let total_ms: u64 = solves.iter().map(|solve| u64::from(solve.elapsed_ms)).sum();
        CategoryStats {
            category,
            solved: solves.len(),
            best_ms: self.best_ms.get(&category).copied(),
            average_ms: (total_ms / solves.len() as u64) as u32,
            recent: (solves[solves.len().saturating_sub(RECENT_SOLVES)..].iter())
                .map(|solve| RecentSolve { elapsed_ms: solve.elapsed_ms, hinted: solve.hints > 0 })
                .collect(),
        }
    }
}
