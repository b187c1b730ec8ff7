//! The Rust end of `PhonePlugin.kt`, which does what Tauri's own plugins leave out.

use std::error::Error;

use serde::Serialize;
use serde::de::DeserializeOwned;
use tauri::plugin::{Builder, PluginHandle, TauriPlugin};
use tauri::{AppHandle, Manager, Wry};

use super::Theme;

struct Phone(PluginHandle<Wry>);

pub fn plugin() -> TauriPlugin<Wry> {
    Builder::new("phone")
        .setup(|app, api| {
            let package = &app.config().identifier;
            app.manage(Phone(api.register_android_plugin(package, "PhonePlugin")?));
            Ok(())
        })
        .build()
}

pub fn clipboard_text(app: &AppHandle) -> Result<String, Box<dyn Error>> {
    call(app, "clipboardText", ())
}

pub fn keep_awake(app: &AppHandle, on: bool) -> Result<(), Box<dyn Error>> {
    call(app, "keepAwake", on)
}

pub fn show_theme(app: &AppHandle, theme: Theme) -> Result<(), Box<dyn Error>> {
    call(app, "showTheme", theme)
}

pub fn text_scale(app: &AppHandle) -> Result<f64, Box<dyn Error>> {
    call(app, "textScale", ())
}

fn call<T: DeserializeOwned>(
    app: &AppHandle,
    command: &str,
    argument: impl Serialize,
) -> Result<T, Box<dyn Error>> {
    Ok(app.state::<Phone>().0.run_mobile_plugin(command, argument)?)
}
