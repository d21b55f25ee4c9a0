//! The organiser's buttons.

use serde_json::{Value, json};
use starhop_protocol::portal::{InputKind, PortalButton, PortalInput, PortalSection};
use starhop_protocol::tournaments::TournamentCommand;
use starhop_rules::{Level, Strength};
use starhop_tournament::{ABSENT, Pairing, Stage, Status};
use starhop_words::{Text, text};

use super::shown::Shown;
use crate::ids::random_hex;
use crate::portal::parts::{
    beginning_at, button, choice, input, main_button, marked, opponents, optional, section,
    sentences,
};

impl Shown<'_> {
    pub(super) fn may_organise(&self) -> bool {
        self.is_organiser && self.play.stage != Stage::Ended
    }

    pub(super) fn organiser_section(&self) -> Option<PortalSection> {
        if !self.may_organise() {
            return None;
        }
        let mut buttons = Vec::new();
        let mut note = Text::default();
        let awaited = self
            .play
            .pairings
            .iter()
            .filter(|pairing| pairing.awaits_organiser())
            .count();
        if self.play.stage == Stage::Open {
            if self.play.lacks_players() {
                note = text!("tournament-invite-first");
            } else {
                buttons.push(main_button(
                    text!("tournament-start"),
                    self.call(TournamentCommand::Start),
                ));
            }
            buttons.push(self.schedule_button());
        } else if self.play.is_between_rounds() && !self.play.lacks_players() {
            let call = self.call_once(
                TournamentCommand::NextRound,
                Some(format!("after {}", self.play.round)),
            );
            buttons.push(main_button(
                text!("tournament-start-round", round = self.play.round + 1),
                call,
            ));
        } else if awaited > 0 {
            note = text!("tournament-results-awaited", count = awaited);
            buttons.push(button(
                text!("tournament-enter-results"),
                self.to_view("games"),
            ));
        }
        buttons.extend([self.hold_button(), self.finish_button()]);
        Some(section(text!("tournament-you-organise"), note, buttons))
    }

    fn schedule_button(&self) -> PortalButton {
        let time = optional("starts_at", text!("tournament-start-time"), InputKind::Time);
        let call = self.call(TournamentCommand::Schedule { starts_at: None });
        call.form_button(
            text!("tournament-schedule"),
            text!("tournament-schedule-help"),
            vec![time],
        )
    }

    fn hold_button(&self) -> PortalButton {
        let is_held = self.organised.is_held;
        let label = if is_held {
            text!("tournament-release")
        } else {
            text!("tournament-hold")
        };
        button(label, self.call(TournamentCommand::Hold { held: !is_held }))
    }

    fn finish_button(&self) -> PortalButton {
        self.call(TournamentCommand::Finish).form_button(
            text!("tournament-finish"),
            text!("tournament-finish-help"),
            Vec::new(),
        )
    }

    pub(super) fn adding_buttons(&self) -> Vec<PortalButton> {
        if !self.may_organise() || self.play.check_entry().is_err() {
            return Vec::new();
        }
        let once = |command| self.call_once(command, Some(random_hex::<8>()));
        let name = input("name", text!("tournament-their-name"), InputKind::Text);
        let levels = Strength::all().map(|strength| {
            (
                strength.ladder_label(),
                strength.number().to_string().into(),
            )
        });
        let level = beginning_at(
            Strength::from(Level::Medium).number().to_string(),
            choice("level", text!("page-home-level"), levels),
        );
        vec![
            once(TournamentCommand::AddPlayer {
                name: String::new(),
            })
            .form_button(
                text!("tournament-add-player"),
                text!("tournament-add-player-help"),
                vec![name],
            ),
            once(TournamentCommand::AddComputer {
                level: String::new(),
            })
            .form_button(
                text!("tournament-add-computer"),
                Text::default(),
                vec![level],
            ),
        ]
    }

    pub(super) fn buttons_for_entrant(&self, entrant: usize) -> Vec<PortalButton> {
        if !self.may_organise() {
            return Vec::new();
        }
        let id = &self.play.entrants[entrant].id;
        let resuming = |label| {
            button(
                label,
                self.call(TournamentCommand::Resume {
                    player: Some(id.clone()),
                }),
            )
        };
        let mut buttons = match self.play.entrants[entrant].status {
            Status::Removed => return vec![resuming(text!("tournament-readmit"))],
            Status::Withdrawn => return Vec::new(),
            Status::Away | Status::SitsOut => vec![resuming(text!("tournament-play-next"))],
            Status::Playing if self.has_round_to_sit_out() => vec![button(
                text!("tournament-sit-out"),
                self.call(TournamentCommand::SitOut {
                    player: Some(id.clone()),
                }),
            )],
            Status::Playing => Vec::new(),
        };
        let help = text!(
            "tournament-remove-help",
            name = self.organised.name_of(entrant)
        );
        buttons.push(
            self.call(TournamentCommand::Remove { player: id.clone() })
                .form_button(text!("tournament-remove"), help, Vec::new()),
        );
        buttons
    }

    pub(super) fn result_button(&self, number: usize, pairing: &Pairing) -> Option<PortalButton> {
        if !self.is_organiser || pairing.is_bye() {
            return None;
        }
        let names = self.names_at(pairing);
        let call = self.call(TournamentCommand::Result {
            pairing: number,
            places: vec![1; names.len()],
        });
        let inputs = result_inputs(&names, pairing.places.as_deref());
        let table = opponents(names).sentence();
        Some(
            match (pairing.is_pending(), self.organised.game_of(number)) {
                (true, None) => {
                    marked(call.form_button(text!("tournament-enter-result"), table, inputs))
                }
                (true, Some(_)) => call.form_button(
                    text!("tournament-decide"),
                    sentences([table, text!("tournament-decide-help")]),
                    inputs,
                ),
                (false, _) => call.form_button(
                    text!("tournament-correct"),
                    sentences([table, text!("tournament-correct-help")]),
                    inputs,
                ),
            },
        )
    }
}

fn result_inputs(names: &[Text], places: Option<&[usize]>) -> Vec<PortalInput> {
    if let [first, second] = names {
        let outcomes = [
            (text!("outcome-winner", name = first.clone()), [1, 2]),
            (text!("outcome-winner", name = second.clone()), [2, 1]),
            (text!("outcome-draw"), [1, 1]),
            (
                text!("tournament-did-not-come", names = second.clone()),
                [1, ABSENT],
            ),
            (
                text!("tournament-did-not-come", names = first.clone()),
                [ABSENT, 1],
            ),
            (text!("tournament-nobody-came"), [ABSENT, ABSENT]),
        ];
        let outcomes = outcomes.map(|(label, places)| (label, json!(places)));
        return vec![beginning_at(
            json!(places),
            choice("places", text!("page-result"), outcomes),
        )];
    }
    let mut choices: Vec<(Text, Value)> = (1..=names.len())
        .map(|place| (text!("place", place = place), place.into()))
        .collect();
    choices.push((text!("tournament-absent"), ABSENT.into()));
    let place_input = |(seat, name): (usize, &Text)| {
        let place = places.map_or(seat + 1, |places| places[seat]);
        beginning_at(
            place,
            choice(&format!("places/{seat}"), name.clone(), choices.clone()),
        )
    };
    names.iter().enumerate().map(place_input).collect()
}
