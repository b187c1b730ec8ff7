use suguru_core::Placement;
use suguru_core::Proper;
use suguru_core::logic::{Candidates, Level};
use suguru_game::play::Action;
use suguru_game::settings::ShowMistakes;

use crate::shell::*;

/// A right number, and a wrong one that clashes with it and with nothing else.
fn answer_and_clash(proper: &Proper) -> (Placement, Placement) {
    let layout = proper.puzzle().layout();
    let candidates = Candidates::new(layout, proper.puzzle().givens());
    let pairs = answers(proper).into_iter().flat_map(|answer| {
        layout.seen_by(answer.cell).iter().map(move |&cell| (answer, Placement { cell, ..answer }))
    });
    pairs.into_iter().find(|&(_, slip)| candidates.contains(slip)).unwrap()
}

#[test]
fn rewind_goes_past_a_wrong_number_that_replaced_another() {
    let proper = made(8, Level::Hard, 1);
    let wrong = slips(&proper);
    let twice = wrong.windows(2).find(|pair| pair[0].cell == pair[1].cell).unwrap();
    let mut shell = Shell::playing(&proper);
    twice.iter().for_each(|&slip| drop(shell.place(slip)));
    shell.act(Action::Check);
    assert!(shell.game().checked);

    shell.act(Action::Rewind);
    let game = shell.game();
    assert_eq!(&game.numbers, proper.puzzle().givens());
    assert!(!game.checked && game.mistakes.is_empty() && game.can_redo);
}

#[test]
fn check_forgets_a_number_once_it_is_changed() {
    let proper = made(8, Level::Hard, 2);
    let slip = slips(&proper)[0];
    let mut shell = Shell::playing(&proper);
    shell.show_mistakes(ShowMistakes::Off);
    shell.place(slip);
    shell.act(Action::Check);
    assert_eq!(shell.game().mistakes, [slip.cell]);
    shell.act(Action::Erase { cells: vec![slip.cell] });
    shell.place(slip);
    assert_eq!(shell.game().mistakes, []);
}

#[test]
fn check_marks_as_many_numbers_as_it_counts() {
    let proper = made(8, Level::Hard, 3);
    let (answer, slip) = answer_and_clash(&proper);
    let mut shell = Shell::playing(&proper);
    shell.place(answer);
    shell.place(slip);
    assert_eq!(shell.game().mistakes.len(), 2);
    shell.act(Action::Check);
    assert_eq!(shell.game().mistakes, [slip.cell]);
}

#[test]
fn one_mistake_or_one_step_costs_one_hint_however_it_is_asked_about() {
    let proper = made(8, Level::Hard, 4);
    let slip = slips(&proper)[0];
    let mut shell = Shell::playing(&proper);
    shell.place(slip);
    for _ in 0..2 {
        shell.hint();
        shell.act(Action::WhyWrong { cell: slip.cell });
        shell.restart();
    }
    assert_eq!(shell.game().help.hints, 1);

    shell.act(Action::Rewind);
    shell.hint();
    shell.restart();
    shell.hint();
    assert_eq!(shell.game().help.hints, 2);
}

#[test]
fn a_what_if_is_not_blamed_for_an_older_clash() {
    let proper = made(8, Level::Hard, 5);
    let (answer, slip) = answer_and_clash(&proper);
    let mut shell = Shell::playing(&proper);
    shell.place(answer);
    shell.place(slip);
    shell.act(Action::StartWhatIf);
    shell.place(*answers(&proper).last().unwrap());
    let trial = shell.game().what_if.unwrap();
    assert!(trial.broken_before && trial.contradiction.is_none() && !trial.refuted);
}

#[test]
fn a_discarded_what_if_can_be_brought_back_until_the_next_move() {
    let proper = made(8, Level::Hard, 6);
    let mut shell = Shell::playing(&proper);
    shell.act(Action::StartWhatIf);
    shell.place(answers(&proper)[0]);
    let trial = shell.game();
    shell.act(Action::Discard);
    shell.act(Action::ResumeWhatIf);
    assert_eq!((shell.game().numbers, shell.game().what_if), (trial.numbers, trial.what_if));

    shell.act(Action::Discard);
    shell.place(answers(&proper)[1]);
    assert!(!shell.game().can_resume_what_if);
}

#[test]
fn a_region_earns_its_colour_by_the_rules_alone() {
    let proper = made(8, Level::Expert, 7);
    let (layout, givens) = (proper.puzzle().layout(), proper.puzzle().givens());
    let candidates = Candidates::new(layout, givens);
    let right = answers(&proper);
    // Two answers of one region, swapped where no clue objects.
    let swaps = right.iter().flat_map(|a| right.iter().map(move |b| (*a, *b)));
    let swapped = swaps
        .filter(|(a, b)| a != b && layout.region_of(a.cell) == layout.region_of(b.cell))
        .map(|(a, b)| [Placement { cell: a.cell, ..b }, Placement { cell: b.cell, ..a }])
        .find(|pair| pair.iter().all(|&number| candidates.contains(number)))
        .unwrap();
    let region = layout.region_of(swapped[0].cell);
    let mut shell = Shell::playing(&proper);
    for &answer in right.iter().filter(|at| layout.region_of(at.cell) == region) {
        assert!(!shell.game().earned.contains(&region));
        shell.place(answer);
    }
    assert!(shell.game().earned.contains(&region));
    shell.place(swapped[0]);
    assert!(!shell.game().earned.contains(&region));
    shell.place(swapped[1]);
    assert!(shell.game().earned.contains(&region));
}
