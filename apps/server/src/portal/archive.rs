//! The finished public games: `archive`, and then a search.

use serde_json::Value;
use starhop_protocol::archive::{ArchiveSearch, ArchivedGame};
use starhop_protocol::portal::{
    InputKind, PortalButton, PortalInput, PortalPage, PortalRow, PortalSequel,
};
use starhop_rules::Preset;
use starhop_words::{Text, say, text};

use super::parts::{
    Call, beginning_at, button, choice, facts, list, marked, opponents, optional, page, row,
    study_button, to_game, to_page,
};
use super::service::Portal;
use crate::error::{Answer, ApiError};

/// A page's path has only letters and digits.
pub(super) fn search_id(search: &ArchiveSearch) -> String {
    hex::encode(serde_json::to_vec(search).unwrap_or_default())
}

fn read_search(id: &str) -> Option<ArchiveSearch> {
    serde_json::from_slice(&hex::decode(id).ok()?).ok()
}

impl Portal {
    pub(super) async fn archive(&self, id: Option<&str>) -> Answer<PortalPage> {
        let search = id.map_or(Some(ArchiveSearch::default()), read_search);
        let search = search.ok_or_else(|| ApiError::not_found(text!("api-no-such-route")))?;
        let found = self.lobby.search(&search).await?;
        let when_empty = match found.next {
            Some(_) => text!("archive-none-so-far"),
            None => text!("archive-none"),
        };
        let mut games = list(
            heading(&search),
            found.games.iter().map(game_row).collect(),
            when_empty,
        );
        games.buttons.push(search_button(&search));
        if search != ArchiveSearch::default() {
            games
                .buttons
                .push(button(text!("archive-all"), to_page("archive")));
        }
        if found.next.is_some() {
            let older = ArchiveSearch {
                before: found.next,
                ..search
            };
            games.buttons.push(button(
                text!("archive-older"),
                to_page(format!("archive/{}", search_id(&older))),
            ));
        }
        Ok(PortalPage {
            about: say!("archive-about"),
            ..page(text!("portal-archive"), vec![games])
        })
    }
}

fn presets() -> Vec<(Text, Value)> {
    Preset::ALL
        .map(|preset| (preset.label(), preset.name().into()))
        .into()
}

fn results() -> Vec<(Text, Value)> {
    vec![
        (text!("filter-won"), "won".into()),
        (text!("filter-drawn"), "drawn".into()),
        (text!("filter-lost"), "lost".into()),
    ]
}

/// What was searched for.
fn heading(search: &ArchiveSearch) -> Text {
    let label = |choices: Vec<(Text, Value)>, chosen: &str| {
        let found = choices.into_iter().find(|(_, value)| value == chosen);
        found.map_or(chosen.into(), |(label, _)| label)
    };
    let terms = [
        search.player.as_ref().map(Text::from),
        search.rules.as_ref().map(|rules| label(presets(), rules)),
        search
            .result
            .as_ref()
            .map(|result| label(results(), result)),
        search
            .from
            .as_ref()
            .map(|day| text!("archive-since", date = Text::date(day))),
        search
            .to
            .as_ref()
            .map(|day| text!("archive-until", date = Text::date(day))),
    ];
    facts(terms.into_iter().flatten())
}

fn search_button(search: &ArchiveSearch) -> PortalButton {
    let typed = |name, label, kind, text: &Option<String>| PortalInput {
        text: text.clone().unwrap_or_default(),
        ..optional(name, label, kind)
    };
    let chosen =
        |name, label, any: Text, mut choices: Vec<(Text, Value)>, value: &Option<String>| {
            choices.insert(0, (any, Value::Null));
            beginning_at(value.clone(), choice(name, label, choices))
        };
    let inputs = vec![
        typed(
            "player",
            text!("archive-player"),
            InputKind::Text,
            &search.player,
        ),
        chosen(
            "rules",
            text!("setup-preset"),
            text!("filter-any-rules"),
            presets(),
            &search.rules,
        ),
        chosen(
            "result",
            text!("page-result"),
            text!("filter-any-result"),
            results(),
            &search.result,
        ),
        typed("from", text!("archive-from"), InputKind::Date, &search.from),
        typed("to", text!("archive-to"), InputKind::Date, &search.to),
    ];
    let call = Call::new("POST", "archive/page").then(PortalSequel::Open {
        path: "archive/".to_owned(),
    });
    marked(call.form_button(
        text!("archive-search"),
        text!("archive-search-help"),
        inputs,
    ))
}

fn game_row(ArchivedGame { game, date }: &ArchivedGame) -> PortalRow {
    let listing = &game.listing;
    let mut details: Vec<Text> = game.winners.iter().map(Text::from).collect();
    details.extend([
        Text::from(&listing.summary),
        text!("count-moves", count = listing.moves),
        Text::date(date),
    ]);
    PortalRow {
        target: Some(to_game(&listing.id)),
        buttons: vec![study_button(&listing.id)],
        ..row(
            opponents(listing.names.iter().map(Text::from).collect()),
            facts(details),
        )
    }
}
