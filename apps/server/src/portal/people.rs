//! Lists of players: who is here, who is best, and who sits at one table.

use starhop_career::GameKind;
use starhop_protocol::SeatRating;
use starhop_protocol::people::{Leader, ListedPlayer, Relation};
use starhop_protocol::portal::{InputKind, PortalPage, PortalRow, PortalSequel};
use starhop_words::{Text, say, text};

use super::admin::end_game_button;
use super::parts::{Call, button, input, list, marked_if, page, player_row, to_game, to_page};
use super::profile::{relation_button, report_button};
use super::service::{Portal, Reader, kind_in, kind_path};
use crate::error::Answer;

impl Portal {
    pub(super) async fn people(&self, reader: &Reader) -> Answer<PortalPage> {
        let people = self.profiles.people(reader.id()).await?;
        let rows = |players: &[ListedPlayer]| {
            players
                .iter()
                .map(|player| self.listed_row(reader, player))
                .collect()
        };
        let mut online = list(
            text!("portal-online-now"),
            rows(&people.online),
            text!("portal-nobody-online"),
        );
        let finding = Call::new("POST", "people/find").then(PortalSequel::Open {
            path: "players/".to_owned(),
        });
        let name = input("name", text!("portal-their-username"), InputKind::Text);
        online
            .buttons
            .push(finding.form_button(text!("portal-find"), Text::default(), vec![name]));
        let followed = list(
            text!("portal-followed"),
            rows(&people.followed),
            text!("portal-follow-help"),
        );
        let mut sections = vec![online, followed];
        if !people.blocked.is_empty() {
            let rows = people.blocked.iter().map(blocked_row).collect();
            sections.push(list(text!("portal-blocked"), rows, Text::default()));
        }
        Ok(PortalPage {
            about: say!("portal-online-count", count = people.online_count),
            is_live: true,
            ..page(text!("portal-players"), sections)
        })
    }

    fn listed_row(&self, reader: &Reader, player: &ListedPlayer) -> PortalRow {
        if reader.is(&player.id) {
            return player_row(&player.id, &player.name, text!("name-you"));
        }
        let presence = if player.is_online {
            text!("portal-is-online")
        } else {
            text!("portal-is-away")
        };
        PortalRow {
            buttons: vec![self.challenge_button(reader, Some(&player.name))],
            ..player_row(&player.id, &player.name, presence)
        }
    }

    pub(super) async fn leaderboard(&self, reader: &Reader, kind: &[&str]) -> Answer<PortalPage> {
        let board = self.profiles.leaderboard(kind_in(kind).as_deref()).await?;
        let label = |kind: &str| GameKind::from_name(kind).unwrap_or_default().label();
        let rows = (1..)
            .zip(&board.leaders)
            .map(|(rank, leader)| leader_row(reader, rank, leader));
        let mut leaders = list(
            label(&board.kind),
            rows.collect(),
            text!("portal-no-leaders"),
        );
        for other in board.kinds.iter().filter(|&other| *other != board.kind) {
            let path = format!("leaderboard/{}", kind_path(other));
            leaders
                .buttons
                .push(marked_if(false, label(other), to_page(path)));
        }
        Ok(PortalPage {
            about: say!("portal-leaderboard-about"),
            ..page(text!("portal-leaderboard"), vec![leaders])
        })
    }

    pub(super) async fn table(&self, reader: &Reader, game: &str) -> Answer<PortalPage> {
        let room = self.games.rooms().get(&game.to_owned().into()).await?;
        let hosted = room.hosted().await.clone();
        let mut rows: Vec<PortalRow> = Vec::new();
        let mut seen = Vec::new();
        for id in hosted.people() {
            let found = self.games.players.find(id.clone()).await;
            let Some(person) = found.ok().filter(|_| !seen.contains(&id)) else {
                continue;
            };
            let standing = if person.has_account {
                Text::default()
            } else {
                text!("portal-guest")
            };
            let mut row = player_row(&id.to_string(), &person.name, standing);
            if reader.id().is_some_and(|own| own != id) {
                row.buttons.push(report_button(&id.to_string(), Some(game)));
            }
            rows.push(row);
            seen.push(id);
        }
        let mut people = list(Text::default(), rows, text!("page-listing-empty-table"));
        people
            .buttons
            .push(button(text!("control-back-to-game"), to_game(game)));
        if reader.is_admin && !hosted.is_over() {
            people.buttons.push(end_game_button(game));
        }
        Ok(page(text!("portal-table"), vec![people]))
    }
}

fn blocked_row(player: &ListedPlayer) -> PortalRow {
    PortalRow {
        buttons: vec![relation_button(
            &player.id,
            text!("portal-unblock"),
            Relation::None,
        )],
        ..player_row(&player.id, &player.name, Text::default())
    }
}

fn leader_row(reader: &Reader, rank: usize, leader: &Leader) -> PortalRow {
    PortalRow {
        lead: rank.to_string(),
        value: SeatRating::new(leader.rating, leader.provisional)
            .text()
            .to_string(),
        is_marked: reader.is(&leader.id),
        ..player_row(
            &leader.id,
            &leader.name,
            text!("stats-rated-games", count = leader.games),
        )
    }
}
