use serde_json::json;
use suguru_core::logic::Level;
use suguru_core::{Cell, Placement, Proper};
use suguru_game::Request;
use suguru_game::play::Action;

use crate::shell::*;

/// The answers of a region with at least three open cells.
fn roomy_region(proper: &Proper) -> Vec<Placement> {
    let layout = proper.puzzle().layout();
    let answers_in = |region| -> Vec<Placement> {
        answers(proper).into_iter().filter(|at| layout.region_of(at.cell) == region).collect()
    };
    layout.regions().map(answers_in).find(|open| open.len() > 2).unwrap()
}

fn quick_fill(shell: &mut Shell, cell: Cell) -> Option<Placement> {
    shell.game().quick.into_iter().find(|number| number.cell == cell)
}

#[test]
fn a_last_cell_gets_what_its_region_lacks_be_it_right_or_wrong() {
    let proper = made(8, Level::Expert, 1);
    let [last, other, ref rest @ ..] = roomy_region(&proper)[..] else { unreachable!() };
    let mut shell = Shell::playing(&proper);
    shell.place_all(rest);
    assert_eq!(quick_fill(&mut shell, last.cell), None);
    shell.place(other);
    assert_eq!(quick_fill(&mut shell, last.cell), Some(last));
    shell.place(Placement { cell: other.cell, ..last });
    assert_eq!(quick_fill(&mut shell, last.cell), Some(Placement { cell: last.cell, ..other }));

    // With a number twice, the region lacks two.
    shell.place(Placement { cell: other.cell, ..rest[0] });
    assert_eq!(quick_fill(&mut shell, last.cell), None);
}

#[test]
fn the_last_of_full_notes_is_a_quick_fill_and_a_lone_note_is_not() {
    let proper = made(8, Level::Expert, 2);
    let mut shell = Shell::playing(&proper);
    shell.act(Action::AutoNotes);
    let notes = shell.game().notes;
    let right = answers(&proper).into_iter().find(|at| notes[at.cell].len() > 2).unwrap();
    let wrong = notes[right.cell].at(right.cell).find(|&note| note != right).unwrap();
    notes[right.cell].at(right.cell).filter(|&note| note != wrong).for_each(|at| shell.note(at));
    assert_eq!(quick_fill(&mut shell, right.cell), Some(wrong));

    shell.act(Action::Restart);
    shell.note(right);
    assert_eq!(quick_fill(&mut shell, right.cell), None);
}

#[test]
fn finish_waits_for_half_the_cells_and_then_solves_the_puzzle() {
    for seed in 0..10 {
        let proper = made(6, Level::Easy, seed);
        let mut shell = Shell::playing(&proper);
        shell.act(Action::AutoNotes);
        let mut open = answers(&proper).into_iter();
        while !shell.game().can_finish {
            shell.place(open.next().unwrap());
        }
        assert!(2 * open.len() <= answers(&proper).len(), "seed {seed}");
        for _ in open {
            let next = shell.game().quick[0];
            shell.place(next);
        }
        assert!(shell.game().finish.is_some() && !shell.game().can_finish);
    }
}

#[test]
fn finish_is_not_offered_over_a_wrong_number_in_a_what_if_or_when_switched_off() {
    let proper = made(6, Level::Easy, 1);
    let [last, ref rest @ ..] = answers(&proper)[..] else { unreachable!() };
    let mut shell = Shell::playing(&proper);
    shell.place_all(rest);
    assert!(shell.game().can_finish);
    shell.place(slips(&proper).into_iter().rfind(|slip| slip.cell != last.cell).unwrap());
    assert!(!shell.game().can_finish);
    shell.act(Action::Undo);
    shell.act(Action::StartWhatIf);
    assert!(!shell.game().can_finish);
    shell.act(Action::Discard);
    shell.change(json!({ "quickFill": false }));
    assert!(!shell.game().can_finish && shell.game().quick.is_empty());
}

#[test]
fn a_move_and_a_beat_leave_out_the_constant_part_once_it_has_been_sent() {
    let mut shell = Shell::playing(&made(6, Level::Easy, 1));
    let has_constant = |shell: &mut Shell| {
        shell.send(Request::Act { action: Action::AutoNotes }).game.unwrap().constant.is_some()
    };
    assert!(!has_constant(&mut shell));
    shell.restart();
    assert!(has_constant(&mut shell));
    assert!(!has_constant(&mut shell));
    assert!(shell.send(Request::Beat).game.unwrap().constant.is_none());
}
