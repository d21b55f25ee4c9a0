//! How the five levels behave.

use starhop_ai::lab::{Judge, Searcher, selfish_master};
use starhop_ai::{Computer, Limits};
use starhop_rules::{Ending, Game, Level, Move, Rules, Seat};

use crate::support::{choose, game_at, game_with, legal_moves, play, play_out, seat, self_play};

const RULE_SETS: [&str; 30] = [
    "players=1",
    "classic",
    "players=3",
    "players=4",
    "players=5",
    "players=6",
    "pieces=15",
    "super",
    "super,players=3",
    "corners=closed",
    "goal=locked",
    "win=filled",
    "players=4,finish=places",
    "capture",
    "capture,players=4",
    "capture,corners=closed",
    "players=4,teams=opposite",
    "tournament,players=4,teams=opposite",
    "players=6,teams=opposite,finish=places",
    "players=6,teams=alternate",
    "super,players=4,teams=opposite,board=small",
    "board=small",
    "board=small,players=1",
    "board=small,pieces=10",
    "board=small,players=6,teams=alternate,corners=closed",
    "board=small,players=3,pieces=10",
    "board=small,players=5,goal=locked",
    "players=3,pieces=15",
    "turns=equal",
    "players=3,turns=equal,finish=places",
];

/// The last row of the first seat's home.
const HOME_ROWS: i32 = 4;

fn second_seat_won(game: &Game) -> bool {
    game.places() == Some(vec![2, 1])
}

#[test]
fn every_level_finishes_under_every_rule_set() {
    for rules in RULE_SETS {
        for level in Level::ALL {
            let ending = self_play(rules, level, 3).ending();
            let is_played_out = matches!(ending, Some(Ending::Goal | Ending::NoHops));
            assert!(is_played_out, "{level} under {rules}: {ending:?}");
        }
    }
}

#[test]
fn a_seed_decides_the_game() {
    for level in [Level::Easy, Level::Hard, Level::Expert] {
        let game = self_play("classic", level, 1);
        assert_eq!(self_play("classic", level, 1), game);
        assert_ne!(self_play("classic", level, 2), game);
    }
}

#[test]
fn each_level_beats_the_one_below() {
    let pairs = [
        [Level::Easy, Level::Medium],
        [Level::Medium, Level::Hard],
        [Level::Hard, Level::Expert],
    ];
    for pair in pairs {
        let wins = (0..20)
            .map(|seed| play_out(Game::new(Rules::default()), &pair, seed))
            .filter(second_seat_won)
            .count();
        assert!(wins >= 14, "{pair:?}: {wins}");
    }
}

#[test]
fn no_level_stays_home_to_spoil() {
    let last_at_home = "l4 m9 k9 o9 l10 n10 m11 k11 o11 l12";
    let nearly_finished = "m1 l2 n2 k3 m3 o3 j4 n4 p4 m7";
    for level in Level::ALL {
        let game = game_with("classic", &[last_at_home, nearly_finished]);
        assert!(second_seat_won(&play_out(game, &[level], 1)), "{level}");
    }
}

/// A good move for the first seat, with any marble but those at home.
fn spoilers_move(game: &Game) -> Move {
    let course = game.rules().course(Seat::FIRST);
    legal_moves(game, 999)
        .into_iter()
        .filter(|legal| legal.ends().is_some_and(|(from, _)| from.row() > HOME_ROWS))
        .min_by_key(|legal| {
            let (from, to) = legal.ends().unwrap();
            from.row() - to.row() + course.distance(to) as i32 / 9
        })
        .unwrap()
}

#[test]
fn staying_home_loses_under_tournament() {
    let parked_armies = [
        "m1 l2 m9 k9 o9 l10 n10 m11 k11 o11",
        "l2 n2 k3 o3 m9 k9 o9 l10 n10 m11",
    ];
    let computers_army = "m17 l16 n16 k15 m15 o15 j14 l14 n14 p14";
    for army in parked_armies {
        for level in [Level::Easy, Level::Hard, Level::Master] {
            let mut game = game_with("tournament", &[army, computers_army]);
            while let Some(seat) = game.turn() {
                let chosen = if seat == Seat::FIRST {
                    spoilers_move(&game)
                } else {
                    choose(&game, level, 1)
                };
                play(&mut game, &chosen);
            }
            assert!(second_seat_won(&game), "{level} against {army}");
        }
    }
}

#[test]
fn a_capture_position_with_millions_of_moves_gets_one() {
    let board = "./../.../..../.....o.o...../...oooooo.../...o.o.o.../.oooooooo./.o.ooo.o./.oooooooo./...o.o.o.../...oooooo.../.....o.o...../..../.../../.";
    let cases = [
        ("capture", "9,8", Level::Hard),
        ("capture", "9,8", Level::Master),
        ("capture,players=3", "9,8,0", Level::Master),
    ];
    for (rules, bins, level) in cases {
        let mut game = game_at(rules, &format!("{board} 1 {bins}"));
        let chosen = choose(&game, level, 1);
        play(&mut game, &chosen);
        assert!(game.position().bin(Seat::FIRST) >= 9 + 12, "{level}");
    }
}

#[test]
fn no_level_finishes_around_a_partner_who_could_then_never_get_out() {
    // Blockers fill a target, so p12-o13 would finish, with seat 3's marble shut in at m15.
    let armies = [
        "l14 n14 k13 m13 p12 m11",
        "d6 f6 h6 e7 g7 f8",
        "m15 l4 n4 k5 m5 o5",
        "v12 t12 r12 u11 s11 t10",
    ];
    for level in Level::ALL {
        let game = game_with("tournament,board=small,players=4,teams=opposite", &armies);
        let game = play_out(game, &[level], 1);
        assert!(game.is_home(seat(3)), "{level}: {}", game.position());
    }
}

#[test]
fn a_side_that_is_shut_in_does_not_shut_in_the_other() {
    // Seat 2 is home around seat 3's marble at v12. With p12-o13 seat 1 would be, around seat 4's.
    let armies = [
        "l14 n14 k13 m13 p12 m11",
        "r12 t12 s11 u11 t10 m9",
        "v12 l4 n4 k5 m5 o5",
        "m15 f6 h6 e7 g7 f8",
    ];
    for level in Level::ALL {
        let game = game_with("tournament,board=small,players=4,teams=opposite", &armies);
        let game = play_out(game, &[level], 1);
        assert_eq!(
            game.ending(),
            Some(Ending::Goal),
            "{level}: {}",
            game.position()
        );
    }
}

#[test]
fn a_master_who_is_far_ahead_lets_a_rivals_stragglers_out_of_its_target() {
    let position = "1/11/1.1/1111/....1.111..../............/.........../........../........./........../..2......../...2.2.2..../....12222..../.212/222/.2/2 1";
    for rules in ["classic,pieces=15", "super,pieces=15"] {
        for seed in 0..4 {
            let game = play_out(
                game_at(rules, position),
                &[Level::Hard, Level::Master],
                seed,
            );
            assert_eq!(game.place(seat(2)), Some(1));
            assert!(game.move_count() < 50, "{rules}: {}", game.move_count());
        }
    }
}

#[test]
fn masters_who_play_for_their_side_beat_masters_who_do_not() {
    let rules: Rules = "players=4,teams=opposite".parse().unwrap();
    let mut wins = 0;
    for (seed, side) in (0..12).zip(rules.sides().cycle()) {
        let mut computers = [Computer::new(Level::Master), selfish_master()];
        let mut game = Game::new(rules);
        while let Some(seat) = game.turn() {
            let computer = &mut computers[usize::from(rules.side(seat) != side)];
            let chosen = computer.choose(&game, seed, &Limits::nodes(4_000));
            play(&mut game, &chosen.unwrap());
        }
        wins += usize::from(game.place(side.first_seat()) == Some(1));
    }
    assert!(wins >= 8, "{wins}");
}

#[test]
fn teams_do_not_hinder_each_other_for_long() {
    for seed in 0..4 {
        let game = self_play("players=4,teams=opposite", Level::Master, seed);
        assert!(game.move_count() < 200, "{}", game.move_count());
    }
}

#[test]
fn under_equal_turns_the_search_knows_that_a_finish_can_be_answered() {
    // Both are a step from home.
    let armies = ["m15 l14 n14 k13 m13 p12", "m3 l4 n4 k5 m5 p6"];
    let full_armies = [
        "m17 l16 n16 k15 m15 o15 j14 l14 n14 q13",
        "m1 l2 n2 k3 m3 o3 j4 l4 n4 q5",
    ];
    for (board, armies) in [("small", armies), ("full", full_armies)] {
        let score = |turns: &str| {
            let game = game_with(&format!("board={board},turns={turns}"), &armies);
            let searcher = Searcher::new(Judge::BuiltIn, 1 << 16);
            searcher.search(&game, &Limits::nodes(2_000), 0, 1).score
        };
        assert!(score("free") > 10_000, "{board}");
        assert_eq!(score("equal"), 0, "{board}");
    }
}
