//! Sides at a hosted table: choosing seats, several sets each, partners' chat and old apps.

use serde_json::{Value, json};

use super::{accepted, code, join, news_of, player_id, seat_computer, send};
use crate::support::server::{Caller, Hosting};

const PAIRS: &str = "tournament,players=4,teams=opposite";

/// Ada hosts in seat 1, and Ben has joined in seat 2.
fn pairs() -> Hosting {
    Hosting::new(json!({ "rules": PAIRS, "seats": ["me", "open", "open", "open"] }))
}

fn sit(caller: &Caller, game: &str, seat: usize) -> (u16, Value) {
    caller.command(game, json!({ "type": "sit", "seat": seat }))
}

fn place(caller: &Caller, game: &str, whom: &Caller, seat: usize) -> (u16, Value) {
    let command = json!({ "type": "sit", "seat": seat, "player": player_id(whom) });
    caller.command(game, command)
}

fn names(game: &Value) -> Vec<&str> {
    let seats = game["seats"].as_array().unwrap().iter();
    seats.map(|seat| seat["name"].as_str().unwrap()).collect()
}

fn whisper(caller: &Caller, game: &str, text: &str) -> (u16, Value) {
    let command = json!({ "type": "partner_chat", "text": text, "key": text });
    caller.command(game, command)
}

fn chat_read_by(caller: &Caller, game: &str) -> Vec<String> {
    let chat = caller.get(&format!("{game}/chat"));
    let lines = chat["lines"].as_array().unwrap().iter();
    lines
        .map(|line| format!("{} {}", line["for_partners"], line["text"]))
        .collect()
}

#[test]
fn guests_choose_among_the_free_seats() {
    let Hosting {
        server,
        ada,
        ben,
        game,
        ..
    } = &pairs();
    assert_eq!(
        ada.get(game)["permissions"]["seats"][1]["sit"],
        json!([3, 4])
    );
    for _ in 0..2 {
        let moved = accepted(sit(ben, game, 3));
        assert_eq!(names(&moved), ["Ada", "", "Ben", ""]);
        assert_eq!(news_of(&moved), ["Ben now has a seat on Team A."]);
        assert_eq!(moved["teams"][0]["name"], "Ada and Ben");
        assert_eq!(moved["teams"][1]["name"], "Team B");
    }
    let cy = Caller::named(&server.url, "Cy");
    assert_eq!(code(sit(&cy, game, 3)), "seat_taken");
    assert_eq!(code(sit(&cy, game, 5)), "not_found");
    assert_eq!(
        names(&accepted(sit(&cy, game, 4))),
        ["Ada", "", "Ben", "Cy"]
    );
    assert_eq!(code(place(ben, game, &cy, 2)), "not_host");
}

#[test]
fn the_host_moves_people_until_play_begins() {
    let table = pairs();
    let Hosting { ada, ben, game, .. } = &table;
    accepted(seat_computer(ada, game, 3));
    accepted(seat_computer(ada, game, 4));
    assert_eq!(
        ada.get(game)["permissions"]["host"]["arrange"],
        json!([1, 2, 3, 4])
    );
    for _ in 0..2 {
        let moved = accepted(place(ada, game, ben, 3));
        assert_eq!(
            names(&moved),
            ["Ada", "Computer (easy)", "Ben", "Computer (easy)"]
        );
    }
    accepted(place(ada, game, ben, 1));

    let table = table.restarted();
    let Hosting { ada, ben, game, .. } = &table;
    assert_eq!(code(ada.play(game, 0, "j4-k5")), "not_your_turn");
    accepted(ben.play(game, 0, "j4-k5"));
    assert_eq!(code(place(ada, game, ada, 4)), "refused");
}

#[test]
fn a_seat_that_has_moved_stays_while_the_others_may_still_change() {
    let Hosting { ada, ben, game, .. } = &pairs();
    accepted(ada.play(game, 0, "j4-k5"));
    assert_eq!(code(sit(ada, game, 3)), "refused");
    assert_eq!(code(place(ada, game, ben, 1)), "refused");
    assert_eq!(
        names(&accepted(place(ada, game, ben, 3))),
        ["Ada", "", "Ben", ""]
    );
}

#[test]
fn with_a_word_for_each_team_a_player_comes_goes_and_resigns_with_all_their_sets() {
    let rules = "tournament,players=6,teams=opposite";
    let table = Hosting::new(json!({ "rules": rules, "seats": ["me", "open", "open"] }));
    let Hosting { ada, ben, game, .. } = &table;
    let joined = ada.get(game);
    assert_eq!(names(&joined), ["Ada", "Ben", "", "Ada", "Ben", ""]);
    assert_eq!(news_of(&joined), ["Ben joined."]);
    let listed = &ada.get("/api/me/games")["games"][0];
    assert_eq!(listed["summary"], "Tournament, 3 players with 2 sets each");
    assert_eq!(listed["open_seats"], 1);
    assert_eq!(
        names(&accepted(sit(ben, game, 6))),
        ["Ada", "", "Ben", "Ada", "", "Ben"]
    );
    assert_eq!(
        names(&send(ben, game, "leave")),
        ["Ada", "", "", "Ada", "", ""]
    );
    accepted(join(ben, game));
    let full = accepted(seat_computer(ada, game, 3));
    assert_eq!(full["seats"][5]["level"], "easy");
    assert_eq!(code(whisper(ada, game, "to myself")), "refused");

    let offered = accepted(ada.command(game, json!({ "type": "draw", "revision": 0 })));
    assert_eq!(offered["offer"]["agreed"], json!([1, 4]));
    for seat in [5, 5, 2] {
        let resigned = accepted(ben.command(game, json!({ "type": "resign", "seat": seat })));
        assert_eq!(resigned["moves"], json!(["resign:5"]));
    }
    let ended = send(ada, game, "resign");
    assert_eq!(ended["notice"], "Computer (easy) wins: Ada resigned");

    let rematch = send(ada, game, "rematch")["rematch"].clone();
    let rematch = ada.get(&format!("/api/games/{}", rematch.as_str().unwrap()));
    assert_eq!(rematch["sets_each"], true);
    assert_eq!([names(&rematch)[2], names(&rematch)[5]], ["Ada", "Ada"]);
}

#[test]
fn only_those_who_were_partners_read_the_partners_chat() {
    let table = pairs();
    let Hosting {
        server,
        ada,
        ben,
        game,
        ..
    } = &table;
    assert_eq!(code(whisper(ada, game, "alone")), "refused");
    let cy = Caller::named(&server.url, "Cy");
    accepted(sit(&cy, game, 3));
    accepted(whisper(ada, game, "left"));
    accepted(whisper(ada, game, "left"));
    accepted(ben.command(game, json!({ "type": "chat", "text": "hello" })));
    assert_eq!(
        chat_read_by(&cy, game),
        ["true \"left\"", "false \"hello\""]
    );
    accepted(place(ada, game, ben, 3));

    let table = table.restarted();
    let Hosting {
        server,
        ada,
        ben,
        game,
        ..
    } = &table;
    assert_eq!(chat_read_by(ada, game).len(), 2);
    for outsider in [ben, &Caller::stranger(&server.url)] {
        assert_eq!(chat_read_by(outsider, game), ["false \"hello\""]);
    }
}

#[test]
fn an_app_of_the_first_release_is_told_to_update_and_keeps_its_lists() {
    let Hosting { ada, game, .. } = &pairs();
    let old_app = Caller {
        user_agent: "ureq/3.1.4",
        ..ada.clone()
    };
    let usual = ada.host(json!({ "seats": ["me", "open"] }), &[]);
    old_app.get(&usual);
    let (_, refusal) = old_app.call("GET", game, Value::Null);
    assert_eq!(refusal["error"], "update_needed");

    let listed = old_app.get("/api/me/games");
    let summary = "Update Starhop to play: Tournament, 4 players, teams of two";
    assert_eq!(listed["games"][1]["summary"], summary);
    send(ada, game, "cancel");
    let finished = ada.host(
        json!({ "rules": "board=small", "seats": ["me", "easy"] }),
        &[],
    );
    send(ada, &finished, "resign");
    assert_eq!(
        old_app.get("/api/me/games")["games"]
            .as_array()
            .unwrap()
            .len(),
        1
    );
    assert_eq!(
        ada.get("/api/me/games")["games"].as_array().unwrap().len(),
        2
    );
}

#[test]
fn a_secret_that_crosses_a_change_of_seats_is_not_said() {
    let table = pairs();
    let Hosting { ada, ben, game, .. } = &table;
    accepted(place(ada, game, ada, 4));
    let late = json!({ "type": "partner_chat", "text": "block Ada", "to": ["di"] });
    assert_eq!(code(ben.command(game, late)), "refused");
    assert!(chat_read_by(ada, game).is_empty());
    let meant = json!({ "type": "partner_chat", "text": "hello", "to": [player_id(ada)] });
    accepted(ben.command(game, meant));
    assert_eq!(chat_read_by(ada, game).len(), 1);
}

#[test]
fn someone_who_plays_on_both_teams_has_no_partners_chat() {
    let table = Hosting::new(json!({ "rules": PAIRS, "seats": ["me", "me", "open", "open"] }));
    assert_eq!(
        code(whisper(&table.ada, &table.game, "which of you?")),
        "refused"
    );
}

#[test]
fn a_choice_of_seat_that_is_sent_again_undoes_no_later_move() {
    let table = pairs();
    let Hosting { ada, ben, game, .. } = &table;
    let choice = json!({ "type": "sit", "seat": 3, "key": "once" });
    accepted(ben.command(game, choice.clone()));
    accepted(place(ada, game, ben, 4));
    assert_eq!(
        names(&accepted(ben.command(game, choice))),
        ["Ada", "", "", "Ben"]
    );
}

#[test]
fn a_table_does_not_wait_for_the_partner_of_someone_who_has_resigned() {
    let seats = ["me", "open", "easy", "easy", "open", "easy"];
    let table = Hosting::new(json!({ "rules": "players=6,teams=opposite", "seats": seats }));
    let Hosting { ada, ben, game, .. } = &table;
    let resigned = send(ben, game, "resign");
    assert_eq!(resigned["seats"][4]["kind"], "computer");
    assert_eq!(ada.get("/api/me/games")["games"][0]["open_seats"], 0);
}
