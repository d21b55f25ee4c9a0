//! Times the study board's first engine line, a large study and an animation, each beside plainer work of its kind.

mod timing;

use std::thread;
use std::time::Duration;

use starhop_ai::{Computer, Limits};
use starhop_client::{Client, Time};
use starhop_format::Record;
use starhop_picture::Kind;
use starhop_protocol::study::StudyEdit;
use starhop_rules::{Action, Game, Level, Rules};
use starhop_study::{Place, Study};

use timing::{Outcome, median_time};

const TABLES: [&str; 5] = [
    "classic",
    "classic,players=6",
    "classic,hops=long",
    "classic,players=4,teams=opposite",
    "capture",
];
/// Few enough that no game is over, which would leave nothing to analyse.
const OPENING_MOVES: usize = 12;
const STUDY_MOVES: usize = 10_000;
const VARIATION_MOVES: usize = 20;

fn played_on(mut game: Game, entries: usize, seed: u64) -> Outcome<Game> {
    let mut computer = Computer::new(Level::Easy);
    while game.entries().len() < entries
        && let Some(chosen) = computer.choose(&game, seed, &Limits::default())
    {
        game.play(Action::Move((&chosen).into()))?;
    }
    Ok(game)
}

fn game_of(client: &Client, rules: &str, entries: usize) -> Outcome<Record> {
    let game = played_on(Game::new(rules.parse::<Rules>()?), entries, 1)?;
    Ok(client.seated(game, &[], None))
}

fn wait_for_line(client: &Client, record: &Record) {
    let mut session = client.study_position(*record.game().position());
    while session
        .view()
        .study
        .is_none_or(|study| study.analysis.is_none())
    {
        thread::sleep(Duration::from_micros(200));
        session.poll();
    }
}

fn with_variations(record: Record) -> Outcome<Record> {
    let mut study = Study::new(record);
    let mut seed = 0;
    while study.size() < STUDY_MOVES {
        seed += 1;
        let branch = seed % 60;
        study.go_to(&Place::on_main_line(branch));
        let line = played_on(study.game().clone(), branch + VARIATION_MOVES, seed as u64)?;
        let moves = line.entries()[branch..]
            .iter()
            .map(|entry| entry.action.to_string());
        let edit = StudyEdit::Play {
            moves: moves.collect(),
        };
        study.edit(&edit).map_err(|reason| reason.to_string())?;
    }
    Ok(study.record().clone())
}

fn time_opening(client: &Client, record: &Record) -> Outcome<Duration> {
    let text = record.to_text(0);
    median_time(|| {
        client.study(Record::from_bytes(text.as_bytes())?).view();
        Ok(())
    })
}

fn time_drawing(kind: Kind, record: &Record) -> Outcome<String> {
    let mut bytes = 0;
    let time = median_time(|| {
        bytes = kind.draw(record)?.len();
        Ok(())
    })?;
    Ok(format!("{time:.2?}, {} KB", bytes / 1_000))
}

fn main() -> Outcome<()> {
    let folder = tempfile::tempdir()?;
    let client = Client::new(folder.path().into(), Time::running(), || {});
    for rules in TABLES {
        let record = game_of(&client, rules, OPENING_MOVES)?;
        let first_line = median_time(|| {
            wait_for_line(&client, &record);
            Ok(())
        })?;
        println!("the first line under {rules}: {first_line:.1?}");
    }

    let plain = game_of(&client, "classic", 100)?;
    let large = with_variations(plain.clone())?;
    println!(
        "opening a game of 100 moves: {:.1?}",
        time_opening(&client, &plain)?
    );
    println!(
        "opening a study of {STUDY_MOVES}: {:.1?}",
        time_opening(&client, &large)?
    );

    for rules in TABLES {
        let record = game_of(&client, rules, 100)?;
        let moves = record.game().entries().len();
        let still = time_drawing(Kind::Png, &record)?;
        let animation = time_drawing(Kind::Gif, &record)?;
        println!("{moves} moves of {rules}: PNG {still}; GIF {animation}");
    }
    Ok(())
}
