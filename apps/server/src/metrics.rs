//! What `/metrics` tells Prometheus.

use std::sync::Arc;

use axum::extract::State;
use axum::routing::get;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::registry::Registry;
use utoipa_axum::router::OpenApiRouter;

use crate::games::Games;
use crate::http::RateLimits;
use crate::thinking::Pool;

/// The parts that are measured.
#[derive(Clone)]
struct Measured {
    games: Arc<Games>,
    rate_limits: Arc<RateLimits>,
    pool: Arc<Pool>,
}

pub(crate) fn routes(
    games: Arc<Games>,
    rate_limits: Arc<RateLimits>,
    pool: Arc<Pool>,
) -> OpenApiRouter {
    OpenApiRouter::new()
        .route("/metrics", get(metrics))
        .with_state(Measured {
            games,
            rate_limits,
            pool,
        })
}

async fn metrics(State(measured): State<Measured>) -> String {
    let mut registry = Registry::with_prefix("starhop");
    registry.register(
        "games",
        "Games in memory",
        gauge(measured.games.rooms().count()),
    );
    registry.register(
        "sockets",
        "Open WebSockets",
        gauge(measured.rate_limits.open_sockets()),
    );
    registry.register(
        "thinking",
        "Computer moves, hints and reviews running or waiting",
        gauge(measured.pool.jobs()),
    );
    registry.register(
        "move_seconds",
        "From a move's arrival until it is on disk",
        measured.games.move_seconds().clone(),
    );
    let mut text = String::new();
    // Writing to a string cannot fail.
    let _ = prometheus_client::encoding::text::encode(&mut text, &registry);
    text
}

fn gauge(value: usize) -> Gauge {
    let gauge = Gauge::default();
    gauge.set(value as i64);
    gauge
}
