use starhop_rules::{Game, Seat};

use crate::{Millis, TimeControl};

/// The time that a seat gets back when a timeout is undone, unless the base time is less.
const REFILL: Millis = 30_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Running {
    seat: Seat,
    since: Millis,
}

/// Every seat's time, and the one clock that is running.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Clocks {
    control: TimeControl,
    /// By seat. The running clock's entry is what it had when it was started.
    left: Vec<Millis>,
    running: Option<Running>,
}

impl Clocks {
    pub(crate) fn new(control: TimeControl, players: usize) -> Clocks {
        Clocks {
            control,
            left: vec![control.base; players],
            running: None,
        }
    }

    pub(crate) fn control(&self) -> TimeControl {
        self.control
    }

    pub(crate) fn restore(&mut self, times: &[Millis]) {
        for (left, &time) in self.left.iter_mut().zip(times) {
            *left = time;
        }
    }

    pub(crate) fn left(&self, seat: Seat, now: Millis) -> Option<Millis> {
        let left = *self.left.get(seat.index())?;
        let spent = match self.running {
            Some(running) if running.seat == seat => now.saturating_sub(running.since),
            _ => 0,
        };
        Some(left.saturating_sub(spent))
    }

    /// When the running clock reaches zero.
    pub(crate) fn deadline(&self) -> Option<Millis> {
        let Running { seat, since } = self.running?;
        Some(since.saturating_add(self.left[seat.index()]))
    }

    /// The seat whose clock has run down, if one has.
    pub(crate) fn expired(&self, now: Millis) -> Option<Seat> {
        if self.deadline()? > now {
            return None;
        }
        Some(self.running?.seat)
    }

    /// Charges the running clock and stops it.
    pub(crate) fn stop(&mut self, now: Millis) {
        if let Some(Running { seat, .. }) = self.running {
            self.left[seat.index()] = self.left(seat, now).unwrap_or(0);
        }
        self.running = None;
    }

    pub(crate) fn switch_to(&mut self, seat: Seat, now: Millis) {
        self.stop(now);
        self.running = Some(Running { seat, since: now });
    }

    pub(crate) fn count_from(&mut self, time: Millis) {
        if let Some(running) = &mut self.running {
            running.since = time;
        }
    }

    /// Stops the clocks and rewards a seat for its move.
    pub(crate) fn credit(&mut self, seat: Seat, now: Millis) {
        self.stop(now);
        let left = &mut self.left[seat.index()];
        *left = match self.control.increment {
            Some(increment) => left.saturating_add(increment),
            None => self.control.base,
        };
    }

    /// Stops the clocks after an undo. Time stays spent, but nobody who is in `game` is left
    /// with none.
    pub(crate) fn refill(&mut self, game: &Game, now: Millis) {
        self.stop(now);
        for seat in game.rules().seats().filter(|&seat| game.is_playing(seat)) {
            let left = &mut self.left[seat.index()];
            if self.control.increment.is_none() {
                *left = self.control.base;
            } else if *left == 0 {
                *left = REFILL.min(self.control.base);
            }
        }
    }
}
