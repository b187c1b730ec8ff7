use suguru_core::generator::{Completion, Shape, Sketch, Wish, complete, generate};
use suguru_core::logic::Level;

use crate::quality::square;
use crate::report::{Times, table};
use crate::sketched::{check, doodled, erased};

const SEEDS: u64 = 20;

pub fn run() {
    table(
        &format!("Milliseconds to complete a sketch, over {SEEDS} seeds at each level:"),
        &format!(
            "Sketch | Level reached | Nearest | Mended (mean walls) | No answer | {}",
            Times::HEADINGS
        ),
    );
    for (name, sketch) in sketches(10) {
        print_row(&name, sketch);
    }
    for side in [6, 15] {
        sketches(side).into_iter().skip(2).step_by(2).for_each(|(name, it)| print_row(&name, it));
    }

    table("Milliseconds for each shape at each size:", &format!("Level | {}", Times::HEADINGS));
    for level in Level::ALL {
        let mut times = Times::default();
        for (shape, &side) in
            Shape::ALL.into_iter().flat_map(|it| [it].repeat(4).into_iter().zip(it.sides()))
        {
            for (seed, bigger) in (0..SEEDS / 2).zip([false, true].into_iter().cycle()) {
                let wish = Wish { shape: Some(shape), ..square(side, level, bigger).into() };
                if wish.check().is_ok() {
                    times.measure(|| generate(wish, seed)).unwrap();
                }
            }
        }
        println!("| {level:?} | {} |", times.cells());
    }
}

type Sketcher = Box<dyn Fn(u64) -> Sketch>;

fn sketches(side: usize) -> Vec<(String, Sketcher)> {
    let part = |regions, clues| -> (String, Sketcher) {
        let made = move |seed| generate(square(side, Level::Easy, seed % 4 == 3), seed).unwrap();
        let name = format!("{side}×{side}, {regions}% of its regions, {clues}% clues");
        (name, Box::new(move |seed| erased(&made(seed), regions, clues, seed)))
    };
    let doodle = |largest| -> (String, Sketcher) {
        let name = format!("{side}×{side}, random regions of up to {largest}");
        (name, Box::new(move |seed| doodled(side, largest, seed)))
    };
    vec![
        part(0, 5),
        part(15, 0),
        part(50, 5),
        part(85, 0),
        part(100, 0),
        part(100, 30),
        doodle(5),
        doodle(7),
    ]
}

fn print_row(name: &str, sketcher: Sketcher) {
    let (mut times, mut counts, mut walls) = (Times::default(), [0; 4], 0);
    for (seed, level) in (0..SEEDS * 5).zip(Level::ALL.into_iter().cycle()) {
        let sketch = sketcher(seed);
        let answer = times.measure(|| complete(&sketch, level, seed));
        check(&sketch, level, &answer);
        counts[match answer {
            Completion::Done { .. } => 0,
            Completion::Nearest { .. } => 1,
            Completion::Unfillable { mend: Some(mend), .. } => {
                walls += mend.added_walls.len() + mend.removed_walls.len();
                2
            }
            _ => 3,
        }] += 1;
    }
    let [done, nearest, mended, failed] = counts;
    let walls = walls as f64 / f64::from(mended.max(1));
    println!(
        "| {name} | {done} | {nearest} | {mended} ({walls:.1}) | {failed} | {} |",
        times.cells()
    );
}
