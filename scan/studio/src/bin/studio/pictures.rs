//! A folder of made-up pictures, with their puzzles in `expected.jsonl`.

use std::fs;
use std::path::Path;

use suguru_studio::{Fonts, Kind, Scene, Shot, jpeg};

use crate::Outcome;

pub fn write(
    fonts: &Fonts,
    folder: &Path,
    kind: &str,
    seeds: impl Iterator<Item = u64>,
) -> Outcome {
    let (kind, scene) = match kind {
        "screenshot" => (Kind::Screenshot, Scene::Plain),
        "scan" => (Kind::Scan, Scene::Plain),
        "photo" => (Kind::Photo, Scene::Plain),
        "poor" => (Kind::PoorPhoto, Scene::Plain),
        "large" => (Kind::LargePhoto, Scene::HalfSolved),
        "half-solved" => (Kind::Photo, Scene::HalfSolved),
        "mid-game" => (Kind::Screenshot, Scene::MidGame),
        "answers" => (Kind::Scan, Scene::Answers),
        "coloured" => (Kind::Scan, Scene::ColouredClues),
        "shadow" => (Kind::Scan, Scene::Shadow),
        "shaped" => (Kind::Photo, Scene::Shaped),
        "shaped-screenshot" => (Kind::Screenshot, Scene::Shaped),
        _ => return Err(crate::USAGE.into()),
    };
    fs::create_dir_all(folder)?;
    let mut expected = String::new();
    for seed in seeds {
        let shot = Shot::of_seed(kind, scene, fonts, seed);
        let Shot { image, puzzle, .. } = &shot;
        let file = format!("{seed}.{}", if kind == Kind::LargePhoto { "jpg" } else { "png" });
        match kind {
            Kind::LargePhoto => fs::write(folder.join(&file), jpeg(image, 92))?,
            _ => image.save(folder.join(&file))?,
        }
        let mut line = serde_json::to_value(puzzle)?;
        line["file"] = file.into();
        line["entries"] = shot.entries().to_numbers().into();
        expected += &format!("{line}\n");
    }
    Ok(fs::write(folder.join("expected.jsonl"), expected)?)
}
