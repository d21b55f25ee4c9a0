use starhop_rules::Seat;

use crate::{Millis, TimeControl};

/// The time that a seat gets back when a timeout is undone, unless the base time is less.
const REFILL: Millis = 30_000;

/// Every seat's time, and the one clock that is running.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Clocks {
    pub(crate) control: TimeControl,
    pub(crate) left: Vec<Millis>,
    pub(crate) running: Option<(Seat, Millis)>,
}

impl Clocks {
    pub(crate) fn new(control: TimeControl, players: usize) -> Clocks {
        Clocks {
            control,
            left: vec![control.base; players],
            running: None,
        }
    }

    pub(crate) fn left(&self, seat: Seat, now: Millis) -> Option<Millis> {
        let spent = self
            .running
            .filter(|&(running, _)| running == seat)
            .map(|(_, since)| now.saturating_sub(since));
        Some(
            self.left
                .get(seat.index())?
                .saturating_sub(spent.unwrap_or(0)),
        )
    }

    pub(crate) fn deadline(&self) -> Option<(Seat, Millis)> {
        self.running
            .map(|(seat, since)| (seat, since.saturating_add(self.left[seat.index()])))
    }

    /// Charges the running clock, then runs `seat`'s, or none.
    pub(crate) fn switch_to(&mut self, seat: Option<Seat>, now: Millis) {
        if let Some((running, _)) = self.running {
            self.left[running.index()] = self.left(running, now).unwrap_or(0);
        }
        self.running = seat.map(|seat| (seat, now));
    }

    /// Rewards a seat for a move, once its clock has stopped.
    pub(crate) fn credit(&mut self, seat: Seat) {
        let left = &mut self.left[seat.index()];
        *left = self
            .control
            .increment
            .map_or(self.control.base, |increment| {
                left.saturating_add(increment)
            });
    }

    /// After an undo, once the clocks have stopped: time stays spent, but nobody is left with none.
    pub(crate) fn refill(&mut self) {
        for left in &mut self.left {
            match self.control.increment {
                None => *left = self.control.base,
                Some(_) if *left == 0 => *left = REFILL.min(self.control.base),
                Some(_) => {}
            }
        }
    }
}
