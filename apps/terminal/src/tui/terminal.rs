//! Owns the real terminal: takes it over, waits for something to happen, and gives it back on every
//! way out.

use std::io::{self, IsTerminal, stdout};
use std::mem::ManuallyDrop;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use anyhow::{Context, Result, bail};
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
use starhop_words::say;

use super::app::App;
use super::look::{Colours, Look};

/// A hop is one jump on a grid of characters, so drawing more often shows nothing new.
const SHORTEST_FRAME: Duration = Duration::from_millis(30);
/// A flood of input must not keep the screen from being drawn.
const MOST_WAKES_A_FRAME: usize = 256;
/// The exit status that Rust gives a panic.
const PANIC_STATUS: i32 = 101;

/// A reason to stop waiting.
enum Wake {
    Input(Event),
    Poll,
    Quit,
}

/// Runs the app until it is closed. `begin` may open a screen above the home screen.
pub(crate) fn run(ascii: bool, begin: impl FnOnce(&mut App)) -> Result<()> {
    if !stdout().is_terminal() {
        bail!(say!("command-output-not-terminal"));
    }
    let (wakes, woken) = channel();
    let mut app = new_app(ascii, wakes.clone())?;
    begin(&mut app);
    quit_on_signals(wakes.clone())?;
    let _takeover = Takeover::begin().with_context(|| say!("command-no-terminal"))?;
    std::thread::spawn(move || forward_input(&wakes));
    draw_until_closed(&mut app, &woken)
}

fn new_app(ascii: bool, wakes: Sender<Wake>) -> Result<App> {
    let wake = move || {
        let _ = wakes.send(Wake::Poll);
    };
    let client = Client::new(starhop_store::data_folder()?, Time::running(), wake);
    let colour = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    let colours = if colour { Colours::Many } else { Colours::None };
    Ok(App::new(
        client,
        Look {
            ascii,
            colours,
            ..Look::default()
        },
    ))
}

fn draw_until_closed(app: &mut App, woken: &Receiver<Wake>) -> Result<()> {
    // Its drop prints if the terminal has gone, and the takeover shows the cursor again anyway.
    let mut terminal = ManuallyDrop::new(Terminal::new(CrosstermBackend::new(stdout()))?);
    while app.is_running() {
        let next_change = app.poll().unwrap_or(Duration::MAX);
        terminal.draw(|frame| app.draw(frame))?;
        let Ok(first) = woken.recv_timeout(next_change.max(SHORTEST_FRAME)) else {
            continue;
        };
        let queued = woken.try_iter().take(MOST_WAKES_A_FRAME);
        for wake in std::iter::once(first).chain(queued) {
            match wake {
                Wake::Input(event) => app.handle(event),
                Wake::Poll => {}
                Wake::Quit => return Ok(()),
            }
        }
    }
    Ok(())
}

fn forward_input(wakes: &Sender<Wake>) {
    while let Ok(event) = crossterm::event::read() {
        if wakes.send(Wake::Input(event)).is_err() {
            return;
        }
    }
    let _ = wakes.send(Wake::Quit);
}

#[cfg(unix)]
fn quit_on_signals(wakes: Sender<Wake>) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    std::thread::Builder::new().spawn(move || {
        for _ in signals.forever() {
            if wakes.send(Wake::Quit).is_err() {
                return;
            }
        }
    })?;
    Ok(())
}

/// Windows sends Ctrl-C as a key, and a closed console needs no restoring.
#[cfg(not(unix))]
fn quit_on_signals(_: Sender<Wake>) -> io::Result<()> {
    Ok(())
}

/// The terminal is ours while this lives.
struct Takeover;

impl Takeover {
    fn begin() -> io::Result<Takeover> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
            // The app cannot go on without whichever thread this was.
            std::process::exit(PANIC_STATUS);
        }));
        // Made first, so that a failure half way is undone.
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

impl Drop for Takeover {
    fn drop(&mut self) {
        restore();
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
