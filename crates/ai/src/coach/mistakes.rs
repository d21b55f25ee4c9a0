//! Says why one move was worse than another, by comparing the positions that they lead to.

use starhop_rules::{Move, Position};

use super::counted;
use super::facts::{after, biggest_haul, longest_chain, rows_gained, stragglers};

/// The kind of a turning point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Mistake {
    MissedChain,
    GaveLadder,
    Stranded,
    Packing,
    /// The search prefers another move for none of the reasons above.
    Slower,
    SmallerHaul,
    LeftHaul,
}

/// `finishes` is the moves needed after the better move and after the played one, if the solver counted them.
pub(super) fn explain(
    before: &Position,
    played: &Move,
    better: &Move,
    finishes: Option<[usize; 2]>,
) -> (Mistake, String) {
    let (real, ideal) = (after(before, played), after(before, better));
    if before.rules().is_capture() {
        return explain_capture(
            played,
            better,
            biggest_haul(&real).zip(biggest_haul(&ideal)),
        );
    }
    let (seat, rival, target) = (
        before.turn(),
        real.turn(),
        before.rules().course(before.turn()).target(),
    );
    let (rows, better_rows) = (rows_gained(before, played), rows_gained(before, better));
    let stranded = stragglers(&real, seat)
        .into_iter()
        .find(|piece| !stragglers(&ideal, seat).contains(piece));
    let (given, ready) = (longest_chain(&real, rival), longest_chain(&ideal, seat));
    let ends_inside = |played: &Move| played.ends().is_some_and(|(_, to)| target.contains(to));
    if let Some(piece) = stranded {
        let reason = format!(
            "It leaves the marble at {piece} stranded, with no chain near it. {better} does not."
        );
        (Mistake::Stranded, reason)
    } else if better_rows >= 4 && better_rows >= rows + 3 {
        let gain = if rows > 0 {
            format!("gains {rows}")
        } else {
            "gains none".into()
        };
        (
            Mistake::MissedChain,
            format!(
                "A longer chain was there: {better} gains {better_rows} rows, and this {gain}."
            ),
        )
    } else if rival != seat
        && given.rows >= 4
        && given.rows >= longest_chain(&ideal, rival).rows + 2
    {
        let (from, to, rows) = (given.from, given.to, given.rows);
        (
            Mistake::GaveLadder,
            format!(
                "It gives the next player a ladder: {from} to {to}, {rows} rows. {better} does not."
            ),
        )
    } else if let Some([best, now]) = finishes {
        let counts = format!(
            "the finish now takes {}, and after {better} it takes {best}.",
            counted(now, "more move")
        );
        match ends_inside(played) && ends_inside(better) {
            true => (
                Mistake::Packing,
                format!("It packs the target in the wrong order: {counts}"),
            ),
            false => (
                Mistake::Slower,
                format!("It is the slower way home: {counts}"),
            ),
        }
    } else if ready.rows >= 4 && ready.rows > longest_chain(&real, seat).rows {
        let (from, to, rows) = (ready.from, ready.to, ready.rows);
        (
            Mistake::Slower,
            format!("{better} has a ladder ready for the next move: {from} to {to}, {rows} rows."),
        )
    } else if better_rows > rows {
        (
            Mistake::Slower,
            format!(
                "{better} gains {} more than this.",
                counted(better_rows - rows, "row")
            ),
        )
    } else {
        (
            Mistake::Slower,
            format!("Looking several moves on, {better} comes out further ahead."),
        )
    }
}

fn explain_capture(
    played: &Move,
    better: &Move,
    hauls_left: Option<(u8, u8)>,
) -> (Mistake, String) {
    let (taken, more) = (played.hopped_over().count(), better.hopped_over().count());
    match hauls_left {
        _ if more > taken => (
            Mistake::SmallerHaul,
            format!("It takes {taken}, where {better} takes {more}."),
        ),
        Some((left, less)) if left > less => (
            Mistake::LeftHaul,
            format!(
                "It leaves the next player {}; {better} leaves {less}.",
                counted(left, "marble")
            ),
        ),
        _ => (
            Mistake::Slower,
            format!("Looking several moves on, {better} comes out with more marbles."),
        ),
    }
}
