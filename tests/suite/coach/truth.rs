//! Whatever the coach states is so, at every kind of table.

use std::collections::BTreeMap;
use std::fmt::Debug;
use std::panic::{AssertUnwindSafe, catch_unwind};

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use starhop_ai::Limits;
use starhop_ai::coach::claims::Flaw;
use starhop_ai::coach::{Reviewer, TurningPoint, hint_within};
use starhop_rules::{Action, Game, Level, Move};

use super::checker::{check_hint, check_turning_point};
use super::{assert_worded, path, real_game};
use crate::support::{choose, legal_moves, play};

const RULE_SETS: [&str; 30] = [
    "classic",
    "tournament",
    "tournament,limit=25",
    "players=1",
    "players=3",
    "players=4,finish=places",
    "players=5",
    "players=6",
    "tournament,players=3,finish=places",
    "tournament,players=6,limit=20",
    "pieces=15",
    "corners=closed,goal=locked",
    "corners=pass,win=filled",
    "goal=locked,players=3",
    "super",
    "super,players=3",
    "capture",
    "capture,players=3",
    "capture,players=6",
    "capture,corners=closed",
    "players=4,teams=opposite",
    "tournament,players=6,teams=opposite,finish=places",
    "tournament,players=6,teams=alternate,turns=equal",
    "super,players=4,teams=opposite,board=small",
    "board=small",
    "board=small,players=1",
    "board=small,players=3,pieces=10,corners=pass",
    "tournament,board=small,players=4,teams=opposite",
    "players=3,pieces=15",
    "turns=equal",
];
/// Unless `STARHOP_COACH_GAMES` asks for more.
const GAMES: u64 = 390;
/// A rough search picks odder moves than the real one, and its reasons must be as true.
const NODES: u64 = 600;
const MOST_ENTRIES: usize = 500;
/// How many moves in a row are reviewed, in the middle of a game and at its end.
const STRETCH: usize = 12;
const HINTS_A_GAME: usize = 4;
/// Every claim but `Pass` and `Takes`, which need positions that play hardly ever reaches.
const KINDS_OF_CLAIM: usize = 30;

/// A game with blunders, and sometimes a resignation.
fn careless_game(rules: &str, rng: &mut Pcg64Mcg) -> Game {
    let mut game = Game::new(rules.parse().unwrap());
    let resigning_at = rng.random_range(0..MOST_ENTRIES);
    while let Some(seat) = game.turn()
        && game.entries().len() < MOST_ENTRIES
    {
        if game.entries().len() == resigning_at && game.rules().players() > 2 {
            game.play(Action::Resign(seat)).unwrap();
            continue;
        }
        let chosen = careless_move(&game, rng);
        play(&mut game, &chosen);
    }
    game
}

fn careless_move(game: &Game, rng: &mut Pcg64Mcg) -> Move {
    if rng.random_ratio(1, 12) {
        return legal_moves(game, 200).choose(rng).unwrap().clone();
    }
    let level = *[Level::Easy, Level::Medium].choose(rng).unwrap();
    choose(game, level, rng.random())
}

/// Every move among the last few that the coach finds fault with.
fn late_suspects(game: &Game) -> Vec<TurningPoint> {
    let mut reviewer = Reviewer::new(game).with_most_nodes(NODES);
    for _ in 0..=STRETCH {
        reviewer.step();
    }
    reviewer.suspects().to_vec()
}

/// How many claims of each kind have been checked.
#[derive(Default)]
struct Tally(BTreeMap<String, usize>);

impl Tally {
    /// Runs a check, and if it fails says which claim that was.
    fn check(&mut self, game: &Game, claim: &impl Debug, check: impl FnOnce()) {
        let claim = format!("{claim:?}");
        let is_true = catch_unwind(AssertUnwindSafe(check)).is_ok();
        assert!(
            is_true,
            "{claim} under {} at {}",
            game.rules(),
            game.position()
        );
        let kind = claim.split([' ', '(']).next().unwrap();
        *self.0.entry(kind.to_owned()).or_default() += 1;
    }

    fn check_hint(&mut self, game: &Game) {
        let hint = hint_within(game, &Limits::nodes(NODES)).unwrap();
        assert_worded(hint.why().text());
        self.check(game, hint.why().claim(), || check_hint(game, &hint));
    }

    fn check_review(&mut self, game: &Game) {
        for point in late_suspects(game) {
            assert!(!point.reason.contains(['{', '\n']), "{}", point.reason);
            assert!(point.reason.contains(&point.better.to_string()));
            let check = || check_turning_point(game, &point);
            self.check(&game.rewound(point.index), point.why().claim(), check);
        }
    }
}

#[test]
fn every_claim_holds_in_hundreds_of_games() {
    let games = std::env::var("STARHOP_COACH_GAMES").map_or(GAMES, |count| count.parse().unwrap());
    let mut tally = Tally::default();
    for (seed, rules) in (0..games).zip(RULE_SETS.iter().cycle()) {
        let mut rng = Pcg64Mcg::seed_from_u64(seed);
        let game = careless_game(rules, &mut rng);
        let length = game.entries().len();
        tally.check_review(&game);
        tally.check_review(&game.rewound(rng.random_range(0..length)));
        tally.check_hint(&game.rewound(length - 1));
        for _ in 0..HINTS_A_GAME {
            tally.check_hint(&game.rewound(rng.random_range(0..length)));
        }
    }
    let total: usize = tally.0.values().sum();
    println!("{total} claims in {games} games: {:?}", tally.0);
    assert!(tally.0.len() >= KINDS_OF_CLAIM, "{:?}", tally.0);
}

/// What the full review of a real game holds against the moves from one round on.
fn suspects_from(round: usize) -> (Game, Vec<TurningPoint>) {
    let game = real_game();
    let later = game.rounds().filter(|&other| other >= round).count();
    let mut reviewer = Reviewer::new(&game);
    for _ in 0..=later {
        reviewer.step();
    }
    (game, reviewer.suspects().to_vec())
}

#[test]
fn a_review_counts_finishes_as_the_solver_does_and_strands_no_piece_that_moved_up() {
    let (game, suspects) = suspects_from(31);
    for point in &suspects {
        check_turning_point(&game, point);
    }
    let find = |played: &str| {
        let point = suspects
            .iter()
            .find(|point| point.played.path() == path(played));
        point.unwrap()
    };

    let advance = find("n8-m9");
    assert_eq!(advance.round, 33);
    let stranded = match advance.why().claim() {
        Flaw::Stranded { piece, .. } => Some(piece.to_string()),
        _ => None,
    };
    assert_ne!(stranded.as_deref(), Some("m9"));

    let early = find("l6-j4");
    assert_eq!(early.round, 31);
    assert_eq!(
        early.reason,
        "It is the slower way home: the finish now takes 6 more moves, and after n6-m5 it takes 5. \
         That is if the other marbles stay put."
    );

    let packing = find("n6-o5");
    assert_eq!(packing.round, 42);
    assert_eq!(
        packing.reason,
        "It is the slower way home: the finish now takes 3 more moves, and after l4-n4 it takes 2. \
         That is if the other marbles stay put."
    );
}
