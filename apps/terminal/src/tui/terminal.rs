//! Owns the real terminal: takes it over, waits for something to happen, and gives it back on every way out.

use std::io::{IsTerminal, stdout};
use std::sync::mpsc::{Sender, channel};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture, Event,
};
use crossterm::terminal::{
    EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode,
};
use crossterm::{cursor, execute};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use starhop_client::{Client, Time};

use super::{App, Look};

/// A hop is one jump on a grid of characters, so drawing more often shows nothing new.
const SHORTEST_FRAME: Duration = Duration::from_millis(30);

enum Wake {
    Input(Event),
    Poll,
    Quit,
}

struct Takeover;

impl Takeover {
    fn begin() -> std::io::Result<Takeover> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
            // The app cannot go on without whichever thread this was.
            std::process::exit(101);
        }));
        let takeover = Takeover;
        enable_raw_mode()?;
        execute!(
            stdout(),
            EnterAlternateScreen,
            EnableMouseCapture,
            EnableBracketedPaste
        )?;
        Ok(takeover)
    }
}

fn restore() {
    let _ = execute!(
        stdout(),
        DisableBracketedPaste,
        DisableMouseCapture,
        LeaveAlternateScreen,
        cursor::Show
    );
    let _ = disable_raw_mode();
}

impl Drop for Takeover {
    fn drop(&mut self) {
        restore();
    }
}

#[cfg(unix)]
fn quit_on_signals(wakes: Sender<Wake>) -> std::io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    std::thread::Builder::new()
        .spawn(move || signals.forever().try_for_each(|_| wakes.send(Wake::Quit)))
        .map(drop)
}

/// Windows sends Ctrl-C as a key, and a closed console needs no restoring.
#[cfg(not(unix))]
fn quit_on_signals(_: Sender<Wake>) -> std::io::Result<()> {
    Ok(())
}

pub(crate) fn run(ascii: bool, begin: impl FnOnce(&mut App)) -> Result<()> {
    ensure!(
        stdout().is_terminal(),
        "the game needs a terminal; starhop --help lists the commands that do not"
    );
    let (wakes, woken) = channel();
    let (waker, keys) = (wakes.clone(), wakes.clone());
    let client = Client::new(starhop_store::data_folder()?, Time::running(), move || {
        drop(waker.send(Wake::Poll))
    });
    let mut app = App::new(
        client,
        Look {
            ascii,
            colour: std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()),
        },
    );
    begin(&mut app);
    quit_on_signals(wakes)?;
    let _takeover = Takeover::begin().context("the game needs a terminal")?;
    // Its drop prints if the terminal has gone, and the takeover shows the cursor again anyway.
    let mut terminal = std::mem::ManuallyDrop::new(Terminal::new(CrosstermBackend::new(stdout()))?);
    std::thread::spawn(move || {
        while crossterm::event::read().is_ok_and(|event| keys.send(Wake::Input(event)).is_ok()) {}
        keys.send(Wake::Quit)
    });
    while app.is_running() {
        let wait = app
            .poll()
            .map_or(Duration::MAX, |wait| wait.max(SHORTEST_FRAME));
        terminal.draw(|frame| app.draw(frame))?;
        for wake in woken
            .recv_timeout(wait)
            .into_iter()
            .chain(woken.try_iter().take(256))
        {
            match wake {
                Wake::Input(event) => app.handle(event),
                Wake::Poll => {}
                Wake::Quit => return Ok(()),
            }
        }
    }
    Ok(())
}
