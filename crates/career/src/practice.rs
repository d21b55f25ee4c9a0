//! A player's puzzle rating, and the puzzles that are to come back to them.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};
use starhop_ai::coach::Exercise;
use starhop_words::{Text, text};

use crate::rating::FLOOR;

/// The rating of a puzzle of grade 1, and what each further grade adds.
const EASIEST: f64 = 700.0;
const RATING_A_GRADE: f64 = 300.0;
/// A grade is only a rough measure of a puzzle.
const PUZZLE_DEVIATION: f64 = 150.0;
const FIRST_RATING: f64 = 1_000.0;
/// The days until a missed puzzle comes back: after the miss, and after each success since.
const WAITS: [i32; 3] = [1, 3, 7];
/// Beyond this many, those that are done with are forgotten first, and then the oldest.
const MOST_CARDS: usize = 300;

/// A day, counted from any fixed one.
pub type Day = i32;

/// It is stored as JSON, so new fields need defaults.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Practice {
    rating: f64,
    deviation: f64,
    volatility: f64,
    /// The ids of the built-in puzzles that have been tried. Only a first try is rated.
    tried: BTreeSet<String>,
    /// Oldest first.
    cards: Vec<Card>,
}

/// A puzzle that was missed, or that comes from one of the player's games.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Card {
    id: String,
    code: String,
    /// `None` once it is done with.
    due: Option<Day>,
    /// How many of the waits it has been given since it was last missed.
    waits: usize,
}

impl Card {
    fn is_due(&self, today: Day) -> bool {
        self.due.is_some_and(|due| due <= today)
    }

    fn wait(&mut self, today: Day) {
        self.due = WAITS.get(self.waits).map(|wait| today + wait);
        self.waits += 1;
    }
}

impl Default for Practice {
    fn default() -> Practice {
        let Glicko2Rating {
            deviation,
            volatility,
            ..
        } = Glicko2Rating::new();
        Practice {
            rating: FIRST_RATING,
            deviation,
            volatility,
            tried: BTreeSet::new(),
            cards: Vec::new(),
        }
    }
}

impl Practice {
    pub fn code(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    /// Reads what [`Practice::code`] wrote.
    pub fn from_code(code: &str) -> Option<Practice> {
        serde_json::from_str(code).ok()
    }

    /// `None` until a built-in puzzle has been tried.
    pub fn rating(&self) -> Option<i32> {
        (!self.tried.is_empty()).then_some(self.rating.round() as i32)
    }

    /// The rating in a sentence.
    pub fn rating_text(&self) -> Text {
        match self.rating() {
            Some(rating) => {
                let spread = 2 * self.deviation.round() as i32;
                text!("practice-rating", rating = rating, spread = spread)
            }
            None => text!("practice-no-rating"),
        }
    }

    /// The puzzles that wait to be tried, oldest first.
    pub fn due(&self, today: Day) -> Vec<Exercise> {
        let due = self.cards.iter().filter(|card| card.is_due(today));
        due.filter_map(|card| Exercise::from_code(&card.code))
            .collect()
    }

    /// A built-in exercise, or one of the player's own.
    pub fn find(&self, id: &str) -> Option<Exercise> {
        let card = self.cards.iter().find(|card| card.id == id);
        Exercise::from_code(card.map_or(id, |card| &card.code))
    }

    /// Makes a puzzle due, unless it is known already.
    pub fn add(&mut self, puzzle: &Exercise, today: Day) {
        if self.cards.iter().any(|card| card.id == puzzle.id) {
            return;
        }
        if self.cards.len() >= MOST_CARDS {
            let done_with = self.cards.iter().position(|card| card.due.is_none());
            self.cards.remove(done_with.unwrap_or(0));
        }
        self.cards.push(Card {
            id: puzzle.id.clone(),
            code: puzzle.code(),
            due: Some(today),
            waits: 0,
        });
    }

    /// Takes note of how a try at a puzzle ended. Telling it twice changes nothing, and nor does a success straight
    /// after a miss.
    pub fn note(&mut self, puzzle: &Exercise, is_solved: bool, today: Day) {
        if puzzle.is_lesson() {
            return;
        }
        if !puzzle.is_own_mistake() && self.tried.insert(puzzle.id.clone()) {
            self.rate(puzzle.grade, is_solved);
        }
        if !is_solved {
            self.add(puzzle, today);
        }
        let Some(card) = self.cards.iter_mut().find(|card| card.id == puzzle.id) else {
            return;
        };
        if !is_solved {
            card.waits = 0;
            card.wait(today);
        } else if card.waits == 0 {
            card.due = None;
        } else if card.is_due(today) {
            card.wait(today);
        }
    }

    fn rate(&mut self, grade: u8, is_solved: bool) {
        let player = Glicko2Rating {
            rating: self.rating,
            deviation: self.deviation,
            volatility: self.volatility,
        };
        let puzzle = Glicko2Rating {
            rating: EASIEST + RATING_A_GRADE * f64::from(grade - 1),
            deviation: PUZZLE_DEVIATION,
            ..Glicko2Rating::new()
        };
        let outcome = if is_solved {
            Outcomes::WIN
        } else {
            Outcomes::LOSS
        };
        let (after, _) = glicko2(&player, &puzzle, &outcome, &Glicko2Config::new());
        self.rating = after.rating.max(FLOOR);
        self.deviation = after.deviation;
        self.volatility = after.volatility;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn days_due(practice: &Practice) -> Option<Day> {
        (0..100).find(|&day| !practice.due(day).is_empty())
    }

    #[test]
    fn a_missed_puzzle_comes_back_three_times_and_is_rated_once() {
        let puzzle = &Exercise::puzzles()[0];
        let mut practice = Practice::default();
        practice.note(puzzle, false, 10);
        let rating = practice.rating().unwrap();
        assert!(rating < 1_000);
        practice.note(puzzle, true, 10);

        let mut days = Vec::new();
        while let Some(day) = days_due(&practice) {
            days.push(day);
            practice.note(puzzle, true, day);
            practice.note(puzzle, true, day);
        }
        assert_eq!(days, [11, 14, 21]);
        assert_eq!(practice.rating(), Some(rating));
    }

    #[test]
    fn a_harder_puzzle_is_worth_more_and_a_lesson_nothing() {
        let after = |exercise: Option<&Exercise>| {
            let mut practice = Practice::default();
            practice.note(exercise.unwrap(), true, 0);
            assert_eq!(days_due(&practice), None);
            practice.rating()
        };
        assert!(after(Exercise::puzzles().last()) > after(Exercise::puzzles().first()));
        assert_eq!(after(Exercise::lessons().first()), None);
    }
}
