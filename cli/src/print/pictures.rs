//! Bare grids as SVG or PNG files.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use png::{ColorType, Encoder, PixelDimensions, Unit};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};
use suguru_game::print::{PICTURE_DPI, Picture};

const METRES_AN_INCH: f32 = 0.0254;

#[derive(Clone, Copy)]
pub enum Format {
    Svg,
    Png,
}

impl Format {
    /// `None` for any other name, which is a PDF's.
    pub fn of(path: &Path) -> Option<Format> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "svg" => Some(Format::Svg),
            "png" => Some(Format::Png),
            _ => None,
        }
    }

    pub fn encode(self, picture: Picture, is_tinted: bool) -> Result<Vec<u8>> {
        match self {
            Format::Svg => Ok(picture.svg.into()),
            Format::Png => png(&picture, is_tinted),
        }
    }
}

/// `out` for one picture. Several are `NAME-01.png` and so on, so that they sort in their order.
pub fn file_names(out: &Path, count: usize, suffix: &str) -> impl Iterator<Item = PathBuf> {
    let digits = count.to_string().len();
    (1..=count).map(move |position| {
        let number = if count > 1 { format!("-{position:0digits$}") } else { String::new() };
        let mut name = out.file_stem().unwrap_or_default().to_owned();
        name.push(format!("{number}{suffix}."));
        name.push(out.extension().unwrap_or_default());
        out.with_file_name(name)
    })
}

fn png(&Picture { ref svg, width, height, .. }: &Picture, is_tinted: bool) -> Result<Vec<u8>> {
    let dpi = PICTURE_DPI as f32;
    let tree = Tree::from_str(svg, &Options { dpi, ..Options::default() }, &Resolvers::default())?;
    let mut pixmap = Pixmap::new(width, height).context("the picture has no size")?;
    resvg::render(&tree, Transform::identity(), &mut pixmap.as_mut());

    // A press prints grey with black ink alone, and RGB black with all its inks.
    let colours = if is_tinted { ColorType::Rgb } else { ColorType::Grayscale };
    let pixels = pixmap.data().chunks_exact(4);
    let samples = Vec::from_iter(pixels.flat_map(|rgba| &rgba[..colours.samples()]).copied());

    let mut file = Vec::new();
    let mut encoder = Encoder::new(&mut file, width, height);
    let density = (dpi / METRES_AN_INCH).round() as u32;
    encoder.set_color(colours);
    encoder.set_pixel_dims(Some(PixelDimensions {
        xppu: density,
        yppu: density,
        unit: Unit::Meter,
    }));
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&samples)?;
    writer.finish()?;
    Ok(file)
}
