//! How long each seat stayed in a game, so that nobody need replay it to find out.

use crate::Seat;
use crate::standings::Standings;

/// In how many of the game's positions a seat was playing, and contending. Neither begins again once it has ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Span {
    pub(crate) playing: usize,
    pub(crate) contending: usize,
}

/// By seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Spans(Vec<Span>);

impl Spans {
    pub(crate) fn new(start: &Standings) -> Spans {
        let mut spans = Spans(vec![Span::default(); start.position.rules().players()]);
        spans.count(start);
        spans
    }

    /// Takes in the game's next position.
    pub(crate) fn count(&mut self, now: &Standings) {
        for (seat, span) in now.position.rules().seats().zip(&mut self.0) {
            span.playing += usize::from(now.is_playing(seat));
            span.contending += usize::from(now.is_contending(seat));
        }
    }

    pub(crate) fn of(&self, seat: Seat) -> Span {
        self.0.get(seat.index()).copied().unwrap_or_default()
    }
}
