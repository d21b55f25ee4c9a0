//! Properties of the rules over random mixes of options, and the referee's clocks and offers.

use std::collections::BTreeSet;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use starhop_format::{Record, text_diagram};
use starhop_rules::{
    Action, Ending, Entry, Game, Hole, HoleSet, Illegal, Move, OptionId, Position, Preset,
    RuleOption, Rules,
};
use starhop_table::{Command, Event, OfferKind, Player, Refusal, Table};

use crate::support::{game_with, legal_moves, play, record, seat};

const LONGEST_RACE: usize = 70;
const LONGEST_CAPTURE: usize = 12;

/// Any preset, with any valid mix of options.
fn any_rules() -> impl Strategy<Value = Rules> {
    let picks = vec(any::<Index>(), OptionId::all().count());
    (any::<Index>(), picks).prop_map(|(preset, picks)| {
        let mut rules = Rules::new(*preset.get(&Preset::ALL));
        for (option, pick) in OptionId::all().zip(picks) {
            let alternatives = rules.alternatives(option);
            if !alternatives.is_empty() {
                rules = pick.get(&alternatives).rules;
            }
        }
        rules
    })
}

/// A game of random moves, half of them among the longest, under any rules.
fn any_game() -> impl Strategy<Value = Game> {
    let picks = vec(any::<(Index, bool)>(), 0..LONGEST_RACE);
    (any_rules(), picks).prop_map(|(rules, mut picks)| {
        if rules.is_capture() {
            picks.truncate(LONGEST_CAPTURE);
        }
        let mut game = Game::new(rules);
        for (pick, is_eager) in picks {
            let mut moves = moves_by_progress(&game);
            if moves.is_empty() {
                break;
            }
            if is_eager {
                moves.truncate(3);
            }
            play(&mut game, pick.get(&moves));
        }
        game
    })
}

/// Legal moves, those that come nearest the target first.
fn moves_by_progress(game: &Game) -> Vec<Move> {
    let course = game.rules().course(game.position().turn());
    let mut moves = legal_moves(game, 300);
    moves.sort_by_key(|legal| {
        let (from, to) = legal.ends()?;
        Some(course.distance(to) as i32 - course.distance(from) as i32)
    });
    moves
}

/// The race's moves straight from the written rules, with no tables and no bit tricks.
struct NaiveRace {
    position: Position,
    board: HoleSet,
    side_points: HoleSet,
    target: HoleSet,
}

impl NaiveRace {
    /// As columns across and rows up.
    const DIRECTIONS: [(i32, i32); 6] = [(2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1), (1, -1)];

    fn new(position: Position) -> NaiveRace {
        let rules = position.rules();
        let home = rules.home(position.turn()).unwrap();
        let is_small = rules.to_string().contains("board=small");
        let radius = if is_small { 3 } else { 4 };
        let mut board = HoleSet::EMPTY;
        let mut side_points = HoleSet::EMPTY;
        for hole in Hole::all() {
            // Turned so that only the row can be out of bounds in the home and the target.
            let seen = hole.turned(home.turn_to_bottom());
            let r = seen.row() - 9;
            let q = (seen.column() - 12 - r) / 2;
            let cube = [q, r, -q - r];
            if cube.iter().all(|&c| c >= -radius) || cube.iter().all(|&c| c <= radius) {
                board |= hole.into();
            }
            if q.abs() > radius || (q + r).abs() > radius {
                side_points |= hole.into();
            }
        }
        NaiveRace {
            position,
            board,
            side_points,
            target: rules.course(position.turn()).target(),
        }
    }

    fn has(&self, option: RuleOption, value: &str) -> bool {
        self.position.rules().value(option) == value
    }

    fn may_go(&self, from: Hole, to: Hole) -> bool {
        if !self.board.contains(to) {
            return false;
        }
        if self.has(RuleOption::Corners, "closed") && self.side_points.contains(to) {
            return false;
        }
        let leaves_target = self.target.contains(from) && !self.target.contains(to);
        !(self.has(RuleOption::Goal, "locked") && leaves_target)
    }

    fn may_stop(&self, hole: Hole) -> bool {
        self.has(RuleOption::Corners, "open") || !self.side_points.contains(hole)
    }

    /// The two ends of every move.
    fn moves(&self) -> BTreeSet<(Hole, Hole)> {
        let mut moves = BTreeSet::new();
        for from in self.position.army(self.position.turn()).iter() {
            let mut ends = self.chain_ends(from);
            for to in from.neighbours() {
                if self.position.piece(to).is_none() && self.may_go(from, to) {
                    ends.insert(to);
                }
            }
            for to in ends {
                if self.may_stop(to) {
                    moves.insert((from, to));
                }
            }
        }
        moves
    }

    fn chain_ends(&self, from: Hole) -> BTreeSet<Hole> {
        let others = self.position.occupied().without(from);
        let mut reached = BTreeSet::new();
        let mut waiting = vec![from];
        while let Some(at) = waiting.pop() {
            for to in self.landings(at, others) {
                if reached.insert(to) {
                    waiting.push(to);
                }
            }
        }
        reached.remove(&from);
        reached
    }

    fn landings(&self, at: Hole, others: HoleSet) -> Vec<Hole> {
        let farthest = if self.has(RuleOption::Hops, "long") {
            6
        } else {
            1
        };
        let mut landings = Vec::new();
        for direction in Self::DIRECTIONS {
            for gap in 1..=farthest {
                if let Some(to) = hop_over(at, direction, gap, others)
                    && self.may_go(at, to)
                {
                    landings.push(to);
                }
            }
        }
        landings
    }
}

/// Where a hop lands if the hole `gap` steps away holds the only piece on its line.
fn hop_over(at: Hole, (across, up): (i32, i32), gap: i32, others: HoleSet) -> Option<Hole> {
    let mut hole = at;
    for steps in 1..=2 * gap {
        hole = Hole::at(hole.column() + across, hole.row() + up)?;
        if others.contains(hole) != (steps == gap) {
            return None;
        }
    }
    Some(hole)
}

/// Every pair of holes that the validator takes for a race move.
fn accepted_ends(game: &Game) -> BTreeSet<(Hole, Hole)> {
    let position = game.position();
    let mut accepted = BTreeSet::new();
    for from in position.army(position.turn()).iter() {
        for to in Hole::all() {
            if game.check(&[from, to].as_slice().into()).is_ok() {
                accepted.insert((from, to));
            }
        }
    }
    accepted
}

/// The pieces on the board and in the bins.
fn piece_count(position: &Position) -> usize {
    let taken: u32 = position
        .rules()
        .seats()
        .map(|seat| position.bin(seat))
        .sum();
    position.occupied().len() + taken as usize
}

fn repeatable() -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        cases: 96,
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(repeatable())]

    #[test]
    fn the_generators_and_the_validator_agree(game in any_game()) {
        const MOST_MOVES: usize = 3_000;
        let moves = legal_moves(&game, MOST_MOVES);
        for legal in &moves {
            prop_assert_eq!(game.check(&legal.into()), Ok(legal.clone()));
        }
        if moves.len() < MOST_MOVES {
            prop_assert_eq!(game.perft(1), moves.len() as u64);
        }
        if !game.rules().is_capture() && game.turn().is_some() {
            let naive = NaiveRace::new(*game.position()).moves();
            let generated: BTreeSet<_> = moves.iter().filter_map(Move::ends).collect();
            prop_assert_eq!(&generated, &naive);
            prop_assert_eq!(&accepted_ends(&game), &naive);
        }
    }

    #[test]
    fn pieces_are_conserved_and_undo_restores(game in any_game(), at in any::<Index>()) {
        for position in game.positions() {
            prop_assert_eq!(piece_count(&position), piece_count(game.start()));
        }
        let at = at.index(game.entries().len() + 1);
        let mut again = game.rewound(at);
        prop_assert_eq!(Some(*again.position()), game.positions().nth(at));
        for entry in &game.entries()[at..] {
            again.play(Action::from(&entry.action)).unwrap();
        }
        prop_assert_eq!(again, game);
    }

    #[test]
    fn a_game_knows_its_past_without_a_replay(
        mut game in any_game(),
        leavers in any::<[Index; 3]>(),
        at in any::<Index>(),
    ) {
        let seats: Vec<_> = game.rules().seats().collect();
        for leaver in leavers {
            // Refused if that side is out already.
            let _ = game.play(Action::Resign(*leaver.get(&seats)));
        }
        let length = game.entries().len();
        for entries in length.saturating_sub(4)..=length {
            let earlier = game.rewound(entries);
            for &seat in &seats {
                prop_assert_eq!(game.was_playing(seat, entries), earlier.is_playing(seat));
                prop_assert_eq!(game.was_contending(seat, entries), earlier.is_contending(seat));
            }
        }
        let at = at.index(length + 1);
        prop_assert!(game.rounds_after(at).eq(game.rounds().skip(at)));
        prop_assert!(game.rounds().next().is_none_or(|round| round == 1));
    }

    #[test]
    fn records_and_positions_read_back(
        game in any_game(),
        value in "[^\r\n\0]*",
        comment in "[^}\r\0]*",
    ) {
        let position = *game.position();
        prop_assert_eq!(Position::parse(*game.rules(), &position.to_string()), Ok(position));

        let players = vec![Player { name: value.clone(), level: None }];
        let mut written = Record::new(Table::new(game.clone(), players, "90s+1s".parse().ok(), 7));
        written.set_tag("Event", &value);
        written.add_comment(game.entries().len() / 2, comment);
        prop_assert_eq!(record(&written.to_text(0)), written);
    }

    #[test]
    fn a_mirrored_game_has_as_many_moves(game in any_game()) {
        prop_assume!(game.rules().players() <= 2 && !game.rules().is_capture());
        let mut mirrored = Game::new(*game.rules());
        for played in game.entries().iter().filter_map(Entry::as_move) {
            let path: Vec<Hole> = played.path().iter().map(|hole| hole.mirrored()).collect();
            mirrored.play(Action::Move(path.as_slice().into())).unwrap();
        }
        prop_assert_eq!(mirrored.perft(2), game.perft(2));
    }

    #[test]
    fn rules_text_reads_back_in_any_order(rules in any_rules()) {
        let text = rules.to_string();
        prop_assert_eq!(text.parse(), Ok(rules));

        let mut parts: Vec<&str> = text.split(',').collect();
        parts[1..].reverse();
        prop_assert_eq!(parts.join(",").parse(), Ok(rules));
    }

    #[test]
    fn alternatives_are_valid_and_include_the_value_in_force(rules in any_rules()) {
        for option in OptionId::all() {
            let alternatives = rules.alternatives(option);
            if alternatives.is_empty() {
                prop_assert!(rules.is_capture());
                continue;
            }
            let in_force = alternatives.iter().filter(|other| other.rules == rules);
            prop_assert_eq!(in_force.count(), 1);
            for alternative in alternatives {
                prop_assert_eq!(alternative.rules.to_string().parse(), Ok(alternative.rules));
            }
        }
    }
}

fn moving(written: &str) -> Command {
    Command::Move(written.parse().unwrap())
}

fn legal_moves_as_text(game: &Game) -> Vec<String> {
    legal_moves(game, 99).iter().map(Move::to_string).collect()
}

#[test]
fn a_fourth_player_is_offered_with_ten_pieces_but_refused_with_fifteen() {
    let rules: Rules = "pieces=15".parse().unwrap();
    let for_four = &rules.alternatives(OptionId::PLAYERS)[3];
    assert_eq!(for_four.label.to_string(), "4 players");
    assert_eq!(for_four.rules.to_string(), "classic,players=4");
    assert!(rules.with(RuleOption::Players, "4").is_err());

    let pieces = for_four.rules.alternatives(RuleOption::Pieces.into());
    assert_eq!(pieces.len(), 1);
}

#[test]
fn turning_the_board_keeps_its_shape() {
    for a in Hole::all() {
        assert_eq!(a.turned(3), a.opposite());
        for b in Hole::all() {
            assert_eq!(a.turned(1).distance(b.turned(1)), a.distance(b));
            assert_eq!(a.mirrored().distance(b.mirrored()), a.distance(b));
        }
    }
}

#[test]
fn starting_boards_and_their_moves() {
    let mut page = String::new();
    for rules in [
        "players=1",
        "classic",
        "players=3",
        "players=4",
        "players=5",
        "players=6",
        "pieces=15",
        "board=small,players=6",
        "board=small,players=3,pieces=10",
        "super",
        "capture",
    ] {
        let game = Game::new(rules.parse().unwrap());
        let board = text_diagram(game.position());
        let moves = legal_moves_as_text(&game).join(" ");
        page += &format!("{rules}\n{board}{moves}\n\n");
    }
    insta::assert_snapshot!(page);
}

#[test]
fn leavers_take_the_worst_places_and_the_rest_play_on() {
    let record = record("[Rules \"classic,players=3\"] resign:1 g13-h12 timeout:3");
    let game = record.game();
    assert_eq!(game.ending(), Some(Ending::Timeout));
    assert_eq!(game.places(), Some(vec![3, 1, 2]));
    assert_eq!(game.position().occupied().len(), 10);
}

#[test]
fn a_seat_with_no_move_must_pass() {
    let mut game = game_with(
        "classic,corners=closed,goal=locked",
        &[
            "m17 l16 n16 k15 m15 o15 j14 l14 n14 m1",
            "p14 l2 n2 k3 o3 m9 m7 k9 o9 m11",
        ],
    );
    game.play("n14-p14".parse().unwrap()).unwrap_err();
    assert_eq!(legal_moves_as_text(&game), ["pass"]);
    game.play("pass".parse().unwrap()).unwrap();
}

#[test]
fn clocks_start_with_the_first_move_and_stop_for_a_pause() {
    let game = Game::new(Rules::default());
    let mut table = Table::new(game, Vec::new(), "1m+2s".parse().ok(), 0);
    table.wake(0);
    table.apply(seat(1), moving("j4-k5"), 500_000).unwrap();

    table.set_paused(true, 510_000);
    let while_paused = table.apply(seat(2), moving("j14-k13"), 520_000);
    assert_eq!(while_paused, Err(Refusal::Paused));

    table.set_paused(false, 900_000);
    assert_eq!(table.time_left(seat(1), 900_000), Some(62_000));
    assert_eq!(table.deadline(), Some(950_000));
    assert_eq!(table.tick(949_999), None);
    assert_eq!(table.tick(950_000), Some(Event::Played));
    assert_eq!(table.game().ending(), Some(Ending::Timeout));
}

#[test]
fn a_draw_offer_outlasts_a_computers_move() {
    let mut table = record("[Rules \"players=3\"] [Player2 \"easy\"]").table;
    table
        .apply(seat(1), Command::Offer(OfferKind::Draw), 0)
        .unwrap();

    table.apply(seat(1), moving("j4-k5"), 0).unwrap();
    assert!(table.offer().is_some());
    table.apply(seat(2), moving("g13-h12"), 0).unwrap();
    assert!(table.offer().is_some());
    table.apply(seat(3), moving("s13-r12"), 0).unwrap();
    assert!(table.offer().is_none());
}

#[test]
fn a_takeback_needs_everyone_and_a_move_declines_it() {
    const TAKEBACK: Command = Command::Offer(OfferKind::Takeback);
    let mut table = record("j4-k5 j14-k13").table;
    assert_eq!(table.apply(seat(2), TAKEBACK, 0), Ok(Event::Offered));
    table.apply(seat(1), moving("k5-l6"), 0).unwrap();

    assert_eq!(table.apply(seat(1), TAKEBACK, 0), Ok(Event::Offered));
    assert_eq!(table.apply(seat(2), TAKEBACK, 0), Ok(Event::TakenBack));
    assert_eq!(table.game().move_count(), 2);
    assert_eq!(table.revision(), 4);
}

#[test]
fn a_house_rule_is_blamed_only_for_a_move_that_it_alone_forbids() {
    let refusal = |moves: &[&str], tried: &str| {
        let mut game = Game::new("classic,corners=closed".parse().unwrap());
        for written in moves {
            game.play(written.parse().unwrap()).unwrap();
        }
        game.check(&tried.parse().unwrap()).unwrap_err()
    };
    let hole = |name: &str| name.parse::<Hole>().unwrap();
    let out_of_reach = Illegal::NoWay(hole("j4"), hole("b6"));
    assert_eq!(refusal(&[], "j4-b6"), out_of_reach);
    let beside_the_point = ["j4-i5", "j14-k13"];
    assert_eq!(
        refusal(&beside_the_point, "i5-g5"),
        Illegal::Closed(hole("g5"))
    );
}
