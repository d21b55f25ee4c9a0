//! What passes between a session and its activity.

use std::time::Duration;

use starhop_ai::coach::Exercise;
use starhop_format::Record;
use starhop_table::printable;
use starhop_words::Text;

use crate::board::BoardControl;
use crate::intent::Intent;
use crate::net::Joined;
use crate::view::View;

/// Something done on a board. It never replaces itself, but says what should come [`Next`].
pub(crate) trait Activity {
    fn record(&self) -> &Record;

    fn board(&self) -> &BoardControl;

    /// Carries out what the player asked, or says why not.
    fn send(&mut self, intent: Intent) -> Result<Option<Next>, Text>;

    /// Takes in whatever has happened since the last call.
    fn poll(&mut self, notice: &mut Notice) -> Option<Next>;

    /// How long until the view changes by itself.
    fn next_change(&self) -> Option<Duration>;

    fn view(&self) -> View;

    /// The oldest chat line that did not get through, and has not been handed back yet.
    fn take_unsent_chat(&mut self) -> Option<String> {
        None
    }
}

/// The activity that is to follow the current one.
pub(crate) enum Next {
    Rematch(Box<Record>),
    OnlineRematch(Box<Joined>),
    /// A game from an earlier position, during which the current one is suspended.
    SideLine(Box<Record>),
    /// The activity that was suspended last.
    Back,
    Exercise(&'static Exercise),
    /// An exercise from its start, with the first move of the answer drawn.
    Answer(&'static Exercise),
}

/// A message that stays until the player's next intent, above whatever else there is to say.
#[derive(Default)]
pub(crate) struct Notice(Option<Text>);

impl Notice {
    pub(crate) fn set(&mut self, message: Text) {
        self.0 = Some(message);
    }

    /// Says why something was not done.
    pub(crate) fn refuse(&mut self, reason: Text) {
        self.set(reason.sentence());
    }

    pub(crate) fn clear(&mut self) {
        self.0 = None;
    }

    pub(crate) fn add_to(&self, view: &mut View) {
        if let Some(message) = &self.0 {
            view.notice = Some(printable(&message.to_string()));
        }
    }
}
