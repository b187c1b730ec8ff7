//! `solve` and `explain`.

use serde_json::{Value, json};

use crate::shell::{AWKWARD, NO_SOLUTION, column, made, objects, suguru};

#[test]
fn every_solver_gives_the_known_solutions_with_their_ids() {
    let pack = made(6);
    for solver in ["exact", "backtracking", "coloring", "genetic"] {
        let answers = suguru(&format!("solve --solver {solver} --time-limit 600 --json -"), &pack);
        assert_eq!(column(&answers, "id"), column(&pack, "id"));
        assert_eq!(column(&answers, "solution"), column(&pack, "solution"), "{solver}");
        assert_eq!(answers.contains("\"solutions\""), solver == "exact");
    }
}

#[test]
fn the_default_solver_counts_solutions() {
    let answers = suguru("solve --time-limit 600 --json -", AWKWARD);
    assert_eq!(column(&answers, "solutions"), column(AWKWARD, "solutions"));
    for answer in objects(&answers) {
        let none = answer["solutions"] == 0;
        assert_eq!(answer["status"], if none { "unsolvable" } else { "solved" });
        assert_eq!(answer["solution"].is_null(), none);
    }
}

#[test]
fn only_a_complete_search_says_unsolvable() {
    for (options, status) in [
        ("backtracking", "unsolvable"),
        ("coloring", "unsolvable"),
        ("genetic --time-limit 0.05", "gave_up"),
        ("genetic-plain --generations 3 --time-limit 600", "gave_up"),
        ("backtracking --time-limit 0", "gave_up"),
    ] {
        let answer = suguru(&format!("solve --json --solver {options} -"), NO_SOLUTION);
        assert_eq!(objects(&answer), [json!({"id": "none", "status": status, "solution": null})]);
    }
    assert!(suguru("solve -", NO_SOLUTION).lines().next().unwrap().ends_with("no solution"));
}

#[test]
fn the_steps_lead_from_the_clues_to_the_solution() {
    let pack = made(8);
    let explained = suguru("explain --json -", &pack);
    // The pack has the ladder's levels. What it cannot finish is an Expert if a few hints do.
    let named = objects(&suguru("explain --named --json -", &pack));
    let level = |(puzzle, hints): (&Value, &Value)| {
        let ids =
            hints["steps"].as_array().unwrap().iter().map(|it| it["technique"].as_str().unwrap());
        let is_past_hard =
            |id: &&str| !["hidden_", "naked_", "touch"].iter().any(|it| id.starts_with(it));
        let past_hard: Vec<&str> = ids.filter(is_past_hard).collect();
        let is_few = past_hard.len() <= 3 && !past_hard.contains(&"deep_what_if");
        if puzzle["level"] == "beyond" && is_few {
            json!("expert")
        } else {
            puzzle["level"].clone()
        }
    };
    let levels: Vec<Value> = objects(&pack).iter().zip(&named).map(level).collect();
    assert_eq!(column(&explained, "level"), levels);
    assert!(explained.contains("\"what_if\""));
    let pairs = |list: &Value| serde_json::from_value::<Vec<(usize, u8)>>(list.clone()).unwrap();
    for (puzzle, explanation) in objects(&pack).iter().zip(objects(&explained)) {
        let mut grid = puzzle["givens"].clone();
        for step in explanation["steps"].as_array().unwrap() {
            for (cell, number) in pairs(&step["place"]) {
                assert_eq!(std::mem::replace(&mut grid[cell], number.into()), 0);
            }
            for (cell, number) in pairs(&step["remove"]) {
                assert_ne!(puzzle["solution"][cell], number);
            }
            if step["technique"] == "what_if" {
                assert!(!pairs(&step["chain"]).contains(&pairs(&step["remove"])[0]));
            }
        }
        assert_eq!(grid, puzzle["solution"]);
    }
}

#[test]
fn named_hints_solve_the_same_puzzles_at_the_same_levels() {
    let pack = suguru("generate --size 8 --level expert --count 10 --seed 1 --json", "");
    let named = suguru("explain --named --json -", &pack);
    assert_eq!(column(&named, "level"), column(&pack, "level"));
    assert!(named.contains("\"twins\"") && !suguru("explain --json -", &pack).contains("twins"));
    for (puzzle, explanation) in objects(&pack).iter().zip(objects(&named)) {
        let mut grid = puzzle["givens"].clone();
        let steps = explanation["steps"].as_array().unwrap().iter();
        for placed in steps.flat_map(|step| step["place"].as_array().unwrap()) {
            grid[placed[0].as_u64().unwrap() as usize] = placed[1].clone();
        }
        assert_eq!(grid, puzzle["solution"]);
    }
}

#[test]
fn people_get_a_numbered_line_a_step() {
    let puzzle = suguru("generate --size 6 --level expert --seed 1 --json", "");
    let steps = column(&suguru("explain --json -", &puzzle), "steps")[0].as_array().unwrap().len();
    let text = suguru("explain -", &puzzle);
    assert!(text.lines().last().unwrap().trim_start().starts_with(&format!("{steps}  ")));
    assert!(text.lines().any(|line| line.contains("what if") && line.contains(" → no")));
}

#[test]
fn a_puzzle_without_one_solution_has_no_level() {
    for explanation in objects(&suguru("explain --json -", &format!("{NO_SOLUTION}\n- -\n\nA A"))) {
        assert_eq!((&explanation["level"], &explanation["steps"]), (&json!(null), &json!([])));
    }
}
