use suguru_core::logic::{Candidates, Level};
use suguru_core::{Cell, DigitSet, Placement, Proper};
use suguru_game::play::{Action, Feedback};

use crate::shell::*;

/// The open cells that have at least three candidates, each with them.
fn roomy_cells(proper: &Proper) -> Vec<(Cell, DigitSet)> {
    let candidates = Candidates::new(proper.puzzle().layout(), proper.puzzle().givens());
    let cells = answers(proper).into_iter().map(|at| (at.cell, candidates.get(at.cell)));
    cells.filter(|(_, digits)| digits.len() >= 3).collect()
}

#[test]
fn one_key_notes_several_cells_or_strikes_them_as_one_move() {
    let proper = made(8, Level::Hard, 1);
    let mut shell = Shell::playing(&proper);
    let cells: Vec<Cell> = proper.puzzle().layout().cells().take(24).collect();
    let fits = |cell: Cell| {
        proper.puzzle().givens()[cell].is_none()
            && proper.puzzle().layout().digits_at(cell).contains(digit(5))
    };
    let note_all = Action::NoteAll { cells: cells.clone(), digit: digit(5) };
    let first = Placement { cell: *cells.iter().find(|&&c| fits(c)).unwrap(), digit: digit(5) };
    shell.note(first);

    shell.act(note_all.clone());
    let game = shell.game();
    assert!(cells.iter().all(|&cell| game.notes[cell].contains(digit(5)) == fits(cell)));
    assert_eq!(&game.numbers, proper.puzzle().givens());
    shell.act(note_all);
    assert!(shell.game().notes.iter().all(|notes| notes.is_empty()));
    shell.act(Action::Undo);
    assert_eq!(shell.game().notes, game.notes);
}

#[test]
fn auto_notes_leaves_hand_notes_alone_until_asked() {
    let proper = made(8, Level::Hard, 2);
    let (cell, digits) = roomy_cells(&proper)[0];
    let pair: DigitSet = digits.iter().take(2).collect();
    let mut shell = Shell::playing(&proper);
    pair.iter().for_each(|digit| shell.note(Placement { cell, digit }));

    shell.act(Action::AutoNotes);
    assert_eq!((shell.game().notes[cell], shell.game().hand_noted), (pair, 1));
    shell.act(Action::FillNotes);
    assert_eq!((shell.game().notes[cell], shell.game().hand_noted), (digits, 0));
}

#[test]
fn a_note_tapped_on_and_off_is_not_ruled_out() {
    let proper = made(8, Level::Hard, 3);
    let (cell, digits) = roomy_cells(&proper)[0];
    for noted in 1..=digits.len() {
        let mut shell = Shell::playing(&proper);
        let notes: Vec<_> =
            digits.iter().take(noted).map(|digit| Placement { cell, digit }).collect();
        notes.iter().chain(notes.last()).for_each(|&note| shell.note(note));
        shell.act(Action::FillNotes);
        assert_eq!(shell.game().notes[cell], digits, "after {noted} notes");
    }
}

#[test]
fn a_number_that_is_older_than_auto_notes_leaves_notes_when_erased() {
    let proper = made(8, Level::Hard, 4);
    let (cell, digits) = roomy_cells(&proper)[0];
    let mut shell = Shell::playing(&proper);
    shell.place(Placement { cell, digit: digits.iter().next().unwrap() });
    shell.act(Action::AutoNotes);
    shell.act(Action::Erase { cells: vec![cell] });
    assert_eq!(shell.game().notes[cell], digits);
}

#[test]
fn colours_are_saved_undone_and_erased_last() {
    let proper = made(6, Level::Easy, 5);
    let (clue, answer) =
        (proper.puzzle().givens().placements().next().unwrap(), answers(&proper)[0]);
    let cells = vec![clue.cell, answer.cell];
    let mut shell = Shell::playing(&proper);
    let colours =
        |shell: &mut Shell| [clue.cell, answer.cell].map(|cell| shell.game().colours[cell]);
    shell.note(answer);
    shell.place(answer);
    shell.act(Action::Colour { cells: cells.clone(), colour: 4 });
    shell.restart();
    assert_eq!(colours(&mut shell), [4, 4]);

    for expected in [[4, 4], [4, 4], [0, 0]] {
        shell.act(Action::Erase { cells: cells.clone() });
        assert_eq!(colours(&mut shell), expected);
    }
    assert_eq!(&shell.game().numbers, proper.puzzle().givens());
    shell.act(Action::Undo);
    assert_eq!(colours(&mut shell), [4, 4]);
    shell.act(Action::Colour { cells: cells.clone(), colour: 4 });
    assert_eq!(colours(&mut shell), [0, 0]);
    for (cells, colour) in [(cells, 6), (vec![Cell::new(36)], 1)] {
        assert!(matches!(shell.act(Action::Colour { cells, colour }), Feedback::Refused));
    }
}
