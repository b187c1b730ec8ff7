#[expect(dead_code, reason = "shared with other tests")]
mod known;
mod slipped;

use slipped::{MISTAKES, Mistake, places_before, spoil};
use suguru_core::counter::count;
use suguru_core::diagnosis::{SLIP_BUDGET, SlipKind, Slips, find_slips};
use suguru_core::formats::read;
use suguru_core::{Budget, Cell, Puzzle};

fn search(puzzle: &Puzzle) -> Slips {
    find_slips(puzzle, &mut { SLIP_BUDGET })
}

fn small_puzzles() -> impl Iterator<Item = Puzzle> {
    let all = known::made().into_iter().map(|known| known.puzzle);
    all.filter(|puzzle| puzzle.layout().cell_count() <= 64).step_by(2)
}

#[test]
fn every_kind_of_slip_is_found_and_nearly_always_shown_early() {
    for mistake in MISTAKES {
        let mut ranks = Vec::new();
        for (puzzle, seed) in small_puzzles().zip(0..) {
            let Some(copy) = spoil(&puzzle, mistake, seed) else { continue };
            let slips = search(&copy);
            for slip in &slips.found {
                assert_eq!(count(&slip.mended, &mut { Budget::UNLIMITED }).unwrap().count(), 1);
            }
            ranks.push(places_before(&slips, &puzzle).expect("the true slip is among them"));
        }
        assert!(ranks.len() > 15, "{mistake:?}");
        if !matches!(mistake, Mistake::ClueLeftOut | Mistake::ClueShifted) {
            let late = ranks.iter().filter(|&&rank| rank >= 3).count();
            assert!(late * 20 <= ranks.len(), "{mistake:?}: {ranks:?}");
        }
    }
}

#[test]
fn a_slip_names_its_cell_and_its_walls() {
    let clues = "-25-5-\n3---1-\n-5----\n4---1-\n25----\n-----2\n";
    let regions = "AAAABB\nACCDBB\nCCDDEB\nFCDGEE\nFFDGGE\nFFHHGG";
    let puzzle = |regions: &str| read(&format!("{clues}{regions}")).unwrap().puzzle;
    let slips = search(&puzzle(&regions.replace("ACCD", "AACD")));
    let first = &slips.found[0];
    let wall = |cells: [usize; 2]| cells.map(Cell::new);
    assert_eq!((first.kind, &first.mended), (SlipKind::WrongRegion, &puzzle(regions)));
    assert_eq!(first.cells, [Cell::new(7)]);
    assert_eq!(first.missing_walls, [[1, 7], [6, 7]].map(wall));
    assert_eq!(first.extra_walls, [[7, 8], [7, 13]].map(wall));
    assert_eq!(slips.cells()[0], Cell::new(7));
}

#[test]
fn a_search_that_was_cut_short_says_so() {
    let puzzle = small_puzzles().last().unwrap();
    let copy = spoil(&puzzle, Mistake::CellMoved, 0).unwrap();
    assert!(search(&copy).is_complete);
    for steps in [0, 5_000] {
        assert!(!find_slips(&copy, &mut Budget::new(steps)).is_complete);
    }
}
