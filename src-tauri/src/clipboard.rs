use tauri::AppHandle;
use tauri_plugin_clipboard_manager::ClipboardExt;

// Android's clipboard plugin refuses what was copied from a browser or a mail.
#[cfg(target_os = "android")]
use super::phone::clipboard_text;
use super::{Outcome, in_background};

#[tauri::command]
pub async fn copy_text(app: AppHandle, text: String) -> Outcome<()> {
    in_background(move || Ok(app.clipboard().write_text(text)?)).await
}

/// A clipboard without text gives an empty string, and one that cannot be read an error.
#[tauri::command]
pub async fn paste_text(app: AppHandle) -> Outcome<String> {
    in_background(move || clipboard_text(&app)).await
}

#[cfg(not(target_os = "android"))]
fn clipboard_text(app: &AppHandle) -> Result<String, Box<dyn std::error::Error>> {
    match app.clipboard().read_text() {
        // The plugin tells the two apart only in words.
        Err(error) if error.to_string().to_lowercase().contains("clipboard is empty") => {
            Ok(String::new())
        }
        text => Ok(text?),
    }
}
