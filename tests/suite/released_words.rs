//! The English that the release's public items return. Programs print it, so these snapshots do not change.
//!
//! This module is the one caller of the items that have been superseded.
#![allow(deprecated)]

use std::fmt::{Display, Write};
use std::fs;
use std::io;
use std::ops::Range;
use std::path::Path;

use rusqlite::ffi;
use starhop_ai::Unsolved;
use starhop_ai::coach::{Exercise, GUIDE, Reviewer, hint};
use starhop_client::{Control, Sitter};
use starhop_format::style::seat_style;
use starhop_format::{Record, ordinal};
use starhop_rules::{
    Action, Game, Illegal, Level, Notation, Position, Preset, RuleOption, Rules, Seat,
};
use starhop_store::{Animation, Library, Settings, StoreError};
use starhop_table::{Player, Refusal, Table, TimeControl};

use crate::support::{game_with, hole, legal_moves, play, record, sample_game, seat};

/// The lines of a snapshot.
#[derive(Default)]
struct Page(String);

impl Page {
    fn line(&mut self, words: impl Display) {
        writeln!(self.0, "{words}").unwrap();
    }

    fn entry(&mut self, subject: impl Display, words: impl Display) {
        self.line(format!("{subject} => {words}"));
    }

    #[track_caller]
    fn refusal<T, E: Display>(&mut self, result: Result<T, E>) {
        match result {
            Ok(_) => panic!("this was accepted"),
            Err(reason) => self.line(reason),
        }
    }
}

fn rules(text: &str) -> Rules {
    text.parse().unwrap()
}

#[test]
fn refused_moves() {
    let from = hole("j4");
    let to = hole("l6");
    let mut page = Page::default();
    for reason in [
        Illegal::GameOver,
        Illegal::GameTooLong,
        Illegal::NotPlaying(seat(3)),
        Illegal::NoPiece(from),
        Illegal::NotYours {
            hole: from,
            owner: seat(1),
            turn: seat(2),
        },
        Illegal::NeedlessPass,
        Illegal::BackToStart,
        Illegal::Taken(to),
        Illegal::NothingToHop(to),
        Illegal::InTheWay(to),
        Illegal::StepInChain,
        Illegal::StepInCapture,
        Illegal::NotAHop(from, to),
        Illegal::NoWay(from, to),
        Illegal::Closed(to),
        Illegal::NoStopping(to),
        Illegal::Locked(from),
    ] {
        page.line(reason);
    }
    for refusal in [
        Refusal::NotYourTurn,
        Refusal::Paused,
        Refusal::OutOfTime,
        Refusal::NothingToTakeBack,
        Refusal::NoOffer,
        Refusal::Illegal(Illegal::Taken(to)),
    ] {
        page.line(refusal);
    }
    for reason in [Unsolved::Capture, Unsolved::Blocked(to), Unsolved::NotFound] {
        page.line(reason);
    }
    let too_long = ["j4"; 200].join("-");
    for text in ["z9-j4", "j4", "", &too_long, "resign", "{$x}\u{1b}-j4"] {
        page.refusal(text.parse::<Action<Notation>>());
    }
    insta::assert_snapshot!(page.0);
}

#[test]
fn refused_rules_levels_and_clocks() {
    let mut page = Page::default();
    for text in [
        &"x".repeat(600),
        &"y".repeat(60),
        "chess",
        "colour=red",
        "players=7",
        "capture,players=1",
        "limit=10001",
        "pieces=12",
        "hops=far",
        "corners=round",
        "goal=",
        "win=x",
        "finish=x",
        "repetition=x",
        "stall=x",
        "capture,corners=pass",
        "capture,hops=long",
        "players=4,pieces=15",
        "players=3,players=4",
    ] {
        page.refusal(text.parse::<Rules>());
    }
    page.refusal("wizard".parse::<Level>());
    page.refusal("wizard".parse::<Sitter>());
    page.refusal("soon".parse::<TimeControl>());
    insta::assert_snapshot!(page.0);
}

#[test]
fn refused_positions() {
    let race = Position::start(rules("classic")).to_string();
    let capture = Position::start(rules("capture")).to_string();
    let (race_board, _) = race.split_once(' ').unwrap();
    let (capture_board, _) = capture.split_once(' ').unwrap();
    let in_side_point = game_with("players=1", &["a5 l2 n2 k3 m3 o3 j4 l4 n4 p4"]);
    let mut page = Page::default();
    for (rules_text, text) in [
        ("classic", "x".repeat(2_000)),
        ("classic", "1/2".into()),
        ("classic", format!("2{race}")),
        ("classic", race.replacen("/22/", "/2/", 1)),
        ("classic", race.replacen('2', "3", 1)),
        ("classic", race.replacen('2', "x", 1)),
        ("classic", race.replacen('2', "\u{1b}", 1)),
        ("classic", race.replacen('2', ".", 1)),
        ("classic", race.replacen('2', ".", 9)),
        ("classic", race_board.into()),
        ("classic", format!("{race_board} 3")),
        ("classic", format!("{race_board} 1 0,0")),
        (
            "players=1,corners=pass",
            in_side_point.position().to_string(),
        ),
        ("capture", capture.replacen('o', "1", 1)),
        ("capture", capture.replacen('o', ".", 1)),
        ("capture", capture.replacen('o', ".", 59)),
        ("capture", format!("{capture_board} 1 0")),
        ("capture,corners=closed", capture.replacen('.', "o", 1)),
    ] {
        page.refusal(Position::parse(rules(rules_text), &text));
    }
    insta::assert_snapshot!(page.0);
}

#[test]
fn refused_records() {
    let mut page = Page::default();
    for text in [
        "[Starhop \"3\"]",
        "[Starhop \"one\"]",
        "[Rules \"super\"]\n[Rules \"classic\"]",
        "[Rules \"chess\"]",
        "[Start \"1/2\"]",
        "[Player1 \"wizard\"]",
        "[Clock \"soon\"]",
        "[TimeLeft \"1\"]",
        "[Rules \"players=1\"]\n[TimeLeft \"1,2\"]",
        "[Seed \"x\"]",
        "[Paused \"maybe\"]",
        "[Title \"open",
        "j4-k5 {open",
        "j4-k5\n[Title \"late\"]",
        "j4-k5\n\nk5-l6",
        "j4-k5 z9-\u{202e}j4",
        "a\0b",
        &"{}".repeat(200_002),
        &" ".repeat(Record::LARGEST_FILE + 1),
    ] {
        page.refusal(Record::from_bytes(text.as_bytes()));
    }
    let late_in_the_file = format!("{}j4-j4", "\n".repeat(1_234));
    page.refusal(Record::from_bytes(late_in_the_file.as_bytes()));
    insta::assert_snapshot!(page.0);
}

#[test]
fn failures_of_the_disk() {
    let path = Path::new("games.db");
    let mut page = Page::default();
    page.line(StoreError::NoHome);
    page.line(StoreError::NoSuchGame(12_345));
    page.line(StoreError::NoSuchGame(i64::MAX));
    page.line(StoreError::TooNew { path: path.into() });
    for kind in [
        io::ErrorKind::StorageFull,
        io::ErrorKind::NotFound,
        io::ErrorKind::PermissionDenied,
        io::ErrorKind::Other,
    ] {
        page.line(StoreError::io(path, &io::Error::new(kind, "the cause")));
    }
    for code in [
        ffi::SQLITE_CORRUPT,
        ffi::SQLITE_FULL,
        ffi::SQLITE_IOERR,
        ffi::SQLITE_READONLY,
        ffi::SQLITE_CANTOPEN,
        ffi::SQLITE_BUSY,
        ffi::SQLITE_MISUSE,
    ] {
        let error = rusqlite::Error::SqliteFailure(ffi::Error::new(code), Some("the cause".into()));
        page.line(StoreError::sqlite(path, &error));
    }
    insta::assert_snapshot!(page.0);
}

#[test]
fn refused_files() {
    let folder = tempfile::tempdir().unwrap();
    let mut page = Page::default();
    for bytes in [&[b' '; 70_000][..], b"\xff", b"version = 2"] {
        fs::write(folder.path().join("settings.toml"), bytes).unwrap();
        page.refusal(Settings::load(folder.path()));
    }
    let library = Library::open(folder.path()).unwrap();
    page.refusal(library.load(7));
    page.refusal(starhop_store::read_record_from(
        &b"j4-j4"[..],
        Path::new("game.hop"),
    ));
    let prefix = folder.path().join("").display().to_string();
    insta::assert_snapshot!(page.0.replace(&prefix, ""));
}

#[test]
fn rules_and_clocks() {
    let mut page = Page::default();
    for preset in Preset::ALL {
        page.entry(preset.title(), preset.description());
    }
    for option in RuleOption::ALL {
        page.line(option.title());
        for (value, _) in rules("classic").offered(option) {
            page.entry(format!("  {value}"), option.describe(&value));
        }
        page.entry("  1", option.describe("1"));
        page.entry("  other", option.describe("other"));
    }
    for text in [
        "classic",
        "players=1",
        "players=5",
        "limit=10000",
        "super,players=3,hops=adjacent,corners=closed,goal=locked,finish=places",
        "tournament,pieces=15,win=all,repetition=off,limit=0,stall=draw",
        "capture,players=5",
        "capture,players=7",
    ] {
        page.entry(text, rules(text).summary());
        if let Some(caution) = rules(text).caution() {
            page.entry("  caution", caution);
        }
    }
    let unusual = ["1h", "90s+1m", "1001s/move"].map(|text| text.parse().unwrap());
    for clock in TimeControl::usual().chain(unusual) {
        page.entry(clock, clock.describe());
    }
    insta::assert_snapshot!(page.0);
}

#[test]
fn labels() {
    let mut page = Page::default();
    for place in [0, 1, 2, 3, 4, 11, 12, 13, 21, 22, 23, 101, 111, 1_002] {
        page.line(ordinal(place));
    }
    for seat in rules("capture,players=7").seats() {
        page.entry(seat, seat_style(seat).name);
    }
    for level in Level::ALL {
        page.entry(level, Player::computer(level).name);
    }
    for animation in Animation::ALL {
        page.line(animation.title());
    }
    for control in [
        Control::StopHere,
        Control::BackHop,
        Control::Undo,
        Control::Redo,
        Control::Hint,
        Control::Pause,
        Control::Resume,
        Control::Draw,
        Control::Resign,
        Control::Rematch,
        Control::Review,
        Control::CloseReview,
        Control::PlayFromHere,
        Control::BackToGame,
        Control::TurnBoard,
        Control::TryAgain,
        Control::ShowAnswer,
        Control::NextExercise,
        Control::SeatComputer,
    ] {
        page.entry(format!("{control:?}"), control.label());
    }
    insta::assert_snapshot!(page.0);
}

/// Games that end in every way, with one winner, several and none.
fn finished_games() -> Vec<Game> {
    const THERE_AND_BACK: &str = "j4-k5 j14-k13 k5-j4 k13-j14";
    let mut games = Vec::new();
    for name in [
        "classic",
        "classic_players-1",
        "capture",
        "capture_players-7",
        "tournament_players-4_limit-20",
        "tournament_players-6_finish-places",
    ] {
        games.push(sample_game(name));
    }
    for text in [
        "resign:1",
        "resign:2",
        "timeout:1",
        "timeout:2",
        "draw",
        "[Rules \"players=1\"] resign:1",
        "[Rules \"players=3\"] resign:3 draw",
        "[Rules \"players=3\"] resign:3 timeout:2",
        "[Rules \"limit=1\"] j4-k5 j14-k13",
        "[Rules \"tournament,limit=1\"] m3-o5 j14-k13",
        &format!("[Rules \"repetition=end\"] {THERE_AND_BACK} {THERE_AND_BACK}"),
    ] {
        games.push(record(text).game().clone());
    }
    games
}

fn record_with(game: &Game, players: &[Player]) -> Record {
    Record::new(Table::new(game.clone(), players.to_vec(), None, 0))
}

#[test]
fn names_titles_and_results() {
    let nameless_computer = Player {
        name: String::new(),
        level: Some(Level::Hard),
    };
    let line_ups = [
        vec![],
        vec![Player::person("Ada"), Player::person("Ben")],
        vec![Player::person("You"), Player::computer(Level::Easy)],
        vec![nameless_computer, Player::person("You")],
    ];
    let mut page = Page::default();
    for game in finished_games() {
        page.entry(game.rules(), game.ending().unwrap());
        for players in &line_ups {
            let record = record_with(&game, players);
            page.entry(format!("  {}", record.title()), record.result().unwrap());
        }
    }
    let mut odd = record(&format!("[Seat1 \"a\u{1b}b{}\"]", "c".repeat(50)));
    page.line(odd.name(Seat::FIRST));
    odd.set_tag("Title", "The { $final }");
    page.line(odd.title());

    let blocked = game_with(
        "classic",
        &[
            "l16 n16 k15 m15 o15 j14 l14 n14 p14 m13",
            "m17 l2 n2 k3 m3 o3 j4 l4 n4 m9",
        ],
    );
    for players in &line_ups {
        let notice = record_with(&blocked, players).blockade_notice();
        page.line(notice.as_deref().unwrap_or("(no notice)"));
    }
    insta::assert_snapshot!(page.0);
}

fn describe_verdict(page: &mut Page, exercise: &Exercise, attempt: &Game) {
    let (verdict, feedback) = exercise.judge(attempt);
    page.entry(format!("  {}", verdict.name()), feedback);
}

/// Its words, then its verdicts along the answer and after careless play.
fn describe_exercise(page: &mut Page, exercise: &Exercise) {
    page.entry(&exercise.title, &exercise.text);
    let mut solved = Game::from_position(exercise.start);
    let mut careless = solved.clone();
    describe_verdict(page, exercise, &solved);
    for path in &exercise.answer {
        solved.play(Action::Move(path[..].into())).unwrap();
        describe_verdict(page, exercise, &solved);
        let first_move = legal_moves(&careless, 1).remove(0);
        play(&mut careless, &first_move);
    }
    describe_verdict(page, exercise, &careless);
}

#[test]
fn the_guide_lessons_and_puzzles() {
    let mut page = Page::default();
    for topic in GUIDE {
        page.entry(format!("{} ({})", topic.title, topic.lesson), topic.text);
    }
    for lesson in Exercise::lessons() {
        describe_exercise(&mut page, lesson);
    }
    let mut titles = Vec::new();
    for puzzle in Exercise::puzzles() {
        if !titles.contains(&&puzzle.title) {
            titles.push(&puzzle.title);
            describe_exercise(&mut page, puzzle);
        }
    }
    insta::assert_snapshot!(page.0);
}

#[test]
fn hints() {
    let mut page = Page::default();
    for (name, stride) in [("classic", 12), ("classic_players-1", 48), ("capture", 8)] {
        let whole = sample_game(name);
        for entries in (0..whole.entries().len()).rev().step_by(stride) {
            let hint = hint(&whole.rewound(entries), &Default::default()).unwrap();
            page.entry(
                format!("{name}, after {entries}: {}", hint.best),
                hint.reason,
            );
        }
    }
    insta::assert_snapshot!(page.0);
}

/// Part of a game as a game of its own, which is quick to review.
fn excerpt(whole: &Game, entries: Range<usize>) -> Game {
    let mut game = Game::from_position(*whole.rewound(entries.start).position());
    for entry in &whole.entries()[entries] {
        play(&mut game, entry.as_move().unwrap());
    }
    game
}

#[test]
fn reviews() {
    let mut page = Page::default();
    for (name, entries) in [
        ("classic", 42..48),
        ("classic", 110..118),
        ("classic_players-1", 60..70),
        ("super", 10..17),
        ("super", 33..36),
        ("capture", 10..22),
    ] {
        let mut reviewer = Reviewer::new(&excerpt(&sample_game(name), entries));
        let review = loop {
            if let Some(review) = reviewer.step() {
                break review;
            }
        };
        page.entry(name, review.unit);
        for point in review.turning_points {
            page.entry(format!("  {} {:?}", point.index, point.kind), point.reason);
        }
    }
    insta::assert_snapshot!(page.0);
}
