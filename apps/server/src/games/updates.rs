//! What a game's sockets are told after a change, written once for all that want the same.

use axum::extract::ws::Utf8Bytes;
use tokio::sync::watch;

use super::hosted::Hosted;

/// How a socket wants to hear of a game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Style {
    Whole,
    /// Without the moves that it has.
    Changes,
}

/// How far a move list had come.
#[derive(Clone, Copy)]
pub(super) struct Mark {
    /// A new entry adds one to the revision too, so only a takeback changes their difference.
    branch: u64,
    entries: usize,
}

impl Mark {
    pub(super) fn of(hosted: &Hosted) -> Mark {
        let entries = hosted.game().entries().len();
        Mark {
            branch: hosted.table().revision().wrapping_sub(entries as u64),
            entries,
        }
    }

    /// How many entries this has, if `later` begins with all of them.
    pub(super) fn kept_in(self, later: Mark) -> Option<usize> {
        let is_beginning = self.branch == later.branch && self.entries <= later.entries;
        is_beginning.then_some(self.entries)
    }
}

/// A frame that shows a game.
#[derive(Clone)]
pub(super) struct Update {
    pub(super) sequence: u64,
    /// What its reader must have already, unless it is the whole game.
    pub(super) since: Option<Mark>,
    /// What they have afterwards.
    pub(super) mark: Mark,
    pub(super) frame: Utf8Bytes,
}

impl Update {
    pub(super) fn can_follow(&self, known: Mark) -> bool {
        self.since
            .is_none_or(|since| since.kept_in(known).is_some())
    }
}

/// A game's latest update in each style. The caller holds the game's lock, so that nobody subscribes between the look
/// for subscribers and the update.
pub(super) struct Updates {
    whole: watch::Sender<Update>,
    changes: watch::Sender<Update>,
}

fn unwritten(hosted: &Hosted, sequence: u64) -> Update {
    Update {
        sequence,
        since: None,
        mark: Mark::of(hosted),
        frame: Utf8Bytes::default(),
    }
}

impl Updates {
    pub(super) fn new(hosted: &Hosted, sequence: u64) -> Updates {
        Updates {
            whole: watch::Sender::new(unwritten(hosted, sequence)),
            changes: watch::Sender::new(unwritten(hosted, sequence)),
        }
    }

    pub(super) fn sequence(&self) -> u64 {
        self.changes.borrow().sequence
    }

    pub(super) fn subscribe(&self, style: Style) -> watch::Receiver<Update> {
        match style {
            Style::Whole => self.whole.subscribe(),
            Style::Changes => self.changes.subscribe(),
        }
    }

    pub(super) fn has_subscribers(&self) -> bool {
        !self.whole.is_closed() || !self.changes.is_closed()
    }

    /// `write` makes the update for a reader who has the game as far as a mark, or not at all. It is called only for the
    /// styles that someone wants.
    pub(super) fn publish(
        &self,
        hosted: &Hosted,
        sequence: u64,
        write: impl Fn(Option<Mark>) -> Update,
    ) {
        let last = self.changes.borrow().mark;
        for (channel, known) in [(&self.changes, Some(last)), (&self.whole, None)] {
            let update = if channel.is_closed() {
                unwritten(hosted, sequence)
            } else {
                write(known)
            };
            channel.send_replace(update);
        }
    }
}
