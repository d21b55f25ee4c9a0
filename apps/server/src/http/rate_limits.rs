//! Counts what each address does.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::time::Duration;

use axum::http::HeaderMap;
use governor::{DefaultKeyedRateLimiter, Quota};
use parking_lot::Mutex;
use starhop_words::{Text, text};

use crate::error::{Answer, ApiError};
use crate::limits::{self, Rate};

const BETWEEN_TIDYING: Duration = Duration::from_secs(1);
/// The part of an IPv6 address that a whole household shares.
const HOUSEHOLD_MASK: u128 = u128::MAX << 64;

type Limiter = DefaultKeyedRateLimiter<IpAddr>;

/// What an address is doing. Each has its own rate.
#[derive(Clone, Copy)]
pub(crate) enum Activity {
    Request,
    Creation,
    Chat,
    Thinking,
}

impl Activity {
    fn too_many(self) -> Text {
        match self {
            Activity::Request => text!("api-too-many-requests"),
            Activity::Creation => text!("api-too-many-creations"),
            Activity::Chat => text!("api-too-many-chat-lines"),
            Activity::Thinking => text!("api-too-many-hints"),
        }
    }
}

#[derive(Default)]
struct OpenSockets {
    in_all: usize,
    by_address: HashMap<IpAddr, usize>,
}

pub(crate) struct RateLimits {
    /// Without it, only the limit on sockets in all holds.
    is_enabled: bool,
    trusted_proxies: Vec<IpAddr>,
    requests: Limiter,
    creations: Limiter,
    chat: Limiter,
    thinking: Limiter,
    sockets: Mutex<OpenSockets>,
}

fn limiter(rate: Rate) -> Limiter {
    let a_minute = NonZeroU32::new(rate.a_minute).unwrap_or(NonZeroU32::MIN);
    let at_once = NonZeroU32::new(rate.at_once).unwrap_or(NonZeroU32::MIN);
    Limiter::keyed(Quota::per_minute(a_minute).allow_burst(at_once))
}

impl RateLimits {
    pub(crate) fn new(is_enabled: bool, trusted_proxies: Vec<IpAddr>) -> RateLimits {
        RateLimits {
            is_enabled,
            trusted_proxies,
            requests: limiter(limits::REQUESTS),
            creations: limiter(limits::NEW_PLAYERS_AND_GAMES),
            chat: limiter(limits::CHATTING),
            thinking: limiter(limits::HINTS_AND_REVIEWS),
            sockets: Mutex::default(),
        }
    }

    /// The address that a request from `peer` counts against.
    pub(super) fn counted_address(&self, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
        let mut nearest_first = headers
            .get_all("x-forwarded-for")
            .iter()
            .rev()
            .flat_map(|value| value.to_str().unwrap_or("").rsplit(','));
        // Each proxy appends the address that it saw, so only what a trusted one appended counts.
        let mut address = peer.to_canonical();
        while self.trusted_proxies.contains(&address)
            && let Some(appended) = nearest_first.next()
            && let Ok(earlier) = appended.trim().parse::<IpAddr>()
        {
            address = earlier.to_canonical();
        }
        match address {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() & HOUSEHOLD_MASK).into(),
            IpAddr::V4(_) => address,
        }
    }

    pub(super) fn spend(&self, activity: Activity, address: IpAddr) -> Answer<()> {
        let limiter = match activity {
            Activity::Request => &self.requests,
            Activity::Creation => &self.creations,
            Activity::Chat => &self.chat,
            Activity::Thinking => &self.thinking,
        };
        if self.is_enabled && limiter.check_key(&address).is_err() {
            return Err(ApiError::too_many(activity.too_many()));
        }
        Ok(())
    }

    pub(super) fn open_socket(&self, address: IpAddr) -> Answer<()> {
        let mut sockets = self.sockets.lock();
        let own = sockets.by_address.get(&address).copied().unwrap_or(0);
        let has_too_many = self.is_enabled && own >= limits::SOCKETS_AN_ADDRESS;
        if has_too_many || sockets.in_all >= limits::SOCKETS {
            return Err(ApiError::too_many(text!("api-too-many-connections")));
        }
        sockets.in_all += 1;
        sockets.by_address.insert(address, own + 1);
        Ok(())
    }

    pub(super) fn close_socket(&self, address: IpAddr) {
        let mut sockets = self.sockets.lock();
        sockets.in_all -= 1;
        if let Some(own) = sockets.by_address.get_mut(&address) {
            *own -= 1;
        }
    }

    pub(crate) fn open_sockets(&self) -> usize {
        self.sockets.lock().in_all
    }

    /// Keeps forgetting the addresses that have gone quiet.
    pub(crate) async fn keep_tidy(&self) {
        loop {
            tokio::time::sleep(BETWEEN_TIDYING).await;
            for limiter in [&self.requests, &self.creations, &self.chat, &self.thinking] {
                limiter.retain_recent();
            }
            self.sockets.lock().by_address.retain(|_, open| *open > 0);
        }
    }
}
