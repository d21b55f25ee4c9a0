//! Exercises as they are written down.

use starhop_rules::{Hole, Position, Rules, Seat};
use starhop_words::Text;

use super::exercise::{Exercise, Goal, Opening};

/// The pieces that a game of Capture starts with.
const CAPTURE_PIECES: usize = 60;
const TOP_ROW: i32 = 17;

pub(super) struct Script<'a> {
    pub(super) id: &'a str,
    pub(super) label: Text,
    pub(super) task: Text,
    /// The holes of one player's pieces, or of Capture's if the goal is to take.
    pub(super) pieces: &'a str,
    /// `home`, `take`, or the holes to fill.
    pub(super) goal: &'a str,
    /// Moves with spaces between them.
    pub(super) answer: &'a str,
    /// With what to say if the goal is met after another opening.
    pub(super) opening: Option<(Opening, Text)>,
}

impl Script<'_> {
    /// The exercise, unless the script has a slip in it.
    pub(super) fn into_exercise(self, grade: u8) -> Option<Exercise> {
        let goal = match self.goal {
            "home" => Goal::Fill(Rules::default().course(Seat::FIRST).target()),
            "take" => Goal::Take,
            names => Goal::Fill(parse_holes(names)?.into_iter().collect()),
        };
        let start = starting_position(&goal, &parse_holes(self.pieces)?)?;
        let answer = self
            .answer
            .split(' ')
            .map(parse_holes)
            .collect::<Option<_>>()?;
        let mut exercise = Exercise::new(self.id, [self.label, self.task], start, answer, goal);
        exercise.grade = grade;
        exercise.opening = self.opening;
        Some(exercise)
    }
}

fn parse_holes(names: &str) -> Option<Vec<Hole>> {
    names
        .split([' ', '-'])
        .map(|name| name.parse().ok())
        .collect()
}

fn starting_position(goal: &Goal, pieces: &[Hole]) -> Option<Position> {
    let (rules, position) = match goal {
        Goal::Fill(_) => (
            "classic,players=1",
            format!("{} 1", board_text(pieces, '1')),
        ),
        Goal::Best { .. } => return None,
        Goal::Take => {
            // Every piece must be somewhere, so the missing ones are in the other seat's bin.
            let missing = CAPTURE_PIECES.checked_sub(pieces.len())?;
            (
                "capture",
                format!("{} 1 0,{missing}", board_text(pieces, 'o')),
            )
        }
    };
    Position::parse(rules.parse().ok()?, &position).ok()
}

/// The board as a position's text has it: from the top row down, with a slash between rows.
fn board_text(pieces: &[Hole], symbol: char) -> String {
    let mut rows = Vec::new();
    for row in (1..=TOP_ROW).rev() {
        let holes = Hole::all().rev().filter(|hole| hole.row() == row);
        let symbols = holes.map(|hole| if pieces.contains(&hole) { symbol } else { '.' });
        rows.push(symbols.collect::<String>());
    }
    rows.join("/")
}
