//! The game's records on disk.
//!
//! ```text
//! saves/KEY.json        the store plugin's file: {"record": TEXT}
//! saves/KEY.spare       TEXT again, written first and atomically
//! set-aside/KEY-N.txt   whatever could not be read, kept for good
//! ```
//!
//! The plugin overwrites in place, loads a torn file as an empty store, and saves every open store
//! on exit. Hence the spare copy, and hence no store stays open for longer than one read or write.

#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::fs;
use std::io::{self, ErrorKind, Write as _};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use suguru_game::{Record, Write};
use tauri::{AppHandle, Runtime};
use tauri_plugin_store::{Store, StoreBuilder};

const FIELD: &str = "record";

pub struct Storage<R: Runtime> {
    app: AppHandle<R>,
    saves: PathBuf,
    set_aside: PathBuf,
}

impl<R: Runtime> Storage<R> {
    pub fn new(app: AppHandle<R>, folder: PathBuf) -> Self {
        Self { app, saves: folder.join("saves"), set_aside: folder.join("set-aside") }
    }

    /// Both copies of every record, as they are: the game judges them.
    pub fn read_all(&self) -> io::Result<Vec<Record>> {
        let read = |key: String| {
            let (main, spare) = (self.read_main(&key)?, self.read_raw(&key, &self.spare(&key))?);
            Ok(Record { key, main, spare })
        };
        self.keys()?.into_iter().map(read).collect()
    }

    pub fn apply(&self, write: &Write) -> io::Result<()> {
        match write {
            Write::Put { key, text } => {
                write_atomically(&self.spare(key), text)?;
                let store = self.store(key).create_new().default(FIELD, text.as_str());
                use_once(store, Store::save)?.map_err(io::Error::other)
            }
            Write::Remove { key } => {
                unless_missing(fs::remove_file(self.spare(key)))?;
                unless_missing(fs::remove_file(self.main(key))).map(drop)
            }
            Write::SetAside { key, text } => {
                // A write that is tried again finds its own copy, and makes no second one.
                let is_copy = |path: &Path| fs::read(path).is_ok_and(|old| old == text.as_bytes());
                write_atomically(&self.place_aside(key, is_copy), text)
            }
        }
    }

    /// Stores `text` as a record, and removes it again. Gives what both of its copies then held.
    pub fn round_trip(&self, text: String) -> io::Result<Option<String>> {
        let key = "trial".to_owned();
        self.apply(&Write::Put { key: key.clone(), text })?;
        let (main, spare) = (self.read_main(&key)?, self.read_raw(&key, &self.spare(&key))?);
        self.apply(&Write::Remove { key })?;
        Ok(main.filter(|main| Some(main) == spare.as_ref()))
    }

    fn keys(&self) -> io::Result<BTreeSet<String>> {
        let mut keys = BTreeSet::new();
        for entry in unless_missing(fs::read_dir(&self.saves))?.into_iter().flatten() {
            let entry = entry?;
            match entry.file_name().to_string_lossy().split('.').collect::<Vec<_>>()[..] {
                [key, "json" | "spare"] if !key.is_empty() => _ = keys.insert(key.to_owned()),
                // The temporary file of an atomic write that a kill cut short.
                ["", _, "spare", _] => _ = fs::remove_file(entry.path()),
                _ => {}
            }
        }
        Ok(keys)
    }

    /// A file that the plugin cannot make sense of is passed on raw, for the game to set aside.
    fn read_main(&self, key: &str) -> io::Result<Option<String>> {
        match use_once(self.store(key), |store| store.get(FIELD))? {
            Some(serde_json::Value::String(text)) => Ok(Some(text)),
            _ => self.read_raw(key, &self.main(key)),
        }
    }

    /// A file that cannot even be read is moved out of harm's way, and reported as damaged.
    fn read_raw(&self, key: &str, path: &Path) -> io::Result<Option<String>> {
        match unless_missing(fs::read(path)) {
            Ok(bytes) => Ok(bytes.map(|bytes| String::from_utf8_lossy(&bytes).into_owned())),
            Err(error) => {
                fs::create_dir_all(&self.set_aside)?;
                fs::rename(path, self.place_aside(key, |_| false))?;
                Ok(Some(format!("{}: {error}", path.display())))
            }
        }
    }

    fn place_aside(&self, key: &str, may_replace: impl Fn(&Path) -> bool) -> PathBuf {
        (1u64..)
            .map(|number| self.set_aside.join(format!("{key}-{number}.txt")))
            .find(|path| !path.exists() || may_replace(path))
            .expect("a folder holds finitely many files")
    }

    fn store(&self, key: &str) -> StoreBuilder<R> {
        StoreBuilder::new(&self.app, self.main(key)).disable_auto_save()
    }

    fn main(&self, key: &str) -> PathBuf {
        self.saves.join(format!("{key}.json"))
    }

    fn spare(&self, key: &str) -> PathBuf {
        self.saves.join(format!("{key}.spare"))
    }
}

fn use_once<R: Runtime, T>(
    store: StoreBuilder<R>,
    work: impl FnOnce(&Store<R>) -> T,
) -> io::Result<T> {
    let store = store.build().map_err(io::Error::other)?;
    let result = work(&store);
    store.close_resource();
    Ok(result)
}

fn write_atomically(path: &Path, text: &str) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(text.as_bytes())?;
    file.commit()
}

fn unless_missing<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        result => result.map(Some),
    }
}
