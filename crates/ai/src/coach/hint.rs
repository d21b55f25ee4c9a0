//! Suggests a move, and says what is good about it.

use starhop_rules::{Game, Hole, Level, Move};
use starhop_words::{Text, text};

use super::claims::Merit;
use super::effort::Effort;
use super::facts::has_traffic;
use super::merits::merit_of;
use crate::computer::Computer;
use crate::engine::runs_alone;
use crate::limits::{Limits, Stop};
use crate::solver::solve;

const EFFORT: Effort = Effort(400_000);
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

impl HintReason {
    #[doc(hidden)]
    pub fn claim(&self) -> &Merit {
        &self.0
    }

    /// The whole path of the chain that the reason names, unless that is the move itself or there
    /// is none.
    pub fn ladder(&self) -> &[Hole] {
        match &self.0 {
            Merit::BuildsLadder(chain)
            | Merit::LadderForPartner(chain)
            | Merit::SpoilsChain(chain)
            | Merit::ReadiesHop(chain) => &chain.path,
            _ => &[],
        }
    }

    /// The reason as a sentence.
    pub fn text(&self) -> Text {
        match self.0 {
            Merit::ShortestFinish { moves, has_traffic } if has_traffic => {
                text!("hint-shortest-finish-in-traffic", moves = moves)
            }
            Merit::ShortestFinish { moves, .. } => text!("hint-shortest-finish", moves = moves),
            Merit::Pass => text!("hint-pass"),
            Merit::FillsTarget => text!("hint-fills-target"),
            Merit::EndsGame => text!("hint-ends-game"),
            Merit::Rescues { piece } => text!("hint-rescues", piece = piece.to_string()),
            Merit::LongChain { hops, rows } => text!("hint-long-chain", hops = hops, rows = rows),
            Merit::BuildsLadder(ref chain) => text!(
                "hint-builds-ladder",
                from = chain.start_name(),
                to = chain.end_name(),
                rows = chain.rows,
                hops = chain.hops(),
            ),
            Merit::LadderForPartner(ref chain) => text!(
                "hint-ladder-for-partner",
                from = chain.start_name(),
                to = chain.end_name(),
                rows = chain.rows,
            ),
            Merit::LetsPartnerOut(hole) => text!("hint-lets-partner-out", hole = hole.to_string()),
            Merit::ClearsPartnersTarget => text!("hint-clears-partners-target"),
            Merit::SpoilsChain(ref chain) => text!(
                "hint-spoils-chain",
                from = chain.start_name(),
                to = chain.end_name(),
                rows = chain.rows,
                hops = chain.hops(),
            ),
            Merit::MakesRoom => text!("hint-packs-target"),
            Merit::GoesDeeper => text!("hint-goes-deeper"),
            Merit::BringsHome => text!("hint-brings-home"),
            Merit::ReadiesHop(ref chain) => text!(
                "hint-readies-hop",
                from = chain.start_name(),
                to = chain.end_name(),
                hops = chain.hops(),
            ),
            Merit::GainsRows { rows } => text!("hint-gains-rows", rows = rows),
            Merit::BetterHole { to, rows_lost } => {
                text!("hint-better-hole", to = to.to_string(), lost = rows_lost)
            }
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
    hint_within(game, &Limits::default().with_stop(stop))
}

/// [`hint`], which ends sooner if it reaches one of `limits`. The move may then be weaker, but its
/// reason is as true.
pub fn hint_within(game: &Game, limits: &Limits) -> Option<Hint> {
    game.turn()?;
    let limits = EFFORT.limits(game.rules(), limits);
    if runs_alone(game.position()) {
        hint_for_finish(game, &limits)
    } else {
        hint_from(Level::Master, game, &limits)
    }
}

fn hint_for_finish(game: &Game, limits: &Limits) -> Option<Hint> {
    let Ok(finish) = solve(game.position(), limits) else {
        // The budget is spent, and this level needs next to none.
        return hint_from(Level::Hard, game, limits);
    };
    let first = game.check(&finish.moves.first()?[..].into()).ok()?;
    let moves = finish.moves.len();
    let merit = if finish.proved && moves > 1 {
        let has_traffic = has_traffic(game.position(), &finish.moves);
        Merit::ShortestFinish { moves, has_traffic }
    } else {
        merit_of(game, &first)
    };
    Some(Hint::new(first, merit))
}

fn hint_from(level: Level, game: &Game, limits: &Limits) -> Option<Hint> {
    let mut computer = Computer::new(level).with_table_mib(TABLE_MIB);
    let best = computer.choose(game, SEED, limits)?;
    let merit = merit_of(game, &best);
    Some(Hint::new(best, merit))
}
