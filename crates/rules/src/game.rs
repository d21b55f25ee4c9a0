//! A game from its starting position through everything that was played.

use std::iter;
use std::ops::ControlFlow;

use crate::repetitions::Repetitions;
use crate::spans::Spans;
use crate::standings::Standings;
use crate::{Action, Ending, Entry, Illegal, Move, Notation, Position, Rules, Seat, Side};

/// The longest game, so that every game can be saved and read back. `illegal-game-too-long` names it.
const MOST_ENTRIES: usize = 100_000;

/// A starting position and the legal actions played from it.
///
/// ```
/// use starhop_rules::{Ending, Game, Rules, Seat};
///
/// let mut game = Game::new(Rules::default());
/// for action in ["j4-k5", "j14-k13", "resign:1"] {
///     game.play(action.parse()?)?;
/// }
/// assert_eq!(game.ending(), Some(Ending::Resign));
/// assert_eq!(game.places(), Some(vec![2, 1]));
///
/// let before_resigning = game.rewound(2);
/// assert_eq!(before_resigning.turn(), Some(Seat::FIRST));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    start: Position,
    entries: Vec<Entry>,
    pub(crate) now: Standings,
    /// Kept only when repetition ends the game.
    pub(crate) seen: Repetitions,
    /// The round of the last entry.
    round: usize,
    spans: Spans,
}

impl Game {
    /// A game from the usual start.
    pub fn new(rules: Rules) -> Game {
        Game::from_position(Position::start(rules))
    }

    /// A game from any position. It may be over already.
    pub fn from_position(start: Position) -> Game {
        let now = Standings::new(start);
        let mut seen = Repetitions::default();
        if start.rules().ends_on_repetition() {
            seen.count(now.position.digest());
        }
        Game {
            start,
            entries: Vec::new(),
            spans: Spans::new(&now),
            now,
            seen,
            round: 1,
        }
    }

    /// The rules that it is played under.
    pub fn rules(&self) -> &Rules {
        self.start.rules()
    }

    /// The position that it began from.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The position as it stands.
    pub fn position(&self) -> &Position {
        &self.now.position
    }

    /// Everything that was played, in order.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The moves made, passes included.
    pub fn move_count(&self) -> usize {
        self.now.moves
    }

    /// Why the game is over, if it is.
    pub fn ending(&self) -> Option<Ending> {
        self.now.ending
    }

    /// The seat to move, unless the game is over.
    pub fn turn(&self) -> Option<Seat> {
        if self.is_over() {
            return None;
        }
        Some(self.position().turn())
    }

    fn is_over(&self) -> bool {
        self.ending().is_some()
    }

    /// Whether a seat has neither finished nor left, in a game that is not over.
    pub fn is_playing(&self, seat: Seat) -> bool {
        self.now.is_playing(seat)
    }

    /// Whether a seat's side has no place yet. A seat that is home contends while a partner plays.
    pub fn is_contending(&self, seat: Seat) -> bool {
        self.now.is_contending(seat)
    }

    /// What [`Game::is_playing`] said after the first `entries` entries.
    #[doc(hidden)]
    pub fn was_playing(&self, seat: Seat, entries: usize) -> bool {
        entries < self.spans.of(seat).playing
    }

    /// What [`Game::is_contending`] said after the first `entries` entries.
    #[doc(hidden)]
    pub fn was_contending(&self, seat: Seat, entries: usize) -> bool {
        entries < self.spans.of(seat).contending
    }

    /// The entry that gave a seat's side its place, if one has.
    #[doc(hidden)]
    pub fn placing_entry(&self, seat: Seat) -> Option<&Entry> {
        let index = self.spans.of(seat).contending.checked_sub(1)?;
        self.entries.get(index)
    }

    /// Whether a seat has filled its target.
    pub fn is_home(&self, seat: Seat) -> bool {
        self.now.is_home(seat)
    }

    /// Whether a side has finished under `turns=equal`, and the game ends with this round.
    pub fn is_last_round(&self) -> bool {
        self.now.is_last_round
    }

    /// The distance left of a side's seats that are not home, together.
    pub fn distance_left(&self, side: Side) -> u32 {
        self.now.distance_left(side)
    }

    /// The place of a seat's side, once it has one. 1 is best.
    pub fn place(&self, seat: Seat) -> Option<usize> {
        self.now.place(seat)
    }

    /// Every seat's place, once the game is over.
    pub fn places(&self) -> Option<Vec<usize>> {
        self.rules().seats().map(|seat| self.place(seat)).collect()
    }

    /// Checks a move without playing it. In a race, two ends alone get a shortest path.
    pub fn check(&self, written: &Notation) -> Result<Move, Illegal> {
        if self.is_over() {
            return Err(Illegal::GameOver);
        }
        self.position().check(written)
    }

    /// Like [`Game::check`], but a race move comes back without its loops, which change nothing.
    /// In Capture a loop takes pieces, and stays.
    pub fn check_and_shorten(&self, written: &Notation) -> Result<Move, Illegal> {
        let checked = self.check(written)?;
        if self.rules().is_capture() {
            return Ok(checked);
        }
        Ok(checked.without_loops())
    }

    /// Visits each legal move once until `visit` breaks. A finished game has none, and a forced pass is one.
    pub fn visit_moves<B>(&self, visit: impl FnMut(Move) -> ControlFlow<B>) -> ControlFlow<B> {
        if self.is_over() {
            return ControlFlow::Continue(());
        }
        self.position().visit_moves(visit)
    }

    /// Plays an action, or refuses it and changes nothing.
    pub fn play(&mut self, action: Action<Notation>) -> Result<(), Illegal> {
        if self.is_over() {
            return Err(Illegal::GameOver);
        }
        if self.entries.len() >= MOST_ENTRIES {
            return Err(Illegal::GameTooLong);
        }
        let checked = match action {
            Action::Move(written) => Action::Move(self.check(&written)?),
            Action::Resign(seat) | Action::Timeout(seat) if !self.is_contending(seat) => {
                return Err(Illegal::NotPlaying(seat));
            }
            Action::Resign(seat) => Action::Resign(seat),
            Action::Timeout(seat) => Action::Timeout(seat),
            Action::Draw => Action::Draw,
        };
        self.apply(checked);
        Ok(())
    }

    fn apply(&mut self, action: Action) {
        let turn = self.position().turn();
        match &action {
            Action::Move(played) => {
                let repeats = |position: &Position| self.seen.count(position.digest());
                self.now.play(played.path(), repeats);
            }
            Action::Resign(seat) => self.now.retire(*seat, Ending::Resign),
            Action::Timeout(seat) => self.now.retire(*seat, Ending::Timeout),
            Action::Draw => self.now.end_in_tie(Ending::Agreed),
        }
        // A server keeps thousands of games, so the list grows by an eighth instead of doubling.
        if self.entries.len() == self.entries.capacity() {
            self.entries.reserve_exact(self.entries.len() / 8 + 1);
        }
        self.entries.push(Entry { turn, action });
        self.spans.count(&self.now);
        if self.begins_round(self.entries.len() - 1) {
            self.round += 1;
        }
    }

    /// Whether the turn has come back around the table with the entry at this index.
    fn begins_round(&self, index: usize) -> bool {
        let is_move = |entry: &&Entry| entry.as_move().is_some();
        let Some(entry) = self.entries.get(index).filter(is_move) else {
            return false;
        };
        let last_move = self.entries[..index].iter().rfind(is_move);
        last_move.is_some_and(|last| entry.turn <= last.turn)
    }

    /// The game as it stood after its first `entries` entries.
    pub fn rewound(&self, entries: usize) -> Game {
        let mut game = Game::from_position(self.start);
        for entry in self.entries.iter().take(entries) {
            game.apply(entry.action.clone());
        }
        game
    }

    /// Lets `explore` play on, and then takes back all that it played. Unlike a copy, this costs nothing for the
    /// moves that came before.
    #[doc(hidden)]
    pub fn trying<T>(&mut self, explore: impl FnOnce(&mut Game) -> T) -> T {
        let known = self.entries.len();
        let standings = self.now;
        let round = self.round;
        let spans = self.spans.clone();
        let found = explore(self);

        let mut replay = standings;
        for entry in self.entries.drain(known..) {
            match &entry.action {
                Action::Move(played) => replay.play(played.path(), |position| {
                    self.seen.uncount(position.digest());
                    false
                }),
                Action::Resign(seat) | Action::Timeout(seat) => {
                    replay.retire(*seat, Ending::Resign)
                }
                Action::Draw => {}
            }
        }
        self.now = standings;
        self.round = round;
        self.spans = spans;
        found
    }

    /// The round of each entry, from 1. A new one begins when the turn comes back around the table.
    pub fn rounds(&self) -> impl Iterator<Item = usize> {
        self.rounds_after(0)
    }

    /// [`Game::rounds`] without the first `entries` entries, which cost no time.
    #[doc(hidden)]
    pub fn rounds_after(&self, entries: usize) -> impl Iterator<Item = usize> {
        let later = entries..self.entries.len();
        let begun = later.clone().filter(|&index| self.begins_round(index));
        let mut round = self.round - begun.count();
        later.map(move |index| {
            round += usize::from(self.begins_round(index));
            round
        })
    }

    /// The starting position, then the position after each entry.
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        let mut now = Standings::new(self.start);
        let first = now.position;
        // Only the board is wanted, and that does not depend on why or whether the game ends.
        let later = self.entries.iter().map(move |entry| {
            match &entry.action {
                Action::Move(played) => now.play(played.path(), |_| false),
                Action::Resign(seat) | Action::Timeout(seat) => now.retire(*seat, Ending::Resign),
                Action::Draw => {}
            }
            now.position
        });
        iter::once(first).chain(later)
    }
}
