use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// Ends a search from another thread. Clones share one signal.
#[derive(Clone, Debug, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    pub fn stop(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn is_stopped(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// When to stop thinking. With none of the three set, a [`Computer`](crate::Computer) takes about a second.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Limits {
    pub time: Option<Duration>,
    pub nodes: Option<u64>,
    pub depth: Option<u8>,
    pub stop: Stop,
}

impl Limits {
    /// A little under a second, so that a whole command answers within one.
    pub const USUAL_TIME: Duration = Duration::from_millis(900);

    pub fn time(time: Duration) -> Limits {
        Limits {
            time: Some(time),
            ..Limits::default()
        }
    }

    pub fn nodes(nodes: u64) -> Limits {
        Limits {
            nodes: Some(nodes),
            ..Limits::default()
        }
    }

    pub fn with_stop(self, stop: &Stop) -> Limits {
        Limits {
            stop: stop.clone(),
            ..self
        }
    }

    pub(crate) fn begin(&self) -> Budget {
        let unlimited = self.nodes.is_none() && self.depth.is_none();
        let time = self.time.or(unlimited.then_some(Self::USUAL_TIME));
        Budget {
            deadline: time.and_then(|time| Instant::now().checked_add(time)),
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

    pub(crate) fn with_most_nodes(&self, nodes: u64) -> Budget {
        Budget {
            nodes: self.nodes.min(nodes),
            ..self.clone()
        }
    }

    /// This share of what is left.
    pub(crate) fn share(&self, percent: u32) -> Budget {
        let now = Instant::now();
        let deadline = self
            .deadline
            .map(|end| now + end.saturating_duration_since(now) / 100 * percent);
        Budget {
            deadline,
            nodes: (self.nodes / 100).max(1) * u64::from(percent),
            ..self.clone()
        }
    }
}
