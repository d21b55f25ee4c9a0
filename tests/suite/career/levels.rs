//! The twenty levels: how they play, and how records hold them.

use starhop_ai::coach::{margins, stragglers};
use starhop_ai::{Computer, Limits};
use starhop_rules::{Ending, Game, HeadStart, Level, Rules, Seat, Strength};

use crate::support::{NEARLY_HOME, game_at, play, record, seat};

fn level(number: usize) -> Strength {
    Strength::new(number).unwrap()
}

/// The first seat's side at one level, and the others at another.
fn played(rules: &str, own: usize, others: usize, seed: u64) -> Game {
    let mut game = Game::new(rules.parse().unwrap());
    while let Some(seat) = game.turn() {
        assert!(game.move_count() < 1_500, "{rules}: {}", game.position());
        let is_own = game.rules().is_same_side(seat, Seat::FIRST);
        let mut computer = Computer::at(level(if is_own { own } else { others }));
        let chosen = computer.choose(&game, seed, &Limits::default()).unwrap();
        play(&mut game, &chosen);
    }
    game
}

#[test]
fn the_order_holds_at_every_table() {
    let tables = [
        "classic",
        "players=3",
        "players=6",
        "players=4,teams=opposite",
        "capture",
    ];
    for rules in tables {
        for (weaker, stronger) in [(1, 5), (5, 9)] {
            let wins = |own, others| {
                let games = (0..12).map(|seed| played(rules, own, others, seed));
                games
                    .filter(|game| game.place(Seat::FIRST) == Some(1))
                    .count()
            };
            assert!(
                wins(stronger, weaker) >= wins(weaker, stronger) + 6,
                "{rules}: {stronger}"
            );
        }
    }
}

#[test]
fn the_weakest_level_always_finishes() {
    let tables = [
        "players=1",
        "classic",
        "tournament,pieces=15",
        "super,players=6",
        "players=6,teams=alternate",
        "board=small,players=4,finish=places",
    ];
    for rules in tables {
        for seed in 0..5 {
            assert_eq!(
                played(rules, 1, 1, seed).ending(),
                Some(Ending::Goal),
                "{rules}"
            );
        }
    }
}

#[test]
fn the_weakest_level_leaves_marbles_behind() {
    let stranded = |number| {
        let games: Vec<Game> = (0..20)
            .map(|seed| played("classic", number, number, seed))
            .collect();
        let positions = games.iter().flat_map(Game::positions);
        positions
            .filter(|now| !stragglers(now, Seat::FIRST).is_empty())
            .count()
    };
    let [weak, stronger] = [1, 6].map(stranded);
    assert!(weak > 2 * stronger, "{weak} and {stronger}");
}

#[test]
fn the_weakest_level_does_not_retreat_on_its_way() {
    let course = Rules::default().course(Seat::FIRST);
    for seed in 0..20 {
        let game = played("players=1", 1, 1, seed);
        for (from, to) in game
            .entries()
            .iter()
            .filter_map(|entry| entry.as_move()?.ends())
        {
            assert!(course.distance(to) <= course.distance(from), "{from}-{to}");
        }
    }
}

#[test]
fn below_master_neither_threads_nor_memory_change_a_move() {
    let game = played("classic", 3, 3, 1).rewound(20);
    for number in [10, 17] {
        let plain = Computer::at(level(number)).choose(&game, 5, &Limits::default());
        let mut equipped = Computer::at(level(number))
            .with_threads(4)
            .with_table_mib(64);
        for _ in 0..2 {
            assert_eq!(equipped.choose(&game, 5, &Limits::default()), plain);
        }
    }
}

#[test]
fn a_record_has_the_nearest_name_with_the_number_beside_it() {
    for text in [r#"[Player2 "7"]"#, r#"[Level2 " 7"] [Player2 "hard"]"#] {
        let read = record(text);
        assert_eq!(read.table.strength(seat(2)), Some(level(7)));
        assert_eq!(read.table.player(seat(2)).level, Some(Level::Medium));
        assert_eq!(read.heading().to_string(), "Red v Computer (level 7)");
        let written = read.to_text(0);
        assert!(written.starts_with("[Starhop \"1\"]"), "{written}");
        assert!(
            written.contains("[Player2 \"medium\"]\n[Level2 \"7\"]\n"),
            "{written}"
        );
        assert_eq!(record(&written), read);
        assert_eq!(read.rematch(1).table.strength(seat(1)), Some(level(7)));
    }
}

#[test]
fn a_level_tag_that_meant_something_else_is_kept_as_it_is() {
    let old = record(r#"[Level1 "7"] [Player2 "hard"] [Level2 "club night"]"#);
    assert_eq!(old.table.strength(seat(1)), None);
    assert_eq!(old.table.strength(seat(2)), Some(Level::Hard.into()));
    assert_eq!(old.tag("Level1"), Some("7"));
    assert_eq!(old.tag("Level2"), Some("club night"));
}

#[test]
fn a_head_start_stays_with_its_person_in_a_rematch() {
    let rules = Rules::default();
    let start = HeadStart::all(&rules)[2].position(rules);
    let game = record(&format!(r#"[Seat1 "Ada"] [Seat2 "Ben"] [Start "{start}"]"#));
    let rematch = game.rematch(1);
    assert_eq!(rematch.table.player(seat(2)).name, "Ada");
    for record in [game, rematch] {
        assert_eq!(
            record.head_start_text().unwrap().to_string(),
            "head start: Ada, 3 moves"
        );
    }
}

#[test]
fn a_margin_is_the_moves_that_the_loser_still_needed() {
    let after = |moves: &str| {
        let mut game = game_at("classic", NEARLY_HOME);
        for action in moves.split(' ') {
            game.play(action.parse().unwrap()).unwrap();
        }
        margins(&game)
    };
    assert_eq!(after("m13-l14 m5-l4 o13-n14"), [Some(0), Some(1)]);
    assert_eq!(after("m13-l14 m5-l6 o13-n14"), [Some(0), Some(3)]);
    assert_eq!(after("m13-l14 resign:2"), [None, None]);

    let capture = played("capture", 9, 1, 1);
    let [first, second] = [1, 2].map(|number| capture.position().bin(seat(number)));
    assert_eq!(margins(&capture), [Some(0), Some(first - second)]);
}
