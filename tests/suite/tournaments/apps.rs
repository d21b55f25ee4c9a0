//! Tournaments in the terminal and on the desktop, which can also host them.

use eframe::egui::Key;
use insta::assert_snapshot;
use serde_json::{Value, json};

use super::{Event, game_of, swiss};
use crate::people::{Club, resign, visitor};
use crate::support::Person;
use crate::support::screens::{Desktop, Terminal};
use crate::support::server::Caller;

fn link(club: &Club, event: &Event) -> String {
    format!("{}{}", club.server.url, event.path.replace("/api/", "/#/"))
}

/// The one player who is not at an app gives up.
fn concede(event: &Event, round: usize) {
    let table = event.round(round).remove(0);
    let (id, player) = &event.players[0];
    let seat = if table["players"][0] == *id { 1 } else { 2 };
    assert_eq!(player.command(&game_of(&table), resign(seat)).0, 200);
}

#[test]
fn the_terminal_joins_by_link_and_is_taken_to_each_game_and_back() {
    let club = Club::new();
    let event = Event::of_guests(&club, swiss(2), 1);
    event.order(json!({ "type": "hold", "held": true }));
    let person = visitor(&club, "Ada");
    let mut terminal = Terminal::new(&person.client);
    terminal.app.join(&link(&club, &event), None, false);
    terminal
        .press("Join ]")
        .shows("Ada")
        .keys("\n")
        .wait_for(&["You are in."]);
    event.start();
    terminal.wait_for(&["Club night, round 1"]);
    concede(&event, 1);
    terminal.wait_for(&["Ada wins"]);
    person.time.advance(8_000);
    assert_snapshot!(
        "standings",
        terminal.wait_for(&["The organiser starts the next round"])
    );

    event.order(json!({ "type": "next_round" }));
    terminal.wait_for(&["Club night, round 2"]);
    concede(&event, 2);
    terminal.wait_for(&["Ada wins"]);
    terminal.keys("[");
    person.time.advance(8_000);
    terminal
        .shows("Club night, round 2")
        .keys("#")
        .wait_for(&["Ada has won the tournament"]);
    terminal.press("Download the games").wait_for(&["Saved as"]);
    terminal
        .press("[ Games")
        .press("[ Study")
        .wait_for(&["Study board"]);
}

#[test]
fn the_terminal_organises_a_table_of_three_on_a_wooden_board() {
    let club = Club::new();
    let person = visitor(&club, "Olga");
    let mut terminal = Terminal::new(&person.client);
    terminal.keys("↓↓↓\n").wait_for(&["tournaments"]);
    terminal
        .keys("t")
        .press("Organise a tournament")
        .keys("Cup↓↓→↓→↓↓↓↓→↓↓↓soon\n")
        .wait_for(&["Type a time such as 19:30"]);
    terminal
        .control("u")
        .keys("\n")
        .wait_for(&["Not started yet"]);
    terminal.resize(80, 34);
    for name in ["Gran", "Tom", "Una"] {
        terminal
            .press("Add a player")
            .keys(name)
            .keys("\n")
            .wait_for(&["Add a computer"]);
        terminal.wait_for(&[name]);
    }
    terminal
        .press("Start now")
        .press("Go to the games")
        .press("Enter the result")
        .keys("→→\n\n←←\n")
        .wait_for(&["has won the tournament"]);
    assert_eq!(
        club.rows("SELECT state ->> 'places' FROM pairings"),
        ["[3,2,1]"]
    );
}

#[test]
fn the_desktop_hosts_a_tournament_that_is_there_the_next_time() {
    let person = Person::new("Olga");
    person.client.follow_news();
    let mut desktop = Desktop::new(&person.client);
    desktop
        .click("Host at home")
        .wait_for("only it can open this link")
        .click("Tournaments");
    desktop
        .wait_for("Organise a tournament")
        .click("Organise a tournament")
        .wait_for("System")
        .type_into("Name", "Family cup")
        .click("Organise a tournament");
    desktop
        .wait_for("Not started yet")
        .click("Join")
        .wait_for("Your name")
        .click("Join")
        .wait_for("You are in.");
    let invitation = desktop
        .names()
        .into_iter()
        .find(|name| name.starts_with("http://127.0.0.1:"))
        .unwrap();
    let (server, page) = invitation.split_once("/#").unwrap();
    Caller::named(server, "Ben").ok("POST", &format!("/api{page}/join"), Value::Null);
    person.time.advance(3_000);
    desktop.wait_for("Start now").click("Start now");
    assert!(
        desktop
            .view_when(|view| view.online.is_some())
            .description
            .starts_with("Family cup, round 1")
    );
    desktop
        .click("Your server")
        .click("Stop the server")
        .answer("Yes");
    assert!(
        Caller::stranger(server)
            .try_call("GET", "/healthz", Value::Null)
            .is_err()
    );
    drop(desktop);

    // It gets another address, and Olga is still its organiser.
    let _taken = std::net::TcpListener::bind(server.trim_start_matches("http://"));
    let mut desktop = Desktop::new(&person.client);
    desktop.click("Host at home").click("Tournaments");
    desktop.view_when(|view| view.online.is_some());
    desktop.click("Standings").wait_for("You are the organiser");
}

#[test]
fn the_desktop_joins_with_enter_and_goes_back_to_the_standings() {
    let club = Club::new();
    let event = Event::of_guests(&club, swiss(1), 1);
    let person = visitor(&club, "Ada");
    let mut desktop = Desktop::new(&person.client);
    desktop.0.state_mut().join(&link(&club, &event));
    desktop
        .wait_for("Join")
        .click("Join")
        .wait_for("Your name")
        .settle()
        .0
        .key_press(Key::Enter);
    desktop.wait_for("You are in.");
    event.start();
    desktop.view_when(|view| view.online.is_some());
    concede(&event, 1);
    desktop.view_when(|view| view.result.is_some());
    person.time.advance(8_000);
    desktop.wait_for("Ada has won the tournament");
}
