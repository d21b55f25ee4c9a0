//! What the timings share.

use std::error::Error;
use std::time::{Duration, Instant};

const ROUNDS: usize = 9;

pub(crate) type Outcome<T> = Result<T, Box<dyn Error>>;

pub(crate) fn median_time(mut work: impl FnMut() -> Outcome<()>) -> Outcome<Duration> {
    let mut times = Vec::new();
    for _ in 0..ROUNDS {
        let began = Instant::now();
        work()?;
        times.push(began.elapsed());
    }
    times.sort();
    Ok(times[ROUNDS / 2])
}
