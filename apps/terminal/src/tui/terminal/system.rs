//! Signals and job control.

use std::io::{self, stdin, stdout};
use std::sync::mpsc::Sender;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Signal, getpgrp, kill_current_process_group};
use rustix::termios::tcgetpgrp;
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::iterator::Signals;

use super::wake::Wake;

pub(super) const CAN_SUSPEND: bool = true;
const LONGEST_WAIT_FOR_REPLY: Timespec = Timespec {
    tv_sec: 0,
    tv_nsec: 300_000_000,
};

pub(super) fn forward_signals(wakes: Sender<Wake>) -> io::Result<()> {
    let mut signals = Signals::new([SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    std::thread::Builder::new().spawn(move || {
        for signal in signals.forever() {
            let wake = match signal {
                SIGCONT => Wake::Continued,
                _ => Wake::Quit,
            };
            if wakes.send(wake).is_err() {
                return;
            }
        }
    })?;
    Ok(())
}

/// Stops the whole job, as the terminal's own Ctrl-Z does, and returns when it is continued.
///
/// Where no shell could continue it, the system ignores the signal and this returns at once.
pub(super) fn stop() -> io::Result<()> {
    Ok(kill_current_process_group(Signal::TSTP)?)
}

pub(super) fn is_in_foreground() -> bool {
    match tcgetpgrp(stdout()) {
        Ok(foreground) => foreground == getpgrp(),
        // A terminal that is not our controlling one has no background.
        Err(_) => true,
    }
}

/// Whether the terminal says anything soon. Nothing is read.
pub(super) fn terminal_replies() -> bool {
    let input = stdin();
    let mut watched = [PollFd::new(&input, PollFlags::IN)];
    poll(&mut watched, Some(&LONGEST_WAIT_FOR_REPLY)) == Ok(1)
}
