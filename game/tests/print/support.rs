use std::collections::BTreeSet;
use std::process::Command;

use suguru_core::generator::{Recipe, generate};
use suguru_core::logic::Level;
use suguru_core::{Grid, Proper, Puzzle};
use suguru_game::print::{self, Design};
use tempfile::TempDir;

pub struct Document(TempDir);

impl Document {
    pub fn print(puzzles: &[Proper], design: &Design) -> Document {
        Document::booklet(&bare(puzzles), design)
    }

    pub fn booklet(puzzles: &[Puzzle], design: &Design) -> Document {
        let document = Document::holding("book.pdf", &print::pdf(puzzles, design).unwrap());
        document.run("qpdf --check book.pdf");
        document
    }

    pub fn holding(name: &str, bytes: &[u8]) -> Document {
        let folder = TempDir::new().unwrap();
        std::fs::write(folder.path().join(name), bytes).unwrap();
        Document(folder)
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.0.path().join(name)).unwrap()
    }

    pub fn run(&self, command: &str) -> String {
        let mut words = command.split(' ');
        let program = words.next().unwrap();
        let output =
            Command::new(program).args(words).current_dir(&self.0).output().expect(program);
        let complaints = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.success() && !complaints.contains("Error"),
            "{command}: {complaints}"
        );
        String::from_utf8(output.stdout).unwrap()
    }

    pub fn pages(&self) -> Vec<String> {
        let text = self.run("pdftotext -raw book.pdf -");
        text.split_terminator('\u{c}').map(str::to_owned).collect()
    }

    pub fn scan(&self, image: &str) -> BTreeSet<String> {
        let found =
            self.run(&format!("zbarimg --nodbus -q --raw -Sdisable -Sqrcode.enable {image}"));
        found.lines().map(str::to_owned).collect()
    }
}

pub fn pack(count: u64, side: u8, level: Level, bigger: bool) -> Vec<Proper> {
    let recipe = Recipe { width: side.into(), height: side.into(), level, bigger };
    (0..count).map(|seed| generate(recipe, seed).unwrap()).collect()
}

pub fn digits(grid: &Grid) -> String {
    grid.placements().map(|number| number.digit.to_string()).collect()
}

pub fn squeezed(page: &str) -> String {
    page.split_whitespace().collect()
}

pub fn bare(made: &[Proper]) -> Vec<Puzzle> {
    made.iter().map(|made| made.puzzle().clone()).collect()
}

pub fn design(change: impl FnOnce(&mut Design)) -> Design {
    let mut design = Design::default();
    change(&mut design);
    design
}

/// The value of an attribute in a line of XML.
pub fn attribute<'a>(line: &'a str, name: &str) -> Option<&'a str> {
    line.split_once(&format!(" {name}=\""))?.1.split('"').next()
}
