//! What only a desktop needs: one instance, and a moment to save when the window closes.

use std::time::Duration;

use tauri::{AppHandle, Builder, Emitter, Manager, Window, WindowEvent, Wry};

/// For the page to report the time on the clock.
const TIME_TO_SAVE: Duration = Duration::from_millis(400);

pub fn builder() -> Builder<Wry> {
    // Single-instance must be the first plugin. It passes a second launch's link on to deep-link.
    Builder::default()
        .plugin(tauri_plugin_single_instance::init(|app, _, _| come_to_front(app)))
        .on_window_event(|window, event| {
            if let WindowEvent::CloseRequested { api, .. } = event {
                api.prevent_close();
                save_and_exit(window);
            }
        })
}

fn come_to_front(app: &AppHandle) {
    if let Some(window) = app.get_webview_window("main") {
        // A window manager may refuse, and the link opens all the same.
        let _ = window.unminimize().and_then(|()| window.set_focus());
    }
}

fn save_and_exit(window: &Window) {
    let _ = window.emit(super::VISIBLE, false).and_then(|()| window.hide());
    let app = window.app_handle().clone();
    std::thread::spawn(move || {
        std::thread::sleep(TIME_TO_SAVE);
        // With the window gone, there is nobody to tell of a failure.
        let _ = super::engine::store(&app);
        app.exit(0);
    });
}
