//! One player's page: `players/ID`, and then the kind of game whose graph is shown.

use serde_json::json;
use starhop_career::GameKind;
use starhop_protocol::SeatRating;
use starhop_protocol::people::{KindRating, PastGame, PlayerProfile, Relation};
use starhop_protocol::portal::{InputKind, PortalButton, PortalPage, PortalRow, PortalSection};
use starhop_words::{Text, text};

use super::admin::powers_over;
use super::parts::{
    Call, button, facts, input, list, marked, name_or_gap, page, row, section, to_game, to_page,
};
use super::service::{Portal, Reader, kind_in, kind_path};
use crate::error::Answer;

impl Portal {
    pub(super) async fn profile(
        &self,
        reader: &Reader,
        id: &str,
        kind: &[&str],
    ) -> Answer<PortalPage> {
        let person = self.games.players.find(id.to_owned().into()).await?;
        let profile = self.profiles.profile(person.clone(), reader.id()).await?;
        let mut sections = Vec::new();
        if !reader.is(id) {
            sections.push(self.between_us(reader, &profile));
        }
        sections.push(ratings(&profile, kind_in(kind)));
        if !profile.games.is_empty() {
            let rows = profile.games.iter().map(game_row).collect();
            sections.push(list(text!("portal-past-games"), rows, Text::default()));
        }
        if reader.is_admin && !reader.is(id) {
            sections.push(powers_over(&person));
        }
        let mut about = vec![if profile.is_online {
            text!("portal-is-online")
        } else {
            text!("portal-is-away")
        }];
        if !profile.has_account {
            about.push(text!("portal-guest"));
        }
        Ok(PortalPage {
            about: facts(about).to_string(),
            ..page(profile.name.into(), sections)
        })
    }

    fn between_us(&self, reader: &Reader, profile: &PlayerProfile) -> PortalSection {
        let score = profile.score.clone().unwrap_or_default();
        let mut note = text!("portal-never-met");
        if score.games > 0 {
            note = text!(
                "portal-score",
                won = score.won,
                drawn = score.drawn,
                lost = score.lost
            );
        }
        let id = &profile.id;
        let mut buttons = Vec::new();
        if profile.has_account && profile.relation != Relation::Blocked {
            buttons.push(marked(self.challenge_button(reader, Some(&profile.name))));
        }
        match profile.relation {
            Relation::Blocked => {
                buttons.push(relation_button(id, text!("portal-unblock"), Relation::None))
            }
            Relation::Followed => buttons.push(relation_button(
                id,
                text!("portal-unfollow"),
                Relation::None,
            )),
            Relation::None if profile.has_account => buttons.push(relation_button(
                id,
                text!("portal-follow"),
                Relation::Followed,
            )),
            Relation::None => {}
        }
        if profile.relation != Relation::Blocked {
            let blocking = relating(id, Relation::Blocked);
            buttons.push(blocking.form_button(
                text!("portal-block"),
                text!("portal-block-help"),
                Vec::new(),
            ));
        }
        buttons.push(report_button(id, None));
        section(Text::default(), note, buttons)
    }
}

fn relating(id: &str, relation: Relation) -> Call {
    Call::new("PUT", format!("me/relations/{id}")).with(json!({ "relation": relation }))
}

pub(super) fn relation_button(id: &str, label: Text, relation: Relation) -> PortalButton {
    button(label, relating(id, relation))
}

pub(super) fn report_button(player: &str, game: Option<&str>) -> PortalButton {
    let call = Call::new("POST", "reports").with(json!({ "player": player, "game": game }));
    let text = input("text", text!("portal-report-text"), InputKind::Text);
    call.then_tell(text!("portal-reported")).form_button(
        text!("portal-report"),
        text!("portal-report-help"),
        vec![text],
    )
}

fn ratings(profile: &PlayerProfile, kind: Option<String>) -> PortalSection {
    let chosen = profile
        .ratings
        .iter()
        .find(|rating| Some(&rating.kind) == kind.as_ref());
    let shown = chosen.or(profile.ratings.first());
    let rating_row = |rating: &KindRating| {
        let games = if rating.provisional {
            text!("stats-provisional", count = rating.games)
        } else {
            text!("stats-rated-games", count = rating.games)
        };
        PortalRow {
            value: SeatRating::new(rating.rating, rating.provisional)
                .text()
                .to_string(),
            is_marked: Some(rating) == shown,
            target: Some(to_page(format!(
                "players/{}/{}",
                profile.id,
                kind_path(&rating.kind)
            ))),
            ..row(rating.label.clone().into(), games)
        }
    };
    let rows = profile.ratings.iter().map(rating_row).collect();
    let history = shown
        .map(|rating| rating.history.clone())
        .filter(|history| history.len() > 1);
    PortalSection {
        graph: history.unwrap_or_default(),
        ..list(text!("portal-ratings"), rows, text!("portal-no-ratings"))
    }
}

fn game_row(game: &PastGame) -> PortalRow {
    let result = match game.result.as_str() {
        "won" => text!("filter-won"),
        "drawn" => text!("filter-drawn"),
        _ if game.others.len() > 1 => text!("place", place = game.place),
        _ => text!("filter-lost"),
    };
    let kind = GameKind::from_name(&game.kind).unwrap_or_default().label();
    let others = Text::all_of(game.others.iter().map(|name| name_or_gap(name)));
    PortalRow {
        value: format!("{:+}", game.change),
        target: Some(to_game(&game.id)),
        ..row(others, facts([result, kind, Text::date(&game.date)]))
    }
}
