//! The skill of each of the twenty levels. `cargo xtask ladder` measures the steps between them.

use starhop_rules::{Game, Strength};

/// By level, up to 19. Skill buys more in some kinds of game than in others, so each has its own steps.
type Rungs = [f64; 19];

const RACE_OF_TWO: Rungs = [
    11.3, 14.1, 17.2, 20.4, 24.3, 29.5, 32.5, 35.6, 39.3, 43.2, 45.8, 48.3, 51.4, 54.3, 59.5, 64.0,
    70.0, 77.0, 88.0,
];
const RACE_OF_MORE: Rungs = [
    10.5, 13.0, 16.0, 19.0, 23.5, 28.0, 32.0, 36.0, 40.0, 42.5, 45.0, 47.0, 49.0, 50.5, 52.0, 53.5,
    55.0, 56.5, 58.5,
];
const CAPTURE_FOR_TWO: Rungs = [
    12.5, 14.2, 16.0, 17.7, 25.0, 40.2, 44.0, 48.0, 54.3, 55.6, 56.7, 57.7, 58.7, 59.7, 60.5, 64.0,
    68.0, 74.0, 84.0,
];
const CAPTURE_FOR_MORE: Rungs = [
    13.0, 15.0, 16.7, 18.3, 23.0, 33.0, 40.0, 45.0, 49.0, 50.0, 51.0, 52.0, 53.0, 54.0, 55.0, 56.0,
    57.5, 59.0, 62.0,
];

/// The kinds of game that the engine thinks about in different ways.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Contest {
    RaceOfTwo,
    RaceOfMore,
    CaptureForTwo,
    CaptureForMore,
}

impl Contest {
    /// Capture is for two once only two are left, but a race keeps the armies of those who have gone.
    pub(crate) fn of(game: &Game) -> Contest {
        let rules = game.rules();
        let playing = rules.seats().filter(|&seat| game.is_playing(seat));
        match rules.is_capture() {
            false if rules.players() > 2 => Contest::RaceOfMore,
            false => Contest::RaceOfTwo,
            true if playing.count() > 2 => Contest::CaptureForMore,
            true => Contest::CaptureForTwo,
        }
    }

    /// A level's skill. The strongest has no bound.
    pub(crate) fn skill(self, strength: Strength) -> f64 {
        let rungs = match self {
            Contest::RaceOfTwo => RACE_OF_TWO,
            Contest::RaceOfMore => RACE_OF_MORE,
            Contest::CaptureForTwo => CAPTURE_FOR_TWO,
            Contest::CaptureForMore => CAPTURE_FOR_MORE,
        };
        let rung = rungs.get(strength.index()).copied();
        rung.unwrap_or(f64::INFINITY)
    }

    /// The nodes of the least skill that overlooks nothing. Playouts need more than a search, since every candidate has its own.
    pub(super) fn clear_nodes(self) -> f64 {
        match self {
            Contest::RaceOfTwo => 384.0,
            Contest::RaceOfMore => 3_200.0,
            Contest::CaptureForTwo => 64.0,
            Contest::CaptureForMore => 30_000.0,
        }
    }
}
