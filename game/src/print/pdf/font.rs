//! Embeds the glyphs that a PDF uses, with a map back to the text that they stand for.

use std::collections::BTreeMap;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Name, Rect, Ref, Str};
use rustybuzz::ttf_parser::GlyphId;
use subsetter::GlyphRemapper;

use super::File;
use crate::checksums::CRC_32;
use crate::print::font::{Fonts, Weight};

const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };
/// A descriptor must state a stem's width, but only a reader that lacks the font would use it.
const STEM_WIDTH: f32 = 100.0;

pub(super) fn resource_name(weight: Weight) -> Name<'static> {
    Name(weight.name().as_bytes())
}

/// Numbers each pair of a glyph and its text: "é" may be typed as one character or as two.
pub(super) struct Codes<'a> {
    fonts: &'a Fonts,
    used: BTreeMap<Weight, Vec<(GlyphId, String)>>,
}

impl<'a> Codes<'a> {
    pub fn new(fonts: &'a Fonts) -> Codes<'a> {
        Codes { fonts, used: BTreeMap::new() }
    }

    /// Counts from 1, because code 0 means "no glyph".
    pub fn code(&mut self, weight: Weight, glyph: GlyphId, text: &str) -> u16 {
        let used = self.used.entry(weight).or_default();
        let known = used.iter().position(|known| known.0 == glyph && known.1 == text);
        let index = known.unwrap_or_else(|| {
            used.push((glyph, text.into()));
            used.len() - 1
        });
        index as u16 + 1
    }

    pub fn advance(&self, weight: Weight, glyph: GlyphId) -> i32 {
        self.fonts.face(weight).glyph_hor_advance(glyph).unwrap_or(0).into()
    }

    /// Returns the fonts as a page's resources.
    pub fn embed(&self, file: &mut File) -> Vec<(Name<'static>, Ref)> {
        let embed = |(&weight, used): (&Weight, &Vec<_>)| {
            (resource_name(weight), self.embed_font(file, weight, used))
        };
        self.used.iter().map(embed).collect()
    }

    fn embed_font(&self, file: &mut File, weight: Weight, used: &[(GlyphId, String)]) -> Ref {
        let mut kept = GlyphRemapper::new();
        let glyphs = [0].into_iter().chain(used.iter().map(|(glyph, _)| kept.remap(glyph.0)));
        let glyph_map = file.stream(&glyphs.flat_map(u16::to_be_bytes).collect::<Vec<_>>());
        let subset = subsetter::subset(weight.file(), 0, &kept).expect("a bundled font");
        let program = file.stream(&subset);

        let mut texts = UnicodeCmap::<u16>::new(Name(b"Custom"), IDENTITY);
        (1..).zip(used).for_each(|(code, (_, text))| texts.pair_with_multiple(code, text.chars()));
        let texts = file.stream(&texts.finish());

        let name = format!("{}+{}", subset_tag(&subset), weight.name());
        let name = Name(name.as_bytes());
        let (font, descendant, descriptor) = (file.next.bump(), file.next.bump(), file.next.bump());
        file.pdf
            .type0_font(font)
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(descendant)
            .to_unicode(texts);
        file.pdf
            .cid_font(descendant)
            .subtype(CidFontType::Type2)
            .base_font(name)
            .system_info(IDENTITY)
            .font_descriptor(descriptor)
            .cid_to_gid_map_stream(glyph_map)
            .widths()
            .consecutive(1, used.iter().map(|&(glyph, _)| self.advance(weight, glyph) as f32));

        let face = self.fonts.face(weight);
        let bounds = face.global_bounding_box();
        let [left, bottom, right, top] =
            [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max].map(f32::from);
        file.pdf
            .font_descriptor(descriptor)
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(left, bottom, right, top))
            .italic_angle(0.0)
            .ascent(face.ascender().into())
            .descent(face.descender().into())
            .cap_height(face.capital_height().unwrap_or(face.ascender()).into())
            .stem_v(STEM_WIDTH)
            .font_file2(program);
        font
    }
}

/// Six capitals that tell one subset from another when PDFs are joined.
fn subset_tag(subset: &[u8]) -> String {
    let checksum = CRC_32.checksum(subset);
    (0..6).map(|place| char::from(b'A' + (checksum / 26u32.pow(place) % 26) as u8)).collect()
}
