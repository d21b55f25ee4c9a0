//! Properties of the rules over random mixes of options, and the referee's clocks and offers.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use starhop_format::{Record, text_diagram};
use starhop_rules::{
    Action, Ending, Game, Hole, HoleSet, Point, Position, Preset, RuleOption, Rules, Seat,
};
use starhop_table::{Command, Event, OfferKind, Refusal, Table};

use crate::support::{game_with, legal_moves, play, record};

/// A game of random moves, half of them among the longest, under a random valid mix of options.
fn games() -> impl Strategy<Value = Game> {
    (
        any::<[Index; 11]>(),
        prop::collection::vec(any::<(Index, bool)>(), 0..70),
    )
        .prop_map(|(mix, picks)| {
            let choose = |rules: Rules, (option, pick): (RuleOption, &Index)| {
                let offered = rules.offered(option);
                if offered.is_empty() {
                    rules
                } else {
                    pick.get(&offered).1
                }
            };
            let mut game = Game::new(
                RuleOption::ALL
                    .into_iter()
                    .zip(&mix)
                    .fold(Rules::new(*mix[10].get(&Preset::ALL)), choose),
            );
            for (pick, is_eager) in
                picks
                    .into_iter()
                    .take(if game.rules().is_capture() { 12 } else { 70 })
            {
                let (mut moves, course) = (
                    legal_moves(&game, 300),
                    game.rules().course(game.position().turn()),
                );
                moves.sort_by_key(|legal| {
                    legal
                        .ends()
                        .map(|(from, to)| course.distance(to) as i32 - course.distance(from) as i32)
                });
                moves.truncate(if is_eager { 3 } else { 300 });
                moves
                    .get(pick.index(moves.len().max(1)))
                    .into_iter()
                    .for_each(|legal| play(&mut game, legal));
            }
            game
        })
}

/// The race's moves straight from the written rules, with no tables and no bit tricks.
fn naive_moves(position: &Position) -> BTreeSet<(Hole, Hole)> {
    let (rules, seat) = (position.rules(), position.turn());
    let (home, is) = (rules.home(seat).unwrap(), |option, value| {
        rules.value(option) == value
    });
    let sides = Point::ALL
        .into_iter()
        .filter(|&point| point != home && point != home.opposite());
    let (foreign, target) = (
        sides.fold(HoleSet::EMPTY, |all, point| all | point.holes()),
        rules.course(seat).target(),
    );
    let may_go = |from: Hole, to: Hole| {
        !(is(RuleOption::Corners, "closed") && foreign.contains(to)
            || is(RuleOption::Goal, "locked") && target.contains(from) && !target.contains(to))
    };
    let mut moves = BTreeSet::new();
    for from in position.army(seat).iter() {
        let (is_empty, mut reached, mut next) = (
            |hole: Hole| hole == from || position.piece(hole).is_none(),
            vec![from],
            0,
        );
        moves.extend(
            from.neighbours()
                .filter(|&to| is_empty(to) && may_go(from, to))
                .map(|to| (from, to)),
        );
        while let Some(&at) = reached.get(next) {
            next += 1;
            for ((across, up), gap) in [(2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1), (1, -1)]
                .into_iter()
                .flat_map(|way| (1..=6).map(move |gap| (way, gap)))
            {
                let line: Option<Vec<Hole>> = (1..=2 * gap)
                    .map(|steps| Hole::at(at.column() + across * steps, at.row() + up * steps))
                    .collect();
                let Some(line) = line.filter(|line| {
                    (gap == 1 || rules.long_hops())
                        && (1..)
                            .zip(line)
                            .all(|(steps, &hole)| is_empty(hole) != (steps == gap))
                }) else {
                    continue;
                };
                reached.extend(
                    line.last()
                        .filter(|&&to| may_go(at, to) && !reached.contains(&to))
                        .copied()
                        .into_iter()
                        .collect::<Vec<_>>(),
                );
            }
        }
        moves.extend(reached[1..].iter().map(|&to| (from, to)));
    }
    moves.retain(|&(_, to)| is(RuleOption::Corners, "open") || !foreign.contains(to));
    moves
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 96, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_generators_and_the_validator_agree(game in games()) {
        let moves = legal_moves(&game, 3_000);
        prop_assert!(moves.iter().all(|legal| game.check(&legal.into()).as_ref() == Ok(legal)));
        if moves.len() < 3_000 {
            prop_assert_eq!(game.perft(1), moves.len() as u64);
        }
        if !game.rules().is_capture() && game.turn().is_some() {
            let (naive, own) = (naive_moves(game.position()), game.position().army(game.position().turn()));
            let pairs = own.iter().flat_map(|from| Hole::all().map(move |to| (from, to)));
            prop_assert_eq!(&moves.iter().filter_map(|legal| legal.ends()).collect::<BTreeSet<_>>(), &naive);
            prop_assert_eq!(&pairs.filter(|&(from, to)| game.check(&[from, to][..].into()).is_ok()).collect::<BTreeSet<_>>(), &naive);
        }
    }

    #[test]
    fn pieces_are_conserved_and_undo_restores(game in games(), at in any::<Index>()) {
        let count = |position: Position| position.occupied().len() + game.rules().seats().map(|seat| position.bin(seat) as usize).sum::<usize>();
        prop_assert!(game.positions().all(|position| count(position) == count(*game.start())));
        let at = at.index(game.entries().len() + 1);
        let mut again = game.rewound(at);
        prop_assert_eq!(Some(*again.position()), game.positions().nth(at));
        game.entries()[at..].iter().for_each(|entry| again.play(Action::from(&entry.action)).unwrap());
        prop_assert_eq!(again, game);
    }

    #[test]
    fn records_and_positions_read_back(game in games(), value in "[^\r\n\0]*", comment in "[^}\r\0]*") {
        prop_assert_eq!(Position::parse(*game.rules(), &game.position().to_string()), Ok(*game.position()));
        let mut written = Record::new(Table::new(game.clone(), vec![starhop_table::Player { name: value.clone(), level: None }], "90s+1s".parse().ok(), 7));
        written.set_tag("Event", &value);
        written.add_comment(game.entries().len() / 2, comment);
        prop_assert_eq!(record(&written.to_text(0)), written);
    }

    #[test]
    fn a_mirrored_game_has_as_many_moves(game in games()) {
        prop_assume!(game.rules().players() <= 2 && !game.rules().is_capture());
        let mut mirrored = Game::new(*game.rules());
        for played in game.entries().iter().filter_map(|entry| entry.as_move()) {
            mirrored.play(Action::Move(played.path().iter().map(|hole| hole.mirrored()).collect::<Vec<_>>()[..].into())).unwrap();
        }
        prop_assert_eq!(mirrored.perft(2), game.perft(2));
    }
}

#[test]
fn turning_the_board_keeps_its_shape() {
    for (a, b) in Hole::all().flat_map(|a| Hole::all().map(move |b| (a, b))) {
        assert_eq!(
            [
                a.turned(1).distance(b.turned(1)),
                a.mirrored().distance(b.mirrored())
            ],
            [a.distance(b); 2]
        );
        assert_eq!(a.turned(3), a.opposite());
    }
}

#[test]
fn starting_boards_and_their_moves() {
    let start = |rules: &str| {
        let game = Game::new(rules.parse().unwrap());
        let moves: Vec<String> = legal_moves(&game, 99)
            .iter()
            .map(ToString::to_string)
            .collect();
        format!(
            "{rules}\n{}{}\n\n",
            text_diagram(game.position()),
            moves.join(" ")
        )
    };
    let tables = [
        "players=1",
        "classic",
        "players=3",
        "players=4",
        "players=5",
        "players=6",
        "pieces=15",
        "super",
        "capture",
    ];
    insta::assert_snapshot!(tables.map(start).concat());
}

#[test]
fn leavers_take_the_worst_places_and_the_rest_play_on() {
    let game = record("[Rules \"classic,players=3\"] resign:1 g13-h12 timeout:3")
        .game()
        .clone();
    assert_eq!(
        (
            game.ending(),
            game.places(),
            game.position().occupied().len()
        ),
        (Some(Ending::Timeout), Some(vec![3, 1, 2]), 10)
    );
}

#[test]
fn a_seat_with_no_move_must_pass() {
    let rules = "classic,corners=closed,goal=locked";
    let mut game = game_with(
        rules,
        &[
            "m17 l16 n16 k15 m15 o15 j14 l14 n14 m1",
            "p14 l2 n2 k3 o3 m9 m7 k9 o9 m11",
        ],
    );
    game.play("n14-p14".parse().unwrap()).unwrap_err();
    assert_eq!(
        legal_moves(&game, 9)
            .iter()
            .map(ToString::to_string)
            .collect::<Vec<_>>(),
        ["pass"]
    );
    game.play("pass".parse().unwrap()).unwrap();
}

#[test]
fn clocks_start_with_the_first_move_and_stop_for_a_pause() {
    let (first, second) = (Seat::FIRST, Seat::from_number(2).unwrap());
    let mut table = Table::new(
        Game::new(Rules::default()),
        Vec::new(),
        "1m+2s".parse().ok(),
        0,
    );
    table.wake(0);
    table
        .apply(first, Command::Move("j4-k5".parse().unwrap()), 500_000)
        .unwrap();
    table.set_paused(true, 510_000);
    assert_eq!(
        table.apply(second, Command::Move("j14-k13".parse().unwrap()), 520_000),
        Err(Refusal::Paused)
    );
    table.set_paused(false, 900_000);
    assert_eq!(
        (table.time_left(first, 900_000), table.deadline()),
        (Some(62_000), Some(950_000))
    );
    assert_eq!(
        (table.tick(949_999), table.tick(950_000)),
        (None, Some(Event::Played))
    );
    assert_eq!(table.game().ending(), Some(Ending::Timeout));
}

#[test]
fn a_draw_offer_outlasts_a_computers_move() {
    let mut table = record("[Rules \"players=3\"] [Player2 \"easy\"]").table;
    table
        .apply(Seat::FIRST, Command::Offer(OfferKind::Draw), 0)
        .unwrap();
    let mut stands_after = |written: &str| {
        table
            .apply(
                table.game().position().turn(),
                Command::Move(written.parse().unwrap()),
                0,
            )
            .unwrap();
        table.offer().is_some()
    };
    assert_eq!(
        ["j4-k5", "g13-h12", "s13-r12"].map(&mut stands_after),
        [true, true, false]
    );
}

#[test]
fn a_takeback_needs_everyone_and_a_move_declines_it() {
    let (mut table, [first, second]) = (
        record("j4-k5 j14-k13").table,
        [1, 2].map(|number| Seat::from_number(number).unwrap()),
    );
    assert_eq!(
        table.apply(second, Command::Offer(OfferKind::Takeback), 0),
        Ok(Event::Offered)
    );
    table
        .apply(first, Command::Move("k5-l6".parse().unwrap()), 0)
        .unwrap();
    assert_eq!(
        table.apply(first, Command::Offer(OfferKind::Takeback), 0),
        Ok(Event::Offered)
    );
    assert_eq!(
        table.apply(second, Command::Offer(OfferKind::Takeback), 0),
        Ok(Event::TakenBack)
    );
    assert_eq!((table.game().move_count(), table.revision()), (2, 4));
}
