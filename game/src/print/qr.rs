//! A link as a QR code, for paper and for the screen.

use qrcodegen::{QrCode, QrCodeEcc};
use serde::Serialize;
use ts_rs::TS;

/// The light border that scanners need, in modules.
const QUIET_ZONE: i32 = 4;

pub(super) struct Qr(QrCode);

/// A QR code to draw dark on light, in a square `viewBox` that includes its border.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct QrPicture {
    pub size: i32,
    /// SVG path data.
    pub path: String,
}

/// Filled squares side by side in one row.
pub(super) struct Bar {
    pub x: i32,
    pub y: i32,
    pub length: i32,
}

impl Bar {
    /// SVG path data.
    pub fn outline(&self) -> String {
        let Bar { x, y, length } = self;
        format!("M{x} {y}h{length}v1h-{length}z")
    }
}

impl Qr {
    /// The lowest error correction gives the largest modules, which helps a camera most.
    pub fn new(text: &str) -> Option<Qr> {
        QrCode::encode_binary(text.as_bytes(), QrCodeEcc::Low).ok().map(Qr)
    }

    /// Modules a side, without the border.
    pub fn size(&self) -> i32 {
        self.0.size()
    }

    pub fn bars(&self) -> impl Iterator<Item = Bar> {
        let modules = (0..self.size()).flat_map(|y| (0..self.size()).map(move |x| (x, y)));
        let is_dark = |x, y| self.0.get_module(x, y);
        modules.filter(move |&(x, y)| is_dark(x, y) && !is_dark(x - 1, y)).map(move |(x, y)| Bar {
            x,
            y,
            length: (x..).take_while(|&x| is_dark(x, y)).count() as i32,
        })
    }
}

impl QrPicture {
    /// `None` if `text` is too long for a QR code.
    pub(super) fn of(text: &str) -> Option<QrPicture> {
        let qr = Qr::new(text)?;
        let inside = |bar: Bar| Bar { x: bar.x + QUIET_ZONE, y: bar.y + QUIET_ZONE, ..bar };
        let path = qr.bars().map(|bar| inside(bar).outline()).collect();
        Some(QrPicture { size: qr.size() + 2 * QUIET_ZONE, path })
    }
}
