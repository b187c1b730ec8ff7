//! What a camera or a scanner does to a page.

use std::f32::consts::{FRAC_PI_2, PI};

use image::RgbImage;
use image::codecs::jpeg::JpegEncoder;
use suguru_scan::Point;

use crate::canvas::{Canvas, mix};
use crate::dice::Dice;

/// Where the page lies in the picture.
pub struct Pose {
    pub size: [usize; 2],
    page_size: Point,
    /// Pixels of the page for one of the picture.
    zoom: f32,
    /// The sine and cosine of the page's turn.
    turn: (f32, f32),
    slant: Point,
    bend: [f32; 3],
}

impl Pose {
    /// `carelessness` is 0 for a flatbed scanner and 1 for a phone over a bent page.
    pub fn new(page: &Canvas, zoom: f32, carelessness: f32, turns: usize, dice: &mut Dice) -> Pose {
        let page_size = Point::new(page.width as f32, page.height as f32);
        let mut around = |size: f32| dice.around(size * carelessness);
        let mut pose = Pose {
            size: [0; 2],
            page_size,
            zoom,
            slant: Point::new(around(0.3), around(0.3)) * (zoom / page_size.x.max(page_size.y)),
            bend: [around(0.018), around(0.018), around(PI)],
            turn: (turns as f32 * FRAC_PI_2 + dice.around(0.02 + 0.25 * carelessness)).sin_cos(),
        };
        let corners = [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)]
            .map(|(x, y)| pose.in_picture(Point::new(x * page_size.x, y * page_size.y)));
        let extent = |of: fn(&Point) -> f32| 2.0 * corners.iter().map(of).fold(0.0, f32::max);
        pose.size =
            [extent(|corner| corner.x.abs()) as usize, extent(|corner| corner.y.abs()) as usize];
        pose
    }

    fn on_page(&self, pixel: Point) -> Point {
        let at = pixel - Point::new(self.size[0] as f32, self.size[1] as f32) * 0.5;
        let at = at * (self.zoom / (1.0 + self.slant.x * at.x + self.slant.y * at.y));
        let (sin, cos) = self.turn;
        let at = Point::new(cos * at.x + sin * at.y, cos * at.y - sin * at.x);
        let ([across, down, phase], side) = (self.bend, self.page_size.x.min(self.page_size.y));
        let (x, y) = (at.x / self.page_size.x, at.y / self.page_size.y);
        let wave = Point::new(across * (4.0 * y + phase).sin(), down * (6.0 * x + y + phase).cos());
        at + wave * side + self.page_size * 0.5
    }

    /// The reverse of `on_page`, by ever better guesses.
    pub fn in_picture(&self, place: Point) -> Point {
        let (sin, cos) = self.turn;
        (0..30).fold(Point::new(self.size[0] as f32, self.size[1] as f32) * 0.5, |guess, _| {
            let off = (place - self.on_page(guess)) * (0.6 / self.zoom);
            guess + Point::new(cos * off.x - sin * off.y, cos * off.y + sin * off.x)
        })
    }

    pub fn view(&self, page: &Canvas, dice: &mut Dice) -> Canvas {
        let table = mix([0.45, 0.3, 0.2], [dice.between(0.1, 0.9); 3], dice.between(0.0, 1.0));
        let mut canvas = Canvas::new(self.size[0], self.size[1], table);
        for (y, row) in canvas.pixels.chunks_mut(self.size[0]).enumerate() {
            for (x, pixel) in row.iter_mut().enumerate() {
                let place = self.on_page(Point::new(x as f32 + 0.5, y as f32 + 0.5));
                *pixel = page.at(place).unwrap_or(table);
            }
        }
        canvas
    }
}

/// Coloured, uneven light, with the shadow of a hand or a patch of glare.
pub fn light(canvas: &mut Canvas, dice: &mut Dice) {
    let exposure = dice.between(0.5, 1.0);
    let cast = [dice.between(0.8, 1.05), dice.between(0.9, 1.0), dice.between(0.65, 1.05)];
    let (across, down, vignette) = (dice.around(0.4), dice.around(0.4), dice.between(0.0, 0.6));
    let shadow = if dice.chance(0.4) { dice.between(0.2, 0.55) } else { 0.0 };
    let ((sin, cos), softness) = (dice.around(PI).sin_cos(), dice.between(0.01, 0.12));
    let glare = if dice.chance(0.2) { dice.between(0.1, 0.4) } else { 0.0 };
    let spot = Point::new(dice.around(0.3), dice.around(0.3));
    let (width, height) = (canvas.width, canvas.height);
    for (y, row) in canvas.pixels.chunks_mut(width).enumerate() {
        for (x, pixel) in row.iter_mut().enumerate() {
            let (x, y) = (x as f32 / width as f32 - 0.5, y as f32 / height as f32 - 0.5);
            let off = Point::new(x, y) - spot;
            let shade = ((off.x * cos + off.y * sin + off.x * off.y) / softness).clamp(0.0, 1.0);
            let even = 1.0 + across * x + down * y - vignette * (x * x + y * y);
            let lit = exposure * even * (1.0 - shadow * shade);
            let shine = glare / (1.0 + 40.0 * (off.x * off.x + off.y * off.y));
            *pixel = mix(std::array::from_fn(|c| pixel[c] * cast[c] * lit), [1.0; 3], shine);
        }
    }
}

/// Blurs by `deviation` pixels, and perhaps sharpens again as phones do.
pub fn defocus(canvas: &mut Canvas, deviation: f32, dice: &mut Dice) {
    canvas.blur(deviation * dice.between(0.75, 1.25), deviation * dice.between(0.75, 1.25));
    if dice.chance(0.3) {
        let (sharp, amount) = (canvas.pixels.clone(), dice.between(1.3, 2.0));
        canvas.blur(1.3, 1.3);
        canvas
            .pixels
            .iter_mut()
            .zip(sharp)
            .for_each(|(soft, sharp)| *soft = mix(*soft, sharp, amount));
    }
}

pub fn develop(canvas: &Canvas, noise: f32, dice: &mut Dice) -> RgbImage {
    let mut image = RgbImage::new(canvas.width as u32, canvas.height as u32);
    for (pixel, colour) in image.pixels_mut().zip(&canvas.pixels) {
        let grain = noise * dice.bell();
        pixel.0 = colour.map(|value| ((value + grain) * 255.0 + 0.5) as u8);
    }
    image
}

pub fn jpeg(image: &RgbImage, quality: u8) -> Vec<u8> {
    let mut file = Vec::new();
    JpegEncoder::new_with_quality(&mut file, quality).encode_image(image).expect("a sound picture");
    file
}

pub fn compressed(image: &RgbImage, quality: u8) -> RgbImage {
    image::load_from_memory(&jpeg(image, quality)).expect("our own JPEG").into_rgb8()
}
