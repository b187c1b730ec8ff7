//! The type that made-up pictures are set in, and the hands that write in them.

use std::collections::BTreeMap;
use std::path::Path;

use ab_glyph::FontArc;
use walkdir::WalkDir;

use crate::dice::Dice;
use crate::specimens::Specimens;

/// Parts of the names of fonts that no puzzle is set in.
const TOO_ODD: &str =
    "ita,oblique,inclined,thin,hairline,extralight,math,small,stencil,symbol,d050";

pub struct Fonts {
    /// Each with its weights and widths.
    families: Vec<Vec<FontArc>>,
    pub(crate) specimens: Option<Specimens>,
}

impl Fonts {
    /// Every font in `folder` and below, and the handwriting in its `mnist`. `None` if it has no font.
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
        let specimens = Specimens::in_folder(&folder.join("mnist"));
        (!families.is_empty())
            .then(|| Fonts { families: families.into_values().collect(), specimens })
    }

    pub fn embedded(files: &[&'static [u8]]) -> Fonts {
        let font = |&file| FontArc::try_from_slice(file).expect("a sound font");
        Fonts { families: vec![files.iter().map(font).collect()], specimens: None }
    }

    pub(crate) fn pick(&self, dice: &mut Dice) -> &FontArc {
        let family = dice.pick(&self.families);
        dice.pick(family)
    }
}
