//! What the manual of release 0.1.0 tells a program: commands, flags, defaults, exit statuses and
//! JSON fields. A later release may add to them, so nothing here is ever changed or removed.

use serde_json::{Value, json};

use crate::scanning::with_pictures;
use crate::shell::{MADE, NO_SOLUTION, Shell, column, made, objects, suguru};

const SEVERAL: &str = r#"{"width":2,"height":1,"regions":[0,0],"givens":[0,0]}"#;
const LADDER: &str = "hidden_single naked_single touches_every_spot naked_pair naked_triple \
    hidden_pair hidden_triple touching_pair touching_triple what_if deep_what_if";
const NAMED: &str = "twins twins_see_every_spot seeing_set xy_wing number_chain xyz_wing w_wing";

fn only(lines: &str) -> Value {
    let [object] = objects(lines).try_into().unwrap();
    object
}

fn numbers(list: &Value) -> Vec<usize> {
    serde_json::from_value(list.clone()).unwrap_or_else(|_| panic!("no list of numbers: {list}"))
}

fn pairs(list: &Value) -> Vec<(usize, u8)> {
    serde_json::from_value(list.clone()).unwrap_or_else(|_| panic!("no list of pairs: {list}"))
}

fn first_made(level: &str) -> &'static str {
    MADE.lines().find(|line| only(line)["level"] == level).unwrap()
}

/// The fields that `generate` and `daily` share.
#[track_caller]
fn is_presented(puzzle: &Value, (width, height): (usize, usize), level: &str) {
    assert_eq!([&puzzle["width"], &puzzle["height"]], [width, height]);
    for list in ["regions", "givens", "solution"] {
        assert_eq!(numbers(&puzzle[list]).len(), width * height, "{list}");
    }
    assert_eq!(puzzle["level"], level);
    assert!(matches!(puzzle["stars"].as_u64(), Some(1..=3)));
    let (first, last) = puzzle["number"].as_str().unwrap().split_once('-').unwrap();
    assert!([first, last].iter().all(|half| half.len() == 4 && half.parse::<u16>().is_ok()));
    let link = puzzle["link"].as_str().unwrap();
    assert!(link.starts_with("suguru://p/1"));
    assert_eq!(only(&suguru(&format!("solve --json {link}"), ""))["solution"], puzzle["solution"]);
}

#[test]
fn every_command_lists_its_flags() {
    let genetic = "--population --generations --mutation-rate --crossover --mutation --seed";
    for (command, flags) in [
        ("generate", "--size --level --stars --bigger --count --seed --json --jobs"),
        ("daily", "--date --json"),
        ("daily-table", "--out"),
        ("solve", &format!("--solver --time-limit --json --jobs {genetic}")),
        ("explain", "--named --json --jobs"),
        ("convert", "--to --jobs"),
        ("print", "--out --title --large-print --booklet --solutions --no-qr --rising"),
        ("print", "--per-page --paper --link-prefix --jobs"),
        ("scan", "--all --json --jobs"),
        ("compare", &format!("--out --solvers --time-limit --jobs {genetic}")),
    ] {
        let help = suguru(&format!("{command} --help"), "");
        for flag in flags.split(' ') {
            assert!(help.split_whitespace().any(|word| word == flag), "{command} {flag}");
        }
    }
}

#[test]
fn the_exit_status_tells_an_answer_from_bad_input_and_wrong_usage() {
    for (arguments, input, status) in [
        ("solve -", NO_SOLUTION, 0),
        ("solve --solver backtracking --time-limit 0 -", NO_SOLUTION, 0),
        ("explain -", NO_SOLUTION, 0),
        ("solve -", "no puzzle", 1),
        ("explain missing.txt", "", 1),
        ("print --out missing/pack.pdf -", first_made("easy"), 1),
        ("print --out pack.pdf -", SEVERAL, 1),
        ("scan missing.png", "", 1),
        ("convert -", NO_SOLUTION, 2),
        ("generate --size 16", "", 2),
        ("juggle", "", 2),
    ] {
        assert_eq!(Shell::new().run(arguments, input).status, status, "{arguments}");
    }
}

#[test]
fn a_bad_record_has_no_line_and_the_rest_keep_their_order_and_ids() {
    for command in ["solve --json", "explain --json", "convert --to json"] {
        let input = format!("{NO_SOLUTION}\n{{}}\n{SEVERAL}");
        let ran = Shell::new().run(&format!("{command} --jobs 2 -"), &input);
        let ids: Vec<_> = objects(&ran.out).iter().map(|line| line.get("id").cloned()).collect();
        assert_eq!((ran.status, ids), (1, vec![Some(json!("none")), None]), "{command}");
        assert!(ran.complaints.contains("line 2"), "{}", ran.complaints);
    }
}

#[test]
fn generate_has_its_defaults_and_fields() {
    let puzzle = only(&suguru("generate --seed 1 --json", ""));
    is_presented(&puzzle, (8, 8), "medium");
    assert_eq!(numbers(&puzzle["solution"]).into_iter().max(), Some(5));

    for (asked, level) in ["easy", "medium", "hard", "expert"]
        .map(|level| (level, level))
        .into_iter()
        .chain([("master", "beyond")])
    {
        let command = format!("generate --size 7x6 --level {asked} --json");
        let pack = objects(&suguru(&format!("{command} --count 2 --seed 1"), ""));
        is_presented(&pack[1], (7, 6), level);
        let seed = pack[1]["seed"].as_str().unwrap();
        assert_eq!(only(&suguru(&format!("{command} --seed {seed}"), "")), pack[1]);
    }
    for (size, side) in [("5", 5), ("15", 15)] {
        let command = format!("generate --size {size} --bigger --stars 2 --seed 1 --json");
        let puzzle = only(&suguru(&command, ""));
        is_presented(&puzzle, (side, side), "medium");
        assert_eq!(puzzle["stars"], 2);
    }
}

#[test]
fn daily_has_a_date_in_place_of_the_seed() {
    let daily = only(&suguru("daily --date 2026-12-25 --json", ""));
    is_presented(&daily, (8, 8), "hard");
    assert_eq!((&daily["date"], daily.get("seed")), (&json!("2026-12-25"), None));
    assert!(only(&suguru("daily --json", ""))["date"].is_string());
}

#[test]
fn solve_has_its_solvers_and_fields() {
    let easy = first_made("easy");
    for solver in ["exact", "logic", "backtracking", "coloring", "genetic"] {
        let answer =
            only(&suguru(&format!("solve --solver {solver} --time-limit 600 --json -"), easy));
        assert_eq!(answer["status"], "solved", "{solver}");
        assert_eq!(answer["solution"], only(easy)["solution"]);
        assert_eq!(answer.get("solutions"), (solver == "exact").then_some(&json!(1)));
    }
    for (crossover, mutation) in [("rows", "swap"), ("regions", "mend"), ("both", "both")] {
        let command = format!(
            "solve --solver genetic-plain --population 4 --generations 2 --mutation-rate 0.5 \
             --crossover {crossover} --mutation {mutation} --seed 3 --json -"
        );
        let answer = only(&suguru(&command, NO_SOLUTION));
        assert_eq!([&answer["status"], &answer["solution"]], [&json!("gave_up"), &Value::Null]);
    }
    let answers = suguru("solve --json -", &format!("{NO_SOLUTION}\n{SEVERAL}"));
    assert_eq!(column(&answers, "status"), ["unsolvable", "solved"]);
    assert_eq!(column(&answers, "solutions"), [0, 2]);
    assert_eq!(objects(&answers)[0].get("solution"), Some(&Value::Null));
}

/// Checks the fields of each explanation and of its steps, and gives the steps.
fn explained(flags: &str, pack: &str) -> Vec<Value> {
    let mut all = Vec::new();
    let explanations = objects(&suguru(&format!("explain {flags} --json -"), pack));
    assert_eq!(explanations.len(), pack.lines().count());
    for (puzzle, explanation) in objects(pack).iter().zip(explanations) {
        assert_eq!(explanation["level"], puzzle["level"]);
        assert!(matches!(explanation["stars"].as_u64(), Some(1..=3)));
        assert_eq!(
            [&explanation["solutions"], &explanation["gave_up"]],
            [&json!(1), &json!(false)]
        );
        assert_eq!(explanation.get("suspects"), None);
        let mut grid = puzzle["givens"].clone();
        for step in explanation["steps"].as_array().unwrap() {
            for (cell, number) in pairs(&step["place"]) {
                assert_eq!(std::mem::replace(&mut grid[cell], number.into()), 0);
            }
            let removed = pairs(&step["remove"]);
            assert!(removed.iter().all(|&(cell, number)| puzzle["solution"][cell] != number));
            match step["technique"].as_str().unwrap() {
                "what_if" | "deep_what_if" => assert!(!pairs(&step["chain"]).contains(&removed[0])),
                _ => assert_eq!(step.get("chain"), None, "{step}"),
            }
            all.push(step.clone());
        }
        assert_eq!(grid, puzzle["solution"]);
    }
    all
}

#[test]
fn explain_climbs_the_ladder_and_names_more_only_if_asked() {
    let master = MADE.lines().find(|line| only(line)["id"] == "made-027").unwrap();
    // The file lists the ladder's level, by which some Experts are beyond.
    let pack: String = made(8).split_inclusive('\n').filter(|it| !it.contains("beyond")).collect();
    let pack = pack + master;
    let is_among = |ids: &str, step: &Value| ids.split(' ').any(|id| step["technique"] == id);
    let does_both =
        |step: &Value| ["place", "remove"].iter().all(|it| !pairs(&step[it]).is_empty());

    let plain = explained("", &pack);
    assert!(plain.iter().all(|step| is_among(LADDER, step) && !does_both(step)));
    for id in ["hidden_single", "naked_single", "touches_every_spot", "what_if", "deep_what_if"] {
        assert!(plain.iter().any(|step| step["technique"] == id), "{id}");
    }

    let named = explained("--named", &pack);
    assert!(named.iter().all(|step| is_among(LADDER, step) || is_among(NAMED, step)));
    assert!(named.iter().any(|step| is_among(NAMED, step)) && named.iter().any(does_both));
}

#[test]
fn explain_gives_an_improper_puzzle_suspects_and_no_grade() {
    for (puzzle, solutions) in [(NO_SOLUTION, 0), (SEVERAL, 2)] {
        let explanation = only(&suguru("explain --json -", puzzle));
        for (field, value) in [
            ("level", Value::Null),
            ("stars", Value::Null),
            ("solutions", json!(solutions)),
            ("steps", json!([])),
            ("gave_up", json!(false)),
        ] {
            assert_eq!(explanation.get(field), Some(&value), "{field}");
        }
        assert!(numbers(&explanation["suspects"]).iter().all(|&cell| cell < 6));
    }
}

#[test]
fn convert_writes_its_five_forms() {
    let puzzle = r#"{"id":7,"width":3,"height":2,"regions":[0,0,1,0,0,1],"givens":[1,0,0,4,3,0]}"#;
    let with_more = puzzle.replace('}', r#","level":"easy","entries":[0,2,0,0,0,0]}"#);
    let written = |form: &str| suguru(&format!("convert --to {form} -"), &with_more);
    assert_eq!(written("json"), format!("{puzzle}\n"));
    assert_eq!(written("link"), "suguru://p/169H9bW14eTw0\n");
    assert_eq!(written("text"), "2 3\n1 - -\n4 3 -\n\nA A B\nA A B\n");
    assert!(written("board").contains('4'));
    assert!(written("dot").starts_with("graph "));
}

#[test]
fn print_takes_each_of_its_options() {
    let (shell, easy) = (Shell::new(), first_made("easy"));
    for options in [
        "--title Club --large-print --no-qr --rising --solutions end --per-page 1 --paper a4",
        "--booklet --solutions none --per-page 2 --paper letter",
        "--solutions only --per-page 4 --link-prefix https://example.org/#p=",
    ] {
        shell.write("pack.pdf", "");
        shell.ok(&format!("print {options} --out pack.pdf -"), easy);
        assert!(shell.read("pack.pdf").starts_with("%PDF"), "{options}");
    }
}

#[test]
fn scan_has_its_fields() {
    let (shell, puzzle) = with_pictures();
    let line = only(&shell.ok("scan --all --jobs 1 --json a.png", ""));
    for field in ["width", "height", "regions", "givens"] {
        assert_eq!(line[field], puzzle[field], "{field}");
    }
    let fields = ["file", "solutions", "doubts", "puzzles"].map(|field| line[field].clone());
    assert_eq!(fields, [json!("a.png"), json!(1), json!([]), json!(1)]);
}

#[test]
fn compare_writes_its_five_files() {
    let shell = Shell::new();
    let command = "compare --solvers exact,genetic --generations 2 --time-limit 600 --out to -";
    assert_eq!(shell.ok(command, NO_SOLUTION), shell.read("to/summary.md"));
    let runs = shell.read("to/runs.csv");
    let starts = [
        "solver,line,empty_cells,status,steps,seconds",
        "exact,1,6,unsolvable,",
        "genetic,1,6,gave_up,",
    ];
    assert_eq!(runs.lines().count(), starts.len());
    assert!(runs.lines().zip(starts).all(|(line, start)| line.starts_with(start)), "{runs}");
    for plot in ["times", "empty-cells", "fitness"] {
        assert!(shell.read(&format!("to/{plot}.svg")).starts_with("<svg"), "{plot}");
    }
}
