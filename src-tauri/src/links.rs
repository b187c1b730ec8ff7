//! Links that open the app. The latest one waits here until the page takes it, so a link that
//! arrives before the page has loaded is not lost, and a reload does not open it again.

use std::sync::Mutex;

use tauri::{AppHandle, Emitter, Manager, State, Url};
use tauri_plugin_deep_link::DeepLinkExt;

#[derive(Default)]
pub struct WaitingLink(Mutex<Option<String>>);

pub fn watch(app: &AppHandle) -> Result<(), tauri_plugin_deep_link::Error> {
    let handle = app.clone();
    app.deep_link().on_open_url(move |event| offer(&handle, event.urls()));
    offer(app, app.deep_link().get_current()?.unwrap_or_default());

    // An installed app is registered by its package; one run from a checkout registers itself.
    #[cfg(all(debug_assertions, any(target_os = "linux", windows)))]
    {
        let app = app.clone();
        std::thread::spawn(move || {
            if let Err(error) = app.deep_link().register_all() {
                eprintln!("suguru:// links will not open this build: {error}");
            }
        });
    }
    Ok(())
}

fn offer(app: &AppHandle, mut links: Vec<Url>) {
    let Some(link) = links.pop().filter(names_a_puzzle) else { return };
    if let Ok(mut waiting) = app.state::<WaitingLink>().0.lock() {
        *waiting = Some(link.into());
    }
    // A page that is not listening yet asks once it has loaded.
    let _ = app.emit("link-waiting", ());
}

/// Android cannot claim an address by its fragment, so the site's bare address arrives too.
fn names_a_puzzle(link: &Url) -> bool {
    link.scheme() != "https" || link.fragment().is_some_and(|fragment| fragment.starts_with("p="))
}

#[tauri::command]
pub fn take_link(waiting: State<WaitingLink>) -> Option<String> {
    waiting.0.lock().ok()?.take()
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_hosted_address_is_a_link_only_with_a_puzzle() {
        let opens = |link: &str| super::names_a_puzzle(&link.parse().unwrap());
        assert!(opens("suguru://p/abc") && opens("https://example.org/suguru/?from=chat#p=abc"));
        assert!(!opens("https://example.org/suguru/") && !opens("https://example.org/#top"));
    }
}
