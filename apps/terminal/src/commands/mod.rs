//! The commands. Results go to standard output, and everything else to standard error.

mod analysis;
mod engine;
mod matches;

use std::io::{BufWriter, Write};
use std::ops::ControlFlow;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use starhop_ai::Computer;
use starhop_client::{Setup, Sitter};
use starhop_format::{Record, move_list, svg_diagram, text_diagram};
use starhop_protocol::GameReport;
use starhop_rules::Level;
use starhop_store::{Library, data_folder, save_file};
use starhop_table::{Player, TimeControl, printable};

use crate::arguments::{Arguments, Command, Source, read_record};
use crate::tui::{self, App};
pub use engine::CcpRequest;

impl Arguments {
    pub fn run(self) -> Result<()> {
        match self.command {
            None => tui::run(self.ascii, |_| {}),
            Some(Command::Play {
                game,
                players,
                clock,
            }) => play(self.ascii, &game, &players, clock),
            Some(Command::Join { link, name, watch }) => {
                tui::run(self.ascii, |app| app.join(&link, name.as_deref(), watch))
            }
            Some(Command::Engine) => engine::run(),
            Some(command) => {
                let mut out = BufWriter::new(std::io::stdout().lock());
                print(command, &mut out)?;
                Ok(out.flush()?)
            }
        }
    }
}

fn library() -> Result<Library> {
    Ok(Library::open(&data_folder()?)?)
}

fn print(command: Command, out: &mut impl Write) -> Result<()> {
    match command {
        Command::Show { game, json: true } => writeln!(
            out,
            "{}",
            serde_json::to_string(&GameReport::of(game.record()?.game()))?
        )?,
        Command::Show { game, json: false } => show(&game.record()?, out)?,
        Command::Moves(game) => {
            let each = |legal| {
                writeln!(out, "{legal}").map_or_else(ControlFlow::Break, ControlFlow::Continue)
            };
            game.record()?
                .game()
                .visit_moves(each)
                .break_value()
                .map_or(Ok(()), Err)?;
        }
        Command::Perft { depth, game } => writeln!(out, "{}", game.record()?.game().perft(depth))?,
        Command::Best {
            game,
            level,
            threads,
            thinking,
        } => {
            let mut computer = Computer::new(level).with_threads(threads.into());
            let chosen = computer.choose(game.record()?.game(), thinking.seed, &thinking.limits());
            writeln!(
                out,
                "{}",
                chosen.context("the game is over, so there is no move")?
            )?;
        }
        Command::Match(options) => matches::run(&options, out)?,
        Command::Review { file, json, output } => {
            analysis::review(&file, json, output.as_deref(), out)?
        }
        Command::Solve { game, movetime } => analysis::solve(game.record()?.game(), movetime, out)?,
        Command::Render { game, output } => write_to(&output, &svg_diagram(&game.record()?), out)?,
        Command::Games { search } => games(&library()?, &search.unwrap_or_default(), out)?,
        Command::Import { file } => {
            let record = read_record(&file)?;
            writeln!(out, "{}", library()?.save(None, &record, 0)?.id)?;
        }
        Command::Export { id, file } => write_to(&file, &library()?.load(id)?.0.to_text(0), out)?,
        Command::Delete { id } => library()?.delete(id)?,
        Command::Play { .. } | Command::Join { .. } | Command::Engine => {}
    }
    Ok(())
}

fn write_to(path: &Path, text: &str, out: &mut impl Write) -> Result<()> {
    if path == Path::new("-") {
        Ok(out.write_all(text.as_bytes())?)
    } else {
        Ok(save_file(path, text.as_bytes())?)
    }
}

/// A bar on standard error, drawn only when that is a terminal.
fn progress_bar(length: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {eta}");
    ProgressBar::new(length as u64)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}

fn play(
    ascii: bool,
    source: &Source,
    sitters: &[Sitter],
    clock: Option<TimeControl>,
) -> Result<()> {
    if source.game.is_none() {
        let game = source.new_game(sitters.len())?;
        let usual = |seat: starhop_rules::Seat| {
            if seat.index() == 0 {
                Sitter::Human
            } else {
                Sitter::Computer(Level::Easy)
            }
        };
        let sitters = if sitters.is_empty() {
            game.rules().seats().map(usual).collect()
        } else {
            sitters.to_vec()
        };
        return tui::run(ascii, |app: &mut App| {
            let name = app.client().settings().name.clone();
            app.open(Setup::seated(game, &sitters, clock, &name));
        });
    }
    let mut record = source.record()?;
    let players = record.game().rules().players();
    ensure!(
        clock.is_none(),
        "--clock is for a new game; a record keeps its own"
    );
    ensure!(
        [0, players].contains(&sitters.len()),
        "--players lists {}, but the game has {players}",
        sitters.len()
    );
    for (seat, &sitter) in record.game().rules().seats().zip(sitters) {
        match sitter {
            Sitter::Computer(level) => record.table.seat_player(seat, Player::computer(level)),
            _ if record.table.player(seat).is_person() => {}
            _ => record.table.seat_player(seat, Player::default()),
        }
    }
    tui::run(ascii, |app| app.open(record))
}

fn show(record: &Record, out: &mut impl Write) -> Result<()> {
    let (game, position) = (record.game(), record.game().position());
    writeln!(
        out,
        "{}\n\n{}",
        game.rules().summary(),
        text_diagram(position)
    )?;
    for seat in game.rules().seats() {
        let standing = match game.rules().is_capture() {
            true => format!("{} taken", position.bin(seat)),
            false if position.army(seat).is_empty() => "left the game".into(),
            false => format!("{} to go", position.distance_left(seat)),
        };
        let place = game
            .place(seat)
            .map(|place| format!(", place {place}"))
            .unwrap_or_default();
        writeln!(out, "{seat} {}: {standing}{place}", record.name(seat))?;
    }
    let state = record
        .result()
        .unwrap_or_else(|| format!("{} to move", record.name(position.turn())));
    Ok(writeln!(out, "\n{}{state}", move_list(game))?)
}

fn games(library: &Library, search: &str, out: &mut impl Write) -> Result<()> {
    let ids = library.find(search)?;
    if ids.is_empty() {
        writeln!(
            std::io::stderr(),
            "There are no saved games{}.",
            if search.is_empty() { "" } else { " that match" }
        )?;
    }
    for id in ids {
        let game = library.summary(id)?;
        let state = game.ended.as_deref().unwrap_or("unfinished");
        let line = format!(
            "{id:<5} {}  {:>4} moves  {state:<10}  {}  ({})",
            game.updated, game.moves, game.title, game.rules
        );
        writeln!(out, "{}", printable(&line))?;
    }
    Ok(())
}
