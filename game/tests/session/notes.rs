use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use suguru_core::logic::{Candidates, Level};
use suguru_core::{Cell, Placement, Proper};
use suguru_game::play::{Action, Feedback};
use suguru_game::settings::ShowMistakes;

use crate::shell::*;

/// An answer, and the same number as a candidate of an open cell that sees it.
fn answer_and_rival(proper: &Proper) -> (Placement, Placement) {
    let layout = proper.puzzle().layout();
    let candidates = Candidates::new(layout, proper.puzzle().givens());
    let rival = |answer: Placement| {
        let rivals = layout.seen_by(answer.cell).iter().map(|&cell| Placement { cell, ..answer });
        Some((answer, rivals.into_iter().find(|&rival| candidates.contains(rival))?))
    };
    answers(proper).into_iter().find_map(rival).unwrap()
}

#[test]
fn a_number_clears_notes_and_erasing_or_replacing_it_gives_them_back() {
    let proper = made(8, Level::Hard, 1);
    let (answer, rival) = answer_and_rival(&proper);
    let other = slips(&proper).into_iter().find(|slip| slip.cell == answer.cell).unwrap();
    let mut shell = Shell::playing(&proper);
    shell.note(rival);
    shell.note(other);

    shell.place(answer);
    assert!(!shell.has_note(rival));
    shell.place(other);
    assert!(shell.has_note(rival));
    shell.place(answer);
    shell.act(Action::Erase { cells: vec![answer.cell] });
    assert!(shell.has_note(rival));
    assert!(shell.has_note(other), "the cell's own notes were under its number");
    shell.act(Action::Erase { cells: vec![answer.cell] });
    assert!(!shell.has_note(other));
}

#[test]
fn auto_notes_is_one_move_and_leaves_struck_notes_out() {
    let proper = made(8, Level::Hard, 2);
    let (answer, rival) = answer_and_rival(&proper);
    let mut shell = Shell::playing(&proper);
    shell.act(Action::AutoNotes);
    shell.act(Action::Undo);
    assert!(shell.game().notes.iter().all(|notes| notes.is_empty()));

    shell.act(Action::Redo);
    shell.note(rival);
    shell.place(answer);
    shell.act(Action::Erase { cells: vec![answer.cell] });
    shell.act(Action::AutoNotes);
    assert!(!shell.has_note(rival));
    assert!(shell.has_note(answer));
}

#[test]
fn after_auto_notes_the_notes_stay_the_candidates_whatever_is_placed_or_erased() {
    let proper = made(6, Level::Hard, 3);
    let (layout, moves) = (proper.puzzle().layout(), slips(&proper));
    let mut random = rand_pcg::Pcg32::seed_from_u64(3);
    let mut shell = Shell::playing(&proper);
    shell.act(Action::AutoNotes);
    let start = shell.game();
    for _ in 0..300 {
        let slip = *moves.choose(&mut random).unwrap();
        if shell.number(slip.cell).is_some() && random.random_ratio(2, 3) {
            shell.act(Action::Erase { cells: vec![slip.cell] });
        } else {
            shell.place(slip);
        }
        let game = shell.game();
        let candidates = Candidates::new(layout, &game.numbers);
        for cell in layout.cells().filter(|&cell| game.numbers[cell].is_none()) {
            assert_eq!(game.notes[cell], candidates.get(cell));
        }
    }
    let end = shell.game();
    while shell.game().can_undo {
        shell.act(Action::Undo);
    }
    shell.act(Action::Redo);
    assert_eq!((shell.game().numbers, shell.game().notes), (start.numbers, start.notes));
    while shell.game().can_redo {
        shell.act(Action::Redo);
    }
    assert_eq!((shell.game().numbers, shell.game().notes), (end.numbers, end.notes));
}

#[test]
fn restart_can_be_undone() {
    let proper = made(6, Level::Easy, 4);
    let mut shell = Shell::playing(&proper);
    shell.place(answers(&proper)[0]);
    shell.note(answers(&proper)[1]);
    let before = shell.game();
    shell.act(Action::Restart);
    assert_eq!(&shell.game().numbers, proper.puzzle().givens());
    shell.act(Action::Undo);
    assert_eq!((shell.game().numbers, shell.game().notes), (before.numbers, before.notes));
}

#[test]
fn clues_cells_off_the_board_and_numbers_too_large_are_refused() {
    let proper = made(6, Level::Easy, 5);
    let mut shell = Shell::playing(&proper);
    let clue = proper.puzzle().givens().placements().next().unwrap();
    let too_large = Placement { digit: digit(6), ..answers(&proper)[0] };
    for number in [clue, too_large, Placement { cell: Cell::new(36), ..clue }] {
        assert!(matches!(shell.place(number), Feedback::Refused));
    }
    shell.act(Action::Erase { cells: vec![clue.cell] });
    assert!(!shell.game().can_undo);
}

#[test]
fn mistakes_follow_the_setting_and_a_clash_marks_its_clue_too() {
    let proper = made(8, Level::Medium, 6);
    let candidates = Candidates::new(proper.puzzle().layout(), proper.puzzle().givens());
    let (quiet, clashing): (Vec<_>, Vec<_>) =
        slips(&proper).into_iter().partition(|&slip| candidates.contains(slip));
    let (quiet, clashing) = (quiet[0], *clashing.last().unwrap());
    let mut shell = Shell::playing(&proper);
    shell.place(quiet);
    shell.place(clashing);

    let (layout, clues) = (proper.puzzle().layout(), proper.puzzle().givens());
    let mut both = layout.seen_by(clashing.cell).to_vec();
    both.retain(|&cell| clues[cell] == Some(clashing.digit));
    both.push(clashing.cell);
    both.sort();
    assert!(both.len() > 1);
    assert_eq!(shell.game().mistakes, both);
    shell.show_mistakes(ShowMistakes::Wrong);
    assert_eq!(shell.game().mistakes, [quiet.cell, clashing.cell]);
    shell.show_mistakes(ShowMistakes::Off);
    assert_eq!(shell.game().mistakes, []);
    shell.act(Action::Check);
    assert_eq!(shell.game().wrong.len(), 2);
    shell.act(Action::Erase { cells: vec![clashing.cell] });
    assert_eq!(shell.game().mistakes, [quiet.cell]);

    for answer in answers(&proper).into_iter().filter(|answer| answer.cell != quiet.cell) {
        shell.place(answer);
    }
    assert!(shell.game().full_but_wrong && shell.game().finish.is_none());
}
