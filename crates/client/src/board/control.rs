//! What the player's intents do to the board, and how it looks as a result.

use std::rc::Rc;
use std::time::Duration;

use starhop_format::Record;
use starhop_rules::{Action, Game, Hole, Move, Notation, Position, Seat};
use starhop_table::Millis;
use starhop_words::{Text, text};

use super::motion::Motions;
use super::rows::move_rows;
use super::selection::{Pace, Selection};
use crate::client::Client;
use crate::intent::{Control, Intent};
use crate::picture::{Picture, Trace};
use crate::view::{MoveRow, View};

const FRAME: Duration = Duration::from_millis(12);
/// After a longer gap the board jumps, and does not replay every move.
const MOST_MOVES_ANIMATED: usize = 8;
const MOST_TRACES: usize = 5;
const SIXTHS: usize = 6;

/// What an intent leaves for the board's owner to do.
pub(crate) enum Response {
    Nothing,
    /// The player went to a position, so whatever was said about the last one no longer holds.
    Navigated,
    /// The player made a legal move. The board waits for [`BoardControl::follow`] to show it.
    Move(Move),
}

/// A game on screen. The board has its own copy, which changes only when it is told to follow.
pub(crate) struct BoardControl {
    /// For the time, and for how fast the player likes moves shown.
    client: Client,
    game: Game,
    rows: Rc<[MoveRow]>,
    /// An earlier stage of the game, while the player looks back.
    past: Option<Game>,
    selection: Selection,
    motions: Motions,
    /// Whether the player has already seen their move travel, by dragging or walking it.
    move_was_seen: bool,
    /// Clockwise sixths of a turn.
    orientation: usize,
}

impl BoardControl {
    pub(crate) fn new(client: &Client, record: &Record) -> BoardControl {
        BoardControl {
            client: client.clone(),
            game: record.game().clone(),
            rows: move_rows(record),
            past: None,
            selection: Selection::default(),
            motions: Motions::default(),
            move_was_seen: false,
            orientation: 0,
        }
    }

    /// Carries out an intent, if it is the board's business.
    ///
    /// `hold_up` is the owner's reason, if it has one, why no move can be made now.
    pub(crate) fn send(&mut self, intent: Intent, hold_up: Option<Text>) -> Result<Response, Text> {
        match intent {
            Intent::Click(hole) => return self.choose(hole, Pace::ByDistance, hold_up),
            Intent::Go(hole) => return self.choose(hole, Pace::AtOnce, hold_up),
            Intent::Walk(hole) => return self.choose(hole, Pace::HopByHop, hold_up),
            Intent::Drop(hole) => return self.drop_at(hole, hold_up),
            Intent::Type(typed) => return self.play_typed(&typed, hold_up),
            Intent::Use(Control::StopHere) => return self.stop_here(hold_up),
            Intent::Show(entries) => return Ok(self.show(entries)),
            Intent::Step(by) => return Ok(self.step(by)),
            Intent::Lift(hole) => self.lift(hole, hold_up)?,
            Intent::Cancel => self.selection.clear(),
            Intent::Face(seat) => self.face(seat),
            Intent::Use(Control::BackHop) => self.selection.back(self.game.position()),
            Intent::Use(Control::TurnBoard) => self.set_orientation(self.orientation + 1),
            Intent::Use(_)
            | Intent::Answer(_)
            | Intent::TurningPoint(_)
            | Intent::Chat(_)
            | Intent::PartnerChat(..)
            | Intent::ChangeSeat(_)
            | Intent::Study(_)
            | Intent::Lesson(_) => {}
        }
        Ok(Response::Nothing)
    }
}

/// Making a move.
impl BoardControl {
    /// Refuses a move that cannot be made now. Otherwise the board catches up with the game.
    fn begin_input(&mut self, hold_up: Option<Text>) -> Result<(), Text> {
        if self.is_looking_back() {
            return Err(text!("cannot-move-in-past"));
        }
        if let Some(reason) = hold_up {
            return Err(reason);
        }
        self.motions.finish();
        Ok(())
    }

    fn lift(&mut self, hole: Hole, hold_up: Option<Text>) -> Result<(), Text> {
        if self.selection.tip() == Some(hole) {
            return Ok(());
        }
        self.begin_input(hold_up)?;
        self.selection.pick(self.game.position(), hole)
    }

    fn choose(&mut self, hole: Hole, pace: Pace, hold_up: Option<Text>) -> Result<Response, Text> {
        self.begin_input(hold_up)?;
        let was_seen = self.selection.has_hopped();
        match self.selection.choose(self.game.position(), hole, pace)? {
            Some(written) => self.check(&written, was_seen),
            None => Ok(Response::Nothing),
        }
    }

    fn drop_at(&mut self, hole: Hole, hold_up: Option<Text>) -> Result<Response, Text> {
        self.begin_input(hold_up)?;
        if self.selection.destination(hole).is_none() {
            return self.check(&self.selection.written_to(hole), true);
        }
        let position = self.game.position();
        match self.selection.choose(position, hole, Pace::AtOnce)? {
            Some(written) => self.check(&written, true),
            None => Ok(Response::Nothing),
        }
    }

    fn play_typed(&mut self, typed: &str, hold_up: Option<Text>) -> Result<Response, Text> {
        let written = typed.parse::<Notation>().map_err(|reason| reason.text())?;
        self.begin_input(hold_up)?;
        self.check(&written, false)
    }

    fn stop_here(&mut self, hold_up: Option<Text>) -> Result<Response, Text> {
        self.begin_input(hold_up)?;
        self.check(&self.selection.written(), true)
    }

    fn check(&mut self, written: &Notation, was_seen: bool) -> Result<Response, Text> {
        let legal = self.game.check(written).map_err(|reason| reason.text())?;
        self.move_was_seen = was_seen;
        Ok(Response::Move(legal))
    }

    /// The controls for the chain being built, for a player who may move.
    pub(crate) fn chain_controls(&self) -> Vec<Control> {
        let mut controls = Vec::new();
        if self.selection.choices().can_stop {
            controls.push(Control::StopHere);
        }
        if self.selection.has_hopped() {
            controls.push(Control::BackHop);
        }
        controls
    }
}

/// Orientation and looking back.
impl BoardControl {
    pub(crate) fn orientation(&self) -> usize {
        self.orientation
    }

    pub(crate) fn set_orientation(&mut self, sixths: usize) {
        self.orientation = sixths % SIXTHS;
    }

    /// Turns the board so that a seat's home, if it has one, is at the bottom.
    pub(crate) fn face(&mut self, seat: Seat) {
        if let Some(home) = self.game.rules().home(seat) {
            self.orientation = home.turn_to_bottom();
        }
    }

    /// The game as far as it is on show.
    pub(crate) fn shown(&self) -> &Game {
        self.past.as_ref().unwrap_or(&self.game)
    }

    pub(crate) fn is_looking_back(&self) -> bool {
        self.past.is_some()
    }

    /// Goes to the position after this many entries. Past the end, follows the game again.
    pub(crate) fn jump_to(&mut self, entries: usize) {
        self.show(entries);
        self.motions.finish();
    }

    fn step(&mut self, by: isize) -> Response {
        self.show(self.shown().entries().len().saturating_add_signed(by))
    }

    /// Like [`BoardControl::jump_to`], but a single move forwards is seen to travel.
    fn show(&mut self, entries: usize) -> Response {
        let before = *self.shown().position();
        let shown_before = self.shown().entries().len();
        let is_past = entries < self.game.entries().len();
        self.past = is_past.then(|| self.game.rewound(entries));
        self.selection.clear();
        self.motions.finish();
        if let Some([entry]) = self.shown().entries().get(shown_before..)
            && let Some(played) = entry.as_move().cloned()
        {
            self.motions
                .push(before, played, self.millis_a_hop(), self.client.now());
        }
        Response::Navigated
    }
}

/// Keeping up with the game.
impl BoardControl {
    /// Takes the game as it now stands. A few new moves are shown one by one; any other change
    /// makes the board jump.
    pub(crate) fn follow(&mut self, record: &Record) {
        let game = record.game();
        let known = self.game.entries().len();
        let goes_on = game.entries().starts_with(self.game.entries());
        if !goes_on || game.entries().len() - known + self.motions.len() > MOST_MOVES_ANIMATED {
            self.past = None;
            self.motions.finish();
        } else if !self.is_looking_back() {
            self.animate(game, known);
        }
        self.move_was_seen = false;
        self.selection.clear();
        self.game = game.clone();
        self.rows = move_rows(record);
    }

    /// Sets off the moves from entry number `first` on.
    fn animate(&mut self, game: &Game, first: usize) {
        let now = self.client.now();
        let history = game.entries().iter().zip(game.positions());
        for (index, (entry, before)) in history.enumerate().skip(first) {
            let Some(played) = entry.as_move() else {
                continue;
            };
            let was_seen = index == first && self.move_was_seen;
            let millis_a_hop = if was_seen { 0 } else { self.millis_a_hop() };
            self.motions.push(before, played.clone(), millis_a_hop, now);
        }
    }

    fn millis_a_hop(&self) -> Millis {
        self.client.settings().animation.millis_a_hop()
    }

    /// Lets time pass for the moves being shown.
    pub(crate) fn poll(&mut self) {
        self.motions.advance(self.client.now());
    }

    pub(crate) fn is_animating(&self) -> bool {
        self.motions.is_running()
    }

    /// Whether the board shows the game as it stands, with nothing in flight.
    pub(crate) fn is_settled(&self) -> bool {
        !self.is_looking_back() && !self.is_animating()
    }

    /// How long until the picture changes by itself.
    pub(crate) fn next_change(&self) -> Option<Duration> {
        self.is_animating().then_some(FRAME)
    }
}

/// What to draw.
impl BoardControl {
    /// The board's share of a view. The rest is blank, for the owner to fill in.
    pub(crate) fn view(&self, may_move: bool) -> View {
        let mut view = View::of_board(self.picture(), self.rows.clone());
        view.shown = self.shown().entries().len();
        view.landings = self.motions.landings(self.client.now());
        if may_move {
            view.movable = self.game.position().movable();
            view.destinations = self.selection.choices().next.clone();
        }
        view
    }

    /// Where in the game the player is looking, if not at its end.
    pub(crate) fn history_status(&self) -> Option<Text> {
        let entries_shown = self.past.as_ref()?.entries().len();
        let Some(latest_shown) = self.rows[..entries_shown].last() else {
            return Some(text!("status-at-start"));
        };
        Some(text!(
            "status-looking-back",
            shown = latest_shown.round,
            total = self.rows.last()?.round
        ))
    }

    /// What to do with the picked piece, if there is one.
    pub(crate) fn selection_status(&self) -> Option<Text> {
        if self.selection.choices().can_stop {
            Some(text!("status-hop-or-stop"))
        } else if self.selection.has_hopped() {
            Some(text!("status-must-hop"))
        } else if self.selection.tip().is_some() {
            Some(text!("status-choose-destination"))
        } else {
            None
        }
    }

    /// The position to draw. A game that ended by someone leaving still shows their pieces.
    pub(crate) fn position_on_show(&self) -> Position {
        let game = self.shown();
        if game.ending().is_some()
            && let Some((last, earlier)) = game.entries().split_last()
            && matches!(last.action, Action::Resign(_) | Action::Timeout(_))
            && let Some(before_leaving) = game.positions().nth(earlier.len())
        {
            return before_leaving;
        }
        *game.position()
    }

    fn picture(&self) -> Picture {
        let mut picture = self
            .motions
            .picture(self.client.now())
            .unwrap_or_else(|| Picture::of(&self.position_on_show()));
        picture.turn = self.orientation;
        picture.traces = self.traces();
        self.draw_chain(&mut picture);
        picture
    }

    /// Stands the picked piece at the end of its chain.
    fn draw_chain(&self, picture: &mut Picture) {
        let chain = self.selection.path();
        let (Some(&start), Some(&tip)) = (chain.first(), chain.last()) else {
            return;
        };
        picture.chain = chain.to_vec();
        picture.captures = self.selection.choices().captures.clone();
        // A Capture chain may end where a piece that it has taken is still drawn.
        picture
            .pieces
            .retain(|&(hole, _)| hole == start || hole != tip);
        for (hole, _) in &mut picture.pieces {
            if *hole == start {
                *hole = tip;
            }
        }
    }

    /// The last round's moves that have landed, newest first.
    fn traces(&self) -> Vec<Trace> {
        let game = self.shown();
        let rivals = game.rules().players() - 1;
        let landed = game.entries().iter().rev().skip(self.motions.len());
        landed
            .take(rivals.clamp(1, MOST_TRACES))
            .filter_map(|entry| {
                Some(Trace {
                    seat: entry.turn,
                    path: entry.as_move()?.path().to_vec(),
                })
            })
            .collect()
    }
}
