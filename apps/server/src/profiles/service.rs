use std::sync::Arc;

use starhop_career::GameKind;
use starhop_protocol::people::{Leaderboard, ListedPlayer, People, PlayerProfile, Relation};
use starhop_words::text;

use super::{queries, relations};
use crate::accounts::player_named;
use crate::error::{Answer, ApiError};
use crate::ids::PlayerId;
use crate::limits::{PLAYERS_LISTED, RELATIONS_A_PLAYER};
use crate::online::Online;
use crate::players::{Person, Players};
use crate::storage::Database;

pub(crate) struct Profiles {
    database: Database,
    pub(super) players: Arc<Players>,
    online: Arc<Online>,
}

impl Profiles {
    pub(crate) fn new(database: Database, players: Arc<Players>, online: Arc<Online>) -> Profiles {
        Profiles {
            database,
            players,
            online,
        }
    }

    pub(crate) async fn named(&self, username: String) -> Answer<Person> {
        let named = self
            .database
            .read(move |db| player_named(db, &username))
            .await?;
        let player = named.ok_or_else(|| ApiError::not_found(text!("api-no-such-username")))?;
        self.players.find(player).await
    }

    pub(crate) async fn profile(
        &self,
        person: Person,
        reader: Option<PlayerId>,
    ) -> Answer<PlayerProfile> {
        let mut profile = PlayerProfile {
            id: person.id.to_string(),
            name: person.name,
            has_account: person.has_account,
            is_online: self.online.is_here(&person.id),
            ..PlayerProfile::default()
        };
        let reading = self.database.read(move |db| {
            profile.ratings = queries::ratings(db, &person.id)?;
            profile.games = queries::past_games(db, &person.id)?;
            if let Some(reader) = reader.filter(|reader| *reader != person.id) {
                profile.score = Some(queries::score(db, &reader, &person.id)?);
                profile.relation = relations::relation(db, &reader, &person.id)?;
            }
            Ok(profile)
        });
        reading.await
    }

    pub(crate) async fn leaderboard(&self, kind: Option<&str>) -> Answer<Leaderboard> {
        let kind = kind.map_or(Some(GameKind::default()), GameKind::from_name);
        let kind = kind.ok_or_else(|| ApiError::not_found(text!("api-no-such-kind")))?;
        let reading = self.database.read(move |db| {
            Ok(Leaderboard {
                kind: kind.to_string(),
                kinds: queries::kinds_played(db)?,
                leaders: queries::leaders(db, kind)?,
            })
        });
        reading.await
    }

    pub(crate) async fn people(&self, reader: Option<PlayerId>) -> Answer<People> {
        let reading = self.database.read(move |db| {
            let followed = relations::listed(db, reader.as_ref(), Relation::Followed)?;
            Ok((
                followed,
                relations::listed(db, reader.as_ref(), Relation::Blocked)?,
            ))
        });
        let (mut followed, blocked) = reading.await?;
        for player in &mut followed {
            player.is_online = self.online.is_here(&player.id.clone().into());
        }
        followed.sort_by_key(|player| !player.is_online);

        let everyone = self.online.everyone();
        let online_count = everyone.len();
        let mut online: Vec<ListedPlayer> = everyone
            .into_iter()
            .filter(|person| person.has_account)
            .map(listed_online)
            .collect();
        online.sort_by_cached_key(|player| player.name.to_lowercase());
        online.truncate(PLAYERS_LISTED as usize);
        online.retain(|player| blocked.iter().all(|other| other.id != player.id));
        Ok(People {
            online,
            online_count,
            followed,
            blocked,
        })
    }

    pub(super) async fn relate(
        &self,
        player: PlayerId,
        other: PlayerId,
        relation: Relation,
    ) -> Answer<()> {
        if player == other {
            return Err(ApiError::invalid(text!("api-not-yourself")));
        }
        let other = self.players.find(other).await?.id;
        if !self
            .database
            .write(move |db| relations::set(db, &player, &other, relation))
            .await?
        {
            return Err(ApiError::too_many(text!(
                "api-too-many-relations",
                most = RELATIONS_A_PLAYER
            )));
        }
        Ok(())
    }
}

fn listed_online(person: Person) -> ListedPlayer {
    ListedPlayer {
        id: person.id.into(),
        name: person.name,
        is_online: true,
    }
}

impl AsRef<Players> for Profiles {
    fn as_ref(&self) -> &Players {
        &self.players
    }
}
