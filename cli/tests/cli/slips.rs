//! What `solve` and `explain` say of a miscopied grid.

use serde_json::json;

use crate::shell::{column, suguru};

const PROPER: &str = "-25-5-\n3---1-\n-5----\n4---1-\n25----\n-----2\n\
                      AAAABB\nACCDBB\nCCDDEB\nFCDGEE\nFFDGGE\nFFHHGG";

#[test]
fn the_slip_is_named_in_words() {
    for (right, wrong, sentences) in [
        ("ACCD", "AACD", &["Put B2 in one region with C2 and B3."][..]),
        (
            "-----2",
            "--5--2",
            &["The 5 in C6 is too large for its region of 2 cells.", "Remove the 5"],
        ),
        ("4---1-", "4---4-", &["Change the 4 in E4 to 1."]),
        ("FFHHGG", "FFFFGG", &["Add the wall B6|C6."]),
    ] {
        for command in ["solve -", "explain -"] {
            let said = suguru(command, &PROPER.replace(right, wrong));
            assert!(sentences.iter().all(|sentence| said.contains(sentence)), "{said}");
        }
    }
    assert!(suguru("solve -", "2....\nAAABC").contains("No numbers fit the regions that hold D1"));
}

#[test]
fn only_an_improper_puzzle_has_suspects() {
    let suspects = |text: &str| column(&suguru("explain --json -", text), "suspects").remove(0);
    assert_eq!(suspects(&PROPER.replace("ACCD", "AACD"))[0], json!(7));
    assert!(!suguru("explain --json -", PROPER).contains("suspects"));
}
