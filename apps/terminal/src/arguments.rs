use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use clap::{Args, Parser, Subcommand, value_parser};
use starhop_ai::Limits;
use starhop_client::Sitter;
use starhop_format::Record;
use starhop_rules::{Game, Level, Position, Rules};
use starhop_table::{Table, TimeControl};

/// Chinese Checkers. With no command, opens the game in this terminal.
#[derive(Parser)]
#[command(
    name = "starhop",
    version,
    after_help = "STARHOP_HOME overrides the folder for saved games and settings."
)]
pub struct Arguments {
    /// Draw with plain ASCII characters only
    #[arg(long, global = true)]
    pub(crate) ascii: bool,
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Start or resume a game at once
    Play {
        #[command(flatten)]
        game: Source,
        /// Who sits in each seat: human or a level, such as human,hard
        #[arg(long, value_delimiter = ',')]
        players: Vec<Sitter>,
        /// Such as 10m+5s or 30s/move
        #[arg(long)]
        clock: Option<TimeControl>,
    },
    /// Play or watch an online game
    Join {
        /// An invitation, a server's address, or your private link
        link: String,
        /// The name to play under, from now on
        #[arg(long)]
        name: Option<String>,
        /// Watch without taking a free seat
        #[arg(long)]
        watch: bool,
    },
    /// Print the board and the moves
    Show {
        #[command(flatten)]
        game: Source,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Print the legal moves, one a line
    Moves(Source),
    /// Count the move sequences of some length
    Perft {
        #[arg(value_parser = value_parser!(u8).range(..=64))]
        depth: u8,
        #[command(flatten)]
        game: Source,
    },
    /// Print a computer's move
    Best {
        #[command(flatten)]
        game: Source,
        /// easy, medium, hard, expert or master
        #[arg(long, default_value = "master")]
        level: Level,
        /// The threads that master thinks with
        #[arg(long, default_value_t = 1, value_parser = value_parser!(u8).range(1..=64))]
        threads: u8,
        #[command(flatten)]
        thinking: Thinking,
    },
    /// Play computers against each other, with the seats rotated
    Match(MatchOptions),
    /// Find a game's turning points, and say what was better
    Review {
        /// A .hop record, or - for standard input
        file: PathBuf,
        /// Print JSON
        #[arg(long)]
        json: bool,
        /// Also write a copy of the record with the review as comments
        #[arg(short, long, value_name = "FILE")]
        output: Option<PathBuf>,
    },
    /// Print the shortest finish for the seat to move, with the others standing still
    Solve {
        #[command(flatten)]
        game: Source,
        /// Give the best so far after this many milliseconds
        #[arg(long, default_value_t = 10_000, value_name = "MS")]
        movetime: u64,
    },
    /// Draw the position as an SVG picture
    Render {
        #[command(flatten)]
        game: Source,
        /// The file to write, or - for standard output
        #[arg(short, long, value_name = "FILE.svg")]
        output: PathBuf,
    },
    /// Speak the CCP engine protocol on standard input and output
    Engine,
    /// List the saved games
    Games {
        /// Only those whose title, players, rules or date hold this text
        search: Option<String>,
    },
    /// Add a .hop record to the saved games, and print its id
    Import { file: PathBuf },
    /// Write a saved game to a .hop record, or - for standard output
    Export { id: i64, file: PathBuf },
    /// Delete a saved game
    Delete { id: i64 },
}

/// A game from a record, or from rules and a position.
#[derive(Args)]
pub(crate) struct Source {
    /// A .hop record, or - for standard input
    #[arg(conflicts_with_all = ["rules", "position"])]
    pub(crate) game: Option<PathBuf>,
    /// A preset and any options, such as classic,players=3,hops=long
    #[arg(long)]
    rules: Option<String>,
    /// The rows from 17 down to 1 joined by /, the seat to move, and in Capture the bins
    #[arg(long)]
    position: Option<String>,
}

/// Reads `--rules`. Unless it says how many play, a list of `listed` players does.
pub(crate) fn read_rules(text: Option<&str>, listed: usize) -> Result<Rules> {
    let text = text.unwrap_or("classic");
    let counted = listed > 0 && !text.to_lowercase().contains("players");
    let rules: Rules = if counted {
        format!("{text},players={listed}").parse()
    } else {
        text.parse()
    }
    .context("--rules")?;
    anyhow::ensure!(
        [0, rules.players()].contains(&listed),
        "--players lists {listed}, but the rules are for {}",
        rules.players()
    );
    Ok(rules)
}

pub(crate) fn read_record(path: &Path) -> Result<Record> {
    Ok(match path == Path::new("-") {
        true => {
            starhop_store::read_record_from(std::io::stdin().lock(), Path::new("standard input"))?
        }
        false => starhop_store::read_record(path)?,
    })
}

impl Source {
    pub(crate) fn new_game(&self, listed_players: usize) -> Result<Game> {
        let rules = read_rules(self.rules.as_deref(), listed_players)?;
        let start = self
            .position
            .as_deref()
            .map(|text| Position::parse(rules, text))
            .transpose()
            .context("--position")?;
        Ok(Game::from_position(
            start.unwrap_or_else(|| Position::start(rules)),
        ))
    }

    pub(crate) fn record(&self) -> Result<Record> {
        match &self.game {
            Some(path) => read_record(path),
            None => Ok(Record::new(Table::new(
                self.new_game(0)?,
                Vec::new(),
                None,
                0,
            ))),
        }
    }
}

#[derive(Args)]
pub(crate) struct Thinking {
    /// The same seed gives the same moves, unless time limits them
    #[arg(long, default_value_t = 1)]
    pub(crate) seed: u64,
    /// The most milliseconds for a move [default: 900]
    #[arg(long, value_name = "MS")]
    movetime: Option<u64>,
    /// The most positions to search for a move, which repeats exactly
    #[arg(long)]
    nodes: Option<u64>,
}

impl Thinking {
    pub(crate) fn limits(&self) -> Limits {
        let mut limits = Limits::default();
        (limits.time, limits.nodes) = (self.movetime.map(Duration::from_millis), self.nodes);
        limits
    }
}

#[derive(Args)]
pub(crate) struct MatchOptions {
    /// A level for each seat, such as hard,medium
    #[arg(long, value_delimiter = ',', required = true)]
    pub(crate) players: Vec<Level>,
    /// A preset and any options
    #[arg(long)]
    pub(crate) rules: Option<String>,
    /// How many games to play
    #[arg(long, default_value_t = 10, value_parser = value_parser!(u32).range(1..=1_000_000))]
    pub(crate) games: u32,
    /// How many games to play at once
    #[arg(long, default_value_t = 1, value_parser = value_parser!(u8).range(1..=64))]
    pub(crate) jobs: u8,
    /// Print every game as JSON
    #[arg(long)]
    pub(crate) json: bool,
    #[command(flatten)]
    pub(crate) thinking: Thinking,
}
