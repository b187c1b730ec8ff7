//! Where `--out` writes, and where it must not.

use std::fs::File;

use crate::shell::{Shell, suguru};

fn shell_with_puzzle() -> (Shell, String) {
    let (shell, puzzle) = (Shell::new(), suguru("generate --size 5 --seed 1 --json", ""));
    shell.write("runs.csv", &puzzle);
    (shell, puzzle)
}

#[test]
fn the_input_is_never_overwritten() {
    let (shell, puzzle) = shell_with_puzzle();
    let input = shell.0.path().join("runs.csv");
    std::fs::hard_link(&input, shell.0.path().join("alias")).unwrap();
    for command in ["print --out runs.csv", "print --out ./alias", "compare --out ."] {
        let ran = shell.run(&format!("{command} runs.csv"), "");
        assert!(ran.status == 1 && ran.complaints.contains("it is the input"), "{command}");
    }
    let mut redirected = shell.command("print --out runs.csv -");
    assert!(!redirected.stdin(File::open(input).unwrap()).output().unwrap().status.success());
    assert_eq!(shell.read("runs.csv"), puzzle);
}

#[test]
fn a_file_that_is_replaced_is_named() {
    let (shell, puzzle) = shell_with_puzzle();
    for (command, file, count) in [
        ("print --out a.pdf -", "a.pdf", 1),
        ("print --out a.svg -", "a.svg", 1),
        ("compare --time-limit 0.05 --out results -", "summary.md", 5),
    ] {
        shell.ok(command, &puzzle);
        let again = shell.run(command, &puzzle);
        assert_eq!((again.status, again.complaints.matches("replaced").count()), (0, count));
        assert!(again.complaints.contains(file), "{}", again.complaints);
    }
}

#[test]
fn a_dash_is_standard_output() {
    let (shell, _) = shell_with_puzzle();
    let output = shell.command("print --out - runs.csv").output().unwrap();
    assert!(output.status.success() && output.stdout.starts_with(b"%PDF"));
    assert_eq!(shell.run("compare --out - runs.csv", "").status, 1);
    assert!(!shell.0.path().join("-").exists());
}

#[cfg(unix)]
#[test]
fn a_symbolic_link_stays_and_its_file_is_written() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let (shell, _) = shell_with_puzzle();
    let path = |name: &str| shell.0.path().join(name);
    shell.write("old.pdf", "old");
    std::fs::set_permissions(path("old.pdf"), PermissionsExt::from_mode(0o640)).unwrap();
    for (link, target) in [("to-old", "old.pdf"), ("to-new", "new.pdf")] {
        symlink(target, path(link)).unwrap();
        assert_eq!(shell.run(&format!("print --out {link} runs.csv"), "").status, 0);
        assert!(path(link).is_symlink() && shell.read(target).starts_with("%PDF"));
    }
    assert_eq!(path("old.pdf").metadata().unwrap().permissions().mode() & 0o777, 0o640);
}
