//! Local play through the client's session.

mod keeping;
mod teams;
mod telling;

use std::collections::BTreeSet;

use starhop_ai::coach::Exercise;
use starhop_client::{Control, Field, Heading, Intent, Session, Setup, Shelf};
use starhop_rules::{Game, Hole, Level, OptionId, RuleOption, Seat, Star};
use starhop_store::Animation;

use crate::support::{Person, game_with, hole, record, self_play, type_move, view_when};

/// A solitaire in which `k5` can hop to `m7`, `k9` and `m11`.
fn ladder() -> Game {
    game_with("players=1", &["m1 l2 n2 k3 m3 o3 k5 l6 l8 l10"])
}

fn click(name: &str) -> Intent {
    Intent::Click(hole(name))
}

fn press(session: &mut Session, control: Control) {
    assert!(session.view().allows(control), "{control:?} is not offered");
    session.send(Intent::Use(control));
}

fn confirm(session: &mut Session, control: Control) {
    press(session, control);
    session.send(Intent::Answer(true));
}

/// The move that these intents make on the ladder, if they make one.
fn move_made_by(intents: &[Intent]) -> Option<String> {
    let person = Person::new("");
    let mut session = person.sits(ladder(), "human");
    for intent in intents {
        session.send(intent.clone());
    }
    session.view().moves.first().map(|row| row.text.clone())
}

#[test]
fn a_chain_is_played_at_once_or_hop_by_hop() {
    let far = [click("k5"), click("m11")];
    assert_eq!(move_made_by(&far).unwrap(), "k5-m7-k9-m11");

    let one_hop = [click("k5"), click("m7")];
    assert_eq!(move_made_by(&one_hop), None);

    let there_and_back = [
        click("k5"),
        click("m7"),
        click("k9"),
        Intent::Use(Control::BackHop),
        click("m7"),
    ];
    assert_eq!(move_made_by(&there_and_back).unwrap(), "k5-m7");

    let dragged = [Intent::Lift(hole("k5")), Intent::Drop(hole("m7"))];
    assert_eq!(move_made_by(&dragged).unwrap(), "k5-m7");
}

#[test]
fn a_refusal_keeps_the_piece_in_hand_and_says_why() {
    let person = Person::new("");
    let mut session = person.sits(ladder(), "human");
    session.send(Intent::Lift(hole("k5")));
    session.send(Intent::Drop(hole("o5")));
    let view = session.view();
    assert_eq!(view.notice.unwrap(), "There is no piece at m5 to hop over.");
    assert_eq!(view.picture.chain, [hole("k5")]);
}

#[test]
fn undo_goes_back_to_my_turn_and_redo_returns() {
    let person = Person::new("");
    let mut session = person.sits(Game::new("players=3".parse().unwrap()), "human,easy,hard");
    type_move(&mut session, "j4-k5");
    let round = view_when(&mut session, |view| view.moves.len() == 3).moves;
    press(&mut session, Control::Undo);
    assert!(session.view().moves.is_empty());
    press(&mut session, Control::Redo);
    assert_eq!(session.view().moves, round);
}

#[test]
fn a_seat_with_no_move_is_passed_for_and_the_players_are_told() {
    let person = Person::new("");
    let armies = [
        "m17 l16 n16 k15 m15 o15 j14 l14 n14 m1",
        "p14 l2 n2 k3 o3 m9 m7 k9 o9 m11",
    ];
    let walled_in = game_with("classic,corners=closed,goal=locked", &armies);
    let view = person.sits(walled_in, "human,human").view();
    assert_eq!(view.moves[0].text, "pass");
    assert_eq!(view.notice.as_deref(), Some("Red had no move, and passed."));
    assert!(!view.allows(Control::Undo));
}

#[test]
fn the_list_the_status_and_the_record_agree_on_a_moves_number() {
    let person = Person::new("");
    let played = record("j4-k5 j14-k13 k5-l6 k13-l12 p4-o5 resign:1");
    let mut session = person.client.open(played);
    assert!(session.text().contains("2. k5-l6"));
    session.send(Intent::Show(3));
    let view = session.view();
    assert_eq!(view.status, "Move 2 of 3");
    assert_eq!(view.move_name(2), "Move 2, Red");
    assert_eq!(view.moves[5].text, "resigned");
    assert_eq!(view.moves[5].seat, Seat::FIRST);

    session.send(Intent::Show(0));
    assert_eq!(session.view().status, "The start of the game");
}

#[test]
fn one_move_is_counted_in_the_singular() {
    let person = Person::new("");
    let mut session = person.sits(ladder(), "human");
    type_move(&mut session, "k5-m11");
    let card = &session.view().cards[0];
    assert_eq!(card.score, "1 move");
    assert!(card.standing.starts_with("1 move, record"));
}

#[test]
fn a_chain_is_shown_hop_by_hop_and_then_the_session_rests() {
    let person = Person::new("");
    person
        .client
        .change_settings(|settings| settings.animation = Animation::Normal);
    let mut session = person.sits(ladder(), "human");
    type_move(&mut session, "k5-m11");
    for landing in ["m7", "k9", "m11"] {
        assert_eq!(session.view().picture.flight.unwrap().to, hole(landing));
        person.time.advance(Animation::Normal.millis_a_hop() + 60);
        session.poll();
    }
    assert_eq!(session.view().picture.flight, None);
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
    let result = session.view().result.unwrap();
    assert_eq!(result, "Red wins: Blue ran out of time");
}

#[test]
fn a_blocking_marble_is_pointed_out_and_the_game_can_be_ended() {
    let armies = [
        "m1 m9 k9 o9 l10 n10 m11 k11 o11 l12",
        "l2 n2 k3 m3 o3 j4 l4 n4 p4 m5",
    ];
    let person = Person::new("Ada");
    let mut session = person.sits(game_with("classic", &armies), "human,hard");
    let notice = session.view().notice.unwrap();
    assert!(notice.starts_with("Only the marble at m1"));
    confirm(&mut session, Control::Draw);
    assert_eq!(session.view().result.unwrap(), "A draw by agreement");
}

#[test]
fn playing_on_from_the_past_leaves_the_saved_game_alone() {
    let person = Person::new("");
    let timed = record("[Clock \"9s/move\"] j4-k5 j14-k13");
    let mut session = person.client.open(timed);
    type_move(&mut session, "k5-l6");
    session.send(Intent::Show(0));
    press(&mut session, Control::PlayFromHere);
    type_move(&mut session, "p4-o5");
    view_when(&mut session, |view| view.moves.len() == 2);

    person.time.advance(60_000);
    press(&mut session, Control::BackToGame);
    assert_eq!(session.view().moves.len(), 3);
    assert_eq!(person.client.resume(1).unwrap().view().moves.len(), 3);
    assert_eq!(Shelf::new(&person.client).count(), 2);
}

#[test]
fn a_resignation_is_for_the_seat_that_was_asked_about() {
    let person = Person::new("");
    let three = record("[Rules \"players=3\"] [Clock \"9s/move\"] [Seat2 \"Ben\"] j4-k5");
    let mut session = person.client.open(three);
    press(&mut session, Control::Resign);
    assert_eq!(session.view().question.unwrap(), "Resign for Ben?");
    person.time.advance(9_000);
    session.poll();
    session.send(Intent::Answer(true));
    let cards = session.view().cards;
    let out: Vec<bool> = cards.iter().map(|card| card.is_out).collect();
    assert_eq!(out, [false, true, false]);
}

#[test]
fn playing_on_from_another_seats_turn_keeps_me_in_my_own() {
    let against_the_computer = "[Player2 \"easy\"] j4-k5 j14-k13";
    let kept_from_a_server = "[Seat1 \"Ada\"] [Seat2 \"Ben\"] j4-k5 j14-k13 resign:1";
    for played in [against_the_computer, kept_from_a_server] {
        let person = Person::new("Ada");
        let mut session = person.client.open(record(played));
        session.send(Intent::Show(1));
        press(&mut session, Control::PlayFromHere);
        let view = view_when(&mut session, |view| view.moves.len() == 2);
        assert_eq!(view.cards[0].name, "Ada");
        assert!(view.status.starts_with("Your turn"));
    }
}

#[test]
fn side_lines_are_left_one_at_a_time_each_as_it_stood() {
    let person = Person::new("");
    let mut session = person.client.open(record("j4-k5 j14-k13 k5-l6"));
    press(&mut session, Control::TurnBoard);
    let mut waiting = Vec::new();
    for entries in [2, 0] {
        session.send(Intent::Show(entries));
        waiting.push(session.view());
        press(&mut session, Control::PlayFromHere);
        assert_eq!(session.view().moves.len(), entries);
        assert_eq!(session.view().picture.turn, 1);
    }
    while let Some(view) = waiting.pop() {
        press(&mut session, Control::BackToGame);
        assert_eq!(session.view(), view);
    }
    assert!(!session.view().allows(Control::BackToGame));
}

#[test]
fn the_rematch_of_a_side_line_has_no_way_back() {
    let person = Person::new("");
    let mut session = person.client.open(record("j4-k5 j14-k13"));
    session.send(Intent::Show(0));
    press(&mut session, Control::PlayFromHere);
    confirm(&mut session, Control::Resign);
    press(&mut session, Control::Rematch);
    let view = session.view();
    assert_eq!(view.cards[1].name, "You");
    assert!(!view.allows(Control::BackToGame));
}

#[test]
fn a_new_record_stores_no_names_that_nobody_typed() {
    let person = Person::new("");
    let session = person.client.start(&Setup::default());
    assert_eq!(session.view().title, "You v Computer (level 3)");
    assert_eq!(session.record().own_seat(), Some(Seat::FIRST));
    for player in session.record().table.players() {
        assert_eq!(player.name, "");
    }
}

#[test]
fn an_exercise_starts_again_to_show_its_answer_and_then_leads_on() {
    let person = Person::new("");
    let lesson = Exercise::find("hop").unwrap();
    let mut session = person.client.practise(lesson);
    type_move(&mut session, "l6-k7");
    assert!(session.view().allows(Control::TryAgain));

    press(&mut session, Control::ShowAnswer);
    let view = session.view();
    assert!(view.moves.is_empty());
    assert_eq!(view.picture.advice, lesson.answer[0]);

    type_move(&mut session, "l6-n8");
    press(&mut session, Control::NextExercise);
    let next = lesson.next().unwrap();
    assert_eq!(session.view().title, next.label().to_string());
    assert_eq!(Shelf::new(&person.client).count(), 0);
}

#[test]
fn progress_and_the_best_solitaire_are_kept() {
    let person = Person::new("");
    let mut lesson = person.client.practise(Exercise::find("hop").unwrap());
    type_move(&mut lesson, "l6-n8");

    let crossing = self_play("players=1", Level::Hard, 1);
    let last_move = crossing.entries().last().unwrap().action.to_string();
    let mut solitaire = person.sits(crossing.rewound(crossing.move_count() - 1), "human");
    type_move(&mut solitaire, &last_move);

    let restarted = person.restarted();
    assert_eq!(restarted.solved(), ["hop".to_owned()].into());
    assert_eq!(restarted.best_solitaire(), Some(crossing.move_count()));
}

#[test]
fn a_solitaire_counts_under_any_preset_but_not_with_help() {
    let crossing = self_play("tournament,players=1", Level::Hard, 1);
    let moves = crossing.move_count();
    let last_move = crossing.entries().last().unwrap().action.to_string();
    let person = Person::new("");

    let mut hinted = person.sits(crossing.rewound(moves - 1), "human");
    press(&mut hinted, Control::Hint);
    type_move(&mut hinted, &last_move);
    let watched = person.sits(crossing.clone(), "hard");
    for mut helped in [hinted, watched] {
        helped.send(Intent::Show(moves - 1));
        press(&mut helped, Control::PlayFromHere);
        type_move(&mut helped, &last_move);
        assert!(helped.view().result.is_some());
    }
    assert_eq!(person.client.best_solitaire(), None);

    let mut unaided = person.sits(crossing.rewound(moves - 1), "human");
    type_move(&mut unaided, &last_move);
    assert_eq!(person.client.best_solitaire(), Some(moves));
}

#[test]
fn the_form_only_makes_valid_games_and_is_remembered() {
    let person = Person::new("");
    let mut setup = Setup::default();
    for step in 0..400 {
        let fields = [setup.main_fields(), setup.option_fields()].concat();
        setup.cycle(fields[step * 7 % fields.len()], step % 3 > 0);
        assert_eq!(setup.rules().to_string().parse(), Ok(setup.rules()));
    }
    setup.remember(&person.client);
    assert_eq!(Setup::last(&person.restarted()).summary(), setup.summary());
}

#[test]
fn the_form_lists_the_released_options_by_their_released_names() {
    let setup = Setup::default();
    let fields = [setup.main_fields(), setup.option_fields()].concat();
    for option in RuleOption::ALL {
        let by_name = Field::Rule(option);
        let by_id = Field::Option(OptionId::from(option));
        assert!(fields.contains(&by_name));
        assert!(!fields.contains(&by_id));
        assert_eq!(setup.title(by_id), setup.title(by_name));
        assert_eq!(setup.choices(by_id), setup.choices(by_name));
    }
}

#[test]
fn cursor_keys_reach_every_hole_and_go_straight_up() {
    for turn in 0..6 {
        let mut reached = BTreeSet::from([Hole::CENTRE]);
        for _ in 0..20 {
            for at in reached.clone() {
                for heading in [Heading::Up, Heading::Down, Heading::Left, Heading::Right] {
                    reached.insert(heading.on(Star::FULL, at, turn));
                }
            }
        }
        assert_eq!(reached.len(), Hole::COUNT);
    }
    let above = Heading::Up.on(Star::FULL, hole("k7"), 0);
    assert_eq!(Heading::Up.on(Star::FULL, above, 0), hole("k9"));
    assert_eq!(Heading::Down.on(Star::FULL, above, 0), hole("k7"));
}
