//! A proxy on this machine that misbehaves when told to.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard};

use crate::support::eventually;

#[derive(Default)]
pub(crate) struct Faults {
    /// Nothing is carried, and nothing is closed.
    pub(crate) is_stalled: bool,
    /// Every connection is closed at once.
    pub(crate) is_down: bool,
    pub(crate) blocks_sockets: bool,
    /// Games arrive without `labels`, which is how the first release's server is known.
    pub(crate) poses_as_first_release: bool,
    /// The next request that holds this text reaches the server, but its answer is lost.
    pub(crate) loses_answer_to: Option<&'static str>,
}

#[derive(Default)]
struct State {
    faults: Faults,
    server_address: String,
    clients: Vec<TcpStream>,
    /// Everything that clients have sent.
    heard: String,
}

#[derive(Clone)]
pub(crate) struct Relay {
    pub(crate) url: String,
    state: Arc<Mutex<State>>,
}

impl Relay {
    pub(crate) fn to(server_url: &str) -> Relay {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let relay = Relay {
            url: format!("http://{}", listener.local_addr().unwrap()),
            state: Arc::default(),
        };
        relay.switch_to(server_url);
        let accepting = relay.clone();
        std::thread::spawn(move || {
            for client in listener.incoming().flatten() {
                accepting.connect(client);
            }
        });
        relay
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }

    pub(crate) fn set(&self, change: impl FnOnce(&mut Faults)) {
        change(&mut self.state().faults);
    }

    /// Cuts every connection, and leads new ones to this server.
    pub(crate) fn switch_to(&self, server_url: &str) {
        self.state().server_address = server_url.replace("http://", "");
        self.cut();
    }

    pub(crate) fn cut(&self) {
        for client in self.state().clients.drain(..) {
            let _ = client.shutdown(Shutdown::Both);
        }
    }

    /// How often clients have sent this text.
    pub(crate) fn count(&self, text: &str) -> usize {
        self.state().heard.matches(text).count()
    }

    fn connect(&self, client: TcpStream) {
        let mut state = self.state();
        if state.faults.is_down {
            return;
        }
        let Ok(server) = TcpStream::connect(&state.server_address) else {
            return;
        };
        state.clients.push(client.try_clone().unwrap());
        let to_client = client.try_clone().unwrap();
        let from_server = server.try_clone().unwrap();
        let relay = self.clone();
        std::thread::spawn(move || {
            let is_doomed = AtomicBool::new(false);
            std::thread::scope(|scope| {
                scope.spawn(|| relay.carry_requests(client, server, &is_doomed));
                relay.carry_answers(from_server, to_client, &is_doomed);
            });
        });
    }

    fn wait_out_stall(&self) {
        eventually(|| (!self.state().faults.is_stalled).then_some(()));
    }

    fn carry_requests(&self, mut client: TcpStream, mut server: TcpStream, is_doomed: &AtomicBool) {
        let mut buffer = [0; 8_192];
        while let Ok(length @ 1..) = client.read(&mut buffer) {
            self.wait_out_stall();
            let text = String::from_utf8_lossy(&buffer[..length]);
            let mut state = self.state();
            state.heard += &text;
            let faults = &mut state.faults;
            if faults.blocks_sockets && text.contains("/ws?changes=true HTTP") {
                break;
            }
            let marked = faults.loses_answer_to.take_if(|mark| text.contains(*mark));
            drop(state);
            if marked.is_some() {
                is_doomed.store(true, Relaxed);
            }
            if server.write_all(&buffer[..length]).is_err() {
                break;
            }
        }
        let _ = server.shutdown(Shutdown::Both);
    }

    fn carry_answers(&self, mut server: TcpStream, mut client: TcpStream, is_doomed: &AtomicBool) {
        let mut buffer = [0; 8_192];
        while let Ok(length @ 1..) = server.read(&mut buffer) {
            self.wait_out_stall();
            if self.state().faults.poses_as_first_release {
                hide_labels(&mut buffer[..length]);
            }
            if is_doomed.load(Relaxed) || client.write_all(&buffer[..length]).is_err() {
                break;
            }
        }
        let _ = client.shutdown(Shutdown::Both);
    }
}

/// Misspells the field, which keeps every length as it is.
fn hide_labels(answer: &mut [u8]) {
    for start in 0..answer.len() {
        if answer[start..].starts_with(b"\"labels\"") {
            answer[start + 1] = b'_';
        }
    }
}
