//! Every stated limit. They are set above what a large family behind one address needs.

use std::collections::HashMap;
use std::net::IpAddr;
use std::num::NonZeroU32;
use std::time::Duration;

use governor::{DefaultKeyedRateLimiter, Quota};
use parking_lot::Mutex;

use crate::error::{Answer, ApiError};

pub(crate) const BODY_BYTES: usize = 16 << 10;
pub(crate) const FRAME_BYTES: usize = 4 << 10;
pub(crate) const CHAT_CHARACTERS: usize = 300;
/// The newest lines of a chat are kept, and of a list shown.
pub(crate) const CHAT_LINES: u64 = 200;
pub(crate) const LISTED_GAMES: u32 = 100;
/// Every change sends and saves the whole game, so an endless one would slow everyone down.
pub(crate) const MOVES_A_GAME: usize = 5_000;
/// Unfinished games begun in the last 30 days. Older ones stop counting, so abandoned games never fill a server.
pub(crate) const OPEN_GAMES: u32 = 50_000;
pub(crate) const OPEN_GAMES_A_PLAYER: u32 = 100;
const SOCKETS: usize = 30_000;
const SOCKETS_AN_ADDRESS: usize = 200;
/// How long a body may take to arrive, or a frame to leave.
pub(crate) const SLOW_CLIENT: Duration = Duration::from_secs(10);
/// Longer than a long poll, and than the heartbeats that a socket may miss.
pub(crate) const SILENT_CONNECTION: Duration = Duration::from_secs(90);
pub(crate) const HEARTBEAT: Duration = Duration::from_secs(20);
pub(crate) const LONG_POLL: Duration = Duration::from_secs(25);

/// What an address is doing. Each has its own allowance.
#[derive(Clone, Copy)]
pub(crate) enum Activity {
    Request,
    Creation,
    Chat,
    Thinking,
}

pub(crate) struct Limits {
    enabled: bool,
    rates: [DefaultKeyedRateLimiter<IpAddr>; 4],
    /// In all, and by address.
    sockets: Mutex<(usize, HashMap<IpAddr, usize>)>,
}

impl Limits {
    pub(crate) fn new(enabled: bool) -> Limits {
        let rate = |(a_minute, burst): (u32, u32)| {
            let [a_minute, burst] =
                [a_minute, burst].map(|count| NonZeroU32::new(count).unwrap_or(NonZeroU32::MIN));
            DefaultKeyedRateLimiter::keyed(Quota::per_minute(a_minute).allow_burst(burst))
        };
        Limits {
            enabled,
            rates: [(6_000, 1_000), (30, 120), (120, 40), (300, 100)].map(rate),
            sockets: Mutex::default(),
        }
    }

    pub(crate) fn allow(&self, activity: Activity, address: IpAddr) -> Answer<()> {
        if !self.enabled || self.rates[activity as usize].check_key(&address).is_ok() {
            return Ok(());
        }
        let what = [
            "requests",
            "new players and games",
            "chat lines",
            "hints and reviews",
        ][activity as usize];
        Err(ApiError::too_many(format!(
            "too many {what} from this address; wait a moment"
        )))
    }

    pub(crate) fn open_socket(&self, address: IpAddr) -> Answer<()> {
        let (total, by_address) = &mut *self.sockets.lock();
        if *total >= SOCKETS
            || (self.enabled && by_address.get(&address) >= Some(&SOCKETS_AN_ADDRESS))
        {
            return Err(ApiError::too_many("too many open connections"));
        }
        *total += 1;
        *by_address.entry(address).or_default() += 1;
        Ok(())
    }

    pub(crate) fn close_socket(&self, address: IpAddr) {
        let (total, by_address) = &mut *self.sockets.lock();
        *total -= 1;
        by_address.entry(address).and_modify(|open| *open -= 1);
    }

    pub(crate) fn sockets(&self) -> usize {
        self.sockets.lock().0
    }

    pub(crate) fn forget_idle_addresses(&self) {
        self.rates
            .iter()
            .for_each(DefaultKeyedRateLimiter::retain_recent);
        self.sockets.lock().1.retain(|_, open| *open > 0);
    }
}
