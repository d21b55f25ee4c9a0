//! Puzzles that ask for the best move of a position: mined ones, and a player's own mistakes.

use starhop_rules::{Game, Move, Position};
use starhop_words::text;

use super::analysis::Analyst;
use super::effort::Effort;
use super::exercise::{Exercise, Goal};
use super::turning_point::{TurningPoint, least_loss};
use crate::limits::Limits;

/// For finding the other moves that are as good as the coach's.
const EFFORT: Effort = Effort(150_000);
/// A mistake's puzzle has not been graded, so it stands in the middle.
const MISTAKE_GRADE: u8 = 3;

impl Exercise {
    /// `good` is not empty.
    pub(super) fn of_best_move(
        id: &str,
        grade: u8,
        start: Position,
        good: Vec<Move>,
        played: Option<Move>,
    ) -> Exercise {
        let words = match &played {
            Some(played) => [
                text!("puzzle-mistake"),
                text!("puzzle-mistake-task", played = played.to_string()),
            ],
            None => [text!("puzzle-best"), text!("puzzle-best-task")],
        };
        let answer = vec![good[0].path().to_vec()];
        let mut exercise = Exercise::new(id, words, start, answer, Goal::Best { good, played });
        exercise.grade = grade;
        exercise
    }

    /// A turning point of a game as a puzzle. It accepts the coach's move, and any that is nearly as good.
    pub fn of_mistake(game: &Game, point: &TurningPoint) -> Exercise {
        let start = *game.rewound(point.index).position();
        let rules = start.rules();
        let mut analyst = Analyst::new(&Game::from_position(start), Analyst::MOST_LINES);
        let lines = analyst
            .think(&EFFORT.limits(rules, &Limits::default()), &mut |_| {})
            .lines;
        let least_lead = lines
            .first()
            .map_or(0.0, |best| best.lead - least_loss(rules) / 2.0);
        let mut good = vec![point.better.clone()];
        for line in lines.iter().filter(|line| line.lead >= least_lead) {
            let is_alike = |other: &Move| line.moves[0].has_same_effect(other, rules);
            if !is_alike(&point.played) && !is_alike(&point.better) {
                good.push(line.moves[0].clone());
            }
        }
        Exercise::of_best_move(
            &mistake_id(&start),
            MISTAKE_GRADE,
            start,
            good,
            Some(point.played.clone()),
        )
    }

    /// Whether it was made by [`Exercise::of_mistake`].
    pub fn is_own_mistake(&self) -> bool {
        matches!(
            self.goal,
            Goal::Best {
                played: Some(_),
                ..
            }
        )
    }

    /// One line from which [`Exercise::from_code`] makes it again. For a built-in one, that is its id.
    #[doc(hidden)]
    pub fn code(&self) -> String {
        let Goal::Best {
            good,
            played: Some(played),
        } = &self.goal
        else {
            return self.id.clone();
        };
        let good: Vec<String> = good.iter().map(Move::to_string).collect();
        format!(
            "{}|{}|{played}|{}",
            self.start.rules(),
            self.start,
            good.join(" ")
        )
    }

    pub(super) fn mistake_from_code(code: &str) -> Option<Exercise> {
        let [rules, position, played, good] = code.split('|').collect::<Vec<_>>()[..] else {
            return None;
        };
        let start = Position::parse(rules.parse().ok()?, position).ok()?;
        let good = good
            .split(' ')
            .map(|written| read_move(&start, written))
            .collect::<Option<_>>()?;
        let played = read_move(&start, played)?;
        Some(Exercise::of_best_move(
            &mistake_id(&start),
            MISTAKE_GRADE,
            start,
            good,
            Some(played),
        ))
    }
}

pub(super) fn read_move(position: &Position, written: &str) -> Option<Move> {
    Game::from_position(*position)
        .check(&written.parse().ok()?)
        .ok()
}

fn mistake_id(start: &Position) -> String {
    let mover = start.turn();
    let digest = start
        .occupied()
        .digest(start.army(mover).digest(mover.index() as u64));
    format!("m{digest:016x}")
}
