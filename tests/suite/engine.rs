use std::collections::HashSet;

use starhop_ai::{Computer, Limits, Progress, Stop, solve};
use starhop_rules::{Action, Ending, Game, Hole, Level, Seat};

use crate::support::{NEARLY_HOME, game_at, game_with, play_out, record, self_play};

/// The fewest moves to finish alone, by trying everything that could still do it in `most`.
fn shortest_by_brute_force(game: &Game, most: usize) -> Option<usize> {
    let course = game.rules().course(Seat::FIRST);
    let mut armies = HashSet::from([game.position().occupied()]);
    for moves in 1..=most {
        let mut reached = HashSet::new();
        for &army in &armies {
            course.for_each_move(army, army, |from, to| {
                reached.insert(army.moved(from, to));
            });
        }
        if reached.contains(&course.target()) {
            return Some(moves);
        }
        // Each hole still to fill needs a move.
        reached.retain(|&army| (course.target() - army).len() <= most - moves);
        armies = reached;
    }
    None
}

fn play_paths(game: &mut Game, paths: &[Vec<Hole>]) {
    for path in paths {
        game.play(Action::Move(path[..].into())).unwrap();
    }
}

fn middle_game() -> Game {
    self_play("classic", Level::Hard, 1).rewound(20)
}

#[test]
fn the_solver_agrees_with_brute_force() {
    for (seed, rules) in [
        (0, "players=1"),
        (1, "players=1"),
        (2, "players=1,goal=locked"),
        (3, "players=1,hops=long"),
    ] {
        let whole = self_play(rules, Level::Easy, seed);
        let mut game = whole.rewound(whole.move_count() - 6);
        let solution = solve(game.position(), &Limits::nodes(2_000_000)).unwrap();
        let shortest = shortest_by_brute_force(&game, 6);
        assert_eq!(Some(solution.moves.len()), shortest, "{}", game.position());
        assert!(solution.proved, "{}", game.position());
        play_paths(&mut game, &solution.moves);
        assert_eq!(game.ending(), Some(Ending::Goal));
    }
}

#[test]
fn the_last_eight_moves_of_a_record_crossing_are_proved() {
    let mut game = Game::new("players=1".parse().unwrap());
    let crossing = solve(game.position(), &Limits::nodes(3_000_000)).unwrap();
    assert_eq!(crossing.moves.len(), 27, "Bell proved that none is shorter");
    play_paths(&mut game, &crossing.moves[..19]);
    let finish = solve(game.position(), &Limits::nodes(2_000_000)).unwrap();
    assert_eq!(finish.moves.len(), 8);
    assert!(finish.proved);
}

#[test]
fn blockers_count_when_solving_under_tournament() {
    let racer = "l16 n16 k15 m15 o15 j14 l14 n14 o13 m5";
    let blocker = "m17 m1 l2 n2 k3 m3 o3 j4 l4 n4";
    let game = game_with("tournament", &[racer, blocker]);
    let solution = solve(game.position(), &Limits::nodes(1_000)).unwrap();
    assert_eq!(solution.moves.len(), 1);
}

#[test]
fn a_won_game_is_won_at_once() {
    let game = play_out(game_at("classic", NEARLY_HOME), &[Level::Master], 1);
    assert_eq!(game.move_count(), 3);
}

fn reports_of_a_search(game: &Game) -> Vec<Progress> {
    let mut reports = Vec::new();
    let mut keep = |progress: &Progress| reports.push(progress.clone());
    Computer::new(Level::Master).choose_reporting(game, 1, &Limits::nodes(20_000), &mut keep);
    reports
}

#[test]
fn a_search_limited_by_nodes_repeats_exactly() {
    let game = middle_game();
    let reports = reports_of_a_search(&game);
    assert!(reports.len() > 4);
    assert_eq!(reports, reports_of_a_search(&game));
}

#[test]
fn playouts_report_each_doubling_of_their_games() {
    for rules in ["players=3", "capture,players=3"] {
        let reports = reports_of_a_search(&Game::new(rules.parse().unwrap()));
        let depths: Vec<u32> = reports.iter().map(|report| report.depth).collect();
        assert!(depths.starts_with(&[1, 2]), "{rules}: {depths:?}");
    }
}

#[test]
fn expert_stays_an_expert_when_capture_comes_down_to_two() {
    let record = record("[Rules \"capture,players=3\"] resign:3");
    let mut nodes = 0;
    let mut keep = |progress: &Progress| nodes = progress.nodes;
    Computer::new(Level::Expert).choose_reporting(record.game(), 1, &Limits::default(), &mut keep);
    assert!((1..100).contains(&nodes), "{nodes}");
}

#[test]
fn several_threads_give_a_move() {
    let mut computer = Computer::new(Level::Master).with_threads(3);
    let chosen = computer.choose(&middle_game(), 1, &Limits::nodes(20_000));
    assert!(chosen.is_some());
}

#[test]
fn several_threads_reach_the_depth_that_was_asked_for() {
    let mut limits = Limits::default();
    limits.depth = Some(8);
    let mut depths = Vec::new();
    let mut computer = Computer::new(Level::Master).with_threads(4);
    computer.choose_reporting(&middle_game(), 1, &limits, &mut |progress| {
        depths.push(progress.depth);
    });
    assert!(depths.is_sorted(), "{depths:?}");
    assert_eq!(depths.last(), Some(&8));
}

#[test]
fn the_solver_finds_the_same_finish_with_several_threads() {
    let alone = Game::new("players=1".parse().unwrap());
    let reports_with = |threads| {
        let mut reports = Vec::new();
        let mut computer = Computer::new(Level::Master).with_threads(threads);
        computer.choose_reporting(&alone, 1, &Limits::nodes(150_000), &mut |progress| {
            reports.push(progress.clone());
        });
        reports
    };
    let with_one = reports_with(1);
    assert!(!with_one.is_empty());
    assert_eq!(reports_with(3), with_one);
}

#[test]
fn a_stopped_search_still_gives_a_move() {
    let stop = Stop::default();
    stop.stop();
    let limits = Limits::nodes(u64::MAX).with_stop(&stop);
    let chosen = Computer::new(Level::Master).choose(&middle_game(), 1, &limits);
    assert!(chosen.is_some());
}
