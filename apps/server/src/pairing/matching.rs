//! Who of those that wait should play whom.

use starhop_protocol::people::SeekRequest;
use starhop_rules::{Preset, Rules};
use starhop_table::{Millis, TimeControl};
use starhop_words::{Text, text};

use crate::error::{Answer, ApiError};
use crate::ids::PlayerId;
use crate::players::Person;

pub(crate) const POOL_SIZES: [usize; 4] = [2, 3, 4, 6];
/// How far from their own a rating may be for someone who has just come, and how fast that widens.
const FIRST_GAP: u64 = 150;
const GAP_A_SECOND: u64 = 20;

/// Those who ask for the same are one pool.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Terms {
    pub(crate) clock: TimeControl,
    pub(crate) players: usize,
    pub(crate) is_rated: bool,
}

impl Terms {
    pub(super) fn of(request: &SeekRequest) -> Answer<Terms> {
        if !POOL_SIZES.contains(&request.players) {
            return Err(ApiError::invalid(text!("api-pool-size")));
        }
        Ok(Terms {
            clock: TimeControl::parse(&request.clock)
                .map_err(|bad| ApiError::invalid(bad.text()))?,
            players: request.players,
            is_rated: request.rated,
        })
    }

    pub(super) fn rules(self) -> Rules {
        Rules::new(Preset::Tournament).for_players(self.players)
    }

    pub(super) fn label(self) -> Text {
        let rated = if self.is_rated {
            text!("client-rated")
        } else {
            text!("client-not-rated")
        };
        Text::list([
            self.clock.label(),
            text!("pool-players", count = self.players),
            rated,
        ])
    }
}

#[derive(Clone)]
pub(super) struct Seeker {
    pub(super) person: Person,
    pub(super) terms: Terms,
    pub(super) rating: i32,
    pub(super) blocked: Vec<PlayerId>,
    pub(super) since: Millis,
}

impl Seeker {
    fn gap_to(&self, other: &Seeker) -> u64 {
        self.rating.abs_diff(other.rating).into()
    }

    fn accepts(&self, other: &Seeker, now: Millis) -> bool {
        let widest = FIRST_GAP + GAP_A_SECOND * now.saturating_sub(self.since) / 1_000;
        self.terms == other.terms
            && self.gap_to(other) <= widest
            && !self.blocked.contains(&other.person.id)
    }
}

/// Whoever has waited longest gets those nearest in rating. Everyone at a table accepts everyone else.
pub(super) fn tables(mut waiting: Vec<&Seeker>, now: Millis) -> Vec<Vec<Seeker>> {
    waiting.sort_by_key(|seeker| seeker.since);
    let mut tables = Vec::new();
    while !waiting.is_empty() {
        let first = waiting.remove(0);
        let mut others = waiting.clone();
        others.retain(|other| first.accepts(other, now));
        others.sort_by_key(|other| first.gap_to(other));
        let mut table = vec![first];
        for other in others {
            let suits = |seated: &&Seeker| seated.accepts(other, now) && other.accepts(seated, now);
            if table.len() < first.terms.players && table.iter().all(suits) {
                table.push(other);
            }
        }
        if table.len() == first.terms.players {
            waiting.retain(|seeker| {
                table
                    .iter()
                    .all(|seated| seated.person.id != seeker.person.id)
            });
            tables.push(table.into_iter().cloned().collect());
        }
    }
    tables
}

#[cfg(test)]
mod tests {
    use super::*;

    fn seekers(players: usize, ratings: &[i32]) -> Vec<Seeker> {
        let seeker = |&rating: &i32| Seeker {
            person: Person::guest(PlayerId::random(), String::new()),
            terms: Terms {
                clock: "5m+3s".parse().unwrap(),
                players,
                is_rated: true,
            },
            rating,
            blocked: Vec::new(),
            since: 0,
        };
        ratings.iter().map(seeker).collect()
    }

    fn paired(seekers: &[Seeker], seconds: u64) -> Vec<Vec<i32>> {
        let tables = tables(seekers.iter().collect(), seconds * 1_000);
        tables
            .iter()
            .map(|table| table.iter().map(|seeker| seeker.rating).collect())
            .collect()
    }

    #[test]
    fn the_nearest_are_paired_at_once_and_the_rest_after_a_wait() {
        let waiting = seekers(2, &[1_500, 1_640, 1_520, 2_000]);
        assert_eq!(paired(&waiting, 0), [[1_500, 1_520]]);
        assert_eq!(paired(&waiting, 11), [[1_500, 1_520], [1_640, 2_000]]);
    }

    #[test]
    fn a_newcomer_is_not_given_whoever_has_waited_long() {
        let mut waiting = seekers(2, &[2_000, 1_500]);
        waiting[1].since = 60_000;
        assert!(paired(&waiting, 60).is_empty());
    }

    #[test]
    fn nobody_sits_with_someone_whom_they_block_or_who_wants_another_game() {
        let mut waiting = seekers(3, &[1_500, 1_501, 1_502, 1_503, 1_504]);
        waiting[2].blocked = vec![waiting[1].person.id.clone()];
        waiting[3].terms.is_rated = false;
        assert_eq!(paired(&waiting, 600), [[1_500, 1_501, 1_504]]);
    }
}
