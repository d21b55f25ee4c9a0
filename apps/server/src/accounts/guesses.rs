//! Limits wrong passwords. Every source keeps some tries at every name, so a stranger cannot use up the owner's.

use std::collections::{BTreeSet, HashMap};
use std::net::IpAddr;

use parking_lot::Mutex;
use starhop_table::{Millis, Time};
use starhop_words::text;

use super::username::Shapes;
use crate::error::{Answer, ApiError};

const AT_ALL_NAMES: u64 = 100;
const AT_ONE_NAME: u64 = 10;
/// After so many wrong ones from anywhere, a name is under attack, and each address has fewer tries at it.
const ATTACK: u64 = 20;
const UNDER_ATTACK: u64 = 2;
/// How long it takes for one wrong password to be forgiven.
const BY_ADDRESS: Millis = 6_000;
const BY_NAME: Millis = 5 * 60_000;
const LONGEST_MEMORY: Millis = 24 * 60 * 60_000;

/// One try at a password.
#[derive(Clone)]
pub(super) struct Guess {
    /// Both shapes, since either finds the account, and whether or not anyone has them.
    shapes: BTreeSet<String>,
    /// `None` for a device that is signed in under that name, which has tries of its own.
    address: Option<IpAddr>,
}

impl Guess {
    pub(super) fn at(name: &str, address: Option<IpAddr>) -> Guess {
        let Shapes { upper, lower } = Shapes::of(name);
        Guess {
            shapes: [upper, lower].into(),
            address,
        }
    }
}

#[derive(PartialEq, Eq, Hash)]
enum Tally {
    Address(IpAddr),
    Name(String),
    NameFrom(String, Option<IpAddr>),
}

impl Tally {
    fn span(&self) -> Millis {
        match self {
            Tally::Address(_) => BY_ADDRESS,
            Tally::Name(_) | Tally::NameFrom(..) => BY_NAME,
        }
    }
}

pub(super) struct Guesses {
    is_enabled: bool,
    time: Time,
    /// When all of a tally's wrong passwords will have been forgiven.
    clear_at: Mutex<HashMap<Tally, Millis>>,
}

impl Guesses {
    pub(super) fn new(is_enabled: bool, time: Time) -> Guesses {
        Guesses {
            is_enabled,
            time,
            clear_at: Mutex::default(),
        }
    }

    fn count(&self, tally: &Tally) -> u64 {
        let clear_at = self.clear_at.lock().get(tally).copied().unwrap_or(0);
        clear_at
            .saturating_sub(self.time.now())
            .div_ceil(tally.span())
    }

    pub(super) fn check(&self, guess: &Guess) -> Answer<()> {
        let is_spent = guess
            .shapes
            .iter()
            .any(|shape| self.is_spent(shape, guess.address));
        if self.is_enabled && is_spent {
            return Err(ApiError::too_many(text!("api-too-many-guesses")));
        }
        Ok(())
    }

    fn is_spent(&self, shape: &str, address: Option<IpAddr>) -> bool {
        let mut tries = AT_ONE_NAME;
        if let Some(address) = address {
            if self.count(&Tally::Name(shape.to_owned())) >= ATTACK {
                tries = UNDER_ATTACK;
            }
            if self.count(&Tally::Address(address)) >= AT_ALL_NAMES {
                tries = 0;
            }
        }
        self.count(&Tally::NameFrom(shape.to_owned(), address)) >= tries
    }

    pub(super) fn note_wrong(&self, guess: Guess) {
        let now = self.time.now();
        let mut tallies = Vec::new();
        for shape in guess.shapes {
            tallies.push(Tally::Name(shape.clone()));
            tallies.push(Tally::NameFrom(shape, guess.address));
        }
        tallies.extend(guess.address.map(Tally::Address));
        let mut clear_at = self.clear_at.lock();
        clear_at.retain(|_, at| *at > now);
        for tally in tallies {
            let span = tally.span();
            let at = clear_at.entry(tally).or_insert(now);
            *at = (*at + span).min(now + LONGEST_MEMORY);
        }
    }
}
