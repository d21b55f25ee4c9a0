//! What a game on screen consists of.

use starhop_format::Record;
use starhop_protocol::GameSummary;
use starhop_rules::{Game, Level, Seat};
use starhop_store::Slot;
use starhop_table::{Act, Table};
use starhop_words::{Text, text};

use super::host::Host;
use super::local::LocalGame;
use super::remote::RemoteGame;
use crate::activity::interface::Notice;
use crate::board::BoardControl;
use crate::client::Client;
use crate::coach::{GameReview, HintRequest};
use crate::net::Joined;

/// The level of a computer that takes over a person's seat.
pub(super) const STAND_IN: Level = Level::Hard;

/// A step that cannot be undone lightly, and so waits for a yes. It keeps the seat that it was asked
/// about, since the game may move on before the answer.
#[derive(Clone, Copy)]
pub(super) enum Unconfirmed {
    Resign(Seat),
    Draw,
    Takeback(Seat),
    SeatComputer(Seat),
    Join,
    Leave,
    CancelGame,
    PlayFromHere,
    Rematch,
    NextGame,
    BackToGame,
}

/// What was worked out when a game ended, and what that was true of.
pub(super) struct Aftermath {
    pub(super) revision: u64,
    pub(super) was_saved: bool,
    pub(super) summary: GameSummary,
}

/// A game on a board, with the coach at hand.
pub(crate) struct Play {
    pub(super) client: Client,
    pub(super) host: Host,
    pub(super) board: BoardControl,
    /// The first of my seats, to which the board was turned when I got it.
    pub(super) own_seat: Option<Seat>,
    pub(super) hint: Option<HintRequest>,
    pub(super) review: Option<GameReview>,
    pub(super) unconfirmed: Option<Unconfirmed>,
    pub(super) aftermath: Option<Aftermath>,
    /// Whether this was begun from a position of another game, which waits to be returned to.
    pub(super) is_side_line: bool,
}

impl Play {
    fn new(client: &Client, host: Host) -> Play {
        let mut board = BoardControl::new(client, host.record());
        let own_seat = host.first_own_seat();
        if let Some(seat) = own_seat {
            board.face(seat);
        }
        let mut play = Play {
            client: client.clone(),
            host,
            board,
            own_seat,
            hint: None,
            review: None,
            unconfirmed: None,
            aftermath: None,
            is_side_line: false,
        };
        play.follow_ending();
        play
    }

    /// `slot` is the game's place in the library, if it has one.
    pub(crate) fn local(client: &Client, record: Record, slot: Option<Slot>) -> Play {
        let local = LocalGame::new(client, record, slot);
        Play::new(client, Host::Local(Box::new(local)))
    }

    /// A local game with a way back, on a board that lies as the one it came from.
    pub(crate) fn side_line(client: &Client, record: Record, from: &BoardControl) -> Play {
        let mut play = Play::local(client, record, None);
        play.board.set_orientation(from.orientation());
        play.is_side_line = true;
        play
    }

    pub(crate) fn online(
        client: &Client,
        joined: Joined,
        notice: &mut Notice,
    ) -> Result<Play, Text> {
        let remote = RemoteGame::new(client, joined, notice)?;
        Ok(Play::new(client, Host::Online(Box::new(remote))))
    }

    pub(super) fn table(&self) -> &Table {
        &self.host.record().table
    }

    pub(super) fn game(&self) -> &Game {
        self.table().game()
    }

    /// Why the game takes no move from me now, if so.
    pub(super) fn hold_up(&self) -> Option<Text> {
        if !self.host.permissions().allows(Act::Move) {
            return Some(self.why_not_my_move());
        }
        if self.host.is_sending() {
            return Some(text!("cannot-move-sending"));
        }
        None
    }

    fn why_not_my_move(&self) -> Text {
        if self.game().turn().is_none() {
            text!("illegal-game-over")
        } else if self.table().is_paused() {
            text!("refusal-paused")
        } else {
            text!("refusal-not-your-turn")
        }
    }

    pub(super) fn may_move(&self) -> bool {
        !self.board.is_looking_back() && self.hold_up().is_none()
    }
}
