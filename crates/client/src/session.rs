//! The handle by which an app drives whatever is on its board.

use std::collections::VecDeque;
use std::path::Path;
use std::time::Duration;

use starhop_format::{Record, svg_diagram};
use starhop_picture::Kind;
use starhop_rules::Game;
use starhop_store::{Slot, StoreError, save_file, save_picture};
use starhop_words::{Text, say, text};

use crate::activity::{Activity, Attempt, Next, Notice, Play, StudyBoard, ToStudy};
use crate::client::Client;
use crate::intent::{Control, Intent};
use crate::job::Job;
use crate::net::{Audience, Joined};
use crate::standings_return::StandingsReturn;
use crate::view::View;

/// One board on screen, with a local game, an online game, an exercise or a study on it.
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
    /// An animation that is being drawn, which reports what became of it.
    export: Option<Job<Text>>,
    /// The game that was last come back to from a study, and that study's id in the library.
    studied: Option<(Game, i64)>,
    standings_return: StandingsReturn,
}

impl Session {
    fn new(client: &Client, activity: impl Activity + 'static, notice: Notice) -> Session {
        Session {
            client: client.clone(),
            current: Box::new(activity),
            suspended: VecDeque::new(),
            notice,
            export: None,
            studied: None,
            standings_return: StandingsReturn::default(),
        }
    }

    /// Polls at once, since nothing else would wake a computer that has the first move.
    pub(crate) fn begin(client: &Client, activity: impl Activity + 'static) -> Session {
        let mut session = Session::new(client, activity, Notice::default());
        session.poll();
        session
    }

    pub(crate) fn online(client: &Client, joined: Joined) -> Result<Session, Text> {
        let mut notice = Notice::default();
        let play = Play::online(client, joined, &mut notice)?;
        let mut session = Session::new(client, play, notice);
        session.follow_tournament();
        Ok(session)
    }

    /// Carries out what the player asked, or sets the notice to why not.
    pub fn send(&mut self, intent: Intent) {
        // An answer is to the question that was on show, and news could put another in its place.
        if !matches!(intent, Intent::Answer(_) | Intent::Use(Control::Withdraw)) {
            self.poll();
        }
        self.notice.clear();
        let outcome = if intent == Intent::Use(Control::BackToGame) && self.is_on_detour() {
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
        if let Some(outcome) = self.export.as_ref().and_then(Job::take) {
            self.export = None;
            self.notice.set(outcome);
        }
        self.follow_tournament();
        self.notice.keep_true(&*self.current);
    }

    fn follow_tournament(&mut self) {
        let is_over = self.record().game().ending().is_some();
        let own_game = self.current.is_competing().then_some(is_over);
        if self.standings_return.follow(own_game, self.client.now()) {
            self.notice.set(text!("tournament-to-standings"));
        }
    }

    /// Says whether anyone can see the board. The engine's lines are worked out only while they can.
    pub fn set_watched(&mut self, is_watched: bool) {
        self.current.set_watched(is_watched);
    }

    /// The link of the online game, if that is what is on the board.
    #[doc(hidden)]
    pub fn link(&self) -> Option<String> {
        self.current.link()
    }

    /// The path of the page of the tournament that the game on the board belongs to.
    #[doc(hidden)]
    pub fn tournament_page(&self) -> Option<String> {
        self.current.tournament_page()
    }

    /// That page, once it is time to go back to it.
    #[doc(hidden)]
    pub fn due_page(&self) -> Option<String> {
        self.tournament_page()
            .filter(|_| self.standings_return.wait(self.client.now()) == Some(0))
    }

    /// Says that the player has done something, and so is not to be taken from a finished game.
    #[doc(hidden)]
    pub fn stay(&mut self) {
        if self.standings_return.wait(self.client.now()).is_some() {
            self.standings_return = StandingsReturn::Never;
            self.notice.clear();
        }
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
            Next::Exercise(drill) => self.current = Box::new(Attempt::new(client, *drill)),
            Next::Answer(drill) => {
                let mut attempt = Attempt::new(client, *drill);
                attempt.show_answer();
                self.current = Box::new(attempt);
            }
            Next::SideLine(record) => {
                let side_line = Play::side_line(client, *record, self.current.board());
                self.suspend_for(side_line);
            }
            Next::Practice(drill) => self.suspend_for(Attempt::new(client, *drill)),
            Next::Study(next) => self.open_study(*next),
            Next::Back => {
                if let Some(waiting) = self.suspended.pop_front() {
                    let game = waiting.record().game();
                    self.studied = self.current.study_id().map(|id| (game.clone(), id));
                    self.current = waiting;
                    self.current.come_back();
                }
            }
        }
    }

    fn open_study(&mut self, next: ToStudy) {
        let ToStudy {
            mut record,
            mut slot,
            review,
        } = next;
        if slot.is_none()
            && let Some((noted, own_slot)) = self.earlier_study_of(record.game())
        {
            record = noted;
            slot = Some(own_slot);
        }
        let from = self.current.board();
        let mut study = StudyBoard::new(&self.client, record, slot, from.shown().entries().len());
        study.lie_as(from);
        if let Some(review) = review {
            study.add_review(&review);
        }
        self.suspend_for(study);
    }

    /// A game that is not in the library has its notes in a study there.
    fn earlier_study_of(&self, game: &Game) -> Option<(Record, Slot)> {
        let (_, id) = self
            .studied
            .as_ref()
            .filter(|(studied, _)| studied == game)?;
        let (record, slot) = self.client.library(|library| library.load(*id)).ok()?;
        (record.game() == game).then_some((record, slot))
    }

    fn suspend_for(&mut self, activity: impl Activity + 'static) {
        let waiting = std::mem::replace(&mut self.current, Box::new(activity));
        self.suspended.push_front(waiting);
    }

    fn is_on_detour(&self) -> bool {
        !self.suspended.is_empty() && self.current.is_detour()
    }

    /// Ends the current activity and all those suspended under it.
    fn start_over(&mut self, activity: impl Activity + 'static) {
        self.current = Box::new(activity);
        self.suspended.clear();
    }

    /// How long until the view changes by itself. `None` means not until the waker is called.
    pub fn next_change(&self) -> Option<Duration> {
        let leaving = self
            .standings_return
            .wait(self.client.now())
            .map(Duration::from_millis);
        self.current.next_change().into_iter().chain(leaving).min()
    }

    /// Everything to draw now.
    pub fn view(&self) -> View {
        let mut view = self.current.view();
        self.notice.add_to(&mut view);
        if self.is_on_detour() {
            view.controls.push(Control::BackToGame);
        }
        view
    }

    /// What to ask before the session is dropped, if something would be lost with it.
    pub fn leaving_question(&self) -> Option<String> {
        if self.export.is_some() {
            return Some(say!("question-leave-animation"));
        }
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
        svg_diagram(&self.current.shown_record())
    }

    /// Saves a `.hop` record. If the name ends in `.svg` or `.png` it saves the position on show instead, and if in
    /// `.gif` the whole game. A picture never replaces a record.
    pub fn save_as(&self, path: &Path) -> Result<(), StoreError> {
        self.save(path, Kind::of(path))
    }

    fn save(&self, path: &Path, picture: Option<Kind>) -> Result<(), StoreError> {
        match picture {
            Some(Kind::Gif) => draw(Kind::Gif, self.record(), path),
            Some(kind) => draw(kind, &self.current.shown_record(), path),
            None => save_file(path, self.text().as_bytes()),
        }
    }

    /// [`Session::save_as`], with a notice when it is done. An animation takes seconds, so it is drawn on another
    /// thread, and its failure comes as a notice too. `usual` is the picture to draw if the name asks for none.
    #[doc(hidden)]
    pub fn export(&mut self, path: &Path, usual: Option<Kind>) -> Result<(), StoreError> {
        let picture = Kind::of(path).or(usual);
        let saved = text!("app-saved-as", path = path.display().to_string());
        if picture != Some(Kind::Gif) {
            self.save(path, picture)?;
            self.notice.set(saved);
            return Ok(());
        }
        let record = self.record().clone();
        let path = path.to_owned();
        self.notice.set(text!("notice-drawing"));
        self.export = Some(Job::spawn(self.client.waker(), move |job| {
            job.report(match draw(Kind::Gif, &record, &path) {
                Ok(()) => saved,
                Err(error) => text!("app-not-saved", reason = error.to_string()),
            });
        }));
        Ok(())
    }
}

fn draw(kind: Kind, record: &Record, path: &Path) -> Result<(), StoreError> {
    let picture = kind.draw(record).map_err(|reason| StoreError::File {
        path: path.to_owned(),
        reason: reason.to_string(),
    })?;
    save_picture(path, picture)
}
