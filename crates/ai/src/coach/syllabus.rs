//! Finding an exercise among the lessons and puzzles.

use super::exercise::{Exercise, LESSON_GRADE};
use super::lessons::LESSONS;
use super::puzzles::{self, PUZZLES};

impl Exercise {
    /// The lessons, in the order in which they teach the game.
    pub fn lessons() -> &'static [Exercise] {
        &LESSONS
    }

    /// The puzzles, easiest first.
    pub fn puzzles() -> &'static [Exercise] {
        &PUZZLES
    }

    /// The lesson or puzzle with this id.
    pub fn find(id: &str) -> Option<&'static Exercise> {
        // The puzzles are read only if no lesson matches.
        let lesson = LESSONS.iter().find(|lesson| lesson.id == id);
        lesson.or_else(|| PUZZLES.iter().find(|puzzle| puzzle.id == id))
    }

    /// Reads what [`Exercise::code`] wrote.
    #[doc(hidden)]
    pub fn from_code(code: &str) -> Option<Exercise> {
        Exercise::find(code)
            .cloned()
            .or_else(|| Exercise::mistake_from_code(code))
    }

    /// The puzzle for a date written `2026-12-25`, the same everywhere.
    pub fn daily(date: &str) -> Option<&'static Exercise> {
        puzzles::for_date(date)
    }

    /// Whether it is a lesson, and no puzzle.
    pub fn is_lesson(&self) -> bool {
        self.grade == LESSON_GRADE
    }

    /// The exercise that follows this one, if any.
    pub fn next(&self) -> Option<&'static Exercise> {
        let series = if self.is_lesson() {
            Exercise::lessons()
        } else {
            Exercise::puzzles()
        };
        let place = series.iter().position(|other| other.id == self.id)?;
        series.get(place + 1)
    }
}
