//! What a shell asks of the session, and what it gets back.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use suguru_core::{Improper, Position, Proper, Puzzle};
use ts_rs::TS;

use super::{Arrival, FriendEdit, FriendTally, LinkWish};
use crate::coach::{Card, Past};
use crate::daily::DailyKind;
use crate::editor::{Edit, EditorView};
use crate::learn::Topic;
use crate::play::{Action, Feedback, GameView, PuzzleId};
use crate::print::{Look, Pack};
use crate::results::{CalendarDay, CategoryStats, HistoryEntry, Progress, SolveView};
use crate::settings::{ByName, Settings};
use crate::shelf::{KeptPuzzle, ShelfEdit};
use crate::{Acquaintance, BackupError, ImportPreview, Moment, Overview, SaveNotice};

#[derive(Clone, Debug, Deserialize, TS)]
pub struct Call {
    pub request: Request,
    pub now: Moment,
    /// Whether the board is in front of the player from now on. The clock runs only while it is.
    pub attending: bool,
}

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", rename_all_fields = "camelCase")]
pub enum Request {
    /// Only brings the clock and the view up to date.
    Tick,
    /// The same from a page that has the view's constant part.
    Beat,
    /// Starts a puzzle that the generator made.
    PlayNew {
        proper: Proper,
    },
    /// Opens a puzzle at the player's own position, from paper or another app.
    PlayCopied {
        proper: Proper,
        position: Box<Position>,
    },
    /// The same for the position that a friend has sent back, which costs a hint.
    TakeAnswer {
        proper: Proper,
        position: Box<Position>,
    },
    /// Leads to the result of a solved Daily, and plays any other.
    OpenDaily {
        #[serde(default)]
        kind: DailyKind,
        #[ts(type = "string")]
        date: NaiveDate,
    },
    /// Leads to the result of a solved puzzle, and plays any other. The `code` of its link may
    /// carry more.
    OpenBrought {
        proper: Proper,
        code: Option<String>,
    },
    /// Shows the position in a link, although it would spoil its puzzle.
    Visit {
        proper: Proper,
        code: String,
    },
    /// Asks for the code of a link.
    Link {
        wish: LinkWish,
    },
    /// Changes a friend, or only lists them.
    Friends {
        edit: Option<FriendEdit>,
    },
    /// Starts or resumes another game of a solved puzzle. The first result stands.
    PlayAgain {
        id: PuzzleId,
    },
    Resume {
        id: PuzzleId,
    },
    Delete {
        id: PuzzleId,
    },
    /// Must come before the solutions of these puzzles are shown. Each that is unsolved counts it as
    /// a hint, whether or not it has a game yet.
    Reveal {
        puzzles: Vec<Puzzle>,
    },
    /// Asks what each of these puzzles is to the player.
    Recognise {
        puzzles: Vec<Puzzle>,
    },
    /// The packs that were printed, the last first.
    Packs,
    /// Follows the saving of a pack's file.
    KeepPack {
        puzzles: Vec<Puzzle>,
        look: Look,
    },
    /// Changes My puzzles, or only lists them.
    Shelf {
        edit: Option<ShelfEdit>,
    },
    /// Acts on the current game.
    Act {
        action: Action,
    },
    /// Changes only the settings that are given.
    ChangeSettings {
        #[ts(type = "Partial<Settings>")]
        changes: ByName,
    },
    /// Changes the editor's draft, or only shows it.
    Edit {
        edit: Option<Edit>,
    },
    /// Counts a success in a lesson.
    Studied {
        topic: Topic,
    },
    /// Asks for what the coach's job goes by.
    Past,
    /// Skips the coach's card with this key, or marks it done.
    PutAside {
        key: String,
    },
    Overview,
    Calendar {
        #[serde(default)]
        kind: DailyKind,
        year: i32,
        month: u32,
    },
    Stats,
    Progress,
    Result {
        id: PuzzleId,
    },
    /// A page of solves, the latest first.
    History {
        skip: usize,
    },
    /// The coming days on which a reminder is due.
    UnsolvedDays,
    ExportBackup,
    /// Asks what importing a backup would change.
    PreviewBackup {
        text: String,
    },
    /// Imports a backup, with or without its settings.
    MergeBackup {
        text: String,
        settings: bool,
    },
    /// Asks when the import was made that can still be undone.
    LastImport,
    /// Takes back the last import, except what was played or chosen since.
    UndoImport,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Reply {
    /// The game that was opened last, finished or not.
    pub game: Option<GameView>,
    pub settings: Settings,
    pub outcome: Outcome,
    /// What happened to the stored data since the last reply.
    pub notices: Vec<SaveNotice>,
}

/// Why a request changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Refusal {
    #[error("{fault}")]
    Improper {
        #[from]
        fault: Improper,
    },
    #[error("the puzzle has no empty cell")]
    NothingToFill,
    #[error("the position or the link is not of this puzzle")]
    BadPosition,
    #[error("the time of the solve cannot be right")]
    BadClock,
    #[error("that is no name")]
    BadName,
    #[error("there is no such game")]
    NoSuchGame,
    #[error("there is no such solve")]
    NoSuchSolve,
    #[error("that date has no Daily yet")]
    NoSuchDaily,
    #[error("there is no such month")]
    NoSuchMonth,
    #[error("a setting is out of its range")]
    BadSetting,
    #[error("there is no import to undo")]
    NoImport,
    #[error("no PDF holds that many puzzles, or that title")]
    BadPack,
}

/// The answer to one request, beyond the view that every reply carries.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", rename_all_fields = "camelCase")]
pub enum Outcome {
    Done,
    /// The request does not apply, and changed nothing.
    Refused {
        reason: Refusal,
    },
    Act {
        feedback: Feedback,
    },
    Edit {
        editor: Box<EditorView>,
    },
    Past {
        past: Past,
        /// A newcomer's card, which needs no job.
        welcome: Option<Card>,
    },
    Overview {
        overview: Overview,
    },
    Calendar {
        days: Vec<CalendarDay>,
    },
    Stats {
        categories: Vec<CategoryStats>,
    },
    Opened {
        /// The puzzle, if it is solved. Otherwise it is on the board now, unless `arrival` says no.
        solved: Option<PuzzleId>,
        arrival: Option<Arrival>,
    },
    Link {
        code: String,
    },
    Friends {
        friends: Vec<FriendTally>,
    },
    PlayCopied {
        /// The puzzle was in progress here, with numbers that the copied position lacks.
        replaced: bool,
    },
    Progress {
        progress: Progress,
    },
    Result {
        result: Box<SolveView>,
    },
    History {
        entries: Vec<HistoryEntry>,
        total: usize,
    },
    UnsolvedDays {
        days: Vec<CalendarDay>,
    },
    Recognise {
        found: Vec<Acquaintance>,
    },
    Packs {
        packs: Vec<Pack>,
    },
    Shelf {
        puzzles: Vec<KeptPuzzle>,
    },
    ExportBackup {
        text: String,
    },
    PreviewBackup {
        preview: ImportPreview,
    },
    LastImport {
        epoch_ms: Option<i64>,
    },
    UndoImport {
        /// The games that were played on since, and so stay.
        kept: usize,
    },
    BadBackup {
        error: BackupError,
    },
}
