//! Where the pieces stand and who is to move, and its text form.

use std::fmt;
use std::ops::ControlFlow;

use crate::capture::{HEXAGON, hopped_over};
use crate::notation::excerpt;
use crate::rules::Corners;
use crate::{Hole, HoleSet, Move, Rules, Seat};

const CAPTURE_PIECES: usize = 60;
const LONGEST_TEXT: usize = 1024;

/// Why position text was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct BadPosition(String);

/// What stands in a hole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Piece {
    Of(Seat),
    /// A Capture piece, which belongs to nobody.
    Neutral,
}

/// The board, the seat to move and the Capture bins, under the rules that they were validated against.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Position {
    rules: Rules,
    occupied: HoleSet,
    /// Empty in Capture.
    armies: [HoleSet; 6],
    pub(crate) turn: Seat,
    bins: [u8; Seat::MOST],
}

impl Position {
    fn empty(rules: Rules) -> Position {
        let none = HoleSet::EMPTY;
        Position {
            rules,
            occupied: none,
            armies: [none; 6],
            turn: Seat::FIRST,
            bins: [0; Seat::MOST],
        }
    }

    pub fn start(rules: Rules) -> Position {
        let mut position = Position::empty(rules);
        if rules.is_capture() {
            position.occupied = HEXAGON.without(Hole::CENTRE);
            return position;
        }
        for seat in rules.seats() {
            position.armies[seat.index()] = rules.course(seat).home();
            position.occupied |= rules.course(seat).home();
        }
        position
    }

    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    #[inline]
    pub fn turn(&self) -> Seat {
        self.turn
    }

    /// The same board with another seat to move. A seat that is not at the table changes nothing.
    pub fn with_turn(self, seat: Seat) -> Position {
        Position {
            turn: if seat.index() < self.rules.players() {
                seat
            } else {
                self.turn
            },
            ..self
        }
    }

    #[inline]
    pub fn occupied(&self) -> HoleSet {
        self.occupied
    }

    /// A racing seat's pieces.
    #[inline]
    pub fn army(&self, seat: Seat) -> HoleSet {
        self.armies.get(seat.index()).copied().unwrap_or_default()
    }

    /// The pieces that a seat has taken in Capture.
    pub fn bin(&self, seat: Seat) -> u32 {
        self.bins[seat.index()].into()
    }

    pub fn piece(&self, hole: Hole) -> Option<Piece> {
        let owner = || {
            self.rules
                .seats()
                .find(|&seat| self.army(seat).contains(hole))
        };
        self.occupied
            .contains(hole)
            .then(|| owner().map_or(Piece::Neutral, Piece::Of))
    }

    /// The sum over a seat's pieces of the distance to its target, ignoring all other pieces.
    pub fn distance_left(&self, seat: Seat) -> u32 {
        let course = self.rules.course(seat);
        self.army(seat)
            .iter()
            .map(|hole| course.distance(hole))
            .sum()
    }

    #[inline]
    pub(crate) fn has_finished(&self, seat: Seat) -> bool {
        self.rules.course(seat).is_finished(
            self.army(seat),
            self.occupied,
            self.rules.blockers_fill(),
        )
    }

    /// The pieces that the seat to move may pick up, whether or not they can go anywhere.
    pub(crate) fn movers(&self) -> HoleSet {
        if self.rules.is_capture() {
            self.occupied
        } else {
            self.army(self.turn)
        }
    }

    /// Visits each legal move once, with a shortest path in a race, until `visit` breaks.
    pub(crate) fn visit_moves<B>(
        &self,
        mut visit: impl FnMut(Move) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let movable = self.movable();
        for from in Hole::all().filter(|&hole| movable.contains(hole)) {
            if self.rules.is_capture() {
                self.rules
                    .extend_capture(&mut vec![from], self.occupied, &mut |path| {
                        visit(Move(path.into()))
                    })?;
            } else {
                let choices = self
                    .race_choices(&[from])
                    .into_iter()
                    .filter(|choice| choice.can_stop);
                choices
                    .map(|choice| Move(choice.path.into()))
                    .try_for_each(&mut visit)?;
            }
        }
        if movable.is_empty() {
            visit(Move(Box::default()))
        } else {
            ControlFlow::Continue(())
        }
    }

    /// Moves the pieces for a legal path, or its two ends in a race. The turn is left as it is.
    #[inline]
    pub(crate) fn shift(&mut self, path: &[Hole]) {
        let (Some(&from), Some(&to)) = (path.first(), path.last()) else {
            return;
        };
        self.occupied = self.occupied.moved(from, to);
        if self.rules.is_capture() {
            self.occupied = self.occupied - hopped_over(path).collect();
            self.bins[self.turn.index()] += path.len() as u8 - 1;
        } else {
            self.armies[self.turn.index()] = self.army(self.turn).moved(from, to);
        }
    }

    pub(crate) fn remove_army(&mut self, seat: Seat) {
        if let Some(army) = self.armies.get_mut(seat.index()) {
            self.occupied = self.occupied - std::mem::take(army);
        }
    }

    /// Equal for race positions with the same pieces and the same seat to move.
    pub(crate) fn digest(&self) -> u64 {
        self.armies
            .iter()
            .take(self.rules.players())
            .fold(self.turn.index() as u64, |seed, army| army.digest(seed))
    }

    /// Reads position text: the rows from 17 down to 1, the seat to move, and in Capture the bins.
    pub fn parse(rules: Rules, text: &str) -> Result<Position, BadPosition> {
        if text.len() > LONGEST_TEXT {
            return Err(BadPosition(format!(
                "the position is longer than {LONGEST_TEXT} bytes"
            )));
        }
        let mut position = Position::empty(rules);
        let mut fields = text.split_whitespace();
        position
            .read_board(fields.next().unwrap_or_default())
            .map_err(BadPosition)?;
        position.read_turn(fields.next()).map_err(BadPosition)?;
        position
            .read_bins(&fields.collect::<String>())
            .map_err(BadPosition)?;
        position.check_pieces().map_err(BadPosition)?;
        Ok(position)
    }

    fn read_board(&mut self, board: &str) -> Result<(), String> {
        let rows: Vec<&str> = board.split('/').collect();
        if rows.len() != 17 {
            return Err(format!(
                "a position has 17 rows joined by /, and this has {}",
                rows.len()
            ));
        }
        for (row, text) in (1..=17).rev().zip(rows) {
            let holes: Vec<Hole> = Hole::all().rev().filter(|hole| hole.row() == row).collect();
            if text.chars().count() != holes.len() {
                return Err(format!(
                    "row {row} has {} holes, not {}",
                    holes.len(),
                    text.chars().count()
                ));
            }
            for (hole, symbol) in holes
                .into_iter()
                .zip(text.chars())
                .filter(|&(_, symbol)| symbol != '.')
            {
                match (symbol, self.rules.is_capture()) {
                    ('o' | 'O', true) => {}
                    ('1'..='6', false) => {
                        let index = symbol as usize - '1' as usize;
                        if index >= self.rules.players() {
                            return Err(format!(
                                "{hole} holds a piece of seat {symbol}, which is not playing"
                            ));
                        }
                        self.armies[index] |= hole.into();
                    }
                    (_, true) => {
                        return Err(format!(
                            "{hole} holds {symbol:?}; in Capture a hole is . or o"
                        ));
                    }
                    (_, false) => {
                        return Err(format!(
                            "{hole} holds {symbol:?}; in a race a hole is . or a seat"
                        ));
                    }
                }
                self.occupied |= hole.into();
            }
        }
        Ok(())
    }

    fn read_turn(&mut self, text: Option<&str>) -> Result<(), String> {
        let text = text.ok_or("the seat to move is missing after the board")?;
        let seat = self
            .rules
            .seats()
            .find(|seat| text.parse() == Ok(seat.number()));
        self.turn =
            seat.ok_or_else(|| format!("the seat to move, {}, is not playing", excerpt(text)))?;
        Ok(())
    }

    fn read_bins(&mut self, text: &str) -> Result<(), String> {
        let players = self.rules.players();
        if text.is_empty() {
            return Ok(());
        } else if !self.rules.is_capture() {
            return Err(format!(
                "{} follows the seat to move, but only Capture has bins",
                excerpt(text)
            ));
        }
        match text
            .split(',')
            .map(str::parse)
            .collect::<Result<Vec<u8>, _>>()
        {
            Ok(bins) if bins.len() == players => self.bins[..players].copy_from_slice(&bins),
            _ => {
                return Err(format!(
                    "the bins are {players} numbers joined by commas, not {}",
                    excerpt(text)
                ));
            }
        }
        Ok(())
    }

    fn check_pieces(&self) -> Result<(), String> {
        let rules = self.rules;
        if rules.is_capture() {
            let total =
                self.occupied.len() + self.bins.iter().map(|&bin| usize::from(bin)).sum::<usize>();
            let outside = (self.occupied - *HEXAGON)
                .iter()
                .next()
                .filter(|_| rules.corners() == Corners::Closed);
            return match outside {
                Some(hole) => Err(format!(
                    "the piece at {hole} is in a point, and the points are closed"
                )),
                None if total == CAPTURE_PIECES => Ok(()),
                None => Err(format!(
                    "the board and the bins hold {total} pieces, not {CAPTURE_PIECES}"
                )),
            };
        }
        // A seat without pieces has resigned, and so is not the one to move unless it played alone.
        let has_left =
            |seat| self.army(seat).is_empty() && (seat != self.turn || rules.players() == 1);
        for seat in rules.seats() {
            let army = self.army(seat);
            if army.len() != rules.pieces() && !has_left(seat) {
                return Err(format!(
                    "seat {seat} has {} pieces, not {}",
                    army.len(),
                    rules.pieces()
                ));
            }
            if let Some(hole) = (army - rules.course(seat).endable).iter().next() {
                return Err(format!(
                    "seat {seat} has a piece at {hole}, in a point where it may not stop"
                ));
            }
        }
        Ok(())
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::with_capacity(160);
        let mut row = 17;
        for hole in Hole::all().rev() {
            if std::mem::replace(&mut row, hole.row()) != hole.row() {
                text.push('/');
            }
            text.push(match self.piece(hole) {
                None => '.',
                Some(Piece::Neutral) => 'o',
                Some(Piece::Of(seat)) => char::from(b'1' + seat.0),
            });
        }
        write!(f, "{text} {}", self.turn)?;
        let mut binned = self.rules.seats().filter(|_| self.rules.is_capture());
        binned.try_for_each(|seat| {
            write!(
                f,
                "{}{}",
                if seat == Seat::FIRST { ' ' } else { ',' },
                self.bin(seat)
            )
        })
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
