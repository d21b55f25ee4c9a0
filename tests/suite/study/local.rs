//! The study board and the puzzles on this device, with the library.

use starhop_ai::coach::Exercise;
use starhop_client::{Control, Intent, Session, Setup, Statistics, StudyIntent};
use starhop_format::Record;
use starhop_protocol::study::StudyEdit;
use starhop_rules::{Game, Level, Notation, Rules};
use starhop_store::Library;

use super::moves_of;
use crate::support::{Person, play_out, record, seated, type_move, view_when};

const LOSS: &str = r#"[You "1"] [Player2 "7"] [Rated "yes"] j4-k5 j14-k13 resign:1"#;

fn press(session: &mut Session, control: Control) {
    assert!(session.view().allows(control), "{control:?} is not offered");
    session.send(Intent::Use(control));
}

fn library(person: &Person) -> Library {
    Library::open(person.folder.path()).unwrap()
}

/// Oldest first.
fn saved(person: &Person) -> Vec<Record> {
    let mut ids = library(person).find("").unwrap();
    ids.sort();
    ids.into_iter()
        .map(|id| library(person).load(id).unwrap().0)
        .collect()
}

fn studying(person: &Person, text: &str, entries: usize) -> Session {
    let id = library(person).save(None, &record(text), 0).unwrap().id;
    let mut session = person.client.resume(id).unwrap();
    session.send(Intent::Show(entries));
    press(&mut session, Control::Study);
    session
}

#[test]
fn a_variation_is_kept_with_the_game_and_a_promotion_goes_into_a_copy() {
    let person = Person::new("");
    let mut session = studying(&person, LOSS, 1);
    let results = || {
        Statistics::read(&person.client)
            .unwrap()
            .record()
            .clone()
            .results
    };
    let before = results();
    type_move(&mut session, "p14-o13");
    let annotated = "1. j4-k5 j14-k13 (1... p14-o13) resign:1";
    assert_eq!(
        saved(&person).iter().map(moves_of).collect::<Vec<_>>(),
        [annotated]
    );

    press(&mut session, Control::Promote);
    assert!(
        session
            .view()
            .notice
            .unwrap()
            .contains("stays as it was played")
    );
    let promoted = "1. j4-k5 p14-o13 (1... j14-k13 resign:1)";
    assert_eq!(
        saved(&person).iter().map(moves_of).collect::<Vec<_>>(),
        [annotated, promoted]
    );
    assert_eq!(
        (results(), person.client.last_game().unwrap()),
        (before, None)
    );
    assert!(person.client.resume(2).unwrap().view().study.is_some());

    press(&mut session, Control::Undo);
    assert_eq!(saved(&person).len(), 1);
    assert!(saved(&person)[0].is_rated());
}

#[test]
fn a_game_goes_on_with_its_notes_and_is_no_longer_rated() {
    let person = Person::new("");
    let mut session = studying(&person, &LOSS.replace(" resign:1", ""), 0);
    type_move(&mut session, "m3-o5");
    press(&mut session, Control::BackToGame);
    session.send(Intent::Show(usize::MAX));
    type_move(&mut session, "k5-l6");
    let [game] = &saved(&person)[..] else {
        panic!("it was saved twice");
    };
    assert!(moves_of(game).starts_with("1. j4-k5 (1. m3-o5) j14-k13 2. k5-l6"));
    assert!(!game.is_rated());
}

#[test]
fn the_lines_follow_the_board_and_stop_when_nobody_looks() {
    let person = Person::new("");
    let mut session = person.client.study(record("j4-k5"));
    let first_move = |session: &mut Session| {
        let view = view_when(session, |view| !view.picture.advice.is_empty());
        assert_eq!(view.picture.runners_up.len(), 2);
        view.picture.advice[0].row()
    };
    assert!(first_move(&mut session) < 5);
    session.send(Intent::Step(1));
    assert!(first_move(&mut session) > 13);

    session.set_watched(false);
    session.send(Intent::Study(StudyIntent::Lines(3)));
    assert_eq!(session.view().study.unwrap().analysis, None);
    session.set_watched(true);
    assert!(first_move(&mut session) > 13);
    assert!(saved(&person).is_empty());
}

fn reviewed(person: &Person) -> Session {
    let game = play_out(Game::new(Rules::default()), &[Level::Easy, Level::Hard], 2);
    let mut session = person.client.open(seated(game.rewound(40), "human,hard"));
    press(&mut session, Control::Review);
    view_when(&mut session, |view| view.allows(Control::ReplayMistakes));
    session
}

#[test]
fn a_review_writes_its_better_moves_once() {
    let person = Person::new("");
    let mut session = reviewed(&person);
    press(&mut session, Control::AddBetterMoves);
    let first = session.record().clone();
    assert!(moves_of(&first).contains("{Instead of "));
    assert_eq!(first.game().move_count(), 40);
    press(&mut session, Control::AddBetterMoves);
    view_when(&mut session, |view| view.allows(Control::AddBetterMoves));
    assert_eq!(session.record(), &first);
    assert!(matches!(&saved(&person)[..], [only] if only.is_study()));
}

#[test]
fn mistakes_become_puzzles_that_wait_until_they_are_tried() {
    let person = Person::new("");
    let mut session = reviewed(&person);
    press(&mut session, Control::ReplayMistakes);
    let due = person.restarted().due_puzzles();
    assert!(due.len() > 1);
    let task = session.view().description;
    type_move(&mut session, task.split(' ').nth(2).unwrap());
    assert!(session.view().status.contains("the move that you played"));
    press(&mut session, Control::TryAgain);
    type_move(
        &mut session,
        &Notation::from(&due[0].answer[0][..]).to_string(),
    );
    press(&mut session, Control::NextExercise);
    assert_eq!(session.view().description, due[1].text);
    press(&mut session, Control::BackToGame);
    assert!(session.view().review.is_some());
    assert_eq!(person.client.due_puzzles(), due[1..]);
}

#[test]
fn being_shown_the_answer_is_a_miss() {
    let rating_after = |looks: bool| {
        let person = Person::new("");
        let puzzle = &Exercise::puzzles()[0];
        let mut session = person.client.practise(puzzle);
        if looks {
            press(&mut session, Control::ShowAnswer);
        }
        for path in &puzzle.answer {
            type_move(&mut session, &Notation::from(&path[..]).to_string());
        }
        let words = session.view().comment.unwrap();
        words.split(' ').nth(2).unwrap().parse::<i32>().unwrap()
    };
    assert!(rating_after(true) < 1_000 && rating_after(false) > 1_000);
}

#[test]
fn a_game_from_a_position_has_its_rules_and_is_not_rated() {
    let start = *record("[Rules \"super,players=3\"] m3-o5")
        .game()
        .position();
    let setup = Setup::default().starting_at(start);
    assert!(setup.outlook().unwrap().starts_with("Not rated") && setup.option_fields().is_empty());
    assert_eq!(
        *Person::new("").client.start(&setup).record().game().start(),
        start
    );
}

#[test]
fn notes_on_a_game_from_a_file_are_there_when_it_is_studied_again() {
    let person = Person::new("");
    let mut session = person.client.open(record("j4-k5 p14-o13 resign:1"));
    for words in ["first", "second"] {
        press(&mut session, Control::Study);
        let text = words.to_owned();
        session.send(Intent::Study(StudyIntent::Edit(StudyEdit::Comment {
            text,
        })));
        press(&mut session, Control::BackToGame);
    }
    press(&mut session, Control::Study);
    assert_eq!(session.view().comment.as_deref(), Some("second"));
    assert_eq!(library(&person).find("").unwrap().len(), 1);
}
