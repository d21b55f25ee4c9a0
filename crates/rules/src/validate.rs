//! Checks a move hop by hop, and finds the reason when it is not allowed.

use crate::{Course, Hole, HoleSet, Illegal, Move, Notation, Piece, Position};

impl Position {
    /// Checks a move for the seat to move. In a race, two ends alone get a shortest path.
    pub(crate) fn check(&self, written: &Notation) -> Result<Move, Illegal> {
        let path = &written.0[..];
        let Some(&from) = path.first() else {
            return self.check_pass();
        };
        let to = path[path.len() - 1];
        self.check_on_board(path)?;
        self.check_pick(from)?;
        // A Capture chain has taken pieces on its way, so it may come back to its start.
        if self.rules().is_capture() && path.len() > 1 {
            self.check_chain(path)?;
            return Ok(Move(path.into()));
        }
        if from == to {
            return Err(Illegal::BackToStart);
        }
        let path = if path.len() == 2 {
            self.path_between(from, to)?
        } else {
            self.check_chain(path)?;
            path.to_vec()
        };
        if !self.rules().course(self.turn()).endable.contains(to) {
            return Err(Illegal::NoStopping(to));
        }
        Ok(Move(path.into()))
    }

    fn check_pass(&self) -> Result<Move, Illegal> {
        if !self.movable().is_empty() {
            return Err(Illegal::NeedlessPass);
        }
        Ok(Move::pass())
    }

    fn check_on_board(&self, path: &[Hole]) -> Result<(), Illegal> {
        let star = self.rules().star();
        match path.iter().find(|&&hole| !star.contains(hole)) {
            Some(&hole) => Err(Illegal::OffBoard(hole)),
            None => Ok(()),
        }
    }

    /// Checks that the seat to move may pick up what is in a hole.
    fn check_pick(&self, hole: Hole) -> Result<(), Illegal> {
        let turn = self.turn();
        match self.piece(hole) {
            None => Err(Illegal::NoPiece(hole)),
            Some(Piece::Of(owner)) if owner != turn => Err(Illegal::NotYours { hole, owner, turn }),
            Some(_) => Ok(()),
        }
    }

    /// The hop, the step or the shortest chain that joins two holes in a race.
    fn path_between(&self, from: Hole, to: Hole) -> Result<Vec<Hole>, Illegal> {
        let Err(why_not_a_hop) = self.check_chain(&[from, to]) else {
            return Ok(vec![from, to]);
        };
        let course = self.rules().course(self.turn());
        let occupied = self.occupied();
        if occupied.contains(to) {
            return Err(Illegal::Taken(to));
        }
        if from.distance(to) == 1 {
            check_arrival(course, from, to, occupied)?;
            return Ok(vec![from, to]);
        }
        if let Some(chain) = course.shortest_chain(from, to, occupied) {
            return Ok(chain);
        }
        // A house rule is to blame only if the piece could get there without it.
        let unrestricted = course.unrestricted();
        if unrestricted.shortest_chain(from, to, occupied).is_some() {
            check_arrival(course, from, to, occupied)?;
        }
        // Where one hop could have been meant, what is wrong with that hop is the better reason.
        match why_not_a_hop {
            Illegal::NotAHop(..) => Err(Illegal::NoWay(from, to)),
            reason => Err(reason),
        }
    }

    /// Checks a chain so far, which may be a picked piece alone. Returns the other pieces that are left.
    pub(crate) fn check_chain(&self, path: &[Hole]) -> Result<HoleSet, Illegal> {
        let Some(&from) = path.first() else {
            return Ok(self.occupied());
        };
        self.check_on_board(path)?;
        self.check_pick(from)?;
        let mut others = self.occupied().without(from);
        for hop in path.windows(2) {
            if self.rules().is_capture() {
                let taken = self.check_capture_hop(hop[0], hop[1], others)?;
                others = others.without(taken);
            } else {
                self.check_race_hop(hop[0], hop[1], others)?;
            }
        }
        Ok(others)
    }

    fn check_race_hop(&self, at: Hole, to: Hole, others: HoleSet) -> Result<(), Illegal> {
        if at.distance(to) == 1 {
            return Err(Illegal::StepInChain);
        }
        let rules = self.rules();
        check_line(at, to, others, rules.long_hops())?;
        check_arrival(rules.course(self.turn()), at, to, others)
    }

    /// Returns the piece that the hop takes.
    fn check_capture_hop(&self, at: Hole, to: Hole, others: HoleSet) -> Result<Hole, Illegal> {
        if at.distance(to) == 1 {
            return Err(Illegal::StepInCapture);
        }
        let rules = self.rules();
        let over = check_line(at, to, others, rules.long_hops())?;
        if others.contains(to) {
            return Err(Illegal::Taken(to));
        }
        if !rules.capture_hops(at, others).any(|hop| hop.to == to) {
            return Err(Illegal::Closed(to));
        }
        Ok(over)
    }
}

/// Checks the holes between the ends of a hop, and returns the piece that it passes over.
fn check_line(at: Hole, to: Hole, others: HoleSet, long_hops: bool) -> Result<Hole, Illegal> {
    let not_a_hop = Err(Illegal::NotAHop(at, to));
    let Some(line) = at.line_to(to) else {
        return not_a_hop;
    };
    if line.steps != 2 && !long_hops {
        return not_a_hop;
    }
    let Some(over) = at.halfway_to(to) else {
        return not_a_hop;
    };
    if !others.contains(over) {
        return Err(Illegal::NothingToHop(over));
    }
    for step in 1..line.steps {
        let Some(passed) = at.along(line.direction, step) else {
            return not_a_hop;
        };
        if passed != over && others.contains(passed) {
            return Err(Illegal::InTheWay(passed));
        }
    }
    Ok(over)
}

/// Checks that a racing piece may land in a hole, though perhaps not stop there.
fn check_arrival(course: &Course, from: Hole, to: Hole, occupied: HoleSet) -> Result<(), Illegal> {
    if occupied.contains(to) {
        return Err(Illegal::Taken(to));
    }
    if !course.landable.contains(to) {
        return Err(Illegal::Closed(to));
    }
    if course.leaves_lock(from, to) {
        return Err(Illegal::Locked(from));
    }
    Ok(())
}
