//! Everything that an app draws, as plain data. All text in it is safe to print.

use std::rc::Rc;

use starhop_ai::coach::{Exercise, Review};
use starhop_protocol::ChatLine;
use starhop_rules::{Choice, Hole, HoleSet, Piece, Position, Rules, Seat};

use crate::Control;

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
    /// The holes that a lesson asks to be filled.
    pub goals: HoleSet,
    pub stragglers: Vec<Hole>,
    /// The picked piece's first hole and its hops so far. The piece stands at the end.
    pub chain: Vec<Hole>,
    /// The pieces that the chain so far takes.
    pub captures: Vec<Hole>,
}

impl Picture {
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

    pub fn piece(&self, hole: Hole) -> Option<Piece> {
        self.pieces
            .iter()
            .find(|&&(at, _)| at == hole)
            .map(|&(_, piece)| piece)
    }

    /// The seat that races to a hole.
    pub fn target_of(&self, hole: Hole) -> Option<Seat> {
        self.rules.seats().find(|&seat| {
            !self.rules.is_capture() && self.rules.course(seat).target().contains(hole)
        })
    }
}

/// One seat.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Card {
    pub seat: Seat,
    pub name: String,
    /// The distance left or the pieces taken, or the place, in a few words.
    pub standing: String,
    /// From 0 to 1: how much of the race is run, or of the pieces taken.
    pub progress: f32,
    pub clock: Option<String>,
    pub is_short_of_time: bool,
    pub is_to_move: bool,
    /// Whether an online player is not connected.
    pub is_away: bool,
    pub place: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MoveRow {
    pub round: usize,
    pub seat: Seat,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct OnlineView {
    pub link: String,
    pub open_seats: usize,
    pub spectators: usize,
    pub chat: Rc<[ChatLine]>,
    pub may_chat: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ReviewView {
    /// The positions judged so far, and in all.
    Working(usize, usize),
    /// The review, and the turning point on show.
    Ready(Rc<Review>, Option<usize>),
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct View {
    pub title: String,
    /// The rules and clock in force, or what a lesson asks.
    pub description: String,
    pub is_exercise: bool,
    pub picture: Picture,
    /// The pieces that can be picked up now.
    pub movable: HoleSet,
    pub destinations: Vec<Choice>,
    pub cards: Vec<Card>,
    /// What is happening, or what to do.
    pub status: String,
    /// Why something was refused, or a word from the coach.
    pub notice: Option<String>,
    /// That the game is not being saved, or that the server is out of reach.
    pub warning: Option<String>,
    /// Waits for [`Intent::Answer`](crate::Intent::Answer).
    pub question: Option<String>,
    /// Who won and why, while the end of a finished game is on show.
    pub result: Option<String>,
    pub moves: Rc<[MoveRow]>,
    /// How many of the moves the picture shows played.
    pub shown: usize,
    pub controls: Vec<Control>,
    /// The text of a note in the record at this position.
    pub comment: Option<String>,
    pub online: Option<OnlineView>,
    pub review: Option<ReviewView>,
    /// Grows whenever a marble lands, for a sound.
    pub landings: u64,
}

impl View {
    pub fn allows(&self, control: Control) -> bool {
        self.controls.contains(&control)
    }

    pub fn destination(&self, hole: Hole) -> Option<&Choice> {
        self.destinations.iter().find(|choice| choice.to == hole)
    }

    /// The cards of a finished game, best place first.
    pub fn podium(&self) -> Vec<&Card> {
        let mut cards: Vec<&Card> = self.cards.iter().collect();
        cards.sort_by_key(|card| card.place);
        cards
    }

    /// The next hole worth a cursor's visit: a destination, or with nothing picked a piece that can move.
    pub fn next_stop(&self, after: Hole, backwards: bool) -> Option<Hole> {
        let is_stop = |&hole: &Hole| match self.picture.chain.is_empty() {
            true => self.movable.contains(hole),
            false => self.destination(hole).is_some(),
        };
        let mut stops: Vec<Hole> = Hole::all()
            .rev()
            .map(|shown| shown.turned(6 - self.picture.turn))
            .filter(is_stop)
            .collect();
        if backwards {
            stops.reverse();
        }
        stops
            .iter()
            .skip_while(|&&hole| hole != after)
            .nth(1)
            .or(stops.first())
            .copied()
    }
}
