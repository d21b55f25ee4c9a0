//! Lessons and puzzles: a position, a goal, and a judge. A puzzle accepts any way of meeting its
//! goal, and a lesson only the way that it teaches.

use starhop_rules::{Entry, Game, Hole, HoleSet, Move, Position};
use starhop_words::{Language, Text};

use super::feedback::{Feedback, Standing};

/// What a lesson has in place of a grade.
pub(super) const LESSON_GRADE: u8 = 0;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Goal {
    /// Have a piece in each of these holes, in as few moves as the answer takes.
    Fill(HoleSet),
    /// Take as many in one chain as the answer does.
    Take,
    /// Play one of these moves, the best of which is first.
    Best {
        good: Vec<Move>,
        /// What was played here in the game that it comes from.
        played: Option<Move>,
    },
}

/// How a lesson's first move must be made, where the goal could also be met without its point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Opening {
    Step,
    /// With the piece that the answer moves first.
    SamePiece,
}

/// A lesson or a puzzle.
///
/// ```
/// use starhop_ai::coach::{Exercise, Verdict};
/// use starhop_rules::{Action, Game};
///
/// let lesson = Exercise::find("step").ok_or("no such lesson")?;
/// assert_eq!(lesson.label().to_string(), "The step");
///
/// let mut attempt = Game::from_position(lesson.start);
/// assert_eq!(lesson.assess(&attempt).verdict(), Verdict::Trying);
/// for path in &lesson.answer {
///     attempt.play(Action::Move(path[..].into()))?;
/// }
/// assert_eq!(lesson.assess(&attempt).verdict(), Verdict::Solved);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Exercise {
    /// What [`Exercise::find`] knows it by.
    pub id: String,
    /// [`Exercise::label`], in English.
    pub title: String,
    /// [`Exercise::task`], in English.
    pub text: String,
    /// 0 for a lesson; 1 to 5 for a puzzle.
    pub grade: u8,
    /// The position that an attempt is played from.
    pub start: Position,
    /// The paths of one solution.
    pub answer: Vec<Vec<Hole>>,
    pub(super) goal: Goal,
    /// With what to say if the goal is met after another opening.
    pub(super) opening: Option<(Opening, Text)>,
    label: Text,
    task: Text,
}

impl Exercise {
    pub(super) fn new(
        id: &str,
        [label, task]: [Text; 2],
        start: Position,
        answer: Vec<Vec<Hole>>,
        goal: Goal,
    ) -> Exercise {
        Exercise {
            id: id.to_owned(),
            // Exercises are made once, and shared by readers of every language.
            title: Language::ENGLISH.speak(|| label.to_string()),
            text: Language::ENGLISH.speak(|| task.to_string()),
            grade: LESSON_GRADE,
            start,
            answer,
            goal,
            opening: None,
            label,
            task,
        }
    }

    /// The exercise's name.
    pub fn label(&self) -> Text {
        self.label.clone()
    }

    /// What the player is asked to do.
    pub fn task(&self) -> Text {
        self.task.clone()
    }

    /// The holes to mark as the goal.
    pub fn goals(&self) -> HoleSet {
        match self.goal {
            Goal::Fill(holes) => holes,
            Goal::Take | Goal::Best { .. } => HoleSet::EMPTY,
        }
    }

    /// Judges a game played from `start`.
    pub fn assess(&self, attempt: &Game) -> Feedback {
        match self.goal {
            Goal::Fill(holes) => Feedback(self.assess_filling(holes, attempt)),
            Goal::Take => Feedback(self.assess_taking(attempt)),
            Goal::Best {
                ref good,
                ref played,
            } => Feedback(assess_choice(good, played.as_ref(), attempt)),
        }
    }

    fn assess_filling(&self, holes: HoleSet, attempt: &Game) -> Standing {
        let allowed = self.answer.len();
        let made = attempt.move_count();
        let is_filled = (holes - attempt.position().occupied()).is_empty();
        if !is_filled && made < allowed {
            Standing::MovesLeft(allowed - made)
        } else if !is_filled {
            Standing::NotFilled
        } else if made > allowed {
            Standing::TooManyMoves { allowed }
        } else if let Some(correction) = self.correction(attempt) {
            Standing::FilledAnotherWay(correction)
        } else {
            Standing::Filled
        }
    }

    /// What to tell a player who did not begin as the lesson teaches.
    fn correction(&self, attempt: &Game) -> Option<Text> {
        let (opening, correction) = self.opening.as_ref()?;
        let first = first_move(attempt)?;
        let is_as_taught = match opening {
            Opening::Step => first.hopped_over().count() == 0,
            Opening::SamePiece => first.path().first() == self.answer[0].first(),
        };
        (!is_as_taught).then(|| correction.clone())
    }

    fn assess_taking(&self, attempt: &Game) -> Standing {
        let Some(chain) = first_move(attempt) else {
            return Standing::NoChainYet;
        };
        let taken = chain.hopped_over().count();
        let most = self.answer[0].len() - 1;
        if taken < most {
            Standing::TookTooFew(taken)
        } else if attempt.move_count() > 1 {
            Standing::TooManyMoves { allowed: 1 }
        } else {
            Standing::TookMost(taken)
        }
    }
}

fn assess_choice(good: &[Move], played: Option<&Move>, attempt: &Game) -> Standing {
    let Some(chosen) = first_move(attempt) else {
        return Standing::NoMoveYet;
    };
    if attempt.move_count() > 1 {
        Standing::TooManyMoves { allowed: 1 }
    } else if good
        .iter()
        .any(|other| chosen.has_same_effect(other, attempt.rules()))
    {
        Standing::FoundBest
    } else if played.is_some_and(|played| chosen.has_same_effect(played, attempt.rules())) {
        Standing::SameMistake
    } else {
        Standing::MissedBest
    }
}

fn first_move(attempt: &Game) -> Option<&Move> {
    attempt.entries().iter().find_map(Entry::as_move)
}
