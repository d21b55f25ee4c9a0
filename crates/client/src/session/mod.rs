//! One game on screen, local or online.

mod coach;
mod controls;
mod describe;
mod local;
mod remote;

use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use starhop_ai::coach::Exercise;
use starhop_format::{Record, svg_diagram};
use starhop_rules::{Game, Hole, Notation, Seat};
use starhop_store::{Slot, StoreError, save_file};
use starhop_table::{Millis, Player, Table};

use crate::motion::Motions;
use crate::online::Connection;
use crate::selection::{Pace, Selection};
use crate::{Client, Control, Intent, MoveRow};
use coach::Coach;
use local::Local;

const FRAME: Duration = Duration::from_millis(12);
/// After a longer gap the board jumps, and does not replay every move.
const MOST_MOVES_ANIMATED: usize = 8;

/// Who referees the game.
enum Host {
    Local(Box<Local>),
    Online(Box<Connection>),
}

pub struct Session {
    client: Client,
    record: Record,
    host: Host,
    exercise: Option<&'static Exercise>,
    /// An earlier stage of the game, while the player looks back.
    past: Option<Game>,
    selection: Selection,
    motions: Motions,
    /// Whether the player has already seen their move travel, by dragging or walking it.
    move_was_seen: bool,
    coach: Coach,
    rows: Rc<[MoveRow]>,
    turn: usize,
    notice: Option<String>,
    /// A control that waits for a yes.
    asking: Option<Control>,
    /// The session that "play from here" came from.
    origin: Option<Box<Session>>,
}

impl Session {
    fn new(client: &Client, record: Record, host: Host) -> Session {
        let mut session = Session {
            client: client.clone(),
            record,
            host,
            exercise: None,
            past: None,
            selection: Selection::default(),
            motions: Motions::default(),
            move_was_seen: false,
            coach: Coach::default(),
            rows: Rc::default(),
            turn: 0,
            notice: None,
            asking: None,
            origin: None,
        };
        let mine = session
            .game()
            .rules()
            .seats()
            .find(|&seat| session.is_mine(seat));
        mine.into_iter().for_each(|seat| session.face(seat));
        session.refresh();
        session
    }

    pub(crate) fn local(client: &Client, mut record: Record, slot: Option<Slot>) -> Session {
        record.table.wake(client.time.now());
        let mut session = Session::new(client, record, Host::Local(Box::new(Local::new(slot))));
        session.poll();
        session
    }

    pub(crate) fn exercise(client: &Client, exercise: &'static Exercise) -> Session {
        let table = Table::new(
            Game::from_position(exercise.start),
            vec![Player::person("You")],
            None,
            0,
        );
        let mut session = Session::local(client, Record::new(table), None);
        session.exercise = Some(exercise);
        session
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The game as `.hop` text.
    pub fn text(&self) -> String {
        self.record.to_text(self.now())
    }

    /// Saves a `.hop` record, or a picture of the position on show if the name ends in `.svg`.
    pub fn save_as(&self, path: &Path) -> Result<(), StoreError> {
        let is_picture = path
            .extension()
            .is_some_and(|extension| extension.eq_ignore_ascii_case("svg"));
        save_file(
            path,
            if is_picture { self.svg() } else { self.text() }.as_bytes(),
        )
    }

    /// A picture of the position on show.
    pub fn svg(&self) -> String {
        let mut record = self.record.clone();
        record
            .table
            .rewind(self.shown().entries().len(), self.now());
        svg_diagram(&record)
    }

    /// Shows an app's own message where the session's notices go.
    pub fn notify(&mut self, text: &str) {
        self.notice = Some(starhop_table::printable(text));
    }

    fn now(&self) -> Millis {
        self.client.time.now()
    }

    fn game(&self) -> &Game {
        self.record.game()
    }

    fn shown(&self) -> &Game {
        self.past.as_ref().unwrap_or(self.game())
    }

    fn is_mine(&self, seat: Seat) -> bool {
        match &self.host {
            Host::Local(_) => self.record.table.player(seat).is_person(),
            Host::Online(connection) => connection.is_mine(seat),
        }
    }

    /// My seats that are still playing, the next to move first.
    fn my_seats(&self) -> impl Iterator<Item = Seat> {
        let in_turn_order = self
            .game()
            .rules()
            .seats_from(self.game().position().turn());
        in_turn_order.filter(|&seat| self.is_mine(seat) && self.game().is_playing(seat))
    }

    /// Why no move can be made now, if so.
    fn hold_up(&self) -> Option<&'static str> {
        match (self.game().turn(), &self.host) {
            _ if self.past.is_some() => {
                Some("this is an earlier position; go to the last move, or play from here")
            }
            _ if self
                .verdict()
                .is_some_and(|(verdict, _)| verdict != starhop_ai::coach::Verdict::Trying) =>
            {
                Some("this attempt is over")
            }
            (None, _) => Some("the game is over"),
            _ if self.record.table.is_paused() => Some("the game is paused"),
            (Some(seat), _) if !self.is_mine(seat) => Some("it is not your turn"),
            (_, Host::Online(connection)) if connection.is_sending() => {
                Some("your last move is still on its way")
            }
            _ => None,
        }
    }

    fn face(&mut self, seat: Seat) {
        self.turn = self
            .game()
            .rules()
            .home(seat)
            .map_or(self.turn, |home| home.turn_to_bottom());
    }

    /// Carries out what the player asked, or sets the notice to why not.
    pub fn send(&mut self, intent: Intent) {
        self.poll();
        self.notice = None;
        let asked = self.asking.take();
        let outcome = match intent {
            Intent::Click(hole) => self.choose(hole, Pace::ByDistance, false),
            Intent::Go(hole) => self.choose(hole, Pace::AtOnce, false),
            Intent::Walk(hole) => self.choose(hole, Pace::HopByHop, false),
            Intent::Drop(hole) => self.choose(hole, Pace::AtOnce, true),
            Intent::Lift(hole) if self.selection.tip() == Some(hole) => Ok(()),
            Intent::Lift(hole) => self
                .ready_to_move()
                .and_then(|()| self.selection.pick(self.record.game(), hole)),
            Intent::Type(text) => text
                .parse()
                .map_err(|reason: starhop_rules::Unreadable| reason.to_string())
                .and_then(|written| self.play(&written, false)),
            Intent::Answer(yes) => self.answer(asked, yes),
            Intent::Use(control) => self.press(control),
            Intent::Chat(text) => self.chat(text),
            intent => {
                self.look(&intent);
                Ok(())
            }
        };
        if let Err(reason) = outcome {
            self.notify(&sentence(&reason));
        }
        self.poll();
    }

    /// The intents that change only what is on show.
    fn look(&mut self, intent: &Intent) {
        match *intent {
            Intent::Show(entries) => self.show(entries),
            Intent::Step(by) => self.show(self.shown().entries().len().saturating_add_signed(by)),
            Intent::TurningPoint(number) => self.show_turning_point(number),
            Intent::Face(seat) => self.face(seat),
            _ => self.selection = Selection::default(),
        }
    }

    fn show(&mut self, entries: usize) {
        let (before, from) = (*self.shown().position(), self.shown().entries().len());
        self.past = (entries < self.game().entries().len()).then(|| self.game().rewound(entries));
        self.selection = Selection::default();
        self.coach.forget_position();
        self.motions.clear();
        if let [entry] = self.shown().entries().get(from..).unwrap_or_default()
            && let Some(played) = entry.as_move().cloned()
        {
            self.motions.push(
                before,
                played,
                self.client.settings().animation.millis_a_hop(),
                self.now(),
            );
        }
    }

    fn ready_to_move(&mut self) -> Result<(), String> {
        self.hold_up()
            .map_or(Ok(()), |reason| Err(reason.to_owned()))?;
        self.motions.clear();
        Ok(())
    }

    fn choose(&mut self, hole: Hole, pace: Pace, was_carried: bool) -> Result<(), String> {
        self.ready_to_move()?;
        if was_carried
            && self
                .selection
                .choices
                .next
                .iter()
                .all(|choice| choice.to != hole)
        {
            return self.play(
                &[&self.selection.path[..], &[hole]].concat()[..].into(),
                true,
            );
        }
        let was_seen = was_carried || self.selection.path.len() > 1;
        self.selection
            .choose(self.record.game(), hole, pace)?
            .map_or(Ok(()), |written| self.play(&written, was_seen))
    }

    fn play(&mut self, written: &Notation, was_seen: bool) -> Result<(), String> {
        self.ready_to_move()?;
        let legal = self
            .game()
            .check(written)
            .map_err(|reason| reason.to_string())?;
        self.move_was_seen = was_seen;
        match &mut self.host {
            Host::Online(connection) => {
                connection.send_move(self.record.table.revision(), &legal);
                Ok(())
            }
            Host::Local(_) => self.play_locally(&legal),
        }
    }

    /// Brings the screen up to date with a game that has changed from `old`.
    fn moved_on_from(&mut self, old: &Game) {
        let (game, was_seen) = (self.record.game(), std::mem::take(&mut self.move_was_seen));
        let fresh = game.entries().strip_prefix(old.entries());
        match fresh.filter(|fresh| fresh.len() + self.motions.len() <= MOST_MOVES_ANIMATED) {
            Some(fresh) if self.past.is_none() => {
                let (speed, now) = (
                    self.client.settings().animation.millis_a_hop(),
                    self.client.time.now(),
                );
                for (at, (entry, before)) in fresh
                    .iter()
                    .zip(game.positions().skip(old.entries().len()))
                    .enumerate()
                {
                    let speed = if at == 0 && was_seen { 0 } else { speed };
                    entry
                        .as_move()
                        .into_iter()
                        .for_each(|played| self.motions.push(before, played.clone(), speed, now));
                }
            }
            Some(_) => {}
            None => {
                self.past = None;
                self.motions.clear();
            }
        }
        (self.selection, self.coach) = Default::default();
        self.refresh();
    }

    fn refresh(&mut self) {
        let game = self.game();
        let row = |(entry, round): (&starhop_rules::Entry, usize)| MoveRow {
            round,
            seat: entry.turn,
            text: entry.action.to_string(),
        };
        self.rows = game.entries().iter().zip(game.rounds()).map(row).collect();
    }

    /// Takes in whatever has happened: time passing, a computer's move, news from the server.
    pub fn poll(&mut self) {
        self.motions.advance(self.now());
        match self.host {
            Host::Local(_) => self.poll_local(),
            Host::Online(_) => self.poll_online(),
        }
        self.poll_coach();
        let follows =
            self.client.settings().follow_turn && !self.motions.is_running() && self.past.is_none();
        if let Some(seat) = self
            .game()
            .turn()
            .filter(|&seat| follows && self.is_mine(seat) && self.my_seats().count() > 1)
        {
            self.face(seat);
        }
    }

    /// How long until the view changes by itself. `None` means not until the waker is called.
    pub fn next_change(&self) -> Option<Duration> {
        let tick = self
            .record
            .table
            .deadline()
            .map(|deadline| deadline.saturating_sub(self.now()))
            .filter(|&left| left > 0);
        let retry = if let Host::Local(local) = &self.host {
            local.retry_in(self.now())
        } else {
            None
        };
        let waits = tick
            .map(|left| (left - 1) % 1_000 + 1)
            .into_iter()
            .chain(retry)
            .map(Duration::from_millis);
        waits
            .chain(self.motions.is_running().then_some(FRAME))
            .min()
    }
}

/// A reason as a sentence. One that begins with a hole's name keeps its small letter.
pub(crate) fn sentence(reason: &str) -> String {
    let mut characters = reason.chars();
    let first = characters.next().unwrap_or(' ');
    let is_hole = characters
        .as_str()
        .starts_with(|next: char| next.is_ascii_digit());
    format!(
        "{}{}.",
        if is_hole {
            first
        } else {
            first.to_ascii_uppercase()
        },
        characters.as_str().trim_end_matches('.')
    )
}
