//! The games of tournaments: making them, forfeits, and what a tournament asks about them.

use futures_util::future::join_all;
use starhop_format::Record;
use starhop_protocol::tournaments::Competition;
use starhop_rules::{Action, Game, Position, Rules, Seat, Strength};
use starhop_table::{Command, HappeningKind, Millis, Table, TimeControl};
use starhop_words::text;

use super::change::Change;
use super::holder::Holder;
use super::hosted::Hosted;
use super::service::Games;
use super::setup::new_seed;
use crate::error::{Answer, ApiError};
use crate::ids::{GameId, PlayerId};
use crate::limits::{LONGEST_THOUGHT, OPEN_GAMES};
use crate::players::Person;

/// Few enough that no move waits long for the writer.
const BEGUN_AT_ONCE: usize = 25;

pub(crate) enum Contestant {
    Person(Person),
    Computer(Strength),
}

/// A game that a tournament calls for.
pub(crate) struct Fixture {
    pub(crate) id: GameId,
    pub(crate) competition: Competition,
    pub(crate) rules: Rules,
    pub(crate) clock: Option<TimeControl>,
    pub(crate) is_public: bool,
    pub(crate) is_rated: bool,
    pub(crate) sides: Vec<Contestant>,
}

#[derive(Clone, Copy)]
pub(crate) enum Progress {
    Missing,
    Unfinished,
    Over,
}

#[derive(Clone, Copy)]
pub(crate) enum Placing {
    Placed(usize),
    /// Their time ran out before they had made a move.
    Absent,
}

/// What an onlooker sees of a game.
pub(crate) struct Glance {
    pub(crate) position: Position,
    pub(crate) moves: usize,
}

impl Fixture {
    fn to_game(&self, now: Millis) -> Hosted {
        let mut table = Table::new(Game::new(self.rules), Vec::new(), self.clock, new_seed());
        let mut holders = Vec::new();
        for (seat, contestant) in self.rules.seats().zip(self.sides.iter().cycle()) {
            match contestant {
                Contestant::Person(person) => {
                    table.seat_player(seat, person.as_player());
                    holders.push(Holder::Person(person.id.clone()));
                }
                Contestant::Computer(strength) => {
                    table.seat_computer(seat, *strength);
                    holders.push(Holder::Computer);
                }
            }
        }
        let mut record = Record::new(table);
        record.set_tag("Event", &self.competition.name);
        record.set_tag("Round", &self.competition.round.to_string());
        let host = PlayerId::from(self.competition.id.clone());
        let mut hosted = Hosted::new(record, holders, host, self.is_public, now);
        hosted.id = self.id.clone();
        hosted.record.forgo_rating();
        hosted.state.sets_each = self.rules.has_teams();
        hosted.state.competition = Some(Box::new(self.competition.clone()));
        if self.is_rated {
            // A game with a computer, or a race that has shrunk to five, is played unrated.
            let _ = hosted.make_rated();
        }
        hosted
    }
}

impl Games {
    /// Each must be one that does not exist yet.
    pub(crate) async fn begin_fixtures(&self, fixtures: &[Fixture]) -> Answer<()> {
        let Some(first) = fixtures.first() else {
            return Ok(());
        };
        let host = first.competition.id.clone().into();
        if self.rooms().store().open_games(host).await?.in_all >= OPEN_GAMES {
            return Err(ApiError::too_many(text!("api-server-full")));
        }
        for some in fixtures.chunks(BEGUN_AT_ONCE) {
            for outcome in join_all(some.iter().map(|fixture| self.begin_fixture(fixture))).await {
                outcome?;
            }
        }
        Ok(())
    }

    async fn begin_fixture(&self, fixture: &Fixture) -> Answer<()> {
        let mut hosted = fixture.to_game(self.rooms().now());
        hosted.state.ratings = self.ratings_at(&hosted).await?;
        self.rooms().add(hosted).await?;
        Ok(())
    }

    pub(crate) async fn progress_of(&self, ids: Vec<GameId>) -> Answer<Vec<Progress>> {
        let progress = |is_over| match is_over {
            None => Progress::Missing,
            Some(false) => Progress::Unfinished,
            Some(true) => Progress::Over,
        };
        let found = self.rooms().store().which_are_over(ids).await?;
        Ok(found.into_iter().map(progress).collect())
    }

    /// By side. `None` if the game has no result: it was called off, or cannot be read.
    pub(crate) async fn placings(&self, id: &GameId) -> Answer<Option<Vec<Placing>>> {
        let Some(room) = self.unless_damaged(id).await? else {
            return Ok(None);
        };
        let hosted = room.hosted().await;
        if hosted.record.is_called_off() {
            return Ok(None);
        }
        let sides = hosted.game().rules().sides();
        Ok(sides
            .map(|side| hosted.placing(side.first_seat()))
            .collect())
    }

    /// Resigns for the sides with these indexes, or with `None` calls the game off.
    pub(crate) async fn cut_short(&self, id: &GameId, leavers: Option<Vec<usize>>) -> Answer<()> {
        let Some(room) = self.unless_damaged(id).await? else {
            return Ok(());
        };
        let cutting = room.change(move |change| match leavers {
            _ if change.hosted.is_over() => Ok(()),
            Some(sides) => change.resign_sides(&sides),
            None => change.call_off(),
        });
        cutting.await
    }

    /// The id of the tournament that a game belongs to, if any.
    pub(crate) async fn tournament_of(&self, id: &GameId) -> Answer<Option<String>> {
        let room = self.rooms().get(id).await?;
        let hosted = room.hosted().await;
        Ok(hosted
            .state
            .competition
            .as_ref()
            .map(|competition| competition.id.clone()))
    }

    pub(crate) async fn glance(&self, id: &GameId) -> Answer<Glance> {
        let room = self.rooms().get(id).await?;
        let hosted = room.hosted().await;
        Ok(Glance {
            position: *hosted.game().position(),
            moves: hosted.game().move_count(),
        })
    }
}

impl Hosted {
    pub(super) fn is_competing(&self) -> bool {
        self.state.competition.is_some()
    }

    fn has_side_moved(&self, seat: Seat) -> bool {
        let rules = self.game().rules();
        // Before a seat's first turn, each other can have moved once and left.
        let mut opening = self.game().entries().iter().take(2 * rules.players());
        opening.any(|entry| rules.is_same_side(entry.turn, seat) && entry.as_move().is_some())
    }

    pub(super) fn has_every_side_moved(&self) -> bool {
        self.game()
            .rules()
            .seats()
            .all(|seat| self.has_side_moved(seat))
    }

    pub(super) fn awaits_first_move(&self) -> bool {
        self.game()
            .turn()
            .is_some_and(|seat| self.person_in(seat).is_some() && !self.has_side_moved(seat))
    }

    /// When the person to move has held up a tournament for too long, whatever their clock says.
    pub(super) fn forfeit_deadline(&self) -> Option<Millis> {
        let no_show = self.state.competition.as_ref()?.no_show;
        self.person_in(self.game().turn()?)?;
        let patience = match self.table().time_control() {
            _ if self.awaits_first_move() => no_show,
            None => no_show.max(LONGEST_THOUGHT),
            Some(_) => return None,
        };
        Some(self.state.moved_at + patience)
    }

    fn placing(&self, seat: Seat) -> Option<Placing> {
        let has_timed_out = self.table().departure(seat) == Some(HappeningKind::TimedOut);
        if has_timed_out && !self.has_side_moved(seat) {
            return Some(Placing::Absent);
        }
        self.game().place(seat).map(Placing::Placed)
    }
}

impl Change<'_> {
    pub(super) fn forfeit_if_overdue(&mut self) -> Answer<()> {
        // Otherwise the turn has only just passed on, and the deadline is still the last player's.
        let is_same_turn = self.hosted.table().revision() == self.hosted.state.revision;
        let is_overdue = self
            .hosted
            .forfeit_deadline()
            .is_some_and(|deadline| deadline <= self.now);
        if is_same_turn
            && is_overdue
            && let Some(seat) = self.hosted.game().turn()
        {
            self.hosted
                .record
                .table
                .replay(Action::Timeout(seat), self.now)?;
        }
        Ok(())
    }

    fn resign_sides(&mut self, indexes: &[usize]) -> Answer<()> {
        for side in self.hosted.game().rules().sides() {
            let seat = side.first_seat();
            if indexes.contains(&side.index()) && self.hosted.game().is_contending(seat) {
                self.hosted
                    .record
                    .table
                    .apply(seat, Command::Resign, self.now)?;
            }
        }
        Ok(())
    }
}
