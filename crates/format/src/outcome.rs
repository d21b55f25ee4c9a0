//! How a game ended.

use starhop_rules::{Action, Ending, Seat};
use starhop_words::{Text, text};

use crate::{Record, SeatName};

/// Who won a game, and why.
///
/// ```
/// use starhop_format::Record;
///
/// let record = Record::from_bytes(b"[You \"1\"] 1. j4-k5 resign:2")?;
/// let outcome = record.outcome().expect("the game is over");
/// assert_eq!(outcome.text().to_string(), "You win: Blue resigned");
/// # Ok::<(), starhop_format::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome(Kind);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Kind {
    SolitaireHome {
        moves: usize,
    },
    SolitaireUnfinished,
    CalledOff,
    Contest {
        verdict: Verdict,
        ending: Ending,
        /// Who left the game with its last entry.
        leaver: Option<Text>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Verdict {
    YouWin,
    Winner(Text),
    Draw,
    /// Some of the players came first together, but not all.
    Shared {
        winners: usize,
    },
}

impl Verdict {
    fn text(&self) -> Text {
        match self {
            Verdict::YouWin => text!("outcome-you-win"),
            Verdict::Winner(name) => text!("outcome-winner", name = name.clone()),
            Verdict::Draw => text!("outcome-draw"),
            Verdict::Shared { winners } => text!("outcome-shared", count = *winners),
        }
    }
}

impl Outcome {
    /// The outcome, as a player reads it.
    pub fn text(&self) -> Text {
        match &self.0 {
            Kind::SolitaireHome { moves } => text!("outcome-home", moves = *moves),
            Kind::SolitaireUnfinished => text!("outcome-not-home"),
            Kind::CalledOff => text!("outcome-called-off"),
            Kind::Contest {
                verdict,
                ending,
                leaver,
            } => with_cause(verdict.text(), *ending, leaver.clone()),
        }
    }
}

fn with_cause(verdict: Text, ending: Ending, leaver: Option<Text>) -> Text {
    match (ending, leaver) {
        (Ending::Goal, _) => verdict,
        (Ending::NoHops, _) => text!("outcome-no-hops", verdict = verdict),
        (Ending::Repetition, _) => text!("outcome-repetition", verdict = verdict),
        (Ending::Limit, _) => text!("outcome-limit", verdict = verdict),
        (Ending::Resign, Some(name)) => text!("outcome-resigned", verdict = verdict, name = name),
        (Ending::Resign, None) => text!("outcome-others-resigned", verdict = verdict),
        (Ending::Timeout, Some(name)) => text!("outcome-timeout", verdict = verdict, name = name),
        (Ending::Timeout, None) => text!("outcome-others-timeout", verdict = verdict),
        (Ending::Agreed, _) => text!("outcome-agreed", verdict = verdict),
    }
}

impl Record {
    /// Who won and why, once the game is over.
    pub fn outcome(&self) -> Option<Outcome> {
        let game = self.game();
        let ending = self.ending()?;
        let kind = if self.is_called_off() {
            Kind::CalledOff
        } else if game.rules().players() > 1 {
            Kind::Contest {
                verdict: self.verdict(),
                ending,
                leaver: self.last_leaver(),
            }
        } else if ending == Ending::Goal {
            Kind::SolitaireHome {
                moves: game.move_count(),
            }
        } else {
            Kind::SolitaireUnfinished
        };
        Some(Outcome(kind))
    }

    fn verdict(&self) -> Verdict {
        let game = self.game();
        let seats = game.rules().seats();
        let winners: Vec<Seat> = seats.filter(|&seat| game.place(seat) == Some(1)).collect();
        if let [winner] = winners[..] {
            match self.name_of(winner) {
                SeatName::You => Verdict::YouWin,
                _ => Verdict::Winner(self.distinct_name(winner)),
            }
        } else if winners.len() == game.rules().players() {
            Verdict::Draw
        } else {
            Verdict::Shared {
                winners: winners.len(),
            }
        }
    }

    fn last_leaver(&self) -> Option<Text> {
        match self.game().entries().last()?.action {
            Action::Resign(seat) | Action::Timeout(seat) => Some(self.distinct_name(seat)),
            _ => None,
        }
    }
}
