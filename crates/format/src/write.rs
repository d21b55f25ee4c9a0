use starhop_rules::Position;
use starhop_table::Millis;

use crate::Record;
use crate::diagram::write_moves;

impl Record {
    /// The record as `.hop` text, with the clocks as they stand at `now`.
    pub fn to_text(&self, now: Millis) -> String {
        let (table, game) = (&self.table, self.game());
        let mut text = String::new();
        let mut tag = |name: &str, value: &str| {
            let value = value
                .replace('\\', "\\\\")
                .replace('"', "\\\"")
                .replace(['\n', '\r', '\0'], " ");
            text += &format!("[{name} \"{value}\"]\n");
        };
        tag("Starhop", &Record::FORMAT.to_string());
        tag("Rules", &game.rules().to_string());
        self.tags.iter().for_each(|(name, value)| tag(name, value));
        if *game.start() != Position::start(*game.rules()) {
            tag("Start", &game.start().to_string());
        }
        for (seat, player) in game.rules().seats().zip(table.players()) {
            if !player.name.is_empty() {
                tag(&format!("Seat{seat}"), &player.name);
            }
            if let Some(level) = player.level {
                tag(&format!("Player{seat}"), level.name());
            }
        }
        if let Some(control) = table.time_control() {
            let times = game
                .rules()
                .seats()
                .filter_map(|seat| table.time_left(seat, now));
            tag("Clock", &control.to_string());
            tag(
                "TimeLeft",
                &times
                    .map(|time| time.to_string())
                    .collect::<Vec<_>>()
                    .join(","),
            );
        }
        if table.is_paused() {
            tag("Paused", "yes");
        }
        if table.seed() != 0 {
            tag("Seed", &table.seed().to_string());
        }
        text.push('\n');
        write_moves(&mut text, game, &self.comments);
        text
    }
}
