//! Runs the app on the real terminal: waits for something to happen, and shows what came of it.

mod abilities;
mod painter;
#[cfg_attr(not(unix), path = "system_windows.rs")]
mod system;
mod takeover;
mod wake;

use std::io::{self, IsTerminal, Write, stdout};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use starhop_client::{Client, Time};
use starhop_words::say;

use super::app::{App, Request};
use abilities::Environment;
use painter::Painter;
use takeover::Takeover;
use wake::Wake;

const BELL: &[u8] = b"\x07";
/// A hop is one jump on a grid of characters, so drawing more often shows nothing new.
const SHORTEST_FRAME: Duration = Duration::from_millis(30);
/// A flood of input must not keep the screen from being drawn.
const MOST_WAKES_A_FRAME: usize = 256;
/// How often a job in the background looks whether it has the terminal again.
const FOREGROUND_CHECK: Duration = Duration::from_millis(100);

/// Runs the app until it is closed. `begin` may open a screen above the home screen.
pub(crate) fn run(ascii: bool, begin: impl FnOnce(&mut App)) -> Result<()> {
    if !stdout().is_terminal() {
        bail!(say!("command-output-not-terminal"));
    }
    let environment = Environment::of_process();
    if environment.is_dumb() {
        bail!(say!("terminal-dumb"));
    }
    let (wakes, woken) = channel();
    let client = new_client(wakes.clone())?;
    system::forward_signals(wakes.clone())?;
    takeover::restore_on_panic();
    let takeover = Takeover::begin().with_context(|| say!("command-no-terminal"))?;
    let look = abilities::measured(environment.look(ascii))?;
    client.follow_news();
    let mut app = App::new(client, look, Time::running());
    begin(&mut app);
    std::thread::spawn(move || forward_input(&wakes));
    let mut running = Running {
        app,
        woken,
        takeover,
        painter: Painter::default(),
    };
    running.until_closed()
}

fn new_client(wakes: Sender<Wake>) -> Result<Client> {
    let wake = move || {
        let _ = wakes.send(Wake::Poll);
    };
    let folder = starhop_store::data_folder()?;
    Ok(Client::new(folder, Time::running(), wake))
}

fn forward_input(wakes: &Sender<Wake>) {
    while let Ok(event) = crossterm::event::read() {
        if wakes.send(Wake::Input(event)).is_err() {
            return;
        }
    }
    let _ = wakes.send(Wake::Quit);
}

struct Running {
    app: App,
    woken: Receiver<Wake>,
    takeover: Takeover,
    painter: Painter,
}

impl Running {
    fn until_closed(&mut self) -> Result<()> {
        loop {
            let next_change = self.app.poll().unwrap_or(Duration::MAX);
            if !self.app.is_running() {
                return Ok(());
            }
            self.draw()?;
            let Ok(first) = self.woken.recv_timeout(next_change.max(SHORTEST_FRAME)) else {
                continue;
            };
            let mut wakes = vec![first];
            wakes.extend(self.woken.try_iter().take(MOST_WAKES_A_FRAME));
            for wake in wakes {
                self.answer(wake)?;
            }
        }
    }

    fn draw(&mut self) -> io::Result<()> {
        let (width, height) = abilities::size();
        let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
        let caret = self.app.draw(&mut buffer);
        if self.app.take_bell() {
            stdout().write_all(BELL)?;
            stdout().flush()?;
        }
        self.painter.paint(buffer, caret)
    }

    fn answer(&mut self, wake: Wake) -> io::Result<()> {
        match wake {
            Wake::Input(event) => {
                // The terminal has cut or moved its text, even if it is back at the size it had.
                if event.is_resize() {
                    self.painter.forget();
                }
                match self.app.handle(event) {
                    Some(Request::Redraw) => self.take_terminal_again()?,
                    Some(Request::Suspend) => self.suspend()?,
                    None => {}
                }
            }
            Wake::Continued => self.take_terminal_again()?,
            Wake::Poll => {}
            Wake::Quit => self.app.quit(),
        }
        Ok(())
    }

    fn suspend(&mut self) -> io::Result<()> {
        if !system::CAN_SUSPEND {
            return Ok(());
        }
        let warning = self.app.suspend();
        self.takeover.give_back();
        if let Some(warning) = warning {
            writeln!(stdout(), "{warning}")?;
        }
        system::stop()?;
        self.take_terminal_again()?;
        self.app.resume();
        Ok(())
    }

    /// Waits while the job is in the background, where only a signal to quit concerns it.
    fn take_terminal_again(&mut self) -> io::Result<()> {
        while self.app.is_running() && !system::is_in_foreground() {
            self.takeover.disown();
            if let Ok(Wake::Quit) = self.woken.recv_timeout(FOREGROUND_CHECK) {
                self.app.quit();
            }
        }
        if self.app.is_running() {
            self.takeover.renew()?;
            self.painter.forget();
        }
        Ok(())
    }
}
