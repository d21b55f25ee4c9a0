//! A board to draw, as plain data.

use starhop_ai::coach::Exercise;
use starhop_format::Drawing;
use starhop_format::style::Emblem;
use starhop_rules::{Hole, HoleSet, Piece, Position, Rules, Seat};

/// A piece between two holes.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Flight {
    pub piece: Piece,
    pub seat: Seat,
    pub from: Hole,
    pub to: Hole,
    /// From 0 to 1.
    pub progress: f32,
    /// The piece that this hop takes, which is no longer among the picture's pieces.
    pub taking: Option<Hole>,
}

/// A move drawn on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trace {
    pub seat: Seat,
    pub path: Vec<Hole>,
}

/// A board to draw, live or as a diagram.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Picture {
    pub rules: Rules,
    /// Clockwise sixths of a turn: draw a hole where `hole.turned(turn)` lies.
    pub turn: usize,
    pub pieces: Vec<(Hole, Piece)>,
    pub flight: Option<Flight>,
    /// Each seat's latest move in the last round, newest first.
    pub traces: Vec<Trace>,
    /// The path of a hint, or of the better move at a turning point.
    pub advice: Vec<Hole>,
    /// The first moves of the engine's other lines, best first.
    pub runners_up: Vec<Vec<Hole>>,
    /// The arrows and rings that someone has drawn.
    pub drawings: Vec<Drawing>,
    /// The chain that the coach's reason speaks of, when that is not the advised move itself.
    pub ladder: Vec<Hole>,
    /// The holes that a lesson asks to be filled.
    pub goals: HoleSet,
    /// The pieces that the player to move is leaving behind.
    pub stragglers: Vec<Hole>,
    /// The picked piece's first hole and its hops so far. The piece stands at the end.
    pub chain: Vec<Hole>,
    /// The pieces that the chain so far takes.
    pub captures: Vec<Hole>,
}

impl Picture {
    /// A position, upright and with nothing drawn on it.
    pub fn of(position: &Position) -> Picture {
        Picture {
            rules: *position.rules(),
            turn: 0,
            pieces: Hole::all()
                .filter_map(|hole| Some((hole, position.piece(hole)?)))
                .collect(),
            flight: None,
            traces: Vec::new(),
            advice: Vec::new(),
            runners_up: Vec::new(),
            drawings: Vec::new(),
            ladder: Vec::new(),
            goals: HoleSet::EMPTY,
            stragglers: Vec::new(),
            chain: Vec::new(),
            captures: Vec::new(),
        }
    }

    /// A lesson's board with the first move of its answer drawn.
    pub fn of_lesson(lesson: &Exercise) -> Picture {
        Picture {
            advice: lesson.answer.first().cloned().unwrap_or_default(),
            ..Picture::of(&lesson.start)
        }
    }

    /// The holes that the advised chain or the ladder hops over, each once.
    pub fn hopped_over(&self) -> Vec<Hole> {
        let mut holes = Vec::new();
        for hop in self.advice.windows(2).chain(self.ladder.windows(2)) {
            if let Some(over) = hop[0].halfway_to(hop[1])
                && !holes.contains(&over)
            {
                holes.push(over);
            }
        }
        holes
    }

    /// The piece drawn in a hole.
    pub fn piece(&self, hole: Hole) -> Option<Piece> {
        self.pieces
            .iter()
            .find(|&&(at, _)| at == hole)
            .map(|&(_, piece)| piece)
    }

    /// What is drawn on a seat's marbles.
    pub fn emblem(&self, seat: Seat) -> Emblem {
        Emblem::of(&self.rules, seat)
    }

    /// The seat that races to a hole.
    pub fn target_of(&self, hole: Hole) -> Option<Seat> {
        if self.rules.is_capture() {
            return None;
        }
        self.rules
            .seats()
            .find(|&seat| self.rules.course(seat).target().contains(hole))
    }
}
