use tauri::test::{MockRuntime, mock_builder, mock_context, noop_assets};
use tauri_plugin_store::StoreExt;
use tempfile::TempDir;

use super::*;

fn storage() -> (Storage<MockRuntime>, TempDir) {
    let builder = mock_builder().plugin(tauri_plugin_store::Builder::new().build());
    let app = builder.build(mock_context(noop_assets())).unwrap();
    let folder = TempDir::new().unwrap();
    (Storage::new(app.handle().clone(), folder.path().to_owned()), folder)
}

fn put(text: &str) -> Write {
    Write::Put { key: "game".into(), text: text.into() }
}

fn copies(storage: &Storage<MockRuntime>) -> (Option<String>, Option<String>) {
    let mut records = storage.read_all().unwrap();
    assert_eq!(records.len(), 1);
    let record = records.remove(0);
    assert_eq!(record.key, "game");
    (record.main, record.spare)
}

fn names(folder: &Path) -> BTreeSet<String> {
    let name = |entry: io::Result<fs::DirEntry>| entry.unwrap().file_name().into_string().unwrap();
    fs::read_dir(folder).unwrap().map(name).collect()
}

#[test]
fn a_round_trip_reads_the_disk_and_leaves_nothing_on_it() {
    let (storage, _folder) = storage();
    assert_eq!(storage.round_trip("é".into()).unwrap().as_deref(), Some("é"));
    assert!(names(&storage.saves).is_empty());
}

#[test]
fn a_record_is_stored_twice_and_removed_whole() {
    let (storage, _folder) = storage();
    assert!(storage.read_all().unwrap().is_empty());
    let text = "a \"quoted\" line\nand é";
    storage.apply(&put("older and longer than what follows")).unwrap();
    storage.apply(&put(text)).unwrap();
    assert_eq!(copies(&storage), (Some(text.into()), Some(text.into())));

    for _ in 0..2 {
        storage.apply(&Write::Remove { key: "game".into() }).unwrap();
        assert!(names(&storage.saves).is_empty());
    }
}

#[test]
fn a_store_file_cut_at_any_byte_comes_back_raw_beside_its_spare() {
    let (storage, _folder) = storage();
    storage.apply(&put("good")).unwrap();
    let whole = fs::read_to_string(storage.main("game")).unwrap();
    for torn in (0..whole.len()).map(|length| &whole[..length]).chain(["{}"]) {
        fs::write(storage.main("game"), torn).unwrap();
        assert_eq!(copies(&storage), (Some(torn.into()), Some("good".into())));
        assert_eq!(fs::read_to_string(storage.main("game")).unwrap(), torn);
    }
}

#[test]
fn no_store_stays_open_for_the_exit_hook_to_write() {
    let (storage, _folder) = storage();
    storage.apply(&put("good")).unwrap();
    assert!(storage.app.get_store(storage.main("game")).is_none());
    storage.read_all().unwrap();
    assert!(storage.app.get_store(storage.main("game")).is_none());
}

#[test]
fn a_refused_spare_leaves_the_store_file_alone() {
    let (storage, _folder) = storage();
    storage.apply(&put("good")).unwrap();
    fs::remove_file(storage.spare("game")).unwrap();
    fs::create_dir(storage.spare("game")).unwrap();
    assert!(storage.apply(&put("newer")).is_err());
    assert_eq!(storage.read_main("game").unwrap().as_deref(), Some("good"));
}

#[test]
fn copies_set_aside_never_replace_each_other_and_a_retry_adds_none() {
    let (storage, _folder) = storage();
    for text in ["first", "second", "first"] {
        storage.apply(&Write::SetAside { key: "game".into(), text: text.into() }).unwrap();
    }
    let read = |name| fs::read_to_string(storage.set_aside.join(name)).unwrap();
    let texts: Vec<_> = names(&storage.set_aside).into_iter().map(read).collect();
    assert_eq!(texts, ["first", "second"]);
}

#[test]
fn an_unreadable_file_is_moved_aside_and_costs_no_other_copy() {
    let (storage, _folder) = storage();
    storage.apply(&put("good")).unwrap();
    fs::remove_file(storage.main("game")).unwrap();
    fs::create_dir(storage.main("game")).unwrap();

    let (main, spare) = copies(&storage);
    assert!(main.unwrap().contains("game.json"));
    assert_eq!(spare.as_deref(), Some("good"));
    assert!(storage.set_aside.join("game-1.txt").is_dir());
}

#[test]
fn the_leftover_of_an_interrupted_write_is_cleared() {
    let (storage, _folder) = storage();
    storage.apply(&put("good")).unwrap();
    std::mem::forget(AtomicWriteFile::open(storage.spare("game")).unwrap());
    assert_eq!(names(&storage.saves).len(), 3);

    assert_eq!(copies(&storage).1.as_deref(), Some("good"));
    assert_eq!(names(&storage.saves).len(), 2);
}
