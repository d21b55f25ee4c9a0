//! The page that lists tournaments, and on which one is made.

use serde_json::{Value, json};
use starhop_protocol::portal::{
    InputKind, PortalButton, PortalInput, PortalPage, PortalRow, PortalSequel,
};
use starhop_rules::Preset;
use starhop_table::span_label;
use starhop_tournament::System;
use starhop_words::{Text, text};

use super::shown::{stage_label, terms_label};
use crate::error::Answer;
use crate::ids::random_hex;
use crate::portal::parts::{
    Call, beginning_at, choice, facts, input, list, marked, optional, page, row, section, to_page,
};
use crate::portal::play::{FAIR_RULES, clock_choices, stakes_input};
use crate::portal::service::{Portal, Reader};
use crate::tournaments::ListedTournament;

/// Long enough to see the result and the standings.
const PAUSE_SECONDS: u32 = 20;
const NO_SHOW_MINUTES: [u64; 4] = [1, 5, 15, 60];
const MOST_ROUNDS_OFFERED: usize = 15;

impl Portal {
    pub(in crate::portal) async fn tournament_lists(&self, reader: &Reader) -> Answer<PortalPage> {
        let [own, open, over] = self.tournaments.lists(reader.id()).await?;
        let rows = |listed: &[ListedTournament]| listed.iter().map(tournament_row).collect();
        let mut sections = vec![section(
            Text::default(),
            text!("tournament-pitch"),
            vec![self.organise_button(reader)],
        )];
        if !own.is_empty() {
            sections.push(list(
                text!("tournament-list-own"),
                rows(&own),
                Text::default(),
            ));
        }
        sections.push(list(
            text!("tournament-list-open"),
            rows(&open),
            text!("tournament-list-none"),
        ));
        if !over.is_empty() {
            sections.push(list(
                text!("tournament-list-over"),
                rows(&over),
                Text::default(),
            ));
        }
        Ok(PortalPage {
            is_live: true,
            ..page(text!("portal-tournaments"), sections)
        })
    }

    fn organise_button(&self, reader: &Reader) -> PortalButton {
        let mut inputs = vec![input("name", text!("tournament-name"), InputKind::Text)];
        inputs.extend(format_inputs());
        inputs.extend(game_inputs());
        if reader.has_account() {
            inputs.push(beginning_at(false, stakes_input()));
        }
        inputs.extend(running_inputs());
        inputs.extend(self.key_input());
        let call = Call::new("POST", "tournaments")
            .with(json!({ "pause": PAUSE_SECONDS, "nonce": random_hex::<8>() }))
            .then(PortalSequel::Open {
                path: "tournaments/".to_owned(),
            });
        marked(call.form_button(text!("tournament-organise"), Text::default(), inputs))
    }
}

fn format_inputs() -> [PortalInput; 3] {
    let systems = System::ALL.map(|system| (system.label(), system.name().into()));
    let sizes = (2..=6).map(|size: usize| (text!("pool-players", count = size), size.into()));
    let mut rounds = vec![(text!("tournament-rounds-as-needed"), Value::Null)];
    rounds.extend((1..=MOST_ROUNDS_OFFERED).map(|count| (count.into(), count.into())));
    [
        choice("system", text!("tournament-system"), systems),
        choice("players", text!("tournament-table"), sizes),
        choice("rounds", text!("tournament-rounds"), rounds),
    ]
}

fn game_inputs() -> [PortalInput; 3] {
    let mut rules = Vec::from(FAIR_RULES);
    rules.insert(1, (Preset::Classic, Preset::Classic.name()));
    [
        choice(
            "rules",
            text!("setup-preset"),
            rules
                .into_iter()
                .map(|(preset, rules)| (preset.label(), rules.into())),
        ),
        optional("options", text!("tournament-options"), InputKind::Text),
        choice("clock", text!("setup-clock"), clock_choices()),
    ]
}

fn running_inputs() -> [PortalInput; 4] {
    let venues = [
        (text!("tournament-on-screens"), false.into()),
        (text!("tournament-on-boards"), true.into()),
    ];
    let audiences = [
        (text!("setup-private"), false.into()),
        (text!("tournament-public"), true.into()),
    ];
    let mut patience = vec![(text!("tournament-no-show-usual"), Value::Null)];
    patience.extend(
        NO_SHOW_MINUTES.map(|minutes| (span_label(minutes * 60_000), (minutes * 60).into())),
    );
    [
        choice("on_boards", text!("tournament-venue"), venues),
        choice("public", text!("setup-visibility"), audiences),
        choice("no_show", text!("tournament-no-show"), patience),
        optional("starts_at", text!("tournament-start-time"), InputKind::Time),
    ]
}

fn tournament_row(
    ListedTournament {
        organised,
        date,
        players,
    }: &ListedTournament,
) -> PortalRow {
    let details = [
        stage_label(&organised.play),
        text!("tournament-entrants", count = *players),
        terms_label(organised),
        Text::date(date),
    ];
    PortalRow {
        target: Some(to_page(format!("tournaments/{}", organised.id))),
        ..row(Text::from(&organised.name), facts(details))
    }
}
