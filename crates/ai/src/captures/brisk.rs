//! Lists Capture chains for the search and the playouts, which spend most of their time here.
//!
//! A hop keeps a piece within one of four classes of holes, and a hole lies between at most one pair of each class. So
//! a hop is known by its class and the piece that it takes, and one mask for each class holds all open hops. Chains
//! grow breadth first, which has few branches to mispredict and leaves them in order of length.

use starhop_rules::{Hole, Rules};

use super::{Board, Captures, Haul, HoleIndex, bit, pieces_of};

const CLASSES: usize = 4;
// Both are powers of two, so that an index is brought into range by a mask and needs no check.
const HOLE_ROOM: usize = 128;
const CHAIN_ROOM: usize = 512;
/// For the rare board with more chains than there is room for. A board that one move leads to may have thousands.
const CHAINS_A_PIECE: usize = 150;

/// A board, with its open hops.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Layout {
    pub(crate) board: Board,
    /// By class, the holes that lie between a piece of that class and an empty hole.
    open: [Board; CLASSES],
}

impl Layout {
    #[inline(always)]
    pub(crate) fn has_any_hop(&self) -> bool {
        self.open.iter().fold(0, |all, open| all | open) & self.board != 0
    }
}

/// A board's chains, shortest first. Two of them may leave the same board.
#[derive(Clone)]
pub(crate) struct Hauls {
    room: Box<[Haul; CHAIN_ROOM]>,
    len: usize,
    single_hops: usize,
    /// Working room for the lister.
    growing: Box<[Growing; CHAIN_ROOM]>,
}

impl Hauls {
    /// How many of the chains are one hop.
    #[inline(always)]
    pub(super) fn single_hops(&self) -> usize {
        self.single_hops
    }
}

impl Default for Hauls {
    fn default() -> Hauls {
        Hauls {
            room: Box::new([Haul::default(); CHAIN_ROOM]),
            len: 0,
            single_hops: 0,
            growing: Box::new([Growing::default(); CHAIN_ROOM]),
        }
    }
}

impl std::ops::Deref for Hauls {
    type Target = [Haul];

    #[inline(always)]
    fn deref(&self) -> &[Haul] {
        &self.room[..self.len]
    }
}

/// A listed chain that can go on.
#[derive(Clone, Copy, Default)]
struct Growing {
    /// The pieces that it has yet to try hopping over.
    onward: Board,
    place: usize,
}

#[derive(Clone)]
pub(crate) struct BriskLister {
    captures: Captures,
    /// By hole, the holes that can be hopped over from it.
    around: [Board; HOLE_ROOM],
    classes: [u8; HOLE_ROOM],
    /// By class and hole, the two holes of that class on either side of it.
    ends: [[[HoleIndex; 2]; HOLE_ROOM]; CLASSES],
}

fn class_of(hole: Hole) -> u8 {
    let diagonal = (hole.column() - hole.row()).div_euclid(2);
    (diagonal.rem_euclid(2) + 2 * hole.row().rem_euclid(2)) as u8
}

impl BriskLister {
    pub(crate) fn new(rules: &Rules) -> BriskLister {
        let mut lister = BriskLister {
            captures: Captures::new(rules),
            around: [0; HOLE_ROOM],
            classes: [0; HOLE_ROOM],
            ends: [[[0; 2]; HOLE_ROOM]; CLASSES],
        };
        for hole in Hole::all() {
            let from = hole.index();
            let class = class_of(hole);
            lister.classes[from] = class;
            for hop in &lister.captures.hops[from] {
                lister.around[from] |= hop.over;
                let over = hop.over.trailing_zeros() as usize;
                lister.ends[usize::from(class)][over] = [from as HoleIndex, hop.to];
            }
        }
        lister
    }

    pub(crate) fn captures(&self) -> &Captures {
        &self.captures
    }

    #[inline(always)]
    fn around(&self, hole: HoleIndex) -> Board {
        self.around[usize::from(hole) % HOLE_ROOM]
    }

    #[inline(always)]
    fn class(&self, hole: HoleIndex) -> usize {
        usize::from(self.classes[usize::from(hole) % HOLE_ROOM]) % CLASSES
    }

    pub(crate) fn first_layout(&self, board: Board) -> Layout {
        self.layout(board, &Layout::default())
    }

    /// The layout of `board`, found from that of a board that differs little from it.
    #[inline(always)]
    pub(crate) fn layout(&self, board: Board, similar: &Layout) -> Layout {
        let mut open = similar.open;
        for hole in pieces_of(board ^ similar.board) {
            open[self.class(hole)] ^= self.around(hole);
        }
        Layout { board, open }
    }

    #[inline(always)]
    pub(crate) fn list(&self, layout: &Layout, hauls: &mut Hauls) {
        let mut len = 0;
        let mut waiting = 0;
        for (class, open) in layout.open.into_iter().enumerate() {
            for over in pieces_of(layout.board & open) {
                let [one, other] = self.ends[class][usize::from(over) % HOLE_ROOM];
                let from = if layout.board & bit(one) != 0 {
                    one
                } else {
                    other
                };
                let to = one ^ other ^ from;
                let after = layout.board ^ bit(from) ^ bit(over) ^ bit(to);
                let onward = after & !open & self.around(to);
                hauls.room[len % CHAIN_ROOM] = Haul {
                    after,
                    taken: 1,
                    from,
                    to,
                };
                // Always writing, and only sometimes keeping, saves a branch that is hard to predict.
                hauls.growing[waiting % CHAIN_ROOM] = Growing { onward, place: len };
                waiting += usize::from(onward != 0);
                len += 1;
            }
        }
        hauls.single_hops = len;

        let mut next = 0;
        while next < waiting {
            if len >= CHAIN_ROOM - 1 {
                return self.list_depth_first(layout.board, hauls);
            }
            let growing = &mut hauls.growing[next % CHAIN_ROOM];
            let shorter = hauls.room[growing.place % CHAIN_ROOM];
            let over = growing.onward.trailing_zeros() as HoleIndex;
            growing.onward &= growing.onward - 1;
            next += usize::from(growing.onward == 0);

            let class = self.class(shorter.from);
            let [one, other] = self.ends[class][usize::from(over) % HOLE_ROOM];
            let to = one ^ other ^ shorter.to;
            let after = shorter.after ^ bit(shorter.to) ^ bit(over) ^ bit(to);
            // Seen from an empty hole, a piece that is open to others has one of them behind it.
            let barred = layout.open[class] ^ self.around(shorter.from);
            let onward = after & !barred & self.around(to);
            hauls.room[len % CHAIN_ROOM] = Haul {
                after,
                taken: shorter.taken + 1,
                from: shorter.from,
                to,
            };
            hauls.growing[waiting % CHAIN_ROOM] = Growing { onward, place: len };
            waiting += usize::from(onward != 0);
            len += 1;
        }
        hauls.len = len;
    }

    /// Keeps the longest chains that are found.
    #[cold]
    fn list_depth_first(&self, board: Board, hauls: &mut Hauls) {
        let mut found = Vec::new();
        self.captures.list(board, CHAINS_A_PIECE, &mut found);
        found.truncate(CHAIN_ROOM);
        found.reverse();
        hauls.room[..found.len()].copy_from_slice(&found);
        hauls.len = found.len();
        hauls.single_hops = found.partition_point(|haul| haul.taken == 1);
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use rand::SeedableRng;
    use rand::seq::IndexedRandom;
    use starhop_rules::Game;

    use super::*;
    use crate::captures::board_of;

    fn results(hauls: &[Haul]) -> BTreeSet<(u8, Board)> {
        hauls.iter().map(|haul| (haul.taken, haul.after)).collect()
    }

    #[test]
    fn finds_what_the_plain_lister_finds_in_order_of_length() {
        let mut rng = rand_pcg::Pcg64Mcg::seed_from_u64(3);
        let mut hauls = Hauls::default();
        let mut plain = Vec::new();
        let mut compared = 0;
        for rules in ["capture", "capture,corners=closed"].repeat(40) {
            let game = Game::new(rules.parse().unwrap());
            let lister = BriskLister::new(game.rules());
            let mut layout = lister.first_layout(board_of(game.position().occupied()));
            loop {
                lister.list(&layout, &mut hauls);
                assert!(hauls.is_sorted_by_key(|haul| haul.taken));
                assert_eq!(layout.has_any_hop(), !hauls.is_empty());
                if lister
                    .captures
                    .list(layout.board, CHAINS_A_PIECE, &mut plain)
                {
                    assert_eq!(results(&hauls), results(&plain));
                    compared += 1;
                }
                let Some(haul) = hauls.choose(&mut rng) else {
                    break;
                };
                layout = lister.layout(haul.after, &layout);
            }
        }
        assert!(compared > 1_500, "{compared}");
    }
}
