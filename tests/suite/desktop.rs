//! The desktop app, driven as a person drives it.

mod clicks;
mod files;
mod online;

use std::collections::BTreeMap;

use eframe::egui::epaint::ColorMode;
use eframe::egui::{Color32, Event, Key, Modifiers, Pos2, Shape};
use egui_kittest::kittest::Queryable;
use starhop_client::{Control, ReviewView, Shelf};
use starhop_rules::{Game, Level};

use crate::support::screens::Desktop;
use crate::support::{NEARLY_HOME, Person, choose, eventually, game_at, hole, record, seated};

fn showing(person: &Person, record: starhop_format::Record) -> Desktop {
    let mut desktop = Desktop::new(&person.client);
    desktop.0.state_mut().play(person.client.open(record));
    desktop.settle();
    desktop
}

#[test]
fn a_race_to_the_end_by_label() {
    let person = Person::new("");
    let mut desktop = Desktop::new(&person.client);
    desktop.click("Play now");
    while desktop
        .view_when(|view| !view.movable.is_empty() || view.result.is_some())
        .result
        .is_none()
    {
        let chosen = choose(
            desktop.0.state().session().unwrap().record().game(),
            Level::Expert,
            1,
        );
        let (from, to) = chosen.ends().unwrap();
        desktop.walk(&[from, to]);
    }
    assert!(desktop.names().contains(&"You win".to_owned()));
    assert_eq!(desktop.click("Next game").view().cards[1].name, "You");
}

#[test]
fn a_capture_chain_marks_what_it_takes() {
    let person = Person::new("");
    let mut desktop = showing(
        &person,
        seated(
            Game::from_position(starhop_ai::coach::Exercise::find("capture").unwrap().start),
            "human,human",
        ),
    );
    desktop.click("k7:").click("m9:").click("k11:");
    assert!(
        desktop
            .names()
            .contains(&"l10: marble, to be taken".to_owned())
    );
    desktop.click("Back a hop").click("k11:").click("o11:");
    assert_eq!(desktop.view().cards[0].standing, "3 taken");
}

#[test]
fn undo_while_the_computer_thinks() {
    let person = Person::new("");
    let mut desktop = showing(
        &person,
        seated(Game::new(Default::default()), "human,master"),
    );
    desktop.walk(&[hole("j4"), hole("k5")]);
    desktop.click("Undo").walk(&[hole("p4"), hole("o5")]);
    let moves = desktop.view_when(|view| view.moves.len() >= 2).moves;
    assert_eq!(moves.len(), 2);
    assert_eq!(moves[0].text, "p4-o5");
}

#[test]
fn dragging_and_the_keyboard_move_marbles() {
    let person = Person::new("");
    let mut desktop = showing(&person, record(""));
    let drag = |desktop: &mut Desktop, from: &str, to: &str| {
        let [from, to] = [from, to].map(|label| desktop.0.get_by_label(label).rect().center());
        desktop.0.hover_at(from);
        desktop.0.drag_at(from);
        desktop.settle().0.hover_at(to);
        desktop.settle().0.drop_at(to);
        desktop.settle().view()
    };
    assert_eq!(
        drag(&mut desktop, "j4: Red marble", "l6: empty")
            .notice
            .unwrap(),
        "There is no piece at k5 to hop over."
    );
    assert_eq!(
        drag(&mut desktop, "m3: Red marble", "o5: empty").moves[0].text,
        "m3-o5"
    );
    for key in [Key::N, Key::Enter, Key::N, Key::Enter] {
        desktop.0.key_press(key);
        desktop.settle();
    }
    assert_eq!(desktop.view().moves.len(), 2);
    desktop.0.key_press_modifiers(Modifiers::COMMAND, Key::Z);
    assert_eq!(desktop.settle().view().moves.len(), 1);
}

#[test]
fn save_then_reopen_from_a_file_the_library_and_the_clipboard() {
    let person = Person::new("");
    let path = person.folder.path().join("mine.hop").display().to_string();
    let mut desktop = showing(&person, record(""));
    desktop.walk(&[hole("j4"), hole("k5")]);
    desktop
        .click("Game")
        .click("Save as")
        .settle()
        .type_into("File path", &path)
        .click("Save");
    let mut later = Desktop::new(&person.restarted());
    assert_eq!(later.click("Continue").view().moves.len(), 1);
    later.click("Home").click("Game").click("Open…").settle();
    later.type_into("File path", &path).click("Open");
    assert_eq!(later.view().moves.len(), 1);
    later.0.event(Event::Paste("m3-o5 m15-o13".into()));
    assert_eq!(later.settle().view().moves.len(), 2);
    later
        .click("Home")
        .click("Saved games")
        .click("Rename")
        .settle()
        .type_into("Title", "Sunday")
        .click("Rename it");
    assert_eq!(Shelf::new(&person.client).row(0).unwrap().title, "Sunday");
    later.click("Delete").settle().click("Delete it");
    assert_eq!(Shelf::new(&person.client).count(), 0);
}

#[test]
fn hint_and_review() {
    let person = Person::new("");
    let mut desktop = showing(
        &person,
        seated(game_at("classic", NEARLY_HOME), "human,human"),
    );
    desktop
        .click("Hint")
        .view_when(|view| !view.picture.advice.is_empty());
    assert!(
        desktop
            .names()
            .iter()
            .any(|name| name.contains("home in 2 moves"))
    );
    let mut desktop = showing(
        &person,
        record(&format!(
            "[Start \"{NEARLY_HOME}\"] m13-n14 m5-l4 o13-m13 o5-n4"
        )),
    );
    desktop
        .settle()
        .click("Review it")
        .view_when(|view| matches!(view.review, Some(ReviewView::Ready(..))));
    let view = desktop.click("1. m13-n14").view();
    assert!(view.notice.as_ref().unwrap().contains("wrong order"));
    assert!(view.allows(Control::PlayFromHere));
}

#[test]
fn an_idle_window_asks_for_no_frames() {
    let person = Person::new("");
    let mut desktop = showing(&person, record("j4-k5"));
    desktop.0.run_steps(30);
    assert!(
        desktop
            .0
            .output()
            .viewport_output
            .values()
            .all(|viewport| viewport.repaint_delay == std::time::Duration::MAX)
    );
}

#[test]
fn what_is_drawn_for_the_board_and_the_move_list() {
    let person = Person::new("");
    let mut desktop = showing(&person, record("m3-o5 m15-o13"));
    desktop.click("k3:");
    let names: Vec<String> = desktop
        .names()
        .into_iter()
        .filter(|name| !name.ends_with(": empty"))
        .collect();
    let mut sprites = BTreeMap::<_, Vec<String>>::new();
    for clipped in &desktop.0.output().shapes {
        if let Shape::Mesh(mesh) = &clipped.shape
            && mesh.vertices.len() == 4
        {
            let centre = mesh.calc_bounds().center();
            let place = format!("{:.0},{:.0}", centre.x, centre.y);
            sprites.entry(mesh.texture_id).or_default().push(place);
        }
    }
    let painted: Vec<String> = sprites
        .values()
        .map(|places| format!("{} sprites: {:.150}", places.len(), places.join(" ")))
        .collect();
    insta::assert_snapshot!([names, painted].concat().join("\n"));
}

#[track_caller]
fn assert_shows(desktop: &Desktop, phrase: &str) {
    let names = desktop.names();
    assert!(names.iter().any(|name| name.contains(phrase)), "{names:?}");
}

fn centre_of(desktop: &Desktop, label: &str) -> Pos2 {
    desktop.0.get_by_label(label).rect().center()
}

/// Leaves the app 800x600, inside the harness's margin of 8.
fn make_small(desktop: &mut Desktop) {
    desktop.0.set_size([816.0, 616.0].into());
}

/// Lets more time pass than a double click takes.
fn linger(desktop: &mut Desktop) {
    desktop.0.run_steps(30);
}

#[track_caller]
fn wait_for(desktop: &mut Desktop, phrase: &str) {
    eventually(|| {
        let names = desktop.settle().names();
        names.iter().any(|name| name.contains(phrase)).then_some(())
    });
}

/// The tips of the arrowheads on screen, each with the middle of its base.
fn arrowheads(desktop: &Desktop) -> Vec<(Pos2, Pos2)> {
    let mut found = Vec::new();
    for clipped in &desktop.0.output().shapes {
        if let Shape::Path(path) = &clipped.shape
            && path.stroke.color == ColorMode::Solid(Color32::WHITE)
            && path.closed
            && let [tip, _, notch, _] = path.points[..]
        {
            found.push((tip, notch));
        }
    }
    found
}

#[test]
fn trails_and_advice_point_the_way() {
    let person = Person::new("");
    let mut desktop = showing(&person, record("m3-o5"));
    let from = centre_of(&desktop, "m3: empty");
    let to = centre_of(&desktop, "o5: Red marble");
    let [(tip, base)] = arrowheads(&desktop)[..] else {
        panic!("one trail has one arrowhead");
    };
    assert!(tip.distance(to) < base.distance(to));
    assert!(tip.distance(to) < tip.distance(from));

    let view = desktop
        .click("Hint")
        .view_when(|view| !view.picture.advice.is_empty());
    let hops = view
        .picture
        .advice
        .windows(2)
        .chain(view.picture.ladder.windows(2));
    assert_eq!(arrowheads(&desktop).len(), 1 + hops.count());
}

#[test]
fn news_of_who_is_out_stands_above_the_board() {
    let person = Person::new("");
    let mut desktop = showing(&person, record("[Rules \"players=4\"] j4-k5"));
    let view = desktop
        .click("Resign")
        .settle()
        .answer("Yes")
        .settle()
        .view();
    assert!(view.cards[1].is_out);
    assert!(!view.news.is_empty());
    let board_top = desktop
        .0
        .get_by_label("Board. Use the arrow keys")
        .rect()
        .top();
    for line in &view.news {
        assert!(desktop.0.get_by_label_contains(line).rect().bottom() <= board_top);
    }
}

#[test]
fn a_move_has_its_number_in_the_record() {
    let person = Person::new("");
    let desktop = showing(&person, record("1. m3-o5 m15-o13 2. j4-k5"));
    assert_shows(&desktop, &format!("{}: j4-k5", desktop.view().move_name(2)));
    assert!(desktop.view().move_name(2).contains('2'));
}

#[test]
fn a_long_message_stays_inside_the_window() {
    let person = Person::new("");
    let comment = "A long note on this move. ".repeat(12);
    let mut desktop = showing(&person, record(&format!("j4-k5 {{{comment}}}")));
    make_small(&mut desktop);
    linger(&mut desktop);
    let note = desktop.0.get_by_label_contains("A long note").rect();
    assert!(note.height() > 50.0 && note.bottom() < 600.0, "{note}");
}

#[test]
fn a_table_is_chosen_by_its_picture_and_the_small_board_has_only_its_own_holes() {
    let person = Person::new("");
    let mut desktop = Desktop::new(&person.client);
    desktop
        .click("New game")
        .click("Diamond Game")
        .click("Start the game");
    assert_eq!(desktop.view().picture.pieces.len(), 30);
    let names = desktop.names();
    assert!(names.contains(&"m3: Red marble".to_owned()));
    assert!(!names.iter().any(|name| name.starts_with("m1:")));
    desktop.walk(&["j6".parse().unwrap(), "k7".parse().unwrap()]);
    assert_eq!(desktop.view().moves[0].text, "j6-k7");
}
