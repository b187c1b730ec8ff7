use suguru_core::logic::Level;
use suguru_core::{Grid, Placement, Proper};
use suguru_game::play::{Action, PuzzleId, Subject};
use suguru_game::results::Margin;
use suguru_game::{LinkWish, Refusal, Request};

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

/// Copies all but three numbers, and writes those in five seconds.
fn finish_from_paper(shell: &mut Shell, proper: &Proper) {
    copy(shell, proper, &position(proper, &answers(proper)[3..]));
    shell.wait(5);
    shell.place_all(&answers(proper)[..3]);
}

#[test]
fn numbers_from_paper_are_no_hint_and_their_time_is_in_no_figure() {
    let mut shell = Shell::new();
    finish_from_paper(&mut shell, &made(6, Level::Easy, 1));
    let help = shell.game().help;
    assert_eq!((help.hints, help.copied), (0, true));
    let stats = shell.stats().remove(0);
    assert_eq!((stats.solved, stats.best_ms, stats.average_ms), (1, None, None));

    shell.start(&made(6, Level::Easy, 2));
    shell.wait(90);
    shell.solve();
    finish_from_paper(&mut shell, &made(6, Level::Easy, 3));
    assert!(!shell.game().finish.unwrap().new_best);
    let mut restored = Shell::new();
    restored.import(&shell.export()).unwrap();
    restored.restart();
    let stats = restored.stats().remove(0);
    assert_eq!((stats.solved, stats.best_ms, stats.average_ms), (3, Some(90_000), Some(90_000)));
    assert_eq!(stats.recent.len(), 1);
}

#[test]
fn a_solve_with_copied_numbers_loses_a_challenge_on_both_sides() {
    let proper = made(6, Level::Easy, 1);
    let id = PuzzleId::of(proper.puzzle());
    let (mut copier, mut friend) = (Shell::new(), Shell::playing(&proper));
    finish_from_paper(&mut copier, &proper);
    friend.hint();
    friend.wait(600);
    friend.solve();
    let (theirs, own) = (friend.challenge(&id, 1), copier.challenge(&id, 2));
    for (shell, code, won) in [(&mut copier, theirs, false), (&mut friend, own, true)] {
        shell.receive(&code);
        shell.restart();
        assert_eq!(shell.result(&id).duels[0].verdict, Margin::ByCopying { won });
    }
}

#[test]
fn copied_numbers_stay_known_on_another_device_and_after_the_game_is_deleted() {
    let proper = made(6, Level::Easy, 1);
    let (mut shell, mut other) = (Shell::new(), Shell::new());
    copy(&mut shell, &proper, &position(&proper, &answers(&proper)[3..]));
    other.receive(&shell.link(LinkWish::Continue));
    shell.send(Request::Delete { id: PuzzleId::of(proper.puzzle()) });
    shell.open_link(&proper);
    for device in [&mut shell, &mut other] {
        device.restart();
        assert!(device.game().help.copied);
    }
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
