//! The commands and their flags.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, value_parser};
use starhop_client::Occupant;
use starhop_rules::Strength;
use starhop_table::TimeControl;
use starhop_words::say;

/// The whole command line.
///
/// ```
/// use clap::Parser;
/// use starhop::Arguments;
///
/// Arguments::try_parse_from(["starhop", "perft", "2"])?.run()?;
/// # Ok::<(), anyhow::Error>(())
/// ```
#[derive(Parser)]
#[command(
    name = "starhop",
    version,
    about = say!("help-starhop"),
    // Or clap would print the doc comment.
    long_about = None,
    after_help = say!("help-home-folder")
)]
pub struct Arguments {
    #[arg(long, global = true, help = say!("help-ascii"))]
    pub(crate) ascii: bool,
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    #[command(about = say!("help-play"))]
    Play(PlayOptions),

    #[command(about = say!("help-join"))]
    Join(JoinOptions),

    #[command(about = say!("help-show"))]
    Show {
        #[command(flatten)]
        game: Source,
        #[arg(long, help = say!("help-json"))]
        json: bool,
    },

    #[command(about = say!("help-moves"))]
    Moves(Source),

    #[command(about = say!("help-perft"))]
    Perft {
        #[arg(value_parser = value_parser!(u8).range(..=64))]
        depth: u8,
        #[command(flatten)]
        game: Source,
    },

    #[command(about = say!("help-best"))]
    Best(BestOptions),

    #[command(about = say!("help-analyse"), alias = "analyze")]
    Analyse(AnalyseOptions),

    #[command(about = say!("help-study"))]
    Study(Source),

    #[command(about = say!("help-match"))]
    Match(MatchOptions),

    #[command(about = say!("help-review"))]
    Review(ReviewOptions),

    #[command(about = say!("help-solve"))]
    Solve {
        #[command(flatten)]
        game: Source,
        #[arg(long, help = say!("help-solve-movetime"))]
        #[arg(default_value_t = 10_000, value_name = "MS")]
        movetime: u64,
    },

    #[command(about = say!("help-render"))]
    Render {
        #[command(flatten)]
        game: Source,
        #[arg(short, long, value_name = "FILE", help = say!("help-render-output"))]
        output: PathBuf,
    },

    #[command(about = say!("help-engine"))]
    Engine,

    #[command(about = say!("help-games"))]
    Games(GamesOptions),

    #[command(about = say!("help-stats"))]
    Stats {
        #[arg(long, value_name = "NAME", help = say!("help-stats-player"))]
        player: Option<String>,
        #[arg(long, help = say!("help-json"))]
        json: bool,
    },

    #[command(about = say!("help-import"))]
    Import { file: PathBuf },

    #[command(about = say!("help-export"))]
    Export { id: i64, file: PathBuf },

    #[command(about = say!("help-delete"))]
    Delete { id: i64 },
}

/// A game from a record, or from rules and a position.
#[derive(Args)]
pub(crate) struct Source {
    #[arg(conflicts_with_all = ["rules", "position"], help = say!("help-record"))]
    pub(crate) game: Option<PathBuf>,
    #[arg(long = "game", value_name = "N", requires = "game", help = say!("help-game-number"))]
    pub(crate) number: Option<usize>,
    #[arg(long, help = say!("help-rules"))]
    pub(crate) rules: Option<String>,
    #[arg(long, help = say!("help-position"))]
    pub(crate) position: Option<String>,
}

/// What limits and varies a computer's search.
#[derive(Args)]
pub(crate) struct Thinking {
    #[arg(long, default_value_t = 1, help = say!("help-seed"))]
    pub(crate) seed: u64,
    #[command(flatten)]
    pub(crate) effort: Effort,
}

/// What limits a search.
#[derive(Args)]
pub(crate) struct Effort {
    #[arg(long, value_name = "MS", help = say!("help-movetime"))]
    pub(crate) movetime: Option<u64>,
    #[arg(long, help = say!("help-nodes"))]
    pub(crate) nodes: Option<u64>,
}

#[derive(Args)]
pub(crate) struct PlayOptions {
    #[command(flatten)]
    pub(crate) source: Source,
    #[arg(long, value_delimiter = ',', help = say!("help-play-players"))]
    pub(crate) players: Vec<Occupant>,
    #[arg(long, value_parser = TimeControl::parse, help = say!("help-play-clock"))]
    pub(crate) clock: Option<TimeControl>,
}

#[derive(Args)]
pub(crate) struct JoinOptions {
    #[arg(help = say!("help-join-link"))]
    pub(crate) link: String,
    #[arg(long, help = say!("help-join-name"))]
    pub(crate) name: Option<String>,
    #[arg(long, help = say!("help-join-watch"))]
    pub(crate) watch: bool,
}

#[derive(Args)]
pub(crate) struct BestOptions {
    #[command(flatten)]
    pub(crate) source: Source,
    #[arg(long, help = say!("help-best-level"))]
    #[arg(default_value = "master", value_parser = Strength::parse)]
    pub(crate) level: Strength,
    #[arg(long, help = say!("help-best-threads"))]
    #[arg(default_value_t = 1, value_parser = value_parser!(u8).range(1..=64))]
    pub(crate) threads: u8,
    #[command(flatten)]
    pub(crate) thinking: Thinking,
}

#[derive(Args)]
pub(crate) struct AnalyseOptions {
    #[command(flatten)]
    pub(crate) source: Source,
    #[arg(long, value_name = "N", help = say!("help-analyse-lines"))]
    #[arg(default_value_t = 3, value_parser = value_parser!(u8).range(1..=100))]
    pub(crate) lines: u8,
    #[arg(long, help = say!("help-json"))]
    pub(crate) json: bool,
    #[command(flatten)]
    pub(crate) effort: Effort,
}

#[derive(Args)]
pub(crate) struct MatchOptions {
    #[arg(long, help = say!("help-match-players"))]
    #[arg(required = true, value_delimiter = ',', value_parser = Strength::parse)]
    pub(crate) players: Vec<Strength>,
    #[arg(long, help = say!("help-match-rules"))]
    pub(crate) rules: Option<String>,
    #[arg(long, help = say!("help-match-games"))]
    #[arg(default_value_t = 10, value_parser = value_parser!(u32).range(1..=1_000_000))]
    pub(crate) games: u32,
    #[arg(long, help = say!("help-match-jobs"))]
    #[arg(default_value_t = 1, value_parser = value_parser!(u8).range(1..=64))]
    pub(crate) jobs: u8,
    #[arg(long, help = say!("help-match-json"))]
    pub(crate) json: bool,
    #[command(flatten)]
    pub(crate) thinking: Thinking,
}

#[derive(Args)]
pub(crate) struct ReviewOptions {
    #[arg(help = say!("help-record"))]
    pub(crate) file: PathBuf,
    #[arg(long = "game", value_name = "N", help = say!("help-game-number"))]
    pub(crate) number: Option<usize>,
    #[arg(long, help = say!("help-json"))]
    pub(crate) json: bool,
    #[arg(short, long, value_name = "FILE", help = say!("help-review-output"))]
    pub(crate) output: Option<PathBuf>,
    #[arg(long, requires = "output", help = say!("help-review-variations"))]
    pub(crate) variations: bool,
}

#[derive(Args)]
pub(crate) struct GamesOptions {
    #[arg(help = say!("help-games-search"))]
    pub(crate) search: Option<String>,
    #[arg(long, help = say!("help-games-result"))]
    pub(crate) result: Option<String>,
    #[arg(long, help = say!("help-games-opponent"))]
    pub(crate) opponent: Option<String>,
    #[arg(long, help = say!("help-games-rules"))]
    pub(crate) rules: Option<String>,
}
