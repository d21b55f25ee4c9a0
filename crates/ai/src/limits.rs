//! When thinking must end.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use starhop_rules::Strength;

/// Ends a search from another thread. Clones share one signal.
///
/// ```
/// use std::time::Duration;
///
/// use starhop_ai::{Computer, Limits, Stop};
/// use starhop_rules::{Game, Level, Rules};
///
/// let stop = Stop::default();
/// let limits = Limits::time(Duration::from_secs(3_600)).with_stop(&stop);
/// let thinking = std::thread::spawn(move || {
///     let game = Game::new(Rules::default());
///     Computer::new(Level::Master).choose(&game, 1, &limits)
/// });
/// stop.stop();
/// // A stopped search still gives the best move that it has found.
/// assert!(thinking.join().is_ok_and(|chosen| chosen.is_some()));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    /// Gives the signal, which cannot be taken back.
    pub fn stop(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether the signal has been given.
    pub fn is_stopped(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// Gives a signal when it is dropped, however its scope ends. It serves our own programs, and is not promised.
#[doc(hidden)]
pub struct StopOnDrop(pub Stop);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.stop();
    }
}

/// When to stop thinking, which is at the first limit that is reached. With none of the three set,
/// `master` takes about a second, and any other level takes its own number of nodes.
///
/// ```
/// use starhop_ai::{Computer, Limits};
/// use starhop_rules::{Game, Level, Rules};
///
/// let mut limits = Limits::nodes(100_000);
/// limits.depth = Some(3);
///
/// let game = Game::new(Rules::default());
/// let mut depths = Vec::new();
/// let mut computer = Computer::new(Level::Master);
/// computer.choose_reporting(&game, 1, &limits, &mut |progress| depths.push(progress.depth));
/// assert_eq!(depths, [1, 2, 3]);
/// ```
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Limits {
    /// The longest to think for.
    pub time: Option<Duration>,
    /// About the most positions to look at. Unlike time, this gives the same answer every time.
    pub nodes: Option<u64>,
    /// The most plies to look ahead.
    pub depth: Option<u8>,
    /// Ends the thinking early.
    pub stop: Stop,
}

impl Limits {
    /// A little under a second, so that a whole command answers within one.
    pub const USUAL_TIME: Duration = Duration::from_millis(900);

    /// A limit on time alone.
    pub fn time(time: Duration) -> Limits {
        Limits {
            time: Some(time),
            ..Limits::default()
        }
    }

    /// A limit on nodes alone.
    pub fn nodes(nodes: u64) -> Limits {
        Limits {
            nodes: Some(nodes),
            ..Limits::default()
        }
    }

    /// For a move at a table. Every level keeps to its clock, but only `master` to the time that can be spared, so
    /// that the others play as well on a slow or a busy machine.
    #[doc(hidden)]
    pub fn of_turn(strength: Strength, by_clock: Option<Duration>, spared: Duration) -> Limits {
        let spared = (strength == Strength::STRONGEST).then_some(spared);
        Limits {
            time: by_clock.into_iter().chain(spared).min(),
            ..Limits::default()
        }
    }

    /// The same limits, which `stop` can also end.
    pub fn with_stop(self, stop: &Stop) -> Limits {
        Limits {
            stop: stop.clone(),
            ..self
        }
    }

    /// Starts the clock.
    pub(crate) fn begin(&self) -> Budget {
        if self.time.is_none() && self.nodes.is_none() && self.depth.is_none() {
            return Limits::time(Self::USUAL_TIME).with_stop(&self.stop).begin();
        }
        self.begin_as_given()
    }

    /// The same, for thinking that has an end of its own.
    pub(crate) fn begin_as_given(&self) -> Budget {
        Budget {
            deadline: self.time.and_then(|time| Instant::now().checked_add(time)),
            nodes: self.nodes.unwrap_or(u64::MAX),
            depth: self.depth.map_or(i32::MAX, i32::from),
            stop: self.stop.clone(),
        }
    }
}

/// [`Limits`] whose time has begun to run.
#[derive(Clone)]
pub(crate) struct Budget {
    pub(crate) deadline: Option<Instant>,
    pub(crate) nodes: u64,
    pub(crate) depth: i32,
    pub(crate) stop: Stop,
}

impl Budget {
    pub(crate) fn is_spent(&self, nodes: u64) -> bool {
        nodes >= self.nodes
            || self.stop.is_stopped()
            || self.deadline.is_some_and(|end| Instant::now() >= end)
    }

    pub(crate) fn time_left(&self) -> Option<Duration> {
        Some(self.deadline?.saturating_duration_since(Instant::now()))
    }

    pub(crate) fn with_most_nodes(&self, nodes: u64) -> Budget {
        Budget {
            nodes: self.nodes.min(nodes),
            ..self.clone()
        }
    }

    /// This share of the nodes, and of the time that is left.
    pub(crate) fn share(&self, percent: u32) -> Budget {
        let now = Instant::now();
        Budget {
            deadline: self.time_left().map(|left| now + left / 100 * percent),
            nodes: (self.nodes / 100).max(1) * u64::from(percent),
            ..self.clone()
        }
    }
}
