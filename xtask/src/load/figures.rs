//! What a load test found, and how it is printed.

use std::time::Duration;

use super::players::Traffic;
use crate::comparison::{millis, print_heading, print_row};

pub(super) struct Figures {
    pub(super) start_up: Duration,
    pub(super) lobby: Duration,
    pub(super) traffic: Traffic,
    /// The server's processor time, over the moves.
    pub(super) work_a_move: Option<Duration>,
    /// In megabytes.
    pub(super) peak_memory: Option<u64>,
}

impl Figures {
    pub(super) fn print(&self, games: u32, masters: u32) {
        let traffic = &self.traffic;
        println!(
            "{games} games and {masters} master games: {:.0} durable moves a second",
            traffic.moves_a_second()
        );
        println!(
            "to the opponent: median {:.1?}, 99% within {:.1?}, slowest {:.1?}",
            traffic.delay_within(0.5),
            traffic.delay_within(0.99),
            traffic.delay_within(1.0)
        );
        if let Some(work) = self.work_a_move {
            println!("server's processor time for each move: {work:.0?}");
        }
        match self.peak_memory {
            Some(megabytes) => println!("server's peak memory: {megabytes} MB"),
            None => println!("server's peak memory: not known on this system"),
        }
    }
}

fn median(rounds: &[Figures], figure: fn(&Figures) -> f64) -> f64 {
    let mut values: Vec<f64> = rounds.iter().map(figure).collect();
    values.sort_by(f64::total_cmp);
    let last = values.len() - 1;
    values[last / 2].midpoint(values[last.div_ceil(2)])
}

/// Each side has at least one round.
pub(super) fn compare(released: &[Figures], today: &[Figures]) {
    let row = |what, figure| print_row(what, median(released, figure), median(today, figure));
    print_heading(&format!("median of {}", today.len()));
    row("durable moves a second", |round| {
        round.traffic.moves_a_second()
    });
    row("median delay, ms", |round| {
        millis(round.traffic.delay_within(0.5))
    });
    row("99% within, ms", |round| {
        millis(round.traffic.delay_within(0.99))
    });
    if today.iter().all(|round| round.work_a_move.is_some()) {
        row("processor time a move, ms", |round| {
            millis(round.work_a_move.unwrap_or_default())
        });
    }
    row("start-up, ms", |round| millis(round.start_up));
    row("lobby, ms", |round| millis(round.lobby));
    if today.iter().all(|round| round.peak_memory.is_some()) {
        row("peak memory, MB", |round| {
            round.peak_memory.unwrap_or(0) as f64
        });
    }
}
