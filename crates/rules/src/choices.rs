//! What a player who is building a move may do next.

use crate::capture::hopped_over;
use crate::{Hole, HoleSet, Illegal, Position};

/// A hole that the move being built can go to.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    pub to: Hole,
    /// The whole path, from the picked piece to this hole.
    pub path: Vec<Hole>,
    /// Whether the move may end here.
    pub can_stop: bool,
    /// Whether a further hop leads on from here.
    pub continues: bool,
    /// The pieces that the whole path takes in Capture.
    pub captures: Vec<Hole>,
}

/// The state of a move being built: everywhere it can go in a race, and the next hops in Capture.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choices {
    /// Whether the path so far is a legal move.
    pub can_stop: bool,
    /// The pieces that the path so far takes in Capture.
    pub captures: Vec<Hole>,
    pub next: Vec<Choice>,
}

impl Position {
    /// The pieces of the seat to move that have a move. If there are none it must pass.
    pub fn movable(&self) -> HoleSet {
        let (rules, occupied) = (self.rules(), self.occupied());
        if rules.is_capture() {
            return occupied
                .iter()
                .filter(|&from| rules.capture_hops(from, occupied).next().is_some())
                .collect();
        }
        let mut movable = HoleSet::EMPTY;
        rules
            .course(self.turn())
            .for_each_move(self.movers(), occupied, |from, _| movable |= from.into());
        movable
    }

    /// What can follow a picked piece, or a chain of hops so far.
    pub fn choices(&self, path: &[Hole]) -> Result<Choices, Illegal> {
        let others = self.check_chain(path)?;
        let Some(&at) = path.last() else {
            return Ok(Choices::default());
        };
        let (rules, can_stop) = (
            self.rules(),
            path.len() > 1 && self.check(&path.into()).is_ok(),
        );
        if !rules.is_capture() {
            return Ok(Choices {
                can_stop,
                captures: Vec::new(),
                next: self.race_choices(path),
            });
        }
        let next = rules.capture_hops(at, others).map(|hop| {
            let path = [path, &[hop.to]].concat();
            let continues = rules
                .capture_hops(hop.to, others.without(hop.over))
                .next()
                .is_some();
            Choice {
                to: hop.to,
                captures: hopped_over(&path).collect(),
                path,
                can_stop: true,
                continues,
            }
        });
        Ok(Choices {
            can_stop,
            captures: hopped_over(path).collect(),
            next: next.collect(),
        })
    }

    pub(crate) fn race_choices(&self, path: &[Hole]) -> Vec<Choice> {
        let (course, from) = (self.rules().course(self.turn()), path[0]);
        let others = self.occupied().without(from);
        let steps = if path.len() == 1 {
            course.steps(from, others)
        } else {
            HoleSet::EMPTY
        };
        let step = |to| Choice {
            to,
            path: vec![from, to],
            can_stop: true,
            continues: false,
            captures: Vec::new(),
        };
        let chain = |path: Vec<Hole>| {
            let to = path[path.len() - 1];
            let continues = course
                .landings(to, others)
                .any(|next| !path.contains(&next));
            Choice {
                to,
                path,
                can_stop: course.endable.contains(to),
                continues,
                captures: Vec::new(),
            }
        };
        let chains = course.continuations(path, others).into_iter().map(chain);
        steps
            .iter()
            .map(step)
            .chain(chains.filter(|choice| choice.can_stop || choice.continues))
            .collect()
    }
}
