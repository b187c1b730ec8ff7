//! `print` and `compare`.

use std::process::Command;

use crate::shell::{NO_SOLUTION, Shell, column, suguru};

fn pack(count: usize) -> String {
    suguru(&format!("generate --size 6 --count {count} --seed 2 --json"), "")
}

fn poppler(shell: &Shell, tool: &str, arguments: &[&str]) -> String {
    let output = Command::new(tool).args(arguments).current_dir(&shell.0).output();
    String::from_utf8(output.expect("poppler is installed").stdout).unwrap()
}

#[test]
fn a_pack_is_printed_on_the_paper_asked_for() {
    let (shell, pack) = (Shell::new(), pack(5));
    shell.ok("print --per-page 4 --paper letter --out pack.pdf -", &pack);
    assert!(poppler(&shell, "pdfinfo", &["pack.pdf"]).contains("(letter)"));
    let first_page = poppler(&shell, "pdftotext", &["-l", "1", "pack.pdf", "-"]);
    let numbers = column(&pack, "number");
    let found = numbers.iter().map(|number| first_page.contains(number.as_str().unwrap()));
    assert_eq!(found.collect::<Vec<_>>(), [true, true, true, true, false]);
}

#[test]
fn each_booklet_option_reaches_the_pages() {
    let (shell, pack) = (Shell::new(), pack(3));
    let text = |options: &str| {
        shell.write("club.pdf", "");
        shell.ok(&format!("print {options} --out club.pdf -"), &pack);
        poppler(&shell, "pdftotext", &["-raw", "club.pdf", "-"])
    };
    assert!(text("--title Клуб").starts_with("Клуб\nSuguru · 3 puzzles"));
    assert!(!text("--solutions none").contains("Solutions"));
    assert!(text("--title Клуб --solutions only").starts_with("Клуб · Solutions"));
    assert!(text("--solutions end").contains("Scan") && !text("--no-qr").contains("Scan"));
    assert!(text("--booklet").contains("Notes"));
    let smallest_type = |options| {
        text(options);
        let xml = poppler(&shell, "pdftohtml", &["-xml", "-zoom", "1", "-stdout", "club.pdf"]);
        let sizes = xml.split(" size=\"").skip(1).flat_map(|rest| rest.split('"').next());
        sizes.flat_map(str::parse::<u8>).min()
    };
    assert_eq!([smallest_type(""), smallest_type("--large-print")], [Some(7), Some(16)]);

    let ran = shell.run("print --title 数独 --out lacking.pdf -", &pack);
    assert!(ran.status == 1 && ran.complaints.contains("'数' (U+6570), '独' (U+72EC)"));
    assert!(!shell.0.path().join("lacking.pdf").exists());
}

#[test]
fn an_improper_puzzle_is_left_out_and_spoils_no_file() {
    let shell = Shell::new();
    let ran = shell.run("print --out pack.pdf -", &(pack(1) + NO_SOLUTION));
    assert_eq!(ran.complaints, "suguru: line 2: left out, because it has no solution\n");
    assert_eq!(ran.status, 1);
    let printed = shell.read("pack.pdf");
    assert!(printed.starts_with("%PDF"));

    assert_eq!(shell.run("print --out pack.pdf -", NO_SOLUTION).status, 1);
    assert_eq!(shell.read("pack.pdf"), printed);

    let ran = shell.run("print --out missing/pack.pdf -", &pack(1));
    assert!(ran.status == 1 && ran.complaints.contains("cannot write missing/pack.pdf"));
}

#[test]
fn a_comparison_has_a_table_every_run_and_three_plots() {
    let shell = Shell::new();
    let command = "compare --generations 300 --time-limit 600 --out new/folder -";
    let table = shell.ok(command, &(pack(4) + NO_SOLUTION));
    assert_eq!(table, shell.read("new/folder/summary.md"));
    let counts = |solver: &str| -> Vec<&str> {
        let row = table.lines().find(|row| row.starts_with(&format!("| {solver} "))).unwrap();
        row.split('|').skip(2).take(3).map(str::trim).collect()
    };
    assert_eq!(counts("backtracking"), ["4/5", "1", "0"]);
    assert_eq!(counts("coloring"), ["4/5", "1", "0"]);
    assert_eq!(counts("genetic"), ["4/5", "0", "1"]);
    assert_eq!(shell.read("new/folder/runs.csv").lines().count(), 1 + 6 * 5);
    for (plot, words) in [
        ("times", "backtracking"),
        ("empty-cells", "Empty cells"),
        ("fitness", "genetic-plain, mean"),
    ] {
        let svg = shell.read(&format!("new/folder/{plot}.svg"));
        assert!(svg.starts_with("<svg") && svg.contains(words), "{plot}");
    }
}

#[test]
fn one_solver_on_one_puzzle_is_still_plotted() {
    let shell = Shell::new();
    assert_eq!(shell.ok("compare --solvers exact --out . -", NO_SOLUTION).lines().count(), 3);
    assert_eq!(shell.read("times.svg").matches("exact").count(), 1);
}

#[test]
fn excels_unicode_text_is_read() {
    let (shell, sheet) = (Shell::new(), "1\t\t3\r\n3\t\t1\r\n\t\t\r\nA\tA\tA\r\nB\tB\tB\r\n");
    let marked = format!("\u{feff}{sheet}");
    let bytes: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    std::fs::write(shell.0.path().join("sheet.txt"), bytes).unwrap();
    assert_eq!(
        column(&shell.ok("convert --to json sheet.txt", ""), "givens")[0].to_string(),
        "[1,0,3,3,0,1]"
    );
}
