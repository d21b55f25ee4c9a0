//! The weights that ship with the engine, and the games that each has learned.

use std::sync::OnceLock;

use starhop_rules::{Rules, Star};

use super::Network;

struct BuiltIn {
    bytes: &'static [u8; Network::BYTES],
    /// Read when first needed, since a game uses one network at most.
    network: OnceLock<Network>,
}

impl BuiltIn {
    const fn new(bytes: &'static [u8; Network::BYTES]) -> BuiltIn {
        BuiltIn {
            bytes,
            network: OnceLock::new(),
        }
    }

    fn get(&self) -> &Network {
        self.network.get_or_init(|| Network::from_bytes(self.bytes))
    }
}

static DUEL: BuiltIn = BuiltIn::new(include_bytes!("../../weights/duel.bin"));
static LONG: BuiltIn = BuiltIn::new(include_bytes!("../../weights/long.bin"));
static FIFTEEN: BuiltIn = BuiltIn::new(include_bytes!("../../weights/fifteen.bin"));
static SMALL: BuiltIn = BuiltIn::new(include_bytes!("../../weights/small.bin"));
static CROWD: BuiltIn = BuiltIn::new(include_bytes!("../../weights/crowd.bin"));
static CROWD_LONG: BuiltIn = BuiltIn::new(include_bytes!("../../weights/crowd-long.bin"));
static CROWD_FIFTEEN: BuiltIn = BuiltIn::new(include_bytes!("../../weights/crowd-fifteen.bin"));
static CROWD_SMALL: BuiltIn = BuiltIn::new(include_bytes!("../../weights/crowd-small.bin"));

impl Network {
    /// The weights for a race between two seats, if any have learned this board, these pieces and these hops.
    pub(crate) fn for_duel(rules: &Rules) -> Option<&'static Network> {
        if rules.is_capture() || rules.players() != 2 {
            return None;
        }
        let is_small = rules.star() == Star::SMALL;
        match (is_small, rules.has_extra_row(), rules.long_hops()) {
            (false, false, false) => Some(DUEL.get()),
            (false, false, true) => Some(LONG.get()),
            (false, true, false) => Some(FIFTEEN.get()),
            (true, false, false) => Some(SMALL.get()),
            _ => None,
        }
    }

    /// The weights for a race of three to six.
    pub(crate) fn for_crowd(rules: &Rules) -> &'static Network {
        if rules.star() == Star::SMALL {
            CROWD_SMALL.get()
        } else if rules.long_hops() {
            CROWD_LONG.get()
        } else if rules.has_extra_row() {
            CROWD_FIFTEEN.get()
        } else {
            CROWD.get()
        }
    }

    /// The usual duel's weights, with inner loops in portable code.
    pub fn portable() -> Network {
        Network {
            is_portable: true,
            ..Network::from_bytes(DUEL.bytes)
        }
    }
}
