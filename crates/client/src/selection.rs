//! The one machine that turns picks of holes into a move.

use starhop_rules::{Choices, Game, Hole, Illegal, Notation};

/// How readily a chosen destination is played, where the chain could go on from it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Pace {
    AtOnce,
    /// A single hop extends the chain, and a farther destination is played.
    ByDistance,
    HopByHop,
}

/// The picked piece and the hops so far.
#[derive(Default)]
pub(crate) struct Selection {
    pub(crate) path: Vec<Hole>,
    pub(crate) choices: Choices,
}

impl Selection {
    pub(crate) fn tip(&self) -> Option<Hole> {
        self.path.last().copied()
    }

    fn set(&mut self, game: &Game, path: Vec<Hole>) -> Result<(), Illegal> {
        *self = Selection {
            choices: game.position().choices(&path)?,
            path,
        };
        Ok(())
    }

    pub(crate) fn back(&mut self, game: &Game) {
        let shorter = self
            .path
            .split_last()
            .map(|(_, rest)| rest.to_vec())
            .unwrap_or_default();
        if self.set(game, shorter).is_err() {
            *self = Selection::default();
        }
    }

    pub(crate) fn pick(&mut self, game: &Game, hole: Hole) -> Result<(), String> {
        game.position()
            .choices(&[hole])
            .map_err(|reason| match reason {
                // The apps show names and colours, not seat numbers.
                Illegal::NotYours { .. } => format!("the marble at {hole} is another player's"),
                _ => reason.to_string(),
            })?;
        if !game.position().movable().contains(hole) {
            return Err(format!("the marble at {hole} has nowhere to go"));
        }
        self.set(game, vec![hole])
            .map_err(|reason| reason.to_string())
    }

    /// Takes a hole that the player chose. Returns the move if that completes one.
    pub(crate) fn choose(
        &mut self,
        game: &Game,
        hole: Hole,
        pace: Pace,
    ) -> Result<Option<Notation>, String> {
        let longer = if let Some(choice) = self.choices.next.iter().find(|choice| choice.to == hole)
        {
            let is_single_hop = choice.path.len() == self.path.len() + 1;
            let walks = pace == Pace::HopByHop
                || (pace == Pace::ByDistance && is_single_hop)
                || game.rules().is_capture();
            if choice.can_stop && !(choice.continues && walks) {
                return Ok(Some(choice.path[..].into()));
            }
            choice.path.clone()
        } else if self.path == [hole] {
            Vec::new()
        } else if self.tip() == Some(hole) {
            return Ok(Some(self.path[..].into()));
        } else if let Some(visited) = self.path.iter().rposition(|&earlier| earlier == hole) {
            self.path[..=visited].to_vec()
        } else if self.path.is_empty() || game.position().choices(&[hole]).is_ok() {
            return self.pick(game, hole).map(|()| None);
        } else {
            // The referee has the words for why not.
            return Ok(Some([&self.path[..], &[hole]].concat()[..].into()));
        };
        self.set(game, longer)
            .map(|()| None)
            .map_err(|reason| reason.to_string())
    }
}
