//! A position on its way to another device, and to a friend and back.

use suguru_core::formats::link::{self, Message};
use suguru_core::logic::Level;
use suguru_core::{Cell, Proper};
use suguru_game::daily::DailyKind;
use suguru_game::play::{Action, GameView, PuzzleId};
use suguru_game::{Arrival, LinkWish, Outcome, Refusal, Request};

use crate::shell::*;

fn hand_over(from: &mut Shell, to: &mut Shell) -> Arrival {
    to.receive(&from.link(LinkWish::Continue)).1
}

fn written(game: GameView) -> impl PartialEq + std::fmt::Debug {
    (game.numbers, game.notes, game.colours)
}

fn half_played(proper: &Proper) -> Shell {
    let mut shell = Shell::playing(proper);
    shell.place_all(&answers(proper)[..4]);
    shell.note(answers(proper)[9]);
    shell.act(Action::Colour { cells: vec![Cell::new(0)], colour: 3 });
    shell.wait(65);
    shell
}

#[test]
fn a_game_goes_to_and_fro_with_its_clock_and_help() {
    let proper = made(6, Level::Easy, 1);
    let (mut phone, mut tablet) = (half_played(&proper), Shell::new());
    phone.hint();
    phone.act(Action::Check);
    for (turn, &number) in answers(&proper)[4..].iter().take(12).enumerate() {
        let (from, to) =
            if turn % 2 == 0 { (&mut phone, &mut tablet) } else { (&mut tablet, &mut phone) };
        assert_eq!(hand_over(from, to), Arrival::Continued, "turn {turn}");
        to.restart();
        let (sent, got) = (from.game(), to.game());
        assert_eq!((got.elapsed_ms, got.help.hints), (sent.elapsed_ms, 1));
        assert!(got.help.used_check && got.others.is_empty());
        assert_eq!(written(got), written(sent));
        to.wait(3);
        to.place(number);
    }
}

#[test]
fn a_later_link_continues_an_earlier_one_and_an_earlier_one_changes_nothing() {
    let proper = made(6, Level::Easy, 1);
    let (mut phone, mut tablet) = (half_played(&proper), Shell::new());
    let (first, number) = (phone.link(LinkWish::Continue), answers(&proper)[5]);
    tablet.receive(&first);
    phone.place(number);
    assert_eq!(hand_over(&mut phone, &mut tablet), Arrival::Continued);
    for device in [&mut phone, &mut tablet] {
        assert_eq!(device.receive(&first).1, Arrival::Outdated);
        assert!(device.number(number.cell).is_some() && device.game().others.is_empty());
    }
    tablet.act(Action::Undo);
    assert_eq!(tablet.number(number.cell), None);
}

#[test]
fn a_backup_knows_a_game_that_came_by_link() {
    let proper = made(6, Level::Easy, 1);
    let (mut phone, mut tablet) = (half_played(&proper), Shell::new());
    hand_over(&mut phone, &mut tablet);
    tablet.place(answers(&proper)[5]);
    tablet.import(&phone.export()).unwrap();
    phone.import(&tablet.export()).unwrap();
    assert!(phone.game().others.is_empty() && tablet.game().others.is_empty());
    assert_eq!(written(phone.game()), written(tablet.game()));
}

#[test]
fn if_both_have_played_both_are_kept() {
    let proper = made(6, Level::Easy, 1);
    let (mut phone, mut tablet) = (half_played(&proper), Shell::new());
    hand_over(&mut phone, &mut tablet);
    phone.place(answers(&proper)[5]);
    tablet.place(answers(&proper)[6]);
    let own = phone.game().numbers;
    assert_eq!(hand_over(&mut tablet, &mut phone), Arrival::Parted);
    assert_eq!(hand_over(&mut tablet, &mut phone), Arrival::Parted);
    phone.restart();
    let game = phone.game();
    let others: Vec<_> = game.others.into_iter().map(|line| line.numbers).collect();
    assert_eq!((game.numbers, others), (own, vec![tablet.game().numbers]));
}

#[test]
fn a_daily_goes_on_past_midnight_and_its_result_brings_the_streak() {
    let (mut phone, mut tablet) = (Shell::new(), Shell::new());
    phone.set_clock("2026-12-21T23:50:00+01:00");
    phone.send(Request::OpenDaily { kind: DailyKind::Quick, date: date("2026-12-21") });
    let proper = phone.proper();
    phone.place_all(&answers(&proper)[..3]);
    for device in [&mut phone, &mut tablet] {
        device.set_clock("2026-12-22T08:00:00+01:00");
    }
    hand_over(&mut phone, &mut tablet);
    assert_eq!(tablet.game().daily, Some(date("2026-12-21")));
    let unfinished = tablet.link(LinkWish::Continue);
    tablet.wait(90);
    tablet.solve();

    let id = PuzzleId::of(proper.puzzle());
    let finished = tablet.link(LinkWish::Finished { id: id.clone() });
    assert_eq!(phone.receive(&finished), (true, Arrival::Finished));
    assert_eq!(phone.receive(&unfinished), (true, Arrival::Outdated));
    phone.restart();
    let (got, sent) = (phone.result(&id), tablet.result(&id));
    assert_eq!((got.streak, got.late, got.solve.elapsed_ms), (1, false, sent.solve.elapsed_ms));
    assert!(phone.overview().games.is_empty());

    phone.send(Request::UndoImport);
    assert_eq!((phone.overview().solved, phone.overview().games.len()), (0, 1));
}

#[test]
fn a_result_replaces_no_result_and_no_game_that_went_another_way() {
    let proper = made(6, Level::Easy, 1);
    let id = PuzzleId::of(proper.puzzle());
    let (mut phone, mut other) = (half_played(&proper), Shell::playing(&proper));
    other.solve();
    let finished = other.link(LinkWish::Finished { id: id.clone() });
    let mut solver = phone.twin();
    phone.receive(&finished);
    assert_eq!(phone.overview().games.len(), 1);

    solver.solve();
    let own = solver.result(&id).solve.elapsed_ms;
    solver.open_code(&finished);
    assert_eq!(solver.result(&id).solve.elapsed_ms, own);

    let message = link::decode(&finished).unwrap().message;
    let Some(Message::Finished(game, epoch_ms)) = message else { panic!() };
    for absurd in [0, 2 * epoch_ms] {
        let code = link::encode_with(proper.puzzle(), &Message::Finished(game.clone(), absurd));
        let outcome = Shell::new().open_code(&code);
        assert!(matches!(outcome, Outcome::Refused { reason: Refusal::BadClock }), "{outcome:?}");
    }
}

#[test]
fn a_friend_tries_moves_and_hints_beside_their_own_game() {
    let proper = made(6, Level::Easy, 1);
    let mut asker = half_played(&proper);
    let question = asker.link(LinkWish::Position);
    assert_eq!(Shell::new().receive(&question).1, Arrival::Visit);

    let mut friend = Shell::playing(&proper);
    friend.place(answers(&proper)[7]);
    let backup = friend.export();
    assert_eq!(friend.receive(&question).1, Arrival::Spoiler);
    assert!(!friend.game().is_visit);
    friend.send(Request::Visit { proper: proper.clone(), code: question });
    assert!(friend.game().is_visit && !friend.game().can_undo);
    assert_eq!(written(friend.game()), written(asker.game()));
    friend.hint();
    friend.wait(30);
    friend.solve();
    friend.restart();
    let visit = friend.game();
    assert!(
        visit.numbers.iter().all(|it| it.is_some())
            && visit.finish.is_none()
            && !visit.full_but_wrong
    );
    assert_eq!(friend.export(), backup);

    friend.send(Request::Resume { id: PuzzleId::of(proper.puzzle()) });
    friend.restart();
    assert!(!friend.game().is_visit);
}

#[test]
fn an_answer_is_offered_with_its_changes_and_taking_it_is_help() {
    let proper = made(6, Level::Easy, 1);
    let (mut asker, mut friend) = (half_played(&proper), Shell::new());
    friend.receive(&asker.link(LinkWish::Position));
    let number = answers(&proper)[4];
    friend.place(number);
    let (_, arrival) = asker.receive(&friend.link(LinkWish::Position));
    let Arrival::Answer { theirs, changes, .. } = arrival else { panic!() };
    assert!(changes.contains(&number.cell) && !changes.contains(&answers(&proper)[0].cell));
    assert_eq!((asker.number(number.cell), asker.game().help.hints), (None, 0));

    asker.send(Request::TakeAnswer { proper: proper.clone(), position: theirs });
    assert_eq!((asker.number(number.cell), asker.game().help.hints), (Some(number.digit), 1));
    asker.act(Action::Undo);
    assert_eq!((asker.number(number.cell), asker.game().help.hints), (None, 1));

    let position = position_of(&proper, proper.solution());
    asker.send(Request::TakeAnswer { proper, position });
    assert!(asker.game().finish.is_some());
}
