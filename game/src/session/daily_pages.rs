//! A browser downloads the Dailies a page at a time, as calls come to need them.

use super::{Call, Request, Session};
use crate::daily::DailyKind;

impl Session {
    /// The pages of Dailies that must be handed in before this call.
    pub fn lacking_dailies(&self, Call { request, now, .. }: &Call) -> Vec<usize> {
        let (today, first_day) = (now.date(), DailyKind::Classic.first_day());
        let mut dates = vec![today];
        if self.state.has_grids() {
            dates.push(self.state.profile.dailies_known_until.unwrap_or(first_day));
        }
        match *request {
            // A move never waits for a download.
            Request::Act { .. } | Request::Beat => return Vec::new(),
            Request::Tick
            | Request::Overview
            | Request::Past
            | Request::UnsolvedDays
            | Request::ChangeSettings { .. }
            | Request::PlayNew { .. } => {}
            Request::OpenDaily { date, .. } if date == today => {}
            _ => {
                let mut solved = self.state.days.all().keys().copied();
                dates.extend([Some(first_day), solved.next(), solved.next_back()].iter().flatten());
            }
        }
        let first = dates.iter().copied().fold(today, Ord::min);
        self.dailies.lacking(first..=dates.into_iter().fold(today, Ord::max))
    }

    pub fn take_dailies(&mut self, page: usize, bytes: Vec<u8>) {
        self.dailies.take(page, bytes);
    }
}
