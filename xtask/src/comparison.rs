//! A table of the release's figures beside today's.

use std::time::Duration;

pub(crate) fn millis(time: Duration) -> f64 {
    time.as_secs_f64() * 1e3
}

pub(crate) fn print_heading(title: &str) {
    println!(
        "\n{title:<34} {:>10} {:>10} {:>16}",
        "release", "today", "today / release"
    );
}

pub(crate) fn print_row(what: &str, released: f64, today: f64) {
    let ratio = today / released;
    println!("{what:<34} {released:>10.2} {today:>10.2} {ratio:>16.3}");
}
