//! What the tests share: fixtures, ready-made games, and people with data folders.

pub(crate) mod screens;
pub(crate) mod server;

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use starhop_ai::{Computer, Limits};
use starhop_client::{Client, Intent, Occupant, Session, Time, View};
use starhop_format::Record;
use starhop_rules::{Action, Game, Hole, Level, Move, Position, Seat};
use starhop_store::Animation;
use tempfile::TempDir;

/// Only a hung test waits this long.
pub(crate) const PATIENCE: Duration = Duration::from_secs(120);
/// Enough for sensible play, and few enough for whole games to be quick.
const NODES_A_MOVE: u64 = 1_500;
/// A game that is longer has stalled.
const MOST_MOVES: usize = 1_500;

/// Each side is two moves from home: `m13-l14` then `o13-n14`, and `m5-l4` then `o5-n4`.
pub(crate) const NEARLY_HOME: &str = "1/11/111/1..1/......11...../............/.........../........../........./........../.........../............/......22...../2..2/222/22/2 1";

/// A path under `tests`.
pub(crate) fn data(path: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// A program of the workspace, which `cargo test --workspace` builds before any test runs. `STARHOP_PROGRAMS` names a
/// folder of others to test in their place.
pub(crate) fn program(name: &str) -> PathBuf {
    let folder = match std::env::var_os("STARHOP_PROGRAMS") {
        Some(folder) => PathBuf::from(folder),
        None => {
            let this_test = std::env::current_exe().unwrap();
            this_test.ancestors().nth(2).unwrap().to_owned()
        }
    };
    let path = folder.join(format!("{name}{}", std::env::consts::EXE_SUFFIX));
    assert!(
        path.exists(),
        "{name} is not built; run cargo test --workspace"
    );
    path
}

pub(crate) fn seat(number: usize) -> Seat {
    Seat::from_number(number).unwrap()
}

pub(crate) fn hole(name: &str) -> Hole {
    name.parse().unwrap()
}

pub(crate) fn record(text: &str) -> Record {
    Record::from_bytes(text.as_bytes()).unwrap()
}

/// One of the whole games in `conformance/games`.
pub(crate) fn sample_game(name: &str) -> Game {
    let path = data(&format!("conformance/games/{name}.hop"));
    starhop_store::read_record(&path).unwrap().game().clone()
}

pub(crate) fn game_at(rules: &str, position: &str) -> Game {
    Game::from_position(Position::parse(rules.parse().unwrap(), position).unwrap())
}

/// A hole in position text: the number of the seat whose army names it, or a dot.
fn symbol(hole: Hole, armies: &[&str]) -> String {
    let name = hole.to_string();
    for (index, army) in armies.iter().enumerate() {
        if army.split(' ').any(|piece| piece == name) {
            return (index + 1).to_string();
        }
    }
    ".".into()
}

/// A race from each seat's holes, with seat 1 to move.
pub(crate) fn game_with(rules: &str, armies: &[&str]) -> Game {
    let mut rows = Vec::new();
    for row in (1..=17).rev() {
        let holes = Hole::all().rev().filter(|hole| hole.row() == row);
        let symbols: String = holes.map(|hole| symbol(hole, armies)).collect();
        rows.push(symbols);
    }
    game_at(rules, &format!("{} 1", rows.join("/")))
}

pub(crate) fn play(game: &mut Game, legal: &Move) {
    game.play(Action::Move(legal.into())).unwrap();
}

/// Up to `most` legal moves.
pub(crate) fn legal_moves(game: &Game, most: usize) -> Vec<Move> {
    let mut moves = Vec::new();
    let _ = game.visit_moves(|legal| {
        moves.push(legal);
        if moves.len() < most {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    });
    moves
}

pub(crate) fn choose(game: &Game, level: Level, seed: u64) -> Move {
    Computer::new(level)
        .with_table_mib(1)
        .choose(game, seed, &Limits::nodes(NODES_A_MOVE))
        .unwrap()
}

/// Plays to the end, with the levels taking the seats in turn.
pub(crate) fn play_out(mut game: Game, levels: &[Level], seed: u64) -> Game {
    while let Some(seat) = game.turn() {
        assert!(
            game.move_count() < MOST_MOVES,
            "{} does not end: {}",
            game.rules(),
            game.position()
        );
        let chosen = choose(&game, levels[seat.index() % levels.len()], seed);
        play(&mut game, &chosen);
    }
    game
}

pub(crate) fn self_play(rules: &str, level: Level, seed: u64) -> Game {
    play_out(Game::new(rules.parse().unwrap()), &[level], seed)
}

/// Asks again and again until another thread or process has done its part.
#[track_caller]
pub(crate) fn eventually<T>(mut ask: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(answer) = ask() {
            return answer;
        }
        assert!(began.elapsed() < PATIENCE, "it never happened");
        std::thread::park_timeout(Duration::from_millis(2));
    }
}

/// Polls a session until its view is as wanted.
#[track_caller]
pub(crate) fn view_when(session: &mut Session, wanted: impl Fn(&View) -> bool) -> View {
    eventually(|| {
        session.poll();
        let view = session.view();
        wanted(&view).then_some(view)
    })
}

pub(crate) fn type_move(session: &mut Session, text: &str) {
    session.send(Intent::Type(text.to_owned()));
}

/// Someone's data folder, with animation and sound off and time standing still.
pub(crate) struct Person {
    pub(crate) folder: TempDir,
    pub(crate) time: Time,
    pub(crate) client: Client,
}

impl Person {
    pub(crate) fn new(name: &str) -> Person {
        let folder = tempfile::tempdir().unwrap();
        let time = Time::frozen();
        let client = Client::new(folder.path().into(), time.clone(), || {});
        client.change_settings(|settings| {
            settings.animation = Animation::Off;
            settings.sound = false;
            settings.name = name.into();
        });
        Person {
            folder,
            time,
            client,
        }
    }

    /// The same folder, as another run of an app sees it.
    pub(crate) fn restarted(&self) -> Client {
        Client::new(self.folder.path().into(), self.time.clone(), || {})
    }

    pub(crate) fn sits(&self, game: Game, sitters: &str) -> Session {
        self.client.open(seated(game, sitters))
    }
}

/// `sitters` is as `--players` takes it, such as `human,easy`.
pub(crate) fn seated(game: Game, sitters: &str) -> Record {
    let occupants: Vec<Occupant> = sitters
        .split(',')
        .map(|word| word.parse().unwrap())
        .collect();
    let folder = tempfile::tempdir().unwrap();
    let nameless = Client::new(folder.path().into(), Time::frozen(), || {});
    nameless.seated(game, &occupants, None)
}
