//! Hints as the app takes them, whatever the player has noted.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use suguru_core::logic::{Candidates, Level, Technique, hints};
use suguru_core::{Budget, Placement, Proper};
use suguru_game::learn::Topic;
use suguru_game::play::{Action, Advice, Feedback, Subject};
use suguru_game::review;

use crate::shell::*;

fn bare(proper: &Proper) -> Candidates<'_> {
    Candidates::new(proper.puzzle().layout(), proper.puzzle().givens())
}

/// Notes some of the candidates of each cell, right or wrong, but never all.
fn note_at_random(shell: &mut Shell, position: &Candidates, random: &mut Pcg32) {
    for cell in position.layout().cells() {
        let all: Vec<Placement> = position.get(cell).at(cell).collect();
        let count = random.random_range(0..all.len().max(1));
        all.sample(random, count).for_each(|&note| shell.note(note));
    }
}

fn puzzles() -> impl Iterator<Item = (Proper, Pcg32)> {
    let levels = [Level::Easy, Level::Medium, Level::Hard, Level::Expert].into_iter();
    let seeded = levels.flat_map(|level| (0..3).map(move |seed| (level, seed)));
    seeded.map(|(level, seed)| (made(6, level, seed), Pcg32::seed_from_u64(seed.into())))
}

#[test]
fn notes_that_the_player_added_change_no_hint() {
    for (proper, mut random) in puzzles() {
        let mut shell = Shell::playing(&proper);
        note_at_random(&mut shell, &bare(&proper), &mut random);

        for hint in hints(proper.puzzle(), &mut { Budget::UNLIMITED }).unwrap() {
            assert_eq!(shell.hint().1.telling, hint.tell());
            shell.act(Action::ApplyHint);
        }
        assert!(shell.game().finish.is_some());
    }
}

#[test]
fn notes_that_the_player_added_make_no_dead_end() {
    for (proper, mut random) in puzzles() {
        let mut shell = Shell::playing(&proper);
        note_at_random(&mut shell, &bare(&proper), &mut random);
        for &supposed in answers(&proper).sample(&mut random, 8) {
            shell.act(Action::StartWhatIf);
            shell.place(supposed);
            let layer = shell.game().what_if.unwrap();
            assert!(layer.contradiction.is_none() && !layer.broken_before, "{layer:?}");
            shell.act(Action::Discard);
        }
    }
}

#[test]
fn after_any_strikes_hints_are_true_and_teach_nothing_twice() {
    for (proper, mut random) in puzzles() {
        let (mut shell, start) = (Shell::playing(&proper), bare(&proper));
        shell.act(Action::AutoNotes);
        let all: Vec<Placement> = start.iter().collect();
        let mut struck: Vec<Placement> = all.sample(&mut random, all.len() / 4).copied().collect();
        // The last note of a cell is not struck, but wiped.
        struck.retain(|&note| {
            let is_one_of_several = shell.game().notes[note.cell].len() > 1;
            is_one_of_several.then(|| shell.note(note)).is_some()
        });
        let is_true = |note: &Placement| proper.solution()[note.cell] == Some(note.digit);

        while shell.game().finish.is_none() {
            match shell.hint() {
                (Subject::LostNote { cell }, _) => {
                    assert!(struck.iter().any(|note| note.cell == cell && is_true(note)));
                    struck.retain(|note| note.cell != cell);
                }
                (_, Advice { advised: Some(advised), .. }) => {
                    assert!(advised.place.iter().all(is_true) && !struck.iter().any(is_true));
                    let is_new = |note: &Placement| !struck.contains(note);
                    assert!(advised.remove.is_empty() || advised.remove.iter().any(is_new));
                    struck.extend(advised.remove);
                }
                other => panic!("{other:?}"),
            }
            shell.act(Action::ApplyHint);
        }
    }
}

#[test]
fn a_move_that_is_not_true_is_refused() {
    let proper = made(6, Level::Easy, 1);
    let mut shell = Shell::playing(&proper);
    let mut advised = shell.hint().1.advised.unwrap();
    advised.place = Some(slips(&proper)[0]);
    assert!(matches!(shell.act(Action::OfferMove { advised }), Feedback::Refused));
    assert_eq!(shell.game().help.hints, 1);
}

#[test]
fn a_reason_never_runs_through_another_wrong_number_that_still_shows() {
    let proper = made(6, Level::Hard, 2);
    let (start, mut left_out) = (bare(&proper), 0);
    let quiet: Vec<Placement> =
        slips(&proper).into_iter().filter(|&it| start.contains(it)).collect();
    for (&wrong, &other) in quiet.iter().zip(&quiet[3..]).filter(|(a, b)| a.cell != b.cell) {
        let mut shell = Shell::playing(&proper);
        shell.place(wrong);
        shell.place(other);
        let mut telling = shell.ask(Action::WhyWrong { cell: wrong.cell }).1.telling;
        let is_told = telling.reason.sentences.iter().any(|it| it.id == "why-others-left-out");
        for frame in telling.frames_mut() {
            let mark = frame.marks.iter().find(|(cell, _)| *cell == other.cell);
            assert!(mark.is_none_or(|(_, mark)| is_told && mark.ghost.is_some()), "{frame:?}");
        }
        left_out += usize::from(is_told);
        assert!(matches!(shell.hint().0, Subject::WrongNumber { .. }));
    }
    assert!(left_out > 0);
}

#[test]
fn a_reason_says_when_rewind_is_for_an_earlier_mistake() {
    let proper = made(6, Level::Easy, 1);
    let (first, last) = (slips(&proper)[0], *slips(&proper).last().unwrap());
    let mut shell = Shell::playing(&proper);
    shell.place(first);
    shell.place(last);
    for (wrong, is_told) in [(first, false), (last, true)] {
        let reason = shell.ask(Action::WhyWrong { cell: wrong.cell }).1.telling.reason;
        assert_eq!(reason.sentences.iter().any(|it| it.id == "why-earlier"), is_told);
    }
}

#[test]
fn the_last_cell_of_a_region_never_counts_as_a_naked_single() {
    let mut one_cell_regions = 0;
    for seed in 0..20 {
        let puzzle = made(6, Level::Easy, seed).into_puzzle();
        for hint in hints(&puzzle, &mut { Budget::UNLIMITED }).unwrap() {
            let is_naked = Topic::of_hint(&hint) == Topic::Technique(Technique::NakedSingle);
            assert_eq!(is_naked, hint.tell().title == "technique-naked_single");
            one_cell_regions +=
                usize::from(hint.technique() == Technique::NakedSingle && !is_naked);
        }
    }
    assert!(one_cell_regions > 0);
}

#[test]
fn the_review_blames_no_discarded_trial_and_knows_what_was_found_unaided() {
    let proper = made(7, Level::Hard, 6);
    let (mut shell, right) = (Shell::playing(&proper), answers(&proper));
    let id = shell.game().id;
    shell.wait(50);
    shell.act(Action::StartWhatIf);
    shell.place(right[0]);
    shell.act(Action::Discard);
    shell.place(right[1]);
    let hinted = shell.hint().1.advised.unwrap().topic;
    shell.solve();

    let cell_ms = shell.game().finish.unwrap().cell_ms;
    assert_eq!((cell_ms[right[0].cell], cell_ms[right[1].cell]), (0, 50_000));
    let solved = shell.result(&id).board.unwrap().solved;
    let older = suguru_game::play::Solved { journal: None, ..solved };
    let review::Review::Summary(summary) = older.review() else { panic!("a replay") };
    assert_eq!(summary.practise, Some(hinted));
    assert!(summary.needed.iter().all(|used| used.unaided == (used.topic > hinted)));
    assert!(
        summary.needed.iter().any(|used| used.topic == Topic::Technique(Technique::TouchingPair))
    );
}
