use starhop_rules::{Game, Level, Move, Position};

use super::counted;
use super::facts::{after, biggest_haul, longest_chain, rows_gained, stragglers};
use crate::engine::runs_alone;
use crate::{Computer, Limits, Stop, solve};

const NODES: u64 = 400_000;

/// The best move, and one reason for it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    pub best: Move,
    pub reason: String,
}

/// A hint for the seat to move, unless the game is over. It takes a fraction of a second.
pub fn hint(game: &Game, stop: &Stop) -> Option<Hint> {
    let (position, limits) = (game.position(), Limits::nodes(NODES).with_stop(stop));
    game.turn()?;
    if let Some(finish) = runs_alone(position)
        .then(|| solve(position, &limits).ok())
        .flatten()
        && finish.proved
        && let [first, _, ..] = &finish.moves[..]
    {
        let reason = format!(
            "It begins the shortest finish: home in {}.",
            counted(finish.moves.len(), "move")
        );
        return Some(Hint {
            best: game.check(&first[..].into()).ok()?,
            reason,
        });
    }
    let best = Computer::new(Level::Master)
        .with_table_mib(2)
        .choose(game, 0, &limits)?;
    let reason = if game.rules().is_capture() {
        capture_reason(position, &best)
    } else {
        race_reason(position, &best)
    };
    Some(Hint { best, reason })
}

fn capture_reason(position: &Position, best: &Move) -> String {
    let taken = counted(best.hopped_over().count(), "marble");
    match biggest_haul(&after(position, best)) {
        Some(0) => format!("It takes {taken} and ends the game."),
        Some(left) => format!("It takes {taken} and leaves the next player at most {left}."),
        None => format!("It takes {taken}."),
    }
}

fn race_reason(before: &Position, best: &Move) -> String {
    let Some((from, to)) = best.ends() else {
        return "No marble can move, so you must pass.".into();
    };
    let (seat, now, rows) = (
        before.turn(),
        after(before, best),
        rows_gained(before, best),
    );
    let (course, hops) = (before.rules().course(seat), best.hopped_over().count());
    let (ready, rival) = (longest_chain(&now, seat), now.turn());
    let threat = longest_chain(before, rival);
    if course.is_finished(
        now.army(seat),
        now.occupied(),
        before.rules().blockers_fill(),
    ) {
        "It fills your target.".into()
    } else if rows > 0 && stragglers(before, seat).contains(&from) {
        format!("It brings up the marble at {from}, which was being left behind.")
    } else if hops > 1 && rows >= 4 {
        format!("A chain of {hops} hops gains {rows} rows.")
    } else if ready.rows >= 4 && ready.rows > longest_chain(before, seat).rows {
        format!(
            "It builds a ladder: next, {} can hop to {} and gain {} rows.",
            ready.from, ready.to, ready.rows
        )
    } else if rival != seat && threat.rows >= 4 && longest_chain(&now, rival).rows < threat.rows {
        format!(
            "It spoils the next player's chain of {} rows from {} to {}.",
            threat.rows, threat.from, threat.to
        )
    } else if course.target().contains(to) && rows > 0 {
        let inside = course.target().contains(from);
        if inside {
            "It packs the target, making room at the front."
        } else {
            "It brings a marble home."
        }
        .into()
    } else if rows > 0 && hops == 0 && ready.rows > 0 {
        format!(
            "It gains a row, and leaves a hop ready from {} to {}.",
            ready.from, ready.to
        )
    } else if rows > 0 {
        format!("It gains {}.", counted(rows, "row"))
    } else {
        format!("It gains nothing yet, but {to} is a better hole to go on from.")
    }
}
