//! `generate`, `daily` and `convert`.

use std::collections::BTreeSet;

use serde_json::json;

use crate::shell::{AWKWARD, NO_SOLUTION, Shell, column, objects, suguru};

#[test]
fn generated_puzzles_have_the_size_level_solution_and_link_that_they_claim() {
    for level in ["easy", "medium", "hard", "expert"] {
        let command = format!("generate --size 7x5 --level {level} --count 3 --seed 1 --json");
        let pack = suguru(&command, "");
        assert_eq!(column(&pack, "width"), [7; 3]);
        assert_eq!(column(&pack, "height"), [5; 3]);
        assert_eq!(column(&pack, "level"), [level; 3]);
        assert_eq!(column(&suguru("explain --json -", &pack), "level"), [level; 3]);
        for puzzle in objects(&pack) {
            let link = puzzle["link"].as_str().unwrap();
            assert!(link.starts_with("suguru://p/"));
            let wanted =
                json!({"status": "solved", "solution": puzzle["solution"], "solutions": 1});
            assert_eq!(objects(&suguru(&format!("solve --json {link}"), "")), [wanted]);
        }
    }
}

#[test]
fn a_master_is_beyond_expert() {
    let pack = suguru("generate --size 7 --level master --count 3 --seed 1 --json", "");
    assert_eq!(column(&pack, "level"), ["beyond"; 3]);
    assert_eq!(column(&suguru("explain --json -", &pack), "level"), ["beyond"; 3]);
}

#[test]
fn a_puzzle_needs_the_technique_that_was_asked_for() {
    for (technique, level) in [("naked_pair", "medium"), ("twins", "expert")] {
        let pack = suguru(&format!("generate --needs {technique} --count 3 --seed 1 --json"), "");
        assert_eq!(column(&pack, "level"), [level; 3]);
        for steps in column(&suguru("explain --named --json -", &pack), "steps") {
            assert!(steps.as_array().unwrap().iter().any(|step| step["technique"] == technique));
        }
    }
}

#[test]
fn a_date_has_three_dailies() {
    let daily = |flag| suguru(&format!("daily --date 2026-12-26 --json {flag}"), "");
    assert_eq!(daily("--kind classic"), daily(""));
    let all = ["--kind quick", "", "--kind tough"].map(daily).concat();
    assert_eq!(column(&all, "width"), [6, 8, 10]);
    assert_eq!(column(&all, "level"), ["medium", "expert", "beyond"]);
}

#[test]
fn a_puzzle_has_the_stars_that_were_asked_for() {
    for stars in 1..=3 {
        let command = format!("generate --level hard --stars {stars} --count 3 --seed 1 --json");
        let pack = suguru(&command, "");
        assert_eq!(column(&pack, "stars"), [stars; 3]);
        assert_eq!(column(&suguru("explain --json -", &pack), "stars"), [stars; 3]);
    }
}

#[test]
fn a_batch_never_repeats_a_board() {
    let pack = objects(&suguru("generate --size 5 --level easy --count 3000 --seed 1 --json", ""));
    let boards = pack.iter().map(|puzzle| format!("{}{}", puzzle["regions"], puzzle["solution"]));
    assert_eq!(boards.collect::<BTreeSet<_>>().len(), 3000);
}

#[test]
fn only_bigger_regions_hold_a_six() {
    let has_six = |flag| {
        let pack = suguru(&format!("generate --seed 1 --json {flag}"), "");
        column(&pack, "solution")[0].as_array().unwrap().contains(&json!(6))
    };
    assert_eq!([has_six(""), has_six("--bigger")], [false, true]);
}

#[test]
fn the_seed_of_a_random_puzzle_brings_it_back() {
    let pack = suguru("generate --count 2 --json", "");
    let seed = column(&pack, "seed")[1].as_str().unwrap().to_owned();
    let again = suguru(&format!("generate --seed {seed} --json"), "");
    assert_eq!(objects(&again), objects(&pack)[1..]);
    assert_ne!(suguru("generate --count 2 --json", ""), pack);
}

#[test]
fn the_daily_follows_the_week() {
    for (date, level) in [("2026-12-21", "easy"), ("2026-12-25", "hard"), ("2041-03-02", "expert")]
    {
        let daily = suguru(&format!("daily --date {date} --json"), "");
        assert_eq!(column(&daily, "date"), [date]);
        assert_eq!(column(&daily, "width"), [8]);
        assert_eq!(column(&daily, "level"), [level]);
        assert_eq!(column(&suguru("explain --json -", &daily), "level"), [level]);
    }
}

#[cfg(unix)]
#[test]
fn today_is_on_the_local_clock() {
    let today = |zone| {
        let output = Shell::new().command("daily --json").env("TZ", zone).output().unwrap();
        column(&String::from_utf8(output.stdout).unwrap(), "date")[0].to_string()
    };
    assert!(today("WEST12") < today("EAST-13"));
}

#[test]
fn every_form_reads_back_as_the_same_puzzles() {
    for form in ["json", "link", "text"] {
        let written = suguru(&format!("convert --to {form} -"), AWKWARD);
        let back = suguru("convert --to json -", &written);
        for field in ["width", "height", "regions", "givens"] {
            assert_eq!(column(&back, field), column(AWKWARD, field), "{form}");
        }
    }
    assert_eq!(suguru("convert --to json -", NO_SOLUTION).trim(), NO_SOLUTION);
}

#[test]
fn a_board_is_drawn_with_its_walls_joined() {
    let drawn = suguru("convert --to board -", "- 2 -\n- - 1\n\nA A B\nA C B\n");
    let wanted = [
        "     A   B   C",
        "   ┏━━━━━━━┳━━━┓",
        " 1 ┃ ·   2 ┃ · ┃",
        "   ┃   ┏━━━┫   ┃",
        " 2 ┃ · ┃ · ┃ 1 ┃",
        "   ┗━━━┻━━━┻━━━┛",
    ];
    assert_eq!(drawn.lines().skip(1).collect::<Vec<_>>(), wanted);
}

#[test]
fn the_graph_is_written_as_dot() {
    let dot = suguru("convert --to dot -", NO_SOLUTION);
    assert!(dot.starts_with("graph suguru {\n") && dot.ends_with("}\n"));
    assert_eq!(dot.matches("class=side").count(), 7);
    for edge in ["A1 -- B2 [class=corner", "C1 -- palette2 ", "palette4 -- palette1 "] {
        assert!(dot.contains(edge), "{edge}");
    }
}

#[test]
fn wrong_usage_exits_with_2_and_names_what_is_expected() {
    for (arguments, reason) in [
        ("generate --size 4", "sides from 5 to 15"),
        ("generate --size 8x", "expected 8 or 9x11"),
        ("generate --level beyond", "easy, medium, hard, expert"),
        ("generate --size 5 --level master", "a Master needs at least 36 cells"),
        ("generate --size 6 --level master --bigger", "or 49 with bigger regions"),
        ("generate --needs hidden_triple", "hidden_triple is too rare"),
        ("generate --needs twins --level hard", "twins gives puzzles of level expert"),
        ("generate --needs swordfish", "xy_wing"),
        ("generate --stars 4", "--stars"),
        ("generate --jobs 0", "--jobs"),
        ("daily --date 2026-02-30", "2026-12-25"),
        ("daily --date 25-12-26", "2026-12-25"),
        ("solve", "<INPUT>"),
        ("solve --time-limit=-1 -", "a number of seconds"),
        ("solve --mutation-rate nan -", "from 0 to 1"),
        ("print --per-page 3 --out a.pdf -", "1, 2, 4"),
    ] {
        let ran = Shell::new().run(arguments, "");
        assert_eq!((ran.status, ran.out.as_str()), (2, ""), "{arguments}");
        assert!(ran.complaints.contains(reason), "{arguments}: {}", ran.complaints);
    }
}

#[test]
fn a_shaped_board_is_generated_and_every_command_takes_it() {
    let ring = suguru("generate --shape ring --size 8 --level hard --seed 1 --json", "");
    let made = &objects(&ring)[0];
    assert_eq!((&made["regions"][0], &made["solution"][0]), (&json!(-1), &json!(0)));
    for form in ["json", "link", "text", "puzz-link"] {
        let written = suguru(&format!("convert --to {form} -"), &ring);
        assert_eq!(
            column(&suguru("solve --json -", &written), "solution"),
            [made["solution"].clone()]
        );
    }
    assert_eq!(column(&suguru("explain --json -", &ring), "level"), ["hard"]);
    assert!(column(&suguru("hint --json -", &ring), "step")[0].is_object());
    assert!(!suguru("convert --to dot -", &ring).contains("A1"));

    let corner = r#"{"width":2,"height":2,"regions":[-1,0,0,0],"givens":[0,1,0,0]}"#;
    let board = "       ┏━━━┓\n 1     ┃ 1 ┃\n   ┏━━━┛   ┃\n 2 ┃ ·   · ┃\n   ┗━━━━━━━┛\n";
    assert!(suguru("convert --to board -", corner).ends_with(board));

    let any = suguru("generate --shape any --count 12 --seed 1 --json", "");
    let holes = |regions: &serde_json::Value| regions.to_string().matches('-').count();
    assert!(BTreeSet::from_iter(column(&any, "regions").iter().map(holes)).len() > 3);
    let last = objects(&any).pop().unwrap();
    let again = format!("generate --shape any --seed {} --json", last["seed"].as_str().unwrap());
    assert_eq!(objects(&suguru(&again, "")), [last]);

    let ran = Shell::new().run("generate --shape heart --size 8", "");
    assert!(ran.status == 2 && ran.complaints.contains("a side of 9, 11, 13 or 15"));
}

#[test]
fn a_layout_gets_its_clues_and_one_that_fails_is_reported() {
    let mut layout =
        objects(&suguru("generate --size 7 --level hard --seed 1 --json", "")).remove(0);
    let mut givens = vec![json!(0); 49];
    givens[10] = layout["solution"][10].clone();
    (layout["id"], layout["givens"]) = (json!("mine"), json!(givens));
    let input = format!("{NO_SOLUTION}\n{layout}\n");
    let ran = Shell::new().run("generate --layout - --level hard --seed 1 --json", &input);
    assert_eq!(ran.status, 1);
    assert!(ran.complaints.contains("line 1: no numbers fit the regions that hold C1 and C2; they fit if you remove the wall B1|C1"), "{}", ran.complaints);
    let [made] = &objects(&ran.out)[..] else { panic!("{}", ran.out) };
    assert_eq!(
        [&made["id"], &made["regions"], &made["givens"][10]],
        [&layout["id"], &layout["regions"], &givens[10]]
    );
    assert_eq!(column(&suguru("explain --json -", &ran.out), "level"), ["hard"]);

    let ran = Shell::new().run("generate --layout - --level expert --seed 1", &ran.out);
    assert!(
        ran.status == 1
            && ran.out.is_empty()
            && ran.complaints.contains("the nearest is this Hard")
    );

    let blank =
        json!({"width": 6, "height": 5, "regions": Vec::from_iter(0..30), "givens": vec![0; 30]});
    let grown = suguru("generate --layout - --grow --count 2 --seed 1 --json", &blank.to_string());
    assert_eq!(column(&suguru("explain --json -", &grown), "level"), ["medium"; 2]);
}
