//! Capture between two sides. A move's code is its place in the position's bounded list.

use starhop_rules::{Game, Hole};

use crate::captures::{Board, Captures, Haul, board_of};
use crate::keys::stirred;
use crate::score::{MOST_PLIES, Score, UNIT};
use crate::search::{ByDepth, Code, Model, Ranked, Tuning};

const CHAINS_A_PIECE: usize = 150;
const CHAINS_A_PIECE_AT_ROOT: usize = 1_000;
const LONGEST_LIST: usize = 400;
/// The worth of each piece that the biggest chain on the board takes. It is not all profit, since
/// a reply follows it.
const READY_PIECE_WORTH: Score = 60;
const ROOT: usize = 0;

/// One position of the line being searched.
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
    /// The frame of the current position.
    top: usize,
    /// A chain that was given, and not listed. Finding its path again could take very long.
    given: Option<(Code, Vec<Hole>)>,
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
    /// A Capture node lists chains, and costs about this many race nodes.
    pub(crate) const NODE_COST: u64 = 10;

    pub(crate) fn new(game: &Game) -> CaptureDuel {
        let mut frames = vec![Frame::default(); MOST_PLIES + 2];
        frames[ROOT].board = board_of(game.position().occupied());
        frames[ROOT].lead = lead_of(game);
        let mut model = CaptureDuel {
            captures: Captures::new(game.rules()),
            frames,
            top: ROOT,
            given: None,
        };
        model.list_hauls(CHAINS_A_PIECE_AT_ROOT);
        model
    }

    fn list_hauls(&mut self, chains_a_piece: usize) {
        let frame = &mut self.frames[self.top];
        self.captures
            .list(frame.board, chains_a_piece, &mut frame.hauls);
        frame.hauls.truncate(LONGEST_LIST);
    }

    /// The code of a chain at the root, which is added to the list if it is not there.
    pub(crate) fn root_code(&mut self, path: &[Hole]) -> Code {
        let root = &mut self.frames[ROOT];
        let haul = Haul::along(root.board, path);
        if let Some(place) = root
            .hauls
            .iter()
            .position(|known| known.after == haul.after)
        {
            return place as Code;
        }
        let code = root.hauls.len() as Code;
        root.hauls.push(haul);
        self.given = Some((code, path.to_vec()));
        code
    }
}

impl Model for CaptureDuel {
    const TUNING: Tuning = Tuning {
        width: ByDepth::new(80, 60),
        late_reduction: 35,
        ..Tuning::PLAIN
    };
    const CLOCK_INTERVAL: u64 = 4;

    fn key(&self) -> u64 {
        let frame = &self.frames[self.top];
        let key = stirred(0, frame.board as u64);
        let key = stirred(key, (frame.board >> u64::BITS) as u64);
        stirred(key, frame.lead as u64)
    }

    fn outcome(&self, _ply: usize) -> Option<Score> {
        let frame = &self.frames[self.top];
        if self.captures.has_any_hop(frame.board) {
            return None;
        }
        Some(UNIT * frame.lead)
    }

    fn evaluate(&mut self) -> Score {
        let frame = &self.frames[self.top];
        let ready = self.captures.biggest(frame.board, CHAINS_A_PIECE);
        UNIT * frame.lead + READY_PIECE_WORTH * Score::from(ready)
    }

    fn moves(&mut self, list: &mut Vec<Ranked>, _is_thorough: bool) {
        // The root's list is made once, since the search keeps its codes.
        if self.top > ROOT {
            self.list_hauls(CHAINS_A_PIECE);
        }
        let hauls = self.frames[self.top].hauls.iter().enumerate();
        list.extend(hauls.map(|(place, haul)| Ranked::new(place as Code, haul.taken.into())));
    }

    fn make(&mut self, code: Code) {
        let frame = &self.frames[self.top];
        let haul = frame.hauls[usize::from(code)];
        let movers_lead = frame.lead + Score::from(haul.taken);
        self.top += 1;
        let next = &mut self.frames[self.top];
        next.board = haul.after;
        next.lead = -movers_lead;
    }

    fn unmake(&mut self) {
        self.top -= 1;
    }

    fn path(&self, code: Code) -> Vec<Hole> {
        if let Some((given, path)) = &self.given
            && *given == code
        {
            return path.clone();
        }
        let root = &self.frames[ROOT];
        self.captures
            .path(root.board, &root.hauls[usize::from(code)])
    }
}
