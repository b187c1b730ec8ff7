//! The game's two calls: quick requests, answered while their changes are stored, and slow jobs.

use std::io;
use std::sync::{Mutex, MutexGuard, PoisonError};

use base64::prelude::{BASE64_STANDARD, Engine as _};
use suguru_game::{Call, Job, JobOutput, Reply, Session};
use tauri::{AppHandle, Manager, Wry};

use super::storage::Storage;
use super::{Outcome, in_background};

/// Filled by the first request, so that reading the saves never delays the window.
///
/// Whoever needs both locks takes `disk` first. `game` is never held during a write.
#[derive(Default)]
pub struct SharedEngine {
    disk: Mutex<Option<Storage<Wry>>>,
    game: Mutex<Option<Game>>,
}

struct Game {
    session: Session,
    /// Nothing is written before the saves have been read, or it might replace one.
    has_read_saves: bool,
}

#[tauri::command]
pub async fn request(app: AppHandle, call: Call) -> Outcome<Reply> {
    in_background(move || {
        let reply = answer(&app, call)?;
        // Started here, because the page may be frozen before it can ask. `stored` reports on it.
        tauri::async_runtime::spawn_blocking(move || store(&app));
        Ok(reply)
    })
    .await
}

#[tauri::command]
pub async fn stored(app: AppHandle) -> Outcome<()> {
    in_background(move || Ok(store(&app)?)).await
}

/// For the device check. The folder is its own, so that a kill leaves nothing among the saves.
#[tauri::command]
pub async fn try_storage(app: AppHandle, text: String) -> Outcome<Option<String>> {
    in_background(move || {
        let folder = app.path().app_data_dir()?.join("device-check");
        Ok(Storage::new(app, folder).round_trip(text)?)
    })
    .await
}

/// `payload` is Base64, because Android's web view cannot send raw bytes.
#[tauri::command]
pub async fn run_job(job: Job, payload: Option<String>) -> Outcome<JobOutput> {
    in_background(|| {
        let payload = BASE64_STANDARD.decode(payload.unwrap_or_default())?;
        Ok(suguru_game::run_job(job, &payload))
    })
    .await
}

fn answer(app: &AppHandle, call: Call) -> tauri::Result<Reply> {
    let engine = app.state::<SharedEngine>();
    if locked(&engine.game).is_none() {
        let mut disk = locked(&engine.disk);
        let storage = disk.insert(Storage::new(app.clone(), app.path().app_data_dir()?));
        // Play goes on without the saves, and `store` reports why.
        let _ = locked(&engine.game).get_or_insert_default().read_saves_once(storage);
    }
    let mut slot = locked(&engine.game);
    // Taken out while it works: should it panic, the next request starts from the saves.
    let mut game = slot.take().unwrap_or_default();
    let reply = game.session.handle(call);
    *slot = Some(game);
    Ok(reply)
}

/// Returns once all that has been answered is on the disk.
pub fn store(app: &AppHandle) -> io::Result<()> {
    let engine = app.state::<SharedEngine>();
    let disk = locked(&engine.disk);
    let Some(storage) = disk.as_ref() else { return Ok(()) };
    let batch = match locked(&engine.game).as_mut() {
        Some(game) => game.read_saves_once(storage).map(|()| game.session.batch())?,
        None => return Ok(()),
    };
    batch.writes().iter().try_for_each(|write| storage.apply(write))?;
    if let Some(game) = locked(&engine.game).as_mut() {
        game.session.confirm(batch);
    }
    Ok(())
}

impl Default for Game {
    fn default() -> Game {
        Game { session: Session::restore(Vec::new()), has_read_saves: false }
    }
}

impl Game {
    fn read_saves_once(&mut self, storage: &Storage<Wry>) -> io::Result<()> {
        if !self.has_read_saves {
            self.session.catch_up(storage.read_all()?);
            self.has_read_saves = true;
        }
        Ok(())
    }
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
