//! A tournament as one reader finds it, and what all its pages need.

use serde_json::{Value, json};
use starhop_protocol::portal::{PortalButton, PortalTarget};
use starhop_protocol::tournaments::{TournamentCommand, TournamentRequest};
use starhop_table::Millis;
use starhop_tournament::{Pairing, Stage, Standing, Status, Tournament};
use starhop_words::{Text, text};

use crate::ids::GameId;
use crate::portal::parts::{Call, facts, marked_if, to_page};
use crate::portal::service::Reader;
use crate::tournaments::{Organised, Snapshot};

/// The most lines of a list on one page.
const PAGE_LINES: usize = 100;

pub(super) struct Table<'a> {
    /// The number by which the room knows it.
    pub(super) sign: usize,
    /// Its pairing's.
    pub(super) number: usize,
    pub(super) pairing: &'a Pairing,
    /// `None` unless it is played here.
    pub(super) game: Option<GameId>,
}

pub(super) struct Shown<'a> {
    pub(super) organised: &'a Organised,
    pub(super) play: &'a Tournament,
    pub(super) standings: &'a [Standing],
    pub(super) reader: &'a Reader,
    /// The reader's number among the entrants.
    pub(super) own: Option<usize>,
    pub(super) is_organiser: bool,
    pub(super) now: Millis,
    /// Which part of a long list is asked for, from 1.
    part: usize,
}

impl<'a> Shown<'a> {
    pub(super) fn new(
        snapshot: &'a Snapshot,
        reader: &'a Reader,
        now: Millis,
        part: usize,
    ) -> Shown<'a> {
        let organised = &*snapshot.organised;
        Shown {
            organised,
            play: &organised.play,
            standings: &snapshot.standings,
            own: reader
                .id()
                .and_then(|id| organised.play.find(&id.to_string())),
            is_organiser: reader.id().as_ref() == Some(&organised.organiser),
            reader,
            now,
            part,
        }
    }

    pub(super) fn path(&self) -> String {
        format!("tournaments/{}", self.organised.id)
    }

    pub(super) fn to_view(&self, view: &str) -> PortalTarget {
        to_page(format!("{}/{view}", self.path()))
    }

    pub(super) fn call(&self, command: TournamentCommand) -> Call {
        self.call_once(command, None)
    }

    /// For a command that must not be carried out twice.
    pub(super) fn call_once(&self, command: TournamentCommand, nonce: Option<String>) -> Call {
        let body: Value = json!(TournamentRequest { command, nonce });
        Call::new("POST", format!("{}/commands", self.path())).with(body)
    }

    /// The part of a long list that is asked for, and buttons that lead to each part.
    pub(super) fn part_of<'b, T>(
        &self,
        view: &str,
        lines: &'b [T],
    ) -> (&'b [T], Vec<PortalButton>) {
        if lines.len() <= PAGE_LINES {
            return (lines, Vec::new());
        }
        let parts: Vec<&[T]> = lines.chunks(PAGE_LINES).collect();
        let shown = self.part.clamp(1, parts.len());
        let part_button = |(part, lines): (usize, &&[T])| {
            let before = (part - 1) * PAGE_LINES;
            let label = text!(
                "tournament-lines",
                first = before + 1,
                last = before + lines.len()
            );
            marked_if(
                part == shown,
                label,
                self.to_view(&format!("{view}/part/{part}")),
            )
        };
        (
            parts[shown - 1],
            (1..).zip(&parts).map(part_button).collect(),
        )
    }

    pub(super) fn round(&self, round: usize) -> Vec<Table<'a>> {
        let pairings = self
            .play
            .counted()
            .filter(|(_, pairing)| pairing.round == round);
        // A knockout's match keeps its table through a replay or a correction.
        let table = |(index, (number, pairing)): (usize, (usize, &'a Pairing))| Table {
            sign: 1 + if self.play.is_knockout() {
                pairing.slot
            } else {
                index
            },
            game: self.organised.game_of(number),
            number,
            pairing,
        };
        let mut tables: Vec<Table<'a>> = pairings.enumerate().map(table).collect();
        tables.sort_by_key(|table| table.sign);
        tables
    }

    pub(super) fn names_at(&self, pairing: &Pairing) -> Vec<Text> {
        pairing
            .entrants
            .iter()
            .map(|&entrant| self.organised.name_of(entrant))
            .collect()
    }

    pub(super) fn name_with_status(&self, entrant: usize) -> Text {
        let name = self.organised.name_of(entrant);
        match status_label(self.play.entrants[entrant].status) {
            Some(status) => text!("name-marked", name = name, mark = status),
            None => name,
        }
    }
}

fn status_label(status: Status) -> Option<Text> {
    match status {
        Status::Playing => None,
        Status::SitsOut => Some(text!("tournament-status-sits-out")),
        Status::Away => Some(text!("tournament-status-away")),
        Status::Withdrawn => Some(text!("tournament-status-withdrawn")),
        Status::Removed => Some(text!("tournament-status-removed")),
    }
}

pub(super) fn stage_label(play: &Tournament) -> Text {
    match play.stage {
        Stage::Open => text!("tournament-not-started"),
        Stage::Running => text!("tournament-round", round = play.round),
        Stage::Ended => text!("tournament-finished"),
    }
}

pub(super) fn terms_label(organised: &Organised) -> Text {
    let mut terms = vec![
        organised.play.terms.system.label(),
        organised.rules().label_for(true),
    ];
    terms.extend(organised.clock().map(|clock| clock.label()));
    if organised.is_rated {
        terms.push(text!("client-rated"));
    }
    facts(terms)
}
