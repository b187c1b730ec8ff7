//! The type that made-up pictures are set in.

use std::collections::BTreeMap;
use std::path::Path;

use ab_glyph::FontArc;
use walkdir::WalkDir;

use crate::dice::Dice;

/// Parts of the names of fonts that no puzzle is set in.
const TOO_ODD: &str =
    "ita,oblique,inclined,thin,hairline,extralight,math,small,stencil,symbol,d050";

/// Families, each with its weights and widths.
pub struct Fonts(Vec<Vec<FontArc>>);

impl Fonts {
    /// Every font in `folder` and below. `None` if there is none.
    pub fn in_folder(folder: &Path) -> Option<Fonts> {
        let mut families: BTreeMap<String, Vec<FontArc>> = BTreeMap::new();
        for file in WalkDir::new(folder).sort_by_file_name().into_iter().flatten() {
            let name = file.file_name().to_string_lossy().to_lowercase();
            let read = || FontArc::try_from_vec(std::fs::read(file.path()).ok()?).ok();
            if !TOO_ODD.split(',').any(|odd| name.contains(odd))
                && let Some(font) = read()
            {
                let family = name.chars().take_while(char::is_ascii_alphabetic).collect();
                families.entry(family).or_default().push(font);
            }
        }
        (!families.is_empty()).then(|| Fonts(families.into_values().collect()))
    }

    pub fn embedded(files: &[&'static [u8]]) -> Fonts {
        let font = |&file| FontArc::try_from_slice(file).expect("a sound font");
        Fonts(vec![files.iter().map(font).collect()])
    }

    pub(crate) fn pick(&self, dice: &mut Dice) -> &FontArc {
        let family = dice.pick(&self.0);
        dice.pick(family)
    }
}
