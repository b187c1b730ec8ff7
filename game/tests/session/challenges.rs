use serde_json::json;
use suguru_core::Proper;
use suguru_core::formats::link::{self, Message, Name, Score};
use suguru_core::logic::Level;
use suguru_game::play::{Action, PuzzleId};
use suguru_game::results::Margin;
use suguru_game::{Arrival, FriendEdit, LinkWish, Outcome, Refusal, Request};

use crate::shell::*;

fn receive(shell: &mut Shell, proper: &Proper, seconds: u32, hints: u16) -> (bool, Arrival) {
    shell.receive(&plain_challenge(proper, seconds, hints))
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
    assert_eq!(game.challenge, Some(Score::plain(40, 0)));
    assert_eq!(game.to_beat_code, Some(plain_challenge(&proper, 40, 0)));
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

/// The challenge of a player with this id and name, who took so long.
fn challenge_by(id: u32, name: Option<&str>, proper: &Proper, seconds: u32) -> String {
    let mut friend = Shell::playing(proper);
    friend.change(json!({ "name": name }));
    friend.wait(seconds);
    friend.solve();
    friend.challenge(&PuzzleId::of(proper.puzzle()), id)
}

/// Each friend's name, and the duels won, lost, tied and open.
fn tallies(shell: &mut Shell, edit: Option<FriendEdit>) -> Vec<(String, [usize; 4])> {
    let outcome = shell.send(Request::Friends { edit }).outcome;
    let Outcome::Friends { friends } = outcome else { panic!("{outcome:?}") };
    let name = |name: Option<Name>| name.map_or(String::new(), |it| it.as_str().into());
    let mut rows: Vec<_> = friends
        .into_iter()
        .map(|it| (name(it.name), [it.won, it.lost, it.tied, it.open]))
        .collect();
    rows.sort();
    rows
}

#[test]
fn a_challenge_and_its_reply_carry_the_name_and_the_help() {
    let proper = made(5, Level::Easy, 1);
    let id = PuzzleId::of(proper.puzzle());
    let mut shell = Shell::new();
    shell.receive(&challenge_by(1, Some("Анна"), &proper, 40));
    assert_eq!(shell.game().challenger, Name::new("Анна").ok());
    shell.act(Action::Check);
    shell.wait(40);
    shell.solve();
    let [duel] = shell.result(&id).duels.try_into().unwrap();
    assert_eq!((duel.name, duel.verdict), (Name::new("Анна").ok(), Margin::Tie));

    assert_eq!(refusal(shell.change(json!({ "name": "x".repeat(25) }))), Some(Refusal::BadSetting));
    shell.change(json!({ "name": " 太郎 " }));
    let code = shell.link(LinkWish::Challenge { id: id.clone(), is_reply: true, random: 2 });
    let Some(Message::Challenge(reply)) = link::decode(&code).unwrap().message else { panic!() };
    assert!(reply.is_reply && reply.score.used_check);
    assert_eq!(reply.sender.unwrap().name, Name::new("太郎").ok());

    shell.restart();
    assert_eq!(shell.receive(&code), (true, Arrival::Own));
    let mut tablet = Shell::playing(&proper);
    tablet.solve();
    tablet.challenge(&id, 3);
    tablet.import(&shell.export()).unwrap();
    assert_eq!(tablet.receive(&code), (true, Arrival::Own));
}

#[test]
fn each_friend_has_a_tally_and_can_be_renamed_merged_and_removed() {
    let puzzles = [1, 2, 3].map(|seed| made(5, Level::Easy, seed));
    let mut shell = Shell::new();
    for (proper, seconds) in puzzles.iter().zip([20, 60]) {
        shell.receive(&challenge_by(1, Some("Ann"), proper, seconds));
        shell.receive(&challenge_by(2, Some("Ann"), proper, 90));
        receive(&mut shell, proper, 1, 0);
        shell.wait(40);
        shell.solve();
    }
    shell.receive(&challenge_by(3, None, &puzzles[2], 5));
    let row = |name: &str, counts| (name.to_owned(), counts);
    let all = [row("", [0, 0, 0, 1]), row("Ann", [1, 1, 0, 0]), row("Ann", [2, 0, 0, 0])];
    assert_eq!(tallies(&mut shell, None), all);
    let mut restored = Shell::new();
    restored.import(&shell.export()).unwrap();
    restored.restart();
    assert_eq!(tallies(&mut restored, None), all);

    tallies(&mut shell, Some(FriendEdit::Rename { id: 2, name: "Aunt".into() }));
    tallies(&mut shell, Some(FriendEdit::Merge { id: 3, into: Some(1) }));
    shell.receive(&challenge_by(2, Some("Other"), &puzzles[2], 5));
    shell.restart();
    assert_eq!(tallies(&mut shell, None), [row("Ann", [1, 1, 0, 1]), row("Aunt", [2, 0, 0, 1])]);
    let left = tallies(&mut shell, Some(FriendEdit::Remove { id: 1 }));
    assert_eq!(left, [row("Aunt", [2, 0, 0, 1])]);
    assert_eq!(tallies(&mut shell, Some(FriendEdit::Merge { id: 2, into: None })), []);
    assert_eq!(shell.game().challenge, None);
}
