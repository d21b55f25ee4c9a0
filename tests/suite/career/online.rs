//! A guest's record on a server, and what an app keeps of it.

use serde_json::{Value, json};
use starhop_client::{Control, Facet, Field, Intent, Lobby, Setup};

use super::record_of;
use crate::support::server::{Caller, Hosting};
use crate::support::{Person, eventually, seat, type_move, view_when};

fn against(host: &Caller, level: &str) -> String {
    host.host(json!({ "seats": ["me", level] }), &[])
}

fn resign(player: &Caller, game: &str) {
    assert_eq!(player.command(game, json!({ "type": "resign" })).0, 200);
}

#[test]
fn a_level_travels_as_the_nearest_name_with_its_number_beside_it() {
    let hosting = Hosting::new(json!({ "seats": ["me", "open", "7", "open"] }));
    let seating = json!({ "type": "seat_computer", "seat": 4, "level": "11" });
    assert_eq!(hosting.ada.command(&hosting.game, seating).0, 200);
    let Hosting { ada, game, .. } = &hosting.restarted();
    let shown = ada.get(game);
    assert_eq!(shown["seats"][2]["level"], "medium");
    assert_eq!(shown["levels"], json!([null, null, 7, 11]));
    assert_eq!(shown["rated"], Value::Null);
    assert_eq!(
        ada.get("/api/me/games")["games"][0]["names"][3],
        "Computer (level 11)"
    );
    assert_eq!(
        ada.status("POST", "/api/games", json!({ "seats": ["me", "21"] })),
        422
    );
}

#[test]
fn a_guests_record_is_kept_and_a_summary_is_theirs_alone() {
    let hosting = Hosting::duel();
    let game = against(&hosting.ada, "2");
    let summary = format!("{game}/summary");
    assert_eq!(hosting.ada.get(&game)["rated"], true);
    assert_eq!(hosting.ada.status("GET", &summary, Value::Null), 409);
    resign(&hosting.ada, &game);
    resign(&hosting.ben, &hosting.game);
    let before_restart = hosting.ada.get("/api/me/record");

    let Hosting { ada, ben, .. } = &hosting.restarted();
    let record = ada.get("/api/me/record");
    assert_eq!(record, before_restart);
    assert_eq!(
        record["results"],
        json!({ "games": 2, "won": 1, "drawn": 0, "lost": 1 })
    );
    assert_eq!(record["rated_games"], 1);
    assert_eq!(ben.get("/api/me/record")["against_people"]["lost"], 1);
    assert_eq!(
        ada.get(&summary)["rating_after"]["rating"],
        record["rating"]
    );
    assert_eq!(ada.get(&summary)["next_level"]["level"], 1);
    assert_eq!(ben.get(&summary)["lines"], json!([]));
}

#[test]
fn help_unrates_a_game_until_it_ends_and_not_afterwards() {
    let Hosting { ada, ben, .. } = &Hosting::duel();
    let hinted = json!({ "type": "hinted" });

    let asked = against(ada, "1");
    ada.ok("POST", &format!("{asked}/hint"), Value::Null);
    assert_eq!(ada.get(&asked)["rated"], false);

    let told = against(ada, "1");
    assert_eq!(ben.command(&told, hinted.clone()).0, 403);
    ada.command(&told, hinted.clone());
    assert_eq!(ada.command(&told, hinted.clone()).1["tags"]["Hints"], "1");

    let undone = against(ada, "1");
    ada.play(&undone, 0, "j4-k5");
    eventually(|| (ada.get(&undone)["revision"] == 2).then_some(()));
    let taken_back = ada.command(&undone, json!({ "type": "takeback", "revision": 2 }));
    assert_eq!(taken_back.1["rated"], false);

    let lost = against(ada, "1");
    resign(ada, &lost);
    assert_eq!(ada.command(&lost, hinted).1["rated"], true);
}

#[test]
fn a_next_game_that_is_asked_for_twice_is_one_game() {
    let Hosting {
        ada, game: duel, ..
    } = &Hosting::duel();
    let next_game = json!({ "type": "next_game", "level": "8" });
    resign(ada, duel);
    assert_eq!(ada.command(duel, next_game.clone()).0, 409);

    let game = against(ada, "2");
    resign(ada, &game);
    let next = ada.command(&game, next_game.clone()).1["rematch"].clone();
    assert_eq!(ada.command(&game, next_game).1["rematch"], next);
    let next = ada.get(&format!("/api/games/{}", next.as_str().unwrap()));
    assert_eq!(
        (&next["levels"], &next["rated"]),
        (&json!([8, null]), &json!(true))
    );
}

#[test]
fn lists_say_who_won_and_are_narrowed() {
    let Hosting { ada, ben, game, .. } = &Hosting::duel();
    resign(ben, game);
    resign(ada, &against(ada, "2"));
    ada.host(
        json!({ "seats": ["me", "hard"], "rules": "capture", "visibility": "public" }),
        &[],
    );
    let winners = |reader: &Caller, path: &str| {
        let games = reader.get(path)["games"].as_array().unwrap().clone();
        Value::from_iter(games.iter().map(|game| game["winners"].clone()))
    };
    assert_eq!(
        winners(ada, "/api/me/games"),
        json!([null, "Computer won", "Ada won"])
    );
    assert_eq!(winners(ada, "/api/me/games?result=won"), json!(["Ada won"]));
    assert_eq!(winners(ben, "/api/me/games?result=won"), json!([]));
    assert_eq!(
        winners(ada, "/api/me/games?opponent=ben"),
        json!(["Ada won"])
    );
    assert_eq!(
        winners(ada, "/api/me/games?rules=capture&opponent=9"),
        json!([null])
    );
    assert_eq!(winners(ben, "/api/lobby?rules=super"), json!([]));
    assert_eq!(
        ada.status("GET", "/api/me/games?result=best", Value::Null),
        422
    );
}

#[test]
fn an_app_keeps_an_online_game_in_its_own_record_and_tells_of_a_hint() {
    let hosting = Hosting::duel();
    let person = Person::new("");
    person
        .client
        .change_settings(|settings| settings.server.clone_from(&hosting.server.url));
    let mut setup = Setup::online();
    setup.cycle(Field::Seat(seat(2)), true);
    let mut lobby = Lobby::new(&person.client);
    lobby.create(&setup, "");
    let mut session = eventually(|| lobby.poll());
    assert_eq!(session.view().cards[1].name, "Computer (level 3)");
    type_move(&mut session, "j4-k5");
    view_when(&mut session, |view| view.moves.len() == 2);
    session.send(Intent::Use(Control::Resign));
    session.send(Intent::Answer(true));
    let ended = view_when(&mut session, |view| view.result.is_some());
    assert!(
        ended.aftermath[0].starts_with("Your rating fell"),
        "{:?}",
        ended.aftermath
    );
    assert_eq!(record_of(&person).rated_games, 1);

    session.send(Intent::Use(Control::NextGame));
    let next = view_when(&mut session, |view| view.allows(Control::Hint));
    assert_eq!(next.cards[0].name, "Computer (level 2)");
    session.send(Intent::Use(Control::Hint));
    view_when(&mut session, |view| view.description.ends_with("not rated"));

    let lost = eventually(|| {
        lobby.poll();
        let menu = lobby.filters()?.menu(Facet::Result);
        menu.into_iter().find(|choice| choice.value == "lost")
    });
    lobby.narrow(Facet::Result, lost);
    eventually(|| {
        lobby.poll();
        (lobby.rows().len() == 1).then_some(())
    });
    assert_eq!(lobby.rows()[0].state, "Computer won");
}
