//! Damages a real save or backup, restores it, and then plays on.
//!
//! Changed bytes would nearly all fail at the checksum or as JSON. So the input also picks values
//! inside the JSON to change, and each record is sealed again with a true checksum.
#![no_main]

use std::sync::LazyLock;

use crc::{CRC_32_ISO_HDLC, Crc};
use libfuzzer_sys::fuzz_target;
use serde_json::{Value, json};
use suguru_game::play::Feedback;
use suguru_game::{Call, Moment, Outcome, Record, Reply, Session, Write, play};

const CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);
const TODAY: &str = "2026-12-25";
const NOW: Moment = Moment { tick_ms: 0, epoch_ms: 1_798_200_000_000, utc_offset_minutes: 0 };
const ACTIONS: [&str; 13] = [
    "hint",
    "apply_hint",
    "undo",
    "redo",
    "auto_notes",
    "check",
    "rewind",
    "restart",
    "resume_what_if",
    "start_what_if",
    "keep",
    "discard",
    "strike_supposed",
];

struct Original {
    /// Each record's data, by key.
    records: Value,
    backup: Value,
    version: Value,
}

static ORIGINAL: LazyLock<Original> = LazyLock::new(|| {
    let mut session = Session::restore(Vec::new());
    send(&mut session, json!({ "type": "open_daily", "date": TODAY }), 0);
    (0..300).for_each(|_| take_hint(&mut session));
    let mut ask = |request| send(&mut session, request, 0);

    let made = include_str!("../../tests/puzzles/made.jsonl").lines().next().unwrap();
    let made: Value = serde_json::from_str(made).unwrap();
    let proper = json!({ "puzzle": made, "solution": made["solution"], "level": made["level"] });
    let opening = [
        json!({ "type": "open_brought", "proper": proper, "code": "1CP6QwqHuawDoZP0AC1GCMIG000l800W0BJdZR" }),
        json!({ "type": "edit", "edit": { "type": "draw_region", "cells": [0, 1] } }),
        at_cell("place", 1, 1),
        at_cell("note", 2, 3),
        json!({ "type": "act", "action": { "type": "colour", "cells": [1, 2], "colour": 3 } }),
        act("undo"),
    ];
    let supposing =
        [act("start_what_if"), at_cell("place", 7, 1), at_cell("place", 8, 4), act("undo")];
    opening.into_iter().chain(supposing).for_each(|request| drop(ask(request)));

    let Outcome::ExportBackup { text } = ask(json!({ "type": "export_backup" })).outcome else {
        panic!("no backup");
    };
    let (mut records, mut version) = (json!({}), Value::Null);
    for write in session.batch().writes() {
        if let Write::Put { key, text } = write {
            let mut envelope: Value = serde_json::from_str(text).unwrap();
            (records[key], version) = (envelope["data"].take(), envelope["version"].take());
        }
    }
    let original = Original { records, backup: serde_json::from_str(&text).unwrap(), version };
    let reply = send(&mut restore(&original.records, &original.version), act("check"), 0);
    assert!(reply.game.is_some() && reply.notices.is_empty(), "the sealing here is out of date");
    original
});

static FIRST_BACKUP: LazyLock<Value> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../tests/fixtures/backup-v1.json")).unwrap()
});

fn act(action: &str) -> Value {
    json!({ "type": "act", "action": { "type": action } })
}

fn at_cell(action: &str, cell: u8, digit: u8) -> Value {
    json!({ "type": "act", "action": { "type": action, "cell": cell, "digit": digit } })
}

fn send(session: &mut Session, request: Value, tick_ms: u64) -> Reply {
    let request = serde_json::from_value(request).unwrap();
    session.handle(Call { request, now: Moment { tick_ms, ..NOW }, attending: true })
}

fn take_hint(session: &mut Session) {
    if let Outcome::Act { feedback: Feedback::Think { job } } =
        send(session, act("hint"), 0).outcome
    {
        let advised = json!(play::run(job))["advice"]["advised"].take();
        send(
            session,
            json!({ "type": "act", "action": { "type": "offer_move", "advised": advised } }),
            0,
        );
        send(session, act("apply_hint"), 0);
    }
}

fn restore(records: &Value, version: &Value) -> Session {
    let sealed = records.as_object().into_iter().flatten().map(|(key, data)| {
        let checksum = CRC.checksum(data.to_string().as_bytes());
        let text = json!({ "version": version, "checksum": checksum, "data": data }).to_string();
        Record { key: key.clone(), main: Some(text), spare: None }
    });
    Session::restore(sealed.collect())
}

/// Walks down `value` as the input says, and changes what it finds there.
fn damage(value: &mut Value, next: &mut impl FnMut() -> u8) {
    const EXTREMES: [i128; 8] = [
        -1,
        255,
        400,
        65_535,
        u32::MAX as i128,
        i32::MIN as i128,
        i64::MAX as i128,
        u64::MAX as i128,
    ];
    let (choice, byte) = (next(), next());
    let at = usize::from(byte);
    match (value, choice % 16) {
        (Value::Object(fields), 1..) if !fields.is_empty() => {
            let at = at % fields.len();
            damage(fields.values_mut().nth(at).unwrap(), next);
        }
        (Value::Array(items), choice @ 1..) if !items.is_empty() => {
            let at = at % items.len();
            match choice {
                1 => items.truncate(at),
                2 => items.push(items[at].clone()),
                3 => drop(items.remove(at)),
                _ => damage(&mut items[at], next),
            }
        }
        (Value::Bool(flag), 1..) => *flag = !*flag,
        (Value::String(text), 1..) => {
            let (at, new) = (at % text.len().max(1), char::from(next()));
            *text = text
                .char_indices()
                .map(|(index, old)| if index == at { new } else { old })
                .collect();
        }
        (value, 0) => *value = Value::Null,
        (value, 1..4) => *value = json!(EXTREMES[at % EXTREMES.len()]),
        (value, _) => *value = json!(byte),
    }
}

fn import(text: String, onto: &Value) -> Session {
    let mut session = restore(onto, &ORIGINAL.version);
    send(&mut session, json!({ "type": "merge_backup", "text": text, "settings": true }), 0);
    session
}

fuzz_target!(|input: (u8, [u8; 12], &[u8])| {
    let (mode, moves, bytes) = input;
    let damaged = |original: &Value| {
        let (mut value, mut bytes) = (original.clone(), bytes.iter().copied());
        while bytes.len() > 0 {
            damage(&mut value, &mut || bytes.next().unwrap_or(4));
        }
        value
    };
    let raw = || String::from_utf8_lossy(bytes).into_owned();
    let mut session = match mode % 8 {
        0 => import(raw(), &Value::Null),
        1 => {
            Session::restore(vec![Record { key: "profile".into(), main: Some(raw()), spare: None }])
        }
        2 => import(damaged(&ORIGINAL.backup).to_string(), &Value::Null),
        3 => import(damaged(&ORIGINAL.backup).to_string(), &ORIGINAL.records),
        4 => import(damaged(&FIRST_BACKUP).to_string(), &ORIGINAL.records),
        _ => restore(&damaged(&ORIGINAL.records), &ORIGINAL.version),
    };
    let moves = moves.map(|byte| match byte {
        ..128 => act(ACTIONS[usize::from(byte) % ACTIONS.len()]),
        _ => at_cell(
            ["toggle", "note", "place", "why_wrong"][usize::from(byte % 4)],
            byte % 37,
            byte % 5 + 1,
        ),
    });
    let views = ["overview", "stats", "progress", "export_backup", "undo_import"]
        .map(|kind| json!({ "type": kind }));
    let others = [
        json!({ "type": "history", "skip": 0 }),
        json!({ "type": "result", "id": ORIGINAL.backup["solves"][0][0] }),
        json!({ "type": "calendar", "year": 2026, "month": 12 }),
        json!({ "type": "edit", "edit": { "type": "undo" } }),
    ];
    for (second, request) in (0..).zip(moves.into_iter().chain(views).chain(others)) {
        send(&mut session, request, second * 1000);
    }
    session.batch();
});
