//! The Tauri shell: commands, store, clipboard, deep links and files. It knows no rules.

mod clipboard;
#[cfg(desktop)]
mod desktop;
mod engine;
mod files;
mod links;
#[cfg(mobile)]
mod phone;
mod storage;

use tauri::Manager;

/// The event that tells the page whether the game is on screen.
const VISIBLE: &str = "visible";

/// Runs the app until its window closes.
#[cfg_attr(mobile, tauri::mobile_entry_point)]
pub fn run() {
    #[cfg(desktop)]
    let builder = desktop::builder();
    #[cfg(mobile)]
    let builder = phone::builder();

    builder
        .plugin(tauri_plugin_clipboard_manager::init())
        .plugin(tauri_plugin_deep_link::init())
        .plugin(tauri_plugin_dialog::init())
        .plugin(tauri_plugin_fs::init())
        .plugin(tauri_plugin_store::Builder::new().build())
        .manage(engine::SharedEngine::default())
        .manage(links::WaitingLink::default())
        .setup(|app| Ok(links::watch(app.app_handle())?))
        .invoke_handler(tauri::generate_handler![
            is_phone,
            engine::request,
            engine::stored,
            engine::run_job,
            engine::try_storage,
            links::take_link,
            clipboard::copy_text,
            clipboard::paste_text,
            files::save_file,
            #[cfg(mobile)]
            phone::sharing::share_text,
            #[cfg(mobile)]
            phone::sharing::share_file,
            #[cfg(mobile)]
            phone::reminders::ask_to_remind,
            #[cfg(mobile)]
            phone::reminders::schedule_reminders,
            #[cfg(mobile)]
            phone::reminders::try_reminder,
            #[cfg(mobile)]
            phone::text_scale,
            #[cfg(mobile)]
            phone::vibrate,
            #[cfg(mobile)]
            phone::keep_awake,
            #[cfg(mobile)]
            phone::show_theme,
        ])
        .build(tauri::generate_context!())
        .expect("the system's web view should start")
        .run(|_app, _event| {
            #[cfg(target_os = "ios")]
            phone::outlive_the_scene(_app, _event);
        });
}

#[tauri::command]
fn is_phone() -> bool {
    cfg!(mobile)
}

/// What a command gives the page: a value, or the cause of its failure.
type Outcome<T> = Result<T, String>;

/// Runs `work` on a thread of its own, because a command that blocks holds up all others.
async fn in_background<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Box<dyn std::error::Error>> + Send + 'static,
) -> Outcome<T> {
    tauri::async_runtime::spawn_blocking(|| work().map_err(|error| error.to_string()))
        .await
        .map_err(|error| error.to_string())?
}
