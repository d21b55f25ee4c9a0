use std::collections::HashSet;

use starhop_ai::{Computer, Limits, Stop, solve};
use starhop_rules::{Action, Ending, Game, HoleSet, Level, Seat};

use crate::support::{NEARLY_HOME, game_at, game_with, play_out, self_play};

/// The fewest moves to finish alone, by trying everything that could still do it in `most`.
fn shortest_by_brute_force(game: &Game, most: usize) -> Option<usize> {
    let course = game.rules().course(Seat::FIRST);
    let mut armies = HashSet::from([game.position().occupied()]);
    (1..=most).find(|moves| {
        let mut next = HashSet::<HoleSet>::new();
        armies.iter().for_each(|&army| {
            course.for_each_move(army, army, |from, to| _ = next.insert(army.moved(from, to)))
        });
        next.retain(|&army| (course.target() - army).len() <= most - moves);
        armies = next;
        armies.contains(&course.target())
    })
}

#[test]
fn the_solver_agrees_with_brute_force() {
    for (seed, rules) in (0..).zip([
        "players=1",
        "players=1",
        "players=1,goal=locked",
        "players=1,hops=long",
    ]) {
        let whole = self_play(rules, Level::Easy, seed);
        let mut game = whole.rewound(whole.move_count() - 6);
        let solution = solve(game.position(), &Limits::nodes(2_000_000)).unwrap();
        assert_eq!(
            (Some(solution.moves.len()), solution.proved),
            (shortest_by_brute_force(&game, 6), true),
            "{}",
            game.position()
        );
        solution
            .moves
            .iter()
            .for_each(|path| game.play(Action::Move(path[..].into())).unwrap());
        assert_eq!(game.ending(), Some(Ending::Goal));
    }
}

#[test]
fn the_last_eight_moves_of_a_record_crossing_are_proved() {
    let mut game = Game::new("players=1".parse().unwrap());
    let crossing = solve(game.position(), &Limits::nodes(3_000_000)).unwrap();
    assert_eq!(crossing.moves.len(), 27, "Bell proved that none is shorter");
    crossing.moves[..19]
        .iter()
        .for_each(|path| game.play(Action::Move(path[..].into())).unwrap());
    let finish = solve(game.position(), &Limits::nodes(2_000_000)).unwrap();
    assert_eq!((finish.moves.len(), finish.proved), (8, true));
}

#[test]
fn blockers_count_when_solving_under_tournament() {
    let game = game_with(
        "tournament",
        &[
            "l16 n16 k15 m15 o15 j14 l14 n14 o13 m5",
            "m17 m1 l2 n2 k3 m3 o3 j4 l4 n4",
        ],
    );
    assert_eq!(
        solve(game.position(), &Limits::nodes(1_000))
            .unwrap()
            .moves
            .len(),
        1
    );
}

#[test]
fn a_won_game_is_won_at_once() {
    assert_eq!(
        play_out(game_at("classic", NEARLY_HOME), &[Level::Master], 1).move_count(),
        3
    );
}

#[test]
fn a_search_limited_by_nodes_repeats_exactly() {
    let game = self_play("classic", Level::Hard, 1).rewound(20);
    let search = || {
        let mut reports = Vec::new();
        Computer::new(Level::Master).choose_reporting(
            &game,
            1,
            &Limits::nodes(20_000),
            &mut |progress| reports.push(progress.clone()),
        );
        reports
    };
    assert!(search().len() > 4);
    assert_eq!(search(), search());
}

#[test]
fn a_stopped_search_and_several_threads_still_give_a_move() {
    let (game, stop) = (
        self_play("classic", Level::Hard, 1).rewound(20),
        Stop::default(),
    );
    assert!(
        Computer::new(Level::Master)
            .with_threads(3)
            .choose(&game, 1, &Limits::nodes(20_000))
            .is_some()
    );
    stop.stop();
    assert!(
        Computer::new(Level::Master)
            .choose(&game, 1, &Limits::nodes(u64::MAX).with_stop(&stop))
            .is_some()
    );
}
