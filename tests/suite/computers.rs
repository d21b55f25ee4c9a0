//! How the five levels behave.

use starhop_rules::{Ending, Game, Level, Move, Rules, Seat};

use crate::support::{choose, game_at, game_with, legal_moves, play, play_out, self_play};

const RULE_SETS: [&str; 16] = [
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
