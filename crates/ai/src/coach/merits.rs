//! Finds what is good about a move.

use starhop_rules::{Game, Hole, Move, Position, Seat};

use super::claims::{LONG_CHAIN_ROWS, Merit};
use super::facts::{Sequel, biggest_haul, is_in_front_row, longest_chain, rows_gained, stragglers};

/// The most striking thing that is true of a legal move.
pub(super) fn merit_of(game: &Game, best: &Move) -> Merit {
    let sequel = Sequel::of(game, best);
    if game.rules().is_capture() {
        capture_merit(best, &sequel)
    } else {
        race_merit(game.position(), best, &sequel)
    }
}

fn capture_merit(best: &Move, sequel: &Sequel) -> Merit {
    let taken = best.hopped_over().count();
    if sequel.turn.is_none() {
        return Merit::TakesAndEnds { taken };
    }
    match biggest_haul(&sequel.position) {
        Some(left) => Merit::TakesAndLeaves { taken, left },
        None => Merit::Takes { taken },
    }
}

fn race_merit(before: &Position, best: &Move, sequel: &Sequel) -> Merit {
    let Some((from, to)) = best.ends() else {
        return Merit::Pass;
    };
    let seat = before.turn();
    let now = &sequel.position;
    if now.has_finished(seat) {
        return Merit::FillsTarget;
    }
    if sequel.turn.is_none() {
        return Merit::EndsGame;
    }

    let rows = rows_gained(before, best);
    let hops = best.hopped_over().count();
    if rows > 0 && stragglers(before, seat).contains(&from) {
        return Merit::Rescues { piece: from };
    }
    if hops > 1 && rows >= LONG_CHAIN_ROWS {
        return Merit::LongChain { hops, rows };
    }

    if let Some(hole) = freed_partner(before, seat, sequel) {
        return Merit::LetsPartnerOut(hole);
    }
    let ready = longest_chain(now, seat);
    if ready.is_long() && ready.rows > longest_chain(before, seat).rows {
        return Merit::BuildsLadder(ready);
    }
    if let Some(chain) = sequel.partners_ladder(before) {
        return Merit::LadderForPartner(chain);
    }
    if let Some(rival) = sequel.rival_of(seat) {
        let threat = longest_chain(before, rival);
        if threat.is_long() && longest_chain(now, rival).rows < threat.rows {
            return Merit::SpoilsChain(threat);
        }
    }

    for &partner in &sequel.partners {
        let target = before.rules().course(partner).target();
        let has_arrived = !(now.army(partner) & target).is_empty();
        if has_arrived && target.contains(from) && !target.contains(to) {
            return Merit::ClearsPartnersTarget;
        }
    }

    let target = before.rules().course(seat).target();
    if target.contains(to) && !target.contains(from) {
        Merit::BringsHome
    } else if rows <= 0 {
        Merit::BetterHole {
            to,
            rows_lost: -rows,
        }
    } else if target.contains(to) && is_in_front_row(before, seat, from) {
        Merit::MakesRoom
    } else if target.contains(to) {
        Merit::GoesDeeper
    } else if hops == 0 && ready.rows > 0 {
        Merit::ReadiesHop(ready)
    } else {
        Merit::GainsRows { rows }
    }
}

/// A partner's piece that was walled into the seat's target, and is so no longer.
fn freed_partner(before: &Position, seat: Seat, sequel: &Sequel) -> Option<Hole> {
    let rules = before.rules();
    let target = rules.course(seat).target();
    sequel.partners.iter().find_map(|&partner| {
        let walled_in = |at: &Position| {
            rules
                .star()
                .walled_in(target, at.army(seat), at.army(partner))
        };
        (walled_in(before) - walled_in(&sequel.position))
            .iter()
            .next()
    })
}
