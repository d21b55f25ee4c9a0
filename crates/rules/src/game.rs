//! A game from its starting position through everything that was played.

use std::collections::HashMap;
use std::fmt;
use std::ops::ControlFlow;
use std::str::FromStr;

use crate::standings::Standings;
use crate::{Ending, Illegal, Move, Notation, Position, Rules, Seat, Unreadable};

/// Something that stands in a game's move list. `Action<Notation>` is its unchecked form.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action<M = Move> {
    Move(M),
    Resign(Seat),
    Timeout(Seat),
    Draw,
}

impl<M: fmt::Display> fmt::Display for Action<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Action::Move(played) => played.fmt(f),
            Action::Resign(seat) => write!(f, "resign:{seat}"),
            Action::Timeout(seat) => write!(f, "timeout:{seat}"),
            Action::Draw => f.write_str("draw"),
        }
    }
}

impl FromStr for Action<Notation> {
    type Err = Unreadable;

    fn from_str(text: &str) -> Result<Self, Unreadable> {
        let (word, number) = text.split_once(':').unwrap_or((text, ""));
        let is = |name: &str| word.trim().eq_ignore_ascii_case(name);
        match number.trim().parse().ok().and_then(Seat::from_number) {
            Some(seat) if is("resign") => Ok(Action::Resign(seat)),
            Some(seat) if is("timeout") => Ok(Action::Timeout(seat)),
            _ if is("resign") || is("timeout") => Err(Unreadable::NoSeat),
            _ if is("draw") && number.is_empty() => Ok(Action::Draw),
            _ => text.parse().map(Action::Move),
        }
    }
}

impl From<&Action> for Action<Notation> {
    fn from(action: &Action) -> Self {
        match *action {
            Action::Move(ref played) => Action::Move(played.into()),
            Action::Resign(seat) => Action::Resign(seat),
            Action::Timeout(seat) => Action::Timeout(seat),
            Action::Draw => Action::Draw,
        }
    }
}

/// An action that was played, and the seat whose turn it was.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    pub turn: Seat,
    pub action: Action,
}

impl Entry {
    pub fn as_move(&self) -> Option<&Move> {
        if let Action::Move(played) = &self.action {
            Some(played)
        } else {
            None
        }
    }
}

/// A starting position and the legal actions played from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    start: Position,
    entries: Vec<Entry>,
    pub(crate) now: Standings,
    /// How often each position has stood, kept only when repetition ends the game.
    pub(crate) seen: HashMap<u64, u8>,
}

impl Game {
    /// The longest game, so that every game can be saved and read back.
    const MOST_ENTRIES: usize = 100_000;

    pub fn new(rules: Rules) -> Game {
        Game::from_position(Position::start(rules))
    }

    pub fn from_position(start: Position) -> Game {
        let now = Standings::new(start);
        let seen = start
            .rules()
            .ends_on_repetition()
            .then(|| (now.position.digest(), 1))
            .into_iter()
            .collect();
        Game {
            start,
            entries: Vec::new(),
            now,
            seen,
        }
    }

    pub fn rules(&self) -> &Rules {
        self.start.rules()
    }

    pub fn start(&self) -> &Position {
        &self.start
    }

    pub fn position(&self) -> &Position {
        &self.now.position
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The moves made, passes included.
    pub fn move_count(&self) -> usize {
        self.now.moves
    }

    pub fn ending(&self) -> Option<Ending> {
        self.now.ending
    }

    /// The seat to move, unless the game is over.
    pub fn turn(&self) -> Option<Seat> {
        self.ending().is_none().then(|| self.position().turn())
    }

    /// Whether a seat has neither finished nor left, in a game that is not over.
    pub fn is_playing(&self, seat: Seat) -> bool {
        self.now.is_playing(seat)
    }

    /// A seat's place, once it has one. 1 is best.
    pub fn place(&self, seat: Seat) -> Option<usize> {
        self.now.place(seat)
    }

    /// Every seat's place, once the game is over.
    pub fn places(&self) -> Option<Vec<usize>> {
        self.rules().seats().map(|seat| self.place(seat)).collect()
    }

    /// Checks a move without playing it. In a race, two ends alone get a shortest path.
    pub fn check(&self, written: &Notation) -> Result<Move, Illegal> {
        self.turn().ok_or(Illegal::GameOver)?;
        self.position().check(written)
    }

    /// Visits each legal move once until `visit` breaks. A finished game has none, and a forced pass is one.
    pub fn visit_moves<B>(&self, visit: impl FnMut(Move) -> ControlFlow<B>) -> ControlFlow<B> {
        if self.ending().is_some() {
            ControlFlow::Continue(())
        } else {
            self.position().visit_moves(visit)
        }
    }

    /// Plays an action, or refuses it and changes nothing.
    pub fn play(&mut self, action: Action<Notation>) -> Result<(), Illegal> {
        self.turn().ok_or(Illegal::GameOver)?;
        if self.entries.len() >= Self::MOST_ENTRIES {
            return Err(Illegal::GameTooLong);
        }
        let playing = |seat| {
            if self.is_playing(seat) {
                Ok(seat)
            } else {
                Err(Illegal::NotPlaying(seat))
            }
        };
        let action = match action {
            Action::Move(written) => Action::Move(self.check(&written)?),
            Action::Resign(seat) => Action::Resign(playing(seat)?),
            Action::Timeout(seat) => Action::Timeout(playing(seat)?),
            Action::Draw => Action::Draw,
        };
        self.apply(action);
        Ok(())
    }

    fn apply(&mut self, action: Action) {
        let turn = self.position().turn();
        match &action {
            Action::Move(played) => self.now.play(played.path(), |position| {
                count_again(&mut self.seen, position)
            }),
            Action::Resign(seat) => self.now.retire(*seat, Ending::Resign),
            Action::Timeout(seat) => self.now.retire(*seat, Ending::Timeout),
            Action::Draw => self.now.end_level(Ending::Agreed),
        }
        self.entries.push(Entry { turn, action });
    }

    /// The game as it stood after its first `entries` entries.
    pub fn rewound(&self, entries: usize) -> Game {
        let mut game = Game::from_position(self.start);
        self.entries
            .iter()
            .take(entries)
            .for_each(|entry| game.apply(entry.action.clone()));
        game
    }

    /// The round of each entry, from 1. A new one begins when the turn comes back around the table.
    pub fn rounds(&self) -> impl Iterator<Item = usize> {
        self.entries
            .iter()
            .scan((1, None), |(round, last_mover), entry| {
                if entry.as_move().is_some() {
                    *round += usize::from(
                        last_mover
                            .replace(entry.turn)
                            .is_some_and(|last| entry.turn <= last),
                    );
                }
                Some(*round)
            })
    }

    /// The starting position, then the position after each entry.
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        let mut now = Standings::new(self.start);
        std::iter::once(now.position).chain(self.entries.iter().map(move |entry| {
            match entry.action {
                Action::Move(ref played) => now.play(played.path(), |_| false),
                Action::Resign(seat) | Action::Timeout(seat) => now.retire(seat, Ending::Resign),
                Action::Draw => {}
            }
            now.position
        }))
    }
}

/// Counts a position, and says whether it now stands for the third time.
pub(crate) fn count_again(seen: &mut HashMap<u64, u8>, position: &Position) -> bool {
    let times = seen.entry(position.digest()).or_insert(0);
    *times += 1;
    *times >= 3
}
