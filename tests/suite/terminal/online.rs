//! The terminal app at a server.

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::screens::Terminal;
use crate::support::server::{Caller, Server, id_of, rows};
use crate::support::{Person, eventually};

/// A server, and Ada with her terminal.
struct Visit {
    terminal: Terminal,
    _ada: Person,
    /// Before `data`, so that it stops before that is removed.
    server: Server,
    data: TempDir,
}

impl Visit {
    fn new() -> Visit {
        let data = tempfile::tempdir().unwrap();
        let ada = Person::new("Ada");
        Visit {
            terminal: Terminal::new(&ada.client),
            _ada: ada,
            server: Server::start(data.path()),
            data,
        }
    }

    fn caller(&self, name: &str) -> Caller {
        Caller::named(&self.server.url, name)
    }

    fn open(&mut self, game: &str, watch: bool) -> &mut Terminal {
        let link = format!("{}/g/{}", self.server.url, id_of(game));
        self.terminal.app.join(&link, None, watch);
        self.terminal.wait_for(&["all keys"]);
        &mut self.terminal
    }

    fn lobby(&mut self, awaited: &str) -> &mut Terminal {
        self.terminal.app.join(&self.server.url, None, false);
        self.terminal.wait_for(&[awaited]);
        &mut self.terminal
    }
}

fn say(who: &Caller, game: &str, text: &str) {
    let (status, _) = who.command(game, json!({ "type": "chat", "text": text }));
    assert_eq!(status, 200);
}

fn public_duel() -> Value {
    json!({ "seats": ["me", "open"], "visibility": "public", "clock": "5m+3s" })
}

#[test]
fn a_refused_chat_line_comes_back_to_be_mended() {
    let mut visit = Visit::new();
    let game = visit.caller("Ben").host(public_duel(), &[]);
    let terminal = visit.open(&game, false);
    terminal.keys(&format!("cHello {}\n", "o".repeat(900)));
    terminal.wait_for(&["Not sent; press c to edit it: Hello"]);
    terminal.keys("c").control("w").keys("Ben\n");
    terminal.wait_for(&["Ada: Hello Ben"]);
    terminal.lacks("Not sent");
}

#[test]
fn wide_chat_wraps_in_its_panel_and_older_lines_can_be_read() {
    let mut visit = Visit::new();
    let ben = visit.caller("Ben");
    let game = ben.host(public_duel(), &[]);
    let terminal = visit.open(&game, false);
    say(&ben, &game, "The first thing");
    say(&ben, &game, &format!("{}終", "跳".repeat(49)));
    let screen = terminal.wait_for(&["終"]);
    assert_eq!(screen.matches('跳').count(), 49);
    terminal.lacks("The first thing");
    terminal.keys("i").shows("Ben: The first thing");
}

#[test]
fn a_doubled_enter_makes_one_game() {
    let mut visit = Visit::new();
    let terminal = visit.lobby("No games yet");
    terminal.keys("n\n\n\n").wait_for(&["Invite a friend"]);
    let games = rows(visit.data.path(), "SELECT count(*) FROM games");
    assert_eq!(games, ["1"]);
}

#[test]
fn the_lobbys_cursor_stays_on_its_game_while_others_come() {
    let mut visit = Visit::new();
    visit.caller("Ben").host(public_duel(), &[]);
    visit.lobby("Ben");
    visit.server.time.advance(60_000);
    visit.caller("Cy").host(public_duel(), &[]);
    let screen = visit.terminal.wait_for(&["Cy"]);
    let chosen = screen.lines().find(|line| line.contains('▸')).unwrap();
    assert!(chosen.contains("Ben"), "{screen}");
}

#[test]
fn suspending_warns_that_an_online_clock_runs_on() {
    let mut visit = Visit::new();
    let game = visit.caller("Ben").host(public_duel(), &[]);
    let warning = visit.open(&game, false).app.suspend().unwrap();
    assert!(warning.contains("clock"), "{warning}");
}

#[test]
fn the_player_that_a_private_link_replaced_is_a_key_away() {
    let mut visit = Visit::new();
    let token = visit.caller("Ben").token.unwrap();
    let private_link = format!("{}/#me={token}", visit.server.url);
    let terminal = visit.lobby("No games yet").lacks("play as");
    terminal.keys("n\n").wait_for(&["Invite a friend"]);
    terminal.keys("q").wait_for(&["Ada v"]);
    terminal.keys(&format!("l{private_link}\n"));
    terminal.wait_for(&["again"]);
    terminal.keys("l↑\n").wait_for(&["p play as Ada"]);
    terminal.keys("p").wait_for(&["p play as Ben"]);
}

#[test]
fn a_host_without_a_seat_opens_their_table_and_calls_it_off() {
    let mut visit = Visit::new();
    let terminal = visit.lobby("No games yet");
    terminal.keys("n↓↓↓→").lacks("‹ me ›");
    terminal.keys("\n").wait_for(&["Invite a friend"]);
    terminal.keys("q");
    eventually(|| {
        let screen = terminal.text();
        (screen.contains("free") && !screen.contains("Asking")).then_some(())
    });
    terminal
        .shows("Enter open")
        .keys("\n")
        .wait_for(&["k cancel game"]);
    terminal.shows("e take a seat");

    terminal.keys("k\n").lacks("called off");
    terminal.keys("ky").wait_for(&["The game was called off"]);
    terminal
        .lacks("1st")
        .lacks("★ The game")
        .lacks("Invite a friend");
}

#[test]
fn a_watcher_reads_the_clock_takes_a_seat_and_leaves_it() {
    let mut visit = Visit::new();
    let table = json!({ "seats": ["me", "open", "open"], "clock": "5m+3s" });
    let game = visit.caller("Ben").host(table, &[]);
    let terminal = visit.open(&game, true);
    terminal
        .shows("Invite a friend")
        .shows("Clock: 5m + 3s a move.");

    // The second click finds "yes" where the first found the hint.
    terminal.double_click("e take a seat").shows("Take a seat?");
    terminal.keys("y").wait_for(&["l leave seat"]);
    terminal.keys("l").shows("Give up your seat");
    terminal.keys("y").wait_for(&["e take a seat"]);
}

#[test]
fn an_offer_is_withdrawn_by_a_key() {
    let mut visit = Visit::new();
    let ben = visit.caller("Ben");
    let game = ben.host(public_duel(), &[]);
    let terminal = visit.open(&game, false);
    terminal.keys("dy").wait_for(&["w withdraw offer"]);
    terminal.keys("w").wait_for(&["no longer offers a draw"]);
    assert_eq!(ben.get(&game)["offer"], Value::Null);
}

#[test]
fn all_the_news_of_a_full_table_is_on_screen_or_one_key_away() {
    let mut visit = Visit::new();
    let [ben, cy, di, ed, flo] = ["Ben", "Cy", "Di", "Ed", "Flo"].map(|name| visit.caller(name));
    let table = json!({ "seats": ["me", "open", "open", "open", "open", "open"] });
    let game = ben.host(table, &[&cy, &di, &ed, &flo]);
    let terminal = visit.open(&game, false);
    ben.play(&game, 0, "j4-k5");
    for (who, seat) in [(&di, 3), (&ed, 4), (&flo, 5)] {
        who.command(&game, json!({ "type": "resign", "seat": seat }));
    }
    let all_news = ["Di resigned", "Ed resigned", "Flo resigned"];
    terminal.resize(120, 35);
    terminal.wait_for(&["Flo resigned"]);
    for news in all_news {
        terminal.shows(news);
    }
    terminal.shows("×Di").shows("▸Cy").lacks("read more");

    terminal.resize(40, 23);
    terminal.shows("i read more").keys("i");
    for news in all_news {
        terminal.shows(news);
    }
}

#[test]
fn a_guest_changes_sides_and_talks_to_a_partner() {
    let mut visit = Visit::new();
    let ben = visit.caller("Ben");
    let rules = "tournament,players=4,teams=opposite";
    let game = ben.host(
        json!({ "rules": rules, "seats": ["me", "open", "open", "open"] }),
        &[],
    );
    let terminal = visit.open(&game, false);
    terminal.keys("i").shows("You are on Team B").keys("i");
    terminal
        .keys("z")
        .shows("▸ Sit at Yellow, Team A")
        .keys("\n");
    terminal.wait_for(&["tell partners"]);

    terminal.keys(&format!("@Psst {}\n", "t".repeat(900)));
    terminal.wait_for(&["Not sent; press @ to edit it: Psst"]);
    terminal.keys("c").lacks("Say: Psst").keys("Hello\n");
    terminal.keys("@").control("w").keys("Ben\ni");
    terminal.wait_for(&["Ada, to partners: Psst Ben"]);
    let for_all = Caller::stranger(&ben.url).get(&format!("{game}/chat"));
    assert_eq!(for_all["lines"].as_array().unwrap().len(), 1);
}
