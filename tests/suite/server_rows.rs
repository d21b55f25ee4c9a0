//! What the server writes as games go on, and what follows from their events.

use std::time::Duration;

use serde_json::{Value, json};

use crate::support::eventually;
use crate::support::server::{Caller, Hosting, database, id_of};

/// Each as its number, kind, revision, seat and the name of its player.
fn events(hosting: &Hosting) -> Vec<String> {
    hosting.rows(
        "SELECT number, kind, revision, seat, name
         FROM events LEFT JOIN players ON id = player ORDER BY number",
    )
}

/// Makes every write of one kind fail, until [`allow_writes`].
fn refuse_writes(hosting: &Hosting, when: &str) {
    let trigger = format!("CREATE TRIGGER refuse {when} BEGIN SELECT raise(ABORT, 'no'); END");
    database(hosting.folder.path())
        .execute_batch(&trigger)
        .unwrap();
}

fn allow_writes(hosting: &Hosting) {
    database(hosting.folder.path())
        .execute_batch("DROP TRIGGER refuse")
        .unwrap();
}

#[test]
fn start_turns_and_end_are_events_once_each_through_repeats_and_restarts() {
    let hosting = Hosting::duel();
    let opening = [
        "1 created 0 - -",
        "2 turn 0 1 Ada",
        "3 seated 0 2 Ben",
        "4 started 0 - -",
    ];
    assert_eq!(events(&hosting), opening);
    let with_latest = |latest| [opening[0], opening[2], opening[3], latest];
    hosting.ada.play(&hosting.game, 0, "j4-k5");
    assert_eq!(events(&hosting), with_latest("5 turn 1 2 Ben"));

    let hosting = hosting.restarted();
    let Hosting { ada, ben, game, .. } = &hosting;
    assert_eq!(ada.play(game, 0, "j4-k5").0, 200);
    ben.ok("POST", &format!("{game}/join"), Value::Null);
    ben.command(game, json!({ "type": "chat", "text": "hi" }));
    ada.command(game, json!({ "type": "takeback", "revision": 1 }));
    assert_eq!(events(&hosting), with_latest("5 turn 1 2 Ben"));
    ben.command(game, json!({ "type": "takeback", "revision": 1 }));
    assert_eq!(events(&hosting), with_latest("6 turn 2 1 Ada"));
    ada.command(game, json!({ "type": "resign" }));
    assert_eq!(events(&hosting), with_latest("7 ended 3 - -"));

    let hosting = hosting.restarted();
    let Hosting { ada, game, .. } = &hosting;
    assert_eq!(ada.command(game, json!({ "type": "resign" })).0, 409);
    ada.command(game, json!({ "type": "chat", "text": "oh well" }));
    assert_eq!(events(&hosting), with_latest("7 ended 3 - -"));
    let result = hosting.rows("SELECT ending, seat, place FROM games JOIN results ON game = id");
    assert_eq!(result, ["resign 1 2", "resign 2 1"]);
}

#[test]
fn a_move_and_its_event_are_saved_together_or_not_at_all() {
    let hosting = Hosting::duel();
    let Hosting { ada, game, .. } = &hosting;
    let before = events(&hosting);
    for when in ["BEFORE INSERT ON events", "BEFORE UPDATE ON games"] {
        refuse_writes(&hosting, when);
        assert_eq!(ada.play(game, 0, "j4-k5").0, 503);
        assert_eq!(events(&hosting), before);
        assert_eq!(hosting.rows("SELECT moves FROM games"), ["0"]);
        allow_writes(&hosting);
    }
    assert_eq!(ada.play(game, 0, "p4-o5").1["moves"], json!(["p4-o5"]));
}

#[test]
fn a_move_lengthens_the_record_and_the_end_joins_its_parts() {
    let hosting = Hosting::duel();
    let Hosting { ada, ben, game, .. } = &hosting;
    ada.play(game, 0, "j4-k5");
    refuse_writes(&hosting, "BEFORE DELETE ON record_parts");
    ben.play(game, 1, "j14-k13");
    hosting.server.time.advance(7_000);
    ada.play(game, 2, "p4-o5");
    assert_eq!(
        hosting.rows("SELECT trim(record) FROM games"),
        ["j4-k5 j14-k13 p4-o5"]
    );
    allow_writes(&hosting);

    refuse_writes(&hosting, "BEFORE UPDATE OF record ON games");
    assert_eq!(ben.play(game, 3, "p14-o13").0, 503);
    allow_writes(&hosting);
    let before = ada.get(game);
    assert_eq!(before["moves"], json!(["j4-k5", "j14-k13", "p4-o5"]));
    assert_eq!(before["seats"][0]["time_left"], 53_000);

    let hosting = hosting.restarted();
    let Hosting { ada, ben, game, .. } = &hosting;
    let after = ada.get(game);
    assert_eq!(after["moves"], before["moves"]);
    assert_eq!(after["seats"][0]["time_left"], 53_000);

    ben.play(game, 3, "n14-m13");
    ada.command(game, json!({ "type": "resign" }));
    assert!(hosting.rows("SELECT * FROM record_parts").is_empty());
    let stored = hosting.rows("SELECT record FROM games").concat();
    assert_eq!(stored, ada.get(&format!("{game}/record")));
}

#[test]
fn a_long_game_is_kept_in_parts_and_read_whole() {
    let hosting = Hosting::new(json!({ "seats": ["me", "open"], "rules": "classic" }));
    let Hosting { ada, ben, game, .. } = &hosting;
    let moves = ["j4-k5", "j14-k13", "k5-j4", "k13-j14"].repeat(9);
    for (revision, played) in moves.iter().enumerate() {
        assert_eq!([ada, ben][revision % 2].play(game, revision, played).0, 200);
    }
    let parts = hosting.rows("SELECT entries FROM record_parts");
    assert_eq!(parts, ["0", "16", "32"]);

    let Hosting { ada, game, .. } = &hosting.restarted();
    assert_eq!(ada.get(game)["moves"], json!(moves));
}

#[test]
fn one_failed_write_fails_alone() {
    let hosting = Hosting::duel();
    let Hosting { ada, game, .. } = &hosting;
    let mut games = vec![game.clone()];
    for _ in 0..7 {
        games.push(ada.host(json!({ "seats": ["me", "me"] }), &[]));
    }
    let when = format!("BEFORE UPDATE ON games WHEN new.id = '{}'", id_of(game));
    refuse_writes(&hosting, &when);

    // While the file is locked, the moves wait for the writer together.
    let lock = database(hosting.folder.path());
    lock.execute_batch("BEGIN IMMEDIATE").unwrap();
    let statuses: Vec<u16> = std::thread::scope(|scope| {
        let mut movers = Vec::new();
        for game in games.iter().rev() {
            movers.push(scope.spawn(|| ada.play(game, 0, "j4-k5").0));
        }
        std::thread::sleep(Duration::from_millis(200));
        drop(lock);
        let in_order = movers.into_iter().rev();
        in_order.map(|mover| mover.join().unwrap()).collect()
    });

    assert_eq!(statuses, [503, 200, 200, 200, 200, 200, 200, 200]);
    let saved = hosting.rows("SELECT moves FROM games ORDER BY number");
    assert_eq!(saved, ["0", "1", "1", "1", "1", "1", "1", "1"]);
    assert_eq!(ada.get(game)["revision"], 0);
}

#[test]
fn participants_are_rows_that_moves_leave_alone() {
    let hosting = Hosting::new(json!({ "seats": ["me", "open", "open", "hard"] }));
    let Hosting { ada, game, .. } = &hosting;
    let participants = hosting.rows(
        "SELECT seat, holder, players.name, participants.name, level
         FROM participants LEFT JOIN players ON id = player ORDER BY seat",
    );
    let expected = [
        "1 person Ada Ada -",
        "2 person Ben Ben -",
        "3 open -  -",
        "4 computer -  hard",
    ];
    assert_eq!(participants, expected);

    refuse_writes(&hosting, "BEFORE INSERT ON participants");
    let (status, shown) = ada.play(game, 0, "j4-k5");
    assert_eq!(status, 200, "{shown}");
    let stored = hosting.rows("SELECT * FROM games").concat();
    assert!(!stored.contains("Computer"), "{stored}");
}

#[test]
fn a_player_may_have_several_tokens() {
    let hosting = Hosting::duel();
    let give_bens_token_to_ada = "
        UPDATE credentials SET player = (SELECT id FROM players WHERE name = 'Ada');
        DELETE FROM players WHERE name = 'Ben';";
    database(hosting.folder.path())
        .execute_batch(give_bens_token_to_ada)
        .unwrap();

    let hosting = hosting.restarted();
    let first = &hosting.ada;
    let second = &hosting.ben;
    assert_eq!(second.get("/api/me"), first.get("/api/me"));
    first.ok("PUT", "/api/me", json!({ "name": "Ada L." }));
    assert_eq!(second.get("/api/me")["name"], "Ada L.");
}

/// Does something, and returns the lobby that a client who was waiting is then sent.
fn lobby_after(caller: &Caller, act: impl FnOnce()) -> Value {
    let known = caller.get("/api/lobby")["sequence"].clone();
    act();
    let lobby = caller.get(&format!("/api/lobby?after={known}"));
    assert!(lobby["sequence"].as_u64() > known.as_u64());
    lobby["games"].clone()
}

#[test]
fn the_lobby_follows_public_games_as_they_begin_fill_and_end() {
    let hosting = Hosting::new(json!({ "seats": ["me", "open"] }));
    let Hosting { ada, ben, .. } = &hosting;
    let mut game = String::new();
    let begun = lobby_after(ada, || {
        let request = json!({ "seats": ["me", "open"], "visibility": "public" });
        game = ada.host(request, &[]);
    });
    assert_eq!(begun[0]["open_seats"], 1);
    let filled = lobby_after(ada, || {
        ben.ok("POST", &format!("{game}/join"), Value::Null);
    });
    assert_eq!(filled[0]["names"], json!(["Ada", "Ben"]));

    let known = ada.get("/api/lobby")["sequence"].clone();
    ada.play(&game, 0, "j4-k5");
    ben.command(&hosting.game, json!({ "type": "resign" }));
    assert_eq!(ada.get("/api/lobby")["sequence"], known);

    let ended = lobby_after(ada, || {
        ben.command(&game, json!({ "type": "resign" }));
    });
    assert_eq!(ended, json!([]));
}

#[test]
fn a_computer_moves_first_in_a_new_game_and_again_after_a_failed_write() {
    let hosting = Hosting::new(json!({ "seats": ["easy", "open"] }));
    let Hosting { ben, game, .. } = &hosting;
    eventually(|| (ben.get(game)["revision"] == 1).then_some(()));

    refuse_writes(&hosting, "BEFORE UPDATE ON games WHEN new.moves = 3");
    assert_eq!(ben.play(game, 1, "j14-k13").0, 200);
    std::thread::sleep(Duration::from_millis(200));
    assert_eq!(ben.get(game)["revision"], 2);
    allow_writes(&hosting);
    eventually(|| (ben.get(game)["revision"] == 3).then_some(()));
}
