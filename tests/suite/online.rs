//! The apps' sessions against a real server.

mod bad_lines;
mod offers;
mod redirects;
pub(crate) mod relay;
mod seats;

use std::io::{BufRead, BufReader, Lines, Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Duration;

use rand::{RngExt, SeedableRng};
use serde_json::json;
use starhop_client::{Control, Field, Intent, Lobby, Session, Setup, Shelf, View};
use starhop_rules::Level;

use crate::support::screens::{Desktop, Terminal};
use crate::support::server::{Caller, Hosting, Server};
use crate::support::{
    Person, choose, data, eventually, hole, play, record, self_play, type_move, view_when,
};

/// Opens a link, as often as it takes.
fn join(person: &Person, link: &str) -> Session {
    let mut lobby = Lobby::new(&person.client);
    eventually(|| {
        if !lobby.is_busy() {
            lobby.join(link);
        }
        lobby.poll()
    })
}

/// Polls a lobby that is not expected to open a game.
fn wait_until(lobby: &mut Lobby, holds: impl Fn(&Lobby) -> bool) {
    eventually(|| {
        assert!(lobby.poll().is_none());
        holds(lobby).then_some(())
    });
}

/// The session of a person who is this caller, in the game at an API path.
fn session_of(person: &Person, caller: &Caller, game: &str) -> Session {
    let mut lobby = Lobby::new(&person.client);
    lobby.watch(&as_caller(&invitation(&caller.url, game), caller));
    eventually(|| lobby.poll())
}

/// Uses a control and says yes. Returns the question.
#[track_caller]
fn confirm(session: &mut Session, control: Control) -> String {
    session.send(Intent::Use(control));
    let question = session.view().question.unwrap();
    session.send(Intent::Answer(true));
    question
}

/// The invitation to the game at an API path.
fn invitation(url: &str, game: &str) -> String {
    format!("{url}{}", game.replace("/api/games", "/g"))
}

/// A link that makes whoever opens it this caller.
fn as_caller(link: &str, caller: &Caller) -> String {
    format!("{link}#me={}", caller.token.as_ref().unwrap())
}

#[track_caller]
fn assert_same_game(online: &View, local: &View) {
    assert_eq!(online.picture, local.picture);
    assert_eq!(online.destinations, local.destinations);
    assert_eq!(online.cards, local.cards);
    assert_eq!(online.status, local.status);
    assert_eq!(online.notice, local.notice);
    assert_eq!(online.question, local.question);
    assert_eq!(online.result, local.result);
    assert_eq!(online.moves, local.moves);
}

#[test]
fn one_script_gives_the_same_view_locally_and_online() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(folder.path());
    let person = Person::new("Ada");
    let ada = Caller::named(&server.url, "Ada");
    let game = ada.host(json!({ "rules": "classic", "seats": ["me", "me"] }), &[]);
    let mut online = join(&person, &as_caller(&invitation(&server.url, &game), &ada));
    let mut local = person
        .client
        .open(record("[Seat1 \"Ada\"] [Seat2 \"Ada\"]"));
    let script = [
        Intent::Click(hole("m3")),
        Intent::Click(hole("m9")),
        Intent::Go(hole("o5")),
        Intent::Type("m15-o13".into()),
        Intent::Click(hole("m1")),
        Intent::Cancel,
        Intent::Step(-1),
        Intent::Show(9),
        Intent::Use(Control::TurnBoard),
        Intent::Use(Control::Resign),
        Intent::Answer(true),
    ];
    for intent in script {
        local.send(intent.clone());
        online.send(intent);
        let expected = local.view();
        let seen = view_when(&mut online, |view| view.moves.len() == expected.moves.len());
        assert_same_game(&seen, &expected);
    }
}

/// The host makes a public game, and the guest finds it in the lobby. Returns their sessions.
fn meet_in_the_lobby(server: &Server, host: &Person, guest: &Person) -> (Session, Session) {
    let mut hosts_lobby = Lobby::new(&host.client);
    let mut guests_lobby = Lobby::new(&guest.client);
    for lobby in [&mut hosts_lobby, &mut guests_lobby] {
        lobby.join(&server.url);
        wait_until(lobby, Lobby::is_connected);
    }
    let mut setup = Setup::online();
    setup.cycle(Field::Visibility, true);
    hosts_lobby.create(&setup, "");
    let hosting = eventually(|| hosts_lobby.poll());
    wait_until(&mut guests_lobby, |lobby| !lobby.rows().is_empty());
    (hosting, join(guest, &guests_lobby.rows()[0].link))
}

#[test]
fn friends_meet_in_the_lobby_chat_take_back_and_play_again() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(folder.path());
    let ada = Person::new("Ada");
    let ben = Person::new("Ben");
    let (mut hers, mut his) = meet_in_the_lobby(&server, &ada, &ben);
    type_move(&mut hers, "j4-k5");
    view_when(&mut hers, |view| {
        view.moves.len() == 1 && view.cards[1].name == "Ben" && !view.allows(Control::Hint)
    });

    hers.send(Intent::Chat("oops".into()));
    hers.send(Intent::Use(Control::Undo));
    view_when(&mut his, |view| {
        view.question.is_some() && view.online.as_ref().unwrap().chat.len() == 1
    });
    his.send(Intent::Answer(true));
    view_when(&mut hers, |view| view.moves.is_empty());

    his.send(Intent::Use(Control::Resign));
    his.send(Intent::Answer(true));
    for session in [&mut hers, &mut his] {
        view_when(session, |view| view.result.is_some());
        session.send(Intent::Use(Control::Rematch));
    }
    view_when(&mut his, |view| view.status.starts_with("Your turn"));
    for person in [&ada, &ben] {
        let mut shelf = Shelf::new(&person.client);
        assert_eq!(shelf.row(0).unwrap().title, "Ada v Ben");
    }
}

#[test]
fn a_host_can_give_an_empty_seat_to_the_computer_and_a_watcher_cannot() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(folder.path());
    let ada = Caller::named(&server.url, "Ada");
    let game = ada.host(json!({ "seats": ["me", "open"] }), &[]);
    let link = invitation(&server.url, &game);

    let watcher = Person::new("Ben");
    let mut lobby = Lobby::new(&watcher.client);
    lobby.watch(&link);
    let watching = eventually(|| lobby.poll());
    assert_eq!(
        watching.view().controls,
        [Control::Join, Control::TurnBoard]
    );

    let host = Person::new("Ada");
    let mut session = join(&host, &as_caller(&link, &ada));
    assert!(!session.view().allows(Control::Hint));
    session.send(Intent::Use(Control::SeatComputer));
    let question = session.view().question.unwrap();
    assert_eq!(question, "Give seat 2 to the computer?");
    session.send(Intent::Answer(true));
    let view = view_when(&mut session, |view| view.allows(Control::Hint));
    assert_eq!(view.cards[1].name, "Computer (hard)");
}

#[test]
fn an_online_computers_name_is_shown_but_not_stored() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(folder.path());
    let ada = Person::new("Ada");
    let host = Caller::named(&server.url, "Ben");
    let game = host.host(json!({ "seats": ["open", "hard"] }), &[]);
    let mut session = join(&ada, &invitation(&server.url, &game));
    session.send(Intent::Use(Control::Resign));
    session.send(Intent::Answer(true));
    view_when(&mut session, |view| view.result.is_some());

    let kept = Shelf::new(&ada.client).row(0).unwrap().clone();
    assert_eq!(kept.title, "Ada v Computer (hard)");
    let stored = ada.client.resume(kept.id).unwrap().text();
    assert!(stored.contains("[Player2 \"hard\"]"), "{stored}");
    assert!(!stored.contains("Computer"), "{stored}");
}

#[test]
fn a_game_that_ends_off_screen_is_kept_and_an_identity_is_not_dropped_unasked() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(folder.path());
    let ada = Person::new("Ada");
    let ben = Caller::named(&server.url, "Ben");
    let game = ben.host(json!({ "seats": ["me", "open"] }), &[]);
    drop(join(&ada, &invitation(&server.url, &game)));

    let his_link = as_caller(&format!("{}/", server.url), &ben);
    let mut lobby = Lobby::new(&ada.client);
    lobby.join(&his_link);
    wait_until(&mut lobby, |lobby| lobby.problem().is_some());
    assert!(lobby.problem().unwrap().contains("Open it again"));
    assert_ne!(lobby.private_link().unwrap(), his_link);

    ben.command(&game, json!({ "type": "resign" }));
    wait_until(&mut lobby, |_| Shelf::new(&ada.client).count() == 1);
}

#[test]
fn a_refusal_goes_once_it_is_no_longer_true() {
    let hosting = Hosting::duel();
    let ben = Person::new("Ben");
    let link = invitation(&hosting.server.url, &hosting.game);
    let mut session = join(&ben, &as_caller(&link, &hosting.ben));
    session.send(Intent::Click(hole("j14")));
    session.poll();
    assert_eq!(session.view().notice.unwrap(), "It is not your turn.");

    hosting.ada.play(&hosting.game, 0, "j4-k5");
    let view = view_when(&mut session, |view| view.moves.len() == 1);
    assert_eq!(view.notice, None);
}

#[test]
fn an_online_solitaire_counts_for_the_best_score_unless_it_had_a_hint() {
    let hosting = Hosting::duel();
    let crossing = self_play("tournament,players=1", Level::Hard, 1);
    let person = Person::new("Ada");
    for (takes_hint, best) in [(true, None), (false, Some(crossing.move_count()))] {
        let game = hosting.ada.host(json!({ "seats": ["me"] }), &[]);
        let mut session = session_of(&person, &hosting.ada, &game);
        if takes_hint {
            session.send(Intent::Use(Control::Hint));
        }
        for (revision, entry) in crossing.entries().iter().enumerate() {
            hosting.ada.play(&game, revision, &entry.action.to_string());
        }
        view_when(&mut session, |view| view.result.is_some());
        assert_eq!(person.client.best_solitaire(), best);
    }
}

/// Carries one direction of a connection, late, until it is cut at random.
fn carry_unreliably(mut from: TcpStream, mut to: TcpStream, seed: u64) {
    let mut rng = rand_pcg::Pcg64Mcg::seed_from_u64(seed);
    let mut buffer = [0; 8_192];
    while let Ok(length @ 1..) = from.read(&mut buffer) {
        std::thread::sleep(Duration::from_millis(rng.random_range(0..8)));
        if rng.random_bool(0.1) || to.write_all(&buffer[..length]).is_err() {
            break;
        }
    }
    let _ = from.shutdown(Shutdown::Both);
    let _ = to.shutdown(Shutdown::Both);
}

/// The URL of a proxy that often cuts the line, before or after the server has heard.
fn unreliable_proxy(server_url: &str) -> String {
    let server_address = server_url.replace("http://", "");
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        for (seed, client) in (0..).step_by(2).zip(listener.incoming().flatten()) {
            let Ok(server) = TcpStream::connect(&server_address) else {
                return;
            };
            let to_client = client.try_clone().unwrap();
            let from_server = server.try_clone().unwrap();
            std::thread::spawn(move || carry_unreliably(client, server, seed));
            std::thread::spawn(move || carry_unreliably(from_server, to_client, seed + 1));
        }
    });
    url
}

#[test]
fn clients_on_a_bad_line_end_on_the_servers_game() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(folder.path());
    let ada = Caller::named(&server.url, "Ada");
    let ben = Caller::named(&server.url, "Ben");
    let game = ada.host(json!({ "seats": ["me", "open"] }), &[&ben]);
    let link = invitation(&unreliable_proxy(&server.url), &game);
    let people = ["Ada", "Ben"].map(Person::new);
    let mut sessions = [
        join(&people[0], &as_caller(&link, &ada)),
        join(&people[1], &as_caller(&link, &ben)),
    ];

    let script: Vec<String> = self_play("classic", Level::Hard, 1).entries()[..24]
        .iter()
        .map(|entry| entry.action.to_string())
        .collect();
    for (number, notation) in script.iter().enumerate() {
        let session = &mut sessions[number % 2];
        view_when(session, |view| view.moves.len() == number);
        type_move(session, notation);
    }
    for session in &mut sessions {
        let view = view_when(session, |view| view.moves.len() >= script.len());
        let moves: Vec<&str> = view.moves.iter().map(|row| row.text.as_str()).collect();
        assert_eq!(moves, script);
    }
    assert_eq!(ada.get(&game)["moves"], json!(script));

    drop(server);
    let view = view_when(&mut sessions[0], |view| view.warning.is_some());
    assert!(view.warning.unwrap().starts_with("Reconnecting"));
}

#[test]
fn a_secure_socket_can_be_opened() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    let url = format!("wss://localhost:{}/", address.port());
    let stream = TcpStream::connect(address).unwrap();
    let (peer, _) = listener.accept().unwrap();
    peer.shutdown(Shutdown::Both).unwrap();
    drop(listener);

    let person = Person::new("Ada");
    let mut lobby = Lobby::new(&person.client);
    lobby.join(&url.replace("wss", "https"));
    wait_until(&mut lobby, |lobby| lobby.problem().is_some());
    // Unless the client has chosen a crypto provider by now, this panics and does not fail.
    assert!(tungstenite::client_tls(url, stream).is_err());
}

/// A guest in a real browser, who reports "turn" or "ended" and plays the moves that it is told.
struct Browser {
    process: Child,
    reports: Lines<BufReader<ChildStdout>>,
}

impl Browser {
    fn join(link: &str, name: &str) -> Browser {
        let mut process = Command::new("node")
            .arg(data("browser/guest.js"))
            .args([link, name])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let reports = BufReader::new(process.stdout.take().unwrap()).lines();
        Browser { process, reports }
    }

    fn next_report(&mut self) -> String {
        self.reports.next().unwrap().unwrap()
    }

    fn play(&mut self, notation: &str) {
        writeln!(self.process.stdin.as_ref().unwrap(), "{notation}").unwrap();
    }
}

#[test]
#[ignore = "needs Node and Chromium; .ci/run runs it"]
fn a_browser_a_terminal_and_a_desktop_finish_one_game() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(folder.path());
    let whole = self_play("tournament,players=3", Level::Hard, 1);
    let mut game = whole.rewound((whole.move_count() - 7) / 3 * 3);
    let host = Caller::named(&server.url, "Host");
    let near_the_end =
        json!({ "seats": ["open", "open", "open"], "start": game.position().to_string() });
    let path = host.host(near_the_end, &[]);
    let link = invitation(&server.url, &path);

    let ada = Person::new("Ada");
    let mut terminal = Terminal::new(&ada.client);
    terminal.app.join(&link, None, false);
    terminal.wait_for(&["Your turn"]);
    let ben = Person::new("Ben");
    let mut desktop = Desktop::new(&ben.client);
    desktop.0.state_mut().join(&link);
    desktop.view_when(|view| view.cards[1].name == "Ben");
    let mut browser = Browser::join(&link, "Cy");

    while let Some(seat) = game.turn() {
        let chosen = choose(&game, Level::Hard, 1);
        match seat.number() {
            1 => {
                terminal.wait_for(&["Your turn"]);
                terminal.keys(&format!("/{chosen}\n"));
            }
            2 => {
                desktop.view_when(|view| !view.movable.is_empty());
                desktop.walk(chosen.path());
            }
            _ => {
                assert_eq!(browser.next_report(), "turn");
                browser.play(&chosen.to_string());
            }
        }
        play(&mut game, &chosen);
    }

    assert_eq!(browser.next_report(), "ended");
    assert!(browser.process.wait().unwrap().success());
    let ending = desktop.view_when(|view| view.result.is_some());
    terminal.wait_for(&[&ending.result.unwrap()]);
    assert_eq!(host.get(&path)["places"], json!(game.places()));
}
