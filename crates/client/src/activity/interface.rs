//! What passes between a session and its activity.

use std::time::Duration;

use starhop_ai::coach::Review;
use starhop_format::Record;
use starhop_store::Slot;
use starhop_table::printable;
use starhop_words::Text;

use crate::board::BoardControl;
use crate::intent::{Control, Intent};
use crate::net::{Audience, Joined};
use crate::practice::Drill;
use crate::view::View;

/// Something done on a board. It never replaces itself, but says what should come [`Next`].
pub(crate) trait Activity {
    fn record(&self) -> &Record;

    /// The record of the position on show, for a picture.
    fn shown_record(&self) -> Record {
        self.record().after(self.board().shown().entries().len())
    }

    fn board(&self) -> &BoardControl;

    /// Carries out what the player asked, or says why not.
    fn send(&mut self, intent: Intent) -> Result<Option<Next>, Text>;

    /// Takes in whatever has happened since the last call.
    fn poll(&mut self, notice: &mut Notice) -> Option<Next>;

    /// How long until the view changes by itself.
    fn next_change(&self) -> Option<Duration>;

    fn view(&self) -> View;

    fn situation(&self) -> Situation;

    /// Whether it leaves the way back to the session, since it does not know what waits under it.
    fn is_detour(&self) -> bool {
        false
    }

    /// Called when a detour from it has ended.
    fn come_back(&mut self) {}

    /// The online game's, if it is one.
    fn link(&self) -> Option<String> {
        None
    }

    /// The path of its tournament's page, if it is a game of one.
    fn tournament_page(&self) -> Option<String> {
        None
    }

    /// Whether it is such a game, and I have a seat in it.
    fn is_competing(&self) -> bool {
        false
    }

    /// The library's id for the study that this has been saved as, if it has.
    fn study_id(&self) -> Option<i64> {
        None
    }

    /// Whether anyone can see it.
    fn set_watched(&mut self, _is_watched: bool) {}

    /// What to ask before this is closed, if something would be lost.
    fn leaving_question(&self) -> Option<Text> {
        None
    }

    /// The oldest chat line that did not get through, and has not been handed back yet.
    fn take_unsent_chat(&mut self, _: Audience) -> Option<String> {
        None
    }
}

/// The activity that is to follow the current one.
pub(crate) enum Next {
    Rematch(Box<Record>),
    OnlineRematch(Box<Joined>),
    /// A game from an earlier position, during which the current one is suspended.
    SideLine(Box<Record>),
    /// A lesson or some puzzles, during which the current game is suspended.
    Practice(Box<Drill>),
    /// The study board, likewise.
    Study(Box<ToStudy>),
    /// The activity that was suspended last.
    Back,
    Exercise(Box<Drill>),
    /// An exercise from its start, with the first move of the answer drawn.
    Answer(Box<Drill>),
}

/// A game on its way to the study board.
pub(crate) struct ToStudy {
    pub(crate) record: Record,
    pub(crate) slot: Option<Slot>,
    /// One whose better moves are to be added.
    pub(crate) review: Option<Review>,
}

/// What a refusal can depend on. Once any of it changes, the refusal may no longer be true.
#[derive(PartialEq)]
pub(crate) struct Situation {
    pub(crate) revision: u64,
    /// Why no move can be made, if so.
    pub(crate) hold_up: Option<Text>,
    pub(crate) controls: Vec<Control>,
    pub(crate) is_server_lost: bool,
}

/// A message above whatever else there is to say. It stays until the player's next intent, or if it
/// is a refusal until the situation changes.
#[derive(Default)]
pub(crate) enum Notice {
    #[default]
    None,
    Message(Text),
    /// The reason, and once it has been noted the situation that it was given in.
    Refusal(Text, Option<Situation>),
}

impl Notice {
    pub(crate) fn set(&mut self, message: Text) {
        *self = Notice::Message(message);
    }

    /// Says why something was not done.
    pub(crate) fn refuse(&mut self, reason: Text) {
        *self = Notice::Refusal(reason.sentence(), None);
    }

    pub(crate) fn clear(&mut self) {
        *self = Notice::None;
    }

    /// Ties a new refusal to the situation, and drops an old one that has outlived its own.
    pub(crate) fn keep_true(&mut self, activity: &dyn Activity) {
        let Notice::Refusal(_, given_in) = self else {
            return;
        };
        let situation = activity.situation();
        match given_in {
            None => *given_in = Some(situation),
            Some(earlier) if *earlier != situation => self.clear(),
            Some(_) => {}
        }
    }

    pub(crate) fn add_to(&self, view: &mut View) {
        if let Notice::Message(words) | Notice::Refusal(words, _) = self {
            view.notice = Some(printable(&words.to_string()));
        }
    }
}
