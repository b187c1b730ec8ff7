//! Flying west over the date line skips a date. Its Daily must still be playable on time.

use chrono::NaiveDate;

use crate::Moment;

/// A jump of the clock this large is a journey that can swallow a date, never summer time.
const JUMP_MINUTES: i32 = 12 * 60;
const GRACE_MS: i64 = 24 * 60 * 60 * 1000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Travel {
    pub utc_offset_minutes: Option<i16>,
    pub left: Option<LeftZone>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LeftZone {
    pub utc_offset_minutes: i16,
    pub until_epoch_ms: i64,
}

impl Travel {
    /// Notes the player's time zone, and says whether it changed.
    pub fn observe(&mut self, now: Moment) -> bool {
        let before = self.utc_offset_minutes.replace(now.utc_offset_minutes);
        let jumped =
            |&old: &i16| i32::from(now.utc_offset_minutes) - i32::from(old) >= JUMP_MINUTES;
        if let Some(utc_offset_minutes) = before.filter(jumped) {
            let until_epoch_ms = now.epoch_ms.saturating_add(GRACE_MS);
            self.left = Some(LeftZone { utc_offset_minutes, until_epoch_ms });
        }
        before != self.utc_offset_minutes
    }

    /// Today or, for a day after such a journey, the date on the clock left behind.
    pub fn earliest_today(&self, now: Moment) -> NaiveDate {
        let left = self.left.filter(|zone| now.epoch_ms < zone.until_epoch_ms);
        let behind = |zone: LeftZone| Moment { utc_offset_minutes: zone.utc_offset_minutes, ..now };
        left.map_or(now, behind).date().min(now.date())
    }
}
