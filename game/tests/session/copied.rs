use suguru_core::logic::Level;
use suguru_core::{Grid, Placement, Proper};
use suguru_game::play::{Action, Subject};
use suguru_game::{Refusal, Request};

use crate::shell::*;

fn position(proper: &Proper, own: &[Placement]) -> Grid {
    let mut numbers = proper.puzzle().givens().clone();
    own.iter().for_each(|number| numbers[number.cell] = Some(number.digit));
    numbers
}

fn copy(shell: &mut Shell, proper: &Proper, numbers: &Grid) -> Option<Refusal> {
    refusal(shell.send(Request::PlayCopied {
        proper: proper.clone(),
        position: position_of(proper, numbers),
    }))
}

#[test]
fn a_copied_position_gets_its_own_hint_and_costs_one() {
    let proper = made(6, Level::Easy, 1);
    let wrong = *slips(&proper).last().unwrap();
    let numbers = position(&proper, &[answers(&proper)[0], wrong]);
    let mut shell = Shell::new();
    assert_eq!(copy(&mut shell, &proper, &numbers), None);
    assert_eq!(shell.hint().0, Subject::WrongNumber { number: wrong });
    shell.restart();
    assert_eq!((shell.game().numbers, shell.game().help.hints), (numbers, 1));
}

#[test]
fn undo_brings_back_the_game_that_a_copied_position_replaced() {
    let proper = made(6, Level::Easy, 1);
    let answers = answers(&proper);
    let mut shell = Shell::playing(&proper);
    shell.place(answers[0]);
    shell.act(Action::Pause { paused: true });
    copy(&mut shell, &proper, &position(&proper, &answers[1..4]));
    assert_eq!(shell.game().numbers, position(&proper, &answers[1..4]));
    shell.act(Action::Undo);
    assert_eq!(shell.game().numbers, position(&proper, &answers[..1]));

    shell.solve();
    copy(&mut shell, &proper, &position(&proper, &answers[1..4]));
    assert_eq!(shell.game().numbers, position(&proper, &answers[1..4]));
}

#[test]
fn a_position_that_does_not_fit_or_is_solved_is_refused() {
    let proper = made(6, Level::Easy, 1);
    let other = made(6, Level::Easy, 2);
    let position = position_of(&other, other.puzzle().givens());
    let mut shell = Shell::new();
    let reply = shell.send(Request::PlayCopied { proper: proper.clone(), position });
    assert_eq!(refusal(reply), Some(Refusal::BadPosition));
    assert_eq!(copy(&mut shell, &proper, proper.solution()), Some(Refusal::NothingToFill));
    assert!(shell.overview().games.is_empty());
}
