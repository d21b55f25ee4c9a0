//! A rated game on this device, from the form to the next game.

use starhop_client::{Control, Field, Intent, Occupant, ReviewView, Session, Setup};
use starhop_format::Unrated;
use starhop_rules::{Game, HeadStart, Seat};

use super::{WIN, file, library, nearly_won, record_of};
use crate::support::{Person, record, seat, type_move, view_when};

fn press(session: &mut Session, control: Control) {
    assert!(session.view().allows(control), "{control:?} is not offered");
    session.send(Intent::Use(control));
}

fn resign(session: &mut Session) {
    press(session, Control::Resign);
    session.send(Intent::Answer(true));
}

/// Once the person and the computer have each moved.
fn under_way(person: &Person) -> Session {
    let mut session = person.client.start(&Setup::default());
    type_move(&mut session, "j4-k5");
    view_when(&mut session, |view| view.moves.len() == 2);
    session
}

#[test]
fn the_player_knows_beforehand_what_makes_a_game_unrated() {
    assert!(
        Setup::default()
            .outlook()
            .unwrap()
            .contains("Rated, unless")
    );
    let person = Person::new("");
    let view = person.client.start(&Setup::default()).view();
    assert_eq!(view.description, "Classic, rated");
    assert!(view.notice.unwrap().contains("rated, unless"));
}

#[test]
fn any_help_makes_a_game_unrated_and_the_ending_says_so() {
    let coach = "Not rated: the coach helped.";
    let cases = [
        (Control::Hint, coach),
        (Control::Review, coach),
        (Control::PlayFromHere, coach),
        (Control::Undo, "Not rated: a move was taken back."),
    ];
    for (control, reason) in cases {
        let person = Person::new("");
        let mut session = under_way(&person);
        if control == Control::PlayFromHere {
            session.send(Intent::Show(1));
            press(&mut session, control);
            press(&mut session, Control::BackToGame);
        } else {
            press(&mut session, control);
        }
        drop(session);

        let mut resumed = person.restarted().resume(1).unwrap();
        assert_eq!(resumed.view().description, "Classic, not rated");
        resign(&mut resumed);
        assert_eq!(resumed.view().aftermath[0], reason);
        let record = record_of(&person);
        assert_eq!((record.results.lost, record.rated_games), (1, 0));
    }
}

#[test]
fn a_win_gives_its_margin_the_rating_and_a_stronger_next_game() {
    let person = Person::new("");
    let (record, last_move) = nearly_won();
    let mut session = person.client.open(record);
    type_move(&mut session, &last_move);
    let aftermath = session.view().aftermath;
    let margin = session.record().margins().unwrap()[1].unwrap();
    let after = record_of(&person);
    assert_eq!(aftermath[0], format!("Winning margin: {margin} moves."));
    assert!(aftermath[1].starts_with("Your rating rose by"));
    assert!(aftermath[1].ends_with(&format!(" to {}.", after.rating.rating)));
    assert!(after.matched_level.level > 6);

    // Looking back over it is no help.
    press(&mut session, Control::Review);
    assert_eq!(person.client.resume(1).unwrap().view().aftermath, aftermath);

    press(&mut session, Control::NextGame);
    let next = session.record();
    assert_eq!(
        next.table.strength(Seat::FIRST).unwrap().number(),
        after.matched_level.level
    );
    assert_eq!(next.own_seat(), Some(seat(2)));
    assert!(next.is_rated());
}

#[test]
fn undoing_a_loss_does_not_take_it_off_the_record() {
    let person = Person::new("");
    let mut session = under_way(&person);
    resign(&mut session);
    let lost = record_of(&person);
    press(&mut session, Control::Undo);
    press(&mut session, Control::Redo);
    assert_eq!(record_of(&person), lost);

    press(&mut session, Control::Undo);
    type_move(&mut session, "p4-o5");
    assert_eq!(record_of(&person), lost);
    let (copy, _) = library(&person).load(2).unwrap();
    assert_eq!((copy.is_rated(), copy.end_time()), (false, None));
}

#[test]
fn match_me_goes_by_whoever_is_named_on_the_form() {
    let person = Person::new("Ada");
    file(&person, &[WIN]);
    let level_for = |name| {
        let mut setup = Setup::default();
        setup.set_name(Seat::FIRST, name);
        let session = person.client.start(&setup);
        session.record().table.strength(seat(2)).unwrap().number()
    };
    assert!(level_for("") > 7);
    assert_eq!(level_for("Ben"), 3);
}

#[test]
fn a_head_start_is_offered_between_two_people_alone() {
    let person = Person::new("");
    let mut setup = Setup::default();
    assert!(!setup.main_fields().contains(&Field::HeadStart));
    setup.cycle(Field::Seat(seat(2)), false);
    assert!(setup.main_fields().contains(&Field::HeadStart));
    setup.cycle(Field::HeadStart, false);
    assert_eq!(setup.value(Field::HeadStart), "Blue, 8 moves");
    let session = person.client.start(&setup);
    assert_eq!(
        session.view().description,
        "Classic, head start: Blue, 8 moves"
    );

    setup.cycle(Field::Seat(seat(2)), true);
    let session = person.client.start(&setup);
    assert_eq!(HeadStart::of(session.record().game().start()), None);
}

#[test]
fn a_review_rates_each_seat_and_leads_to_a_lesson_and_back() {
    let person = Person::new("");
    let (mut record, _) = nearly_won();
    record.table.exchange_players(seat(1), seat(2));
    record.table.rewind(41, 0);
    let mut session = person.client.open(record);
    press(&mut session, Control::Review);
    let view = view_when(&mut session, |view| !view.habits.is_empty());
    let Some(ReviewView::Ready(review, _)) = &view.review else {
        panic!("{:?}", view.review);
    };
    let [hard, easy] = [0, 1].map(|index| review.seats[index].accuracy.unwrap());
    assert!(hard > easy + 5, "{hard} and {easy}");
    assert_eq!(view.habits.len(), 1);
    assert!(view.habits[0].text.starts_with("Your commonest mistake: "));

    session.send(Intent::Lesson(0));
    assert_eq!(session.view().title, view.habits[0].lesson.title);
    press(&mut session, Control::ShowAnswer);
    press(&mut session, Control::BackToGame);
    assert_eq!(session.view().review, view.review);
}

#[test]
fn a_win_from_another_games_moves_is_nobodys_feat() {
    let person = Person::new("Ada");
    let (mut record, last_move) = nearly_won();
    record.table.rename(Seat::FIRST, "Ben");
    record.table.replay(last_move.parse().unwrap(), 0).unwrap();
    let mut session = person.client.open(record);
    session.send(Intent::Step(-1));
    press(&mut session, Control::PlayFromHere);
    type_move(&mut session, &last_move);
    let after = record_of(&person);
    assert_eq!((after.name.as_str(), after.results.won), ("Ben", 1));
    assert_eq!(after.highest_level_beaten, None);
    assert_eq!(after.matched_level.level, 3);
}

#[test]
fn a_review_after_resigning_among_three_leaves_the_loss_rated() {
    let person = Person::new("");
    let tags = r#"[Rules "classic,players=3"] [You "1"] [Player2 "1"] [Player3 "1"] [Rated "yes"]"#;
    let mut session = person.client.open(record(tags));
    type_move(&mut session, "j4-k5");
    view_when(&mut session, |view| view.moves.len() == 3);
    resign(&mut session);
    press(&mut session, Control::Review);
    assert!(session.record().is_rated());
}

#[test]
fn a_game_that_was_undone_far_back_is_not_rated_when_reopened() {
    let person = Person::new("");
    let mut session = person.client.open(nearly_won().0);
    for _ in 0..5 {
        press(&mut session, Control::Undo);
    }
    let (saved, _) = library(&person).load(1).unwrap();
    assert_eq!(saved.game(), nearly_won().0.game());
    assert!(!saved.is_rated());
}

#[test]
fn a_computer_partner_makes_a_game_unrated() {
    let person = Person::new("");
    let rules = "classic,players=4,teams=opposite".parse().unwrap();
    let seated = |occupants: &[Occupant]| person.client.seated(Game::new(rules), occupants, None);
    let occupants = [
        Occupant::Human,
        Occupant::Matched,
        Occupant::Matched,
        Occupant::Matched,
    ];
    assert_eq!(seated(&occupants).why_unrated(), Some(Unrated::Partnered));
    assert!(seated(&occupants[..2]).is_rated());
}
