//! Partners, and players with several sets, around one screen.

use starhop_client::{Control, Field, Heading, Intent, Setup};
use starhop_rules::{Hole, Star};

use super::press;
use crate::support::{Person, eventually, record, seat, type_move};

fn at_table(label: &str) -> Setup {
    let choices = Setup::default().choices(Field::Table);
    let (_, setup) = choices
        .into_iter()
        .find(|(title, _)| title == label)
        .unwrap();
    setup
}

fn titles(setup: &Setup) -> Vec<String> {
    let fields = setup.main_fields().into_iter();
    fields.map(|field| setup.title(field)).collect()
}

#[test]
fn the_form_has_a_row_for_each_player_and_remembers_its_table() {
    let partners = [
        "Team A: Red",
        "Team A: Yellow",
        "Team B: Blue",
        "Team B: Green",
    ];
    assert_eq!(titles(&at_table("2 v 2 partners"))[2..6], partners);
    let mut setup = at_table("Two sets each");
    assert_eq!(
        titles(&setup),
        ["Game", "Table", "Red and Yellow", "Blue and Green", "Clock"]
    );

    setup.cycle(Field::Preset, true);
    setup.set_name(seat(1), "Ada");
    let person = Person::new("");
    setup.remember(&person.client);
    let last = Setup::last(&person.restarted());
    assert_eq!(last, setup);
    assert_eq!(
        last.summary(),
        "Tournament, 2 players with 2 sets each · Ada v match me"
    );
    assert_eq!(
        person.client.start(&last).view().title,
        "Ada v Computer (level 3)"
    );
}

#[test]
fn a_player_with_two_sets_sees_which_is_to_move_and_is_asked_once() {
    let person = Person::new("");
    let mut session = person.client.start(&at_table("Two sets each"));
    assert_eq!(session.view().status, "Your turn with Red: pick a marble");
    type_move(&mut session, "j4-k5");
    eventually(|| {
        session.poll();
        (session.view().status == "Your turn with Yellow: pick a marble").then_some(())
    });
    session.send(Intent::Click("k5".parse().unwrap()));
    let notice = session.view().notice.unwrap();
    assert_eq!(
        notice,
        "The marble at k5 is on your side, but this is Yellow's turn."
    );

    press(&mut session, Control::Draw);
    assert_eq!(session.view().question.unwrap(), "End the game as a draw?");
    press(&mut session, Control::Resign);
    assert_eq!(session.view().question.unwrap(), "Resign this game?");
    session.send(Intent::Answer(true));
    let view = session.view();
    assert_eq!(
        view.result.as_deref(),
        Some("Computer (level 3) wins: You resigned")
    );
    let sides = view.sides_by_place().into_iter();
    let sides: Vec<String> = sides
        .map(|side| format!("{}: {}", side.name, side.standing))
        .collect();
    assert_eq!(sides[1], "You: resigned, 2nd");

    press(&mut session, Control::Rematch);
    assert_eq!(session.view().title, "Computer (level 3) v You");
}

#[test]
fn resigning_says_that_it_is_for_the_team() {
    let person = Person::new("");
    let mut session = person.client.start(&at_table("2 v 2 partners"));
    press(&mut session, Control::Resign);
    assert_eq!(
        session.view().question.unwrap(),
        "Resign for your whole team?"
    );

    let mut session = person
        .client
        .open(record("[Rules \"players=4,teams=opposite\"]"));
    press(&mut session, Control::Resign);
    assert_eq!(
        session.view().question.unwrap(),
        "Resign for Red and Yellow?"
    );
}

#[test]
fn the_cursor_stays_on_the_small_board() {
    for hole in Star::SMALL.holes() {
        for heading in [Heading::Up, Heading::Down, Heading::Left, Heading::Right] {
            for turn in 0..6 {
                assert!(Star::SMALL.contains(heading.on(Star::SMALL, hole, turn)));
            }
        }
    }
    assert_eq!(Heading::Up.on(Star::SMALL, Hole::CENTRE, 0).row(), 10);
}

#[test]
fn two_people_with_no_names_are_two_players_however_many_sets_they_have() {
    let mut setup = at_table("Two sets each");
    let choices = setup.choices(Field::Seat(seat(2))).into_iter();
    let mut people = choices.filter(|(label, _)| label == "person");
    setup = people.next().unwrap().1;
    let person = Person::new("");
    let view = person.client.start(&setup).view();
    assert_eq!(view.title, "Player 1 v Player 2");
    assert!(view.description.contains("2 players with 2 sets each"));
}
