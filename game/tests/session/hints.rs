use rand::SeedableRng;
use rand::seq::IndexedRandom;
use suguru_core::Proper;
use suguru_core::logic::Level;
use suguru_game::play::{Action, Subject};
use suguru_game::review::Review;

use crate::shell::*;

fn finish_by_hints(shell: &mut Shell) {
    let mut taken = Vec::new();
    while shell.game().finish.is_none() {
        let step = shell.hint().1.advised.expect("no slip on a correct board");
        assert!(!taken.contains(&step), "a hint repeated: {step:?}");
        taken.push(step);
        shell.act(Action::ApplyHint);
    }
    assert_eq!(usize::from(shell.game().help.hints), taken.len());
}

#[test]
fn hints_alone_finish_every_level_from_any_correct_position() {
    let mut random = rand_pcg::Pcg32::seed_from_u64(1);
    for level in [Level::Easy, Level::Medium, Level::Hard, Level::Expert] {
        for seed in 0..6 {
            let proper = made(7, level, seed);
            let mut shell = Shell::playing(&proper);
            if seed % 2 == 1 {
                shell.act(Action::AutoNotes);
            }
            for _ in 0..seed {
                shell.place(*answers(&proper).choose(&mut random).unwrap());
                let slip = *slips(&proper).choose(&mut random).unwrap();
                if shell.has_note(slip) {
                    shell.note(slip);
                }
            }
            finish_by_hints(&mut shell);
        }
    }
}

#[test]
fn hints_finish_a_puzzle_beyond_expert_through_the_search_job() {
    let mut lines = include_str!("../../../tests/puzzles/made.jsonl").lines();
    let puzzle =
        serde_json::from_str(lines.find(|line| line.contains("made-027")).unwrap()).unwrap();
    let proper = Proper::new(puzzle).unwrap();
    assert_eq!(proper.level(), Level::Master);
    finish_by_hints(&mut Shell::playing(&proper));
}

#[test]
fn a_wrong_number_comes_first_then_a_lost_note_then_a_step() {
    let proper = made(8, Level::Medium, 2);
    let mut shell = Shell::playing(&proper);
    shell.act(Action::AutoNotes);
    let notes = shell.game().notes;
    let lost = answers(&proper).into_iter().rfind(|right| notes[right.cell].len() > 2).unwrap();
    let wrong = slips(&proper)[0];
    shell.note(lost);
    shell.place(wrong);

    assert_eq!(shell.hint().0, Subject::WrongNumber { number: wrong });
    shell.act(Action::ApplyHint);
    assert_eq!(shell.hint().0, Subject::LostNote { cell: lost.cell });
    shell.act(Action::ApplyHint);
    assert_eq!(shell.hint().0, Subject::NextMove);
}

#[test]
fn asking_again_for_the_same_hint_counts_once() {
    let mut shell = Shell::playing(&made(6, Level::Easy, 3));
    assert_eq!(shell.hint(), shell.hint());
    assert_eq!(shell.game().help.hints, 1);
}

#[test]
fn why_wrong_gives_a_clash_a_chain_or_says_that_there_is_none() {
    let proper = made(8, Level::Expert, 4);
    let mut seen = [0; 3];
    for slip in slips(&proper) {
        let mut shell = Shell::playing(&proper);
        shell.place(slip);
        let telling = shell.ask(Action::WhyWrong { cell: slip.cell }).1.telling;
        assert_eq!(shell.game().help.hints, 1);
        match telling.reason.sentences[0].id {
            "why-repeats" | "why-touches" => {
                assert_eq!(proper.puzzle().givens()[telling.reason.rings[0]], Some(slip.digit));
                seen[0] += 1;
            }
            "why-no-short-reason" => seen[2] += 1,
            _ => seen[1] += 1,
        }
    }
    assert!(seen.iter().all(|&count| count > 0), "{seen:?}");
}

#[test]
fn rewind_stops_just_before_the_earliest_wrong_number_that_still_stands() {
    let proper = made(8, Level::Hard, 5);
    let (right, wrong) = (answers(&proper), slips(&proper));
    let mut shell = Shell::playing(&proper);
    shell.place(wrong[0]);
    shell.place(right.iter().copied().find(|mend| mend.cell == wrong[0].cell).unwrap());
    let before = shell.game().numbers;
    for number in [wrong[wrong.len() - 1], right[20], wrong[8], right[21]] {
        shell.place(number);
    }
    let after = shell.game().numbers;

    shell.act(Action::Rewind);
    assert_eq!(shell.game().numbers, before);
    (0..4).for_each(|_| drop(shell.act(Action::Redo)));
    assert_eq!(shell.game().numbers, after);
}

#[test]
fn the_review_shows_where_the_time_went_and_what_to_practise() {
    let proper = made(7, Level::Hard, 6);
    let mut shell = Shell::playing(&proper);
    let slow = answers(&proper)[0];
    shell.wait(50);
    shell.place(slow);
    shell.wait(2);
    shell.solve();

    let finish = shell.game().finish.unwrap();
    assert_eq!((finish.cell_ms[slow.cell], finish.cell_ms.iter().sum()), (50_000, 52_000));
    let Review::Replay(replay) = finish.solved.review() else { panic!("no replay") };
    assert_eq!(replay.stalls.iter().map(|it| it.wait_ms).collect::<Vec<_>>(), [50_000]);
}
