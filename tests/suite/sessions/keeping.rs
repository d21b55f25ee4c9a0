//! Nothing that a session does takes a game out of the library unasked.

use starhop_client::{Control, Intent, Session, Shelf};

use super::{confirm, press};
use crate::support::{Person, record, type_move, view_when};

const SIX_MOVES: &str = "j4-k5 j14-k13 k5-l6 k13-l12 p4-o5 p14-o13";

/// Game 1 of a new library, as if it had just been opened from the list.
fn saved(person: &Person, text: &str) -> Session {
    let library = starhop_store::Library::open(person.folder.path()).unwrap();
    let slot = library.save(None, &record(text), 0).unwrap();
    person.client.resume(slot.id).unwrap()
}

fn stored(person: &Person, id: i64) -> String {
    person.restarted().resume(id).unwrap().text()
}

fn games_kept(person: &Person) -> usize {
    Shelf::new(&person.client).count()
}

#[test]
fn undo_leaves_a_finished_game_whole_and_plays_on_in_a_copy() {
    let person = Person::new("");
    let mut session = saved(&person, "j4-k5 j14-k13 resign:1");
    let whole = stored(&person, 1);
    press(&mut session, Control::Review);
    press(&mut session, Control::Undo);
    assert!(session.view().news[0].starts_with("The saved game stays whole"));
    assert_eq!(stored(&person, 1), whole);
    assert_eq!(games_kept(&person), 1);

    type_move(&mut session, "k5-l6");
    let view = session.view();
    assert!(view.notice.unwrap().starts_with("This is now a copy"));
    assert!(view.news.is_empty());
    drop(session);
    assert_eq!(stored(&person, 1), whole);
    assert!(stored(&person, 2).contains("k5-l6"));
}

#[test]
fn looking_back_by_undo_and_redo_changes_nothing_and_copies_nothing() {
    let person = Person::new("");
    let mut session = saved(&person, "[Clock \"1m+0s\"] j4-k5 j14-k13");
    person.time.advance(60_000);
    session.poll();
    let whole = stored(&person, 1);
    assert!(whole.contains("timeout:1"));
    for control in [Control::Undo, Control::Undo, Control::Redo, Control::Redo] {
        press(&mut session, control);
        person.time.advance(1_000);
        assert_eq!(stored(&person, 1), whole);
    }
    press(&mut session, Control::Undo);
    drop(session);
    assert_eq!(stored(&person, 1), whole);
    assert_eq!(games_kept(&person), 1);
}

#[test]
fn a_computer_that_moves_after_an_undone_ending_moves_in_a_copy() {
    let person = Person::new("");
    let mut session = saved(&person, "[Player2 \"easy\"] j4-k5 resign:1");
    let whole = stored(&person, 1);
    press(&mut session, Control::Undo);
    view_when(&mut session, |view| view.moves.len() == 2);
    assert_eq!(stored(&person, 1), whole);
    assert_eq!(games_kept(&person), 2);
}

#[test]
fn a_slip_is_put_right_in_place() {
    let person = Person::new("");
    let mut session = saved(&person, SIX_MOVES);
    press(&mut session, Control::Undo);
    assert!(!stored(&person, 1).contains("p14-o13"));
    type_move(&mut session, "l12-m11");
    assert!(stored(&person, 1).contains("l12-m11"));
    assert_eq!(games_kept(&person), 1);
}

#[test]
fn a_long_undo_or_one_past_a_comment_loses_nothing() {
    let commented = format!("{SIX_MOVES} {{the best move}}");
    for (text, undos) in [(SIX_MOVES, 5), (&commented, 1)] {
        let person = Person::new("");
        let mut session = saved(&person, text);
        let whole = stored(&person, 1);
        for _ in 0..undos {
            press(&mut session, Control::Undo);
        }
        assert_eq!(stored(&person, 1), whole);
        confirm(&mut session, Control::Resign);
        assert_eq!(stored(&person, 1), whole);
        assert_eq!(games_kept(&person), 2);
    }
}

#[test]
fn two_apps_on_one_game_keep_both_lines_and_say_so() {
    let person = Person::new("");
    let mut first = saved(&person, "j4-k5");
    let mut second = person.restarted().resume(1).unwrap();
    type_move(&mut first, "j14-k13");
    type_move(&mut second, "p14-o13");
    assert!(second.view().notice.unwrap().contains("another window"));
    assert!(stored(&person, 1).contains("j14-k13"));
    assert!(stored(&person, 2).contains("p14-o13"));
}

#[test]
fn a_game_left_for_a_side_line_keeps_the_time_used() {
    let person = Person::new("");
    let mut session = saved(&person, "[Clock \"1m+0s\"] j4-k5 j14-k13");
    person.time.advance(20_000);
    session.send(Intent::Show(0));
    press(&mut session, Control::PlayFromHere);
    drop(session);
    let view = person.client.resume(1).unwrap().view();
    assert_eq!(view.cards[0].clock.as_deref(), Some("0:40"));
}

#[test]
fn a_picture_is_not_saved_over_a_record() {
    let person = Person::new("");
    let path = person.folder.path().join("game.svg");
    std::fs::write(&path, SIX_MOVES).unwrap();
    assert!(saved(&person, "j4-k5").save_as(&path).is_err());
    assert_eq!(std::fs::read_to_string(&path).unwrap(), SIX_MOVES);
}

#[test]
fn a_game_that_could_not_be_saved_is_not_left_unasked_and_is_saved_later() {
    let person = Person::new("");
    let in_the_way = person.folder.path().join("library.sqlite");
    std::fs::create_dir(&in_the_way).unwrap();
    let mut session = person.client.open(record("j4-k5"));
    assert_eq!(session.leaving_question(), None);
    confirm(&mut session, Control::Resign);
    let question = session.leaving_question().unwrap();
    press(&mut session, Control::Rematch);
    assert_eq!(session.view().question.unwrap(), question);
    session.send(Intent::Answer(false));

    press(&mut session, Control::Undo);
    type_move(&mut session, "j14-k13");
    std::fs::remove_dir(in_the_way).unwrap();
    person.time.advance(2_000);
    session.poll();
    assert_eq!(session.leaving_question(), None);
    assert!(stored(&person, 1).contains("resign:2"));
    assert!(stored(&person, 2).contains("j14-k13"));
}
