//! Positions as text: the rows from the top, the seat to move, and in Capture the bins.

use std::fmt;

use starhop_words::{Text, text};

use super::Position;
use crate::capture::HEXAGON;
use crate::phrases::excerpt;
use crate::rules::Corners;
use crate::{Hole, Rules, Seat};

const LONGEST_TEXT: usize = 1024;
const ROWS: i32 = 17;
pub(super) const CAPTURE_PIECES: usize = 60;

/// Why position text was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.text())]
pub struct BadPosition(Cause);

/// `given` is an excerpt of what was typed.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Cause {
    TooLong,
    RowCount {
        found: usize,
    },
    RowLength {
        row: i32,
        found: usize,
    },
    AbsentSeat {
        hole: Hole,
        seat: Seat,
    },
    CaptureSymbol {
        hole: Hole,
        symbol: char,
    },
    RaceSymbol {
        hole: Hole,
        symbol: char,
    },
    NoTurn,
    AbsentTurn {
        given: String,
    },
    BinsInRace {
        given: String,
    },
    BadBins {
        players: usize,
        given: String,
    },
    ClosedPoint(Hole),
    OffBoard(Hole),
    HalfASide(Seat),
    CaptureTotal {
        found: usize,
    },
    ArmySize {
        seat: Seat,
        found: usize,
        pieces: usize,
    },
    NoStopping {
        seat: Seat,
        hole: Hole,
    },
}

impl BadPosition {
    /// The reason, for a player to read.
    pub fn text(&self) -> Text {
        match self.0 {
            Cause::TooLong => text!("position-too-long", most = LONGEST_TEXT),
            Cause::RowCount { found } => text!("position-row-count", found = found),
            Cause::RowLength { row, found } => {
                let holes = holes_in_row(row).count();
                text!(
                    "position-row-length",
                    row = row,
                    holes = holes,
                    found = found
                )
            }
            Cause::AbsentSeat { hole, seat } => {
                let hole = hole.to_string();
                text!("position-absent-seat", hole = hole, seat = seat.number())
            }
            Cause::CaptureSymbol { hole, symbol } => {
                let symbol = format!("{symbol:?}");
                text!(
                    "position-capture-symbol",
                    hole = hole.to_string(),
                    symbol = symbol
                )
            }
            Cause::RaceSymbol { hole, symbol } => {
                let symbol = format!("{symbol:?}");
                text!(
                    "position-race-symbol",
                    hole = hole.to_string(),
                    symbol = symbol
                )
            }
            Cause::NoTurn => text!("position-no-turn"),
            Cause::AbsentTurn { ref given } => text!("position-absent-turn", given = given),
            Cause::BinsInRace { ref given } => text!("position-bins-in-race", given = given),
            Cause::BadBins { players, ref given } => {
                text!("position-bad-bins", players = players, given = given)
            }
            Cause::ClosedPoint(hole) => text!("position-closed-point", hole = hole.to_string()),
            Cause::OffBoard(hole) => text!("position-off-board", hole = hole.to_string()),
            Cause::HalfASide(seat) => text!("position-half-a-side", seat = seat.number()),
            Cause::CaptureTotal { found } => {
                text!(
                    "position-capture-total",
                    found = found,
                    pieces = CAPTURE_PIECES
                )
            }
            Cause::ArmySize {
                seat,
                found,
                pieces,
            } => {
                text!(
                    "position-army-size",
                    seat = seat.number(),
                    found = found,
                    pieces = pieces
                )
            }
            Cause::NoStopping { seat, hole } => {
                let hole = hole.to_string();
                text!("position-no-stopping", seat = seat.number(), hole = hole)
            }
        }
    }
}

/// From left to right.
fn holes_in_row(row: i32) -> impl Iterator<Item = Hole> {
    Hole::all().rev().filter(move |hole| hole.row() == row)
}

impl Position {
    /// Reads position text: the rows from 17 down to 1, the seat to move, and in Capture the bins.
    pub fn parse(rules: Rules, text: &str) -> Result<Position, BadPosition> {
        Position::parse_unchecked(rules, text)?.checked()
    }

    /// Takes any number of pieces, wherever they stand.
    pub(super) fn parse_unchecked(rules: Rules, text: &str) -> Result<Position, BadPosition> {
        Position::read(rules, text).map_err(BadPosition)
    }

    /// The position, if a game could be played from it.
    pub(super) fn checked(self) -> Result<Position, BadPosition> {
        let verdict = if self.rules.is_capture() {
            self.check_capture_pieces()
        } else {
            self.check_armies()
        };
        verdict.map_err(BadPosition)?;
        Ok(self)
    }

    fn read(rules: Rules, text: &str) -> Result<Position, Cause> {
        if text.len() > LONGEST_TEXT {
            return Err(Cause::TooLong);
        }
        let mut position = Position::empty(rules);
        let mut fields = text.split_whitespace();
        position.read_board(fields.next().unwrap_or_default())?;
        position.read_turn(fields.next().ok_or(Cause::NoTurn)?)?;
        position.read_bins(&fields.collect::<String>())?;
        Ok(position)
    }

    fn read_board(&mut self, board: &str) -> Result<(), Cause> {
        let rows: Vec<&str> = board.split('/').collect();
        if rows.len() != ROWS as usize {
            return Err(Cause::RowCount { found: rows.len() });
        }
        for (row, symbols) in (1..=ROWS).rev().zip(rows) {
            let holes: Vec<Hole> = holes_in_row(row).collect();
            let found = symbols.chars().count();
            if found != holes.len() {
                return Err(Cause::RowLength { row, found });
            }
            for (hole, symbol) in holes.into_iter().zip(symbols.chars()) {
                self.read_hole(hole, symbol)?;
            }
        }
        Ok(())
    }

    fn read_hole(&mut self, hole: Hole, symbol: char) -> Result<(), Cause> {
        if symbol == '.' {
            return Ok(());
        }
        if !self.rules.star().contains(hole) {
            return Err(Cause::OffBoard(hole));
        }
        if self.rules.is_capture() {
            if !matches!(symbol, 'o' | 'O') {
                return Err(Cause::CaptureSymbol { hole, symbol });
            }
        } else {
            if !matches!(symbol, '1'..='6') {
                return Err(Cause::RaceSymbol { hole, symbol });
            }
            let seat = Seat(symbol as u8 - b'1');
            if seat.index() >= self.rules.players() {
                return Err(Cause::AbsentSeat { hole, seat });
            }
            self.armies[seat.index()] |= hole.into();
        }
        self.occupied |= hole.into();
        Ok(())
    }

    fn read_turn(&mut self, text: &str) -> Result<(), Cause> {
        let number = text.parse().ok();
        let Some(seat) = self
            .rules
            .seats()
            .find(|seat| Some(seat.number()) == number)
        else {
            let given = excerpt(text);
            return Err(Cause::AbsentTurn { given });
        };
        self.turn = seat;
        Ok(())
    }

    fn read_bins(&mut self, text: &str) -> Result<(), Cause> {
        if text.is_empty() {
            return Ok(());
        }
        if !self.rules.is_capture() {
            let given = excerpt(text);
            return Err(Cause::BinsInRace { given });
        }
        let players = self.rules.players();
        let bins: Option<Vec<u8>> = text.split(',').map(|bin| bin.parse().ok()).collect();
        let Some(bins) = bins.filter(|bins| bins.len() == players) else {
            let given = excerpt(text);
            return Err(Cause::BadBins { players, given });
        };
        self.bins[..players].copy_from_slice(&bins);
        Ok(())
    }

    fn check_capture_pieces(&self) -> Result<(), Cause> {
        if self.rules.corners() == Corners::Closed
            && let Some(hole) = (self.occupied - *HEXAGON).iter().next()
        {
            return Err(Cause::ClosedPoint(hole));
        }
        let taken: usize = self.bins.iter().map(|&bin| usize::from(bin)).sum();
        let found = self.occupied.len() + taken;
        if found != CAPTURE_PIECES {
            return Err(Cause::CaptureTotal { found });
        }
        Ok(())
    }

    fn check_armies(&self) -> Result<(), Cause> {
        let pieces = self.rules.pieces();
        for seat in self.rules.seats() {
            let army = self.army(seat);
            // A seat without pieces has resigned, and so is not the one to move unless it played alone.
            let has_left = army.is_empty() && (seat != self.turn || self.rules.players() == 1);
            let found = army.len();
            if found != pieces && !has_left {
                return Err(Cause::ArmySize {
                    seat,
                    found,
                    pieces,
                });
            }
            let mut partners = self.rules.partners(seat);
            if has_left && partners.any(|partner| !self.army(partner).is_empty()) {
                return Err(Cause::HalfASide(seat));
            }
            if let Some(hole) = (army - self.rules.course(seat).endable).iter().next() {
                return Err(Cause::NoStopping { seat, hole });
            }
        }
        Ok(())
    }

    /// What position text has for each hole, by its index.
    fn symbols(&self) -> [u8; Hole::COUNT] {
        let mut symbols = [b'.'; Hole::COUNT];
        if self.rules.is_capture() {
            for hole in self.occupied.iter() {
                symbols[hole.index()] = b'o';
            }
        }
        for seat in self.rules.seats() {
            for hole in self.army(seat).iter() {
                symbols[hole.index()] = b'0' + seat.number() as u8;
            }
        }
        symbols
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbols = self.symbols();
        let mut board = String::with_capacity(Hole::COUNT + ROWS as usize);
        let mut row = ROWS;
        for hole in Hole::all().rev() {
            if hole.row() != row {
                row = hole.row();
                board.push('/');
            }
            board.push(symbols[hole.index()].into());
        }
        write!(f, "{board} {}", self.turn)?;
        if self.rules.is_capture() {
            for seat in self.rules.seats() {
                let separator = if seat == Seat::FIRST { ' ' } else { ',' };
                write!(f, "{separator}{}", self.bin(seat))?;
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
