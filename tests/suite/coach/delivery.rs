//! What the coach says reaches the apps, the server's callers and the command line whole.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};
use starhop_client::{Control, Intent, ReviewView};
use starhop_rules::{Action, Game, Hole, Level, Seat};

use super::{path, play_paths, real_game};
use crate::support::server::{Caller, Server};
use crate::support::{Person, eventually, program, sample_game, seated, self_play, view_when};

/// In `before_hint`, the hint's move makes this possible.
const BUILT: &str = "h12-j14-l16";
/// In `with_mistakes`, a better second move would have made this possible.
const MISSED: &str = "m13-k11-m9-k7-o7-m5";
const MISTAKES: [&str; 2] = ["o3-q5", "p12-q11"];

fn before_hint() -> Game {
    Game::from_position(*sample_game("classic_players-1").rewound(47).position())
}

/// A move by each seat, and then the first resigns.
fn with_mistakes() -> Game {
    let mut game = Game::from_position(*real_game().rewound(24).position());
    play_paths(&mut game, &MISTAKES.map(path));
    game.play(Action::Resign(Seat::FIRST)).unwrap();
    game
}

fn as_json(holes: &str) -> Value {
    holes.split('-').collect()
}

#[test]
fn the_apps_draw_a_hints_ladder() {
    let person = Person::new("");
    let mut session = person.sits(before_hint(), "human");
    session.send(Intent::Use(Control::Hint));
    let view = view_when(&mut session, |view| !view.picture.advice.is_empty());
    assert_eq!(view.picture.ladder, path(BUILT));
}

#[test]
fn the_apps_draw_a_turning_points_ladder() {
    let person = Person::new("");
    let mut session = person.sits(with_mistakes(), "human,human");
    session.send(Intent::Use(Control::Review));
    view_when(&mut session, |view| {
        matches!(view.review, Some(ReviewView::Ready(..)))
    });
    assert_eq!(session.view().picture.ladder, Vec::<Hole>::new());
    session.send(Intent::TurningPoint(1));
    assert_eq!(session.view().picture.ladder, path(MISSED));
}

fn host(caller: &Caller, game: &Game) -> String {
    let request = json!({
        "rules": game.rules().to_string(),
        "start": game.start().to_string(),
        "seats": vec!["me"; game.rules().players()],
    });
    caller.host(request, &[])
}

#[test]
fn the_server_sends_a_hints_ladder_and_never_an_old_hint() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(folder.path());
    let ada = Caller::named(&server.url, "Ada");
    let game = host(&ada, &before_hint());
    let ask = || ada.ok("POST", &format!("{game}/hint"), Value::Null);
    let hint = ask();
    assert!(hint["ladder"].is_array());
    assert_eq!(ask(), hint);
    assert_eq!(ada.get(&game)["tags"]["Hints"], "1");

    assert_eq!(ada.play(&game, 0, hint["move"].as_str().unwrap()).0, 200);
    let next = ask();
    assert_eq!(ada.play(&game, 1, next["move"].as_str().unwrap()).0, 200);
}

#[test]
fn a_solitaire_on_the_server_has_a_score_unless_a_hint_was_taken() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(folder.path());
    let ada = Caller::named(&server.url, "Ada");
    let crossing = self_play("players=1", Level::Hard, 1);
    let score = |takes_hint: bool| {
        let game = ada.host(
            json!({ "rules": "tournament,players=1", "seats": ["me"] }),
            &[],
        );
        if takes_hint {
            ada.ok("POST", &format!("{game}/hint"), Value::Null);
        }
        for (revision, entry) in crossing.entries().iter().enumerate() {
            assert_eq!(ada.play(&game, revision, &entry.action.to_string()).0, 200);
        }
        ada.get(&game)["solitaire"].clone()
    };
    assert_eq!(score(false), crossing.move_count());
    assert_eq!(score(true), Value::Null);
}

#[test]
fn the_server_sends_one_review_to_all_who_ask_at_once() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(folder.path());
    let ada = Caller::named(&server.url, "Ada");
    let game = host(&ada, &with_mistakes());
    for (revision, played) in MISTAKES.iter().enumerate() {
        assert_eq!(ada.play(&game, revision, played).0, 200);
    }
    assert_eq!(
        ada.command(&game, json!({ "type": "resign", "seat": 1 })).0,
        200
    );
    let ask = || ada.ok("POST", &format!("{game}/review"), Value::Null);
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| {
                let progress = eventually(|| Some(ask()).filter(|sent| sent["review"].is_object()));
                let point = &progress["review"]["turning_points"][1];
                assert_eq!(point["ladder"], as_json(MISSED));
                assert_eq!(point["round"], 1);
                assert_eq!(progress["done"], 4);
            });
        }
    });
}

#[test]
fn the_command_numbers_moves_by_round_and_comments_on_each_once() {
    let home = tempfile::tempdir().unwrap();
    let file = home.path().join("game.hop");
    let mut game = Game::new("classic".parse().unwrap());
    play_paths(
        &mut game,
        &["m3-o5", "m15-o13", "o5-m3", "o15-m13"].map(path),
    );
    fs::write(&file, seated(game, "human,human").to_text(0)).unwrap();
    let review = |flags: &[&str]| {
        let output = Command::new(program("starhop"))
            .env("STARHOP_LANG", "en")
            .args(["review", "game.hop"])
            .args(flags)
            .current_dir(home.path())
            .env("STARHOP_HOME", home.path())
            .output()
            .unwrap();
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    };

    let printed = review(&["-o", "game.hop"]);
    assert!(printed.contains("2. Red played o5-m3"), "{printed}");
    let commented = fs::read_to_string(&file).unwrap();
    assert!(commented.contains("o5-m3 {"), "{commented}");

    let printed: Value = serde_json::from_str(&review(&["--json", "-o", "game.hop"])).unwrap();
    assert_eq!(fs::read_to_string(&file).unwrap(), commented);
    let points = printed["turning_points"].as_array().unwrap();
    let retreat = points
        .iter()
        .find(|point| point["played"] == "o5-m3")
        .unwrap();
    assert_eq!(
        (&retreat["index"], &retreat["round"]),
        (&json!(2), &json!(2))
    );
    assert!(retreat["ladder"].is_array());
}
