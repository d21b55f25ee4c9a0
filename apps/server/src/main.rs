use std::io::{IsTerminal, Write};
use std::net::SocketAddr;
use std::process::ExitCode;

use anyhow::Context;
use clap::Parser;
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;
use starhop_server::{Arguments, Server, Task};
use tracing_subscriber::EnvFilter;

#[tokio::main]
async fn main() -> ExitCode {
    let filter = EnvFilter::try_from_env("STARHOP_LOG").unwrap_or_else(|_| "info".into());
    let logs = tracing_subscriber::fmt()
        .with_env_filter(filter)
        .with_writer(std::io::stderr)
        .log_internal_errors(false);
    logs.with_ansi(std::io::stderr().is_terminal()).init();
    match run(Arguments::parse()).await {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            let _ = writeln!(std::io::stderr(), "starhop-server: {error:#}");
            ExitCode::FAILURE
        }
    }
}

async fn run(arguments: Arguments) -> anyhow::Result<()> {
    let config = arguments.config()?;
    if let Some(Task::Backup { file }) = &arguments.task {
        return starhop_server::backup(&config.data, file);
    }
    // Every socket is a file, and the usual soft limit is only 1,024.
    if let Err(error) = rlimit::increase_nofile_limit(u64::MAX) {
        tracing::warn!(%error, "the limit on open files could not be raised");
    }
    let (server, listen, stop) = (Server::open(config)?, arguments.listen, stop_signal()?);
    let listener = listen_on(listen).with_context(|| format!("cannot listen on {listen}"))?;
    let address = listener.local_addr()?;
    // Nobody may be reading, and that is no reason to stop.
    let _ = writeln!(
        std::io::stdout(),
        "listening on http://{address}\n{}",
        invitation(address)
    );
    server.serve(listener, stop).await
}

fn listen_on(address: SocketAddr) -> std::io::Result<tokio::net::TcpListener> {
    let listener = std::net::TcpListener::bind(address)?;
    listener.set_nonblocking(true)?;
    listener.try_into()
}

fn invitation(mut address: SocketAddr) -> String {
    if address.ip().is_loopback() {
        let port = address.port();
        return format!(
            "Only this computer can join. To open it to your home network, add --listen 0.0.0.0:{port}"
        );
    }
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let outward = interfaces
        .iter()
        .map(if_addrs::Interface::ip)
        .find(|ip| ip.is_ipv4() && !ip.is_loopback());
    if let Some(ip) = outward.filter(|_| address.ip().is_unspecified()) {
        address.set_ip(ip);
    }
    let link = format!("http://{address}/");
    let draw = |code: QrCode| {
        code.render()
            .dark_color(Dense1x2::Light)
            .light_color(Dense1x2::Dark)
            .build()
    };
    format!(
        "Friends on your network can open {link}\n{}",
        QrCode::new(&link).map(draw).unwrap_or_default()
    )
}

#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) = (
        signal(SignalKind::terminate())?,
        signal(SignalKind::interrupt())?,
    );
    Ok(async move {
        tokio::select! { _ = terminate.recv() => {}, _ = interrupt.recv() => {} }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
