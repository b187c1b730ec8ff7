//! Boards with holes, which only their QR code can give.

use image::imageops::overlay;
use image::{Rgb, RgbImage};
use qrcodegen::{QrCode, QrCodeEcc};
use suguru_core::formats::link;
use suguru_scan::{Gap, read};
use suguru_studio::{Fonts, Kind, Scene, Shot, picture};

fn shoot(kind: Kind, scene: Scene, seed: u64) -> Shot {
    Shot::of_seed(kind, scene, &Fonts::embedded(&[dejavu::sans::regular()]), seed)
}

#[test]
fn a_shaped_board_is_never_read_without_a_doubt_and_is_mostly_named() {
    let mut named = 0;
    for seed in 0..20 {
        let kind = if seed % 2 == 0 { Kind::Screenshot } else { Kind::Scan };
        let Shot { image, puzzle, .. } = shoot(kind, Scene::Shaped, seed);
        assert!(puzzle.layout().has_holes());
        let readings = read(&picture(&image)).unwrap_or_default();
        assert!(readings.iter().all(|reading| !reading.doubts().is_empty()), "{seed}");
        named += usize::from(readings.first().is_some_and(|it| it.gap == Some(Gap::Shaped)));
    }
    assert!(named >= 17, "{named} of 20");
}

#[test]
fn a_whole_board_has_no_gap() {
    for seed in 0..10 {
        let readings = read(&picture(&shoot(Kind::Screenshot, Scene::Plain, seed).image)).unwrap();
        assert_eq!(readings[0].gap, None, "{seed}");
    }
}

#[test]
fn the_code_beside_a_shaped_board_replaces_what_was_read_of_it() {
    for seed in 0..3 {
        let Shot { image, puzzle, .. } = shoot(Kind::Screenshot, Scene::Shaped, seed);
        let text = link::app_link(&link::encode(&puzzle));
        let code = QrCode::encode_text(&text, QrCodeEcc::Medium).unwrap();
        let side = 5 * (code.size() as u32 + 12);
        let mut page = RgbImage::from_fn(image.width() + side, image.height().max(side), |x, y| {
            let is_dark = code.get_module(x as i32 / 5 - 6, y as i32 / 5 - 6);
            Rgb([if is_dark { 30 } else { 255 }; 3])
        });
        overlay(&mut page, &image, side.into(), 0);
        let puzzles: Vec<_> =
            read(&picture(&page)).unwrap().into_iter().map(|it| it.puzzle).collect();
        assert_eq!(puzzles, [puzzle], "{seed}");
    }
}
