//! The one thing that the coach must remember: the cards that were skipped or done, and when.

use chrono::NaiveDate;
use litemap::LiteMap;

/// Far more than are put aside in the three weeks for which one matters.
const MOST_KEPT: usize = 64;
const LONGEST_KEY: usize = 40;

/// Each key keeps its latest date, and the latest keys are kept, so two merge in any order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PutAside(LiteMap<String, NaiveDate>);

impl PutAside {
    pub fn iter(&self) -> impl Iterator<Item = (String, NaiveDate)> {
        self.0.iter().map(|(key, &date)| (key.clone(), date))
    }
}

impl Extend<(String, NaiveDate)> for PutAside {
    fn extend<I: IntoIterator<Item = (String, NaiveDate)>>(&mut self, cards: I) {
        for (key, date) in cards.into_iter().filter(|(key, _)| key.len() <= LONGEST_KEY) {
            let latest = self.0.entry(key).or_insert(date);
            *latest = date.max(*latest);
            if self.0.len() > MOST_KEPT
                && let Some((oldest, _)) = self.iter().min_by_key(|&(_, date)| date)
            {
                self.0.remove(&oldest);
            }
        }
    }
}

impl FromIterator<(String, NaiveDate)> for PutAside {
    fn from_iter<I: IntoIterator<Item = (String, NaiveDate)>>(cards: I) -> PutAside {
        let mut all = PutAside::default();
        all.extend(cards);
        all
    }
}
