//! The handle by which an app drives whatever is on its board.

use std::collections::VecDeque;
use std::path::Path;
use std::time::Duration;

use starhop_ai::coach::Exercise;
use starhop_format::{Record, svg_diagram};
use starhop_rules::Game;
use starhop_store::{StoreError, save_file, save_picture};
use starhop_table::TimeControl;
use starhop_words::Text;

use crate::activity::{Activity, Attempt, Next, Notice, Play};
use crate::client::Client;
use crate::intent::{Control, Intent};
use crate::net::{Audience, Joined};
use crate::setup::{Occupant, Setup, new_record};
use crate::view::View;

/// One board on screen, with a local game, an online game or an exercise on it.
///
/// A session lasts through a rematch, the next exercise or a side line, so an app never has to
/// swap it. A local game is saved at every change, and once more when the session is dropped if
/// a clock is running.
///
/// ```
/// use starhop_client::{Client, Control, Intent, Occupant, Time};
/// use starhop_rules::{Game, Rules};
///
/// let folder = tempfile::tempdir()?;
/// let client = Client::new(folder.path().into(), Time::running(), || {});
/// let two_people = client.seated(Game::new(Rules::default()), &[Occupant::Human; 2], None);
/// let mut session = client.open(two_people);
///
/// session.send(Intent::Click("j4".parse()?));
/// session.send(Intent::Click("k5".parse()?));
/// assert_eq!(session.view().moves[0].text, "j4-k5");
///
/// session.send(Intent::Use(Control::Undo));
/// assert!(session.view().moves.is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Session {
    client: Client,
    current: Box<dyn Activity>,
    /// The games that "play from here" or a lesson left waiting, the latest first.
    suspended: VecDeque<Box<dyn Activity>>,
    notice: Notice,
}

/// The ways to begin a session on this device. A [`Lobby`](crate::Lobby) begins the online ones.
impl Client {
    /// A new local game. It joins the library with its first move.
    pub fn start(&self, setup: &Setup) -> Session {
        self.open(setup.record(self))
    }

    /// The record of a new game, dated today. With an occupant for each team instead of each seat, they have several
    /// sets each. A lone person has the name in the settings, or without one is shown as "You".
    pub fn seated(&self, game: Game, occupants: &[Occupant], clock: Option<TimeControl>) -> Record {
        let own_name = self.settings().name.clone();
        let settled = self.settle(occupants, game.rules(), &own_name);
        new_record(game, &settled, clock, &own_name)
    }

    /// A game from outside the library. It joins the library if it is played on.
    pub fn open(&self, record: Record) -> Session {
        Session::begin(self, Play::local(self, record, None))
    }

    /// A game from the library.
    pub fn resume(&self, id: i64) -> Result<Session, StoreError> {
        let (record, slot) = self.library(|library| library.load(id))?;
        Ok(Session::begin(self, Play::local(self, record, Some(slot))))
    }

    /// A lesson or a puzzle.
    pub fn practise(&self, exercise: &'static Exercise) -> Session {
        Session::begin(self, Attempt::new(self, exercise))
    }
}

impl Session {
    fn new(client: &Client, activity: impl Activity + 'static, notice: Notice) -> Session {
        Session {
            client: client.clone(),
            current: Box::new(activity),
            suspended: VecDeque::new(),
            notice,
        }
    }

    /// Polls at once, since nothing else would wake a computer that has the first move.
    fn begin(client: &Client, activity: impl Activity + 'static) -> Session {
        let mut session = Session::new(client, activity, Notice::default());
        session.poll();
        session
    }

    pub(crate) fn online(client: &Client, joined: Joined) -> Result<Session, Text> {
        let mut notice = Notice::default();
        let play = Play::online(client, joined, &mut notice)?;
        Ok(Session::new(client, play, notice))
    }

    /// Carries out what the player asked, or sets the notice to why not.
    pub fn send(&mut self, intent: Intent) {
        // An answer is to the question that was on show, and news could put another in its place.
        if !matches!(intent, Intent::Answer(_) | Intent::Use(Control::Withdraw)) {
            self.poll();
        }
        self.notice.clear();
        let outcome = if intent == Intent::Use(Control::BackToGame) && self.is_in_lesson_from_game()
        {
            Ok(Some(Next::Back))
        } else {
            self.current.send(intent)
        };
        match outcome {
            Ok(Some(next)) => self.go_on_to(next),
            Ok(None) => {}
            Err(reason) => self.notice.refuse(reason),
        }
        self.notice.keep_true(&*self.current);
        self.poll();
    }

    /// Takes in whatever has happened: time passing, a computer's move, news from the server.
    pub fn poll(&mut self) {
        while let Some(next) = self.current.poll(&mut self.notice) {
            self.go_on_to(next);
        }
        self.notice.keep_true(&*self.current);
    }

    fn go_on_to(&mut self, next: Next) {
        let client = &self.client;
        self.notice.clear();
        match next {
            Next::Rematch(record) => self.start_over(Play::local(client, *record, None)),
            Next::OnlineRematch(joined) => match Play::online(client, *joined, &mut self.notice) {
                Ok(play) => self.start_over(play),
                Err(reason) => self.notice.refuse(reason),
            },
            Next::Exercise(exercise) => self.current = Box::new(Attempt::new(client, exercise)),
            Next::Answer(exercise) => {
                let mut attempt = Attempt::new(client, exercise);
                attempt.show_answer();
                self.current = Box::new(attempt);
            }
            Next::SideLine(record) => {
                let side_line = Play::side_line(client, *record, self.current.board());
                self.suspend_for(side_line);
            }
            Next::Lesson(lesson) => self.suspend_for(Attempt::new(client, lesson)),
            Next::Back => {
                if let Some(waiting) = self.suspended.pop_front() {
                    self.current = waiting;
                }
            }
        }
    }

    fn suspend_for(&mut self, activity: impl Activity + 'static) {
        let waiting = std::mem::replace(&mut self.current, Box::new(activity));
        self.suspended.push_front(waiting);
    }

    /// An exercise does not know what waits under it, so the session offers the way back.
    fn is_in_lesson_from_game(&self) -> bool {
        !self.suspended.is_empty() && self.current.is_exercise()
    }

    /// Ends the current activity and all those suspended under it.
    fn start_over(&mut self, activity: impl Activity + 'static) {
        self.current = Box::new(activity);
        self.suspended.clear();
    }

    /// How long until the view changes by itself. `None` means not until the waker is called.
    pub fn next_change(&self) -> Option<Duration> {
        self.current.next_change()
    }

    /// Everything to draw now.
    pub fn view(&self) -> View {
        let mut view = self.current.view();
        self.notice.add_to(&mut view);
        if self.is_in_lesson_from_game() {
            view.controls.push(Control::BackToGame);
        }
        view
    }

    /// What to ask before the session is dropped, if something would be lost with it.
    pub fn leaving_question(&self) -> Option<String> {
        let mut activities = std::iter::once(&self.current).chain(&self.suspended);
        let question = activities.find_map(|activity| activity.leaving_question())?;
        Some(question.to_string())
    }

    /// Hands back a chat line that was refused or could not be sent, as soon as `draft` is empty.
    /// Returns whether it did.
    pub fn restore_chat(&mut self, draft: &mut String) -> bool {
        self.restore(Audience::Everyone, draft)
    }

    /// The same for a line that was meant for partners alone.
    pub fn restore_partner_chat(&mut self, draft: &mut String) -> bool {
        self.restore(Audience::Partners, draft)
    }

    fn restore(&mut self, audience: Audience, draft: &mut String) -> bool {
        if draft.is_empty()
            && let Some(line) = self.current.take_unsent_chat(audience)
        {
            *draft = line;
            return true;
        }
        false
    }

    /// Shows an app's own message where the session's notices go.
    pub fn notify(&mut self, text: &str) {
        self.notice.set(Text::from(text));
    }

    /// The whole game, whichever position is on show.
    pub fn record(&self) -> &Record {
        self.current.record()
    }

    /// The game as `.hop` text.
    pub fn text(&self) -> String {
        self.record().to_text(self.client.now())
    }

    /// A picture of the position on show.
    pub fn svg(&self) -> String {
        let entries = self.current.board().shown().entries().len();
        let mut record = self.record().clone();
        record.table.rewind(entries, self.client.now());
        svg_diagram(&record)
    }

    /// Saves a `.hop` record, or a picture of the position on show if the name ends in `.svg`. A
    /// picture never replaces a record.
    pub fn save_as(&self, path: &Path) -> Result<(), StoreError> {
        let is_picture = path
            .extension()
            .is_some_and(|extension| extension.eq_ignore_ascii_case("svg"));
        if is_picture {
            save_picture(path, &self.svg())
        } else {
            save_file(path, self.text().as_bytes())
        }
    }
}
