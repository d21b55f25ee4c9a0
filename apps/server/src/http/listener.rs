//! Takes connections, and drops those that are too many or too slow.

use std::net::SocketAddr;
use std::pin::pin;

use axum::Router;
use axum::extract::{ConnectInfo, Request};
use axum::serve::Listener;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::task::JoinSet;
use tokio_io_timeout::TimeoutStream;

use super::rate_limits::RateLimits;
use crate::limits::{HEADER_BYTES, SILENT_CONNECTION, SLOW_CLIENT, SLOW_HEADERS};
use crate::shutdown::Shutdown;

/// Returns once the server is stopping and the requests in hand are answered.
pub(crate) async fn serve(
    mut listener: TcpListener,
    router: Router,
    limits: &RateLimits,
    shutdown: &Shutdown,
) {
    let mut connections = JoinSet::new();
    let mut stopping = pin!(shutdown.begun());
    loop {
        let (stream, peer) = tokio::select! {
            // Unlike the listener's own method, this waits and tries again after an error.
            accepted = Listener::accept(&mut listener) => accepted,
            () = &mut stopping => break,
        };
        // Forgets the connections that have ended.
        while connections.try_join_next().is_some() {}
        let Some(counted) = limits.open_connection(peer.ip()) else {
            continue;
        };
        let answering = answer(stream, peer, router.clone(), shutdown.clone());
        connections.spawn(async move {
            answering.await;
            drop(counted);
        });
    }
    drop(listener);
    while connections.join_next().await.is_some() {}
}

/// Answers one connection's requests, until it closes or becomes a WebSocket.
async fn answer(stream: TcpStream, peer: SocketAddr, router: Router, shutdown: Shutdown) {
    // Small frames leave without delay.
    let _ = stream.set_nodelay(true);
    let mut stream = TimeoutStream::new(stream);
    stream.set_read_timeout(Some(SILENT_CONNECTION));
    stream.set_write_timeout(Some(SLOW_CLIENT));

    let router = TowerToHyperService::new(router);
    let service = service_fn(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(ConnectInfo(peer));
        router.call(request)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(SLOW_HEADERS)
        .max_buf_size(HEADER_BYTES)
        .serve_connection(TokioIo::new(Box::pin(stream)), service)
        .with_upgrades();
    let mut connection = pin!(connection);
    // An error means only that the client has gone.
    tokio::select! {
        _ = connection.as_mut() => return,
        () = shutdown.begun() => {},
    }
    connection.as_mut().graceful_shutdown();
    let _ = connection.await;
}
