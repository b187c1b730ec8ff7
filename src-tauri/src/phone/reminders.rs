//! Reminders, as local notifications that the system shows while the app is closed.

use std::error::Error;
use std::sync::{Mutex, PoisonError};

use serde::Deserialize;
use tauri::AppHandle;
use tauri::plugin::PermissionState;
use tauri_plugin_notification::{NotificationExt, Schedule};
use time::{Duration, OffsetDateTime};

use super::{Outcome, in_background};

/// iOS keeps 64 at most. Android's plugin cannot list what is pending, so the ids are fixed.
const IDS: std::ops::RangeInclusive<i32> = 1..=60;

/// The device check's reminder neither replaces one of the Daily's, nor is cancelled with them.
const TRIAL_ID: i32 = *IDS.end() + 1;

/// iOS refuses a time that has passed by the moment it looks.
const LEAST_NOTICE: Duration = Duration::seconds(5);

/// Two schedules that were set at once would end up mixed.
static SCHEDULING: Mutex<()> = Mutex::new(());

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Reminder {
    /// Milliseconds since the epoch.
    at: i64,
    /// The phone's offset at that time, which summer time may change.
    utc_offset_minutes: i16,
    title: String,
    body: String,
}

impl Reminder {
    /// The plugin writes nine decimals, all of which Android reads as milliseconds, so the date is
    /// in whole seconds. iOS ignores the date's `Z` and reads it as the time on the wall.
    fn date_for_plugin(&self) -> Result<OffsetDateTime, time::error::ComponentRange> {
        let offset = if cfg!(target_os = "ios") { self.utc_offset_minutes } else { 0 };
        OffsetDateTime::from_unix_timestamp(self.at / 1000 + i64::from(offset) * 60)
    }
}

#[tauri::command]
pub async fn ask_to_remind(app: AppHandle) -> Outcome<bool> {
    in_background(move || Ok(app.notification().request_permission()? == PermissionState::Granted))
        .await
}

#[tauri::command]
pub async fn schedule_reminders(app: AppHandle, mut reminders: Vec<Reminder>) -> Outcome<()> {
    in_background(move || {
        let _alone = SCHEDULING.lock().unwrap_or_else(PoisonError::into_inner);
        app.notification().cancel(IDS.collect())?;

        let earliest = (OffsetDateTime::now_utc() + LEAST_NOTICE).unix_timestamp();
        reminders.retain(|reminder| reminder.at / 1000 >= earliest);
        reminders.sort_by_key(|reminder| reminder.at);
        IDS.zip(reminders).try_for_each(|(id, reminder)| schedule(&app, id, reminder))
    })
    .await
}

#[tauri::command]
pub async fn try_reminder(app: AppHandle, reminder: Reminder) -> Outcome<()> {
    in_background(move || schedule(&app, TRIAL_ID, reminder)).await
}

fn schedule(app: &AppHandle, id: i32, reminder: Reminder) -> Result<(), Box<dyn Error>> {
    let date = reminder.date_for_plugin()?;
    Ok(app
        .notification()
        .builder()
        .id(id)
        .schedule(Schedule::At { date, repeating: false, allow_while_idle: true })
        .title(reminder.title)
        .body(reminder.body)
        .icon("ic_reminder")
        // iOS is silent without a name, and both systems play their own for an unknown one.
        .sound("default")
        .auto_cancel()
        .show()?)
}
