//! Every stated limit. They are set above what a school hall of 400 behind one address needs.

use std::time::Duration;

pub(crate) const HEADER_BYTES: usize = 64 << 10;
pub(crate) const BODY_BYTES: usize = 16 << 10;
pub(crate) const FRAME_BYTES: usize = 4 << 10;

pub(crate) const CHAT_CHARACTERS: usize = 300;
/// A chat keeps its newest lines, and a list shows its newest games.
pub(crate) const CHAT_LINES: u64 = 200;
pub(crate) const GAMES_IN_THE_LOBBY: u32 = 100;
pub(crate) const OWN_GAMES_LISTED: u32 = 300;
/// How many of a player's latest games a filter looks through.
pub(crate) const OWN_GAMES_FILTERED: u32 = 3_000;

/// A game is read and sent whole, so an endless one would slow everyone down.
pub(crate) const MOVES_A_GAME: usize = 5_000;
/// Unfinished games begun in the last 30 days. Older ones stop counting, so abandoned games never
/// fill a server.
pub(crate) const OPEN_GAMES: u32 = 50_000;
pub(crate) const OPEN_GAMES_A_PLAYER: u32 = 100;

/// A study is read whole at each request. The body that brings one has room for JSON's escapes.
pub(crate) const STUDY_BYTES: usize = 512 << 10;
pub(crate) const STUDY_BODY_BYTES: usize = 768 << 10;
pub(crate) const STUDIES_A_PLAYER: u32 = 200;
/// How many studies are read or changed at once, and how many players' analyses are kept between requests.
pub(crate) const STUDIES_AT_ONCE: usize = 2;
pub(crate) const KEPT_ANALYSES: usize = 16;

/// Those that have not become sockets. A browser opens up to six.
pub(crate) const CONNECTIONS: usize = 30_000;
pub(crate) const CONNECTIONS_AN_ADDRESS: usize = 2_400;
pub(crate) const SOCKETS: usize = 30_000;
pub(crate) const SOCKETS_AN_ADDRESS: usize = 1_000;
pub(crate) const GAMES_A_SOCKET: usize = 100;

/// How long a connection may take to send the headers of its next request. It is longer than the
/// apps keep an idle connection, so that none is closed just as they use it.
pub(crate) const SLOW_HEADERS: Duration = Duration::from_secs(20);
/// How long a body may take to arrive, or a frame to leave.
pub(crate) const SLOW_CLIENT: Duration = Duration::from_secs(10);
/// Longer than a long poll, and than the heartbeats that a socket may miss.
pub(crate) const SILENT_CONNECTION: Duration = Duration::from_secs(90);
pub(crate) const HEARTBEAT: Duration = Duration::from_secs(20);
pub(crate) const LONG_POLL: Duration = Duration::from_secs(25);

/// How often one address, or one socket, may do something.
pub(crate) struct Rate {
    pub(crate) a_minute: u32,
    pub(crate) at_once: u32,
}

pub(crate) const REQUESTS: Rate = Rate {
    a_minute: 24_000,
    at_once: 4_000,
};
/// The page is over a hundred files, and a round takes everyone to it at once.
pub(crate) const PAGE_FILES: Rate = Rate {
    a_minute: 60_000,
    at_once: 60_000,
};
/// Guests and accounts.
pub(crate) const NEW_PLAYERS: Rate = Rate {
    a_minute: 60,
    at_once: 800,
};
pub(crate) const NEW_GAMES: Rate = Rate {
    a_minute: 30,
    at_once: 120,
};
pub(crate) const CHATTING: Rate = Rate {
    a_minute: 300,
    at_once: 100,
};
pub(crate) const HINTS_AND_REVIEWS: Rate = Rate {
    a_minute: 300,
    at_once: 100,
};
/// What one socket may send that asks for no work. A client pings every two seconds, and after a
/// stall its pings all arrive at once.
pub(crate) const IDLE_FRAMES: Rate = Rate {
    a_minute: 120,
    at_once: 100,
};

pub(crate) const SHORTEST_USERNAME: usize = 2;
pub(crate) const SHORTEST_PASSWORD: usize = 8;
pub(crate) const LONGEST_PASSWORD: usize = 256;
/// Beyond this many, the one that was used longest ago is signed out.
pub(crate) const DEVICES_A_PLAYER: u32 = 50;
/// Passwords are checked one at a time, and so many may wait.
pub(crate) const WAITING_PASSWORDS: usize = 500;
/// Those whom one player follows or blocks.
pub(crate) const RELATIONS_A_PLAYER: u32 = 1_000;
pub(crate) const PLAYERS_LISTED: u32 = 100;
pub(crate) const REPORT_CHARACTERS: usize = 1_000;
pub(crate) const OPEN_REPORTS_A_PLAYER: u32 = 10;
pub(crate) const FEWEST_DAYS_TO_CLEAR: u32 = 7;

/// Those that are not over.
pub(crate) const TOURNAMENTS_AN_ORGANISER: u32 = 10;
pub(crate) const TOURNAMENT_NAME_CHARACTERS: usize = 60;
pub(crate) const COMPUTERS_A_TOURNAMENT: usize = 16;
pub(crate) const TOURNAMENTS_LISTED: u32 = 30;
/// In milliseconds: how long a move may take in a tournament with no clock.
pub(crate) const LONGEST_THOUGHT: u64 = 10 * 60_000;
pub(crate) const GAMES_FOUND: usize = 50;
/// How many games one search of the archive looks through.
pub(crate) const GAMES_SEARCHED: usize = 5_000;
