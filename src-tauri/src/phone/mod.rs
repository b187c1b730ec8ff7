//! What only phones have: suspension, haptics, a share sheet, reminders and the system's settings.

#[cfg(target_os = "android")]
mod android;
#[cfg(target_os = "ios")]
mod ios;
pub mod reminders;
pub mod sharing;

use serde::{Deserialize, Serialize};
use tauri::{AppHandle, Builder, Emitter, WindowEvent, Wry};
use tauri_plugin_haptics::{HapticsExt, ImpactFeedbackStyle, NotificationFeedbackType};

#[cfg(target_os = "android")]
use self::android as system;
#[cfg(target_os = "android")]
pub use self::android::clipboard_text;
#[cfg(target_os = "ios")]
use self::ios as system;
#[cfg(target_os = "ios")]
pub use self::ios::outlive_the_scene;
use super::{Outcome, in_background};

pub fn builder() -> Builder<Wry> {
    Builder::default()
        .plugin(tauri_plugin_haptics::init())
        .plugin(tauri_plugin_notification::init())
        .plugin(tauri_plugin_sharekit::init())
        // After the notification plugin, part of whose set-up it undoes on iOS.
        .plugin(system::plugin())
        .on_window_event(|window, event| {
            // These come earlier than the page's own `visibilitychange`, while scripts still run.
            let visible = match event {
                WindowEvent::Suspended => false,
                // Control Centre suspends the app, and closing it only gives the focus back.
                WindowEvent::Resumed | WindowEvent::Focused(true) => true,
                _ => return,
            };
            let _ = window.emit(super::VISIBLE, visible);
        })
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Feel {
    Tap,
    Success,
    Warning,
}

#[tauri::command]
pub async fn vibrate(app: AppHandle, feel: Feel) -> Outcome<()> {
    in_background(move || {
        let haptics = app.haptics();
        Ok(match feel {
            Feel::Tap => haptics.impact_feedback(ImpactFeedbackStyle::Light),
            Feel::Success => haptics.notification_feedback(NotificationFeedbackType::Success),
            Feel::Warning => haptics.notification_feedback(NotificationFeedbackType::Warning),
        }?)
    })
    .await
}

#[tauri::command]
pub async fn keep_awake(app: AppHandle, on: bool) -> Outcome<()> {
    in_background(move || system::keep_awake(&app, on)).await
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Theme {
    System,
    Light,
    Dark,
}

/// Gives the system's bars the theme of the game.
#[tauri::command]
pub async fn show_theme(app: AppHandle, theme: Theme) -> Outcome<()> {
    in_background(move || system::show_theme(&app, theme)).await
}

/// The size of text in the phone's settings, where 1 is normal.
#[tauri::command]
pub async fn text_scale(app: AppHandle) -> Outcome<f64> {
    in_background(move || system::text_scale(&app)).await
}
