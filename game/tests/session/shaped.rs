//! Shaped boards in a player's life, and drafts that are completed.

use serde_json::json;
use suguru_core::generator::{Completion, Recipe, Shape};
use suguru_core::logic::Level;
use suguru_core::{Cell, Proper};
use suguru_game::editor::{self, Edit, EditorView};
use suguru_game::play::{self, PuzzleId};
use suguru_game::review::Review;
use suguru_game::{Outcome, Request};

use crate::shell::*;

const SIDE: usize = 9;

fn heart(seed: u32) -> Proper {
    let recipe = Recipe { width: SIDE, height: SIDE, level: Level::Easy, bigger: false };
    match play::run(play::Job::Generate { recipe, shape: Some(Shape::Heart), stars: None, seed }) {
        play::Output::Generate { proper } => *proper.unwrap(),
        other => panic!("{other:?}"),
    }
}

fn solve_in(shell: &mut Shell, proper: &Proper, seconds: u32) -> PuzzleId {
    shell.start(proper);
    shell.wait(seconds);
    shell.solve();
    PuzzleId::of(proper.puzzle())
}

fn edit(shell: &mut Shell, edit: impl Into<Option<Edit>>) -> EditorView {
    match shell.send(Request::Edit { edit: edit.into() }).outcome {
        Outcome::Edit { editor } => *editor,
        other => panic!("{other:?}"),
    }
}

/// As the UI does: the job on the player's own part, and then its result handed in.
fn complete(shell: &mut Shell, level: Level, seed: u32) -> EditorView {
    let own = edit(shell, None).own;
    match editor::run(editor::Job::Complete { own, level, bigger: false, seed }) {
        editor::Output::Complete { completion: Completion::Done { proper } } => {
            edit(shell, Edit::Complete { puzzle: proper.into_puzzle() })
        }
        other => panic!("{other:?}"),
    }
}

fn cells(indices: &[usize]) -> Vec<Cell> {
    indices.iter().copied().map(Cell::new).collect()
}

#[test]
fn shaped_boards_have_their_own_times_also_after_a_restart_and_in_a_backup() {
    let mut shell = Shell::new();
    let plain = solve_in(&mut shell, &made(SIDE, Level::Easy, 1), 50);
    let first = solve_in(&mut shell, &heart(1), 20);
    assert!(!shell.result(&first).best, "it has beaten no other heart");
    let second = solve_in(&mut shell, &heart(2), 10);
    shell.restart();

    let holes = Shape::Heart.cells(SIDE).iter().filter(|&&is_cell| !is_cell).count() as u16;
    for mut shell in [shell.twin(), shell] {
        let stats = shell.stats();
        let times = stats.iter().map(|it| (it.category.holes.map(u16::from), it.best_ms));
        assert_eq!(Vec::from_iter(times), [(None, Some(50_000)), (Some(holes), Some(10_000))]);
        assert_eq!([&plain, &second].map(|id| shell.result(id).best), [false, true]);
    }
}

#[test]
fn a_shaped_game_is_resumed_reviewed_and_sent_as_a_challenge() {
    let (proper, mut shell) = (heart(3), Shell::new());
    shell.change(json!({ "shape": "heart" }));
    shell.start(&proper);
    let answers = answers(&proper);
    let (first, rest) = answers.split_at(answers.len() / 2);
    shell.place_all(first);
    let numbers = shell.game().numbers;
    shell.restart();
    assert_eq!(shell.send(Request::Tick).settings.shape, Some(Shape::Heart));
    assert_eq!(shell.twin().overview().games[0].numbers, numbers);
    shell.place_all(rest);

    let id = PuzzleId::of(proper.puzzle());
    let board = shell.result(&id).board.unwrap();
    assert_eq!(&board.numbers, proper.solution());
    let Review::Replay(replay) = board.solved.review() else { panic!("no replay") };
    assert_eq!(replay.credits.iter().map(|(_, count)| count).sum::<u32>(), answers.len() as u32);

    let mut friend = Shell::new();
    friend.receive(&shell.challenge(&id, 7));
    assert_eq!(friend.proper(), proper);
    friend.wait(1);
    friend.solve();
    assert_eq!(friend.result(&id).duels.len(), 1);
}

#[test]
fn every_try_keeps_the_players_own_part_until_they_change_the_result() {
    let mut shell = Shell::new();
    edit(&mut shell, Edit::Cut { cells: cells(&[0, 5, 35]), out: true });
    edit(&mut shell, Edit::DrawRegion { cells: cells(&[8, 13, 14, 15, 20]) });
    let drawn = edit(&mut shell, Edit::SetClue { cell: Cell::new(14), digit: Some(digit(4)) });

    let first = complete(&mut shell, Level::Medium, 1);
    shell.restart();
    let mut shell = shell.twin();
    let second = complete(&mut shell, Level::Hard, 2);
    for (view, level) in [(&first, Level::Medium), (&second, Level::Hard)] {
        let layout = view.puzzle.layout();
        assert_eq!((view.is_completed, &view.own), (true, &drawn.own));
        assert_eq!(Proper::new(view.puzzle.clone()).unwrap().level(), level);
        assert_eq!(layout.cell_count(), 33);
        assert_eq!(layout.cells_of(layout.region_of(Cell::new(14))), cells(&[8, 13, 14, 15, 20]));
        assert_eq!(view.puzzle.givens()[Cell::new(14)], Some(digit(4)));
    }
    assert_ne!(first.puzzle.layout(), second.puzzle.layout());

    let changed = edit(&mut shell, Edit::SetClue { cell: Cell::new(14), digit: None });
    assert_eq!((changed.is_completed, &changed.own.puzzle), (false, &changed.puzzle));
    let undone = [(); 3].map(|()| edit(&mut shell, Edit::Undo));
    assert_eq!(undone.clone().map(|it| it.puzzle), [second.puzzle, first.puzzle, drawn.puzzle]);
    assert_eq!(undone[2].undrawn, drawn.undrawn);
}
