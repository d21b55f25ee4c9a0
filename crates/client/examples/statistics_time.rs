//! Times the opening of the statistics over a large library, beside reading every record in it.

mod timing;

use starhop_ai::{Computer, Limits};
use starhop_client::{Client, Occupant, Shelf, Statistics, Time};
use starhop_format::Record;
use starhop_rules::{Action, Game, Preset, Rules, Strength};
use starhop_store::Library;

use timing::{Outcome, median_time};

const GAMES: usize = 10_000;
/// The library holds these again and again, since playing them all would take minutes.
const DIFFERENT_GAMES: usize = 60;

/// A whole rated game, in which the computer played the person's moves too.
fn played(client: &Client, number: usize) -> Outcome<Record> {
    let rules = Rules::new(Preset::ALL[number % Preset::ALL.len()]);
    let strength = Strength::new(1 + number % 12).ok_or("no such level")?;
    let mut record = client.seated(
        Game::new(rules),
        &[Occupant::Human, Occupant::Computer(strength)],
        None,
    );
    let mut computer = Computer::at(strength);
    while let Some(chosen) = computer.choose(record.game(), number as u64, &Limits::default()) {
        record.table.replay(Action::Move((&chosen).into()), 0)?;
    }
    starhop_career::assess(&mut record);
    Ok(record)
}

fn main() -> Outcome<()> {
    let folder = tempfile::tempdir()?;
    // Each round has one of its own, so that opening the library is timed too.
    let fresh_client = || Client::new(folder.path().into(), Time::running(), || {});
    let games = (0..DIFFERENT_GAMES).map(|number| played(&fresh_client(), number));
    let games: Vec<Record> = games.collect::<Outcome<_>>()?;
    let library = Library::open(folder.path())?;
    for record in games.iter().cycle().take(GAMES) {
        library.save(None, record, 0)?;
    }

    let mut rated_games = 0;
    let statistics = median_time(|| {
        rated_games = Statistics::read(&fresh_client())?.record().rated_games;
        Ok(())
    })?;
    let shelf = median_time(|| {
        Shelf::new(&fresh_client())
            .row(0)
            .ok_or("no game is listed")?;
        Ok(())
    })?;
    let records = median_time(|| {
        for id in library.find("")? {
            library.load(id)?;
        }
        Ok(())
    })?;
    println!("the statistics of {rated_games} rated games: {statistics:.0?}");
    println!("the list of them, with its filters: {shelf:.0?}");
    println!("reading every record: {records:.0?}");
    Ok(())
}
