//! Lessons, puzzles, the guide, hints and review.

mod checker;
mod delivery;
mod lessons;
mod racer;
mod stopping;
mod truth;

use starhop_ai::coach::{Exercise, Mistake, Review, Reviewer, Verdict, guide, hint, stragglers};
use starhop_ai::{Limits, Stop, Unsolved, solve};
use starhop_rules::{Action, Game, Hole, Level, Move, Rules, Seat};
use starhop_words::Text;

use crate::support::{choose, game_with, hole, legal_moves, play, play_out, record, self_play};

fn review(game: &Game) -> Review {
    let mut reviewer = Reviewer::new(game);
    loop {
        if let Some(review) = reviewer.step() {
            return review;
        }
    }
}

/// A person against `hard`. Rival pieces come and go in the winner's target while it finishes.
fn real_game() -> Game {
    record(include_str!("review-reasons.hop")).game().clone()
}

fn play_paths(game: &mut Game, paths: &[Vec<Hole>]) {
    for path in paths {
        game.play(Action::Move(path[..].into())).unwrap();
    }
}

fn attempt(exercise: &Exercise, paths: &[Vec<Hole>]) -> Game {
    let mut game = Game::from_position(exercise.start);
    play_paths(&mut game, paths);
    game
}

fn verdict(exercise: &Exercise, paths: &[Vec<Hole>]) -> Verdict {
    exercise.assess(&attempt(exercise, paths)).verdict()
}

fn path(names: &str) -> Vec<Hole> {
    names.split('-').map(hole).collect()
}

/// The rows that a move gains for the first seat, which races upwards.
fn rows_gained(legal: &Move) -> i32 {
    let (from, to) = legal.ends().unwrap();
    to.row() - from.row()
}

/// A message that the catalogue lacks is shown as its id, and a missing variable in braces.
#[track_caller]
fn assert_worded(text: Text) {
    let words = text.to_string();
    assert!(words.starts_with(char::is_uppercase), "{words}");
    assert!(!words.contains('{'), "{words}");
}

#[test]
fn every_lesson_can_be_completed() {
    assert_eq!(Exercise::lessons().len(), 9);
    for lesson in Exercise::lessons() {
        let id = &lesson.id;
        assert_eq!(verdict(lesson, &[]), Verdict::Trying, "{id}");
        assert_eq!(verdict(lesson, &lesson.answer), Verdict::Solved, "{id}");
    }
}

#[test]
fn every_exercise_has_its_messages() {
    for exercise in Exercise::lessons().iter().chain(Exercise::puzzles()) {
        assert_worded(exercise.label());
        assert_worded(exercise.task());
        assert_eq!(exercise.title, exercise.label().to_string());
        assert_eq!(exercise.text, exercise.task().to_string());
    }
}

#[test]
fn every_guide_topic_has_its_messages() {
    let topics = guide();
    assert_eq!(topics.len(), 7);
    for topic in &topics {
        assert_worded(topic.heading());
        assert_worded(topic.text());
    }
}

#[test]
#[allow(deprecated)]
fn the_released_guide_says_what_the_catalogue_does() {
    for (page, topic) in starhop_ai::coach::GUIDE.iter().zip(guide()) {
        assert_eq!(page.title, topic.heading().to_string());
        assert_eq!(page.text, topic.text().to_string());
        assert_eq!(page.lesson, topic.lesson().map_or("", |lesson| &lesson.id));
    }
}

#[test]
fn every_puzzle_answer_holds_and_cannot_be_bettered() {
    assert!(Exercise::puzzles().len() >= 200);
    for puzzle in Exercise::puzzles() {
        let id = &puzzle.id;
        assert_eq!(verdict(puzzle, &puzzle.answer), Verdict::Solved, "{id}");
        if puzzle.start.rules().is_capture() {
            let chains = legal_moves(&Game::from_position(puzzle.start), usize::MAX);
            let longest = chains.iter().map(|chain| chain.path().len()).max();
            assert_eq!(longest, Some(puzzle.answer[0].len()), "{id}");
        } else if puzzle.start.rules().players() == 1 {
            let best = solve(&puzzle.start, &Limits::nodes(1_000_000)).unwrap();
            assert_eq!(best.moves.len(), puzzle.answer.len(), "{id}");
            assert!(best.proved, "{id}");
        }
    }
}

#[test]
fn any_equally_good_answer_is_accepted() {
    let step = Exercise::find("step").unwrap();
    assert_eq!(verdict(step, &[path("n4-m5")]), Verdict::Solved);
    assert_eq!(verdict(step, &[path("n4-o5")]), Verdict::Failed);
}

#[test]
fn feedback_says_how_an_attempt_stands() {
    let cases = [
        ("ladder", "", "2 moves left."),
        ("ladder", "k7-l8", "1 move left."),
        ("step", "l4-m5", "Solved. Well played!"),
        (
            "step",
            "n4-o5",
            "Not quite: the marked holes are not all filled. Try again.",
        ),
        ("capture", "", "Build one chain, hop by hop."),
        (
            "capture",
            "k7-m9-k11-o11",
            "Solved: 3 is the most there is.",
        ),
        (
            "capture",
            "k7-m9",
            "That takes 1. One chain takes more; try again.",
        ),
    ];
    for (id, moves, expected) in cases {
        let lesson = Exercise::find(id).unwrap();
        let paths: Vec<Vec<Hole>> = moves.split_whitespace().map(path).collect();
        let feedback = lesson.assess(&attempt(lesson, &paths));
        assert_eq!(feedback.text().to_string(), expected);
    }
}

#[test]
fn the_daily_puzzle_follows_from_the_date() {
    let first = Exercise::daily("2027-01-01").unwrap();
    let second = Exercise::daily("2027-01-02").unwrap();
    assert_ne!(first.id, second.id);
    assert_eq!(Exercise::daily("2027-13-01"), None);
}

#[test]
fn a_hint_finds_the_ladder_and_says_so() {
    let game = game_with("players=1", &["m17 l16 n16 k15 m15 o15 k7 l8 l10 l12"]);
    let hint = hint(&game, &Stop::default()).unwrap();
    let finish = solve(game.position(), &Limits::nodes(1_000_000)).unwrap();
    let moves = finish.moves.len();
    assert_eq!(
        hint.reason,
        format!("It begins the shortest finish: home in {moves} moves.")
    );
    assert_eq!(hint.why().text().to_string(), hint.reason);
}

#[test]
fn the_solver_names_the_piece_that_blocks_it() {
    let game = game_with(
        "classic",
        &[
            "m1 l2 n2 k3 m3 o3 j4 l4 n4 p4",
            "m17 m9 k9 o9 l10 n10 m11 k11 o11 l12",
        ],
    );
    let unsolved = solve(game.position(), &Limits::nodes(1_000)).unwrap_err();
    assert_eq!(unsolved, Unsolved::Blocked(hole("m17")));
    assert_eq!(
        unsolved.to_string(),
        "the seat cannot finish while the others stand still: the piece at m17 is in its target"
    );
}

#[test]
fn a_straggler_is_one_with_no_chain_near() {
    let alone = game_with("players=1", &["m17 l16 n16 k15 m15 o15 j14 l14 k5 n14"]);
    assert_eq!(stragglers(alone.position(), Seat::FIRST), [hole("k5")]);
    let helped = game_with("players=1", &["m17 l16 n16 k15 m15 o15 j14 l14 k5 k7"]);
    assert_eq!(stragglers(helped.position(), Seat::FIRST), []);
}

#[test]
fn review_finds_a_planted_blunder() {
    let mut game = self_play("classic", Level::Master, 1).rewound(20);
    let backwards = legal_moves(&game, 999)
        .into_iter()
        .min_by_key(rows_gained)
        .unwrap();
    play(&mut game, &backwards);
    let review = review(&play_out(game, &[Level::Master], 1).rewound(30));
    let worst = review
        .turning_points
        .iter()
        .max_by(|a, b| a.loss.total_cmp(&b.loss))
        .unwrap();
    assert_eq!(worst.index, 20);
    assert_eq!(worst.played, backwards);
    assert_eq!(worst.why().text().to_string(), worst.reason);
    assert!(review.leads[21][0] < review.leads[20][0] - 1.0);
}

/// The move that gains most rows, from as far back as it can, with any piece but one.
fn eager_move_without(game: &Game, forgotten: Hole) -> Move {
    legal_moves(game, 999)
        .into_iter()
        .filter(|legal| legal.path()[0] != forgotten)
        .max_by_key(|legal| (rows_gained(legal), -legal.path()[0].row()))
        .unwrap()
}

#[test]
fn review_finds_a_planted_straggler() {
    let mut game = Game::new(Rules::default());
    while game.move_count() < 44 {
        let chosen = if game.turn() == Some(Seat::FIRST) {
            eager_move_without(&game, hole("m1"))
        } else {
            choose(&game, Level::Hard, 2)
        };
        play(&mut game, &chosen);
    }
    let points = review(&game).turning_points;
    let is_found = points
        .iter()
        .any(|point| point.kind == Mistake::Stranded && point.reason.contains("m1 "));
    assert!(is_found, "{points:#?}");
}

#[test]
fn review_has_no_complaint_about_a_shortest_finish() {
    let whole = self_play("players=1", Level::Easy, 2);
    let mut game = Game::from_position(*whole.rewound(whole.move_count() - 9).position());
    let finish = solve(game.position(), &Limits::nodes(3_000_000)).unwrap();
    assert!(finish.proved);
    play_paths(&mut game, &finish.moves);
    assert_eq!(review(&game).turning_points, []);
}

#[test]
fn every_kind_of_game_can_be_reviewed() {
    for rules in ["capture", "capture,players=3", "players=3", "super"] {
        let mut game = self_play(rules, Level::Easy, 1).rewound(7);
        game.play(Action::Resign(Seat::FIRST)).unwrap();
        let review = review(&game);
        assert_eq!(review.leads.len(), 9, "{rules}");
        assert_eq!(review.leads[8].len(), game.rules().players(), "{rules}");
    }
}
