//! The one machine that turns picks of holes into a move.

use starhop_format::style::seat_colour_name;
use starhop_rules::{Choice, Choices, Hole, Illegal, Notation, Position};
use starhop_words::{Text, text};

/// How readily a chosen destination is played, where the chain could go on from it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pace {
    AtOnce,
    /// A single hop extends the chain, and a farther destination is played.
    ByDistance,
    HopByHop,
}

/// The picked piece and the hops so far.
#[derive(Default)]
pub(super) struct Selection {
    path: Vec<Hole>,
    choices: Choices,
}

impl Selection {
    pub(super) fn path(&self) -> &[Hole] {
        &self.path
    }

    /// Where the picked piece stands now.
    pub(super) fn tip(&self) -> Option<Hole> {
        self.path.last().copied()
    }

    pub(super) fn has_hopped(&self) -> bool {
        self.path.len() > 1
    }

    pub(super) fn choices(&self) -> &Choices {
        &self.choices
    }

    pub(super) fn destination(&self, hole: Hole) -> Option<&Choice> {
        self.choices.next.iter().find(|choice| choice.to == hole)
    }

    /// The chain so far as a move.
    pub(super) fn written(&self) -> Notation {
        Notation::from(self.path())
    }

    /// The chain so far and one more hole as a move, legal or not.
    pub(super) fn written_to(&self, hole: Hole) -> Notation {
        let mut path = self.path.clone();
        path.push(hole);
        Notation::from(path.as_slice())
    }

    /// Puts the piece down.
    pub(super) fn clear(&mut self) {
        self.path.clear();
        self.choices = Choices::default();
    }

    fn set_path(&mut self, position: &Position, path: Vec<Hole>) -> Result<(), Text> {
        self.choices = position.choices(&path).map_err(|reason| reason.text())?;
        self.path = path;
        Ok(())
    }

    /// Takes back the last hop.
    pub(super) fn back(&mut self, position: &Position) {
        let mut shorter = self.path.clone();
        shorter.pop();
        if self.set_path(position, shorter).is_err() {
            self.clear();
        }
    }

    /// Picks up a piece, in place of any other.
    pub(super) fn pick(&mut self, position: &Position, hole: Hole) -> Result<(), Text> {
        match position.choices(&[hole]) {
            // The apps show names and colours, not seat numbers.
            Err(Illegal::NotYours { owner, turn, .. })
                if position.rules().is_same_side(owner, turn) =>
            {
                let colour = seat_colour_name(turn);
                Err(text!(
                    "cannot-pick-partners",
                    hole = hole.to_string(),
                    colour = colour
                ))
            }
            Err(Illegal::NotYours { .. }) => {
                Err(text!("cannot-pick-others", hole = hole.to_string()))
            }
            Err(reason) => Err(reason.text()),
            Ok(_) if position.movable().contains(hole) => self.set_path(position, vec![hole]),
            Ok(_) => Err(text!("cannot-pick-stuck", hole = hole.to_string())),
        }
    }

    /// Takes a hole that the player chose. Returns the move if that completes one.
    pub(super) fn choose(
        &mut self,
        position: &Position,
        hole: Hole,
        pace: Pace,
    ) -> Result<Option<Notation>, Text> {
        if let Some(choice) = self.destination(hole) {
            if self.ends_at(choice, position, pace) {
                return Ok(Some(Notation::from(choice.path.as_slice())));
            }
            self.set_path(position, choice.path.clone())?;
        } else if self.path == [hole] {
            self.set_path(position, Vec::new())?;
        } else if self.tip() == Some(hole) {
            return Ok(Some(self.written()));
        } else if let Some(visited) = self.path.iter().rposition(|&earlier| earlier == hole) {
            self.set_path(position, self.path[..=visited].to_vec())?;
        } else if self.path.is_empty() || position.choices(&[hole]).is_ok() {
            self.pick(position, hole)?;
        } else {
            // The referee has the words for why not.
            return Ok(Some(self.written_to(hole)));
        }
        Ok(None)
    }

    /// Whether choosing a destination plays the move, and does not merely extend the chain.
    fn ends_at(&self, choice: &Choice, position: &Position, pace: Pace) -> bool {
        let is_walking = match pace {
            Pace::AtOnce => false,
            Pace::ByDistance => choice.path.len() == self.path.len() + 1,
            Pace::HopByHop => true,
        };
        let goes_on = choice.continues && (is_walking || position.rules().is_capture());
        choice.can_stop && !goes_on
    }
}
