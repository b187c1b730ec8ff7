//! Plays a past with some of everything, and prints it as a fixture: its records, its backup, and
//! what the game then shows when asked.

use std::collections::BTreeMap;

use chrono::DateTime;
use serde_json::{Value, json};
use suguru_core::formats::link::{self, Challenge, Message, Name, Score, Sender};
use suguru_core::{Proper, Puzzle, PuzzleDraft};
use suguru_game::play::{self};
use suguru_game::{Call, Moment, Record, Session, Write};

/// The parts of a reply that tell what was stored, as against how a release presents it.
const FACTS: &str = "/settings /outcome/editor/code /outcome/editor/undrawn \
    /outcome/editor/canRedo /outcome/overview/streak /outcome/overview/games /outcome/days \
    /outcome/categories /outcome/friends /outcome/puzzles /outcome/packs \
    /outcome/result/solve /outcome/result/duels /outcome/result/board/cellMs";
const GAME_FACTS: &str = "id puzzle level code daily challenge brought numbers notes colours \
    canUndo canRedo elapsedMs paused hints usedCheck sawWrong sawSolution copied others \
    whatIf/numbers";

struct Player {
    session: Session,
    now: Moment,
}

impl Player {
    fn send(&mut self, request: Value) -> Value {
        let request = serde_json::from_value(request).unwrap();
        json!(self.session.handle(Call { request, now: self.now, attending: true }))
    }

    fn set_clock(&mut self, local_time: &str) {
        let time = DateTime::parse_from_rfc3339(local_time).unwrap();
        self.now.epoch_ms = time.timestamp_millis();
        self.now.utc_offset_minutes = (time.offset().local_minus_utc() / 60) as i16;
    }

    fn act(&mut self, action: Value) -> Value {
        self.now.tick_ms += 1700;
        self.now.epoch_ms += 1700;
        self.send(json!({ "type": "act", "action": action }))["outcome"]["feedback"].take()
    }

    fn press(&mut self, names: &str) {
        names.split(' ').for_each(|name| drop(self.act(json!({ "type": name }))));
    }

    fn take_hint(&mut self) {
        let job = self.act(json!({ "type": "hint" }))["job"].take();
        let advice = json!(play::run(serde_json::from_value(job).unwrap()))["advice"].take();
        self.act(json!({ "type": "offer_move", "advised": advice["advised"] }));
        self.press("apply_hint");
    }

    /// Writes the right number, or notes it, in the first `count` empty cells.
    fn fill(&mut self, action: &str, count: usize) {
        let mut game = self.send(json!({ "type": "tick" }))["game"].take();
        let draft: PuzzleDraft = serde_json::from_value(game["puzzle"].take()).unwrap();
        let solution = Proper::new(Puzzle::try_from(draft).unwrap()).unwrap().solution().clone();
        let empty = solution.placements().filter(|at| game["numbers"][at.cell.index()] == 0);
        for at in empty.take(count) {
            self.act(json!({ "type": action, "cell": at.cell, "digit": at.digit }));
        }
    }

    fn open(&mut self, request: &str, made: &str, challenge: Option<Challenge>) -> Value {
        let made: Value = serde_json::from_str(made).unwrap();
        let proper =
            json!({ "puzzle": made, "solution": made["solution"], "level": made["level"] });
        let puzzle = serde_json::from_value(made.clone()).unwrap();
        let code = challenge.map(|it| link::encode_with(&puzzle, &Message::Challenge(it)));
        let request = json!({ "type": request, "proper": proper, "code": code });
        self.send(request)["game"]["id"].take()
    }

    fn daily(&mut self, day: u32, count: usize) -> Value {
        let date = format!("2026-12-{day}");
        let id = self.send(json!({ "type": "open_daily", "date": date }))["game"]["id"].take();
        self.fill("place", count);
        id
    }
}

/// Solves a shaped board that was begun on paper, and on which a friend has helped.
fn finish_from_paper(player: &mut Player) -> Value {
    let recipe = json!({ "width": 8, "height": 8, "level": "easy", "bigger": false });
    let job = json!({ "type": "generate", "recipe": recipe, "shape": "ring", "seed": 1 });
    let proper = json!(play::run(serde_json::from_value(job).unwrap()))["proper"].take();
    let mut id = Value::Null;
    for (request, cells) in [("play_copied", 20), ("take_answer", 30)] {
        let mut position = proper["puzzle"].clone();
        let written =
            |cell: usize| if cell < cells { proper["solution"][cell].clone() } else { json!(0) };
        position["entries"] = (0..64).map(written).collect();
        let request = json!({ "type": request, "proper": proper, "position": position });
        id = player.send(request)["game"]["id"].take();
    }
    player.fill("place", usize::MAX);
    id
}

/// Returns the requests that show it all again.
fn play(player: &mut Player) -> Vec<Value> {
    let made: Vec<&str> = include_str!("../../tests/puzzles/made.jsonl").lines().collect();
    player.set_clock("2026-12-19T09:00:00-11:00");
    // More than a page of solves.
    for (nth, puzzle) in made[..101].iter().enumerate() {
        player.open("play_new", puzzle, None);
        if nth % 7 == 0 {
            player.take_hint();
        }
        player.fill("place", usize::MAX);
    }
    for (today, day) in [(21, 21), (23, 22), (23, 23), (24, 24)] {
        player.set_clock(&format!("2026-12-{today}T12:00:00+01:00"));
        player.daily(day, usize::MAX);
    }
    player.set_clock("2026-12-25T12:00:00+01:00");
    let daily = player.daily(25, 4);
    let parted = player.send(json!({ "type": "export_backup" }))["outcome"]["text"].take();
    player.press("undo");
    let mut elsewhere = Player { session: Session::restore(Vec::new()), now: player.now };
    elsewhere.send(json!({ "type": "merge_backup", "text": parted, "settings": false }));
    elsewhere.fill("place", 2);
    elsewhere.press("check");
    let parted = elsewhere.send(json!({ "type": "export_backup" }))["outcome"]["text"].take();
    player.send(json!({ "type": "merge_backup", "text": parted, "settings": false }));
    player.act(json!({ "type": "pause", "paused": true }));

    let from_paper = finish_from_paper(player);

    let deleted = player.open("play_new", made[101], None);
    player.take_hint();
    player.send(json!({ "type": "delete", "id": deleted }));

    let supposing = player.open("open_brought", made[102], Some(Score::plain(754, 2).into()));
    player.fill("note", 2);
    player.press("auto_notes");
    player.take_hint();
    player.act(json!({ "type": "colour", "cells": [0, 1, 2], "colour": 5 }));
    player.fill("place", 3);
    player.press("undo start_what_if");
    player.fill("place", 2);
    let sender = Some(Sender { id: 7, name: Name::new("Zoë").ok() });
    let score = Score { used_check: true, ..Score::plain(99, 0) };
    let finished =
        player.open("open_brought", made[103], Some(Challenge { score, sender, is_reply: false }));
    player.send(
        json!({ "type": "reveal", "puzzles": [serde_json::from_str::<Value>(made[103]).unwrap()] }),
    );
    player.fill("place", usize::MAX);

    let edit = |edit: Value| json!({ "type": "edit", "edit": edit });
    let act = |name: &str| json!({ "type": "act", "action": { "type": name } });
    let settings = json!({
        "recipe": { "width": 7, "height": 9, "level": "hard", "bigger": true },
        "mistakes": "wrong", "numberFirst": false, "showTimer": true, "haptics": false,
        "keepAwake": true, "padOnLeft": true, "theme": "dark", "language": "en",
        "sounds": true, "tintRegions": true, "stars": 2,
    });
    let puzzle: Value = serde_json::from_str(made[0]).unwrap();
    let keep = json!({ "type": "keep", "puzzle": puzzle, "level": puzzle["level"], "name": "Zoë" });
    let look = json!({
        "title": "Week 1", "names": ["Zoë"], "cover": true, "largePrint": false, "folded": false,
        "qrCodes": true, "solutions": "end", "perPage": "two", "largePerPage": "one", "paper": "a5",
    });
    for request in [
        edit(json!({ "type": "draw_region", "cells": [0, 1] })),
        edit(json!({ "type": "set_clue", "cell": 0, "digit": 2 })),
        edit(json!({ "type": "undo" })),
        json!({ "type": "studied", "topic": "hidden_pair" }),
        json!({ "type": "shelf", "edit": keep }),
        json!({ "type": "keep_pack", "puzzles": [puzzle], "look": look }),
        json!({ "type": "put_aside", "key": "lesson twins" }),
        json!({ "type": "change_settings", "changes": settings }),
    ] {
        player.send(request);
    }
    let mut questions = vec![
        json!({ "type": "overview" }),
        json!({ "type": "stats" }),
        json!({ "type": "friends" }),
        json!({ "type": "shelf" }),
        json!({ "type": "calendar", "year": 2026, "month": 12 }),
        json!({ "type": "result", "id": finished }),
        json!({ "type": "result", "id": from_paper }),
        json!({ "type": "packs" }),
        edit(Value::Null),
        edit(json!({ "type": "redo" })),
        json!({ "type": "resume", "id": daily }),
        json!({ "type": "resume", "id": supposing }),
    ];
    questions.extend("discard redo undo undo undo undo undo undo".split(' ').map(act));
    questions
}

fn main() {
    let now = Moment { tick_ms: 0, epoch_ms: 0, utc_offset_minutes: 0 };
    let mut player = Player { session: Session::restore(Vec::new()), now };
    let questions = play(&mut player);
    let backup = player.send(json!({ "type": "export_backup" }))["outcome"]["text"].take();
    let records: Vec<Record> = (player.session.batch().writes().iter().cloned())
        .filter_map(|write| match write {
            Write::Put { key, text } => {
                Some(Record { key, main: Some(text.clone()), spare: Some(text) })
            }
            _ => None,
        })
        .collect();

    player.session = Session::restore(records.clone());
    let finished = player.send(json!({ "type": "tick" }))["game"].take();
    let answers: Vec<Value> = (questions.into_iter())
        .map(|request| {
            let reply = player.send(request.clone());
            let plays = matches!(request["type"].as_str(), Some("resume" | "act"));
            let of_game = GAME_FACTS.split(' ').filter(|_| plays).map(|at| format!("/game/{at}"));
            let shows: BTreeMap<String, Value> = (FACTS.split(' ').map(str::to_owned))
                .chain(of_game)
                .filter_map(|at| Some((at.clone(), reply.pointer(&at)?.clone())))
                .collect();
            json!({ "request": request, "shows": shows })
        })
        .collect();
    let links = json!({
        "puzzle": finished["puzzle"],
        "code": finished["code"],
        "challengeCode": player.send(json!({ "type": "link", "wish": { "type": "challenge", "id": finished["id"], "isReply": true, "random": 1 } }))["outcome"]["code"],
        "seconds": finished["elapsedMs"].as_u64().unwrap() / 1000,
    });
    let records: BTreeMap<_, _> = records.into_iter().map(|one| (one.key, one.main)).collect();
    let now = player.now;
    let all = json!({ "now": now, "records": records, "backup": backup, "links": links, "answers": answers });
    println!("{all}");
}
