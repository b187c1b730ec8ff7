//! Answering before storing, in one window and in two.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use suguru_core::Placement;
use suguru_core::Proper;
use suguru_core::logic::Level;
use suguru_game::play::{self, Action, Feedback};
use suguru_game::{Batch, Call, Outcome, Reply, Request, Session};

use crate::shell::*;

/// A window on the storage of `disk`, whose own session stands for the next start.
struct Window(Session);

impl Window {
    fn on(disk: &Shell) -> Window {
        let mut window = Window(Session::restore(Vec::new()));
        window.catch_up(disk);
        window
    }

    fn catch_up(&mut self, disk: &Shell) {
        self.0.catch_up(disk.storage.values().cloned().collect());
    }

    fn send(&mut self, disk: &Shell, request: Request) -> Reply {
        self.0.handle(Call { request, now: disk.now, attending: true })
    }

    fn act(&mut self, disk: &Shell, action: Action) -> Reply {
        self.send(disk, Request::Act { action })
    }

    /// A move that would undo itself if it were made twice.
    fn toggle(&mut self, disk: &Shell, Placement { cell, digit }: Placement) {
        self.act(disk, Action::Toggle { cell, digit });
    }

    fn store(&mut self, disk: &mut Shell, batch: Batch) {
        batch.writes().iter().for_each(|write| disk.store(write.clone()));
        self.0.confirm(batch);
    }

    fn take_over(&mut self, disk: &mut Shell) {
        self.catch_up(disk);
        self.store(disk, self.0.batch());
    }
}

fn puzzle() -> Proper {
    made(6, Level::Easy, 1)
}

fn stored_numbers(disk: &mut Shell) -> Vec<Placement> {
    disk.restart();
    let numbers = disk.game().numbers;
    answers(&puzzle()).into_iter().filter(|at| numbers[at.cell].is_some()).collect()
}

#[test]
fn a_move_made_during_a_write_goes_with_the_next() {
    let (mut disk, right) = (Shell::playing(&puzzle()), answers(&puzzle()));
    let mut window = Window::on(&disk);
    window.toggle(&disk, right[0]);
    let batch = window.0.batch();
    window.toggle(&disk, right[1]);
    window.store(&mut disk, batch);
    assert_eq!(stored_numbers(&mut disk), right[..1]);

    window.store(&mut disk, window.0.batch());
    assert_eq!(stored_numbers(&mut disk), right[..2]);
    assert_eq!(window.0.batch().writes(), []);
}

#[test]
fn a_batch_from_before_a_catch_up_confirms_nothing() {
    let (mut disk, right) = (Shell::playing(&puzzle()), answers(&puzzle()));
    let mut window = Window::on(&disk);
    window.toggle(&disk, right[0]);
    let outdated = window.0.batch();
    window.catch_up(&disk);
    window.0.confirm(outdated);
    window.store(&mut disk, window.0.batch());
    assert_eq!(stored_numbers(&mut disk), right[..1]);
}

#[test]
fn play_before_the_saves_could_be_read_is_added_to_them() {
    let mut disk = Shell::seasoned();
    let mut window = Window(Session::restore(Vec::new()));
    window.send(&disk, Request::PlayNew { proper: puzzle() });
    answers(&puzzle()).into_iter().for_each(|answer| window.toggle(&disk, answer));
    window.take_over(&mut disk);
    disk.restart();
    assert_eq!((disk.stats().len(), disk.overview().games.len()), (3, 2));
}

#[test]
fn an_open_hint_can_be_applied_although_another_window_wrote() {
    let mut disk = Shell::playing(&puzzle());
    let mut window = Window::on(&disk);
    let Outcome::Act { feedback: Feedback::Think { job } } =
        window.act(&disk, Action::Hint).outcome
    else {
        panic!("no job")
    };
    let play::Output::Advise { advice } = play::run(job) else { panic!("no advice") };
    window.act(&disk, Action::OfferMove { advised: advice.unwrap().advised.unwrap() });
    window.store(&mut disk, window.0.batch());
    let shown = window.act(&disk, Action::ApplyHint).game.unwrap();
    window.take_over(&mut disk);
    assert_ne!(stored_numbers(&mut disk), []);
    assert_eq!((disk.game().numbers, disk.game().help.hints), (shown.numbers, 1));
}

#[test]
fn catching_up_counts_the_time_once() {
    let mut disk = Shell::playing(&puzzle());
    let mut window = Window::on(&disk);
    for second in 0..=6 {
        disk.now.tick_ms = second * 1000;
        window.send(&disk, Request::Tick);
        match second % 3 {
            0 => window.take_over(&mut disk),
            1 => window.catch_up(&disk),
            _ => {}
        }
    }
    disk.restart();
    assert_eq!(disk.game().elapsed_ms, 6000);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// As in the browser, only the window that read last may write without reading again.
    #[test]
    fn two_windows_keep_every_move_however_their_writes_fall(
        steps in prop::collection::vec((0..2usize, 0..4u8), 0..40),
    ) {
        let (mut disk, right) = (Shell::playing(&puzzle()), answers(&puzzle()));
        let mut windows = [Window::on(&disk), Window::on(&disk)];
        let (mut batches, mut last_reader, mut moves) = ([None, None], 1, 0);
        for (which, step) in steps {
            let window = &mut windows[which];
            match (step, batches[which].take()) {
                (0 | 1, batch) if moves + 1 < right.len() => {
                    window.toggle(&disk, right[moves]);
                    (batches[which], moves) = (batch, moves + 1);
                }
                (2, Some(batch)) if last_reader == which => window.store(&mut disk, batch),
                (2, Some(_)) => {
                    window.take_over(&mut disk);
                    last_reader = which;
                }
                // Any earlier batch was refused.
                _ => batches[which] = Some(window.0.batch()),
            }
        }
        windows.iter_mut().for_each(|window| window.take_over(&mut disk));
        prop_assert_eq!(stored_numbers(&mut disk), &right[..moves]);
    }
}
