//! Suggests a move, and says what is good about it.

use starhop_rules::{Game, Hole, Level, Move, Position};
use starhop_words::{Text, text};

use super::facts::{
    Chain, LONG_CHAIN_ROWS, after, biggest_haul, longest_chain, rows_gained, stragglers,
};
use crate::computer::Computer;
use crate::engine::runs_alone;
use crate::limits::{Limits, Stop};
use crate::solver::solve;

const NODES: u64 = 400_000;
const TABLE_MIB: usize = 2;
/// Fixed, so that a position always gets the same hint.
const SEED: u64 = 0;

/// The best move, and one reason for it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// The move to play.
    pub best: Move,
    /// [`Hint::why`], in English.
    pub reason: String,
    why: HintReason,
}

impl Hint {
    fn new(best: Move, merit: Merit) -> Hint {
        let why = HintReason(merit);
        Hint {
            best,
            reason: why.text().to_string(),
            why,
        }
    }

    /// What is good about the move.
    pub fn why(&self) -> &HintReason {
        &self.why
    }
}

/// What is good about a [`Hint`]'s move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HintReason(Merit);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Merit {
    ShortestFinish { moves: usize },
    Pass,
    FillsTarget,
    Rescues { piece: Hole },
    LongChain { hops: usize, rows: i32 },
    BuildsLadder(Chain),
    SpoilsChain(Chain),
    PacksTarget,
    BringsHome,
    ReadiesHop(Chain),
    GainsRows { rows: i32 },
    BetterHole { to: Hole },
    Takes { taken: usize },
    TakesAndEnds { taken: usize },
    TakesAndLeaves { taken: usize, left: u8 },
}

impl HintReason {
    /// The whole path of the chain that the reason names, unless that is the move itself or there
    /// is none.
    pub fn ladder(&self) -> &[Hole] {
        match &self.0 {
            Merit::BuildsLadder(chain) | Merit::SpoilsChain(chain) | Merit::ReadiesHop(chain) => {
                &chain.path
            }
            _ => &[],
        }
    }

    /// The reason as a sentence.
    pub fn text(&self) -> Text {
        match self.0 {
            Merit::ShortestFinish { moves } => text!("hint-shortest-finish", moves = moves),
            Merit::Pass => text!("hint-pass"),
            Merit::FillsTarget => text!("hint-fills-target"),
            Merit::Rescues { piece } => text!("hint-rescues", piece = piece.to_string()),
            Merit::LongChain { hops, rows } => text!("hint-long-chain", hops = hops, rows = rows),
            Merit::BuildsLadder(ref chain) => text!(
                "hint-builds-ladder",
                from = chain.start_name(),
                to = chain.end_name(),
                rows = chain.rows,
            ),
            Merit::SpoilsChain(ref chain) => text!(
                "hint-spoils-chain",
                from = chain.start_name(),
                to = chain.end_name(),
                rows = chain.rows,
            ),
            Merit::PacksTarget => text!("hint-packs-target"),
            Merit::BringsHome => text!("hint-brings-home"),
            Merit::ReadiesHop(ref chain) => text!(
                "hint-readies-hop",
                from = chain.start_name(),
                to = chain.end_name(),
            ),
            Merit::GainsRows { rows } => text!("hint-gains-rows", rows = rows),
            Merit::BetterHole { to } => text!("hint-better-hole", to = to.to_string()),
            Merit::Takes { taken } => text!("hint-takes", taken = taken),
            Merit::TakesAndEnds { taken } => text!("hint-takes-and-ends", taken = taken),
            Merit::TakesAndLeaves { taken, left } => {
                text!("hint-takes-and-leaves", taken = taken, left = left)
            }
        }
    }
}

/// A hint for the seat to move, unless the game is over. It takes a fraction of a second.
///
/// ```
/// use starhop_ai::Stop;
/// use starhop_ai::coach::{Exercise, hint};
/// use starhop_rules::Game;
///
/// let lesson = Exercise::find("pack").ok_or("no such lesson")?;
/// let game = Game::from_position(lesson.start);
/// let hint = hint(&game, &Stop::default()).ok_or("the game is over")?;
/// assert_eq!(
///     hint.why().text().to_string(),
///     "It begins the shortest finish: home in 2 moves."
/// );
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn hint(game: &Game, stop: &Stop) -> Option<Hint> {
    game.turn()?;
    let position = game.position();
    let limits = Limits::nodes(NODES).with_stop(stop);
    if runs_alone(position)
        && let Ok(finish) = solve(position, &limits)
        && finish.proved
        && finish.moves.len() > 1
    {
        let first = game.check(&finish.moves[0][..].into()).ok()?;
        let moves = finish.moves.len();
        return Some(Hint::new(first, Merit::ShortestFinish { moves }));
    }
    let mut master = Computer::new(Level::Master).with_table_mib(TABLE_MIB);
    let best = master.choose(game, SEED, &limits)?;
    let merit = if game.rules().is_capture() {
        capture_merit(position, &best)
    } else {
        race_merit(position, &best)
    };
    Some(Hint::new(best, merit))
}

fn capture_merit(before: &Position, best: &Move) -> Merit {
    let taken = best.hopped_over().count();
    match biggest_haul(&after(before, best)) {
        Some(0) => Merit::TakesAndEnds { taken },
        Some(left) => Merit::TakesAndLeaves { taken, left },
        None => Merit::Takes { taken },
    }
}

/// The most striking thing that is true of the move.
fn race_merit(before: &Position, best: &Move) -> Merit {
    let Some((from, to)) = best.ends() else {
        return Merit::Pass;
    };
    let seat = before.turn();
    let now = after(before, best);
    if now.has_finished(seat) {
        return Merit::FillsTarget;
    }

    let rows = rows_gained(before, best);
    let hops = best.hopped_over().count();
    if rows > 0 && stragglers(before, seat).contains(&from) {
        return Merit::Rescues { piece: from };
    }
    if hops > 1 && rows >= LONG_CHAIN_ROWS {
        return Merit::LongChain { hops, rows };
    }

    let ready = longest_chain(&now, seat);
    if ready.is_long() && ready.rows > longest_chain(before, seat).rows {
        return Merit::BuildsLadder(ready);
    }
    let rival = now.turn();
    let threat = longest_chain(before, rival);
    if rival != seat && threat.is_long() && longest_chain(&now, rival).rows < threat.rows {
        return Merit::SpoilsChain(threat);
    }

    let target = before.rules().course(seat).target();
    if rows <= 0 {
        Merit::BetterHole { to }
    } else if target.contains(to) && target.contains(from) {
        Merit::PacksTarget
    } else if target.contains(to) {
        Merit::BringsHome
    } else if hops == 0 && ready.rows > 0 {
        Merit::ReadiesHop(ready)
    } else {
        Merit::GainsRows { rows }
    }
}
