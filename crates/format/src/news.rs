//! What the people at a running game should be told.

use starhop_table::{Happening, HappeningKind};
use starhop_words::{Text, text};

use crate::Record;
use crate::seat_name::shown;

/// How many rounds before a limit the players are warned.
const WARNING_ROUNDS: usize = 10;
/// Room for a name and its colour.
const LONGEST_LABEL: usize = 80;

impl Record {
    /// A happening in whole sentences, safe to show anywhere.
    pub fn happening_text(&self, happening: &Happening) -> Text {
        happening.text(&self.table, self.happening_name(happening))
    }

    /// What to call the one whom a happening is about.
    pub fn happening_name(&self, happening: &Happening) -> Text {
        if let Some(name) = &happening.name {
            return shown(name, LONGEST_LABEL).into();
        }
        let seat = happening.seat;
        match happening.kind {
            HappeningKind::Finished => self.side_name(self.game().rules().side(seat)),
            HappeningKind::Home => self.distinct_name(seat),
            _ => self.player_name(seat),
        }
    }

    /// Says so if the game will soon be stopped: by its rules, or by a server's `cap` on entries.
    pub fn limit_warning(&self, cap: Option<usize>) -> Option<Text> {
        let game = self.game();
        let rules = game.rules();
        let seats = rules.seats();
        let playing = seats.filter(|&seat| game.is_playing(seat)).count();
        if playing == 0 || game.is_last_round() {
            return None;
        }
        let by_rules = rules
            .move_limit()
            .map(|limit| limit.saturating_sub(game.move_count()));
        let by_cap = cap.map(|cap| cap.saturating_sub(game.entries().len()));
        let left = by_rules.into_iter().chain(by_cap).min()?;
        let rounds = left.div_ceil(playing);
        if rounds > WARNING_ROUNDS {
            return None;
        }
        if by_rules == Some(left) && rules.stall_by_distance() {
            return Some(text!("limit-near-distance", count = rounds));
        }
        Some(text!("limit-near-draw", count = rounds))
    }

    /// Says so if a person's piece is all that keeps someone from finishing, or a piece is shut in.
    pub fn blockade_text(&self) -> Option<Text> {
        if let Some(shut_in) = self.table.shut_in() {
            let side = self.game().rules().side(shut_in.blocked);
            return Some(text!(
                "blockade-shut-in",
                hole = shut_in.hole.to_string(),
                side = self.side_name(side),
            ));
        }
        if let Some(at_risk) = self.table.partner_at_risk() {
            return Some(text!(
                "blockade-partner-at-risk",
                hole = at_risk.hole.to_string(),
                by = self.distinct_name(at_risk.by),
            ));
        }
        let blockade = self.table.blockade()?;
        Some(text!(
            "blockade-notice",
            hole = blockade.hole.to_string(),
            by = self.distinct_name(blockade.by),
            blocked = self.distinct_name(blockade.blocked),
        ))
    }
}
