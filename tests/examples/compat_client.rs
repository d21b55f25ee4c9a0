//! Plays online games against the server at the address given, and panics if anything is amiss. Given a
//! private link and an invitation instead, it expects games that it cannot play.
//!
//! `cargo xtask compat` builds this file against both the release and today's tree. So it may use only released
//! items, superseded or not, of `starhop-client` and the crates that it depends on.
#![allow(deprecated)]

use std::time::{Duration, Instant};

use starhop_ai::{Computer, Limits};
use starhop_client::{Client, Control, Field, Intent, Lobby, Session, Setup, Shelf, Time, View};
use starhop_rules::{Action, Game, Level};
use starhop_store::Animation;
use tempfile::TempDir;

const PATIENCE: Duration = Duration::from_secs(60);

#[track_caller]
fn eventually<T>(what: &str, mut ask: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(answer) = ask() {
            return answer;
        }
        assert!(began.elapsed() < PATIENCE, "waited in vain for {what}");
        std::thread::sleep(Duration::from_millis(2));
    }
}

/// Someone with a data folder of their own, connected to the server.
struct Person {
    client: Client,
    lobby: Lobby,
    _folder: TempDir,
}

impl Person {
    fn arrives(name: &str, server: &str) -> Person {
        let folder = tempfile::tempdir().unwrap();
        let client = Client::new(folder.path().into(), Time::running(), || {});
        client.set_name(name);
        client.change_settings(|settings| settings.animation = Animation::Off);
        let mut lobby = Lobby::new(&client);
        lobby.join(server);
        let mut person = Person {
            client,
            lobby,
            _folder: folder,
        };
        eventually("the lobby", || {
            person.poll();
            person.lobby.is_connected().then_some(())
        });
        person
    }

    fn poll(&mut self) -> Option<Screen> {
        let session = self.lobby.poll();
        assert_eq!(self.lobby.problem(), None);
        session.map(Screen)
    }

    fn creates(&mut self, setup: &Setup) -> Screen {
        self.lobby.create(setup, "");
        eventually("the new game", || self.poll())
    }

    fn joins_the_listed_game(&mut self) -> Screen {
        let row = eventually("a listed game", || {
            self.poll();
            self.lobby.rows().first().cloned()
        });
        assert!(row.has_free_seat && !row.is_mine, "{row:?}");
        assert!(row.players.starts_with("Ada"), "{row:?}");
        assert_eq!(row.rules, "Tournament, 20m+10s");
        self.lobby.join(&row.link);
        eventually("the joined game", || self.poll())
    }

    /// How the games in the library ended, in alphabetical order.
    fn saved_endings(&self) -> Vec<String> {
        let mut shelf = Shelf::new(&self.client);
        let mut endings = Vec::new();
        for index in 0..shelf.count() {
            endings.push(shelf.row(index).unwrap().ended.clone().unwrap());
        }
        endings.sort();
        endings
    }
}

/// One person's view of a game.
struct Screen(Session);

impl Screen {
    #[track_caller]
    fn waits_for(&mut self, what: &str, wanted: impl Fn(&View) -> bool) -> View {
        eventually(what, || {
            self.0.poll();
            let view = self.0.view();
            assert_eq!(view.warning, None);
            wanted(&view).then_some(view)
        })
    }

    #[track_caller]
    fn uses(&mut self, control: Control) {
        self.waits_for(&format!("{control:?}"), |view| view.allows(control));
        self.0.send(Intent::Use(control));
    }

    #[track_caller]
    fn answers(&mut self, yes: bool) {
        self.waits_for("a question", |view| view.question.is_some());
        self.0.send(Intent::Answer(yes));
        self.waits_for("the question to go", |view| view.question.is_none());
    }

    /// Plays once `earlier` moves have arrived, and waits for the server to accept it.
    #[track_caller]
    fn plays(&mut self, earlier: usize, notation: &str) {
        self.waits_for("the turn", |view| {
            view.moves.len() == earlier && !view.movable.is_empty()
        });
        self.0.send(Intent::Type(notation.to_owned()));
        let view = self.waits_for(notation, |view| view.moves.len() > earlier);
        assert_eq!(view.moves[earlier].text, notation);
    }

    #[track_caller]
    fn sees_the_end(&mut self) -> View {
        self.waits_for("the result", |view| view.result.is_some())
    }
}

fn public_game_with_a_clock() -> Setup {
    let mut setup = Setup::online();
    setup.cycle(Field::Visibility, true);
    let mut clocks = setup.choices(Field::Clock).into_iter();
    let (_, timed) = clocks.find(|(label, _)| label.starts_with("20m")).unwrap();
    timed
}

fn chat_take_back_and_resign(ada: &mut Screen, ben: &mut Screen) {
    ada.plays(0, "j4-k5");
    ben.plays(1, "j14-k13");
    ada.plays(2, "p4-o5");
    ada.0.send(Intent::Chat("Oops".into()));
    let view = ben.waits_for("the chat", |view| {
        view.online.as_ref().unwrap().chat.len() == 1
    });
    assert_eq!(view.online.unwrap().chat[0].text, "Oops");
    assert_eq!(view.cards[0].name, "Ada");
    assert!(view.cards[0].clock.is_some());

    ada.uses(Control::Undo);
    ben.answers(true);
    ada.plays(2, "l4-m5");

    ada.uses(Control::Draw);
    ada.answers(true);
    ben.answers(false);

    ben.uses(Control::Resign);
    ben.answers(true);
    for screen in [ada, ben] {
        let result = screen.sees_the_end().result.unwrap();
        assert!(result.ends_with("Ben resigned"), "{result}");
    }
}

fn rematch(ada: &mut Screen, ben: &mut Screen) {
    for screen in [ada, ben] {
        screen.uses(Control::Rematch);
        screen.waits_for("the rematch", |view| view.moves.is_empty());
    }
}

fn race_to_the_end(mut by_seat: [&mut Screen; 2]) {
    let mut game = Game::new("tournament".parse().unwrap());
    let mut computer = Computer::new(Level::Hard);
    while let Some(chosen) = computer.choose(&game, 1, &Limits::default()) {
        let mover = &mut by_seat[game.position().turn().index()];
        mover.plays(game.move_count(), &chosen.to_string());
        game.play(Action::Move((&chosen).into())).unwrap();
    }
    for screen in by_seat {
        let view = screen.sees_the_end();
        let places: Option<Vec<usize>> = view.cards.iter().map(|card| card.place).collect();
        assert_eq!(places, game.places());
    }
}

fn agree_a_draw(ada: &mut Screen, ben: &mut Screen) {
    ada.plays(0, "j4-k5");
    ben.plays(1, "j14-k13");
    ben.uses(Control::Draw);
    ben.answers(true);
    ada.answers(true);
    for screen in [ada, ben] {
        let result = screen.sees_the_end().result.unwrap();
        assert_eq!(result, "A draw by agreement");
    }
}

fn seat_a_computer(host: &mut Screen) {
    host.uses(Control::SeatComputer);
    host.answers(true);
    host.plays(0, "j4-k5");
    let view = host.waits_for("the computer's move", |view| view.moves.len() == 2);
    assert_eq!(view.cards[1].name, "Computer (hard)");
}

/// The private link is of someone with a finished game and a waiting one, both under newer rules.
fn meet_newer_rules(private_link: &str, invitation: &str) {
    let mut ada = Person::arrives("Ada", private_link);
    let row = eventually("the waiting game", || {
        ada.poll();
        ada.lobby.rows().first().cloned()
    });
    assert!(row.rules.starts_with("Update Starhop"), "{row:?}");
    seat_a_computer(&mut ada.creates(&Setup::online()));

    let (server, _) = private_link.split_once('#').unwrap();
    let mut ben = Person::arrives("Ben", server);
    ben.lobby.join(invitation);
    let problem = eventually("the refusal", || {
        assert!(ben.lobby.poll().is_none());
        ben.lobby.problem().map(str::to_owned)
    });
    assert!(problem.contains("Please update"), "{problem}");
}

fn main() {
    let server = std::env::args().nth(1).expect("give the server's address");
    if let Some(invitation) = std::env::args().nth(2) {
        return meet_newer_rules(&server, &invitation);
    }
    let mut ada = Person::arrives("Ada", &server);
    let mut ben = Person::arrives("Ben", &server);
    let mut hers = ada.creates(&public_game_with_a_clock());
    let mut his = ben.joins_the_listed_game();

    chat_take_back_and_resign(&mut hers, &mut his);
    rematch(&mut hers, &mut his);
    // Each rematch moves everyone round a seat.
    race_to_the_end([&mut his, &mut hers]);
    rematch(&mut hers, &mut his);
    agree_a_draw(&mut hers, &mut his);
    for person in [&ada, &ben] {
        assert_eq!(person.saved_endings(), ["agreed", "goal", "resign"]);
    }

    seat_a_computer(&mut ada.creates(&Setup::online()));
}
