//! The puzzles that `cargo xtask puzzles` has mined.

use std::sync::LazyLock;

use starhop_rules::{Position, Rules};
use starhop_words::text;

use super::best_move::read_move;
use super::exercise::Exercise;
use super::script::Script;

/// A large prime, so that the grades are mixed from one day to the next.
const DAILY_STRIDE: u64 = 7_919;

/// The daily puzzle is one of the file's first so many, so that every release has the same one.
const DAILY_PUZZLES: u64 = 207;

/// Easiest first.
pub(super) static PUZZLES: LazyLock<Vec<Exercise>> = LazyLock::new(|| {
    let mut puzzles = AS_FILED.clone();
    puzzles.sort_by_key(|puzzle| puzzle.grade);
    puzzles
});

static AS_FILED: LazyLock<Vec<Exercise>> = LazyLock::new(|| {
    include_str!("../../puzzles.tsv")
        .lines()
        .filter_map(parse_puzzle)
        .collect()
});

/// Reads one line of the puzzles' file. An id follows from the pieces, which for a best move are a whole position.
fn parse_puzzle(line: &str) -> Option<Exercise> {
    let columns: Vec<&str> = line.split('\t').collect();
    let [id, grade, goal, pieces, answer] = columns[..] else {
        return None;
    };
    if goal == "best" {
        let start = Position::parse(Rules::default(), pieces).ok()?;
        let good = vec![read_move(&start, answer)?];
        return Some(Exercise::of_best_move(
            id,
            grade.parse().ok()?,
            start,
            good,
            None,
        ));
    }
    let moves = answer.split(' ').count();
    let (label, task) = match goal {
        "home" => (
            text!("puzzle-home", moves = moves),
            text!("puzzle-home-task", moves = moves),
        ),
        "take" => (text!("puzzle-take"), text!("puzzle-take-task")),
        _ => return None,
    };
    let script = Script {
        id,
        label,
        task,
        pieces,
        goal,
        answer,
        opening: None,
    };
    script.into_exercise(grade.parse().ok()?)
}

pub(super) fn for_date(date: &str) -> Option<&'static Exercise> {
    let index = day_number(date)? * DAILY_STRIDE % DAILY_PUZZLES;
    AS_FILED.get(index as usize)
}

/// A different number for each date, counted as if every month had 31 days.
fn day_number(date: &str) -> Option<u64> {
    let numbers: Vec<u16> = date
        .split('-')
        .map(|part| part.parse().ok())
        .collect::<Option<_>>()?;
    let [year, month @ 1..=12, day @ 1..=31] = numbers[..] else {
        return None;
    };
    let months = u64::from(year) * 12 + u64::from(month);
    Some(months * 31 + u64::from(day))
}
