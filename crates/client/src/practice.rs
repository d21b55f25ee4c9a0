//! The puzzle rating and the puzzles that come back, as the library keeps them.

use starhop_ai::coach::Exercise;
use starhop_career::{Day, Practice};
use starhop_store::{StoreError, day_number, today};

use crate::client::Client;

/// The key of the library's note.
const PRACTICE: &str = "practice";

/// An exercise, and what is to follow it.
#[derive(Clone)]
pub(crate) struct Drill {
    pub(crate) exercise: Exercise,
    /// Without a list, the next built-in one follows.
    waiting: Option<Vec<Exercise>>,
}

impl Drill {
    pub(crate) fn of(exercise: &Exercise) -> Drill {
        Drill {
            exercise: exercise.clone(),
            waiting: None,
        }
    }

    pub(crate) fn through(exercises: &[Exercise]) -> Option<Drill> {
        let (first, rest) = exercises.split_first()?;
        Some(Drill {
            exercise: first.clone(),
            waiting: Some(rest.to_vec()),
        })
    }

    pub(crate) fn next(&self) -> Option<Drill> {
        match &self.waiting {
            Some(waiting) => Drill::through(waiting),
            None => self.exercise.next().map(Drill::of),
        }
    }
}

fn this_day() -> Day {
    day_number(&today()).unwrap_or_default()
}

impl Client {
    fn practice(&self) -> Result<Practice, StoreError> {
        let code = self.library(|library| library.note(PRACTICE))?;
        Ok(code
            .and_then(|code| Practice::from_code(&code))
            .unwrap_or_default())
    }

    pub(crate) fn change_practice(
        &self,
        change: impl FnOnce(&mut Practice, Day),
    ) -> Result<(), StoreError> {
        let mut practice = self.practice()?;
        change(&mut practice, this_day());
        self.set_note(PRACTICE, &practice.code())
    }

    /// The puzzle rating, in a few words.
    pub fn puzzle_rating(&self) -> String {
        self.practice()
            .unwrap_or_default()
            .rating_text()
            .to_string()
    }

    /// The puzzles that have come back today: missed ones, and mistakes from games.
    pub fn due_puzzles(&self) -> Vec<Exercise> {
        self.practice().unwrap_or_default().due(this_day())
    }
}
