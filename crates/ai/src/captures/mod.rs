//! A bounded list of Capture chains. A position can have millions, so only so many are looked at.

mod brisk;
pub(crate) mod worth;

use starhop_rules::{Hole, HoleSet, Rules};

pub(crate) use brisk::{BriskLister, Hauls, Layout};

/// How many are looked at when the engine chooses among them.
pub(crate) const CHAINS_A_PIECE_AT_ROOT: usize = 1_000;

/// The board as a bit for each hole's index.
pub(crate) type Board = u128;
type HoleIndex = u8;

#[inline]
fn bit(hole: HoleIndex) -> Board {
    static BITS: [Board; 256] = {
        let mut bits = [0; 256];
        let mut index = 0;
        while index < Board::BITS as usize {
            bits[index] = 1 << index;
            index += 1;
        }
        bits
    };
    // A shift of 128 bits takes several instructions.
    BITS[usize::from(hole)]
}

fn index_of(hole: Hole) -> HoleIndex {
    hole.index() as HoleIndex
}

pub(crate) fn board_of(pieces: HoleSet) -> Board {
    let mut board = 0;
    for hole in pieces.iter() {
        board |= bit(index_of(hole));
    }
    board
}

#[inline(always)]
fn pieces_of(mut board: Board) -> impl Iterator<Item = HoleIndex> {
    std::iter::from_fn(move || {
        if board == 0 {
            return None;
        }
        let lowest = board.trailing_zeros() as HoleIndex;
        board &= board - 1;
        Some(lowest)
    })
}

/// A chain, by what it leaves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Haul {
    pub(crate) after: Board,
    pub(crate) taken: u8,
    from: HoleIndex,
    to: HoleIndex,
}

impl Haul {
    /// The index of the hole that the chain begins at.
    pub(crate) fn start(&self) -> usize {
        self.from.into()
    }

    /// The haul of a legal chain.
    pub(crate) fn along(board: Board, path: &[Hole]) -> Haul {
        let from = index_of(path[0]);
        let to = index_of(path[path.len() - 1]);
        let hopped_over = path
            .windows(2)
            .filter_map(|hop| hop[0].halfway_to(hop[1]))
            .collect();
        let others = board & !board_of(hopped_over) & !bit(from);
        Haul {
            after: others | bit(to),
            taken: path.len() as u8 - 1,
            from,
            to,
        }
    }
}

#[derive(Clone, Copy)]
struct Hop {
    /// The bit of the piece taken.
    over: Board,
    to: HoleIndex,
}

/// The hops that fit on the board under some rules.
#[derive(Clone)]
pub(crate) struct Captures {
    /// By the hole that they start from.
    hops: Vec<Vec<Hop>>,
}

fn hops_from(rules: &Rules, hole: Hole) -> Vec<Hop> {
    rules
        .capture_hops(hole, hole.neighbours().collect())
        .map(|hop| Hop {
            over: bit(index_of(hop.over)),
            to: index_of(hop.to),
        })
        .collect()
}

impl Captures {
    pub(crate) fn new(rules: &Rules) -> Captures {
        Captures {
            hops: Hole::all().map(|hole| hops_from(rules, hole)).collect(),
        }
    }

    /// The hops that a piece can make. `others` is the board without it.
    #[inline]
    fn open_hops(&self, at: HoleIndex, others: Board) -> impl Iterator<Item = Hop> {
        let hops = self.hops[usize::from(at)].iter().copied();
        hops.filter(move |hop| others & hop.over != 0 && (others >> hop.to) & 1 == 0)
    }

    /// Visits at most so many chains for each piece. Returns whether that was all of them.
    fn visit(&self, board: Board, chains_a_piece: usize, mut found: impl FnMut(Haul)) -> bool {
        let mut is_complete = true;
        for from in pieces_of(board) {
            let lifted = Haul {
                after: board & !bit(from),
                taken: 0,
                from,
                to: from,
            };
            let mut allowance = chains_a_piece;
            self.extend(lifted, &mut allowance, &mut found);
            is_complete &= allowance > 0;
        }
        is_complete
    }

    /// While a chain grows, `after` leaves out the moving piece.
    fn extend(&self, so_far: Haul, allowance: &mut usize, found: &mut impl FnMut(Haul)) {
        for hop in self.open_hops(so_far.to, so_far.after) {
            // Every first hop is seen, however the earlier ones used the allowance.
            if *allowance == 0 && so_far.taken > 0 {
                return;
            }
            *allowance = allowance.saturating_sub(1);
            let longer = Haul {
                after: so_far.after ^ hop.over,
                taken: so_far.taken + 1,
                from: so_far.from,
                to: hop.to,
            };
            found(Haul {
                after: longer.after | bit(hop.to),
                ..longer
            });
            self.extend(longer, allowance, found);
        }
    }

    /// The most pieces that any chain takes, unless there are too many chains to be sure.
    pub(crate) fn biggest_of_all(&self, board: Board, chains_a_piece: usize) -> Option<u8> {
        let mut most = 0;
        let is_complete = self.visit(board, chains_a_piece, |haul| most = most.max(haul.taken));
        is_complete.then_some(most)
    }

    /// Replaces `hauls` with chains that leave different boards, biggest first. Returns whether
    /// none is missing.
    pub(crate) fn list(&self, board: Board, chains_a_piece: usize, hauls: &mut Vec<Haul>) -> bool {
        hauls.clear();
        let is_complete = self.visit(board, chains_a_piece, |haul| hauls.push(haul));
        hauls.sort_unstable_by_key(|haul| (u8::MAX - haul.taken, haul.after, haul.from));
        hauls.dedup_by_key(|haul| haul.after);
        is_complete
    }

    /// A path for a haul that was listed for `board`. It is found within the allowance that listed
    /// it, which is not so of other hauls.
    pub(crate) fn path(&self, board: Board, haul: &Haul) -> Vec<Hole> {
        let mut path = vec![haul.from];
        self.retrace(&mut path, board & !bit(haul.from), haul);
        path.into_iter()
            .filter_map(|index| Hole::from_index(index.into()))
            .collect()
    }

    /// Lengthens `path` until it makes the haul. Returns whether it can be done.
    fn retrace(&self, path: &mut Vec<HoleIndex>, others: Board, haul: &Haul) -> bool {
        let at = path[path.len() - 1];
        if at == haul.to && others | bit(at) == haul.after {
            return true;
        }
        for hop in self.open_hops(at, others) {
            let is_left_standing = haul.after & hop.over != 0;
            if is_left_standing {
                continue;
            }
            path.push(hop.to);
            if self.retrace(path, others ^ hop.over, haul) {
                return true;
            }
            path.pop();
        }
        false
    }
}
