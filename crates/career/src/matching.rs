//! "Match me": the level that makes a person's next game even.
//!
//! Each game against computers shows a pace, by its margin and by the quality of its moves. The estimate moves
//! towards that: all the way after the first game, and less as games add up. It is a pace and not a level, since the
//! levels are not evenly spaced in every game.

use starhop_rules::{Rules, Strength};

use crate::ladder::Ladder;
use crate::played::{Fate, Played};

/// A newcomer's first opponent. A child should not be crushed, and anyone else climbs at once.
const FIRST_LEVEL: usize = 3;
/// The least share of the way that one game moves the estimate, so that it keeps up with someone who improves.
const LEAST_GAIN: f64 = 0.25;
/// Quality tells most about a stranger. But people err in other ways than the levels do, so its share falls with the
/// games, and in the long run margins decide.
const FIRST_QUALITY_SHARE: f64 = 0.6;
const GAMES_TO_HALVE_QUALITY_SHARE: f64 = 6.0;
/// What winning adds to the pace that a game shows, and losing takes off.
const RESULT_PACE: f64 = 0.5;
/// How many levels from the opponent a result with no margin puts a person, at the least.
const BARE_RESULT_LEVELS: f64 = 1.5;
/// No game shows a pace that is more levels off the ladder than this.
const OFF_THE_LADDER: f64 = 1.0;

pub(crate) fn first_level() -> Strength {
    Strength::new(FIRST_LEVEL).unwrap_or(Strength::WEAKEST)
}

/// Of how well a person races, or of how well they play Capture.
#[derive(Clone, Copy)]
pub(crate) struct Estimate {
    ladder: &'static Ladder,
    pace: f64,
    games: f64,
}

impl Estimate {
    pub(crate) fn new(rules: &Rules) -> Estimate {
        let ladder = Ladder::of(rules);
        Estimate {
            ladder,
            pace: ladder.pace.at(first_level()),
            games: 0.0,
        }
    }

    pub(crate) fn strength(self) -> Strength {
        let number = self.ladder.pace.level_of(self.pace).round() as usize;
        Strength::new(number.max(Strength::WEAKEST.number())).unwrap_or(Strength::STRONGEST)
    }

    pub(crate) fn after(self, game: &Played) -> Estimate {
        let Some(shown) = self.pace_shown(game) else {
            return self;
        };
        let games = self.games + 1.0;
        let gain = (2.0 / (games + 1.0)).max(LEAST_GAIN);
        Estimate {
            pace: self.pace + gain * (shown - self.pace),
            games,
            ..self
        }
    }

    fn pace_shown(self, game: &Played) -> Option<f64> {
        if game.sheet.is_set_up {
            return None;
        }
        let rivals = game.rival_levels()?;
        let fate = game.fate()?;
        let Some(mut pace) = self.pace_by_margin(game) else {
            return self.pace_by_result(fate, &rivals);
        };
        if let Some(quality) = game.sheet.quality
            && pace < self.ladder.pace.at(self.ladder.last_told_by_quality)
        {
            let by_quality = self.pace_at(self.ladder.quality.level_of(quality.into()));
            let share = FIRST_QUALITY_SHARE / (self.games / GAMES_TO_HALVE_QUALITY_SHARE).exp2();
            pace += share * (by_quality - pace);
        }
        Some(match fate {
            Fate::Won => pace + RESULT_PACE,
            Fate::Drawn => pace,
            Fate::Lost => pace - RESULT_PACE,
        })
    }

    /// The rivals' pace, and how far ahead of them the person ended.
    fn pace_by_margin(self, game: &Played) -> Option<f64> {
        let behind = f64::from(game.own().margin?);
        let paces = game.rivals().filter_map(|rival| {
            let lead = f64::from(rival.margin?) - behind;
            Some(self.ladder.pace.at(rival.strength?) + lead)
        });
        Some(self.pace_at(self.ladder.pace.level_of(mean(paces)?)))
    }

    /// Beating a far weaker level shows nothing, and nor does losing to a far stronger one, or a draw that was agreed.
    fn pace_by_result(self, fate: Fate, rivals: &[Strength]) -> Option<f64> {
        let level = mean(rivals.iter().map(|level| level.number() as f64))?;
        let above = self.pace_at(level + BARE_RESULT_LEVELS);
        let below = self.pace_at(level - BARE_RESULT_LEVELS);
        match fate {
            Fate::Won if above > self.pace => Some(above),
            Fate::Lost if below < self.pace => Some(below),
            _ => None,
        }
    }

    /// Of a level with a fraction, which is first brought near the ladder.
    fn pace_at(self, level: f64) -> f64 {
        let lowest = Strength::WEAKEST.number() as f64 - OFF_THE_LADDER;
        let highest = Strength::STRONGEST.number() as f64 + OFF_THE_LADDER;
        self.ladder.pace.between(level.clamp(lowest, highest))
    }
}

fn mean(figures: impl Iterator<Item = f64>) -> Option<f64> {
    let figures: Vec<f64> = figures.collect();
    let total: f64 = figures.iter().sum();
    (!figures.is_empty()).then(|| total / figures.len() as f64)
}
