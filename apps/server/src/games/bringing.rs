//! Games that the server brings people together for: a challenge, and a table from a pool.

use std::sync::Arc;

use starhop_protocol::NewGame;
use starhop_rules::Seat;

use super::holder::Holder;
use super::hosted::Hosted;
use super::service::Games;
use super::setup;
use super::state::Origin;
use crate::error::Answer;
use crate::ids::GameId;
use crate::players::Person;

impl Games {
    /// A game of two, with a seat kept for the rival. While it is unfinished, the same challenge gets it again.
    pub(crate) async fn challenge(
        self: &Arc<Games>,
        host: &Person,
        rival: &Person,
        mut terms: NewGame,
        is_rated: bool,
    ) -> Answer<GameId> {
        self.check_key(terms.key.as_deref())?;
        self.players
            .check_welcome(host.id.clone(), vec![rival.id.clone()])
            .await?;
        terms.seats = vec!["me".to_owned(), "open".to_owned()];
        if rand::random() {
            terms.seats.reverse();
        }
        let now = self.rooms().now();
        let mut hosted = setup::requested(&terms, host, now)?;
        for seat in open_seats(&hosted) {
            hosted.sit(
                seat,
                Holder::Reserved(rival.id.clone()),
                rival.as_player(),
                now,
            );
        }
        hosted.state.origin = Origin::Challenge;
        let clock = terms.clock.unwrap_or_default();
        let rules = hosted.game().rules();
        hosted.state.creation_key =
            Some(format!("challenge {} {rules} {clock} {is_rated}", rival.id));
        if is_rated {
            hosted.make_rated()?;
        }
        self.add_for_id(hosted).await
    }

    /// A game with these people in its seats, in this order. There is at least one.
    pub(crate) async fn seat_together(
        self: &Arc<Games>,
        people: &[Person],
        mut terms: NewGame,
        is_rated: bool,
    ) -> Answer<GameId> {
        terms.seats = vec!["open".to_owned(); people.len()];
        let now = self.rooms().now();
        let mut hosted = setup::requested(&terms, &people[0], now)?;
        for (seat, person) in open_seats(&hosted).into_iter().zip(people) {
            hosted.sit(
                seat,
                Holder::Person(person.id.clone()),
                person.as_player(),
                now,
            );
        }
        hosted.state.origin = Origin::Pool;
        if is_rated {
            hosted.make_rated()?;
        }
        hosted.settle(now);
        self.add_for_id(hosted).await
    }

    /// A game against computers, for someone who has given the server's key already.
    pub(crate) async fn seat_alone(
        self: &Arc<Games>,
        person: &Person,
        terms: &NewGame,
    ) -> Answer<GameId> {
        self.add_for_id(setup::requested(terms, person, self.rooms().now())?)
            .await
    }

    async fn add_for_id(self: &Arc<Games>, hosted: Hosted) -> Answer<GameId> {
        let room = self.add(hosted).await?;
        let id = room.hosted().await.id.clone();
        Ok(id)
    }
}

fn open_seats(hosted: &Hosted) -> Vec<Seat> {
    hosted.seats_where(|_, holder| holder.is_open()).collect()
}
