//! All of one person's finished games, and what follows from them.

use starhop_protocol::{PlayerRecord, RatingInfo, RatingPoint};
use starhop_rules::{Preset, Rules, Strength};

use crate::ladder::level_info;
use crate::matching::Estimate;
use crate::played::Played;
use crate::rating::Rating;
use crate::results::{self, Kind};

/// One person's finished games, oldest first.
#[derive(Clone, Debug, Default)]
pub struct Career {
    games: Vec<Played>,
}

impl Career {
    /// Solitaires and games with no result are left out. Games of the same time keep their order.
    pub fn new(mut games: Vec<Played>) -> Career {
        games.retain(|game| game.fate().is_some());
        games.sort_by_key(|game| game.time);
        Career { games }
    }

    /// The level that would give them an even game. Races and Capture are told apart, and nothing else is.
    pub fn matched_level(&self, rules: &Rules) -> Strength {
        let is_alike = |game: &&Played| game.sheet.rules.is_capture() == rules.is_capture();
        let alike = self.games.iter().filter(is_alike);
        alike.fold(Estimate::new(rules), Estimate::after).strength()
    }

    /// Each rated game, with the rating after it.
    fn ratings(&self) -> Vec<(&Played, Rating)> {
        let mut rating = Rating::default();
        let mut ratings = Vec::new();
        for game in self.games.iter().filter(|game| game.sheet.is_rated) {
            rating = rating.after(game);
            ratings.push((game, rating));
        }
        ratings
    }

    /// The rating before and after a game, if it is one of their rated ones.
    pub(crate) fn rating_around(&self, id: &str) -> Option<[RatingInfo; 2]> {
        let mut before = Rating::default();
        for (game, after) in self.ratings() {
            if game.id == id {
                return Some([before.info(), after.info()]);
            }
            before = after;
        }
        None
    }

    /// Everything that their statistics show.
    pub fn record(&self, name: &str) -> PlayerRecord {
        let ratings = self.ratings();
        let rating = ratings
            .last()
            .map_or_else(Rating::default, |&(_, rating)| rating);
        let kinds = Kind::all(&self.games);
        let against_people = self.games.iter().filter(|game| game.level().is_none());

        let mut record = PlayerRecord::default();
        record.name = name.to_owned();
        record.rating = rating.info();
        record.provisional = rating.is_provisional();
        record.rated_games = ratings.len();
        record.history = ratings.into_iter().map(rating_point).collect();
        record.results = results::tally(&self.games);
        record.by_level = results::by_level(&self.games);
        record.against_people = results::tally(against_people);
        record.by_kind = kinds.iter().map(Kind::tally).collect();
        record.fastest_wins = kinds.iter().flat_map(Kind::fastest_wins).collect();
        record.highest_level_beaten = results::highest_level_beaten(&self.games).map(level_info);
        record.matched_level = level_info(self.matched_level(&Rules::default()));
        record.matched_capture_level = level_info(self.matched_level(&Rules::new(Preset::Capture)));
        record
    }
}

fn rating_point((game, rating): (&Played, Rating)) -> RatingPoint {
    let mut point = RatingPoint::default();
    point.game.clone_from(&game.id);
    point.date.clone_from(&game.day);
    point.rating = rating.info();
    point
}
