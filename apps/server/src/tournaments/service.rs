use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;
use std::time::Duration;

use parking_lot::Mutex;
use starhop_career::GameKind;
use starhop_protocol::tournaments::{NewTournament, TournamentCommand, TournamentRequest};
use starhop_table::{Millis, Player, Time};
use starhop_words::text;
use tokio::time::sleep;

use super::commands::Sender;
use super::desk::{Desk, Snapshot};
use super::making;
use super::organised::Organised;
use super::queries::{self, ListedTournament, Save};
use crate::error::{Answer, ApiError};
use crate::games::{EventKind, Games, Subscription};
use crate::ids::{PlayerId, TournamentId};
use crate::limits::TOURNAMENTS_AN_ORGANISER;
use crate::players::{Person, Players, checked_name};
use crate::ratings::seat_rating;
use crate::storage::Database;
use crate::uninterrupted::to_the_end;

const BETWEEN_ALARMS: Duration = Duration::from_millis(200);
const BETWEEN_CHORES: Duration = Duration::from_secs(2);
/// Games are looked at now and then even without news, in case the end of one could not be read.
const CHORES_BETWEEN_LOOKS: usize = 15;
/// How long a tournament in which nothing is under way stays in memory unused.
const IDLE: Millis = 60_000;

pub(crate) struct Tournaments {
    pub(super) database: Database,
    pub(super) games: Arc<Games>,
    pub(super) time: Time,
    desks: Mutex<HashMap<TournamentId, Arc<Desk>>>,
    /// Held while one is read, so that it is never in memory twice.
    loading: tokio::sync::Mutex<()>,
    /// New ones are counted and saved one at a time.
    creating: tokio::sync::Mutex<()>,
}

impl Tournaments {
    pub(crate) fn new(database: Database, games: Arc<Games>, time: Time) -> Tournaments {
        Tournaments {
            database,
            games,
            time,
            desks: Mutex::default(),
            loading: tokio::sync::Mutex::default(),
            creating: tokio::sync::Mutex::default(),
        }
    }

    pub(crate) fn now(&self) -> Millis {
        self.time.now()
    }

    pub(super) async fn create(
        self: &Arc<Tournaments>,
        organiser: Person,
        request: &NewTournament,
    ) -> Answer<Arc<Snapshot>> {
        self.games.check_key(request.key.as_deref())?;
        let organised = making::requested(request, organiser.id)?;
        let tournaments = self.clone();
        to_the_end(async move {
            let id = tournaments.count_and_add(organised).await?;
            tournaments.snapshot(id).await
        })
        .await
    }

    async fn count_and_add(&self, organised: Organised) -> Answer<TournamentId> {
        let _one_at_a_time = self.creating.lock().await;
        let id = organised.id.clone();
        let save = Save::new(None, &organised);
        let reading = self.database.read(move |db| {
            Ok((
                queries::made_with(db, &organised)?,
                queries::count_unfinished(db, &organised.organiser)?,
            ))
        });
        match reading.await? {
            (Some(made), _) => Ok(made),
            (_, count) if count >= TOURNAMENTS_AN_ORGANISER => Err(ApiError::too_many(text!(
                "tournament-too-many",
                count = count
            ))),
            _ => self
                .database
                .write(move |db| save.write(db))
                .await
                .map(|()| id),
        }
    }

    /// It does not wait for a change that is under way.
    pub(crate) async fn snapshot(
        self: &Arc<Tournaments>,
        id: TournamentId,
    ) -> Answer<Arc<Snapshot>> {
        Ok(self.desk(id).await?.snapshot())
    }

    /// With every result that the server has heard of.
    pub(super) async fn latest(self: &Arc<Tournaments>, id: TournamentId) -> Answer<Arc<Snapshot>> {
        let desk = self.desk(id).await?;
        let _settled = desk.stored.lock().await;
        Ok(desk.snapshot())
    }

    pub(super) async fn command(
        self: &Arc<Tournaments>,
        id: TournamentId,
        person: Person,
        request: TournamentRequest,
    ) -> Answer<Arc<Snapshot>> {
        let desk = self.desk(id).await?;
        let sender = match &request.command {
            TournamentCommand::Join { name } => {
                self.welcome(&desk.snapshot().organised, person, name.as_deref())
                    .await?
            }
            TournamentCommand::Resume { .. } => {
                self.welcome(&desk.snapshot().organised, person, None)
                    .await?
            }
            _ => Sender {
                person,
                rating: None,
            },
        };
        self.change(desk, move |organised| organised.carry_out(&sender, request))
            .await?
    }

    async fn welcome(
        &self,
        organised: &Organised,
        mut person: Person,
        name: Option<&str>,
    ) -> Answer<Sender> {
        let players = &self.games.players;
        players
            .check_welcome(person.id.clone(), vec![organised.organiser.clone()])
            .await?;
        if let Some(name) = name.filter(|&name| name != person.name) {
            person = players
                .rename(person, checked_name(name, Player::LONGEST_NAME)?)
                .await?;
        }
        let id = person.id.clone();
        let kind = GameKind::of(&organised.rules());
        let rating = self
            .database
            .read(move |db| seat_rating(db, &id, kind))
            .await?;
        Ok(Sender {
            person,
            rating: Some(rating.rating),
        })
    }

    /// A player's own, the public ones that are not over, and those that are.
    pub(crate) async fn lists(
        &self,
        player: Option<PlayerId>,
    ) -> Answer<[Vec<ListedTournament>; 3]> {
        let reading = self.database.read(move |db| {
            Ok([
                queries::own(db, player.as_ref())?,
                queries::public(db, false)?,
                queries::public(db, true)?,
            ])
        });
        reading.await
    }

    pub(super) async fn desk(self: &Arc<Tournaments>, id: TournamentId) -> Answer<Arc<Desk>> {
        if let Some(desk) = self.find(&id) {
            return Ok(desk);
        }
        to_the_end(self.clone().load(id)).await
    }

    fn find(&self, id: &TournamentId) -> Option<Arc<Desk>> {
        let desk = self.desks.lock().get(id)?.clone();
        desk.used_at.store(self.now(), SeqCst);
        Some(desk)
    }

    async fn load(self: Arc<Tournaments>, id: TournamentId) -> Answer<Arc<Desk>> {
        let _loading = self.loading.lock().await;
        if let Some(desk) = self.find(&id) {
            return Ok(desk);
        }
        let key = id.clone();
        let found = self
            .database
            .read(move |db| queries::load(db, &key))
            .await?;
        let organised = found.ok_or_else(|| ApiError::not_found(text!("tournament-unknown")))?;
        if !organised.play.is_sound() {
            return Err(self
                .database
                .damaged("a tournament's rows do not fit together"));
        }
        let desk = Arc::new(Desk::new(organised));
        // The last server may have stopped half way through a round's games. A failure is tried again with the chores.
        let _ = self.settle(&desk, &mut *desk.stored.lock().await).await;
        desk.used_at.store(self.now(), SeqCst);
        self.desks.lock().insert(id, desk.clone());
        Ok(desk)
    }

    /// Never returns.
    pub(crate) async fn keep_running(self: &Arc<Tournaments>, events: Subscription) {
        while self.wake_stored().await.is_err() {
            sleep(BETWEEN_CHORES).await;
        }
        tokio::join!(
            self.follow(events),
            self.keep_ringing_alarms(),
            self.keep_doing_chores()
        );
    }

    async fn wake_stored(self: &Arc<Tournaments>) -> Answer<()> {
        for id in self.database.read(queries::awake).await? {
            // One that is damaged must not stop the others. The cause is logged where it is found.
            let _ = self.desk(id).await;
        }
        Ok(())
    }

    async fn follow(self: &Arc<Tournaments>, mut events: Subscription) {
        loop {
            let event = events.next().await;
            if event.kind == EventKind::Ended
                && let Ok(Some(id)) = self.games.tournament_of(&event.game).await
                && let Ok(desk) = self.desk(id.into()).await
            {
                self.stir(desk);
            }
        }
    }

    fn stir_where(self: &Arc<Tournaments>, needs_look: impl Fn(&Desk) -> bool) {
        for desk in self.desks.lock().values().filter(|desk| needs_look(desk)) {
            self.stir(desk.clone());
        }
    }

    async fn keep_ringing_alarms(self: &Arc<Tournaments>) {
        loop {
            sleep(BETWEEN_ALARMS).await;
            self.stir_where(|desk| {
                !desk.is_unsettled.load(SeqCst) && desk.snapshot().organised.is_due(self.now())
            });
        }
    }

    async fn keep_doing_chores(self: &Arc<Tournaments>) {
        for chore in (0..CHORES_BETWEEN_LOOKS).cycle() {
            sleep(BETWEEN_CHORES).await;
            self.stir_where(|desk| {
                desk.is_unsettled.load(SeqCst)
                    || (chore == 0 && desk.snapshot().organised.is_awake())
            });
            self.desks.lock().retain(|_, desk| {
                // Anyone who is using a desk holds it.
                let is_in_use =
                    Arc::strong_count(desk) > 1 || desk.used_at.load(SeqCst) + IDLE > self.now();
                is_in_use || desk.is_unsettled.load(SeqCst) || desk.snapshot().organised.is_awake()
            });
        }
    }
}

impl AsRef<Players> for Tournaments {
    fn as_ref(&self) -> &Players {
        &self.games.players
    }
}
