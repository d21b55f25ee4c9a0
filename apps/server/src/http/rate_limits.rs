//! Counts what each address does.

use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::time::Duration;

use axum::http::HeaderMap;
use governor::{DefaultKeyedRateLimiter, Quota};
use starhop_words::{Text, text};

use super::tally::{Counted, Tally};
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
    PageFile,
    Enrolment,
    Creation,
    Chat,
    Thinking,
}

impl Activity {
    fn too_many(self) -> Text {
        match self {
            Activity::Request | Activity::PageFile => text!("api-too-many-requests"),
            Activity::Enrolment => text!("api-too-many-players"),
            Activity::Creation => text!("api-too-many-creations"),
            Activity::Chat => text!("api-too-many-chat-lines"),
            Activity::Thinking => text!("api-too-many-hints"),
        }
    }
}

pub(crate) struct RateLimits {
    /// Without it, only the limits on connections and sockets in all hold.
    is_enabled: bool,
    trusted_proxies: Vec<IpAddr>,
    requests: Limiter,
    page_files: Limiter,
    enrolments: Limiter,
    creations: Limiter,
    chat: Limiter,
    thinking: Limiter,
    connections: Tally,
    requests_in_hand: Tally,
    sockets: Tally,
}

pub(super) fn quota(rate: Rate) -> Quota {
    let a_minute = NonZeroU32::new(rate.a_minute).unwrap_or(NonZeroU32::MIN);
    let at_once = NonZeroU32::new(rate.at_once).unwrap_or(NonZeroU32::MIN);
    Quota::per_minute(a_minute).allow_burst(at_once)
}

fn limiter(rate: Rate) -> Limiter {
    Limiter::keyed(quota(rate))
}

fn household(address: IpAddr) -> IpAddr {
    match address {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() & HOUSEHOLD_MASK).into(),
        IpAddr::V4(_) => address,
    }
}

impl RateLimits {
    pub(crate) fn new(is_enabled: bool, trusted_proxies: Vec<IpAddr>) -> RateLimits {
        RateLimits {
            is_enabled,
            trusted_proxies,
            requests: limiter(limits::REQUESTS),
            page_files: limiter(limits::PAGE_FILES),
            enrolments: limiter(limits::NEW_PLAYERS),
            creations: limiter(limits::NEW_GAMES),
            chat: limiter(limits::CHATTING),
            thinking: limiter(limits::HINTS_AND_REVIEWS),
            connections: Tally::new(limits::CONNECTIONS, limits::CONNECTIONS_AN_ADDRESS),
            requests_in_hand: Tally::new(limits::CONNECTIONS, limits::CONNECTIONS_AN_ADDRESS),
            sockets: Tally::new(limits::SOCKETS, limits::SOCKETS_AN_ADDRESS),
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
        household(address)
    }

    pub(super) fn spend(&self, activity: Activity, address: IpAddr) -> Answer<()> {
        let limiter = match activity {
            Activity::Request => &self.requests,
            Activity::PageFile => &self.page_files,
            Activity::Enrolment => &self.enrolments,
            Activity::Creation => &self.creations,
            Activity::Chat => &self.chat,
            Activity::Thinking => &self.thinking,
        };
        if self.is_enabled && limiter.check_key(&address).is_err() {
            return Err(ApiError::too_many(activity.too_many()));
        }
        Ok(())
    }

    /// A trusted proxy's connections are all its visitors', so [`RateLimits::begin_request`] counts
    /// those for each of them.
    pub(super) fn open_connection(&self, peer: IpAddr) -> Option<Counted> {
        let peer = peer.to_canonical();
        if self.trusted_proxies.contains(&peer) {
            return self.connections.add(None);
        }
        self.count(&self.connections, household(peer)).ok()
    }

    pub(super) fn begin_request(&self, activity: Activity, address: IpAddr) -> Answer<Counted> {
        self.spend(activity, address)?;
        self.count(&self.requests_in_hand, address)
    }

    pub(super) fn open_socket(&self, address: IpAddr) -> Answer<Counted> {
        self.count(&self.sockets, address)
    }

    fn count(&self, tally: &Tally, address: IpAddr) -> Answer<Counted> {
        let counted = tally.add(self.is_enabled.then_some(address));
        counted.ok_or_else(|| ApiError::too_many(text!("api-too-many-connections")))
    }

    pub(crate) fn open_sockets(&self) -> usize {
        self.sockets.in_all()
    }

    /// Keeps forgetting the addresses that have gone quiet.
    pub(crate) async fn keep_tidy(&self) {
        loop {
            tokio::time::sleep(BETWEEN_TIDYING).await;
            for limiter in [
                &self.requests,
                &self.page_files,
                &self.enrolments,
                &self.creations,
                &self.chat,
                &self.thinking,
            ] {
                limiter.retain_recent();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PROXY: &str = "192.0.2.1";

    fn address(text: &str) -> IpAddr {
        text.parse().unwrap()
    }

    /// Tries for one more than an address may have, and holds on to all that it gets.
    fn as_many_as_allowed(mut open: impl FnMut() -> Option<Counted>) -> Vec<Counted> {
        let tries = 0..=limits::CONNECTIONS_AN_ADDRESS;
        tries.filter_map(|_| open()).collect()
    }

    #[test]
    fn a_household_shares_its_connections_however_its_address_is_written() {
        let limits = RateLimits::new(true, Vec::new());
        for (first, same, other) in [
            ("2001:db8::1", "2001:db8::2", "2001:db8:0:1::1"),
            ("192.0.2.7", "::ffff:192.0.2.7", "::ffff:192.0.2.8"),
        ] {
            let mut held = as_many_as_allowed(|| limits.open_connection(address(first)));
            assert_eq!(held.len(), limits::CONNECTIONS_AN_ADDRESS);
            assert!(limits.open_connection(address(same)).is_none());
            assert!(limits.open_connection(address(other)).is_some());
            held.pop();
            assert!(limits.open_connection(address(same)).is_some());
        }
    }

    #[test]
    fn behind_a_trusted_proxy_each_visitor_has_a_limit_and_the_proxy_none() {
        let limits = RateLimits::new(true, vec![address(PROXY)]);
        let connections = as_many_as_allowed(|| limits.open_connection(address(PROXY)));
        assert!(connections.len() > limits::CONNECTIONS_AN_ADDRESS);

        let requests = as_many_as_allowed(|| {
            limits
                .begin_request(Activity::Request, address("192.0.2.7"))
                .ok()
        });
        assert_eq!(requests.len(), limits::CONNECTIONS_AN_ADDRESS);
        assert!(
            limits
                .begin_request(Activity::Request, address("192.0.2.8"))
                .is_ok()
        );
    }

    #[test]
    fn a_load_test_can_lift_the_limit_on_connections() {
        let limits = RateLimits::new(false, Vec::new());
        let connections = as_many_as_allowed(|| limits.open_connection(address("127.0.0.1")));
        assert!(connections.len() > limits::CONNECTIONS_AN_ADDRESS);
    }
}
