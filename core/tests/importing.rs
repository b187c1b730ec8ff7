mod any_puzzle;

use any_puzzle::{any_puzzle, config};
use proptest::prelude::*;
use suguru_core::formats::{
    ImportError, LinkError, MAX_TEXT_BYTES, Record, link, read, records, text,
};
use suguru_core::{Puzzle, PuzzleDraft};

const CLUES: &str = "1 - - 2\n- - - -\n- 3 - -";
const REGIONS: &str = "A A B B\nA C C B\nA C C B";
const JSON: &str = r#"{"width":4,"height":3,"regions":[0,0,1,1,0,2,2,1,0,2,2,1],"givens":[1,0,0,2,0,0,0,0,0,3,0,0]}"#;
const PUZZ_LINK: &str = "https://puzz.link/p?suguru/4/3/aqc01h2k3h";

fn sample() -> Puzzle {
    serde_json::from_str(JSON).unwrap()
}

fn janko(clues: &str, regions: &str) -> String {
    format!(
        "begin\npuzzle suguru\nrows 3\ncols 4\nproblem\n{clues}\nareas\n{regions}\nmoves\nab,1;\nend\n"
    )
}

#[track_caller]
fn reads_as_sample(text: &str) {
    assert_eq!(read(text).map(|shared| shared.puzzle), Ok(sample()), "{text}");
    assert_eq!(outline(text), ["ok"], "{text}");
}

#[track_caller]
fn refused(text: &str, message: &str) {
    let error = read(text).expect_err(text).to_string();
    assert!(error.contains(message), "{text}\ngave: {error}");
}

/// "ok" for each sample, and the line of each bad record.
fn outline(text: &str) -> Vec<String> {
    let describe = |record| match record {
        Ok(Record { puzzle, .. }) if puzzle == sample() => "ok".to_owned(),
        Ok(_) => "another puzzle".to_owned(),
        Err(suguru_core::formats::BadRecord { line, .. }) => format!("line {line}"),
    };
    records(text.as_bytes()).map(describe).collect()
}

proptest! {
    #![proptest_config(config(100))]

    #[test]
    fn all_that_we_write_reads_back(puzzles in proptest::collection::vec(any_puzzle(), 1..6)) {
        let writers: [fn(&Puzzle) -> String; 6] = [
            text::write,
            |puzzle| text::write(puzzle).trim_end().to_owned(),
            link::encode,
            |puzzle| link::app_link(&link::encode(puzzle)),
            |puzzle| serde_json::to_string(puzzle).unwrap(),
            |puzzle| serde_json::to_string_pretty(puzzle).unwrap(),
        ];
        for write in writers {
            let batch = puzzles.iter().map(write).collect::<Vec<_>>().join("\n");
            let back: Result<Vec<_>, _> = records(batch.as_bytes()).map(|r| r.map(|r| r.puzzle)).collect();
            prop_assert_eq!(back.as_ref(), Ok(&puzzles), "{}", batch);
        }
    }
}

#[test]
fn a_link_is_found_anywhere_in_a_message() {
    let code = link::encode(&sample());
    for message in [
        "CODE",
        "  CODE.\r\n",
        "Try suguru://p/CODE!",
        "[12:30] Me: stuck\n...\n(https://example.org/play/?utm_source=x#p=CODE&fbclid=IwAR2xY9kQz7LmN3pB8vC4dE6)\nThanks",
        "_CODE_ 🙂",
        "«CODE»",
        "{CODE}",
        "#puzzles suguru://p/CODE",
        "[suguru://p/CODE](suguru://p/CODE)",
        "https://mail.example/?url=https%3A%2F%2Fexample.org%2F%23p%3DCODE&data=05",
    ] {
        reads_as_sample(&message.replace("CODE", &code));
    }
}

#[test]
fn a_cut_or_changed_link_is_damaged_wherever_it_stands() {
    let code = "1CP6QwqHuawDoZP0AC1GCMI018Yt9H";
    assert!(read(code).is_ok());
    for at in 0..code.len() {
        let changed = ["x", "-", " "].map(|new| format!("{}{new}{}", &code[..at], &code[at + 1..]));
        for bad in changed.iter().map(String::as_str).chain((at > 8).then_some(&code[..at])) {
            for text in
                [bad.to_owned(), format!("see suguru://p/{bad}."), format!("x.org/#p={bad}")]
            {
                assert_eq!(read(&text), Err(LinkError::Damaged.into()), "{text}");
            }
        }
    }
    refused(&format!("Try {} today", &code[..25]), "damaged");
    refused("suguru://p/", "damaged");
}

#[test]
fn typed_grids_read_like_clean_ones() {
    let clean = format!("{CLUES}\n{REGIONS}");
    for text in [
        clean.clone(),
        format!("3 4\n{clean}"),
        format!("4 3\n{clean}"),
        format!("\u{feff}Sunday puzzle no. 12\r\n\r\n{}  \r\n", clean.replace('\n', " \r\n")),
        format!("Hard\n2026-12-25\n\n{CLUES}\n\n{REGIONS}\n\nGood luck!"),
        format!("# from the paper\nClues:\n{CLUES} # last row\n# now the\nRegions\n{REGIONS}"),
        clean.replace('\n', "\n\n"),
        clean.replace('\n', "\r"),
        clean.replace('\n', "\t\n"),
        clean.replace(' ', "\u{a0}").replace('-', "–"),
        clean.replace(' ', "").replace('-', ".").replace("...", "…"),
        clean.replace(['-', 'A'], "0").replace('B', "1").replace('C', "12"),
        clean.replace('B', "a"),
    ] {
        reads_as_sample(&text);
    }
}

#[test]
fn one_label_may_serve_regions_that_do_not_adjoin() {
    assert_eq!(read("....\nRGGR").unwrap().puzzle.layout().region_count(), 3);
}

#[test]
fn spreadsheets_read_like_clean_grids() {
    let (clues, regions) = ("1;;;2\n;;;\n;3;;", "1;1;2;2\n1;3;3;2\n1;3;3;2");
    let sheet = format!("{clues}\n;;;\n{regions}");
    for sheet in [
        format!("{clues}\n{regions}"),
        format!("{sheet}\n;;;\n;;;"),
        format!("Sunday puzzle;;;\n;;;\n{sheet}"),
        format!("3;4;;\n{sheet}"),
        format!("Sunday puzzle;;;\n;;;\n1;0;0;2\n0;0;0;0\n0;3;0;0\n{regions}"),
        format!("3;4;;\nClues;;;\n{sheet}"),
        format!(";Tectonic;7;\n{sheet}"),
        format!("{clues}\nRegions;;;\n{regions}"),
        sheet.lines().map(|row| format!(";{row};;\n")).collect(),
        sheet.lines().map(|row| format!("\"{}\"\n", row.replace(';', "\";\""))).collect(),
        sheet.replace('2', "2.0"),
        sheet.replace('3', "3.0"),
        sheet.replace('3', "3.000e+00").replace('2', "2E+00"),
        sheet.replace('3', "\"3\""),
        sheet.clone(),
    ] {
        for delimiter in [";", ",", "\t", ", "] {
            reads_as_sample(&sheet.replace(';', delimiter));
        }
    }
}

#[test]
fn a_spreadsheet_row_without_clues_is_kept_or_asked_about() {
    let givens = |text| PuzzleDraft::from(read(text).unwrap().puzzle).givens;
    assert_eq!(givens(";;\n1;;\n;;\nA;A;B\nA;A;B"), [0, 0, 0, 1, 0, 0]);
    assert_eq!(givens("1;;\n;;\n;;\nA;A;B\nA;A;B"), [1, 0, 0, 0, 0, 0]);
    assert_eq!(givens("\t\t1.0\n\t\t\nA\tA\tB\nA\tA\tB"), [0, 0, 1, 0, 0, 0]);
    refused("Title;;\n;;\n1;;\n;;\nA;A;B\nA;A;B", "line 2 may be a row without clues");
}

#[test]
fn a_row_with_a_word_in_it_is_not_dropped_as_a_title() {
    let sheet = ["1;;;2", ";;4;", ";3;;", ";;;", "1;1;2;2", "1;3;3;2", "1;3;3;2"];
    for (line, row, message) in [
        (1, "NaN;;;2", "A1"),
        (1, ";;#REF!;", "C1"),
        (2, "#REF!;;4;", "A2"),
        (2, ";NaN;;", "B2"),
        (3, "#N/A;;;", "A3"),
        (3, ";3;;#NAME?", "D3"),
    ] {
        let mut spoilt = sheet;
        spoilt[line - 1] = row;
        for delimiter in [";", "\t"] {
            let text = spoilt.join("\n").replace(';', delimiter);
            refused(&text, message);
        }
    }
}

#[test]
fn a_gap_does_not_stand_in_for_a_missing_or_short_row() {
    let regions = "1;1;2;2\n1;3;3;2\n1;3;3;2";
    refused(&format!("1;-;-;2\n-;3;-;-\n;;;\n{regions}"), "the clues have 2 rows");
    refused(&format!("1;;2\n;;4;\n;3;;\n;;;\n{regions}"), "row 1 of the clues has 3 cells");
    refused(&format!(";;;\n1;;;2\n;;4;\n;NaN;;\n{regions}"), "B3");
}

#[test]
fn bad_grids_name_the_row_or_cell() {
    let numbered = REGIONS.replace('A', "1").replace('B', "2").replace('C', "3");
    for (clues, regions, message) in [
        ("1 - -\n- - - -\n- 3 - -", REGIONS, "row 1 of the clues has 3 cells"),
        (CLUES, "A A B B\nA C C B B\nA C C B", "row 2 of the regions has 5 cells"),
        (CLUES, "A A B B\nA C C B", "the clues have 3 rows, but the regions have 2"),
        ("1 - - 2", &numbered, "the clues have 1 rows, but the regions have 3"),
        (CLUES, "1 1 2 2", "the clues have 3 rows, but the regions have 1"),
        (CLUES, "A A B\nA C C\nA C C", "the clues have 4 columns, but the regions have 3"),
        (CLUES, "A A B B\nA ? C B\nA C C B", "B2 is in no region"),
        (CLUES, "A A B B\nA C C B\nA # C B", "B3 is a hole, so it cannot have a clue"),
        ("1 - l 2\n- - - -\n- 3 - -", REGIONS, "the clue at C1 is \"l\""),
        ("1 - - 12\n- - - -\n- 3 - -", REGIONS, "the clue at D1 is 12"),
        (CLUES, "A A A A\nA A A A\nA A B B", "the region at A1 has 10 cells"),
    ] {
        refused(&format!("{clues}\n{regions}"), message);
        refused(&format!("{clues}\n\n{regions}"), message);
        refused(&janko(clues, regions), message);
    }
    refused(&format!("5 5\n{CLUES}\n{REGIONS}"), "given as 5 rows of 5");
    refused(CLUES, "only one grid");
    refused("What a nice day", "found no puzzle");
    refused("", "found no puzzle");
}

#[test]
fn janko_files_are_read() {
    reads_as_sample(&janko(CLUES, REGIONS));
    refused(&janko(CLUES, "A A B B\nA C C B\nB C C A"), "in pieces");
    refused(&janko(CLUES, ""), "no \"areas\" section");
}

#[test]
fn puzz_link_addresses_are_read() {
    reads_as_sample(PUZZ_LINK);
    reads_as_sample(&PUZZ_LINK.replace("suguru", "suguru_play"));
    reads_as_sample(&format!("Look: <{PUZZ_LINK}>."));
    reads_as_sample(&format!("{PUZZ_LINK}000&utm_source=chat"));
    let shaped = read(&format!("{PUZZ_LINK}0g0")).unwrap().puzzle;
    assert_eq!(shaped.to_draft().regions, [0, 0, 1, 1, 0, -1, 2, 1, 0, 2, 2, 1]);
    refused(&format!("{PUZZ_LINK}0g"), "cut off");
    refused(&format!("{PUZZ_LINK}g00"), "A1 is a hole, so it cannot have a clue");
    refused(&PUZZ_LINK.replace("2k", ".k"), "D1 has a \"?\" clue");
    refused(&PUZZ_LINK.replace("2k", "-10k"), "the clue at D1 is 16");
    refused(&PUZZ_LINK.replace("/4/", "/4000000000/"), "each side must be 1 to 20");
    refused(&PUZZ_LINK.replace("suguru", "sudoku"), "another kind of puzzle");
    for cut in 1..14 {
        refused(&PUZZ_LINK[..PUZZ_LINK.len() - cut], "cut off");
    }
}

#[test]
fn json_is_read_in_any_layout_and_its_faults_are_named() {
    let pretty = serde_json::to_string_pretty(&[sample()]).unwrap();
    for text in [JSON, &pretty, &format!("[{JSON}]"), &format!("Here:\n```json\n{JSON}\n```")] {
        reads_as_sample(text);
    }
    refused(&JSON[..40], "cut off");
    refused(&pretty.replace("\"height\":", "\"height\""), "not valid at line 4");
    refused(&JSON.replace("givens", "clues"), "no field \"givens\"");
    refused(&JSON.replace(":4", ":-4"), "\"width\" must be a whole number");
    refused(&JSON.replace("[1,", "[\"1\","), "\"givens\" must be one list");
    refused(&JSON.replace("[0,0,1", "[0,-2,1"), "\"regions\" must be one list");
    refused(&JSON.replace("[0,0,1", "[-1,-1,1"), "A1 is a hole, so it cannot have a clue");
    refused(&JSON.replace("2,1],", "2,0],"), "A1 is not joined side to side with D3");
}

#[test]
fn a_batch_reports_each_bad_record_and_goes_on() {
    let cut = &JSON[..30];
    let json = format!("oops\n{JSON}\n{cut}\n{JSON}\n\nnot json\n{{}}\n{JSON}{JSON}\n42\n");
    assert_eq!(
        outline(&json),
        ["line 1", "ok", "line 3", "ok", "line 6", "line 7", "ok", "ok", "line 9"]
    );

    let code = link::encode(&sample());
    let links = format!("{code}\n{}\n{PUZZ_LINK}\nnonsense\n{code}\n", &code[..8]);
    assert_eq!(outline(&links), ["ok", "line 2", "ok", "line 4", "ok"]);

    let (good, short) =
        (format!("{CLUES}\n\n{REGIONS}\n\n"), format!("{CLUES}\n\nA A B B\nA C C B\n\n"));
    assert_eq!(outline(&format!("{good}{short}Next one\n{good}")), ["ok", "line 9", "ok"]);
    assert_eq!(outline(&format!("3 4\n{short}3 4\n{good}")), ["line 1", "ok"]);
    assert_eq!(outline(&good.replace('-', "0").repeat(50)), ["ok"; 50]);
    assert_eq!(outline(&format!("{good}{JSON}\n{}{code}", janko(CLUES, REGIONS))), ["ok"; 4]);
}

#[test]
fn a_record_keeps_its_line_and_id() {
    let batch = format!("\r\n{}", JSON.replace('{', r#"{"id":"a}\"b","extra":{},"#));
    let record = records(batch.as_bytes()).next().unwrap().unwrap();
    assert_eq!((record.line, record.id), (2, Some("a}\"b".into())));
}

#[test]
fn input_past_a_limit_is_refused() {
    let long = "x".repeat(MAX_TEXT_BYTES + 1);
    refused(&long, "limit of 256 KB");
    assert_eq!(outline(&format!("{JSON}\n{long}{long}\n{JSON}")), ["ok", "line 2", "ok"]);
    for start in ["{\"id\":\"", "{\"id\" oops"] {
        assert_eq!(
            outline(&format!("{JSON}\n{start}{long}{long}\"}}\n{JSON}")),
            ["ok", "line 2", "ok"]
        );
    }
    let tall = format!("{{\"id\": [\n{}1]}}\n{JSON}", " 1,\n".repeat(MAX_TEXT_BYTES));
    assert_eq!(outline(&tall), ["line 1", "ok"]);

    let grids =
        |side: usize| [".", "A"].map(|cell| (cell.repeat(side) + "\n").repeat(side)).concat();
    refused(&grids(21), "the grid is 21×21");
    refused(&grids(300), "larger than 20×20");
    assert_eq!(outline(&grids(300)), ["line 1"]);

    let endless = |byte| records(std::io::BufReader::new(std::io::repeat(byte))).next().unwrap();
    assert!(matches!(endless(b'x').unwrap_err().error, ImportError::TooLong { .. }));
    assert_eq!(endless(0).unwrap_err().error, ImportError::NotText);
}

#[test]
fn a_word_among_a_spreadsheets_clues_is_named_and_a_caption_is_not() {
    let regions = REGIONS.replace(' ', ";");
    for row in [";NaN;;", "none;;4;"] {
        let text = format!("1;;;2\n{row}\n;3;;\n;;;\n{regions}");
        refused(&text, if row.starts_with(';') { "the clue at B2" } else { "the clue at A2" });
    }
    reads_as_sample(&format!("1;;;2\n;;;\n;3;;\nGebieden;;;\n{regions}"));
}

#[test]
#[ignore = "reads other people's puzzles from SUGURU_REFERENCE_PUZZLES"]
fn the_reference_samples_are_read_as_expected() {
    let folder = std::env::var("SUGURU_REFERENCE_PUZZLES").unwrap();
    let load = |name: &str| std::fs::read_to_string(format!("{folder}/formats/{name}")).unwrap();
    let expected = load("expected.jsonl");
    assert!(expected.lines().count() >= 5);
    for line in expected.lines() {
        let entry: serde_json::Value = serde_json::from_str(line).unwrap();
        let found = read(&load(entry["id"].as_str().unwrap())).map(|shared| shared.puzzle);
        assert_eq!(found.ok(), serde_json::from_str(line).ok(), "{}", entry["id"]);
    }
    let address = load("puzz-link-with-hole.txt");
    let shaped = read(&address).unwrap().puzzle;
    assert_eq!(shaped.layout().cell_count(), shaped.layout().area() - 1);
    assert!(suguru_core::Proper::new(shaped).is_ok());
}
