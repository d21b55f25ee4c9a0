//! The page on which a game is found: `play`, then a number of players, then `casual`.

use serde_json::{Value, json};
use starhop_protocol::people::SeekInfo;
use starhop_protocol::portal::{
    InputKind, PortalButton, PortalInput, PortalPage, PortalRow, PortalSection, PortalSequel,
};
use starhop_rules::Preset;
use starhop_table::TimeControl;
use starhop_words::{Text, text};

use super::parts::{
    Call, button, choice, input, main_button, marked_if, page, row, section, to_page,
};
use super::service::{Portal, Reader};
use crate::ids::random_hex;
use crate::pairing::{POOL_SIZES, Terms};

/// Few, so that those who wait are not spread thin.
const POOL_CLOCKS: [&str; 6] = ["3m+2s", "5m+3s", "10m+5s", "20m+10s", "30s/move", "1d/move"];
const CHALLENGE_CLOCK: &str = "10m+5s";
/// What a form offers. Each is fair enough to be rated.
pub(super) const FAIR_RULES: [(Preset, &str); 3] = [
    (Preset::Tournament, "tournament"),
    (Preset::Super, "super,win=filled"),
    (Preset::Capture, "capture"),
];

fn path_of(players: usize, is_rated: bool) -> String {
    if is_rated {
        return format!("play/{players}");
    }
    format!("play/{players}/casual")
}

impl Portal {
    pub(super) fn play(&self, reader: &Reader, choices: &[&str]) -> PortalPage {
        let chosen = |size: &usize| choices.first() == Some(&size.to_string().as_str());
        let players = POOL_SIZES.into_iter().find(chosen).unwrap_or(POOL_SIZES[0]);
        let is_rated = reader.has_account() && !choices.contains(&"casual");
        let seek = reader.id().and_then(|id| self.pairing.standing_of(&id).0);
        let challenge = self.challenge_button(reader, None);
        let mut sections: Vec<PortalSection> = seek.map(seeking).into_iter().collect();
        sections.push(self.pools(reader, players, is_rated));
        sections.push(section(
            text!("portal-challenge-heading"),
            text!("portal-challenge-help"),
            vec![challenge],
        ));
        PortalPage {
            is_live: true,
            ..page(text!("portal-play-title"), sections)
        }
    }

    fn pools(&self, reader: &Reader, players: usize, is_rated: bool) -> PortalSection {
        let size_button = |size| {
            marked_if(
                size == players,
                text!("pool-players", count = size),
                to_page(path_of(size, is_rated)),
            )
        };
        let mut buttons = Vec::from(POOL_SIZES.map(size_button));
        let mut note = text!("portal-pools-guest");
        if reader.has_account() {
            note = if is_rated {
                text!("portal-pools-rated")
            } else {
                text!("portal-pools-casual")
            };
            let other = if is_rated {
                text!("portal-play-casual")
            } else {
                text!("portal-play-rated")
            };
            buttons.push(button(other, to_page(path_of(players, !is_rated))));
        }
        let clocks = POOL_CLOCKS
            .into_iter()
            .filter_map(|clock| TimeControl::parse(clock).ok());
        PortalSection {
            rows: clocks
                .map(|clock| {
                    self.pool_row(Terms {
                        clock,
                        players,
                        is_rated,
                    })
                })
                .collect(),
            is_tiled: true,
            ..section(text!("portal-pools"), note, buttons)
        }
    }

    fn pool_row(&self, terms: Terms) -> PortalRow {
        let body = json!({
            "clock": terms.clock.to_string(),
            "players": terms.players,
            "rated": terms.is_rated,
            "nonce": random_hex::<8>(),
        });
        let path = path_of(terms.players, terms.is_rated);
        let mut call = Call::new("POST", "me/seek")
            .with(body)
            .then(PortalSequel::Await { path });
        if let Some(key) = self.key_input() {
            call = call.asking(text!("page-key-heading"), text!("page-key-help"), vec![key]);
        }
        let waiting = self.pairing.waiting_for(terms);
        PortalRow {
            is_marked: waiting > 0,
            target: Some(call.into()),
            ..row(
                terms.clock.label(),
                text!("portal-waiting", count = waiting),
            )
        }
    }

    pub(super) fn key_input(&self) -> Option<PortalInput> {
        self.games
            .needs_key()
            .then(|| input("key", text!("app-server-key"), InputKind::Text))
    }

    /// Without a name, the form asks for one.
    pub(super) fn challenge_button(&self, reader: &Reader, name: Option<&str>) -> PortalButton {
        let mut inputs = Vec::new();
        if name.is_none() {
            inputs.push(input(
                "name",
                text!("portal-their-username"),
                InputKind::Text,
            ));
        }
        let rules = FAIR_RULES.map(|(preset, rules)| (preset.label(), rules.into()));
        inputs.push(choice("rules", text!("setup-preset"), rules));
        inputs.push(choice("clock", text!("setup-clock"), clock_choices()));
        if reader.has_account() {
            inputs.push(stakes_input());
        }
        inputs.extend(self.key_input());
        let call = Call::new("POST", "challenges")
            .with(json!({ "name": name }))
            .then(PortalSequel::Game);
        call.form_button(
            text!("portal-challenge"),
            name.unwrap_or_default().into(),
            inputs,
        )
    }
}

pub(super) fn stakes_input() -> PortalInput {
    let stakes = [
        (text!("client-rated"), true.into()),
        (text!("client-not-rated"), false.into()),
    ];
    choice("rated", text!("setup-rating"), stakes)
}

pub(super) fn clock_choices() -> Vec<(Text, Value)> {
    let mut clocks: Vec<TimeControl> = TimeControl::usual().collect();
    clocks.sort_by_key(|clock| clock.to_string() != CHALLENGE_CLOCK);
    let mut choices: Vec<(Text, Value)> = clocks
        .iter()
        .map(|clock| (clock.label(), clock.to_string().into()))
        .collect();
    choices.push((text!("setup-no-clock"), Value::Null));
    choices
}

fn seeking(seek: SeekInfo) -> PortalSection {
    let mut buttons = vec![button(
        text!("portal-stop-seeking"),
        Call::new("DELETE", "me/seek"),
    )];
    let mut note = text!("portal-seeking-for", terms = &seek.label);
    if seek.offers_computer {
        note = text!("portal-seeking-alone", terms = &seek.label);
        let computer = Call::new("POST", "me/seek/computer").then(PortalSequel::Game);
        buttons.push(main_button(text!("page-home-play"), computer));
    }
    section(text!("news-seeking"), note, buttons)
}
