//! Teams, the small board and equal turns: what the conformance games do not reach.

use starhop_ai::Limits;
use starhop_ai::coach::hint_within;
use starhop_format::Record;
use starhop_rules::{Ending, Game, Illegal, Position, Rules};
use starhop_table::{Act, Command, Event, OfferKind, Player, Refusal, Standpoint, Table};

use crate::support::{game_at, game_with, record, seat};

const PAIRS: &str = "tournament,board=small,players=4,teams=opposite";
/// On the small board, for seats that race to the top, the upper right and the bottom.
const NEARLY_NORTH: &str = "m15 l14 n14 k13 m13 p12";
const NEARLY_NORTH_EAST: &str = "v12 t12 u11 r12 s11 r10";
const NEARLY_SOUTH: &str = "m3 l4 n4 k5 m5 p6";
const MIDDLE: &str = "k9 m9 o9 l8 n8 j8";

fn after(mut game: Game, actions: &str) -> Game {
    for action in actions.split_whitespace() {
        game.play(action.parse().unwrap()).unwrap();
    }
    game
}

fn pairs_nearly_home(more_rules: &str) -> Game {
    let armies = [NEARLY_NORTH, NEARLY_NORTH_EAST, NEARLY_SOUTH, MIDDLE];
    game_with(&format!("{PAIRS},{more_rules}"), &armies)
}

fn between(game: Game, names: &[&str]) -> Record {
    let players = names.iter().map(|name| match name.parse() {
        Ok(level) => Player::at_level(level),
        Err(_) => Player::person(name),
    });
    Record::new(Table::new(game, players.collect(), None, 0))
}

fn news(record: &Record) -> Vec<String> {
    let happenings = record.table.happenings();
    let texts = happenings.iter().map(|news| record.happening_text(news));
    texts.map(|text| text.to_string()).collect()
}

#[test]
fn mixes_that_make_no_sense_are_refused_with_the_reason() {
    let mut page = String::new();
    for text in [
        "teams=opposite",
        "teams=opposite,players=5",
        "teams=alternate,players=4",
        "pieces=6",
        "board=small,pieces=15",
        "board=small,pieces=10,players=4",
        "pieces=15,players=4",
        "capture,teams=opposite,players=4",
        "capture,board=small",
        "capture,turns=equal",
    ] {
        page += &format!("{text}: {}\n", text.parse::<Rules>().unwrap_err());
    }
    insta::assert_snapshot!(page);
}

#[test]
fn only_a_game_that_the_first_release_cannot_read_is_version_2() {
    for (rules, version) in [
        ("tournament,players=6", 1),
        ("pieces=15", 1),
        ("board=full,teams=none,turns=free", 1),
        ("pieces=15,players=3", 2),
        ("board=small", 2),
        ("turns=equal", 2),
        ("players=4,teams=opposite", 2),
    ] {
        let text = record(&format!("[Rules \"{rules}\"]")).to_text(0);
        assert!(
            text.starts_with(&format!("[Starhop \"{version}\"]")),
            "{text}"
        );
    }
}

#[test]
fn the_small_board_ends_where_it_should() {
    let rules: Rules = "board=small".parse().unwrap();
    let game = Game::new(rules);
    assert_eq!(game.position().distance_left(seat(1)), 52);
    let refusal = game.check(&"l4-j4".parse().unwrap());
    assert_eq!(refusal, Err(Illegal::OffBoard("j4".parse().unwrap())));

    let full_start = Position::start(Rules::default()).to_string();
    let refusal = Position::parse(rules, &full_start).unwrap_err();
    assert!(
        refusal
            .to_string()
            .contains("m17, which is not on the small board")
    );
}

#[test]
fn a_seat_that_is_home_is_skipped_and_keeps_its_say() {
    let game = after(pairs_nearly_home(""), "p12-o13 r10-q9 p6-q7");
    let mut record = between(game, &["Ada", "Ben", "hard", "hard"]);
    assert_eq!(record.game().place(seat(1)), None);
    assert_eq!(
        news(&record),
        ["Ada reached home. A side finishes when all its colours are home."]
    );
    assert_eq!(after(record.game().clone(), "j8-i9").turn(), Some(seat(2)));

    let draw = Command::Offer(OfferKind::Draw);
    assert_eq!(record.table.apply(seat(2), draw, 0), Ok(Event::Offered));
    let ada = record.table.permissions(&Standpoint::online([seat(1)]));
    assert!(ada.allows(Act::Accept) && ada.allows(Act::Resign));
}

#[test]
fn a_draw_offer_outlasts_its_makers_move_home() {
    let mut record = between(pairs_nearly_home(""), &["Ada", "Ben", "hard", "hard"]);
    let draw = Command::Offer(OfferKind::Draw);
    record.table.apply(seat(1), draw, 0).unwrap();
    let home = Command::Move("p12-o13".parse().unwrap());
    record.table.apply(seat(1), home, 0).unwrap();
    assert!(record.table.offer().is_some());
}

#[test]
fn a_seat_that_is_home_has_one_round_to_ask_for_a_takeback() {
    let ask_after = |moves| {
        let game = after(pairs_nearly_home(""), moves);
        let mut record = between(game, &["Ada", "Ben", "hard", "hard"]);
        record
            .table
            .apply(seat(1), Command::Offer(OfferKind::Takeback), 0)
    };
    assert_eq!(ask_after("p12-o13 r10-q9 p6-q7 j8-i9"), Ok(Event::Offered));
    assert_eq!(
        ask_after("p12-o13 r10-q9 p6-q7 j8-i9 q9-r10"),
        Err(Refusal::HomeTooLong)
    );
}

#[test]
fn shutting_a_partner_in_is_warned_of_and_announced() {
    let armies = [
        "l14 n14 k13 m13 p12 m11",
        NEARLY_NORTH_EAST,
        "m15 l4 n4 k5 m5 o5",
        "d6 f6 h6 e7 g7 i9",
    ];
    let mut game = game_with(PAIRS, &armies);
    let notice = |game: &Game| {
        let record = between(game.clone(), &["Ada", "Ben", "Cy", "Di"]);
        record.blockade_text().unwrap().to_string()
    };
    assert!(notice(&game).starts_with("Ada must let the marble at m15 out"));
    game = after(game, "p12-o13");
    assert_eq!(
        notice(&game),
        "The marble at m15 is shut in for good, so Ada and Cy cannot finish."
    );
}

#[test]
fn a_hint_says_that_it_lets_a_partner_out() {
    let position = "3/11/111/111./.......1...../.......1..../.........../2222222222/........./4444444444/.........../............/............./3333/333/33/. 1";
    let game = game_at("tournament,players=4,teams=opposite", position);
    let hint = hint_within(&game, &Limits::nodes(20_000)).unwrap();
    let advice = hint.why().text().to_string();
    assert!(
        advice.contains("opens a way out for the marble at m17"),
        "{advice}"
    );
}

#[test]
fn the_ending_names_the_side() {
    let game = after(pairs_nearly_home(""), "p12-o13 r10-t10 p6-o5");
    assert_eq!(game.places(), Some(vec![1, 2, 1, 2]));
    for (names, heading, outcome) in [
        (
            ["Ada", "Ben", "Cy", "Di"],
            "Ada and Cy v Ben and Di",
            "Ada and Cy win",
        ),
        (["Ada", "Ben", "Ada", "Ben"], "Ada v Ben", "Ada wins"),
        (
            ["", "", "", ""],
            "Red and Yellow v Blue and Green",
            "Red and Yellow win",
        ),
        (
            ["hard"; 4],
            "Computer (hard) v Computer (hard)",
            "Team A wins",
        ),
    ] {
        let record = between(game.clone(), &names);
        assert_eq!(record.heading().to_string(), heading);
        assert_eq!(record.outcome().unwrap().text().to_string(), outcome);
    }
}

#[test]
fn one_seat_resigns_for_its_side() {
    let rules = "players=6,teams=opposite".parse().unwrap();
    let game = after(Game::new(rules), "resign:4");
    assert_eq!(game.turn(), Some(seat(2)));
    assert_eq!(game.position().occupied().len(), 40);
    let reread = Position::parse(rules, &game.position().to_string()).unwrap();
    assert_eq!(Game::from_position(reread).place(seat(1)), Some(3));
    assert_eq!(
        news(&between(game.clone(), &[])),
        ["Green resigned. Play goes on without Team A."]
    );

    let game = after(game, "timeout:2");
    assert_eq!(game.ending(), Some(Ending::Timeout));
    assert_eq!(game.places(), Some(vec![3, 2, 1, 3, 2, 1]));
}

#[test]
fn a_position_cannot_lack_half_a_side() {
    let rules: Rules = PAIRS.parse().unwrap();
    let text = Position::start(rules).to_string().replace('3', ".");
    let refusal = Position::parse(rules, &text).unwrap_err();
    assert!(refusal.to_string().starts_with("seat 3 has no pieces"));
}

#[test]
fn the_last_round_outlasts_the_limit_and_a_finish_in_it_ties() {
    let start = pairs_nearly_home("turns=equal,limit=1");
    let game = after(start, "p12-o13 r10-t10 p6-o5");
    assert!(game.is_last_round());
    let mut record = between(game.clone(), &["Ada", "Ben", "Cy", "Di"]);
    assert!(news(&record)[0].starts_with("Ada and Cy finished. Anyone still to move"));
    let di = record.table.permissions(&Standpoint::online([seat(4)]));
    assert!(!di.allows(Act::OfferDraw));
    let draw = Command::Offer(OfferKind::Draw);
    assert_eq!(
        record.table.apply(seat(4), draw, 0),
        Err(Refusal::LastRound)
    );
    for last in ["j8-i9", "resign:4"] {
        let game = after(game.clone(), last);
        assert_eq!(game.ending(), Some(Ending::Goal));
        assert_eq!(game.places(), Some(vec![1, 2, 1, 2]));
    }

    let duel = game_with("board=small,turns=equal", &[NEARLY_NORTH, NEARLY_SOUTH]);
    let waiting = after(duel, "p12-o13");
    assert!(Game::from_position(*waiting.position()).is_last_round());
    for (reply, places) in [("p6-o5", [1, 1]), ("p6-q7", [1, 2])] {
        let game = after(waiting.clone(), reply);
        assert_eq!(game.places().unwrap(), places);
        assert_eq!(
            Game::from_position(*game.position()).places().unwrap(),
            places
        );
    }
}
