//! What Tauri and its plugins leave out on iOS, asked of UIKit directly.

use std::error::Error;

use objc2::rc::Retained;
use objc2::runtime::AnyObject;
use objc2::{MainThreadMarker, class, msg_send};
use objc2_foundation::{NSHomeDirectory, NSNumber, NSString, NSURL, NSURLIsExcludedFromBackupKey};
use objc2_ui_kit::{
    UIApplication, UIFont, UIFontTextStyleBody, UIScrollView,
    UIScrollViewContentInsetAdjustmentBehavior,
};
use tauri::plugin::{Builder, TauriPlugin};
use tauri::webview::PlatformWebview;
use tauri::{AppHandle, Manager, RunEvent, WebviewWindowBuilder, Wry};

use super::Theme;

/// The size of body text at the default setting.
const NORMAL_POINTS: f64 = 17.0;

pub fn plugin() -> TauriPlugin<Wry> {
    Builder::new("phone")
        .setup(|_, _| {
            remove_notification_delegate();
            if let Err(error) = keep_web_storage_out_of_backups() {
                eprintln!("a scanned photo may get into a backup: {error}");
            }
            Ok(())
        })
        .on_webview_ready(|webview| {
            // This fails only if the web view is gone again.
            let _ = webview.with_webview(leave_safe_areas_to_the_page);
        })
        .build()
}

/// iOS may reclaim the scene of an app in the background. The window goes with it, the process
/// stays, and Tauri would leave the next scene black.
pub fn outlive_the_scene(app: &AppHandle, event: RunEvent) {
    match event {
        RunEvent::ExitRequested { code: None, api, .. } => api.prevent_exit(),
        RunEvent::SceneRequested { .. } if app.webview_windows().is_empty() => {
            for config in &app.config().app.windows {
                WebviewWindowBuilder::from_config(app, config)
                    .and_then(WebviewWindowBuilder::build)
                    .expect("the system's web view should start");
            }
        }
        _ => {}
    }
}

/// The notification plugin's delegate crashes on a notification that an earlier run scheduled.
/// Without a delegate, a tap opens the app, and no reminder interrupts a game.
fn remove_notification_delegate() {
    // SAFETY: the plugin links this class, and its delegate may be nil.
    unsafe {
        let center: Retained<AnyObject> =
            msg_send![class!(UNUserNotificationCenter), currentNotificationCenter];
        let () = msg_send![&center, setDelegate: None::<&AnyObject>];
    }
}

/// It holds no save, but the photo that is kept with the editor's draft, which must stay here.
fn keep_web_storage_out_of_backups() -> Result<(), Box<dyn Error>> {
    let folder = format!("{}/Library/WebKit", NSHomeDirectory());
    std::fs::create_dir_all(&folder)?;
    let address = NSURL::fileURLWithPath(&NSString::from_str(&folder));
    let yes = NSNumber::new_bool(true);
    // SAFETY: the key is a constant of Foundation, and takes a Boolean number.
    Ok(unsafe { address.setResourceValue_forKey_error(Some(&yes), NSURLIsExcludedFromBackupKey) }?)
}

/// The page pads itself. The scroll view would add the same insets once more.
fn leave_safe_areas_to_the_page(webview: PlatformWebview) {
    // SAFETY: Tauri passes a live WKWebView, on the main thread.
    let scroll_view: Retained<UIScrollView> =
        unsafe { msg_send![webview.inner().cast::<AnyObject>(), scrollView] };
    scroll_view
        .setContentInsetAdjustmentBehavior(UIScrollViewContentInsetAdjustmentBehavior::Never);
}

pub fn keep_awake(app: &AppHandle, on: bool) -> Result<(), Box<dyn Error>> {
    Ok(app.run_on_main_thread(move || {
        if let Some(main_thread) = MainThreadMarker::new() {
            UIApplication::sharedApplication(main_thread).setIdleTimerDisabled(on);
        }
    })?)
}

pub fn show_theme(app: &AppHandle, theme: Theme) -> Result<(), Box<dyn Error>> {
    // The values of UIUserInterfaceStyle.
    let style: isize = match theme {
        Theme::System => 0,
        Theme::Light => 1,
        Theme::Dark => 2,
    };
    for window in app.webview_windows().values() {
        // SAFETY: Tauri passes a live view controller, on the main thread.
        window.with_webview(move |webview| unsafe {
            let controller = webview.view_controller().cast::<AnyObject>();
            let () = msg_send![controller, setOverrideUserInterfaceStyle: style];
        })?;
    }
    Ok(())
}

pub fn text_scale(_: &AppHandle) -> Result<f64, Box<dyn Error>> {
    // SAFETY: the style is a constant of UIKit, and fonts may be read on any thread.
    let points = unsafe { UIFont::preferredFontForTextStyle(UIFontTextStyleBody).pointSize() };
    Ok(points / NORMAL_POINTS)
}
