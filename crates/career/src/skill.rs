//! Ratings among people: Glicko-2 for two, and Weng-Lin for tables and teams, on one scale.

use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2_rating_period};
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};
use skillratings::{MultiTeamOutcome, Outcomes};

use crate::kind::GameKind;
use crate::rating::{FLOOR, MOST_IDLE_WEEKS, outcome_of};

/// Weng-Lin's own is half of a newcomer's deviation, which here is 350.
const LUCK_OF_A_GAME: f64 = 175.0;
/// Ratings settle by their count: the deviation stays wide at tables, and for someone who always wins.
const SETTLED_GAMES: u32 = 10;

/// One player's rating in one kind of game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Skill {
    pub rating: f64,
    pub deviation: f64,
    pub volatility: f64,
    pub games: u32,
}

/// One side of a game that is over.
pub struct Finish {
    pub players: Vec<Skill>,
    /// 1 is best.
    pub place: usize,
}

impl Default for Skill {
    fn default() -> Skill {
        Skill::of_glicko(Glicko2Rating::new(), 0)
    }
}

impl Skill {
    fn of_glicko(glicko: Glicko2Rating, games: u32) -> Skill {
        Skill {
            rating: glicko.rating.max(FLOOR),
            deviation: glicko.deviation,
            volatility: glicko.volatility,
            games,
        }
    }

    fn glicko(self) -> Glicko2Rating {
        Glicko2Rating {
            rating: self.rating,
            deviation: self.deviation,
            volatility: self.volatility,
        }
    }

    fn weng_lin(self) -> WengLinRating {
        WengLinRating {
            rating: self.rating,
            uncertainty: self.deviation,
        }
    }

    pub fn is_provisional(self) -> bool {
        self.games < SETTLED_GAMES
    }

    /// Less certain, for so many weeks without a game.
    pub fn after_rest(self, weeks: i64) -> Skill {
        let mut glicko = self.glicko();
        for _ in 0..weeks.min(MOST_IDLE_WEEKS) {
            glicko = decay_deviation(&glicko);
        }
        Skill::of_glicko(glicko, self.games)
    }

    /// Everyone's rating after a game, in the order given.
    pub fn after_game(kind: GameKind, sides: &[Finish]) -> Vec<Skill> {
        if !kind.is_duel() {
            return after_table(sides);
        }
        let mut skills = Vec::new();
        for (own, rival) in sides.iter().zip(sides.iter().rev()) {
            let outcome = outcome_of(own.place.cmp(&rival.place));
            let results: Vec<_> = rival
                .players
                .iter()
                .map(|skill| (skill.glicko(), outcome))
                .collect();
            skills.extend(own.players.iter().map(|skill| skill.after_duels(&results)));
        }
        skills
    }

    fn after_duels(self, results: &[(Glicko2Rating, Outcomes)]) -> Skill {
        let glicko = glicko2_rating_period(&self.glicko(), results, &Glicko2Config::new());
        Skill::of_glicko(glicko, self.games + results.len() as u32)
    }
}

fn after_table(sides: &[Finish]) -> Vec<Skill> {
    let teams: Vec<Vec<WengLinRating>> = sides
        .iter()
        .map(|side| side.players.iter().map(|skill| skill.weng_lin()).collect())
        .collect();
    let ranked: Vec<_> = teams
        .iter()
        .zip(sides)
        .map(|(team, side)| (team.as_slice(), MultiTeamOutcome::new(side.place)))
        .collect();
    let config = WengLinConfig {
        beta: LUCK_OF_A_GAME,
        ..WengLinConfig::new()
    };
    let after = weng_lin_multi_team(&ranked, &config).into_iter().flatten();
    let before = sides.iter().flat_map(|side| &side.players);
    before
        .zip(after)
        .map(|(before, after)| Skill {
            rating: after.rating.max(FLOOR),
            deviation: after.uncertainty,
            volatility: before.volatility,
            games: before.games + 1,
        })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn skill(rating: f64, deviation: f64) -> Skill {
        Skill {
            rating,
            deviation,
            ..Skill::default()
        }
    }

    fn newcomers_after(kind: &str, side_size: usize, places: &[usize]) -> Vec<i32> {
        let finish = |&place| Finish {
            players: vec![Skill::default(); side_size],
            place,
        };
        let sides: Vec<Finish> = places.iter().map(finish).collect();
        let after = Skill::after_game(GameKind::from_name(kind).unwrap(), &sides);
        after
            .iter()
            .map(|skill| skill.rating.round() as i32)
            .collect()
    }

    #[test]
    fn the_worked_example_in_glickmans_paper() {
        let after = skill(1_500.0, 200.0).after_duels(&[
            (skill(1_400.0, 30.0).glicko(), Outcomes::WIN),
            (skill(1_550.0, 100.0).glicko(), Outcomes::LOSS),
            (skill(1_700.0, 300.0).glicko(), Outcomes::LOSS),
        ]);
        // The paper rounds as it goes.
        assert!((after.rating - 1_464.06).abs() < 0.02);
        assert!((after.deviation - 151.52).abs() < 0.01);
        assert!((after.volatility - 0.05999).abs() < 0.00001);
    }

    #[test]
    fn ratings_follow_places_at_every_kind_of_table() {
        assert_eq!(newcomers_after("race", 1, &[2, 1]), [1_338, 1_662]);
        assert_eq!(newcomers_after("race", 1, &[1, 1]), [1_500, 1_500]);
        assert_eq!(
            newcomers_after("race-table", 1, &[2, 1, 3]),
            [1_500, 1_721, 1_279]
        );
        assert_eq!(
            newcomers_after("race-teams", 2, &[1, 2]),
            [1_582, 1_582, 1_418, 1_418]
        );
    }

    #[test]
    fn a_long_rest_makes_a_rating_less_certain() {
        let settled = skill(1_800.0, 60.0);
        assert_eq!(settled.after_rest(4).deviation.round(), 64.0);
        assert_eq!(settled.after_rest(104).deviation.round(), 122.0);
    }
}
