//! Lessons and puzzles: a position, a goal, and a judge that accepts any way of meeting it.

use std::sync::LazyLock;

use starhop_rules::{Game, Hole, HoleSet, Position, Rules, Seat};

use super::counted;
use super::lessons::LESSONS;

/// Made by `cargo xtask puzzles`. The columns are id, grade, kind, pieces and answer. An id follows from the pieces.
static PUZZLES: LazyLock<Vec<Exercise>> = LazyLock::new(|| {
    include_str!("../../puzzles.tsv")
        .lines()
        .filter_map(Exercise::puzzle)
        .collect()
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Goal {
    /// Have a piece in each of these holes, in as few moves as the answer takes.
    Fill(HoleSet),
    /// Take as many in one chain as the answer does.
    Take,
}

/// How an attempt stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Trying,
    Solved,
    Failed,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        ["trying", "solved", "failed"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Exercise {
    pub id: String,
    pub title: String,
    pub text: String,
    /// 0 for a lesson; 1 to 5 for a puzzle.
    pub grade: u8,
    pub start: Position,
    /// The paths of one solution.
    pub answer: Vec<Vec<Hole>>,
    goal: Goal,
}

pub(super) fn holes(names: &str) -> Option<Vec<Hole>> {
    names
        .split([' ', '-'])
        .map(|name| name.parse().ok())
        .collect()
}

impl Exercise {
    /// An exercise with no words yet. `pieces` are one player's, or Capture's if the goal is to take.
    pub(super) fn new(id: &str, goal: Goal, pieces: &str, answer: &str) -> Option<Exercise> {
        let pieces = holes(pieces)?;
        let (rules, symbol, bins) = match goal {
            Goal::Fill(_) => ("classic,players=1", '1', String::new()),
            Goal::Take => (
                "capture",
                'o',
                format!("0,{}", 60_usize.checked_sub(pieces.len())?),
            ),
        };
        let row = |row| {
            let holes = Hole::all().rev().filter(|hole| hole.row() == row);
            holes
                .map(|hole| if pieces.contains(&hole) { symbol } else { '.' })
                .collect::<String>()
        };
        let board = (1..=17).rev().map(row).collect::<Vec<_>>().join("/");
        let start = Position::parse(rules.parse().ok()?, &format!("{board} 1 {bins}")).ok()?;
        let answer = answer.split(' ').map(holes).collect::<Option<_>>()?;
        Some(Exercise {
            id: id.to_owned(),
            title: String::new(),
            text: String::new(),
            grade: 0,
            start,
            answer,
            goal,
        })
    }

    pub(super) fn home() -> Goal {
        Goal::Fill(Rules::default().course(Seat::FIRST).target())
    }

    fn puzzle(line: &str) -> Option<Exercise> {
        let [id, grade, kind, pieces, answer] =
            line.split('\t').collect::<Vec<_>>().try_into().ok()?;
        let puzzle = Exercise::new(
            id,
            if kind == "home" {
                Exercise::home()
            } else {
                Goal::Take
            },
            pieces,
            answer,
        )?;
        let (title, text) = match puzzle.goal {
            Goal::Take => (
                "Take the most".into(),
                "Find the chain that takes the most marbles.".into(),
            ),
            Goal::Fill(_) => {
                let moves = puzzle.answer.len();
                (
                    format!("Home in {moves}"),
                    format!("Fill the target in {}.", counted(moves, "move")),
                )
            }
        };
        Some(Exercise {
            title,
            text,
            grade: grade.parse().ok()?,
            ..puzzle
        })
    }

    pub fn lessons() -> &'static [Exercise] {
        &LESSONS
    }

    /// Easiest first.
    pub fn puzzles() -> &'static [Exercise] {
        &PUZZLES
    }

    pub fn find(id: &str) -> Option<&'static Exercise> {
        LESSONS
            .iter()
            .find(|lesson| lesson.id == id)
            .or_else(|| PUZZLES.iter().find(|puzzle| puzzle.id == id))
    }

    /// The puzzle for a date written `2026-12-25`, the same everywhere.
    pub fn daily(date: &str) -> Option<&'static Exercise> {
        let numbers: Vec<u16> = date
            .split('-')
            .map(|part| part.parse().ok())
            .collect::<Option<_>>()?;
        let [year, month @ 1..=12, day @ 1..=31] =
            <[u16; 3]>::try_from(numbers).ok()?.map(usize::from)
        else {
            return None;
        };
        // A large prime stride mixes the grades from one day to the next.
        PUZZLES.get(
            (((year * 12 + month) * 31 + day) as u64 * 7_919).checked_rem(PUZZLES.len() as u64)?
                as usize,
        )
    }

    /// The exercise that follows this one, if any.
    pub fn next(&self) -> Option<&'static Exercise> {
        let all = if self.grade == 0 {
            Exercise::lessons()
        } else {
            Exercise::puzzles()
        };
        all.iter().skip_while(|other| other.id != self.id).nth(1)
    }

    /// The holes to mark as the goal.
    pub fn goals(&self) -> HoleSet {
        if let Goal::Fill(holes) = self.goal {
            holes
        } else {
            HoleSet::EMPTY
        }
    }

    /// Judges a game played from `start`, and says so in a sentence.
    pub fn judge(&self, attempt: &Game) -> (Verdict, String) {
        let (position, left) = (
            attempt.position(),
            self.answer.len().saturating_sub(attempt.move_count()),
        );
        let (taken, most) = (position.bin(Seat::FIRST) as usize, self.answer[0].len() - 1);
        match self.goal {
            Goal::Take if attempt.move_count() == 0 => {
                (Verdict::Trying, "Build one chain, hop by hop.".into())
            }
            Goal::Take if taken >= most && attempt.move_count() == 1 => (
                Verdict::Solved,
                format!("Solved: {taken} is the most there is."),
            ),
            Goal::Take => (
                Verdict::Failed,
                format!("That takes {taken}. One chain takes more; try again."),
            ),
            Goal::Fill(holes)
                if (holes - position.occupied()).is_empty()
                    && attempt.move_count() <= self.answer.len() =>
            {
                (Verdict::Solved, "Solved. Well played!".into())
            }
            Goal::Fill(_) if left > 0 => {
                (Verdict::Trying, format!("{} left.", counted(left, "move")))
            }
            Goal::Fill(_) => (
                Verdict::Failed,
                "Not quite: the marked holes are not all filled. Try again.".into(),
            ),
        }
    }
}
