//! The apps' sessions against a real server.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::process::{Command, Stdio};
use std::time::Duration;

use rand::{RngExt, SeedableRng};
use serde_json::json;
use starhop_client::{Control, Intent, Lobby, Session, Setup, Shelf, View};
use starhop_rules::Level;

use crate::support::screens::{Desktop, Terminal};
use crate::support::server::{Caller, Server};
use crate::support::{
    Person, choose, data, eventually, hole, record, self_play, type_move, view_when,
};

fn join(person: &Person, link: &str) -> Session {
    let mut lobby = Lobby::new(&person.client);
    eventually(|| {
        if !lobby.is_busy() {
            lobby.join(link);
        }
        lobby.poll()
    })
}

fn link(url: &str, game: &str) -> String {
    format!("{url}{}", game.replace("/api/games", "/g"))
}

#[test]
fn one_script_gives_the_same_view_locally_and_online() {
    let (folder, person) = (tempfile::tempdir().unwrap(), Person::new("Ada"));
    let server = Server::start(folder.path());
    let ada = Caller::named(&server.url, "Ada");
    let game = ada.host(json!({ "rules": "classic", "seats": ["me", "me"] }), &[]);
    let mut online = join(
        &person,
        &format!("{}#me={}", link(&server.url, &game), ada.token.unwrap()),
    );
    let mut local = person
        .client
        .open(record("[Seat1 \"Ada\"] [Seat2 \"Ada\"]"));
    let click = |name| Intent::Click(hole(name));
    let script = [
        click("m3"),
        click("m9"),
        Intent::Go(hole("o5")),
        Intent::Type("m15-o13".into()),
        click("m1"),
        Intent::Cancel,
        Intent::Step(-1),
        Intent::Show(9),
        Intent::Use(Control::TurnBoard),
        Intent::Use(Control::Resign),
        Intent::Answer(true),
    ];
    let seen = |view: View| {
        (
            view.picture,
            view.destinations,
            view.cards,
            view.status,
            view.notice,
            view.question,
            view.result,
            view.moves,
        )
    };
    for intent in script {
        local.send(intent.clone());
        online.send(intent);
        assert_eq!(
            seen(view_when(&mut online, |view| view.moves.len()
                == local.view().moves.len())),
            seen(local.view())
        );
    }
}

#[test]
fn friends_meet_in_the_lobby_chat_take_back_and_play_again() {
    let (folder, [ada, ben]) = (
        tempfile::tempdir().unwrap(),
        ["Ada", "Ben"].map(Person::new),
    );
    let server = Server::start(folder.path());
    let [mut hers, mut his] = [&ada, &ben].map(|person| Lobby::new(&person.client));
    for lobby in [&mut hers, &mut his] {
        lobby.join(&server.url);
        eventually(|| (lobby.poll().is_none() && lobby.is_connected()).then_some(()));
    }
    let mut setup = Setup::online();
    setup.cycle(starhop_client::Field::Visibility, true);
    hers.create(&setup, "");
    let mut first = eventually(|| hers.poll());
    let mut second = join(
        &ben,
        &eventually(|| his.poll().is_none().then(|| his.rows().first().cloned())?).link,
    );
    type_move(&mut first, "j4-k5");
    view_when(&mut first, |view| {
        view.moves.len() == 1 && view.cards[1].name == "Ben" && !view.allows(Control::Hint)
    });
    [Intent::Chat("oops".into()), Intent::Use(Control::Undo)]
        .into_iter()
        .for_each(|intent| first.send(intent));
    view_when(&mut second, |view| {
        view.question.is_some() && view.online.as_ref().unwrap().chat.len() == 1
    });
    second.send(Intent::Answer(true));
    view_when(&mut first, |view| view.moves.is_empty());
    [Intent::Use(Control::Resign), Intent::Answer(true)]
        .into_iter()
        .for_each(|intent| second.send(intent));
    for session in [&mut first, &mut second] {
        view_when(session, |view| view.result.is_some());
        session.send(Intent::Use(Control::Rematch));
    }
    view_when(&mut second, |view| view.status.starts_with("Your turn"));
    assert_eq!(
        [&ada, &ben].map(|person| Shelf::new(&person.client).row(0).unwrap().title.clone()),
        ["Ada v Ben"; 2]
    );
}

#[test]
fn a_game_that_ends_off_screen_is_kept_and_an_identity_is_not_dropped_unasked() {
    let (folder, person) = (tempfile::tempdir().unwrap(), Person::new("Ada"));
    let server = Server::start(folder.path());
    let (ben, mut lobby) = (
        Caller::named(&server.url, "Ben"),
        Lobby::new(&person.client),
    );
    let game = ben.host(json!({ "seats": ["me", "open"] }), &[]);
    drop(join(&person, &link(&server.url, &game)));
    let his_link = format!("{}/#me={}", server.url, ben.token.as_ref().unwrap());
    lobby.join(&his_link);
    eventually(|| {
        (lobby.poll().is_none() && lobby.problem()?.contains("unfinished games")).then_some(())
    });
    assert_ne!(lobby.private_link().unwrap(), his_link);
    ben.command(&game, json!({ "type": "resign" }));
    eventually(|| {
        (lobby.poll().is_none() && Shelf::new(&person.client).count() == 1).then_some(())
    });
}

/// A proxy that delays what it carries and often cuts the line, before or after the server has heard.
fn unreliable_proxy(server: &str) -> String {
    let (listener, server) = (
        TcpListener::bind("127.0.0.1:0").unwrap(),
        server.replace("http://", ""),
    );
    let url = format!("http://{}", listener.local_addr().unwrap());
    let carry = |mut from: TcpStream, mut to: TcpStream, seed: u64| {
        let (mut rng, mut buffer) = (rand_pcg::Pcg64Mcg::seed_from_u64(seed), [0; 8_192]);
        while let Ok(length @ 1..) = from.read(&mut buffer) {
            std::thread::sleep(Duration::from_millis(rng.random_range(0..8)));
            if rng.random_bool(0.1) || to.write_all(&buffer[..length]).is_err() {
                break;
            }
        }
        let _ = (from.shutdown(Shutdown::Both), to.shutdown(Shutdown::Both));
    };
    std::thread::spawn(move || {
        for (seed, near) in (0..).step_by(2).zip(listener.incoming().flatten()) {
            let Ok(far) = TcpStream::connect(&server) else {
                return;
            };
            let (near_too, far_too) = (near.try_clone().unwrap(), far.try_clone().unwrap());
            std::thread::spawn(move || carry(near, far, seed));
            std::thread::spawn(move || carry(far_too, near_too, seed + 1));
        }
    });
    url
}

#[test]
fn clients_on_a_bad_line_end_on_the_servers_game() {
    let (folder, people) = (
        tempfile::tempdir().unwrap(),
        ["Ada", "Ben"].map(Person::new),
    );
    let server = Server::start(folder.path());
    let callers = ["Ada", "Ben"].map(|name| Caller::named(&server.url, name));
    let (game, proxy) = (
        callers[0].host(json!({ "seats": ["me", "open"] }), &[&callers[1]]),
        unreliable_proxy(&server.url),
    );
    let mut sessions = [0, 1].map(|at| {
        join(
            &people[at],
            &format!(
                "{}#me={}",
                link(&proxy, &game),
                callers[at].token.as_ref().unwrap()
            ),
        )
    });
    let script: Vec<String> = self_play("classic", Level::Hard, 1).entries()[..24]
        .iter()
        .map(|entry| entry.action.to_string())
        .collect();
    for (number, notation) in script.iter().enumerate() {
        view_when(&mut sessions[number % 2], |view| view.moves.len() == number);
        type_move(&mut sessions[number % 2], notation);
    }
    for session in &mut sessions {
        assert_eq!(
            view_when(session, |view| view.moves.len() >= 24)
                .moves
                .iter()
                .map(|row| row.text.clone())
                .collect::<Vec<_>>(),
            script
        );
    }
    assert_eq!(callers[0].get(&game)["moves"], json!(script));
    drop(server);
    view_when(&mut sessions[0], |view| {
        view.warning
            .as_ref()
            .is_some_and(|warning| warning.starts_with("Reconnecting"))
    });
}

#[test]
fn a_secure_socket_can_be_opened() {
    let (person, listener) = (
        Person::new("Ada"),
        TcpListener::bind("127.0.0.1:0").unwrap(),
    );
    let (url, mut lobby) = (
        format!("wss://localhost:{}/", listener.local_addr().unwrap().port()),
        Lobby::new(&person.client),
    );
    let (stream, _peer) = (
        TcpStream::connect(listener.local_addr().unwrap()).unwrap(),
        listener.accept().unwrap().0.shutdown(Shutdown::Both),
    );
    drop(listener);
    lobby.join(&url.replace("wss", "https"));
    eventually(|| (lobby.poll().is_none() && lobby.problem().is_some()).then_some(()));
    // Unless the client has chosen a crypto provider by now, this panics and does not fail.
    assert!(tungstenite::client_tls(url, stream).is_err());
}

#[test]
#[ignore = "needs Node and Chromium; .ci/run runs it"]
fn a_browser_a_terminal_and_a_desktop_finish_one_game() {
    let (folder, [ada, ben]) = (
        tempfile::tempdir().unwrap(),
        ["Ada", "Ben"].map(Person::new),
    );
    let (server, whole) = (
        Server::start(folder.path()),
        self_play("tournament,players=3", Level::Hard, 1),
    );
    let mut game = whole.rewound((whole.move_count() - 7) / 3 * 3);
    let host = Caller::named(&server.url, "Host");
    let path = host.host(
        json!({ "seats": ["open", "open", "open"], "start": game.position().to_string() }),
        &[],
    );
    let (invitation, mut terminal, mut desktop) = (
        link(&server.url, &path),
        Terminal::new(&ada.client),
        Desktop::new(&ben.client),
    );
    terminal.app.join(&invitation, None, false);
    terminal.wait_for(&["Your turn"]);
    desktop.0.state_mut().join(&invitation);
    desktop.view_when(|view| view.cards[1].name == "Ben");
    let mut browser = Command::new("node")
        .arg(data("browser/guest.js"))
        .args([&invitation, "Cy"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut page = BufReader::new(browser.stdout.take().unwrap())
        .lines()
        .map(Result::unwrap);
    while let Some(seat) = game.turn() {
        let chosen = choose(&game, Level::Hard, 1);
        match seat.number() {
            1 => {
                _ = (
                    terminal.wait_for(&["Your turn"]),
                    terminal.keys(&format!("/{chosen}\n")),
                )
            }
            2 => {
                _ = (
                    desktop.view_when(|view| !view.movable.is_empty()),
                    desktop.walk(chosen.path()),
                )
            }
            _ => {
                _ = (
                    assert_eq!(page.next().unwrap(), "turn"),
                    writeln!(browser.stdin.as_ref().unwrap(), "{chosen}").unwrap(),
                )
            }
        }
        crate::support::play(&mut game, &chosen);
    }
    assert_eq!(
        (
            page.next().unwrap().as_str(),
            browser.wait().unwrap().success()
        ),
        ("ended", true)
    );
    terminal.wait_for(&[&desktop
        .view_when(|view| view.result.is_some())
        .result
        .unwrap()]);
    assert_eq!(host.get(&path)["places"], json!(game.places()));
}
