//! How far a tournament has got, and what that means for the reader.

use starhop_protocol::portal::{InputKind, PortalButton, PortalInput, PortalSection};
use starhop_protocol::tournaments::TournamentCommand;
use starhop_table::span_label;
use starhop_tournament::{Contender, Stage, Status};
use starhop_words::{Language, Text, say, text};

use super::shown::{Shown, stage_label};
use crate::portal::parts::{
    button, input, main_button, marked, opponents, section, sentences, to_game, to_page,
};

/// A countdown that is fetched every few seconds would stumble if it were more exact.
const COUNTDOWN_STEP: u64 = 5_000;

/// What the reader is told, and can do.
type Advice = (Text, Vec<PortalButton>);

impl Shown<'_> {
    /// The same for everyone.
    pub(super) fn progress(&self) -> PortalSection {
        let heading = match self.play.planned_rounds() {
            Some(rounds) if self.play.stage == Stage::Running => text!(
                "tournament-round-of",
                round = self.play.round,
                rounds = rounds
            ),
            _ => stage_label(self.play),
        };
        PortalSection {
            time: self.organised.starts_at().map(|time| time.to_string()),
            ..section(heading, self.state_note(), Vec::new())
        }
    }

    pub(super) fn notices(&self) -> PortalSection {
        if self.play.stage == Stage::Ended {
            return self.progress();
        }
        let (advice, buttons) = match self.own {
            Some(own) => self.advice_for(own),
            None => self.welcome(),
        };
        PortalSection {
            note: sentences([self.state_note(), advice]).to_string(),
            buttons,
            ..self.progress()
        }
    }

    fn state_note(&self) -> Text {
        let pending = self
            .play
            .pairings
            .iter()
            .filter(|pairing| pairing.is_pending())
            .count();
        match self.play.stage {
            Stage::Ended => self.outcome(),
            Stage::Open if self.organised.starts_at().is_some() => {
                text!("tournament-starts-by-itself")
            }
            Stage::Open => text!("tournament-starts-by-hand"),
            Stage::Running if pending > 0 => text!("tournament-games-left", count = pending),
            Stage::Running => match self.organised.next_round_at {
                Some(at) => {
                    let left = at
                        .saturating_sub(self.now)
                        .max(1)
                        .next_multiple_of(COUNTDOWN_STEP);
                    text!("tournament-next-round-in", time = span_label(left))
                }
                None if self.organised.is_held => text!("tournament-is-held"),
                None => text!("tournament-needs-two"),
            },
        }
    }

    fn outcome(&self) -> Text {
        if self.standings.iter().all(|standing| standing.games == 0) {
            return text!("tournament-called-off");
        }
        let leaders = self
            .standings
            .iter()
            .take_while(|standing| standing.rank == 1);
        let names: Vec<Text> = leaders
            .map(|standing| self.organised.name_of(standing.entrant))
            .collect();
        match names.len() {
            1 => text!("tournament-winner", name = Text::all_of(names)),
            _ => text!("tournament-winners", names = Text::all_of(names)),
        }
    }

    fn welcome(&self) -> Advice {
        if let Err(reason) = self.play.check_entry() {
            if self.is_organiser {
                return Advice::default();
            }
            return (text!("tournament-no-entry", reason = reason), Vec::new());
        }
        if self.organised.is_rated && !self.reader.has_account() {
            return (
                text!("tournament-needs-account"),
                vec![main_button(text!("portal-sign-in"), to_page("account"))],
            );
        }
        let advice = if self.is_organiser {
            text!("tournament-organiser-may-play")
        } else {
            text!("tournament-may-join")
        };
        (
            advice,
            vec![PortalButton {
                is_marked: !self.is_organiser,
                ..self.join_button()
            }],
        )
    }

    /// A guest is asked for the name that the room will see.
    fn join_button(&self) -> PortalButton {
        let label = text!("tournament-join");
        let call = self.call(TournamentCommand::Join { name: None });
        if self.reader.has_account() {
            return button(label, call);
        }
        let known = self
            .reader
            .person()
            .map(|person| person.name.clone())
            .filter(|name| {
                Language::all().all(|language| *name != language.speak(|| say!("app-guest-name")))
            });
        let name = PortalInput {
            text: known.unwrap_or_default(),
            ..input("name", text!("app-your-name"), InputKind::Text)
        };
        call.form_button(label, Text::from(&self.organised.name), vec![name])
    }

    fn advice_for(&self, own: usize) -> Advice {
        let resume =
            |label| main_button(label, self.call(TournamentCommand::Resume { player: None }));
        let status = self.play.entrants[own].status;
        let (advice, mut buttons) = match (status, self.own_game(own)) {
            (Status::Removed, _) => {
                return (text!("tournament-you-were-removed").sentence(), Vec::new());
            }
            _ if self.is_knocked_out(own) => return (text!("tournament-you-are-out"), Vec::new()),
            (Status::Withdrawn, _) => {
                return (
                    text!("tournament-you-withdrew"),
                    vec![resume(text!("tournament-join-again"))],
                );
            }
            (_, Some(game)) => game,
            (Status::Away, _) => (text!("tournament-you-are-away"), Vec::new()),
            (Status::SitsOut, _) => (text!("tournament-you-sit-out"), Vec::new()),
            (Status::Playing, _) => (self.while_waiting(own), Vec::new()),
        };
        match status {
            Status::Away => buttons.push(resume(text!("tournament-back"))),
            Status::SitsOut => buttons.push(resume(text!("tournament-play-next"))),
            _ if self.has_round_to_sit_out() => buttons.push(button(
                text!("tournament-sit-out"),
                self.call(TournamentCommand::SitOut { player: None }),
            )),
            _ => {}
        }
        let withdrawing = self.call(TournamentCommand::Withdraw);
        buttons.push(withdrawing.form_button(
            text!("tournament-withdraw"),
            text!("tournament-withdraw-help"),
            Vec::new(),
        ));
        (advice, buttons)
    }

    pub(super) fn has_round_to_sit_out(&self) -> bool {
        !self.play.is_knockout() && self.play.planned_rounds() != Some(self.play.round)
    }

    fn own_game(&self, own: usize) -> Option<Advice> {
        let mut tables = self.round(self.play.round).into_iter();
        let table = tables
            .find(|table| table.pairing.is_pending() && table.pairing.seat_of(own).is_some())?;
        let names = opponents(self.names_at(table.pairing));
        Some(match table.game {
            Some(game) => (
                text!("tournament-your-game", names = names),
                vec![marked(button(text!("tournament-to-game"), to_game(game)))],
            ),
            None => (
                text!("tournament-your-board", table = table.sign, names = names),
                Vec::new(),
            ),
        })
    }

    fn while_waiting(&self, own: usize) -> Text {
        let has_bye = self
            .round(self.play.round)
            .iter()
            .any(|table| table.pairing.entrants == [own]);
        if has_bye && !self.play.is_between_rounds() {
            return text!("tournament-your-bye");
        }
        if self.play.is_on_boards {
            return text!("tournament-you-are-in-on-boards");
        }
        text!(
            "tournament-you-are-in",
            time = span_label(self.organised.no_show)
        )
    }

    fn is_knocked_out(&self, own: usize) -> bool {
        let me = Contender::Entrant(own);
        let is_lost = |winner| winner != me && winner != Contender::Unknown;
        self.play
            .bracket()
            .iter()
            .flatten()
            .any(|played| played.contenders.contains(&me) && is_lost(played.winner))
    }
}
