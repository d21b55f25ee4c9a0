//! Capture between two sides.
//!
//! At the root a move's code is its place in a list. Below, it is a hash of what the move changes, so that a chain
//! which other moves leave alone keeps its history.

use starhop_rules::{Game, Hole};

use crate::captures::worth::{estimate, priority};
use crate::captures::{Board, BriskLister, CHAINS_A_PIECE_AT_ROOT, Haul, Hauls, Layout, board_of};
use crate::keys::stirred;
use crate::score::{Score, UNIT};
use crate::search::{ByDepth, CODE_MASK, Code, Model, Ranked, Tuning};

const LONGEST_ROOT_LIST: usize = 400;
const ROOT: usize = 0;
/// Near the leaves, a chain that takes more than this many pieces fewer than the biggest is not tried.
const LARGEST_SACRIFICE: u8 = 2;

/// One position of the line being searched.
#[derive(Clone, Default)]
struct Frame {
    layout: Layout,
    key: u64,
    /// The pieces by which the side to move leads.
    lead: Score,
    /// The evaluation lists them.
    hauls: Hauls,
    /// The codes of the moves that the search was given, longest chain first.
    codes: Vec<Code>,
}

impl Frame {
    /// A chain's code, and whether it has yet to be given out. Two paths that leave the same board share a code. If
    /// another chain has it, the next free one serves.
    #[inline(always)]
    fn code_for(&self, haul: &Haul, places: &[u16]) -> (Code, bool) {
        let mut code = key_of(self.layout.board ^ haul.after) as Code & CODE_MASK;
        loop {
            let place = usize::from(places[usize::from(code)]);
            if self.codes.get(place) != Some(&code) {
                return (code, true);
            }
            if self.haul_at(place).after == haul.after {
                return (code, false);
            }
            code = (code + 1) & CODE_MASK;
        }
    }

    /// The chain whose code has this place.
    #[inline(always)]
    fn haul_at(&self, place: usize) -> Haul {
        self.hauls[self.hauls.len() - 1 - place]
    }
}

#[derive(Clone)]
pub(crate) struct CaptureDuel {
    lister: BriskLister,
    root_hauls: Vec<Haul>,
    frames: Vec<Frame>,
    /// The frame of the current position.
    top: usize,
    /// By code, its place among the codes being given out. The rest is left over from other positions.
    places: Vec<u16>,
    /// The chains that were given, and not listed. Finding their paths again could take very long.
    given: Vec<(Code, Vec<Hole>)>,
}

#[inline(always)]
fn key_of(board: Board) -> u64 {
    stirred(stirred(0, board as u64), (board >> u64::BITS) as u64)
}

/// The pieces by which the seat to move leads the fullest other bin.
fn lead_of(game: &Game) -> Score {
    let position = game.position();
    let fullest_other = game
        .rules()
        .seats_from(position.turn())
        .skip(1)
        .filter(|&seat| game.is_playing(seat))
        .map(|seat| position.bin(seat))
        .max();
    position.bin(position.turn()) as Score - fullest_other.unwrap_or(0) as Score
}

impl CaptureDuel {
    pub(crate) fn new(game: &Game) -> CaptureDuel {
        let lister = BriskLister::new(game.rules());
        let board = board_of(game.position().occupied());
        let mut root_hauls = Vec::new();
        lister
            .captures()
            .list(board, CHAINS_A_PIECE_AT_ROOT, &mut root_hauls);
        root_hauls.truncate(LONGEST_ROOT_LIST);
        let root = Frame {
            layout: lister.first_layout(board),
            key: key_of(board),
            lead: lead_of(game),
            ..Frame::default()
        };
        CaptureDuel {
            lister,
            root_hauls,
            frames: vec![root],
            top: ROOT,
            places: vec![0; usize::from(CODE_MASK) + 1],
            given: Vec::new(),
        }
    }

    /// The chains along these paths, or with none given all that are listed.
    pub(crate) fn root_moves(&mut self, among: &[Vec<Hole>]) -> Vec<Ranked> {
        let board = self.frames[ROOT].layout.board;
        let shortest_first: Vec<Haul> = self.root_hauls.iter().rev().copied().collect();
        let codes: Vec<Code> = if among.is_empty() {
            (0..self.root_hauls.len() as Code).collect()
        } else {
            among.iter().map(|path| self.root_code(path)).collect()
        };
        let rank = |code: Code| {
            let haul = &self.root_hauls[usize::from(code)];
            Ranked::new(code, priority(board, &shortest_first, haul))
        };
        codes.into_iter().map(rank).collect()
    }

    /// The code of a chain at the root, which is added to the list if it is not there.
    fn root_code(&mut self, path: &[Hole]) -> Code {
        let haul = Haul::along(self.frames[ROOT].layout.board, path);
        let mut listed = self.root_hauls.iter();
        if let Some(place) = listed.position(|known| known.after == haul.after) {
            return place as Code;
        }
        let code = self.root_hauls.len() as Code;
        self.root_hauls.push(haul);
        self.given.push((code, path.to_vec()));
        code
    }

    #[inline(always)]
    fn haul_of(&self, code: Code) -> Haul {
        if self.top == ROOT {
            return self.root_hauls[usize::from(code)];
        }
        let frame = &self.frames[self.top];
        let place = frame.codes.iter().position(|&known| known == code);
        frame.haul_at(place.unwrap_or(0))
    }
}

impl Model for CaptureDuel {
    const TUNING: Tuning = Tuning {
        ahead: ByDepth::new(34, 34),
        behind: ByDepth::new(32, 34),
        ahead_reduction: 359,
        behind_reduction: 185,
        width: ByDepth::new(56, 41),
        gap: ByDepth::new(144, 46),
        main_line_percent: 189,
        late_reduction: 61,
        gap_reduction: 76,
        main_line_relief: 46,
        history_weight: 20,
        killer_priority: 34,
        aspiration: 29,
    };
    const CLOCK_INTERVAL: u64 = 16;

    #[inline(always)]
    fn key(&self) -> u64 {
        self.frames[self.top].key
    }

    #[inline(always)]
    fn banked(&self) -> Score {
        UNIT * self.frames[self.top].lead
    }

    #[inline(always)]
    fn outcome(&self, _ply: usize) -> Option<Score> {
        let is_over = !self.frames[self.top].layout.has_any_hop();
        is_over.then(|| self.banked())
    }

    #[inline(always)]
    fn evaluate(&mut self) -> Score {
        let banked = self.banked();
        let frame = &mut self.frames[self.top];
        self.lister.list(&frame.layout, &mut frame.hauls);
        banked + estimate(frame.layout.board, &frame.hauls)
    }

    #[inline(always)]
    fn moves(&mut self, list: &mut Vec<Ranked>, is_thorough: bool) {
        let frame = &mut self.frames[self.top];
        let board = frame.layout.board;
        let hauls = &*frame.hauls;
        let biggest = hauls.last().map_or(0, |haul| haul.taken);
        let fewest = if is_thorough {
            0
        } else {
            biggest.saturating_sub(LARGEST_SACRIFICE)
        };
        frame.codes.clear();
        for haul in hauls.iter().rev().take_while(|haul| haul.taken >= fewest) {
            let (code, is_new) = frame.code_for(haul, &self.places);
            if is_new {
                self.places[usize::from(code)] = frame.codes.len() as u16;
                list.push(Ranked::new(code, priority(board, hauls, haul)));
            }
            frame.codes.push(code);
        }
    }

    #[inline(always)]
    fn make(&mut self, code: Code) {
        let haul = self.haul_of(code);
        let frame = &self.frames[self.top];
        let layout = self.lister.layout(haul.after, &frame.layout);
        let movers_lead = frame.lead + Score::from(haul.taken);
        self.top += 1;
        if self.top == self.frames.len() {
            self.frames.push(Frame::default());
        }
        let next = &mut self.frames[self.top];
        next.layout = layout;
        next.key = key_of(haul.after);
        next.lead = -movers_lead;
    }

    #[inline(always)]
    fn unmake(&mut self) {
        self.top -= 1;
    }

    fn path(&self, code: Code) -> Vec<Hole> {
        if let Some((_, path)) = self.given.iter().find(|(given, _)| *given == code) {
            return path.clone();
        }
        let board = self.frames[ROOT].layout.board;
        let haul = &self.root_hauls[usize::from(code)];
        self.lister.captures().path(board, haul)
    }
}
