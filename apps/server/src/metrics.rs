use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

use crate::App;

pub(crate) struct Metrics {
    registry: Registry,
    gauges: [Gauge; 3],
    pub(crate) move_seconds: Histogram,
}

impl Metrics {
    pub(crate) fn new() -> Metrics {
        let (mut registry, gauges) = (Registry::with_prefix("starhop"), <[Gauge; 3]>::default());
        let move_seconds = Histogram::new(exponential_buckets(0.001, 2.0, 12));
        registry.register("games", "Games in memory", gauges[0].clone());
        registry.register("sockets", "Open WebSockets", gauges[1].clone());
        registry.register(
            "thinking",
            "Computer moves, hints and reviews running or waiting",
            gauges[2].clone(),
        );
        registry.register(
            "move_seconds",
            "From a move's arrival until it is on disk",
            move_seconds.clone(),
        );
        Metrics {
            registry,
            gauges,
            move_seconds,
        }
    }

    pub(crate) fn text(&self, app: &App) -> String {
        for (gauge, value) in self.gauges.iter().zip([
            app.rooms.lock().len(),
            app.limits.sockets(),
            app.pool.jobs(),
        ]) {
            gauge.set(value as i64);
        }
        let mut text = String::new();
        // Writing to a string cannot fail.
        let _ = prometheus_client::encoding::text::encode(&mut text, &self.registry);
        text
    }
}
