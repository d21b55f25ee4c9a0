//! How the five levels behave.

use starhop_rules::{Action, Ending, Game, Level, Seat};

use crate::support::{choose, game_at, game_with, legal_moves, play, play_out, self_play};

const TABLES: [&str; 16] = [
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

#[test]
fn every_level_finishes_under_every_rule_set() {
    for (rules, level) in TABLES
        .into_iter()
        .flat_map(|rules| Level::ALL.map(|level| (rules, level)))
    {
        let ending = self_play(rules, level, 3).ending();
        assert!(
            matches!(ending, Some(Ending::Goal | Ending::NoHops)),
            "{level} under {rules}: {ending:?}"
        );
    }
}

#[test]
fn a_seed_decides_the_game() {
    for level in [Level::Easy, Level::Hard, Level::Expert] {
        assert_eq!(
            self_play("classic", level, 1),
            self_play("classic", level, 1)
        );
        assert_ne!(
            self_play("classic", level, 1),
            self_play("classic", level, 2)
        );
    }
}

#[test]
fn each_level_beats_the_one_below() {
    for pair in Level::ALL[..4].windows(2) {
        let wins = (0..20)
            .filter(|&seed| {
                play_out(Game::new(Default::default()), pair, seed).places() == Some(vec![2, 1])
            })
            .count();
        assert!(wins >= 14, "{pair:?}: {wins}");
    }
}

#[test]
fn no_level_stays_home_to_spoil() {
    for level in Level::ALL {
        let game = game_with(
            "classic",
            &[
                "l4 m9 k9 o9 l10 n10 m11 k11 o11 l12",
                "m1 l2 n2 k3 m3 o3 j4 n4 p4 m7",
            ],
        );
        assert_eq!(
            play_out(game, &[level], 1).places(),
            Some(vec![2, 1]),
            "{level}"
        );
    }
}

#[test]
fn staying_home_loses_under_tournament() {
    let parked = [
        "m1 l2 m9 k9 o9 l10 n10 m11 k11 o11",
        "l2 n2 k3 o3 m9 k9 o9 l10 n10 m11",
    ];
    for (army, level) in parked
        .into_iter()
        .flat_map(|army| [Level::Easy, Level::Hard, Level::Master].map(|level| (army, level)))
    {
        let mut game = game_with(
            "tournament",
            &[army, "m17 l16 n16 k15 m15 o15 j14 l14 n14 p14"],
        );
        let course = game.rules().course(Seat::FIRST);
        while let Some(seat) = game.turn() {
            // The person plays well with every marble but those at home.
            let free = legal_moves(&game, 999)
                .into_iter()
                .filter(|legal| legal.ends().is_some_and(|(from, _)| from.row() > 4));
            let chosen = match seat {
                Seat::FIRST => free
                    .min_by_key(|legal| {
                        legal.ends().map(|(from, to)| {
                            from.row() - to.row() + course.distance(to) as i32 / 9
                        })
                    })
                    .unwrap(),
                _ => choose(&game, level, 1),
            };
            play(&mut game, &chosen);
        }
        assert_eq!(game.places(), Some(vec![2, 1]), "{level} against {army}");
    }
}

#[test]
fn a_capture_position_with_millions_of_moves_gets_one() {
    let board = "./../.../..../.....o.o...../...oooooo.../...o.o.o.../.oooooooo./.o.ooo.o./.oooooooo./...o.o.o.../...oooooo.../.....o.o...../..../.../../.";
    for (rules, bins, level) in [
        ("capture", "9,8", Level::Hard),
        ("capture", "9,8", Level::Master),
        ("capture,players=3", "9,8,0", Level::Master),
    ] {
        let mut game = game_at(rules, &format!("{board} 1 {bins}"));
        game.play(Action::Move((&choose(&game, level, 1)).into()))
            .unwrap();
        assert!(game.position().bin(Seat::FIRST) >= 9 + 12, "{level}");
    }
}
