//! Records of earlier versions, and values that this build does not know.

use crc::{CRC_32_ISO_HDLC, Crc};
use suguru_game::play::Action;
use suguru_game::settings::{ShowMistakes, Theme};
use suguru_game::{Record, Request, SaveNotice, Write};

use crate::backup::assert_is_the_fixture_player;
use crate::shell::*;

fn released() -> Storage {
    let records: Vec<Record> =
        serde_json::from_str(include_str!("../../../tests/fixtures/save-v1.json")).unwrap();
    records.into_iter().map(|record| (record.key.clone(), record)).collect()
}

/// Replaces text in both copies of a record, and mends the checksum.
fn rewrite(storage: &mut Storage, key: &str, from: &str, to: &str) {
    let record = storage.get_mut(key).unwrap();
    let mut envelope: serde_json::Value =
        serde_json::from_str(&record.main.take().unwrap().replacen(from, to, 1)).unwrap();
    let data = envelope["data"].to_string();
    assert!(data.contains(to));
    envelope["checksum"] = Crc::<u32>::new(&CRC_32_ISO_HDLC).checksum(data.as_bytes()).into();
    (record.main, record.spare) = (Some(envelope.to_string()), Some(envelope.to_string()));
}

/// One of three states for each of six records. In these 81 of the 729 mixtures, any three records
/// meet in all their states: no three of the sums depend on each other.
fn mixture(number: usize) -> [usize; 6] {
    let [a, b, c, d] = [1, 3, 9, 27].map(|place| number / place);
    [a, b, c, d, a + b + c, b + 2 * c + d].map(|sum| sum % 3)
}

#[test]
fn any_mixture_of_upgraded_and_old_copies_opens_whole() {
    // A record whose spare is missing is written again, so this upgrades them all.
    let mut upgraded = Shell::on(released());
    upgraded.storage.values_mut().for_each(|record| record.spare = None);
    upgraded.restart();
    upgraded.send(Request::Tick);
    let new = upgraded.storage;
    assert!(new.values().all(|record| record.main.as_ref().unwrap().contains(r#""version":3"#)));

    let old = released();
    assert_eq!(old.len(), mixture(0).len());
    for number in 0..81 {
        let mut storage = old.clone();
        for (state, (key, record)) in mixture(number).into_iter().zip(&mut storage) {
            match state {
                0 => {}
                1 => record.spare = new[key].spare.clone(),
                _ => *record = new[key].clone(),
            }
        }
        let mut shell = Shell::on(storage);
        assert_is_the_fixture_player(&mut shell);
        assert!(shell.notices.is_empty());
    }
}

#[test]
fn an_old_record_is_rewritten_only_when_it_changes() {
    let mut shell = Shell::on(released());
    shell.send(Request::Tick);
    assert!(
        shell.storage.iter().all(|(key, record)| key == "profile" || *record == released()[key])
    );
    shell.send_unsaved(Request::Act { action: Action::Discard });
    let writes = shell.session.batch().writes().to_vec();
    assert!(matches!(&writes[..], [Write::Put { text, .. }] if text.contains(r#""version":3"#)));
}

#[test]
fn an_unknown_value_costs_nothing_but_itself() {
    let mut storage = released();
    rewrite(&mut storage, "solves-0", "easy", "fiendish");
    rewrite(&mut storage, "profile", "system", "sepia");
    rewrite(&mut storage, "profile", "hidden_pair", "swordfish");
    let mut shell = Shell::on(storage);
    assert_eq!(shell.stats().len(), 2);
    let settings = shell.send(Request::Tick).settings;
    assert_eq!((settings.theme, settings.mistakes), (Theme::System, ShowMistakes::Wrong));
    assert!(shell.notices.is_empty());

    shell.show_mistakes(ShowMistakes::Off);
    assert!(shell.storage["profile"].main.as_ref().unwrap().contains(r#""swordfish":1"#));
}

#[test]
fn a_version_that_never_was_is_damage_and_a_later_one_is_not() {
    for (version, notice) in [(":0", SaveNotice::Lost), (":4", SaveNotice::Newer)] {
        let mut storage = released();
        let record = storage.get_mut("draft").unwrap();
        record.main = record.main.take().map(|text| text.replacen(":1", version, 1));
        record.spare = None;
        assert_eq!(Shell::on(storage).send(Request::Tick).notices, [notice]);
    }
}
