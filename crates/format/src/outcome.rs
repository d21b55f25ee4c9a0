//! How a game ended.

use starhop_rules::{Action, Ending, Side};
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
    /// Partners, by their names.
    Winners(Text),
    Draw,
    /// Some of the players came first together, but not all.
    Shared {
        winners: usize,
    },
    SharedByTeams(Text),
}

impl Verdict {
    fn text(&self) -> Text {
        match self {
            Verdict::YouWin => text!("outcome-you-win"),
            Verdict::Winner(name) => text!("outcome-winner", name = name.clone()),
            Verdict::Winners(names) => text!("outcome-winners", names = names.clone()),
            Verdict::SharedByTeams(teams) => text!("outcome-teams-share", teams = teams.clone()),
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
            // Only equal turns let everyone reach the goal together.
            Kind::Contest {
                verdict: Verdict::Draw,
                ending: Ending::Goal,
                ..
            } => text!("outcome-same-round", verdict = Verdict::Draw.text()),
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
        let rules = game.rules();
        let is_first = |side: &Side| game.place(side.first_seat()) == Some(1);
        let winners: Vec<Side> = rules.sides().filter(is_first).collect();
        if let [winner] = winners[..] {
            self.victory_of(winner)
        } else if winners.len() == rules.sides().len() {
            Verdict::Draw
        } else if rules.has_teams() {
            Verdict::SharedByTeams(Text::all_of(winners.into_iter().map(Side::label)))
        } else {
            Verdict::Shared {
                winners: winners.len(),
            }
        }
    }

    fn victory_of(&self, side: Side) -> Verdict {
        match self.telling_names(side).as_deref() {
            Some([SeatName::You]) => Verdict::YouWin,
            Some([_, _, ..]) => Verdict::Winners(self.side_name(side)),
            _ => Verdict::Winner(self.side_name(side)),
        }
    }

    fn last_leaver(&self) -> Option<Text> {
        match self.game().entries().last()?.action {
            Action::Resign(seat) | Action::Timeout(seat) => Some(self.player_name(seat)),
            _ => None,
        }
    }
}
