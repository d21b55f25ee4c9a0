//! The ways to begin a session on this device. A [`Lobby`](crate::Lobby) begins the online ones.

use starhop_ai::coach::Exercise;
use starhop_format::Record;
use starhop_rules::{Game, Position};
use starhop_store::{Slot, StoreError, dated};
use starhop_table::{Table, TimeControl};

use crate::activity::{Attempt, Play, StudyBoard};
use crate::client::Client;
use crate::practice::Drill;
use crate::session::Session;
use crate::setup::{Occupant, Setup, new_record};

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
        self.show(record, None)
    }

    /// A game or a study from the library.
    pub fn resume(&self, id: i64) -> Result<Session, StoreError> {
        let (record, slot) = self.library(|library| library.load(id))?;
        Ok(self.show(record, Some(slot)))
    }

    fn show(&self, record: Record, slot: Option<Slot>) -> Session {
        if record.is_study() {
            return Session::begin(self, StudyBoard::new(self, record, slot, 0));
        }
        Session::begin(self, Play::local(self, record, slot))
    }

    /// A record on the study board. With its first edit it joins the library, as a study.
    pub fn study(&self, record: Record) -> Session {
        Session::begin(self, StudyBoard::new(self, record, None, 0))
    }

    /// A new study, under the rules that were played last.
    #[doc(hidden)]
    pub fn new_study(&self) -> Session {
        self.study_position(Position::start(Setup::last(self).rules()))
    }

    /// A new study of a position.
    pub fn study_position(&self, position: Position) -> Session {
        let mut record = dated(Table::new(
            Game::from_position(position),
            Vec::new(),
            None,
            0,
        ));
        record.set_study(true);
        self.study(record)
    }

    /// The game in a file. A file of several is added to the library instead, and gives no session.
    #[doc(hidden)]
    pub fn open_all(&self, mut records: Vec<Record>) -> Result<Option<Session>, StoreError> {
        if records.len() == 1 {
            return Ok(records.pop().map(|record| self.open(record)));
        }
        for record in &records {
            self.library(|library| library.import(record))?;
        }
        Ok(None)
    }

    /// The puzzles that have come back today, one after another, if there are any.
    pub fn practise_due(&self) -> Option<Session> {
        let drill = Drill::through(&self.due_puzzles())?;
        Some(Session::begin(self, Attempt::new(self, drill)))
    }

    /// A lesson or a puzzle.
    pub fn practise(&self, exercise: &'static Exercise) -> Session {
        Session::begin(self, Attempt::new(self, Drill::of(exercise)))
    }
}
