use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use rand::seq::SliceRandom;
use starhop_career::GameKind;
use starhop_protocol::NewGame;
use starhop_protocol::people::{ChallengeRequest, SeekInfo, SeekRequest};
use starhop_table::{Millis, Time};
use starhop_words::text;

use super::matching::{Seeker, Terms, tables};
use crate::careers::Careers;
use crate::error::{Answer, ApiError};
use crate::games::Games;
use crate::ids::{GameId, PlayerId};
use crate::online::Online;
use crate::players::{Person, Players};
use crate::profiles::{Profiles, blocked_by};
use crate::ratings::seat_rating;
use crate::storage::Database;
use crate::uninterrupted::to_the_end;

const BETWEEN_ROUNDS: Duration = Duration::from_millis(250);
/// How long someone waits before the computer is offered, unless too few are online for a table.
const PATIENCE: Millis = 15_000;
const SUMMONS_LASTS: Millis = 30_000;

enum Stage {
    Waiting {
        offers_computer: bool,
    },
    /// Their game is being made.
    Seating {
        /// They have asked to stop since, which counts if the game is not made.
        is_given_up: bool,
    },
    Seated {
        game: GameId,
        at: Millis,
    },
}

const SEATING: Stage = Stage::Seating { is_given_up: false };

struct Seek {
    seeker: Seeker,
    nonce: Option<String>,
    stage: Stage,
}

impl Seek {
    fn is_waiting(&self) -> bool {
        matches!(self.stage, Stage::Waiting { .. })
    }
}

pub(crate) struct Pairing {
    database: Database,
    games: Arc<Games>,
    careers: Arc<Careers>,
    profiles: Arc<Profiles>,
    online: Arc<Online>,
    time: Time,
    seeks: Mutex<HashMap<PlayerId, Seek>>,
}

impl Pairing {
    pub(crate) fn new(
        database: Database,
        games: Arc<Games>,
        careers: Arc<Careers>,
        profiles: Arc<Profiles>,
        online: Arc<Online>,
        time: Time,
    ) -> Pairing {
        Pairing {
            database,
            games,
            careers,
            profiles,
            online,
            time,
            seeks: Mutex::default(),
        }
    }

    pub(super) async fn challenge(
        &self,
        person: &Person,
        request: ChallengeRequest,
    ) -> Answer<GameId> {
        let rival = self.profiles.named(request.name).await?;
        if rival.id == person.id {
            return Err(ApiError::invalid(text!("api-not-yourself")));
        }
        if request.rated {
            person.check_may_be_rated()?;
        }
        let terms = NewGame {
            rules: request.rules,
            clock: request.clock,
            key: request.key,
            ..NewGame::default()
        };
        self.games
            .challenge(person, &rival, terms, request.rated)
            .await
    }

    /// Takes the place of any other seek of the player's.
    pub(super) async fn seek(&self, person: Person, request: SeekRequest) -> Answer<()> {
        self.games.check_key(request.key.as_deref())?;
        let terms = Terms::of(&request)?;
        if terms.is_rated {
            person.check_may_be_rated()?;
        }
        // A seek ends when its player goes offline, and they may have yet to ask for their news.
        let _here = self.online.listen(&person, None);
        let id = person.id.clone();
        let since = self.time.now();
        let reading = self.database.read(move |db| {
            Ok(Seeker {
                rating: seat_rating(db, &person.id, GameKind::of(&terms.rules()))?.rating,
                blocked: blocked_by(db, &person.id)?,
                person,
                terms,
                since,
            })
        });
        let seek = Seek {
            seeker: reading.await?,
            nonce: request.nonce,
            stage: Stage::Waiting {
                offers_computer: false,
            },
        };
        let mut seeks = self.seeks.lock();
        let is_settled = seeks.get(&id).is_some_and(|old| match old.stage {
            Stage::Waiting { .. } => old.seeker.terms == terms,
            Stage::Seating { .. } => true,
            Stage::Seated { .. } => old.nonce.is_some() && old.nonce == seek.nonce,
        });
        if !is_settled {
            seeks.insert(id.clone(), seek);
            self.online.ring(&id, None);
        }
        Ok(())
    }

    pub(super) fn give_up(&self, player: &PlayerId) {
        let mut seeks = self.seeks.lock();
        match seeks.get_mut(player).map(|seek| &mut seek.stage) {
            Some(Stage::Waiting { .. }) => drop(seeks.remove(player)),
            Some(Stage::Seating { is_given_up }) => *is_given_up = true,
            _ => {}
        }
        self.online.ring(player, None);
    }

    /// Ends the wait with a game against the level that suits the player. If they have a game by now, it is that one.
    pub(super) async fn play_computer(self: Arc<Pairing>, person: Person) -> Answer<GameId> {
        let level = self
            .careers
            .record_of(person.clone())
            .await?
            .matched_level
            .value;
        let Some(wanted) = self.begin_seating(&person.id) else {
            let (_, summons) = self.standing_of(&person.id);
            return summons.ok_or_else(|| ApiError::conflict("refused", text!("api-not-seeking")));
        };
        let mut terms = new_game(wanted);
        terms.seats = vec![level; wanted.players];
        terms.seats[0] = "me".to_owned();
        to_the_end(async move {
            let game = self.games.seat_alone(&person, &terms).await;
            self.end_seating(&person.id, game.as_ref().ok());
            game
        })
        .await
    }

    /// `None` unless the player is waiting.
    fn begin_seating(&self, player: &PlayerId) -> Option<Terms> {
        let mut seeks = self.seeks.lock();
        let seek = seeks.get_mut(player).filter(|seek| seek.is_waiting())?;
        seek.stage = SEATING;
        Some(seek.seeker.terms)
    }

    /// Without a game, the player goes on waiting.
    fn end_seating(&self, player: &PlayerId, game: Option<&GameId>) {
        let mut seeks = self.seeks.lock();
        if let Some(mut seek) = seeks.remove(player) {
            let is_given_up = matches!(seek.stage, Stage::Seating { is_given_up: true });
            seek.stage = match game {
                Some(game) => Stage::Seated {
                    game: game.clone(),
                    at: self.time.now(),
                },
                None => Stage::Waiting {
                    offers_computer: true,
                },
            };
            if game.is_some() || !is_given_up {
                seeks.insert(player.clone(), seek);
            }
        }
        self.online.ring(player, None);
    }

    /// What a player waits for, or the game that they have just been given.
    pub(crate) fn standing_of(&self, player: &PlayerId) -> (Option<SeekInfo>, Option<GameId>) {
        let seeks = self.seeks.lock();
        let Some(seek) = seeks.get(player) else {
            return (None, None);
        };
        if let Stage::Seated { game, .. } = &seek.stage {
            return (None, Some(game.clone()));
        }
        let info = SeekInfo {
            label: seek.seeker.terms.label().to_string(),
            offers_computer: matches!(
                seek.stage,
                Stage::Waiting {
                    offers_computer: true
                }
            ),
        };
        (Some(info), None)
    }

    pub(crate) fn waiting_for(&self, terms: Terms) -> usize {
        let seeks = self.seeks.lock();
        seeks
            .values()
            .filter(|seek| seek.is_waiting() && seek.seeker.terms == terms)
            .count()
    }

    /// Never returns.
    pub(crate) async fn keep_pairing(&self) {
        loop {
            tokio::time::sleep(BETWEEN_ROUNDS).await;
            let seating = self.next_tables().into_iter().map(|table| self.seat(table));
            futures_util::future::join_all(seating).await;
        }
    }

    fn next_tables(&self) -> Vec<Vec<Seeker>> {
        let now = self.time.now();
        let mut seeks = self.seeks.lock();
        seeks.retain(|player, seek| match seek.stage {
            Stage::Seated { at, .. } => now < at + SUMMONS_LASTS,
            _ => self.online.is_here(player),
        });
        let waiting = seeks.values().filter(|seek| seek.is_waiting());
        let tables = tables(waiting.map(|seek| &seek.seeker).collect(), now);
        for seeker in tables.iter().flatten() {
            seeks
                .entry(seeker.person.id.clone())
                .and_modify(|seek| seek.stage = SEATING);
        }
        for (player, seek) in seeks.iter_mut() {
            let is_hopeless = now >= seek.seeker.since + PATIENCE
                || self.online.count() < seek.seeker.terms.players;
            if is_hopeless
                && matches!(
                    seek.stage,
                    Stage::Waiting {
                        offers_computer: false
                    }
                )
            {
                seek.stage = Stage::Waiting {
                    offers_computer: true,
                };
                self.online.ring(player, None);
            }
        }
        tables
    }

    /// If that fails, those who may still play go on waiting.
    async fn seat(&self, mut table: Vec<Seeker>) {
        table.shuffle(&mut rand::rng());
        let mut people = Vec::new();
        for seeker in &mut table {
            people.extend(self.bring_up_to_date(seeker).await.ok());
        }
        let is_blocked = |person: &Person| {
            table
                .iter()
                .any(|seeker| seeker.blocked.contains(&person.id))
        };
        let terms = table[0].terms;
        let mut game = None;
        if people.len() == table.len() && !people.iter().any(is_blocked) {
            game = self
                .games
                .seat_together(&people, new_game(terms), terms.is_rated)
                .await
                .ok();
        }
        for seeker in table {
            let id = seeker.person.id.clone();
            if people.iter().any(|person| person.id == id) {
                self.seeks
                    .lock()
                    .entry(id.clone())
                    .and_modify(|seek| seek.seeker = seeker);
            } else {
                self.seeks.lock().remove(&id);
            }
            self.end_seating(&id, game.as_ref());
        }
    }

    /// While they waited, they may have blocked someone, or been banned or deleted.
    async fn bring_up_to_date(&self, seeker: &mut Seeker) -> Answer<Person> {
        let id = seeker.person.id.clone();
        let person = self.games.players.find(id.clone()).await?.unless_banned()?;
        seeker.blocked = self.database.read(move |db| blocked_by(db, &id)).await?;
        Ok(person)
    }
}

/// With no seats yet.
fn new_game(terms: Terms) -> NewGame {
    NewGame {
        rules: Some(terms.rules().to_string()),
        clock: Some(terms.clock.to_string()),
        ..NewGame::default()
    }
}

impl AsRef<Players> for Pairing {
    fn as_ref(&self) -> &Players {
        &self.games.players
    }
}
