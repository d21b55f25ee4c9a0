//! The result that closes a game in a scorebook.

use starhop_rules::{Action, Game, Notation};
use starhop_words::{Text, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Score {
    /// By the side of this index.
    Won(usize),
    Drawn,
    Unknown,
}

impl Score {
    /// Reads a word whose joiners may be any dash or a colon, with spaces beside them.
    pub(crate) fn read(word: &str) -> Option<Score> {
        if word == "*" {
            return Some(Score::Unknown);
        }
        let (first, second) =
            word.split_once(|joiner| Notation::is_dash(joiner) || joiner == ':')?;
        match (first.trim(), second.trim()) {
            ("1", "0") => Some(Score::Won(0)),
            ("0", "1") => Some(Score::Won(1)),
            ("1/2" | "½", "1/2" | "½") => Some(Score::Drawn),
            _ => None,
        }
    }

    /// Ends a game of two sides that is not over, and checks any other.
    pub(crate) fn apply(self, game: &mut Game) -> Result<(), Text> {
        if self == Score::Unknown {
            return Ok(());
        }
        if game.ending().is_none() {
            let ending = self
                .ending_of(game)
                .ok_or_else(|| text!("record-result-needs-two"))?;
            game.play(ending).map_err(|reason| reason.text())?;
        }
        let sides = game.rules().sides();
        let firsts = sides.filter(|side| game.place(side.first_seat()) == Some(1));
        let shown = match firsts.collect::<Vec<_>>()[..] {
            [winner] => Score::Won(winner.index()),
            _ => Score::Drawn,
        };
        if shown != self {
            return Err(text!("record-wrong-result"));
        }
        Ok(())
    }

    fn ending_of(self, game: &Game) -> Option<Action<Notation>> {
        let mut sides = game.rules().sides();
        if sides.len() != 2 {
            return None;
        }
        let Score::Won(winner) = self else {
            return Some(Action::Draw);
        };
        let loser = sides.find(|side| side.index() != winner)?;
        Some(Action::Resign(loser.first_seat()))
    }
}
