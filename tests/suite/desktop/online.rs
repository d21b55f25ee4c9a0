//! Games on a real server.

use eframe::egui::{Event, Key};
use egui_kittest::kittest::Queryable;
use serde_json::json;
use starhop_client::Control;

use super::{assert_shows, centre_of, linger, make_small, wait_for};
use crate::support::screens::Desktop;
use crate::support::server::{Caller, Hosting};
use crate::support::{Person, eventually};

/// A desktop that has opened a hosted game as this player.
fn online_as(person: &Person, player: &Caller, game: &str) -> Desktop {
    let path = game.replace("/api/games", "/g");
    let token = player.token.as_ref().unwrap();
    let mut desktop = Desktop::new(&person.client);
    desktop
        .0
        .state_mut()
        .join(&format!("{}{path}#me={token}", player.url));
    desktop.view_when(|view| view.online.is_some());
    desktop
}

fn say(speaker: &Caller, game: &str, text: &str) {
    let (status, answer) = speaker.command(game, json!({ "type": "chat", "text": text }));
    assert_eq!(status, 200, "{answer}");
}

#[test]
fn new_chat_waits_for_someone_who_is_reading_back() {
    let Hosting { ada, ben, game, .. } = &Hosting::duel();
    let person = Person::new("Ada");
    let mut desktop = online_as(&person, ada, game);
    say(ben, game, "first");
    say(ben, game, &"and so on ".repeat(25));
    say(ben, game, &"and so forth ".repeat(20));
    say(ben, game, "last");
    wait_for(&mut desktop, "Ben: last");
    linger(&mut desktop);
    let foot = centre_of(&desktop, "Ben: last");
    let top_when_following = centre_of(&desktop, "Ben: first");

    desktop.0.hover_at(foot);
    desktop.0.get_by_label("Ben: first").scroll_to_me();
    linger(&mut desktop);
    let top = centre_of(&desktop, "Ben: first");
    assert!(top.y > top_when_following.y);
    say(ben, game, "news");
    wait_for(&mut desktop, "New messages");
    linger(&mut desktop);
    assert_eq!(centre_of(&desktop, "Ben: first"), top);

    linger(desktop.click("New messages"));
    assert!(centre_of(&desktop, "Ben: news").y < foot.y + 2.0);
    assert!(desktop.0.query_by_label("New messages").is_none());
}

#[test]
fn a_refused_chat_line_comes_back_to_its_field() {
    let Hosting { ada, game, .. } = &Hosting::duel();
    let person = Person::new("Ada");
    let mut desktop = online_as(&person, ada, game);
    let too_long = "la".repeat(450);
    desktop.type_into("Say something", &too_long);
    desktop.0.key_press(Key::Enter);
    desktop.view_when(|view| view.notice.is_some());
    assert_eq!(
        desktop.0.get_by_label("Say something").value(),
        Some(too_long)
    );
}

#[test]
fn a_link_is_found_in_a_pasted_message_and_its_player_can_be_put_down_again() {
    let Hosting { ada, ben, game, .. } = &Hosting::duel();
    let person = Person::new("Ada");
    let mut desktop = online_as(&person, ada, game);
    let token = ben.token.as_ref().unwrap();
    let message = format!("Ben: here is my link ({}/#me={token}).", ben.url);
    desktop.0.event(Event::Paste(message));
    wait_for(&mut desktop, "switch back");
    desktop.click("Connect");
    wait_for(&mut desktop, "Play as Ada");
    let name = desktop.settle().0.get_by_label("Your name").value();
    assert_eq!(name.as_deref(), Some("Ben"));
    desktop.click("Play as Ada");
    wait_for(&mut desktop, "Play as Ben");
}

#[test]
fn an_invitation_shows_its_clock_and_can_be_cancelled() {
    let Hosting { ada, .. } = &Hosting::duel();
    let game = ada.host(json!({ "seats": ["me", "open"], "clock": "5m+3s" }), &[]);
    let person = Person::new("Ada");
    let mut desktop = online_as(&person, ada, &game);
    let terms = desktop.view().online.unwrap().terms;
    assert!(terms.contains('5'), "{terms}");
    assert_shows(&desktop, &terms);

    desktop.click("Cancel game").settle().answer("Yes");
    desktop.view_when(|view| view.result.is_some());
    assert_shows(&desktop, "The game was called off");
    assert!(desktop.0.query_by_label("1st").is_none());
}

#[test]
fn a_seat_can_be_left_and_taken_again() {
    let Hosting { ada, ben, game, .. } =
        &Hosting::new(json!({ "rules": "players=3", "seats": ["me", "open", "open"] }));
    let person = Person::new("Ben");
    let mut desktop = online_as(&person, ben, game);
    desktop.click("Leave seat").settle().answer("Yes");
    desktop.view_when(|view| view.allows(Control::Join));
    assert_eq!(ada.get(game)["seats"][1]["kind"], "open");
    desktop
        .click("Take a seat")
        .view_when(|view| view.allows(Control::Leave));
    assert_eq!(ada.get(game)["seats"][1]["name"], "Ben");
}

#[test]
fn a_table_of_six_fits_a_small_window() {
    let seats = ["me", "open", "open", "open", "open", "open"];
    let table = json!({ "rules": "players=6", "seats": seats, "clock": "10m+5s" });
    let Hosting { ada, ben, game, .. } = &Hosting::new(table);
    say(ben, game, "hello");
    let person = Person::new("Ada");
    let mut desktop = online_as(&person, ada, game);
    make_small(&mut desktop);
    wait_for(&mut desktop, "Ben: hello");
    linger(&mut desktop);

    let mut bottom = 0.0;
    for label in [
        "Turn board",
        "Last move",
        "Copy invitation",
        "Ben: hello",
        "Say something",
    ] {
        let place = desktop.0.get_by_label(label).rect();
        assert!(place.top() >= bottom, "{label} is covered");
        bottom = place.bottom();
    }
    assert!(bottom < 600.0);
}

#[test]
fn a_click_that_was_meant_for_the_board_accepts_no_offer() {
    let hosting = Hosting::duel();
    let ada = Person::new("Ada");
    let mut desktop = online_as(&ada, &hosting.ada, &hosting.game);
    let draw = json!({ "type": "draw", "revision": 0 });
    hosting.ben.command(&hosting.game, draw);
    desktop.view_when(|view| view.question.is_some());
    desktop.click("Yes").answer("No");
    let shown = eventually(|| {
        let shown = hosting.ben.get(&hosting.game);
        shown["offer"].is_null().then_some(shown)
    });
    assert!(shown["ended"].is_null());
}

#[test]
fn the_host_moves_a_friend_to_their_side_and_they_talk() {
    let rules = "tournament,players=4,teams=opposite";
    let table = Hosting::new(json!({ "rules": rules, "seats": ["me", "open", "open", "open"] }));
    let person = Person::new("Ada");
    let mut desktop = online_as(&person, &table.ada, &table.game);
    assert!(desktop.0.query_by_label("Only to Ben").is_none());
    desktop
        .click("Change seats")
        .click("Move Ben to Yellow, Team A");
    desktop.view_when(|view| view.sides[0].name == "Ada and Ben");

    desktop.settle().type_into("Only to Ben", "go left");
    desktop.0.key_press(Key::Enter);
    wait_for(&mut desktop, "Ada, to partners: go left");
}
