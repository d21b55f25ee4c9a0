//! The marks and variations that hang on a record's moves.

use std::collections::BTreeMap;

use starhop_rules::{Game, Illegal, Position};

use crate::line::{Line, MoveMark, Step};

/// By the index of an entry.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Annotations(BTreeMap<usize, Annotation>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Annotation {
    /// A program may change a record's game, and a variation of another position would not read back.
    before: Box<Position>,
    mark: Option<MoveMark>,
    variations: Vec<Line>,
}

impl Annotations {
    /// Keeps a step's mark and variations, if it has any.
    pub(crate) fn add(
        &mut self,
        index: usize,
        before: &Position,
        mark: Option<MoveMark>,
        variations: Vec<Line>,
    ) {
        if mark.is_some() || !variations.is_empty() {
            let before = Box::new(*before);
            self.0.insert(
                index,
                Annotation {
                    before,
                    mark,
                    variations,
                },
            );
        }
    }

    /// Those of a main line, with the game that it makes.
    pub(crate) fn of_line(start: Position, line: &Line) -> Result<(Annotations, Game), Illegal> {
        let mut annotations = Annotations::default();
        let mut game = Game::from_position(start);
        for (index, step) in line.steps.iter().enumerate() {
            annotations.add(index, game.position(), step.mark, step.variations.clone());
            step.replay(&mut game)?;
        }
        Ok((annotations, game))
    }

    /// Gives a game's steps what hangs on them.
    pub(crate) fn hang_on(&self, steps: &mut [Step], game: &Game) {
        if self.0.is_empty() {
            return;
        }
        for (index, (step, before)) in steps.iter_mut().zip(game.positions()).enumerate() {
            if let Some(annotation) = self.0.get(&index)
                && *annotation.before == before
            {
                step.mark = annotation.mark;
                step.variations.clone_from(&annotation.variations);
            }
        }
    }

    pub(crate) fn has_any_from(&self, index: usize) -> bool {
        self.0.range(index..).next().is_some()
    }

    pub(crate) fn forget_from(&mut self, index: usize) {
        self.0.retain(|&other, _| other < index);
    }
}
