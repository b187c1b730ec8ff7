//! Text as glyphs of Noto Sans, with kerning and with accents placed on their letters.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ops::Range;
use std::rc::Rc;

use rustybuzz::ttf_parser::GlyphId;
use rustybuzz::{Direction, Face, UnicodeBuffer};

/// The font's units in a length of the type size. A PDF counts in the same.
pub(super) const UNITS: f32 = 1000.0;
/// Of capitals and digits, as a part of the type size.
const CAP_HEIGHT: f32 = 0.714;
/// Type above this size is a headline, whose lines stand closer.
const LARGEST_TEXT: f32 = 24.0;
const NO_GLYPH: GlyphId = GlyphId(0);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Weight {
    /// Has only the letters that translated labels need.
    Regular,
    Bold,
}

impl Weight {
    pub fn name(self) -> &'static str {
        match self {
            Weight::Regular => "NotoSans-Regular",
            Weight::Bold => "NotoSans-Bold",
        }
    }

    pub fn file(self) -> &'static [u8] {
        static REGULAR: &[u8] = include_bytes!("../../fonts/NotoSans-Regular.ttf");
        static BOLD: &[u8] = include_bytes!("../../fonts/NotoSans-Bold.ttf");
        match self {
            Weight::Regular => REGULAR,
            Weight::Bold => BOLD,
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Type {
    pub weight: Weight,
    pub size: f32,
}

impl Type {
    pub const fn regular(size: f32) -> Type {
        Type { weight: Weight::Regular, size }
    }

    pub const fn bold(size: f32) -> Type {
        Type { weight: Weight::Bold, size }
    }

    pub fn cap_height(self) -> f32 {
        CAP_HEIGHT * self.size
    }

    pub fn line_height(self) -> f32 {
        self.size * if self.size > LARGEST_TEXT { 1.18 } else { 1.3 }
    }
}

/// One line of shaped text. Its lengths are in [`UNITS`].
pub(super) struct Run {
    pub weight: Weight,
    pub clusters: Vec<Cluster>,
    pub width: i32,
}

/// A letter with its accents: what was typed, and the glyphs that show it.
pub(super) struct Cluster {
    pub text: String,
    pub glyphs: Vec<Glyph>,
}

/// `x` and `y` are measured from the start of the run, and `y` points up.
pub(super) struct Glyph {
    pub id: GlyphId,
    pub x: i32,
    pub y: i32,
}

pub(super) struct Fonts {
    faces: [Face<'static>; 2],
    /// Nearly all text is one of a few digits.
    shaped: RefCell<BTreeMap<(Weight, String), Rc<Run>>>,
    missing: RefCell<Vec<char>>,
}

impl Fonts {
    pub fn new() -> Fonts {
        let face = |weight: Weight| Face::from_slice(weight.file(), 0).expect("a bundled font");
        Fonts {
            faces: [Weight::Regular, Weight::Bold].map(face),
            shaped: RefCell::default(),
            missing: RefCell::default(),
        }
    }

    pub fn face(&self, weight: Weight) -> &Face<'static> {
        &self.faces[weight as usize]
    }

    /// The letters without a glyph in all that has been shaped or measured.
    pub fn missing(&self) -> Vec<char> {
        self.missing.borrow().clone()
    }

    pub fn run(&self, text: &str, weight: Weight) -> Rc<Run> {
        let mut shaped = self.shaped.borrow_mut();
        let run =
            shaped.entry((weight, text.into())).or_insert_with(|| self.shape(text, weight).into());
        Rc::clone(run)
    }

    pub fn width(&self, text: &str, style: Type) -> f32 {
        self.run(text, style.weight).width as f32 * style.size / UNITS
    }

    /// Breaks `text` at its line breaks, and between words so that it stays within `width`. A word
    /// that is wider than that is broken between letters.
    pub fn wrap(&self, text: &str, width: f32, style: Type) -> Vec<String> {
        let fits = |text: &str| self.width(text, style) <= width;
        let mut lines: Vec<String> = Vec::new();
        for paragraph in text.lines() {
            let first = lines.len();
            let mut add = |gap: &str, piece: &str| match lines[first..].last_mut() {
                Some(line) if fits(&format!("{line}{gap}{piece}")) => line.extend([gap, piece]),
                _ => lines.push(piece.into()),
            };
            for word in paragraph.split_ascii_whitespace() {
                if fits(word) {
                    add(" ", word);
                    continue;
                }
                for (index, letter) in self.run(word, style.weight).clusters.iter().enumerate() {
                    add(if index == 0 { " " } else { "" }, &letter.text);
                }
            }
        }
        lines
    }

    fn shape(&self, text: &str, weight: Weight) -> Run {
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(text);
        buffer.set_direction(Direction::LeftToRight);
        let shaped = rustybuzz::shape(self.face(weight), &[], buffer);

        let mut width = 0;
        let mut spans: Vec<(Range<usize>, Vec<Glyph>)> = Vec::new();
        for (info, place) in shaped.glyph_infos().iter().zip(shaped.glyph_positions()) {
            let id = GlyphId(info.glyph_id as u16);
            let glyph = Glyph { id, x: width + place.x_offset, y: place.y_offset };
            width += place.x_advance;
            let start = info.cluster as usize;
            match spans.last_mut() {
                Some((span, glyphs)) if span.start >= start => glyphs.push(glyph),
                last => {
                    last.into_iter().for_each(|(span, _)| span.end = start);
                    spans.push((start..text.len(), vec![glyph]));
                }
            }
        }
        let cluster =
            |(span, glyphs): (Range<usize>, _)| Cluster { text: text[span].into(), glyphs };
        let clusters: Vec<_> = spans.into_iter().map(cluster).collect();
        clusters.iter().for_each(|cluster| self.note_missing(cluster, weight));
        Run { weight, clusters, width }
    }

    fn note_missing(&self, cluster: &Cluster, weight: Weight) {
        if cluster.glyphs.iter().all(|glyph| glyph.id != NO_GLYPH) {
            return;
        }
        let is_lacking = |&letter: &char| {
            self.face(weight).glyph_index(letter).is_none_or(|glyph| glyph == NO_GLYPH)
        };
        // Only the first, since what follows an emoji is invisible by itself.
        let letter = cluster.text.chars().find(is_lacking);
        let mut missing = self.missing.borrow_mut();
        if let Some(letter) = letter.filter(|letter| !missing.contains(letter)) {
            missing.push(letter);
        }
    }
}
