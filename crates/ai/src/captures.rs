//! A bounded list of Capture chains. A position can have millions, so only so many are looked at.

use starhop_rules::{Hole, HoleSet, Rules};

/// The board as a bit for each hole's index.
pub(crate) type Board = u128;

pub(crate) fn board_of(pieces: HoleSet) -> Board {
    pieces
        .iter()
        .fold(0, |board, hole| board | 1 << hole.index())
}

/// A chain, by what it leaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Haul {
    pub(crate) after: Board,
    pub(crate) taken: u8,
    from: u8,
    to: u8,
}

impl Haul {
    /// The haul of a legal chain.
    pub(crate) fn along(board: Board, path: &[Hole]) -> Haul {
        let [from, to] = [path[0], path[path.len() - 1]].map(|hole| hole.index() as u8);
        let taken = board_of(
            path.windows(2)
                .filter_map(|hop| hop[0].halfway_to(hop[1]))
                .collect(),
        );
        Haul {
            after: board & !taken & !(1 << from) | 1 << to,
            taken: path.len() as u8 - 1,
            from,
            to,
        }
    }
}

/// The hops that fit on the board under some rules.
#[derive(Clone)]
pub(crate) struct Captures {
    /// By hole: the bit of the piece taken, and where the hop lands.
    hops: Vec<Vec<(Board, u8)>>,
}

fn holes(mut board: Board) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let hole = (board != 0).then(|| board.trailing_zeros() as u8)?;
        board &= board - 1;
        Some(hole)
    })
}

impl Captures {
    pub(crate) fn new(rules: &Rules) -> Captures {
        let from = |hole: Hole| {
            let hops = rules.capture_hops(hole, hole.neighbours().collect());
            hops.map(|hop| (1 << hop.over.index(), hop.to.index() as u8))
                .collect()
        };
        Captures {
            hops: Hole::all().map(from).collect(),
        }
    }

    /// `others` is the board without the piece at `at`.
    #[inline]
    fn open(&self, at: u8, others: Board) -> impl Iterator<Item = (Board, u8)> {
        let hops = self.hops[usize::from(at)].iter().copied();
        hops.filter(move |&(over, to)| others & over != 0 && others >> to & 1 == 0)
    }

    pub(crate) fn any(&self, board: Board) -> bool {
        holes(board).any(|from| self.open(from, board).next().is_some())
    }

    /// Visits at most `each` chains for every piece. Returns whether that was all of them.
    fn visit(&self, board: Board, each: usize, mut found: impl FnMut(Haul)) -> bool {
        holes(board).fold(true, |complete, from| {
            let mut left = each;
            self.extend(
                Haul {
                    after: board & !(1 << from),
                    taken: 0,
                    from,
                    to: from,
                },
                &mut left,
                &mut found,
            );
            complete && left > 0
        })
    }

    /// While a chain grows, `after` leaves out the moving piece.
    fn extend(&self, so_far: Haul, left: &mut usize, found: &mut impl FnMut(Haul)) {
        for (over, to) in self.open(so_far.to, so_far.after) {
            // Every first hop is seen, however the earlier ones used the allowance.
            if *left == 0 && so_far.taken > 0 {
                return;
            }
            *left = left.saturating_sub(1);
            let longer = Haul {
                after: so_far.after ^ over,
                taken: so_far.taken + 1,
                to,
                ..so_far
            };
            found(Haul {
                after: longer.after | 1 << to,
                ..longer
            });
            self.extend(longer, left, found);
        }
    }

    /// The most pieces that one chain takes, among at most `each` chains a piece.
    pub(crate) fn biggest(&self, board: Board, each: usize) -> u8 {
        let mut most = 0;
        self.visit(board, each, |haul| most = most.max(haul.taken));
        most
    }

    /// Replaces `hauls` with chains that leave different boards, biggest first. Returns whether none is missing.
    pub(crate) fn list(&self, board: Board, each: usize, hauls: &mut Vec<Haul>) -> bool {
        hauls.clear();
        let complete = self.visit(board, each, |haul| hauls.push(haul));
        hauls.sort_unstable_by_key(|haul| (u8::MAX - haul.taken, haul.after, haul.from));
        hauls.dedup_by_key(|haul| haul.after);
        complete
    }

    /// A path for a haul that was listed for `board`.
    pub(crate) fn path(&self, board: Board, haul: &Haul) -> Vec<Hole> {
        let mut path = vec![haul.from];
        self.retrace(&mut path, board & !(1 << haul.from), haul);
        path.into_iter()
            .filter_map(|index| Hole::from_index(index.into()))
            .collect()
    }

    fn retrace(&self, path: &mut Vec<u8>, others: Board, haul: &Haul) -> bool {
        let at = path[path.len() - 1];
        if at == haul.to && others | 1 << at == haul.after {
            return true;
        }
        self.open(at, others)
            .filter(|&(over, _)| haul.after & over == 0)
            .any(|(over, to)| {
                path.push(to);
                self.retrace(path, others ^ over, haul) || path.pop().is_none()
            })
    }
}
