//! Turns a [`Record`] into text.

use std::fmt::Write;

use starhop_rules::Position;
use starhop_table::{Millis, Table};

use crate::Record;
use crate::line::Line;
use crate::move_text::main_line_text;

impl Record {
    /// The record as `.hop` text, with the clocks as they stand at `now`.
    pub fn to_text(&self, now: Millis) -> String {
        let game = self.game();
        let line = self.main_line();
        let mut text = String::new();
        write_tag(&mut text, "Starhop", &self.format(&line).to_string());
        write_tag(&mut text, "Rules", &game.rules().to_string());
        for (name, value) in &self.tags {
            write_tag(&mut text, name, value);
        }
        if *game.start() != Position::start(*game.rules()) {
            write_tag(&mut text, "Start", &game.start().to_string());
        }
        write_players(&mut text, &self.table);
        write_clocks(&mut text, &self.table, now);
        if self.table.seed() != 0 {
            write_tag(&mut text, "Seed", &self.table.seed().to_string());
        }
        text.push('\n');
        text + &main_line_text(&line)
    }

    /// The oldest format that can hold the record, so that older releases read all that they can.
    fn format(&self, line: &Line) -> u32 {
        let is_bare = line
            .steps
            .iter()
            .all(|step| step.mark.is_none() && step.variations.is_empty());
        if is_bare && self.game().rules().is_in_first_release() {
            1
        } else {
            Record::FORMAT
        }
    }
}

fn write_tag(text: &mut String, name: &str, value: &str) {
    let value = value
        .replace('\\', "\\\\")
        .replace('"', "\\\"")
        .replace(['\n', '\r', '\0'], " ");
    let _ = writeln!(text, "[{name} \"{value}\"]");
}

fn write_players(text: &mut String, table: &Table) {
    for seat in table.game().rules().seats() {
        let player = table.player(seat);
        if !player.name.is_empty() {
            write_tag(text, &format!("Seat{seat}"), &player.name);
        }
        if let Some(level) = player.level {
            write_tag(text, &format!("Player{seat}"), level.name());
        }
        if let Some(strength) = table.strength(seat)
            && strength.name().is_none()
        {
            write_tag(text, &format!("Level{seat}"), &strength.to_string());
        }
    }
}

fn write_clocks(text: &mut String, table: &Table, now: Millis) {
    if let Some(control) = table.time_control() {
        let seats = table.game().rules().seats();
        let times: Vec<String> = seats
            .filter_map(|seat| table.time_left(seat, now))
            .map(|time| time.to_string())
            .collect();
        write_tag(text, "Clock", &control.to_string());
        write_tag(text, "TimeLeft", &times.join(","));
    }
    if table.is_paused() {
        write_tag(text, "Paused", "yes");
    }
}
