use suguru_core::Placement;
use suguru_core::logic::{Candidates, Level};
use suguru_game::play::{Action, Feedback, GameView};
use suguru_game::settings::ShowMistakes;

use crate::shell::*;

struct Trial {
    supposed: Placement,
    forced: Vec<Placement>,
}

/// A game, and one of a cell's two candidates that fails after several forced numbers.
fn stuck() -> (Shell, Trial) {
    let in_puzzle = |seed| {
        let proper = made(8, Level::Expert, seed);
        let start = Candidates::new(proper.puzzle().layout(), proper.puzzle().givens());
        let follow = |supposed: Placement| {
            let (mut position, mut forced) = (start.clone(), Vec::new());
            position.place(supposed);
            while position.dead_end().is_none() {
                let next = position.iter().find(|&number| position.forces(number))?;
                position.place(next);
                forced.push(next);
            }
            (forced.len() > 1 && start.get(supposed.cell).len() == 2)
                .then_some(Trial { supposed, forced })
        };
        let trial = start.iter().find_map(follow)?;
        Some((Shell::playing(&proper), trial))
    };
    (0..100).find_map(in_puzzle).unwrap()
}

#[test]
fn a_forced_trial_that_fails_strikes_its_supposition() {
    let (mut shell, trial) = stuck();
    let before = shell.game();
    shell.act(Action::StartWhatIf);
    shell.place(trial.supposed);
    assert!(matches!(shell.act(Action::StrikeSupposed), Feedback::Refused));
    shell.restart();
    for &number in &trial.forced {
        shell.place(number);
    }
    let layer = shell.game().what_if.unwrap();
    assert!(layer.refuted && layer.numbers[0] == trial.supposed);

    shell.act(Action::StrikeSupposed);
    let after = shell.game();
    assert_eq!(
        (after.numbers, after.help.hints, after.what_if),
        (before.numbers, before.help.hints, None)
    );
    assert_eq!(after.notes[trial.supposed.cell].len(), 1);
    assert!(!shell.has_note(trial.supposed));
}

#[test]
fn a_contradiction_after_a_guess_proves_nothing() {
    let proper = made(8, Level::Expert, 1);
    let layout = proper.puzzle().layout();
    let mut shell = Shell::playing(&proper);
    let supposed = answers(&proper)[0];
    let beside = |slip: &Placement| layout.sees(supposed.cell, slip.cell);
    let guess = slips(&proper).into_iter().filter(beside).find(|s| s.digit == supposed.digit);
    shell.act(Action::StartWhatIf);
    shell.place(supposed);
    shell.place(guess.unwrap());
    let layer = shell.game().what_if.unwrap();
    assert!(layer.contradiction.is_some() && !layer.refuted);
}

#[test]
fn discard_restores_the_board_and_its_history_and_keep_continues_them() {
    let proper = made(6, Level::Hard, 2);
    let right = answers(&proper);
    let mut shell = Shell::playing(&proper);
    shell.act(Action::AutoNotes);
    shell.place(right[0]);
    shell.act(Action::Undo);
    let before = serde_json::to_string(&shell.game()).unwrap();

    shell.act(Action::StartWhatIf);
    assert!(!shell.game().can_undo, "Undo stops at the layer");
    shell.place(right[1]);
    shell.note(right[2]);
    shell.act(Action::Discard);
    let after = GameView { can_resume_what_if: false, ..shell.game() };
    assert_eq!(serde_json::to_string(&after).unwrap(), before);

    shell.act(Action::StartWhatIf);
    shell.place(right[1]);
    shell.act(Action::Keep);
    assert_eq!(shell.number(right[1].cell), Some(right[1].digit));
    shell.act(Action::Undo);
    assert_eq!(shell.number(right[1].cell), None);
}

#[test]
fn the_layer_gives_nothing_of_the_solution_away() {
    let (mut shell, trial) = stuck();
    shell.show_mistakes(ShowMistakes::Wrong);
    shell.act(Action::StartWhatIf);
    shell.place(trial.supposed);
    assert_eq!(shell.game().mistakes, []);
    for action in [Action::Check, Action::Hint, Action::WhyWrong { cell: trial.supposed.cell }] {
        assert!(matches!(shell.act(action), Feedback::Refused));
    }
}

#[test]
fn a_trial_that_fills_the_board_solves_it() {
    let mut shell = Shell::playing(&made(5, Level::Easy, 3));
    shell.act(Action::StartWhatIf);
    shell.solve();
    assert!(shell.game().finish.is_some());
}
