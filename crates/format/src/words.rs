//! How a game stands, in the words that every app uses.

use starhop_rules::{Action, Ending, Seat};

use crate::Record;

/// `1st`, `2nd` and so on.
pub fn ordinal(place: usize) -> String {
    let suffix = ["th", "st", "nd", "rd"]
        .get(place % 10)
        .filter(|_| place % 100 / 10 != 1)
        .unwrap_or(&"th");
    format!("{place}{suffix}")
}

impl Record {
    /// Who won and why, once the game is over.
    pub fn result(&self) -> Option<String> {
        let (game, ending) = (self.game(), self.game().ending()?);
        let winners: Vec<Seat> = game
            .rules()
            .seats()
            .filter(|&seat| game.place(seat) == Some(1))
            .collect();
        let verdict = match winners[..] {
            _ if game.rules().players() == 1 && ending == Ending::Goal => {
                return Some(format!("Home in {} moves", game.move_count()));
            }
            _ if game.rules().players() == 1 => {
                return Some("The crossing was not finished".into());
            }
            [winner] if self.name(winner) == "You" => "You win".into(),
            [winner] => format!("{} wins", self.name(winner)),
            _ if winners.len() == game.rules().players() => "A draw".into(),
            _ => format!("{} players share first place", winners.len()),
        };
        let left = game.entries().last().and_then(|entry| match entry.action {
            Action::Resign(seat) | Action::Timeout(seat) => Some(self.name(seat)),
            _ => None,
        });
        let left = left.unwrap_or_else(|| "the others".into());
        Some(match ending {
            Ending::Goal => verdict,
            Ending::NoHops => format!("{verdict}: no hop is left"),
            Ending::Repetition => format!("{verdict}: the position stood three times"),
            Ending::Limit => format!("{verdict}: the move limit was reached"),
            Ending::Resign => format!("{verdict}: {left} resigned"),
            Ending::Timeout => format!("{verdict}: {left} ran out of time"),
            Ending::Agreed => format!("{verdict} by agreement"),
        })
    }

    /// Says so if a person's piece is all that keeps someone from finishing.
    pub fn blockade_notice(&self) -> Option<String> {
        let blockade = self.table.blockade()?;
        let (by, blocked, hole) = (
            self.name(blockade.by),
            self.name(blockade.blocked),
            blockade.hole,
        );
        Some(format!(
            "Only the marble at {hole} ({by}) keeps {blocked} from finishing. Move it, resign or agree a draw."
        ))
    }
}
