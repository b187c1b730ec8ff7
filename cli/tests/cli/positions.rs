//! `hint`, and `convert --position`.

use serde_json::{Value, json};

use crate::shell::{NO_SOLUTION, Shell, column, made, objects, suguru};

const STUCK: &str = r#"{"id":"a","width":3,"height":2,"regions":[0,0,1,0,0,1],"givens":[1,0,0,4,3,0],"entries":[0,2,0,0,0,0],"notes":[[],[],[1],[],[],[1,2]],"colours":[5,0,0,0,0,1]}"#;

fn hint(position: &Value) -> Value {
    objects(&suguru("hint --json -", &position.to_string())).remove(0)
}

#[test]
fn a_position_survives_json_and_a_link_only_if_asked() {
    assert_eq!(suguru("convert --to json --position -", STUCK).trim(), STUCK);
    let link = suguru("convert --to link --position -", STUCK);
    let back = suguru("convert --to json --position -", &link);
    assert_eq!(back.trim(), STUCK.replace(r#""id":"a","#, ""));
    for input in [STUCK, &link] {
        assert_eq!(suguru("convert --to link -", input), "suguru://p/169H9bW14eTw0\n");
        assert!(!suguru("convert --to json -", input).contains("entries"));
    }
    let blank = suguru("convert --to json --position suguru://p/169H9bW14eTw0", "");
    assert_eq!(column(&blank, "entries"), [json!([0, 0, 0, 0, 0, 0])]);
    assert_eq!(suguru("convert --to link --position -", &blank), "suguru://p/169H9bW14eTw0\n");
    assert_eq!(Shell::new().run("convert --to text --position -", STUCK).status, 2);
}

#[test]
fn a_position_that_does_not_fit_is_refused_with_the_cause() {
    for (right, wrong, cause) in [
        ("[0,2,0,0,0,0]", "[0,2]", "6 cells, but entries are given for 2"),
        ("[0,2,0,0,0,0]", "[2,0,0,0,0,0]", "A1 has the clue 1"),
        ("[0,2,0,0,0,0]", "[0,0,3,0,0,0]", "the entry at C1 is 3, but its region takes 1 to 2"),
        ("[0,2,0,0,0,0]", "[0,-2,0,0,0,0]", "\"entries\" must be one list"),
        ("[1,2]]", "[1,9]]", "a note at C2 is 9"),
        ("[1,2]]", "3]", "\"notes\" must have a list"),
        ("[5,", "[6,", "the colour at A1 is 6"),
    ] {
        let spoilt = STUCK.replace(right, wrong);
        for command in ["hint -", "convert --to link --position -"] {
            let ran = Shell::new().run(command, &spoilt);
            assert!(ran.status == 1 && ran.complaints.contains(cause), "{}", ran.complaints);
        }
        suguru("solve -", &spoilt);
    }
    let ran = Shell::new().run("hint --json -", NO_SOLUTION);
    assert!(ran.status == 1 && ran.complaints.contains("no solution"), "{}", ran.complaints);
}

#[test]
fn a_hint_is_the_wrong_numbers_or_the_next_step() {
    let mut position = objects(&made(8)).into_iter().find(|it| it["level"] == "hard").unwrap();
    let explained = objects(&suguru("explain --named --json -", &position.to_string()));
    position["entries"] = json!(vec![0; 64]);
    for step in explained[0]["steps"].as_array().unwrap() {
        assert_eq!(hint(&position), json!({ "id": position["id"], "wrong": [], "step": step }));
        if step["remove"] != json!([]) {
            break;
        }
        let [cell, number] = [0, 1].map(|at| step["place"][0][at].as_u64().unwrap());
        position["entries"][cell as usize] = number.into();
    }

    position["entries"] = position["solution"].clone();
    assert_eq!(hint(&position), json!({ "id": position["id"], "wrong": [], "step": null }));
    let is_open = |&cell: &usize| position["givens"][cell] == 0 && position["solution"][cell] != 1;
    let cell = (0..64).find(is_open).unwrap();
    position["entries"][cell] = 1.into();
    assert_eq!(hint(&position), json!({ "id": position["id"], "wrong": [cell], "step": null }));
    assert!(suguru("hint -", &position.to_string()).contains("\nWrong: "));
}
