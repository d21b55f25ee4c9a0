//! Checks a move hop by hop, and finds the reason when it is not allowed.

use crate::{Course, Hole, HoleSet, Illegal, Move, Notation, Piece, Position};

impl Position {
    /// Checks a move for the seat to move. In a race, two ends alone get a shortest path.
    pub(crate) fn check(&self, written: &Notation) -> Result<Move, Illegal> {
        let path = &written.0[..];
        let (Some(&from), Some(&to)) = (path.first(), path.last()) else {
            return if self.movable().is_empty() {
                Ok(Move(path.into()))
            } else {
                Err(Illegal::NeedlessPass)
            };
        };
        self.check_chain(&[from])?;
        if self.rules().is_capture() && path.len() > 1 {
            return self.check_chain(path).map(|_| Move(path.into()));
        } else if from == to {
            return Err(Illegal::BackToStart);
        }
        let course = self.rules().course(self.turn());
        let path = match self.check_chain(path) {
            Ok(_) => path.to_vec(),
            Err(Illegal::StepInChain) if path.len() == 2 => {
                check_arrival(course, from, to, self.occupied()).map(|()| path.to_vec())?
            }
            Err(reason) if path.len() == 2 => self.shortest_chain(from, to, reason)?,
            Err(reason) => return Err(reason),
        };
        if course.endable.contains(to) {
            Ok(Move(path.into()))
        } else {
            Err(Illegal::NoStopping(to))
        }
    }

    /// A chain between two holes that are not one hop apart, for the reason given.
    fn shortest_chain(&self, from: Hole, to: Hole, reason: Illegal) -> Result<Vec<Hole>, Illegal> {
        let course = self.rules().course(self.turn());
        check_arrival(course, from, to, self.occupied())?;
        let found = course.shortest_chain(from, to, self.occupied());
        found.ok_or(if matches!(reason, Illegal::NotAHop(..)) {
            Illegal::NoWay(from, to)
        } else {
            reason
        })
    }

    /// Checks a chain so far, which may be a picked piece alone. Returns the other pieces that are left.
    pub(crate) fn check_chain(&self, path: &[Hole]) -> Result<HoleSet, Illegal> {
        let (Some(&from), turn) = (path.first(), self.turn()) else {
            return Ok(self.occupied());
        };
        match self.piece(from) {
            None => return Err(Illegal::NoPiece(from)),
            Some(Piece::Of(owner)) if owner != turn => {
                return Err(Illegal::NotYours {
                    hole: from,
                    owner,
                    turn,
                });
            }
            Some(_) => {}
        }
        let (rules, mut others) = (self.rules(), self.occupied().without(from));
        for hop in path.windows(2) {
            let (at, to) = (hop[0], hop[1]);
            if at.distance(to) == 1 {
                return Err(if rules.is_capture() {
                    Illegal::StepInCapture
                } else {
                    Illegal::StepInChain
                });
            }
            let over = check_hop(at, to, others, rules.long_hops())?;
            if !rules.is_capture() {
                check_arrival(rules.course(turn), at, to, others)?;
            } else if rules.capture_hops(at, others).any(|hop| hop.to == to) {
                others = others.without(over);
            } else {
                return Err(if others.contains(to) {
                    Illegal::Taken(to)
                } else {
                    Illegal::Closed(to)
                });
            }
        }
        Ok(others)
    }
}

/// Checks the line of a hop, and returns the piece that it passes over.
fn check_hop(at: Hole, to: Hole, others: HoleSet, long_hops: bool) -> Result<Hole, Illegal> {
    let line = at.line_to(to).filter(|&(_, steps)| steps == 2 || long_hops);
    let (Some((direction, steps)), Some(over)) = (line, at.halfway_to(to)) else {
        return Err(Illegal::NotAHop(at, to));
    };
    if !others.contains(over) {
        return Err(Illegal::NothingToHop(over));
    }
    for passed in (1..steps).map(|step| at.along(direction, step)) {
        match passed {
            None => return Err(Illegal::NotAHop(at, to)),
            Some(hole) if hole != over && others.contains(hole) => {
                return Err(Illegal::InTheWay(hole));
            }
            Some(_) => {}
        }
    }
    Ok(over)
}

fn check_arrival(course: &Course, from: Hole, to: Hole, occupied: HoleSet) -> Result<(), Illegal> {
    if occupied.contains(to) {
        Err(Illegal::Taken(to))
    } else if !course.landable.contains(to) {
        Err(Illegal::Closed(to))
    } else if course.leaves_lock(from, to) {
        Err(Illegal::Locked(from))
    } else {
        Ok(())
    }
}
