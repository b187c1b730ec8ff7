//! Whatever the solution tells is in the journal, and so in the result.

use suguru_core::Proper;
use suguru_core::logic::Level;
use suguru_game::Request;
use suguru_game::play::{Action, Help};
use suguru_game::settings::ShowMistakes;

use crate::shell::*;

fn reveal(shell: &mut Shell, proper: &Proper) {
    shell.send(Request::Reveal { puzzles: vec![proper.puzzle().clone()] });
}

fn help_of_solve(shell: &mut Shell) -> Help {
    shell.solve();
    shell.restart();
    let id = shell.game().id;
    shell.result(&id).solve.help
}

#[test]
fn a_solution_counts_once_whether_it_is_seen_before_or_during_the_game() {
    let proper = made(6, Level::Hard, 1);
    for is_open in [false, true] {
        let mut shell = if is_open { Shell::playing(&proper) } else { Shell::new() };
        reveal(&mut shell, &proper);
        shell.start(&made(5, Level::Easy, 1));
        shell.restart();
        shell.open_link(&proper);
        reveal(&mut shell, &proper);
        let help = help_of_solve(&mut shell);
        assert_eq!(help, Help { hints: 1, saw_solution: true, ..Help::default() });
    }
}

#[test]
fn the_solution_of_a_solved_puzzle_is_free() {
    let proper = made(5, Level::Easy, 1);
    let mut shell = Shell::playing(&proper);
    shell.solve();
    let before = shell.export();
    reveal(&mut shell, &proper);
    assert_eq!(shell.export(), before);
}

#[test]
fn check_costs_no_hint_but_is_told_and_its_marks_outlive_a_restart() {
    let proper = made(6, Level::Easy, 1);
    let (mut shell, slip) = (Shell::playing(&proper), slips(&proper)[0]);
    shell.place(slip);
    shell.act(Action::Check);
    shell.restart();
    assert_eq!((shell.game().checked, shell.game().wrong), (true, vec![slip.cell]));
    assert_eq!(help_of_solve(&mut shell), Help { used_check: true, ..Help::default() });
}

#[test]
fn wrong_numbers_are_told_as_used_once_a_number_was_judged_in_view() {
    let proper = made(6, Level::Easy, 1);
    let mut shell = Shell::playing(&proper);
    shell.place(slips(&proper)[0]);
    shell.attending = false;
    shell.show_mistakes(ShowMistakes::Wrong);
    assert_eq!((shell.game().wrong, shell.game().help), (vec![], Help::default()));

    shell.attending = true;
    assert_eq!(shell.game().wrong.len(), 1);
    shell.show_mistakes(ShowMistakes::Off);
    assert_eq!(help_of_solve(&mut shell), Help { saw_wrong: true, ..Help::default() });
}

#[test]
fn rewinding_unasked_counts_as_being_told_of_the_mistake() {
    let proper = made(6, Level::Easy, 1);
    let mut shell = Shell::playing(&proper);
    shell.place(slips(&proper)[0]);
    shell.act(Action::Rewind);
    assert_eq!(shell.game().help.hints, 1);
}
