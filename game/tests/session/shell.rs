//! One more shell: a clock that the test moves, and storage in memory.

use std::collections::BTreeMap;

use chrono::{DateTime, NaiveDate};
use suguru_core::generator::Recipe;
use suguru_core::logic::Level;
use suguru_core::{Cell, Digit, Placement, Puzzle};
use suguru_game::play::{self, Action, Feedback, GameView, Hint, ProperPuzzle, PuzzleId};
use suguru_game::results::{CategoryStats, SolveView};
use suguru_game::settings::{Settings, ShowMistakes};
use suguru_game::*;

pub type Storage = BTreeMap<String, Record>;

pub struct Shell {
    pub session: Session,
    pub storage: Storage,
    pub set_aside: Vec<String>,
    pub notices: Vec<SaveNotice>,
    pub now: Moment,
    pub attending: bool,
}

pub fn made(side: usize, level: Level, seed: u32) -> ProperPuzzle {
    let recipe = Recipe { width: side, height: side, level, bigger: false };
    match run_job(Job::Play(play::Job::Generate { recipe, seed })) {
        JobOutput::Play(play::Output::Generate { proper }) => proper.unwrap(),
        other => panic!("{other:?}"),
    }
}

pub fn date(text: &str) -> NaiveDate {
    text.parse().unwrap()
}

pub fn digit(number: u8) -> Digit {
    Digit::new(number).unwrap()
}

/// The solution's numbers in the cells without a clue.
pub fn answers(proper: &ProperPuzzle) -> Vec<Placement> {
    proper.solution.placements().filter(|at| proper.puzzle.givens()[at.cell].is_none()).collect()
}

/// Every number that fits its region but is not the solution's.
pub fn slips(proper: &ProperPuzzle) -> Vec<Placement> {
    let others = |right: Placement| {
        let fitting = proper.puzzle.layout().digits_at(right.cell).iter();
        fitting.filter(move |&d| d != right.digit).map(move |digit| Placement { digit, ..right })
    };
    answers(proper).into_iter().flat_map(others).collect()
}

impl Shell {
    pub fn new() -> Shell {
        Shell::on(Storage::new())
    }

    pub fn on(storage: Storage) -> Shell {
        let mut shell = Shell {
            session: Session::restore(storage.values().cloned().collect()),
            storage,
            set_aside: Vec::new(),
            notices: Vec::new(),
            now: Moment { tick_ms: 0, epoch_ms: 0, utc_offset_minutes: 0 },
            attending: true,
        };
        shell.set_clock("2026-12-25T12:00:00+01:00");
        shell
    }

    pub fn playing(proper: &ProperPuzzle) -> Shell {
        let mut shell = Shell::new();
        shell.start(proper);
        shell
    }

    pub fn restart(&mut self) {
        self.session = Session::restore(self.storage.values().cloned().collect());
        self.now.tick_ms = 0;
    }

    pub fn set_clock(&mut self, local_time: &str) {
        let time = DateTime::parse_from_rfc3339(local_time).unwrap();
        self.now.epoch_ms = time.timestamp_millis();
        self.now.utc_offset_minutes = (time.offset().local_minus_utc() / 60) as i16;
    }

    /// Lets time pass, with a heartbeat each second.
    pub fn wait(&mut self, seconds: u32) {
        for _ in 0..seconds {
            self.now.tick_ms += 1000;
            self.now.epoch_ms += 1000;
            self.send(Request::Tick);
        }
    }

    pub fn send_unsaved(&mut self, request: Request) -> Reply {
        let reply = self.session.handle(Call { request, now: self.now, attending: self.attending });
        self.notices.extend(&reply.notices);
        reply
    }

    pub fn send(&mut self, request: Request) -> Reply {
        let reply = self.send_unsaved(request);
        self.session.pending_writes().into_iter().for_each(|write| self.store(write));
        self.session.confirm_writes();
        reply
    }

    pub fn store(&mut self, write: Write) {
        match write {
            Write::Put { key, text } => {
                let record =
                    Record { key: key.clone(), main: Some(text.clone()), spare: Some(text) };
                self.storage.insert(key, record);
            }
            Write::Remove { key } => drop(self.storage.remove(&key)),
            Write::SetAside { text, .. } => self.set_aside.push(text),
        }
    }

    pub fn start(&mut self, proper: &ProperPuzzle) {
        self.send(Request::PlayNew { proper: proper.clone() });
    }

    pub fn show_mistakes(&mut self, mistakes: ShowMistakes) {
        self.send(Request::Configure { settings: Settings { mistakes, ..Settings::default() } });
    }

    pub fn game(&mut self) -> GameView {
        self.send(Request::Tick).game.unwrap()
    }

    pub fn act(&mut self, action: Action) -> Feedback {
        match self.send(Request::Act { action }).outcome {
            Outcome::Act { feedback } => feedback,
            other => panic!("{other:?}"),
        }
    }

    pub fn place(&mut self, Placement { cell, digit }: Placement) -> Feedback {
        self.act(Action::Place { cell, digit })
    }

    pub fn note(&mut self, Placement { cell, digit }: Placement) {
        self.act(Action::Note { cell, digit });
    }

    pub fn has_note(&mut self, note: Placement) -> bool {
        self.game().notes[note.cell].contains(note.digit)
    }

    pub fn number(&mut self, cell: Cell) -> Option<Digit> {
        self.game().numbers[cell]
    }

    /// Asks for a hint, running the job of a deep one as the UI does.
    pub fn hint(&mut self) -> Hint {
        let mut feedback = self.act(Action::Hint);
        if let Feedback::Think { job } = feedback {
            let JobOutput::Play(play::Output::DeepHint { step }) = run_job(Job::Play(job)) else {
                panic!("another job's output");
            };
            feedback = self.act(Action::OfferStep { step: step.unwrap() });
        }
        match feedback {
            Feedback::Hint { hint } => hint,
            other => panic!("{other:?}"),
        }
    }

    pub fn proper(&mut self) -> ProperPuzzle {
        ProperPuzzle::solve(Puzzle::try_from(self.game().puzzle).unwrap()).unwrap()
    }

    pub fn solve(&mut self) {
        for answer in answers(&self.proper()) {
            self.place(answer);
        }
    }

    pub fn overview(&mut self) -> Overview {
        match self.send(Request::Overview).outcome {
            Outcome::Overview { overview } => overview,
            other => panic!("{other:?}"),
        }
    }

    pub fn stats(&mut self) -> Vec<CategoryStats> {
        match self.send(Request::Stats).outcome {
            Outcome::Stats { categories } => categories,
            other => panic!("{other:?}"),
        }
    }

    pub fn result(&mut self, id: &PuzzleId) -> SolveView {
        match self.send(Request::Result { id: id.clone() }).outcome {
            Outcome::Result { result } => *result,
            other => panic!("{other:?}"),
        }
    }

    pub fn export(&mut self) -> String {
        match self.send(Request::ExportBackup).outcome {
            Outcome::ExportBackup { text } => text,
            other => panic!("{other:?}"),
        }
    }

    /// How many games, solves and days the backup added.
    pub fn import(&mut self, text: &str) -> Result<[usize; 3], BackupError> {
        match self.send(Request::ImportBackup { text: text.to_owned() }).outcome {
            Outcome::ImportBackup { games, solves, days } => Ok([games, solves, days]),
            Outcome::BadBackup { error } => Err(error),
            other => panic!("{other:?}"),
        }
    }

    /// A player with some of everything: a solve, a Daily, two games, a what-if and settings.
    pub fn seasoned() -> Shell {
        let mut shell = Shell::playing(&made(5, Level::Easy, 1));
        shell.wait(42);
        shell.solve();
        shell.send(Request::PlayDaily { date: shell.now.date() });
        shell.wait(61);
        shell.solve();
        for proper in [made(5, Level::Hard, 2), made(5, Level::Medium, 3)] {
            shell.start(&proper);
            shell.act(Action::AutoNotes);
            shell.wait(7);
            shell.place(answers(&proper)[0]);
            shell.place(answers(&proper)[1]);
            shell.act(Action::Undo);
        }
        shell.hint();
        shell.act(Action::StartWhatIf);
        let last = *answers(&shell.proper()).last().unwrap();
        shell.place(last);
        shell.show_mistakes(ShowMistakes::Wrong);
        let cells = vec![Cell::new(0), Cell::new(1)];
        shell.send(Request::Edit { edit: Some(editor::Edit::DrawRegion { cells }) });
        shell.send(Request::Practised { lesson: learn::Lesson::HiddenPair });
        shell
    }
}
