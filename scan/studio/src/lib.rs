//! Made-up pictures of puzzles whose answers are known, to train, test and measure the reader.

mod camera;
mod canvas;
mod dice;
mod fonts;
mod hand;
mod page;
pub mod puzzles;
mod scenes;
mod specimens;

use image::RgbImage;
use suguru_core::{Digit, Grid, Puzzle};
use suguru_scan::training::Class;
use suguru_scan::{Mesh, Picture};

use camera::Pose;
pub use camera::jpeg;
pub use dice::Dice;
pub use fonts::Fonts;
use page::{Medium, Page};
pub use scenes::Scene;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Screenshot,
    Scan,
    Photo,
    /// A photo so small and blurred that a person must look twice.
    PoorPhoto,
    /// Twelve megapixels, as a phone takes them.
    LargePhoto,
}

pub struct Shot {
    pub image: RgbImage,
    pub puzzle: Puzzle,
    /// What each cell holds.
    pub classes: Vec<Class>,
    pub mesh: Mesh,
    pub is_dark: bool,
}

pub fn picture(image: &RgbImage) -> Picture<'_> {
    Picture::new(image.width(), image.height(), image).expect("three bytes a pixel")
}

/// What to take a picture of, and how.
pub struct Setup<'a> {
    pub kind: Kind,
    pub scene: Scene,
    pub fonts: &'a Fonts,
    /// A cell's side in the picture, in pixels.
    pub cell: f32,
    /// Whether there is a page around the grid, which may lie any way up.
    pub is_whole_page: bool,
}

impl Shot {
    /// The player's numbers.
    pub fn entries(&self) -> Grid {
        let entry = |(class, clue): (&Class, Option<Digit>)| match *class {
            Class::Typed(number) | Class::Written(number) if clue.is_none() => Digit::new(number),
            _ => None,
        };
        self.classes.iter().zip(self.puzzle.givens().iter()).map(entry).collect()
    }

    /// The picture of a proper puzzle that `seed` stands for.
    pub fn of_seed(kind: Kind, scene: Scene, fonts: &Fonts, seed: u64) -> Shot {
        let dice = &mut Dice::new(seed);
        let (puzzle, solution) =
            if scene == Scene::Shaped { puzzles::shaped(dice) } else { puzzles::proper(dice) };
        if kind == Kind::LargePhoto {
            let side = puzzle.layout().width().max(puzzle.layout().height());
            let setup =
                Setup { kind, scene, fonts, cell: 2400.0 / (side + 4) as f32, is_whole_page: true };
            return setup.shoot(puzzle, &solution, dice);
        }
        let cell = dice.between(35.0, if kind == Kind::PoorPhoto { 45.0 } else { 80.0 });
        Setup { kind, scene, fonts, cell, is_whole_page: true }.shoot(puzzle, &solution, dice)
    }
}

impl Setup<'_> {
    pub fn shoot(&self, puzzle: Puzzle, solution: &Grid, dice: &mut Dice) -> Shot {
        let medium = match self.kind {
            Kind::Screenshot if dice.chance(0.35) => Medium::DarkScreen,
            Kind::Screenshot => Medium::LightScreen,
            _ => Medium::Paper,
        };
        let zoom = if medium == Medium::Paper { 1.3 } else { 1.0 };
        let page = self.print(&puzzle, solution, medium, zoom, dice);
        let (width, height) = (puzzle.layout().width(), puzzle.layout().height());
        let crossing = |column, row| page.at(column as f32, row as f32);
        let (image, mesh) = if medium == Medium::Paper {
            let turns = if self.is_whole_page && dice.chance(0.4) { dice.below(4) } else { 0 };
            let carelessness = f32::from(self.kind != Kind::Scan);
            let mut pose = Pose::new(&page.canvas, zoom, carelessness, turns, dice);
            if self.kind == Kind::LargePhoto {
                pose.size = [4000, 3000];
            }
            let mesh =
                Mesh::new(width, height, |column, row| pose.in_picture(crossing(column, row)));
            (self.photograph(&page, &pose, dice), mesh)
        } else {
            (camera::develop(&page.canvas, 0.0, dice), Mesh::new(width, height, crossing))
        };
        Shot { image, puzzle, classes: page.classes, mesh, is_dark: medium == Medium::DarkScreen }
    }

    fn print(
        &self,
        puzzle: &Puzzle,
        solution: &Grid,
        medium: Medium,
        zoom: f32,
        dice: &mut Dice,
    ) -> Page {
        let margin = match (self.is_whole_page && dice.chance(0.85), medium) {
            (true, _) => dice.between(1.0, 3.0),
            (false, Medium::Paper) => 0.25,
            (false, _) => dice.between(0.0, 0.1),
        };
        let mut page = Page::new(puzzle, medium, self.cell * zoom, margin, dice);
        if dice.chance(0.35) {
            page.tint_regions(puzzle, dice);
        }
        if medium == Medium::Paper && dice.chance(0.4) {
            page.show_through(puzzle, self.fonts, dice);
        }
        let selection = (self.scene == Scene::MidGame).then(|| page.highlight(puzzle, dice));
        page.draw_lines(puzzle, dice);
        let clues = page.print_clues(puzzle, self.scene, self.fonts, dice);
        if margin >= 1.0 {
            page.surround(puzzle, self.fonts, dice);
        }
        match self.scene {
            Scene::Plain if medium == Medium::Paper && dice.chance(0.3) => {
                page.pencil_in(puzzle, solution, dice.between(0.1, 1.2), self.fonts, dice);
            }
            Scene::HalfSolved => {
                let numbers = scenes::with_slips(puzzle, solution, dice);
                let share = if self.is_whole_page { dice.between(0.3, 0.7) } else { 0.9 };
                page.pencil_in(puzzle, &numbers, share, self.fonts, dice);
            }
            Scene::MidGame | Scene::Answers => {
                let numbers = scenes::with_slips(puzzle, solution, dice);
                page.type_in(puzzle, &numbers, self.scene, clues, dice);
            }
            Scene::Shadow => page.cast_shadow(puzzle, dice),
            Scene::Table => page.type_words(puzzle, self.fonts, dice),
            Scene::Plain | Scene::ColouredClues | Scene::Shaped => {}
        }
        if medium != Medium::Paper && dice.chance(if selection.is_some() { 0.6 } else { 0.25 }) {
            page.type_notes(puzzle, self.fonts, dice);
        }
        if let Some(selection) = selection {
            page.ring(puzzle, selection, dice);
        }
        page
    }

    fn photograph(&self, page: &Page, pose: &Pose, dice: &mut Dice) -> RgbImage {
        let mut canvas = pose.view(&page.canvas, dice);
        // Blur is in cells, noise in shares of white.
        let (blur, noise, quality) = match self.kind {
            Kind::Photo => (dice.between(0.008, 0.035), 0.025, 45),
            Kind::PoorPhoto => (dice.between(0.035, 0.075), 0.02, 35),
            Kind::LargePhoto => (0.008, 0.025, 90),
            _ => (dice.between(0.006, 0.015), 0.012, 70),
        };
        if self.kind != Kind::Scan {
            camera::light(&mut canvas, dice);
        }
        camera::defocus(&mut canvas, blur * self.cell, dice);
        let image = camera::develop(&canvas, dice.between(0.0, noise), dice);
        camera::compressed(&image, dice.between(quality as f32, 95.0) as u8)
    }
}
