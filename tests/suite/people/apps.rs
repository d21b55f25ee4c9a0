//! The same, from the terminal and the desktop.

use insta::assert_snapshot;
use serde_json::json;

use super::{Club, PASSWORD, beat, id, news_when};
use crate::support::screens::{Desktop, Terminal};
use crate::support::{Person, eventually};

pub(crate) fn visitor(club: &Club, name: &str) -> Person {
    let person = Person::new(name);
    person.client.change_settings(|settings| {
        settings.server.clone_from(&club.server.url);
        settings.sound = true;
    });
    person.client.follow_news();
    person
}

fn in_lobby(person: &Person) -> Terminal {
    let mut terminal = Terminal::new(&person.client);
    terminal.keys("↓↓↓\n").wait_for(&["find a game"]);
    terminal
}

#[test]
fn in_the_terminal_an_account_is_made_and_a_rated_game_is_found() {
    let club = Club::new();
    let ben = club.member("Ben");
    let person = visitor(&club, "Visitor");
    let mut terminal = in_lobby(&person);
    terminal
        .keys("a")
        .press("Create an account")
        .keys("ben\ncorrect horse");
    terminal
        .shows("*************")
        .lacks(PASSWORD)
        .keys("\n")
        .wait_for(&["That username is taken"]);
    terminal
        .keys("↑")
        .control("u")
        .keys("Ada\n\n")
        .wait_for(&["Recovery codes"]);
    terminal.keys("\x1b").wait_for(&["8 recovery codes left"]);

    assert_snapshot!("pools", terminal.keys("\t").wait_for(&["Quick game"]));
    terminal.press("5m + 3s").wait_for(&["Stop looking"]);
    ben.ok(
        "POST",
        "/api/me/seek",
        json!({ "clock": "5m+3s", "players": 2, "rated": true }),
    );
    terminal.wait_for(&["Ben (1500?)"]);
    assert!(terminal.app.take_bell());
    terminal
        .keys("#")
        .press("Report")
        .keys("rude\n")
        .wait_for(&["Your report has been sent"]);
    assert_eq!(club.rows("SELECT text FROM reports"), ["rude"]);
}

#[test]
fn in_the_terminal_a_profile_is_read_and_a_challenge_rings_the_bell() {
    let club = Club::new();
    let ada = club.member("Ada");
    let ben = club.member("Ben");
    for _ in 0..3 {
        beat(&ben, &ada);
    }
    let person = visitor(&club, "Ada");
    let mut terminal = in_lobby(&person);
    terminal.keys("a").wait_for(&["Have an account?"]);
    terminal
        .keys("\nAda\ncorrect horse\n")
        .wait_for(&["Signed-in devices"]);
    terminal.press("Leaderboard").press("Ben");
    let profile = terminal.wait_for(&["Latest rated games"]);
    assert_snapshot!(
        "profile",
        profile.replace(&club.rows("SELECT date()")[0], "today")
    );

    eventually(|| {
        (ben.get(&format!("/api/players/{}", id(&ada)))["is_online"] == true).then_some(())
    });
    ben.ok("POST", "/api/challenges", json!({ "name": "Ada" }));
    terminal.wait_for(&["Ctrl-G"]);
    assert!(terminal.app.take_bell());
    terminal.control("g").wait_for(&["take a seat"]);
    terminal.lacks("Ctrl-G");
}

#[test]
fn on_the_desktop_a_guest_signs_in_with_their_games_and_is_led_to_the_next() {
    let club = Club::new();
    let ada = club.member("Ada");
    let ben = club.member("Ben");
    let game = ben.host(json!({ "seats": ["me", "open"] }), &[]);
    let person = visitor(&club, "Visitor");
    let mut desktop = Desktop::new(&person.client);
    desktop.0.state_mut().join(&format!(
        "{}{}",
        club.server.url,
        game.replace("/api/games", "/g")
    ));
    desktop.view_when(|view| view.online.is_some());
    desktop.click("Home").click("Play online");
    desktop.wait_for("Account").click("Account");
    desktop.wait_for("Have an account?").click("Sign in");
    desktop
        .wait_for("Your game as a guest")
        .type_into("Username", "Ada")
        .type_into("Password", PASSWORD)
        .click("Sign in");
    desktop
        .wait_for("Signed-in devices")
        .click("Download everything");
    desktop.wait_for("my-server-data.json");

    ben.play(&game, 0, "j4-k5");
    news_when(&ada, |news| news["games"][0]["awaits_me"] == true);
    desktop.wait_for("Next game (1)").click("Next game");
    assert_eq!(
        desktop.view_when(|view| view.online.is_some()).status,
        "Your turn: pick a marble"
    );
}

#[test]
fn on_the_desktop_a_rated_game_ends_with_the_ratings() {
    let club = Club::new();
    let ada = club.member("Ada");
    let game = beat(&ada, &club.member("Ben"));
    let person = visitor(&club, "Cy");
    let mut desktop = Desktop::new(&person.client);
    desktop.0.state_mut().join(&format!(
        "{}{}",
        club.server.url,
        game.replace("/api/games", "/g")
    ));
    let view = desktop.view_when(|view| view.aftermath.len() == 2);
    assert_eq!(view.aftermath[0], "Ada is now rated 1662 (+162).");
    assert!(view.description.ends_with("rated"));
}
