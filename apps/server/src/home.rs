//! A server on threads of its own, for the desktop app to run for a home network.

use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::ops::Range;
use std::path::PathBuf;
use std::thread::JoinHandle;

use anyhow::Context;
use starhop_words::say;
use tokio::sync::oneshot;

use crate::config::Config;
use crate::server::Server;

/// The first that is free is taken, so a link is the same from day to day.
const PORTS: Range<u16> = 8080..8100;

/// It stops when dropped.
#[doc(hidden)]
pub struct HomeServer {
    address: SocketAddr,
    stop: Option<oneshot::Sender<()>>,
    thread: Option<JoinHandle<anyhow::Result<()>>>,
}

impl HomeServer {
    /// This computer's addresses in private networks, the likeliest first. None can be reached from the internet.
    pub fn private_addresses() -> Vec<Ipv4Addr> {
        let mut addresses = Vec::new();
        for interface in if_addrs::get_if_addrs().unwrap_or_default() {
            if let if_addrs::IfAddr::V4(address) = &interface.addr
                && address.ip.is_private()
                && interface.is_oper_up()
            {
                addresses.push(address.ip);
            }
        }
        // Home routers mostly give out 192.168.x.x, and containers take 172.x.x.x.
        addresses.sort_by_key(|address| {
            [192, 10, 172]
                .iter()
                .position(|&first| first == address.octets()[0])
        });
        addresses
    }

    pub fn start(data: PathBuf, ip: Ipv4Addr) -> anyhow::Result<HomeServer> {
        // With too few, the server only takes fewer guests.
        let _ = rlimit::increase_nofile_limit(u64::MAX);
        let runtime = tokio::runtime::Runtime::new()?;
        let within = runtime.enter();
        let server = Server::open(Config::new(data))?;
        let candidates: Vec<SocketAddr> = PORTS.map(|port| (ip, port).into()).collect();
        let listener = TcpListener::bind(&candidates[..])
            .with_context(|| say!("server-cannot-listen", address = ip.to_string()))?;
        listener.set_nonblocking(true)?;
        let address = listener.local_addr()?;
        let listener = listener.try_into()?;
        let (stop, stopped) = oneshot::channel();
        let serving = server.serve(listener, async {
            let _ = stopped.await;
        });
        drop(within);
        let thread = std::thread::spawn(move || runtime.block_on(serving));
        Ok(HomeServer {
            address,
            stop: Some(stop),
            thread: Some(thread),
        })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    pub fn is_running(&self) -> bool {
        self.thread
            .as_ref()
            .is_some_and(|thread| !thread.is_finished())
    }
}

impl Drop for HomeServer {
    /// Waits until the data folder is free again.
    fn drop(&mut self) {
        self.stop = None;
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}
