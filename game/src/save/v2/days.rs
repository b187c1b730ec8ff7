//! The record `days-YEAR`.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::save::v1;

/// For each solved date, whether it was solved on time.
#[derive(Serialize, Deserialize)]
pub struct Days(pub BTreeMap<NaiveDate, bool>);

impl From<v1::Days> for Days {
    fn from(old: v1::Days) -> Days {
        Days(old)
    }
}
