use starhop_ai::coach::{Exercise, Mistake, Review, Reviewer, Verdict, hint, stragglers};
use starhop_ai::{Limits, solve};
use starhop_rules::{Action, Game, Level, Seat};

use crate::support::{choose, game_with, hole, legal_moves, play, play_out, self_play};

fn review(game: &Game) -> Review {
    let mut reviewer = Reviewer::new(game);
    std::iter::repeat_with(|| reviewer.step())
        .flatten()
        .next()
        .unwrap()
}

fn attempt(exercise: &Exercise, paths: &[Vec<starhop_rules::Hole>]) -> Verdict {
    let mut game = Game::from_position(exercise.start);
    paths
        .iter()
        .for_each(|path| game.play(Action::Move(path[..].into())).unwrap());
    exercise.judge(&game).0
}

#[test]
fn every_lesson_can_be_completed() {
    assert_eq!(Exercise::lessons().len(), 9);
    for lesson in Exercise::lessons() {
        assert_eq!(
            [attempt(lesson, &[]), attempt(lesson, &lesson.answer)],
            [Verdict::Trying, Verdict::Solved],
            "{}",
            lesson.id
        );
    }
}

#[test]
fn every_puzzle_answer_holds_and_cannot_be_bettered() {
    assert!(Exercise::puzzles().len() >= 200);
    for puzzle in Exercise::puzzles() {
        assert_eq!(
            attempt(puzzle, &puzzle.answer),
            Verdict::Solved,
            "{}",
            puzzle.id
        );
        if puzzle.start.rules().is_capture() {
            let longest = legal_moves(&Game::from_position(puzzle.start), usize::MAX)
                .iter()
                .map(|chain| chain.path().len())
                .max();
            assert_eq!(longest, Some(puzzle.answer[0].len()), "{}", puzzle.id);
        } else {
            let best = solve(&puzzle.start, &Limits::nodes(1_000_000)).unwrap();
            assert_eq!(
                (best.moves.len(), best.proved),
                (puzzle.answer.len(), true),
                "{}",
                puzzle.id
            );
        }
    }
}

#[test]
fn any_equally_good_answer_is_accepted() {
    let step = Exercise::find("step").unwrap();
    assert_eq!(
        [("n4", "m5"), ("n4", "o5")].map(|(from, to)| attempt(step, &[vec![hole(from), hole(to)]])),
        [Verdict::Solved, Verdict::Failed]
    );
}

#[test]
fn the_daily_puzzle_follows_from_the_date() {
    assert_ne!(
        Exercise::daily("2027-01-01").unwrap().id,
        Exercise::daily("2027-01-02").unwrap().id
    );
    assert_eq!(Exercise::daily("2027-13-01"), None);
}

#[test]
fn a_hint_finds_the_ladder_and_says_so() {
    let game = game_with("players=1", &["m17 l16 n16 k15 m15 o15 k7 l8 l10 l12"]);
    let hint = hint(&game, &Default::default()).unwrap();
    let finish = solve(game.position(), &Limits::nodes(1_000_000))
        .unwrap()
        .moves
        .len();
    assert_eq!(
        hint.reason,
        format!("It begins the shortest finish: home in {finish} moves.")
    );
}

#[test]
fn a_straggler_is_one_with_no_chain_near() {
    let behind = |last: &str| {
        stragglers(
            game_with(
                "players=1",
                &[&format!("m17 l16 n16 k15 m15 o15 j14 l14 k5 {last}")],
            )
            .position(),
            Seat::FIRST,
        )
    };
    assert_eq!((behind("n14"), behind("k7")), (vec![hole("k5")], vec![]));
}

#[test]
fn review_finds_a_planted_blunder() {
    let mut game = self_play("classic", Level::Master, 1).rewound(20);
    let backwards = legal_moves(&game, 999)
        .into_iter()
        .min_by_key(|legal| legal.ends().map(|(from, to)| to.row() - from.row()))
        .unwrap();
    play(&mut game, &backwards);
    let review = review(&play_out(game, &[Level::Master], 1).rewound(30));
    let worst = review
        .turning_points
        .iter()
        .max_by(|a, b| a.loss.total_cmp(&b.loss))
        .unwrap();
    assert_eq!((worst.index, &worst.played), (20, &backwards));
    assert!(review.leads[21][0] < review.leads[20][0] - 1.0);
}

#[test]
fn review_finds_a_planted_straggler() {
    let mut game = Game::new(Default::default());
    while game.move_count() < 44 {
        let others = legal_moves(&game, 999)
            .into_iter()
            .filter(|legal| legal.path()[0] != hole("m1"));
        let eager = others
            .max_by_key(|legal| {
                legal
                    .ends()
                    .map(|(from, to)| (to.row() - from.row(), -from.row()))
            })
            .unwrap();
        let chosen = if game.turn() == Some(Seat::FIRST) {
            eager
        } else {
            choose(&game, Level::Hard, 1)
        };
        play(&mut game, &chosen);
    }
    let points = review(&game).turning_points;
    assert!(
        points
            .iter()
            .any(|point| point.kind == Mistake::Stranded && point.reason.contains("m1 ")),
        "{points:#?}"
    );
}

#[test]
fn review_has_no_complaint_about_a_shortest_finish() {
    let whole = self_play("players=1", Level::Easy, 2);
    let mut game = Game::from_position(*whole.rewound(whole.move_count() - 9).position());
    let finish = solve(game.position(), &Limits::nodes(3_000_000)).unwrap();
    finish
        .moves
        .iter()
        .for_each(|path| game.play(Action::Move(path[..].into())).unwrap());
    assert_eq!(
        (finish.proved, review(&game).turning_points),
        (true, vec![])
    );
}

#[test]
fn every_kind_of_game_can_be_reviewed() {
    for rules in ["capture", "capture,players=3", "players=3", "super"] {
        let mut game = self_play(rules, Level::Easy, 1).rewound(7);
        game.play(Action::Resign(Seat::FIRST)).unwrap();
        let review = review(&game);
        assert_eq!(
            (review.leads.len(), review.leads[8].len()),
            (9, game.rules().players()),
            "{rules}"
        );
    }
}
