//! What a player who is building a move may do next.

use std::ops::ControlFlow;

use crate::capture::hopped_over;
use crate::{Hole, HoleSet, Illegal, Move, Position};

/// A hole that the move being built can go to.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    /// The hole itself.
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
///
/// ```
/// use starhop_rules::{Hole, Position, Rules};
///
/// let start = Position::start(Rules::default());
/// let picked: Hole = "k3".parse()?;
/// let choices = start.choices(&[picked])?;
/// assert!(!choices.can_stop);
/// let holes: Vec<String> = choices.next.iter().map(|next| next.to.to_string()).collect();
/// assert_eq!(holes, ["m5", "i5"]);
///
/// // A choice's path is the next question to ask.
/// assert!(start.choices(&choices.next[0].path)?.can_stop);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choices {
    /// Whether the path so far is a legal move.
    pub can_stop: bool,
    /// The pieces that the path so far takes in Capture.
    pub captures: Vec<Hole>,
    /// Where it can go from here.
    pub next: Vec<Choice>,
}

impl Position {
    /// The pieces of the seat to move that have a move. If there are none it must pass.
    pub fn movable(&self) -> HoleSet {
        let rules = self.rules();
        let occupied = self.occupied();
        if rules.is_capture() {
            return occupied
                .iter()
                .filter(|&from| rules.can_capture_from(from, occupied))
                .collect();
        }
        let course = rules.course(self.turn());
        let mut movable = HoleSet::EMPTY;
        course.for_each_move(self.movers(), occupied, |from, _| movable |= from.into());
        movable
    }

    /// What can follow a picked piece, or a chain of hops so far.
    pub fn choices(&self, path: &[Hole]) -> Result<Choices, Illegal> {
        let others = self.check_chain(path)?;
        if path.is_empty() {
            return Ok(Choices::default());
        }
        let can_stop = path.len() > 1 && self.check(&path.into()).is_ok();
        if self.rules().is_capture() {
            return Ok(Choices {
                can_stop,
                captures: hopped_over(path).collect(),
                next: self.capture_choices(path, others),
            });
        }
        Ok(Choices {
            can_stop,
            captures: Vec::new(),
            next: self.race_choices(path),
        })
    }

    /// `others` is what the path so far has left on the board, without the moving piece.
    fn capture_choices(&self, path: &[Hole], others: HoleSet) -> Vec<Choice> {
        let rules = self.rules();
        let at = path[path.len() - 1];
        let mut choices = Vec::new();
        for hop in rules.capture_hops(at, others) {
            let longer = [path, &[hop.to]].concat();
            choices.push(Choice {
                to: hop.to,
                captures: hopped_over(&longer).collect(),
                path: longer,
                can_stop: true,
                continues: rules.can_capture_from(hop.to, others.without(hop.over)),
            });
        }
        choices
    }

    fn race_choices(&self, path: &[Hole]) -> Vec<Choice> {
        let course = self.rules().course(self.turn());
        let from = path[0];
        let others = self.occupied().without(from);
        let mut choices = Vec::new();
        if path.len() == 1 {
            for to in course.steps(from, others).iter() {
                choices.push(Choice {
                    to,
                    path: vec![from, to],
                    can_stop: true,
                    continues: false,
                    captures: Vec::new(),
                });
            }
        }
        for chain in course.continuations(path, others) {
            let to = chain[chain.len() - 1];
            let can_stop = course.endable.contains(to);
            let continues = course
                .landings(to, others)
                .any(|next| !chain.contains(&next));
            if can_stop || continues {
                choices.push(Choice {
                    to,
                    path: chain,
                    can_stop,
                    continues,
                    captures: Vec::new(),
                });
            }
        }
        choices
    }

    /// Visits each legal move once, with a shortest path in a race, until `visit` breaks.
    pub(crate) fn visit_moves<B>(
        &self,
        mut visit: impl FnMut(Move) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let movable = self.movable();
        if movable.is_empty() {
            return visit(Move::pass());
        }
        let rules = self.rules();
        for from in Hole::all().filter(|&hole| movable.contains(hole)) {
            if rules.is_capture() {
                let mut visit_path = |path: &[Hole]| visit(Move(path.into()));
                rules.extend_capture(&mut vec![from], self.occupied(), &mut visit_path)?;
                continue;
            }
            for choice in self.race_choices(&[from]) {
                if choice.can_stop {
                    visit(Move(choice.path[..].into()))?;
                }
            }
        }
        ControlFlow::Continue(())
    }
}
