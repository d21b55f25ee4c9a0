use std::io::{IsTerminal, Write};
use std::net::{IpAddr, SocketAddr};
use std::path::Path;
use std::process::ExitCode;

use anyhow::Context;
use mimalloc::MiMalloc;
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;
use starhop_server::{Arguments, Config, HomeServer, Server, Task};
use starhop_words::say;
use tracing_subscriber::EnvFilter;

/// With the system's allocator, a busy server needs about a sixth more memory.
#[global_allocator]
static ALLOCATOR: MiMalloc = MiMalloc;

#[tokio::main]
async fn main() -> ExitCode {
    start_logging();
    match run(starhop_arguments::parse()).await {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            let _ = writeln!(std::io::stderr(), "starhop-server: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn start_logging() {
    let filter = EnvFilter::try_from_env("STARHOP_LOG").unwrap_or_else(|_| "info".into());
    tracing_subscriber::fmt()
        .with_env_filter(filter)
        .with_writer(std::io::stderr)
        .with_ansi(std::io::stderr().is_terminal())
        .log_internal_errors(false)
        .init();
}

async fn run(arguments: Arguments) -> anyhow::Result<()> {
    let config = arguments.config()?;
    match &arguments.task {
        Some(Task::Backup { file }) => starhop_server::backup(&config.data, file),
        Some(Task::Restore { file }) => restore(&config.data, file),
        Some(Task::Admin {
            username, revoke, ..
        }) => {
            let outcome = starhop_server::set_admin(&config.data, username, !revoke)?;
            let _ = writeln!(std::io::stdout(), "{outcome}");
            Ok(())
        }
        _ => serve(config, arguments.listen).await,
    }
}

fn restore(data: &Path, file: &Path) -> anyhow::Result<()> {
    if let Some(aside) = starhop_server::restore(data, file)? {
        let note = say!("server-restore-kept", folder = aside.display().to_string());
        let _ = writeln!(std::io::stdout(), "{note}");
    }
    Ok(())
}

async fn serve(config: Config, address: SocketAddr) -> anyhow::Result<()> {
    // Every socket is a file, and the usual soft limit is only 1,024.
    if let Err(error) = rlimit::increase_nofile_limit(u64::MAX) {
        tracing::warn!(%error, "the limit on open files could not be raised");
    }
    let server = Server::open(config)?;
    let stop = stop_signal()?;
    let listener = listen_on(address)
        .with_context(|| say!("server-cannot-listen", address = address.to_string()))?;
    print_banner(listener.local_addr()?);
    server.serve(listener, stop).await
}

fn listen_on(address: SocketAddr) -> std::io::Result<tokio::net::TcpListener> {
    let listener = std::net::TcpListener::bind(address)?;
    listener.set_nonblocking(true)?;
    listener.try_into()
}

fn print_banner(address: SocketAddr) {
    // Scripts take the address from the first line, so it is the same in every language.
    let banner = format!("listening on http://{address}\n{}", invitation(address));
    // Nobody may be reading, and that is no reason to stop.
    let _ = writeln!(std::io::stdout(), "{banner}");
}

fn invitation(mut address: SocketAddr) -> String {
    if address.ip().is_loopback() {
        let option = format!("--listen 0.0.0.0:{}", address.port());
        return say!("server-only-this-computer", option = option);
    }
    if address.ip().is_unspecified()
        && let Some(outward) = outward_address()
    {
        address.set_ip(outward);
    }
    let link = format!("http://{address}/");
    let words = say!("server-friends-can-open", link = &link);
    format!("{words}\n{}", qr_code(&link))
}

/// An address of this computer that others on its network can reach.
fn outward_address() -> Option<IpAddr> {
    if let Some(&private) = HomeServer::private_addresses().first() {
        return Some(private.into());
    }
    let interfaces = if_addrs::get_if_addrs().ok()?;
    interfaces
        .iter()
        .map(if_addrs::Interface::ip)
        .find(|ip| ip.is_ipv4() && !ip.is_loopback())
}

/// Drawn for a dark terminal.
fn qr_code(link: &str) -> String {
    let Ok(code) = QrCode::new(link) else {
        return String::new();
    };
    code.render()
        .dark_color(Dense1x2::Light)
        .light_color(Dense1x2::Dark)
        .build()
}

#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {},
            _ = interrupt.recv() => {},
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    Ok(async {
        let _ = tokio::signal::ctrl_c().await;
    })
}
