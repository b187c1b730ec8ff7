use std::cell::RefCell;
use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use atomic_write_file::AtomicWriteFile;
use serde::Serialize;
use serde_json::Value;

/// Unlike `print!`, this survives a closed pipe.
pub fn say(text: String) -> Result<()> {
    Ok(io::stdout().write_all(text.as_bytes())?)
}

thread_local! {
    /// What a batch has yet to say. A write for each line would take as long as a small puzzle.
    static UNSAID: RefCell<String> = const { RefCell::new(String::new()) };
}

/// Gathers texts of several lines each, with an empty line between them, until [`flush`].
pub fn say_paragraphs(spaced: bool) -> impl FnMut(String) -> Result<()> {
    let mut gap = "";
    move |text| {
        UNSAID.with_borrow_mut(|unsaid| unsaid.extend([gap, &text]));
        gap = if spaced { "\n" } else { "" };
        Ok(())
    }
}

pub fn is_piling_up() -> bool {
    UNSAID.with_borrow(String::len) > 32 << 10
}

pub fn flush() -> Result<()> {
    say(UNSAID.take())
}

pub fn complain(message: impl Display) {
    // With standard error gone too, the exit status is all that is left.
    let _ = writeln!(io::stderr(), "suguru: {message}");
}

/// One line of JSON: the record's `id`, if it has one, and then `fields`.
pub fn json_line(id: Option<&Value>, fields: impl Serialize) -> Result<String> {
    #[derive(Serialize)]
    struct Line<'a, Fields> {
        #[serde(skip_serializing_if = "Option::is_none")]
        id: Option<&'a Value>,
        #[serde(flatten)]
        fields: Fields,
    }
    Ok(serde_json::to_string(&Line { id, fields })? + "\n")
}

/// Whether `path` stands for standard input or output.
pub fn is_standard(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// A file is either replaced whole, which is said, or left as it was. A symbolic link stays, and
/// its file changes.
pub fn write_file(path: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    if is_standard(path) {
        let mut out = io::stdout();
        ensure!(!out.is_terminal(), "--out - would garble the terminal: redirect it to a file");
        out.write_all(bytes.as_ref())?;
        return Ok(out.flush()?);
    }
    let write = || {
        let target = match path.canonicalize() {
            Ok(file) if file.is_file() => file,
            Err(_) if !path.is_symlink() => path.to_owned(),
            // A device, a pipe or a link to nothing yet must be written to, not replaced.
            _ => return std::fs::write(path, bytes),
        };
        let mut file = AtomicWriteFile::open(target)?;
        file.write_all(bytes.as_ref())?;
        file.commit()
    };
    // An empty file, as from `mktemp`, is only a place to write to.
    let replaces = path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0);
    write().with_context(|| format!("cannot write {}", path.display()))?;
    if replaces {
        complain(format_args!("replaced {}", path.display()));
    }
    Ok(())
}
