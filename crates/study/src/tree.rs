//! Finding one's way in a main line and its variations, and changing their shape.

use std::mem;

use starhop_format::{Line, Step};
use starhop_rules::{Action, Game, Position};

use crate::place::Place;

/// A main line, with all that branches from it. No variation begins with a move that has variations of its own, so
/// the moves tried in one position lie side by side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Tree(Line);

impl Tree {
    pub(crate) fn new(mut main: Line) -> Tree {
        gather_alternatives(&mut main);
        Tree(main)
    }

    pub(crate) fn main(&self) -> &Line {
        &self.0
    }

    /// The line that a place is on, if the tree has that place.
    pub(crate) fn line(&self, place: &Place) -> Option<&Line> {
        let mut line = &self.0;
        for turning in &place.turnings {
            line = line
                .steps
                .get(turning.step)?
                .variations
                .get(turning.variation)?;
        }
        (place.played <= line.steps.len()).then_some(line)
    }

    fn line_mut(&mut self, place: &Place) -> Option<&mut Line> {
        let mut line = &mut self.0;
        for turning in &place.turnings {
            line = line
                .steps
                .get_mut(turning.step)?
                .variations
                .get_mut(turning.variation)?;
        }
        Some(line)
    }

    /// The step that leads to a place.
    pub(crate) fn step(&self, place: &Place) -> Option<&Step> {
        self.line(place)?.steps.get(place.played.checked_sub(1)?)
    }

    pub(crate) fn step_mut(&mut self, place: &Place) -> Option<&mut Step> {
        self.line_mut(place)?
            .steps
            .get_mut(place.played.checked_sub(1)?)
    }

    pub(crate) fn comments(&self, place: &Place) -> &[String] {
        self.step(place)
            .map_or(&self.0.preface, |step| &step.comments)
    }

    pub(crate) fn set_comments(&mut self, place: &Place, comments: Vec<String>) {
        match self.step_mut(place) {
            Some(step) => step.comments = comments,
            None => self.0.preface = comments,
        }
    }

    /// The game as it stands at a place.
    pub(crate) fn game(&self, start: Position, place: &Place) -> Option<Game> {
        let mut game = Game::from_position(start);
        let mut replay = |steps: &[Step]| {
            steps
                .iter()
                .try_for_each(|step| step.replay(&mut game).ok())
        };
        let mut line = &self.0;
        for turning in &place.turnings {
            replay(line.steps.get(..turning.step)?)?;
            line = line
                .steps
                .get(turning.step)?
                .variations
                .get(turning.variation)?;
        }
        replay(line.steps.get(..place.played)?)?;
        Some(game)
    }

    /// The places after each move that has been tried at a place, the line's own first.
    pub(crate) fn onward(&self, place: &Place) -> Vec<Place> {
        let Some(next) = self
            .line(place)
            .and_then(|line| line.steps.get(place.played))
        else {
            return Vec::new();
        };
        let variations = (0..next.variations.len()).map(|variation| place.entering(variation));
        [place.with_played(place.played + 1)]
            .into_iter()
            .chain(variations)
            .collect()
    }

    /// Goes on from a place by a step, which is added unless `is_same` finds it there. Gives the place after it.
    pub(crate) fn go_on(
        &mut self,
        place: &Place,
        step: Step,
        is_same: impl Fn(&Action) -> bool,
    ) -> Option<Place> {
        let is_known = |next: &Place| {
            self.step(next)
                .is_some_and(|known| is_same(&known.entry.action))
        };
        if let Some(next) = self.onward(place).into_iter().find(is_known) {
            return Some(next);
        }
        let line = self.line_mut(place)?;
        let Some(replaced) = line.steps.get_mut(place.played) else {
            line.steps.push(step);
            return Some(place.with_played(place.played + 1));
        };
        replaced.variations.push(Line::of(vec![step]));
        Some(place.entering(replaced.variations.len() - 1))
    }

    /// Exchanges a place's variation with the rest of the line that it branches from. Gives the place's new name.
    pub(crate) fn promote(&mut self, place: &Place) -> Option<Place> {
        let (fork, variation) = place.fork()?;
        let outer = self.line_mut(&fork)?;
        let mut demoted = outer.steps.split_off(fork.played);
        let mut alternatives = mem::take(&mut demoted.first_mut()?.variations);
        let promoted = mem::replace(alternatives.get_mut(variation)?, Line::of(demoted));
        take_over(outer, promoted, alternatives);
        Some(fork.with_played(fork.played + place.played))
    }

    /// Removes the step that leads to a place, and all after it. Gives the place before.
    pub(crate) fn delete(&mut self, place: &Place) -> Option<Place> {
        let before = place.previous()?;
        if place.played == 1
            && let Some((fork, variation)) = place.fork()
        {
            self.line_mut(&fork)?
                .steps
                .get_mut(fork.played)?
                .variations
                .remove(variation);
            return Some(before);
        }
        let line = self.line_mut(place)?;
        let removed = line.steps.drain(place.played - 1..).next()?;
        // What was tried instead is no part of what goes.
        let mut alternatives = removed.variations;
        if !alternatives.is_empty() {
            take_over(line, alternatives.remove(0), alternatives);
        }
        Some(before)
    }
}

/// Carries a line on with what was a variation, whose first move gets these alternatives.
fn take_over(line: &mut Line, mut variation: Line, alternatives: Vec<Line>) {
    if let Some(first) = variation.steps.first_mut() {
        first.variations = alternatives;
    }
    line.steps.append(&mut variation.steps);
}

/// A record may write `(a (b))` for `(a) (b)`. It may also put words before a variation's first move, where no
/// place would show them.
fn gather_alternatives(line: &mut Line) {
    for step in &mut line.steps {
        for mut variation in mem::take(&mut step.variations) {
            gather_alternatives(&mut variation);
            let mut others = Vec::new();
            if let Some(first) = variation.steps.first_mut() {
                others = mem::take(&mut first.variations);
                first
                    .comments
                    .splice(..0, mem::take(&mut variation.preface));
            }
            step.variations.push(variation);
            step.variations.append(&mut others);
        }
    }
}
