//! What a game's sockets are told after a change, written once for all that want the same.

use axum::extract::ws::Utf8Bytes;
use starhop_words::Language;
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

/// The sockets that want the same frames.
struct Audience {
    style: Style,
    language: Language,
    channel: watch::Sender<Update>,
}

/// A game's latest update for each audience. The caller holds the game's lock, so that nobody subscribes between the look
/// for subscribers and the update.
pub(super) struct Updates {
    sequence: u64,
    mark: Mark,
    audiences: Vec<Audience>,
}

impl Updates {
    pub(super) fn new(hosted: &Hosted, sequence: u64) -> Updates {
        Updates {
            sequence,
            mark: Mark::of(hosted),
            audiences: Vec::new(),
        }
    }

    pub(super) fn sequence(&self) -> u64 {
        self.sequence
    }

    /// In the language that is spoken. What the receiver holds at first is not to be sent.
    pub(super) fn subscribe(&mut self, style: Style) -> watch::Receiver<Update> {
        let language = Language::spoken();
        let same = self
            .audiences
            .iter()
            .find(|audience| audience.style == style && audience.language == language);
        if let Some(audience) = same {
            return audience.channel.subscribe();
        }
        let unwritten = Update {
            sequence: self.sequence,
            since: None,
            mark: self.mark,
            frame: Utf8Bytes::default(),
        };
        let (channel, receiver) = watch::channel(unwritten);
        self.audiences.reserve_exact(1);
        self.audiences.push(Audience {
            style,
            language,
            channel,
        });
        receiver
    }

    pub(super) fn has_subscribers(&self) -> bool {
        self.audiences
            .iter()
            .any(|audience| !audience.channel.is_closed())
    }

    /// `write` makes the update for a reader who has the game as far as a mark, or not at all.
    pub(super) fn publish(
        &mut self,
        hosted: &Hosted,
        sequence: u64,
        write: impl Fn(Option<Mark>) -> Update,
    ) {
        self.audiences
            .retain(|audience| !audience.channel.is_closed());
        for audience in &self.audiences {
            let known = (audience.style == Style::Changes).then_some(self.mark);
            audience
                .channel
                .send_replace(audience.language.speak(|| write(known)));
        }
        self.sequence = sequence;
        self.mark = Mark::of(hosted);
    }
}
