//! One more shell: a clock that the test moves, and storage in memory.

use std::collections::BTreeMap;

use chrono::{DateTime, NaiveDate};
use serde_json::{Value, json};
use suguru_core::formats::link::{self, Message, Score};
use suguru_core::generator::Recipe;
use suguru_core::logic::Level;
use suguru_core::{Cell, Digit, Grid, Placement, Position, PositionDraft, Proper, Puzzle};
use suguru_game::daily::DailyKind::Classic;
use suguru_game::play::{self, Action, Advice, Feedback, GameView, PuzzleId, Subject};
use suguru_game::results::{CategoryStats, SolveView};
use suguru_game::settings::ShowMistakes;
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

pub fn made(side: usize, level: Level, seed: u32) -> Proper {
    let recipe = Recipe { width: side, height: side, level, bigger: false };
    match run_job(Job::Play(play::Job::Generate { recipe, shape: None, stars: None, seed }), &[]) {
        JobOutput::Play(play::Output::Generate { proper }) => *proper.unwrap(),
        other => panic!("{other:?}"),
    }
}

pub fn position_of(proper: &Proper, numbers: &Grid) -> Box<Position> {
    Position::new(PositionDraft::of_numbers(proper.puzzle().clone(), numbers)).unwrap().into()
}

/// A challenge as version 1 of the link has it.
pub fn plain_challenge(proper: &Proper, seconds: u32, hints: u16) -> String {
    link::encode_with(proper.puzzle(), &Message::Challenge(Score::plain(seconds, hints).into()))
}

pub fn date(text: &str) -> NaiveDate {
    text.parse().unwrap()
}

pub fn hidden_pair() -> learn::Topic {
    serde_json::from_value(json!("hidden_pair")).unwrap()
}

pub fn refusal(reply: Reply) -> Option<Refusal> {
    match reply.outcome {
        Outcome::Refused { reason } => Some(reason),
        _ => None,
    }
}

pub fn digit(number: u8) -> Digit {
    Digit::new(number).unwrap()
}

/// The solution's numbers in the cells without a clue.
pub fn answers(proper: &Proper) -> Vec<Placement> {
    proper
        .solution()
        .placements()
        .filter(|at| proper.puzzle().givens()[at.cell].is_none())
        .collect()
}

/// Every number that fits its region but is not the solution's.
pub fn slips(proper: &Proper) -> Vec<Placement> {
    let others = |right: Placement| {
        let fitting = proper.puzzle().layout().digits_at(right.cell).iter();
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

    pub fn playing(proper: &Proper) -> Shell {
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
        let batch = self.session.batch();
        batch.writes().iter().for_each(|write| self.store(write.clone()));
        self.session.confirm(batch);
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

    pub fn start(&mut self, proper: &Proper) {
        self.send(Request::PlayNew { proper: proper.clone() });
    }

    pub fn show_mistakes(&mut self, mistakes: ShowMistakes) {
        self.change(json!({ "mistakes": mistakes }));
    }

    pub fn change(&mut self, changes: Value) -> Reply {
        self.send(Request::ChangeSettings { changes: serde_json::from_value(changes).unwrap() })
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

    /// Asks as the UI does: the job, and then its move handed in.
    pub fn ask(&mut self, action: Action) -> (Subject, Advice) {
        let Feedback::Think { job } = self.act(action) else { panic!("no job") };
        let play::Job::Advise { question } = &job else { panic!("another job") };
        let subject = question.subject.clone();
        let play::Output::Advise { advice: Some(advice) } = play::run(job) else {
            panic!("no advice");
        };
        if let Some(advised) = advice.advised.clone() {
            assert!(matches!(self.act(Action::OfferMove { advised }), Feedback::Done));
        }
        (subject, *advice)
    }

    pub fn hint(&mut self) -> (Subject, Advice) {
        self.ask(Action::Hint)
    }

    pub fn proper(&mut self) -> Proper {
        Proper::new(Puzzle::try_from(self.game().constant.unwrap().puzzle).unwrap()).unwrap()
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

    /// Imports with the choice of settings that the sheet suggests, and gives how many games,
    /// solves and days the sheet said would arrive.
    pub fn import(&mut self, text: &str) -> Result<[usize; 3], BackupError> {
        let preview = match self.send(Request::PreviewBackup { text: text.to_owned() }).outcome {
            Outcome::PreviewBackup { preview } => preview,
            Outcome::BadBackup { error } => return Err(error),
            other => panic!("{other:?}"),
        };
        self.merge(text, preview.settings_untouched);
        let count = |kinds: &[ImportChange]| {
            let listed = preview.changes.iter().filter(|(kind, _)| kinds.contains(kind));
            listed.map(|(_, count)| count).sum()
        };
        use ImportChange::*;
        Ok([
            count(&[NewGame, SecondGame, FurtherGame, PartedGame]),
            count(&[NewSolve]),
            count(&[NewDay, TimelyDay]),
        ])
    }

    pub fn preview(&mut self, text: &str) -> ImportPreview {
        match self.send(Request::PreviewBackup { text: text.to_owned() }).outcome {
            Outcome::PreviewBackup { preview } => preview,
            other => panic!("{other:?}"),
        }
    }

    /// Another device that has imported all that this one has.
    pub fn twin(&mut self) -> Shell {
        let mut twin = Shell { now: self.now, ..Shell::new() };
        twin.merge(&self.export(), true);
        twin
    }

    pub fn place_all(&mut self, numbers: &[Placement]) {
        for &number in numbers {
            self.wait(1);
            self.place(number);
        }
    }

    /// Opens a puzzle as its link does, and gives the solve that this leads to, if any.
    pub fn open_link(&mut self, proper: &Proper) -> Option<PuzzleId> {
        match self.send(Request::OpenBrought { proper: proper.clone(), code: None }).outcome {
            Outcome::Opened { solved, .. } => solved,
            other => panic!("{other:?}"),
        }
    }

    pub fn link(&mut self, wish: LinkWish) -> String {
        match self.send(Request::Link { wish }).outcome {
            Outcome::Link { code } => code,
            other => panic!("{other:?}"),
        }
    }

    /// The challenge of a solved puzzle. `random` becomes this player's id.
    pub fn challenge(&mut self, id: &PuzzleId, random: u32) -> String {
        self.link(LinkWish::Challenge { id: id.clone(), is_reply: false, random })
    }

    pub fn open_code(&mut self, code: &str) -> Outcome {
        let proper = Proper::new(link::decode(code).unwrap().puzzle).unwrap();
        self.send(Request::OpenBrought { proper, code: Some(code.into()) }).outcome
    }

    /// Opens a link, and says whether it led to a result, and what it brought.
    pub fn receive(&mut self, code: &str) -> (bool, Arrival) {
        match self.open_code(code) {
            Outcome::Opened { solved, arrival } => (solved.is_some(), arrival.unwrap()),
            other => panic!("{other:?}"),
        }
    }

    pub fn merge(&mut self, text: &str, settings: bool) {
        let outcome = self.send(Request::MergeBackup { text: text.to_owned(), settings }).outcome;
        assert!(matches!(outcome, Outcome::Done), "{outcome:?}");
    }

    /// A player with some of everything: a solve, a Daily, two games, a what-if and settings.
    pub fn seasoned() -> Shell {
        let mut shell = Shell::playing(&made(5, Level::Easy, 1));
        shell.wait(42);
        shell.solve();
        shell.send(Request::OpenDaily { kind: Classic, date: shell.now.date() });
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
        shell.send(Request::Studied { topic: hidden_pair() });
        shell
    }
}
