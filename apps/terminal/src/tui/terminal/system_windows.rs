//! Stands in for signals and job control, which Windows does not have.

use std::io;
use std::sync::mpsc::Sender;

use super::wake::Wake;

pub(super) const CAN_SUSPEND: bool = false;

/// Ctrl-C comes as a key, and a closed console needs no restoring.
pub(super) fn forward_signals(_: Sender<Wake>) -> io::Result<()> {
    Ok(())
}

pub(super) fn stop() -> io::Result<()> {
    Ok(())
}

pub(super) fn is_in_foreground() -> bool {
    true
}

/// The console always knows where its cursor is.
pub(super) fn terminal_replies() -> bool {
    true
}
