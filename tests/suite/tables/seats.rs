//! Who gets a seat, who loses one, and that no table is stuck.

use serde_json::{Value, json};

use super::{accepted, code, join, news_of, player_id, record_of, seat_computer, send};
use crate::support::eventually;
use crate::support::server::{Caller, Hosting, Server};

const THREE_MINUTES: u64 = 180_000;
const A_DAY: u64 = 86_400_000;

fn three_seats() -> Hosting {
    Hosting::new(json!({ "seats": ["me", "open", "open"] }))
}

#[test]
fn whoever_is_left_can_seat_the_computer() {
    let hosting = three_seats();
    let Hosting { ada, game, .. } = &hosting;
    let cy = Caller::named(&hosting.server.url, "Cy");
    join(&cy, game);
    send(ada, game, "resign");
    assert_eq!(code(seat_computer(&cy, game, 2)), "not_host");
    hosting.server.time.advance(THREE_MINUTES);
    assert_eq!(
        cy.get(game)["permissions"]["seats"][2]["replace"],
        json!([2])
    );
    accepted(seat_computer(&cy, game, 2));
}

#[test]
fn guests_fill_the_open_seats_of_a_host_who_stays_away() {
    let hosting = three_seats();
    let Hosting { ben, game, .. } = &hosting;
    assert_eq!(code(seat_computer(ben, game, 3)), "not_host");
    hosting.server.time.advance(THREE_MINUTES);
    assert_eq!(
        ben.get(game)["permissions"]["seats"][1]["replace"],
        json!([3])
    );
    for _ in 0..2 {
        accepted(seat_computer(ben, game, 3));
    }
    assert_eq!(code(seat_computer(ben, game, 1)), "seat_taken");
}

#[test]
fn a_connected_host_does_not_keep_a_seat_open_for_ever() {
    let hosting = three_seats();
    let Hosting { ada, ben, game, .. } = &hosting;
    let mut socket = ada.socket(game);
    socket.next_where(|frame| frame["game"]["seats"][0]["connected"] == true);
    hosting.server.time.advance(A_DAY - 1);
    assert_eq!(code(seat_computer(ben, game, 3)), "not_host");
    hosting.server.time.advance(1);
    accepted(seat_computer(ben, game, 3));
}

#[test]
fn a_first_mover_who_never_moves_has_only_the_time_on_the_clock() {
    let hosting = Hosting::new(json!({ "seats": ["me", "open"], "clock": "1d/move" }));
    let Hosting { ben, game, .. } = &hosting;
    hosting.server.time.advance(A_DAY - 1);
    assert_eq!(code(seat_computer(ben, game, 1)), "seat_taken");
    hosting.server.time.advance(1);
    accepted(seat_computer(ben, game, 1));
}

#[test]
fn a_page_left_open_does_not_hold_the_table_for_ever() {
    let hosting = Hosting::new(json!({ "seats": ["me", "open"] }));
    let Hosting { ada, ben, game, .. } = &hosting;
    let mut socket = ada.socket(game);
    socket.next_where(|frame| frame["game"]["seats"][0]["connected"] == true);
    hosting.server.time.advance(A_DAY - 1);
    assert_eq!(code(seat_computer(ben, game, 1)), "seat_taken");
    hosting.server.time.advance(1);
    socket.next_where(|frame| frame["game"]["seats"][0]["replaceable"] == true);
}

#[test]
fn waiting_for_a_friend_is_not_keeping_them_waiting() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(folder.path());
    let ada = Caller::named(&server.url, "Ada");
    let ben = Caller::named(&server.url, "Ben");
    let game = ada.host(json!({ "seats": ["me", "open"] }), &[]);
    server.time.advance(A_DAY);
    join(&ben, &game);
    assert_eq!(code(seat_computer(&ben, &game, 1)), "seat_taken");
}

#[test]
fn a_restart_does_not_make_a_long_thinker_absent() {
    let hosting = Hosting::new(json!({ "seats": ["me", "open"] }));
    hosting.server.time.advance(10 * THREE_MINUTES);
    let hosting = hosting.restarted();
    assert_eq!(
        code(seat_computer(&hosting.ben, &hosting.game, 1)),
        "seat_taken"
    );
    hosting.server.time.advance(THREE_MINUTES);
    accepted(seat_computer(&hosting.ben, &hosting.game, 1));
}

#[test]
fn a_replaced_player_is_told_comes_back_and_keeps_the_credit() {
    let hosting = Hosting::new(json!({ "seats": ["me", "open"] }));
    hosting.ada.play(&hosting.game, 0, "j4-k5");
    hosting.ben.play(&hosting.game, 1, "j14-k13");
    hosting.ada.play(&hosting.game, 2, "k5-l6");
    hosting.server.time.advance(THREE_MINUTES);
    accepted(seat_computer(&hosting.ada, &hosting.game, 2));
    eventually(|| (hosting.ada.get(&hosting.game)["revision"] == 4).then_some(()));

    let Hosting { ada, ben, game, .. } = &hosting.restarted();
    let shown = ben.get(game);
    assert_eq!(shown["labels"][1], "Computer (easy) for Ben");
    assert_eq!(
        news_of(&shown),
        ["The computer now plays for Ben, who can take the seat back."]
    );
    assert_eq!(
        shown["permissions"]["claimants"][player_id(ben)]["may"],
        json!(["reclaim"])
    );
    assert!(record_of(ada, game).contains("[StandIn2 \"2-\"]"));
    let cy = Caller::named(&ada.url, "Cy");
    assert_eq!(
        code(cy.command(game, json!({ "type": "reclaim" }))),
        "refused"
    );
    assert_eq!(code(join(&cy, game)), "full");

    for offer in ["draw", "takeback"] {
        let in_bens_absence = json!({ "type": offer, "revision": 4 });
        assert_eq!(code(ada.command(game, in_bens_absence)), "refused");
    }

    for _ in 0..2 {
        let shown = send(ben, game, "reclaim");
        assert_eq!(shown["seats"][1]["player"], player_id(ben));
        assert_eq!(shown["claims"], json!([]));
    }
    let record = record_of(ada, game);
    assert!(record.contains("[StandIn2 \"2-2\"]"), "{record}");
    assert!(record.contains("[Seat2 \"Ben\"]"));
    assert!(!record.contains("Player2"));

    for caller in [ben, ada] {
        accepted(caller.command(game, json!({ "type": "takeback", "revision": 4 })));
    }
    assert!(!record_of(ada, game).contains("StandIn2"));
}

#[test]
fn a_seat_that_is_left_is_open_again_and_the_clocks_wait() {
    let hosting = Hosting::duel();
    let Hosting { ada, ben, game, .. } = &hosting;
    for _ in 0..2 {
        let shown = send(ben, game, "leave");
        assert_eq!(shown["seats"][1]["kind"], "open");
        assert_eq!(news_of(&shown), ["Ben left the table."]);
    }
    assert_eq!(ben.get("/api/me/games")["games"], json!([]));
    assert_eq!(accepted(ada.play(game, 0, "j4-k5"))["clock_running"], false);

    assert_eq!(accepted(join(ben, game))["clock_running"], true);
    assert_eq!(
        code(ben.command(game, json!({ "type": "leave" }))),
        "refused"
    );
    assert_eq!(
        code(ada.command(game, json!({ "type": "cancel" }))),
        "refused"
    );
}

#[test]
fn a_cancelled_game_has_no_result_and_its_guests_are_told() {
    let hosting = three_seats();
    let Hosting { ada, ben, game, .. } = &hosting;
    assert_eq!(
        code(ben.command(game, json!({ "type": "cancel" }))),
        "not_host"
    );
    for _ in 0..2 {
        let shown = send(ada, game, "cancel");
        assert_eq!(shown["called_off"], true);
        assert_eq!(shown["notice"], "The game was called off");
    }
    assert_eq!(ada.get("/api/me/games")["games"], json!([]));
    assert_eq!(ben.get("/api/me/games")["games"][0]["called_off"], true);
    assert!(hosting.rows("SELECT * FROM results").is_empty());
    assert_eq!(
        code(join(&Caller::named(&ada.url, "Cy"), game)),
        "game_over"
    );
}

#[test]
fn an_empty_seat_never_wins() {
    let Hosting { ada, .. } = &Hosting::duel();
    let invitation = ada.host(json!({ "seats": ["me", "open"] }), &[]);
    assert_eq!(send(ada, &invitation, "resign")["called_off"], true);
}

/// The path of the rematch that Ada asks for, once Ben has resigned.
fn rematch(Hosting { ada, ben, game, .. }: &Hosting) -> String {
    ben.command(game, json!({ "type": "resign" }));
    let finished = send(ada, game, "rematch");
    format!("/api/games/{}", finished["rematch"].as_str().unwrap())
}

#[test]
fn a_reserved_seat_is_shown_as_its_players() {
    let hosting = Hosting::duel();
    let Hosting { ada, ben, .. } = &hosting;
    let shown = ada.get(&rematch(&hosting));
    assert_eq!(shown["labels"], json!(["Reserved for Ben", "Ada"]));
    assert_eq!(shown["permissions"]["visitor"]["may"], json!([]));
    let may = &shown["permissions"]["claimants"][player_id(ben)]["may"];
    assert_eq!(*may, json!(["join", "leave"]));

    for list in ["/api/lobby", "/api/me/games"] {
        let listed = &ben.get(list)["games"][0];
        assert_eq!(listed["id"], shown["id"]);
        assert_eq!(listed["open_seats"], 0);
        assert_eq!(listed["reserved_for"], json!([player_id(ben)]));
    }
}

#[test]
fn a_rematch_can_be_declined_and_asked_for_again_once_cancelled() {
    let hosting = Hosting::duel();
    let Hosting { ada, ben, .. } = &hosting;
    let first = rematch(&hosting);
    let declined = send(ben, &first, "leave");
    assert!(news_of(&declined).contains(&"Ben left the table."));
    send(ada, &first, "cancel");
    assert_eq!(ben.get(&hosting.game)["rematch"], Value::Null);

    let second = rematch(&hosting);
    assert_ne!(second, first);
    assert_eq!(ada.get(&second)["ended"], Value::Null);
}
