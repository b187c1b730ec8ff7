//! The gallery of shapes, and completing a sketch.

mod sketched;

use sketched::{check, doodled, erased};
use suguru_core::formats::read;
use suguru_core::generator::{
    Completion, GenerateError, Recipe, Shape, Sketch, Wish, complete, generate,
};
use suguru_core::logic::{Level, grade};
use suguru_core::{Cell, Grid, Layout, Proper, Puzzle};

fn wish(shape: Option<Shape>, side: usize, level: Level, bigger: bool) -> Wish {
    Wish { shape, ..Recipe { width: side, height: side, level, bigger }.into() }
}

fn checked(sketch: &Sketch, level: Level, seed: u64) -> Completion {
    let answer = complete(sketch, level, seed);
    check(sketch, level, &answer);
    answer
}

fn typed(text: &str) -> Sketch {
    read(text).unwrap().puzzle.into()
}

fn cells(indices: &[usize]) -> Vec<Cell> {
    indices.iter().copied().map(Cell::new).collect()
}

#[test]
fn every_shape_is_made_at_every_size_and_level() {
    for shape in Shape::ALL {
        for (nth, &side) in shape.sides().iter().enumerate() {
            for level in Level::ALL.into_iter().filter(|&it| it < Level::Master || nth == 0) {
                let made = generate(wish(Some(shape), side, level, nth % 2 == 1), 1).unwrap();
                let layout = made.layout();
                let outline = Vec::from_iter(layout.places().map(|place| layout.contains(place)));
                assert_eq!(outline, shape.cells(side), "{shape:?} {side}");
                assert!(layout.has_holes());
                assert_eq!(Proper::new(made.puzzle().clone()), Ok(made.clone()));
                assert_eq!(grade(made.puzzle()).unwrap_or(Level::Master), level);
            }
        }
    }
    let error = generate(wish(Some(Shape::Heart), 10, Level::Easy, false), 1).unwrap_err();
    assert_eq!(error, GenerateError::BadShape { shape: Shape::Heart });
    assert_eq!(error.to_string(), "a heart is a square with a side of 9, 11, 13 or 15");
}

#[test]
fn what_is_left_of_a_puzzle_is_completed() {
    let levels = [Level::Easy, Level::Medium, Level::Hard, Level::Expert];
    let mut reached = 0;
    for (seed, (regions, clues)) in
        (0..48).zip([(0, 0), (0, 8), (20, 0), (50, 5), (85, 0), (100, 3)].into_iter().cycle())
    {
        let shape = [None, Some(Shape::Ring), Some(Shape::Diamond)][seed as usize / 6 % 3];
        let level = levels[seed as usize / 12];
        let made = generate(wish(shape, 8, level, seed % 5 == 0), seed).unwrap();
        let answer = checked(&erased(&made, regions, clues, seed), level, seed);
        assert!(
            matches!(answer, Completion::Done { .. } | Completion::Nearest { .. }),
            "{seed}: {answer:?}"
        );
        reached += usize::from(matches!(answer, Completion::Done { .. }));
    }
    assert!(reached >= 44, "{reached}");
}

#[test]
fn a_seed_gives_one_completion_and_another_seed_another() {
    let sketch = erased(&generate(wish(None, 8, Level::Easy, false), 1).unwrap(), 100, 0, 1);
    let [first, again, other] = [1, 1, 2].map(|seed| checked(&sketch, Level::Medium, seed));
    assert!(first == again && first != other);
}

#[test]
fn a_level_out_of_reach_gives_the_nearest_as_that() {
    let medium = generate(wish(None, 7, Level::Medium, false), 1).unwrap();
    let answer = checked(&medium.puzzle().clone().into(), Level::Expert, 1);
    assert!(matches!(answer, Completion::Nearest { proper } if proper.level() == Level::Medium));
}

#[test]
fn a_layout_that_cannot_be_filled_gives_its_fault_and_the_smallest_mend() {
    let sketch = typed("- - - - - -\n\nA A A B C C");
    assert!(matches!(checked(&sketch, Level::Easy, 1), Completion::Done { .. }));
    let sketch = typed("1 7\n- - - - - - -\n\nA A A B C D D");
    let Completion::Unfillable { cells: blamed, mend: Some(mend) } =
        checked(&sketch, Level::Easy, 1)
    else {
        panic!()
    };
    assert_eq!(blamed, cells(&[3, 4]));
    assert_eq!((mend.added_walls.len(), mend.removed_walls.len()), (0, 1));
}

#[test]
fn doodles_are_mended_and_then_completed() {
    let mut mended = 0;
    for seed in 0..12 {
        if let Completion::Unfillable { mend, .. } =
            checked(&doodled(7, 5, seed), Level::Easy, seed)
        {
            let answer = checked(&mend.unwrap().puzzle.into(), Level::Easy, seed);
            assert!(matches!(answer, Completion::Done { .. }), "{seed}: {answer:?}");
            mended += 1;
        }
    }
    assert!(mended >= 6, "{mended}");
}

#[test]
fn clues_that_cannot_stay_are_named() {
    for (text, blamed) in [
        ("- 2 2 - -\n\nA A B B B", &[1, 2][..]),
        ("2 - - 3 -\n\nA A B C C", &[3]),
        ("2 - - - -\n\nA A B C C", &[0]),
    ] {
        let answer = checked(&typed(&format!("1 5\n{text}")), Level::Easy, 1);
        assert_eq!(answer, Completion::BadClues { cells: cells(blamed) }, "{text}");
    }
}

#[test]
fn undrawn_cells_that_nothing_fits_are_named() {
    let sketch = Sketch { undrawn: cells(&[1]), ..typed("1 4\n- - - -\n\nA B C C") };
    assert_eq!(checked(&sketch, Level::Easy, 1), Completion::NoRoom { cells: cells(&[1]) });

    let layout = Layout::new(16, 2, &Vec::from_iter(0..32)).unwrap();
    let undrawn = layout.cells().collect();
    let wide = Sketch { undrawn, ..Puzzle::new(layout, Grid::empty(32)).unwrap().into() };
    assert_eq!(checked(&wide, Level::Easy, 1), Completion::TooLarge);
}
