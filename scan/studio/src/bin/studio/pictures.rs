//! A folder of made-up pictures, with their puzzles in `expected.jsonl`.

use std::fs;
use std::path::Path;

use suguru_studio::{Fonts, Kind, Shot, jpeg};

use crate::Outcome;

pub fn write(
    fonts: &Fonts,
    folder: &Path,
    kind: &str,
    seeds: impl Iterator<Item = u64>,
) -> Outcome {
    let kind = match kind {
        "screenshot" => Kind::Screenshot,
        "scan" => Kind::Scan,
        "photo" => Kind::Photo,
        "poor" => Kind::PoorPhoto,
        "large" => Kind::LargePhoto,
        _ => return Err(crate::USAGE.into()),
    };
    fs::create_dir_all(folder)?;
    let mut expected = String::new();
    for seed in seeds {
        let Shot { image, puzzle, .. } = Shot::of_seed(kind, fonts, seed);
        let file = format!("{seed}.{}", if kind == Kind::LargePhoto { "jpg" } else { "png" });
        match kind {
            Kind::LargePhoto => fs::write(folder.join(&file), jpeg(&image, 92))?,
            _ => image.save(folder.join(&file))?,
        }
        let mut line = serde_json::to_value(puzzle)?;
        line["file"] = file.into();
        expected += &format!("{line}\n");
    }
    Ok(fs::write(folder.join("expected.jsonl"), expected)?)
}
