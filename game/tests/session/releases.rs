//! What each version of the format stored opens whole: the game shows today what it showed then.
//! The fixtures are the output of `examples/sample_player.rs`.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Value, json};
use suguru_game::{Moment, Record, Reply, Request};

use crate::shell::*;

const PLAYERS: [&str; 3] = [
    include_str!("../../../tests/fixtures/player-v1.json"),
    include_str!("../../../tests/fixtures/player-v2.json"),
    include_str!("../../../tests/fixtures/player-v3.json"),
];

#[derive(Deserialize)]
struct Player {
    now: Moment,
    records: BTreeMap<String, String>,
    backup: String,
    answers: Vec<Answer>,
}

#[derive(Deserialize)]
struct Answer {
    request: Request,
    /// Parts of the reply, by JSON pointer.
    shows: BTreeMap<String, Value>,
}

impl Player {
    fn all() -> [Player; PLAYERS.len()] {
        PLAYERS.map(|text| serde_json::from_str(text).unwrap())
    }

    fn shell_on(&self, records: &BTreeMap<String, String>) -> Shell {
        let record = |(key, text): (&String, &String)| {
            let copy = Some(text.clone());
            (key.clone(), Record { key: key.clone(), main: copy.clone(), spare: copy })
        };
        Shell { now: self.now, ..Shell::on(records.iter().map(record).collect()) }
    }

    fn assert_is_shown_by(&self, mut shell: Shell) {
        for Answer { request, shows } in &self.answers {
            let reply = shell.send(request.clone());
            // The reply to a move has only part of the game.
            let reply = json!(Reply { game: shell.send(Request::Tick).game, ..reply });
            for (at, then) in shows {
                let today = reply.pointer(at).unwrap_or(&Value::Null);
                assert_holds(today, then, &format!("{request:?} {at}"));
            }
        }
        let practised = shell.overview().topics.into_iter().filter(|lesson| lesson.count > 0);
        assert_eq!(practised.map(|one| json!(one.topic)).collect::<Vec<_>>(), ["hidden_pair"]);
        assert_eq!(shell.notices, []);
    }
}

/// Views may have gained fields.
fn assert_holds(today: &Value, then: &Value, at: &str) {
    match (today, then) {
        (Value::Object(_), Value::Object(fields)) => {
            for (name, then) in fields {
                assert_holds(&today[name], then, &format!("{at}/{name}"));
            }
        }
        (Value::Array(today), Value::Array(then)) if today.len() == then.len() => {
            today.iter().zip(then).for_each(|(today, then)| assert_holds(today, then, at));
        }
        _ => assert_eq!(today, then, "{at}"),
    }
}

#[test]
fn the_saves_of_every_version_open_whole() {
    for player in Player::all() {
        player.assert_is_shown_by(player.shell_on(&player.records));
    }
}

#[test]
fn the_backups_of_every_version_open_whole_and_are_stored_whole() {
    for player in Player::all() {
        let mut shell = player.shell_on(&BTreeMap::new());
        shell.import(&player.backup).unwrap();
        shell.restart();
        player.assert_is_shown_by(shell);
    }
}

#[test]
fn the_version_that_is_written_has_its_fixture() {
    let version = |backup: &str| serde_json::from_str::<Value>(backup).unwrap()["version"].take();
    let [.., latest] = Player::all();
    assert_eq!(version(&latest.backup), version(&Shell::new().export()));
}
