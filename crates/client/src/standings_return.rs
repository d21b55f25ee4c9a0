//! Going back to a tournament's standings, once one's own game has ended and its result has been seen.

use starhop_table::Millis;

const RESULT_ON_SHOW: Millis = 8_000;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum StandingsReturn {
    /// No game of a tournament is being played here, or the player would rather stay.
    #[default]
    Never,
    AfterGame,
    At(Millis),
}

impl StandingsReturn {
    /// `is_over` is `None` unless I have a seat in a tournament's game. Returns whether the wait has just begun.
    pub(crate) fn follow(&mut self, is_over: Option<bool>, now: Millis) -> bool {
        let has_just_ended = *self == StandingsReturn::AfterGame && is_over == Some(true);
        *self = match is_over {
            None => StandingsReturn::Never,
            Some(false) => StandingsReturn::AfterGame,
            Some(true) if has_just_ended => StandingsReturn::At(now + RESULT_ON_SHOW),
            Some(true) => *self,
        };
        has_just_ended
    }

    pub(crate) fn wait(self, now: Millis) -> Option<Millis> {
        match self {
            StandingsReturn::At(time) => Some(time.saturating_sub(now)),
            _ => None,
        }
    }
}
