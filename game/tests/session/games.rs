use suguru_core::formats::link::Score;
use suguru_core::logic::Level;
use suguru_game::Request;
use suguru_game::daily::DailyKind::Classic;
use suguru_game::play::{Action, PuzzleId};

use crate::shell::*;

#[test]
fn a_started_game_waits_while_others_are_played_and_its_link_resumes_it() {
    let proper = made(6, Level::Medium, 1);
    let first = answers(&proper)[0];
    let mut shell = Shell::playing(&proper);
    shell.wait(9);
    shell.place(first);
    shell.start(&made(5, Level::Easy, 2));
    shell.send(Request::OpenDaily { kind: Classic, date: shell.now.date() });
    shell.wait(30);
    shell.restart();

    let games = shell.overview().games;
    assert_eq!(games.len(), 2, "only the untouched new puzzle is dropped");
    assert!(games[0].daily.is_some() && games[1].percent_filled > 0);
    assert_eq!(games[1].elapsed_ms, 9000);
    shell.send(Request::OpenBrought { proper, code: None });
    assert_eq!(shell.number(first.cell), Some(first.digit));
    shell.solve();
    assert_eq!(shell.overview().games.len(), 1, "a finished game is not offered");
}

#[test]
fn only_a_solve_without_hints_sets_a_best_time() {
    let mut shell = Shell::new();
    let mut play = |seed, seconds, help: Option<Action>| {
        shell.start(&made(5, Level::Easy, seed));
        shell.wait(seconds);
        if let Some(help) = help {
            match help {
                Action::Hint => drop(shell.hint()),
                other => drop(shell.act(other)),
            }
            shell.act(Action::ApplyHint);
            shell.act(Action::Undo);
            shell.restart();
        }
        shell.solve();
        shell.game().finish.unwrap().new_best
    };
    assert!(!play(1, 30, None), "a first time has beaten nothing");
    assert!(!play(2, 10, Some(Action::Hint)));
    assert!(!play(3, 10, Some(Action::Hint)));
    assert!(!play(4, 55, None));
    assert!(play(5, 20, Some(Action::Check)));

    let [stats] = &shell.stats()[..] else { panic!("one size and level") };
    assert_eq!((stats.solved, stats.best_ms, stats.average_ms), (5, Some(20_000), Some(25_000)));
    let hinted: Vec<bool> = stats.recent.iter().map(|solve| solve.hinted).collect();
    assert_eq!(hinted, [false, true, true, false, false]);
}

#[test]
fn solving_a_puzzle_again_counts_nothing() {
    let proper = made(5, Level::Easy, 1);
    let mut shell = Shell::playing(&proper);
    shell.wait(20);
    shell.solve();
    let counted = shell.stats();
    shell.restart();
    shell.start(&made(6, Level::Easy, 2));
    shell.send(Request::PlayAgain { id: PuzzleId::of(proper.puzzle()) });
    shell.solve();
    let finish = shell.game().finish.unwrap();
    assert!(finish.solved_before && !finish.new_best);
    assert_eq!(shell.stats(), counted);
}

#[test]
fn a_challenge_carries_the_result_to_a_friend_under_the_same_number() {
    let proper = made(6, Level::Easy, 1);
    let mut shell = Shell::playing(&proper);
    shell.hint();
    shell.wait(75);
    shell.solve();
    let id = shell.game().id;
    let mut friend = Shell::new();
    friend.receive(&shell.challenge(&id, 1));
    friend.restart();
    assert_eq!(friend.game().challenge, Some(Score::plain(75, 1)));
    assert_eq!(friend.game().constant.unwrap().number, shell.game().constant.unwrap().number);
}

#[test]
fn a_new_puzzle_that_was_only_glanced_at_is_not_offered() {
    let mut shell = Shell::playing(&made(5, Level::Easy, 1));
    shell.wait(1);
    assert!(shell.overview().games.is_empty());
    shell.wait(29);
    assert_eq!(shell.overview().games.len(), 1);
}
