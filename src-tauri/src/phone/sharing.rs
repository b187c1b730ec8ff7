//! The system's share sheet.

use std::error::Error;
use std::fs;
use std::time::UNIX_EPOCH;

use base64::prelude::{BASE64_STANDARD, Engine as _};
use tauri::{Manager, Url, WebviewWindow};
use tauri_plugin_sharekit::{ShareExt, ShareFileOptions, ShareTextOptions};

use super::super::files::check_name;
use super::{Outcome, in_background};

#[tauri::command]
pub async fn share_text(window: WebviewWindow, text: String) -> Outcome<()> {
    in_background(move || {
        allow_dismissal(window.share().share_text(
            window.clone(),
            text,
            ShareTextOptions::default(),
        ))
    })
    .await
}

#[tauri::command]
pub async fn share_file(
    window: WebviewWindow,
    name: String,
    mime_type: String,
    base64: String,
) -> Outcome<()> {
    in_background(move || {
        check_name(&name)?;
        // The plugin copies the file by its name into the cache's root. On Android that would
        // empty a file that lay there, and on iOS it keeps an older file of the same name.
        let folder = window.path().app_cache_dir()?.join("shared");
        let (stem, extension) = name.rsplit_once('.').unwrap_or((&name, "bin"));
        let staged = folder.join(format!("{stem}-{}.{extension}", UNIX_EPOCH.elapsed()?.as_secs()));
        fs::create_dir_all(&folder)?;
        fs::write(&staged, BASE64_STANDARD.decode(base64)?)?;

        let address = Url::from_file_path(&staged).map_err(|()| "the cache has no address")?;
        let options = ShareFileOptions { mime_type: Some(mime_type), ..Default::default() };
        let shared = window.share().share_file(window.clone(), address.into(), options);
        // The system clears what stays behind in a cache.
        let _ = fs::remove_file(staged);
        allow_dismissal(shared)
    })
    .await
}

/// The plugin has no error of its own for a sheet that the player dismissed.
fn allow_dismissal(shared: tauri_plugin_sharekit::Result<()>) -> Result<(), Box<dyn Error>> {
    match shared {
        Err(error) if error.to_string().contains("Share cancelled") => Ok(()),
        shared => Ok(shared?),
    }
}
