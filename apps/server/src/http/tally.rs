use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::net::IpAddr;
use std::sync::Arc;

use parking_lot::Mutex;

/// Counts things that addresses hold open, such as connections, up to a limit.
pub(super) struct Tally {
    most_in_all: usize,
    most_an_address: usize,
    counts: Arc<Mutex<Counts>>,
}

#[derive(Default)]
struct Counts {
    in_all: usize,
    by_address: HashMap<IpAddr, usize>,
}

/// Counts as one until it is dropped.
pub(super) struct Counted {
    counts: Arc<Mutex<Counts>>,
    address: Option<IpAddr>,
}

impl Tally {
    pub(super) fn new(most_in_all: usize, most_an_address: usize) -> Tally {
        Tally {
            most_in_all,
            most_an_address,
            counts: Arc::default(),
        }
    }

    /// `None` if one more would be too many. Without an address, it counts only in the total.
    pub(super) fn add(&self, address: Option<IpAddr>) -> Option<Counted> {
        let mut counts = self.counts.lock();
        if counts.in_all >= self.most_in_all {
            return None;
        }
        if let Some(address) = address {
            let own = counts.by_address.entry(address).or_default();
            if *own >= self.most_an_address {
                return None;
            }
            *own += 1;
        }
        counts.in_all += 1;
        Some(Counted {
            counts: self.counts.clone(),
            address,
        })
    }

    pub(super) fn in_all(&self) -> usize {
        self.counts.lock().in_all
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        let mut counts = self.counts.lock();
        counts.in_all -= 1;
        if let Some(address) = self.address
            && let Entry::Occupied(mut own) = counts.by_address.entry(address)
        {
            *own.get_mut() -= 1;
            if *own.get() == 0 {
                own.remove();
            }
        }
    }
}
