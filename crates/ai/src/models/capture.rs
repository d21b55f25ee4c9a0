//! Capture between two sides. A move's code is its place in the position's bounded list.

use starhop_rules::{Game, Hole};

use crate::captures::{Board, Captures, Haul, board_of};
use crate::search::{Code, MOST_PLIES, Model, Pruning, Ranked, Score};

const CHAINS_A_PIECE: usize = 150;
const CHAINS_A_PIECE_AT_ROOT: usize = 1_000;
const LONGEST_LIST: usize = 400;
/// The biggest chain on the board is not all profit, since a reply follows it.
const READY_CHAIN_WORTH: Score = 60;

#[derive(Clone, Default)]
struct Frame {
    board: Board,
    /// The pieces by which the side to move leads.
    lead: Score,
    hauls: Vec<Haul>,
}

#[derive(Clone)]
pub(crate) struct CaptureDuel {
    captures: Captures,
    frames: Vec<Frame>,
    top: usize,
}

impl CaptureDuel {
    pub(crate) const NODE_COST: u64 = 10;

    /// The seat to move against the fullest other bin.
    pub(crate) fn new(game: &Game) -> CaptureDuel {
        let (position, captures) = (game.position(), Captures::new(game.rules()));
        let rival = game
            .rules()
            .seats_from(position.turn())
            .skip(1)
            .filter(|&seat| game.is_playing(seat));
        let lead = position.bin(position.turn()) as Score
            - rival.map(|seat| position.bin(seat)).max().unwrap_or(0) as Score;
        let mut frames = vec![Frame::default(); MOST_PLIES + 2];
        frames[0] = Frame {
            board: board_of(position.occupied()),
            lead,
            hauls: Vec::new(),
        };
        let mut model = CaptureDuel {
            captures,
            frames,
            top: 0,
        };
        model.list(CHAINS_A_PIECE_AT_ROOT);
        model
    }

    fn list(&mut self, chains_a_piece: usize) {
        let frame = &mut self.frames[self.top];
        self.captures
            .list(frame.board, chains_a_piece, &mut frame.hauls);
        frame.hauls.truncate(LONGEST_LIST);
    }

    /// The code of a chain at the root, which is added to the list if it is not there.
    pub(crate) fn root_code(&mut self, path: &[Hole]) -> Code {
        let root = &mut self.frames[0];
        let haul = Haul::along(root.board, path);
        let listed = root
            .hauls
            .iter()
            .position(|known| known.after == haul.after);
        listed.unwrap_or_else(|| {
            root.hauls.push(haul);
            root.hauls.len() - 1
        }) as Code
    }
}

impl Model for CaptureDuel {
    const PRUNING: Pruning = Pruning {
        margin: None,
        width: (8, 6),
        reduction: 35,
        history: 0,
        clock_mask: 3,
    };

    fn key(&self) -> u64 {
        let Frame { board, lead, .. } = self.frames[self.top];
        [board as u64, (board >> 64) as u64, lead as u64]
            .into_iter()
            .fold(0, |key, word| {
                let product =
                    u128::from(key ^ word ^ 0xA076_1D64_78BD_642F) * 0x9E37_79B9_7F4A_7C15;
                (product >> 64) as u64 ^ product as u64
            })
    }

    fn outcome(&self, _ply: usize) -> Option<Score> {
        let frame = &self.frames[self.top];
        (!self.captures.any(frame.board)).then_some(100 * frame.lead)
    }

    fn evaluate(&mut self) -> Score {
        let frame = &self.frames[self.top];
        100 * frame.lead
            + READY_CHAIN_WORTH * Score::from(self.captures.biggest(frame.board, CHAINS_A_PIECE))
    }

    fn moves(&mut self, list: &mut Vec<Ranked>) {
        if self.top > 0 {
            self.list(CHAINS_A_PIECE);
        }
        let hauls = self.frames[self.top].hauls.iter().enumerate();
        list.extend(hauls.map(|(at, haul)| Ranked::new(at as Code, haul.taken.into())));
    }

    fn make(&mut self, code: Code) {
        let frame = &self.frames[self.top];
        let haul = frame.hauls[usize::from(code)];
        let lead = -(frame.lead + Score::from(haul.taken));
        self.top += 1;
        (self.frames[self.top].board, self.frames[self.top].lead) = (haul.after, lead);
    }

    fn unmake(&mut self) {
        self.top -= 1;
    }

    fn path(&self, code: Code) -> Vec<Hole> {
        self.captures.path(
            self.frames[0].board,
            &self.frames[0].hauls[usize::from(code)],
        )
    }
}
