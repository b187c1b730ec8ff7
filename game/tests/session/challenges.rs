use suguru_core::Proper;
use suguru_core::formats::{Challenge, link};
use suguru_core::logic::Level;
use suguru_game::play::PuzzleId;
use suguru_game::results::{Arrival, Margin};
use suguru_game::{Outcome, Request};

use crate::shell::*;

/// Opens a friend's link, and says whether it led to a result, and whose figures it brought.
fn receive(shell: &mut Shell, proper: &Proper, seconds: u32, hints: u16) -> (bool, Arrival) {
    let challenge = Some(Challenge { seconds, hints });
    match shell.send(Request::OpenBrought { proper: proper.clone(), challenge }).outcome {
        Outcome::Opened { solved, arrival } => (solved.is_some(), arrival.unwrap()),
        other => panic!("{other:?}"),
    }
}

fn verdicts(shell: &mut Shell, proper: &Proper) -> Vec<Margin> {
    shell.result(&PuzzleId::of(proper.puzzle())).duels.iter().map(|duel| duel.verdict).collect()
}

#[test]
fn fewer_hints_win_and_then_the_faster_time() {
    let proper = made(5, Level::Easy, 1);
    let mut shell = Shell::new();
    for (seconds, hints) in [(900, 0), (50, 1), (60, 1), (75, 1), (5, 3)] {
        receive(&mut shell, &proper, seconds, hints);
    }
    shell.hint();
    shell.wait(60);
    shell.solve();
    let expected = [
        Margin::ByHints { won: false, hints: 1 },
        Margin::ByTime { won: false, seconds: 10 },
        Margin::Tie,
        Margin::ByTime { won: true, seconds: 15 },
        Margin::ByHints { won: true, hints: 2 },
    ];
    assert_eq!(verdicts(&mut shell, &proper), expected);

    let mut restored = Shell::new();
    restored.import(&shell.export()).unwrap();
    restored.restart();
    assert_eq!(verdicts(&mut restored, &proper), expected);
}

#[test]
fn a_second_challenge_is_announced_and_the_better_stays_the_one_to_beat() {
    let proper = made(5, Level::Easy, 1);
    let mut shell = Shell::new();
    assert!(matches!(
        receive(&mut shell, &proper, 40, 0),
        (false, Arrival::Friend { among: 1, .. })
    ));
    assert!(matches!(receive(&mut shell, &proper, 40, 0).1, Arrival::Friend { among: 1, .. }));
    assert!(matches!(receive(&mut shell, &proper, 90, 0).1, Arrival::Friend { among: 2, .. }));
    let game = shell.game();
    assert_eq!(game.challenge, Some(Challenge { seconds: 40, hints: 0 }));
    assert_eq!(link::decode(&game.to_beat_code.unwrap()).unwrap().challenge, game.challenge);
}

#[test]
fn a_challenge_on_a_solved_puzzle_compares_at_once_unless_it_is_ones_own() {
    let proper = made(5, Level::Easy, 1);
    let mut shell = Shell::playing(&proper);
    shell.wait(30);
    shell.solve();
    shell.start(&made(5, Level::Easy, 2));
    assert_eq!(receive(&mut shell, &proper, 30, 0), (true, Arrival::Own));
    assert_eq!(verdicts(&mut shell, &proper), []);
    assert!(receive(&mut shell, &proper, 42, 0).0);
    assert_eq!(verdicts(&mut shell, &proper), [Margin::ByTime { won: true, seconds: 12 }]);
}
