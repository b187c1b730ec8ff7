//! A game is its puzzle and its journal: all else here follows from the entries, one by one.

use suguru_core::{COLOURS, Cell, Placement};

use super::{Aid, Board, Entry, Event, Game, History, Journal, Sealed, Stroke};

impl Game {
    /// Plays a journal through, showing `watch` each entry and the game just before it. None if an
    /// entry does not fit the puzzle.
    pub fn replay(
        proper: Sealed,
        journal: Journal,
        mut watch: impl FnMut(&Game, &Entry),
    ) -> Option<Game> {
        let mut game = Game::new(proper);
        for entry in journal.entries() {
            game.fits(&entry.event).then_some(())?;
            watch(&game, entry);
            game.follow(entry);
        }
        Some(Game { elapsed_ms: journal.last_ms(), journal, ..game })
    }

    /// The only way to change a game's board or its help.
    pub(crate) fn record(&mut self, event: Event) {
        let entry = self.journal.push(self.elapsed_ms, event).clone();
        self.follow(&entry);
    }

    /// Makes one move of those strokes that change anything.
    pub(crate) fn make_move(&mut self, strokes: impl IntoIterator<Item = Stroke>) {
        let mut after = self.board.clone();
        let changes = |&stroke: &Stroke| {
            let before = after.clone();
            after.draw(self.proper.puzzle(), stroke);
            after != before
        };
        let strokes = strokes.into_iter().filter(changes).collect();
        if after != self.board {
            self.record(Event::Move(strokes));
        }
    }

    fn follow(&mut self, &Entry { at_ms, ref event }: &Entry) {
        match event {
            Event::Move(strokes) => self.follow_move(strokes, at_ms),
            Event::Undo => self.with_history(History::undo),
            Event::Redo => self.with_history(History::redo),
            Event::StartWhatIf => self.start_what_if(),
            Event::Keep => self.keep_what_if(at_ms),
            Event::Discard => self.discard_what_if(),
            Event::ResumeWhatIf => self.resume_what_if(),
            Event::Help(aid) => {
                self.tally.count(aid, self.board.numbers());
                match *aid {
                    Aid::Check => self.mark_checked(),
                    // Time from elsewhere is no wait for the next number.
                    Aid::Elsewhere { added_ms, .. } => {
                        let since_ms = &mut self.waits.last_number_ms;
                        *since_ms = since_ms.saturating_add(added_ms);
                    }
                    _ => {}
                }
            }
            Event::Again { .. } | Event::Sent | Event::Arrived { .. } => {}
            Event::Visited => self.history = History::default(),
            Event::Begins(waits) => self.waits = (**waits).clone(),
        }
    }

    fn follow_move(&mut self, strokes: &[Stroke], at_ms: u32) {
        // A number that is only tried ends no wait.
        if let ([Stroke::Place(number), ..], None) = (strokes, &self.what_if) {
            self.waits.credit(number.cell, at_ms, self.board.numbers());
        }
        let mut after = self.board.clone();
        strokes.iter().for_each(|&stroke| after.draw(self.proper.puzzle(), stroke));
        self.with_history(|history, board| {
            history.record(board, &after);
            *board = after;
        });
    }

    /// Runs `travel` on the active history and the board.
    fn with_history(&mut self, travel: impl FnOnce(&mut History, &mut Board)) {
        let history = self.what_if.as_mut().map_or(&mut self.history, |layer| &mut layer.history);
        travel(history, &mut self.board);
        self.hint = None;
        self.discarded = None;
        self.checked.age(&self.board.numbers());
    }

    /// Whether an event from a save can be followed, and nothing done later can panic.
    fn fits(&self, event: &Event) -> bool {
        let (layout, clues) = (self.layout(), self.proper.puzzle().givens());
        let is_open = |cell: Cell| layout.contains(cell) && clues[cell].is_none();
        let takes =
            |at: Placement| is_open(at.cell) && layout.digits_at(at.cell).contains(at.digit);
        let fits = |stroke: &Stroke| match *stroke {
            Stroke::Place(at) | Stroke::Note(at) | Stroke::Unnote(at) | Stroke::Strike(at) => {
                takes(at)
            }
            Stroke::TakeNumber(cell) => is_open(cell),
            Stroke::ClearNotes(cell) | Stroke::ShowCandidates(cell) | Stroke::ResetNotes(cell) => {
                layout.contains(cell)
            }
            Stroke::Colour(cell, colour) => layout.contains(cell) && colour <= COLOURS,
            Stroke::Set(cell, square) => {
                layout.contains(cell)
                    && square.colour <= COLOURS
                    && (square.number == clues[cell]
                        || square
                            .number
                            .map_or(is_open(cell), |digit| takes(Placement { cell, digit })))
            }
            Stroke::AutoNotes { .. } | Stroke::Restart => true,
        };
        match *event {
            Event::Move(ref strokes) => strokes.iter().all(fits),
            Event::Help(Aid::Step { number, .. } | Aid::WrongNumber(number)) => takes(number),
            Event::Help(Aid::LostNote(cell)) => is_open(cell),
            Event::Begins(ref waits) => waits.fits(layout.area()),
            _ => true,
        }
    }
}
