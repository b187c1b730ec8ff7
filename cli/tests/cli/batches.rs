//! Streams, threads, bad records and closed pipes.

use std::io::{BufRead, BufReader, Write};

use crate::shell::{NO_SOLUTION, Shell, column, made, suguru};

#[test]
fn the_output_does_not_depend_on_the_threads() {
    let pack = made(6);
    for command in ["generate --size 5 --count 300 --seed 4", "explain -", "convert --to text -"] {
        let with = |jobs| suguru(&format!("{command} --jobs {jobs}"), &pack);
        assert_eq!(with(1), with(5), "{command}");
    }
}

#[test]
fn bad_records_are_named_by_line_and_the_rest_go_on() {
    let shell = Shell::new();
    let too_long = format!("{{\"id\":\"{}\"}}", "x".repeat(300_000));
    let lines = [NO_SOLUTION, &NO_SOLUTION[..40], NO_SOLUTION, &too_long, "{}", NO_SOLUTION];
    shell.write("pack.jsonl", &lines.join("\n"));
    let ran = shell.run("solve --json pack.jsonl", "");
    assert_eq!(ran.status, 1);
    assert_eq!(column(&ran.out, "id"), ["none"; 3]);
    let complaints: Vec<_> = ran.complaints.lines().collect();
    assert_eq!(complaints.len(), 3);
    for (complaint, (line, reason)) in
        complaints.iter().zip([(2, "cut off"), (4, "limit of 256 KB"), (5, "\"width\"")])
    {
        assert!(complaint.starts_with(&format!("suguru: line {line}: ")), "{complaint}");
        assert!(complaint.contains(reason), "{complaint}");
    }
}

#[test]
fn a_line_that_was_left_out_is_named_and_is_no_failure() {
    let ran = Shell::new().run("solve --json -", "7;;\n1;;3\n3;;1\n1;;5\nA;A;A\nB;B;C\nB;B;B");
    assert_eq!((ran.status, column(&ran.out, "solutions")), (0, vec![1.into()]));
    assert_eq!(ran.complaints, "suguru: line 1 was left out, though it could be a row\n");
}

#[test]
fn unusable_input_exits_with_1_and_names_the_cause() {
    let link = suguru("convert --to link -", NO_SOLUTION);
    let cut_off = &link[..link.len() - 2];
    for (input, reason) in [
        ("missing.txt", "cannot read missing.txt"),
        ("Puzzles2026", "cannot read Puzzles2026"),
        (".", "cannot read ."),
        ("-", "found no puzzle"),
        (cut_off, "damaged"),
    ] {
        let ran = Shell::new().run(&format!("solve {input}"), "");
        assert_eq!((ran.status, ran.out.as_str()), (1, ""), "{input}");
        assert!(ran.complaints.contains(reason), "{input}: {}", ran.complaints);
    }
}

#[test]
fn an_endless_batch_streams_and_ends_quietly_when_its_pipe_closes() {
    let shell = Shell::new();
    let mut child = shell.command("generate --count 1000000000000 --json").spawn().unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert_eq!(column(&first, "width"), [8]);
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn each_answer_comes_before_the_next_puzzle_is_sent() {
    let shell = Shell::new();
    let mut child = shell.command("solve --json -").spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for line in made(6).lines().take(3) {
        writeln!(stdin, "{line}").unwrap();
        assert_eq!(column(&answers.next().unwrap().unwrap(), "id"), column(line, "id"));
    }
    drop(stdin);
    assert!(child.wait().unwrap().success());
}

#[test]
fn an_id_cannot_drive_the_terminal() {
    let drawn = suguru("solve -", &NO_SOLUTION.replace("none", r"\u001b[2J\u009b2J"));
    assert!(!drawn.contains(|letter: char| letter.is_control() && letter != '\n'), "{drawn:?}");
}
