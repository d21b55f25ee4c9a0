//! A lesson is passed only by doing what it teaches.

use starhop_ai::coach::{Exercise, Verdict};
use starhop_rules::{Game, Hole};

use super::{attempt, path};
use crate::support::{legal_moves, play};

/// Adds every way to go on from `game` that solves the lesson.
fn add_solutions(lesson: &Exercise, game: &Game, solutions: &mut Vec<String>) {
    match lesson.assess(game).verdict() {
        Verdict::Trying => {
            for legal in legal_moves(game, usize::MAX) {
                let mut further = game.clone();
                play(&mut further, &legal);
                add_solutions(lesson, &further, solutions);
            }
        }
        Verdict::Solved => {
            let moves = game.entries().iter().map(|entry| entry.action.to_string());
            solutions.push(moves.collect::<Vec<_>>().join(" "));
        }
        Verdict::Failed => {}
    }
}

#[test]
fn these_are_all_the_ways_to_pass() {
    let expected: [&[&str]; 9] = [
        &["l4-m5", "n4-m5"],
        &["l6-n8"],
        &["k5-m7-k9-m11"],
        &["k5-m7-k9"],
        &["k7-l8 k5-m7-k9-m11"],
        &["m7-n8 o5-m7-o9-m11-o13"],
        &["k7-m9-k11-m13"],
        &["m13-l14 o13-m15", "o13-m15 m13-l14"],
        &["k7-m9-k11-o11", "m11-k9-m7-i7"],
    ];
    for (lesson, expected) in Exercise::lessons().iter().zip(expected) {
        let mut solutions = Vec::new();
        add_solutions(lesson, &Game::from_position(lesson.start), &mut solutions);
        solutions.sort();
        assert_eq!(solutions, expected, "{}", lesson.id);
    }
}

#[test]
fn a_goal_met_in_another_way_is_told_apart_from_one_missed() {
    let cases = [
        ("step", "k3-m5", "That was a hop"),
        ("ladder", "n2-l8 k5-m11", "The rung came by hops"),
        ("spread", "n10-m11 m11-o13", "move m7 aside"),
        ("step", "j4-k5 k5-m5", "it must be done in 1 move."),
    ];
    for (id, moves, expected) in cases {
        let lesson = Exercise::find(id).unwrap();
        let paths: Vec<Vec<Hole>> = moves.split(' ').map(path).collect();
        let feedback = lesson.assess(&attempt(lesson, &paths));
        assert_eq!(feedback.verdict(), Verdict::Failed, "{moves}");
        let words = feedback.text().to_string();
        assert!(words.contains(expected), "{words}");
    }
}
