//! Local play through the client's session.

use starhop_client::{Control, Field, Heading, Intent, Setup, Shelf};
use starhop_rules::{Game, Hole};
use starhop_store::Animation;

use crate::support::{Person, game_with, hole, record, type_move, view_when};

fn ladder() -> Game {
    game_with("players=1", &["m1 l2 n2 k3 m3 o3 k5 l6 l8 l10"])
}

#[test]
fn a_chain_is_played_at_once_or_hop_by_hop() {
    let person = Person::new("");
    let played = |intents: &[Intent]| {
        let mut session = person.sits(ladder(), "human");
        intents
            .iter()
            .for_each(|intent| session.send(intent.clone()));
        session.view().moves.first().map(|row| row.text.clone())
    };
    let click = |name| Intent::Click(hole(name));
    assert_eq!(
        played(&[click("k5"), click("m11")]).unwrap(),
        "k5-m7-k9-m11"
    );
    assert_eq!(played(&[click("k5"), click("m7")]), None);
    assert_eq!(
        played(&[
            click("k5"),
            click("m7"),
            click("k9"),
            Intent::Use(Control::BackHop),
            click("m7")
        ])
        .unwrap(),
        "k5-m7"
    );
    assert_eq!(
        played(&[Intent::Lift(hole("k5")), Intent::Drop(hole("m7"))]).unwrap(),
        "k5-m7"
    );
}

#[test]
fn a_refusal_keeps_the_piece_in_hand_and_says_why() {
    let mut session = Person::new("").sits(ladder(), "human");
    [Intent::Lift(hole("k5")), Intent::Drop(hole("o5"))]
        .into_iter()
        .for_each(|intent| session.send(intent));
    assert_eq!(
        (
            session.view().notice.unwrap().as_str(),
            session.view().picture.chain
        ),
        ("There is no piece at m5 to hop over.", vec![hole("k5")])
    );
}

#[test]
fn undo_goes_back_to_my_turn_and_redo_returns() {
    let person = Person::new("");
    let mut session = person.sits(Game::new("players=3".parse().unwrap()), "human,easy,hard");
    type_move(&mut session, "j4-k5");
    let round = view_when(&mut session, |view| view.moves.len() == 3).moves;
    session.send(Intent::Use(Control::Undo));
    assert!(session.view().moves.is_empty());
    session.send(Intent::Use(Control::Redo));
    assert_eq!(session.view().moves, round);
}

#[test]
fn a_chain_is_shown_hop_by_hop_and_then_the_session_rests() {
    let person = Person::new("");
    person
        .client
        .change_settings(|settings| settings.animation = Animation::Normal);
    let mut session = person.sits(ladder(), "human");
    type_move(&mut session, "k5-m11");
    let mut landing = |_| {
        let flight = session
            .view()
            .picture
            .flight
            .map(|flight| flight.to.to_string());
        person.time.advance(Animation::Normal.millis_a_hop() + 60);
        session.poll();
        flight.unwrap_or_default()
    };
    assert_eq!([0; 4].map(&mut landing), ["m7", "k9", "m11", ""]);
    assert_eq!(session.next_change(), None);
}

#[test]
fn clocks_survive_a_restart_and_then_run_out() {
    let person = Person::new("");
    let mut session = person.client.open(record("[Clock \"1m+0s\"]"));
    type_move(&mut session, "j4-k5");
    person.time.advance(20_000);
    drop(session);
    person.time.advance(999_000);
    let mut session = person.restarted().resume(1).unwrap();
    assert_eq!(session.view().cards[1].clock.as_deref(), Some("0:40"));
    person.time.advance(40_000);
    session.poll();
    assert_eq!(
        session.view().result.unwrap(),
        "Red wins: Blue ran out of time"
    );
}

#[test]
fn a_blocking_marble_is_pointed_out_and_the_game_can_be_ended() {
    let game = game_with(
        "classic",
        &[
            "m1 m9 k9 o9 l10 n10 m11 k11 o11 l12",
            "l2 n2 k3 m3 o3 j4 l4 n4 p4 m5",
        ],
    );
    let mut session = Person::new("Ada").sits(game, "human,hard");
    assert!(
        session
            .view()
            .notice
            .unwrap()
            .starts_with("Only the marble at m1")
    );
    [Intent::Use(Control::Draw), Intent::Answer(true)]
        .into_iter()
        .for_each(|intent| session.send(intent));
    assert_eq!(session.view().result.unwrap(), "A draw by agreement");
}

#[test]
fn playing_on_from_the_past_leaves_the_saved_game_alone() {
    let person = Person::new("");
    let mut session = person
        .client
        .open(record("[Clock \"9s/move\"] j4-k5 j14-k13"));
    type_move(&mut session, "k5-l6");
    [
        Intent::Show(0),
        Intent::Use(Control::PlayFromHere),
        Intent::Type("p4-o5".into()),
    ]
    .into_iter()
    .for_each(|intent| session.send(intent));
    view_when(&mut session, |view| view.moves.len() == 2);
    person.time.advance(60_000);
    session.send(Intent::Use(Control::BackToGame));
    assert_eq!(
        (
            session.view().moves.len(),
            person.client.resume(1).unwrap().view().moves.len(),
            Shelf::new(&person.client).count()
        ),
        (3, 3, 2)
    );
}

#[test]
fn progress_and_the_best_solitaire_are_kept() {
    let person = Person::new("");
    type_move(
        &mut person
            .client
            .practise(starhop_ai::coach::Exercise::find("hop").unwrap()),
        "l6-n8",
    );
    let crossing = crate::support::self_play("players=1", starhop_rules::Level::Hard, 1);
    type_move(
        &mut person.sits(crossing.rewound(crossing.move_count() - 1), "human"),
        &crossing.entries().last().unwrap().action.to_string(),
    );
    assert_eq!(
        (
            person.restarted().solved(),
            person.restarted().best_solitaire()
        ),
        (["hop".to_owned()].into(), Some(crossing.move_count()))
    );
}

#[test]
fn the_form_only_makes_valid_games_and_is_remembered() {
    let (person, mut setup) = (Person::new(""), Setup::default());
    for step in 0..400 {
        let fields: Vec<Field> = [setup.main_fields(), setup.option_fields()].concat();
        setup.cycle(fields[step * 7 % fields.len()], step % 3 > 0);
        assert_eq!(setup.rules().to_string().parse(), Ok(setup.rules()));
    }
    setup.remember(&person.client);
    assert_eq!(Setup::last(&person.restarted()).summary(), setup.summary());
}

#[test]
fn cursor_keys_reach_every_hole_and_go_straight_up() {
    for turn in 0..6 {
        let mut reached = std::collections::BTreeSet::from([Hole::CENTRE]);
        for _ in 0..20 {
            let next = |&at: &Hole| {
                [Heading::Up, Heading::Down, Heading::Left, Heading::Right]
                    .map(|heading| heading.from(at, turn))
            };
            reached.extend(reached.iter().flat_map(next).collect::<Vec<_>>());
        }
        assert_eq!(reached.len(), Hole::COUNT);
    }
    assert_eq!(
        [Heading::Up, Heading::Down].map(|back| back.from(Heading::Up.from(hole("k7"), 0), 0)),
        [hole("k9"), hole("k7")]
    );
}
