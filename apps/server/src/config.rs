//! How a server is set up, from the command line or from a program.

use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;

use clap::builder::BoolishValueParser;
use starhop_table::Time;
use starhop_words::say;

/// The command line.
#[derive(clap::Parser)]
#[command(name = "starhop-server", version, about = say!("server-help-about"), long_about = None)]
#[non_exhaustive]
pub struct Arguments {
    #[arg(help = say!("server-help-listen"), 
        long,
        env = "STARHOP_LISTEN",
        default_value = "127.0.0.1:8080",
        value_name = "ADDR"
    )]
    pub listen: SocketAddr,
    #[arg(help = say!("server-help-data"), long, env = "STARHOP_DATA", global = true, value_name = "DIR")]
    data: Option<PathBuf>,
    #[arg(help = say!("server-help-create-key"), 
        long,
        env = "STARHOP_CREATE_KEY",
        hide_env_values = true,
        value_name = "KEY"
    )]
    create_key: Option<String>,
    #[arg(help = say!("server-help-trusted-proxy"), 
        long,
        env = "STARHOP_TRUSTED_PROXY",
        value_delimiter = ',',
        value_name = "IP"
    )]
    trusted_proxy: Vec<IpAddr>,
    #[arg(help = say!("server-help-thinkers"), long, env = "STARHOP_THINKERS", value_parser = clap::value_parser!(u8).range(1..), value_name = "N")]
    thinkers: Option<u8>,
    #[arg(help = say!("server-help-metrics"), long, env = "STARHOP_METRICS", value_parser = BoolishValueParser::new())]
    metrics: bool,
    #[arg(help = say!("server-help-no-rate-limits"), long, env = "STARHOP_NO_RATE_LIMITS", value_parser = BoolishValueParser::new())]
    no_rate_limits: bool,
    /// Serve the page from this folder, to work on it without rebuilding
    #[arg(long, hide = true)]
    web_root: Option<PathBuf>,
    #[command(subcommand)]
    pub task: Option<Task>,
}

#[derive(clap::Subcommand)]
#[non_exhaustive]
pub enum Task {
    #[command(about = say!("server-help-backup"))]
    Backup { file: PathBuf },
    #[command(about = say!("server-help-restore"))]
    Restore { file: PathBuf },
    #[command(about = say!("server-help-admin"))]
    #[non_exhaustive]
    Admin {
        username: String,
        #[arg(help = say!("server-help-revoke"), long)]
        revoke: bool,
    },
}

impl Arguments {
    /// The settings that these arguments ask for. It fails if there is no folder to keep games in.
    pub fn config(&self) -> anyhow::Result<Config> {
        let data = match &self.data {
            Some(folder) => folder.clone(),
            None => starhop_store::data_folder()?.join("server"),
        };
        let usual = Config::new(data);
        Ok(Config {
            create_key: self.create_key.clone().filter(|key| !key.is_empty()),
            trusted_proxies: self.trusted_proxy.clone(),
            thinkers: self.thinkers.map_or(usual.thinkers, usize::from),
            metrics: self.metrics,
            rate_limits: !self.no_rate_limits,
            web_root: self.web_root.clone(),
            ..usual
        })
    }
}

/// How a server runs.
///
/// ```
/// let mut config = starhop_server::Config::new("games".into());
/// config.create_key = Some("sesame".to_owned());
/// assert!(config.rate_limits);
/// ```
#[derive(Clone)]
#[non_exhaustive]
pub struct Config {
    /// The folder in which games are kept.
    pub data: PathBuf,
    /// A word that people must give to create a game.
    pub create_key: Option<String>,
    /// The reverse proxies whose `X-Forwarded-For` header is believed.
    pub trusted_proxies: Vec<IpAddr>,
    /// How many computer moves, hints and reviews are worked out at once.
    pub thinkers: usize,
    /// Whether Prometheus metrics are served at `/metrics`.
    pub metrics: bool,
    /// Whether the limits on each address and player hold.
    pub rate_limits: bool,
    /// What game clocks run on. It is saved with every commit and resumes from there, so downtime
    /// is free.
    pub time: Time,
    pub(crate) web_root: Option<PathBuf>,
    /// The origin of one more push service, for tests.
    #[doc(hidden)]
    pub mock_push_service: Option<String>,
}

impl Config {
    /// The usual settings, with games kept in the folder `data`.
    pub fn new(data: PathBuf) -> Config {
        Config {
            data,
            create_key: None,
            trusted_proxies: Vec::new(),
            thinkers: usual_thinkers(),
            metrics: false,
            rate_limits: true,
            time: Time::running(),
            web_root: None,
            mock_push_service: None,
        }
    }
}

/// One core is left for people's moves.
fn usual_thinkers() -> usize {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    (cores - 1).max(1)
}
