//! Picture files into pixels.

use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader};
use suguru_scan::Picture;

use crate::output::is_standard;

/// The first bytes tell the format, whatever the file is called.
pub fn open(path: &Path) -> Result<DynamicImage> {
    let mut file: Box<dyn Read> =
        if is_standard(path) { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    file.by_ref().take(32).read_to_end(&mut bytes)?;
    let format = image::guess_format(&bytes).ok().filter(ImageFormat::reading_enabled);
    let format = format.context("it is not a JPEG, PNG or WebP picture")?;
    file.read_to_end(&mut bytes)?;
    ensure!(format != ImageFormat::Jpeg || has_end(&bytes), "the picture is damaged (cut short)");

    let explain = |error| match error {
        ImageError::Limits(_) => anyhow!("the picture is too large to decode"),
        error => anyhow!("the picture is damaged ({})", error.to_string().trim()),
    };
    let reader = ImageReader::with_format(Cursor::new(bytes), format);
    let mut decoder = reader.into_decoder().map_err(explain)?;
    let (width, height) = decoder.dimensions();
    Picture::check_size(width, height)?;
    let orientation = decoder.orientation().map_err(explain)?;
    let mut image = DynamicImage::from_decoder(decoder).map_err(explain)?;
    image.apply_orientation(orientation);
    Ok(image)
}

/// The decoder would fill in what a JPEG lacks with grey.
fn has_end(jpeg: &[u8]) -> bool {
    // The application segments at the start may hold a thumbnail, with an end of its own.
    let mut rest = &jpeg[2..];
    while let [0xFF, 0xE0..=0xEF, high, low, ..] = *rest {
        rest = rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default();
    }
    rest.windows(2).rev().any(|marker| marker == [0xFF, 0xD9])
}
