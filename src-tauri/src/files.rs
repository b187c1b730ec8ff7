//! Handing a file to the player through the system's save dialog.

use std::error::Error;
use std::io::Write;

use base64::prelude::{BASE64_STANDARD, Engine as _};
use tauri::{AppHandle, Manager};
use tauri_plugin_dialog::{DialogExt, FilePath};
use tauri_plugin_fs::{FsExt, OpenOptions};

use super::{Outcome, in_background};

/// Gives false if the player cancels.
#[tauri::command]
pub async fn save_file(app: AppHandle, name: String, base64: String) -> Outcome<bool> {
    in_background(move || {
        check_name(&name)?;
        let bytes = BASE64_STANDARD.decode(base64)?;
        if cfg!(target_os = "ios") {
            export(&app, &name, &bytes)
        } else {
            save(&app, &name, &bytes)
        }
    })
    .await
}

pub fn check_name(name: &str) -> Result<(), String> {
    if name.contains(['/', '\\']) {
        return Err(format!("{name} is not a plain file name"));
    }
    Ok(())
}

/// Android's dialog gives a `content://` address, which only the fs plugin can open.
fn save(app: &AppHandle, name: &str, bytes: &[u8]) -> Result<bool, Box<dyn Error>> {
    let Some(place) = ask_where(app, name) else { return Ok(false) };
    let mut options = OpenOptions::new();
    options.write(true).create(true).truncate(true);
    app.fs().open(place, options)?.write_all(bytes)?;
    Ok(true)
}

/// The dialog of iOS copies `Documents/NAME` to the chosen place, so the file must be there first.
fn export(app: &AppHandle, name: &str, bytes: &[u8]) -> Result<bool, Box<dyn Error>> {
    let staged = app.path().document_dir()?.join(name);
    std::fs::write(&staged, bytes)?;
    let saved = ask_where(app, name).is_some();
    // A copy that stays behind is only replaced by the next export.
    let _ = std::fs::remove_file(staged);
    Ok(saved)
}

fn ask_where(app: &AppHandle, name: &str) -> Option<FilePath> {
    let mut dialog = app.dialog().file().set_file_name(name);
    // Android derives the new document's media type from the filter.
    if let Some((_, extension)) = name.rsplit_once('.') {
        dialog = dialog.add_filter(extension.to_uppercase(), &[extension]);
    }
    dialog.blocking_save_file()
}
