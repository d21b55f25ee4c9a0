//! Starts the threads that help a search, a sifting or a beam.

use std::panic::resume_unwind;
use std::sync::mpsc;
use std::thread;

/// Runs `lead` here and `help` on `threads - 1` other threads, which are numbered from 1. Returns what they give once
/// all have ended. A thread that cannot be made is left out, so the work must not depend on any helper.
pub(crate) fn with_helpers<L, H: Send>(
    threads: usize,
    lead: impl FnOnce() -> L,
    help: impl Fn(usize) -> H + Sync,
) -> (L, Vec<H>) {
    let help = &help;
    thread::scope(|scope| {
        // Nothing is sent. The channel closes when every helper has started and dropped its end.
        let (starting, all_started) = mpsc::channel::<()>();
        let mut helpers = Vec::new();
        for number in 1..threads {
            let starting = starting.clone();
            let spawned = thread::Builder::new().spawn_scoped(scope, move || {
                drop(starting);
                help(number)
            });
            helpers.extend(spawned.ok());
        }
        drop(starting);
        // A new thread may queue behind this one for milliseconds. Waiting for it gets each a core of its own.
        let _ = all_started.recv();

        let led = lead();
        let mut helped = Vec::new();
        for helper in helpers {
            helped.push(helper.join().unwrap_or_else(|panic| resume_unwind(panic)));
        }
        (led, helped)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_leader_counts_as_one_of_the_threads() {
        let crew_of = |threads| with_helpers(threads, || 0, |number| number);
        assert_eq!(crew_of(0), (0, vec![]));
        assert_eq!(crew_of(1), (0, vec![]));
        assert_eq!(crew_of(4), (0, vec![1, 2, 3]));
    }

    #[test]
    #[should_panic(expected = "helper 1 failed")]
    fn a_helpers_failure_is_not_hidden() {
        with_helpers(2, || (), |number| panic!("helper {number} failed"));
    }
}
