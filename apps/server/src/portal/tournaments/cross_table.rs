//! Everyone's results at a glance: a cross-table, or a knockout's bracket.

use starhop_protocol::portal::{PortalGrid, PortalLine, PortalSection, PortalStage};
use starhop_tournament::{Contender, Match, Pairing, Standing, System};
use starhop_words::{Text, say, text};

use super::shown::Shown;
use crate::portal::parts::{section, sentences, to_game};

/// A larger round-robin has a column for each round instead.
const MOST_OPPONENT_COLUMNS: usize = 24;
/// The earlier rounds of a large knockout are only listed.
const MOST_STAGES: usize = 6;
const NO_RESULT: &str = "…";
const ONESELF: &str = "×";

impl Shown<'_> {
    pub(super) fn cross_table_label(&self) -> Text {
        if self.play.is_knockout() {
            text!("tournament-bracket")
        } else {
            text!("tournament-cross-table")
        }
    }

    pub(super) fn cross_table_section(&self) -> PortalSection {
        if self.play.is_knockout() {
            return self.bracket_section(MOST_STAGES);
        }
        let terms = self.play.terms;
        let is_by_opponent = terms.system != System::Swiss
            && terms.is_duel()
            && self.standings.len() <= MOST_OPPONENT_COLUMNS;
        let (count, help) = match (is_by_opponent, terms.is_duel()) {
            (true, _) => (self.standings.len(), text!("tournament-by-opponent")),
            (false, true) => (self.play.round, text!("tournament-by-round")),
            (false, false) => (self.play.round, text!("tournament-by-round-at-tables")),
        };
        let mut columns = vec![
            say!("tournament-number"),
            say!("tournament-player"),
            say!("tournament-points"),
        ];
        columns.extend((1..=count).map(|number| number.to_string()));
        let results = Results::of(self);
        let numbered: Vec<(usize, &Standing)> = (1..).zip(self.standings).collect();
        let (shown, parts) = self.part_of("table", &numbered);
        let line = |&(number, standing): &(usize, &Standing)| {
            let cell = |column| {
                if is_by_opponent {
                    results.against(standing.entrant, column)
                } else {
                    results.in_round(standing.entrant, column)
                }
            };
            self.line_of(standing, number, (1..=count).map(cell))
        };
        PortalSection {
            grid: Some(PortalGrid {
                columns,
                lines: shown.iter().map(line).collect(),
            }),
            ..section(
                self.cross_table_label(),
                sentences([help, self.corrections_key()]),
                parts,
            )
        }
    }

    /// With the last so many rounds.
    pub(super) fn bracket_section(&self, most_stages: usize) -> PortalSection {
        let rounds = self.play.bracket();
        let stage = |(round, matches): (usize, &Vec<Match>)| PortalStage {
            heading: match matches.len() {
                1 => say!("tournament-final"),
                2 => say!("tournament-semi-finals"),
                4 => say!("tournament-quarter-finals"),
                _ => say!("tournament-round", round = round),
            },
            matches: matches
                .iter()
                .map(|played| {
                    played
                        .contenders
                        .map(|contender| self.contender_line(played, contender))
                        .into()
                })
                .collect(),
        };
        PortalSection {
            bracket: (1..)
                .zip(&rounds)
                .skip(rounds.len().saturating_sub(most_stages))
                .map(stage)
                .collect(),
            ..section(self.cross_table_label(), self.corrections_key(), Vec::new())
        }
    }

    fn corrections_key(&self) -> Text {
        if self.play.counted().any(|(_, pairing)| pairing.is_corrected) {
            return text!("tournament-corrections-marked");
        }
        Text::default()
    }

    fn contender_line(&self, played: &Match, contender: Contender) -> PortalLine {
        let Contender::Entrant(entrant) = contender else {
            let name = if contender == Contender::Nobody {
                say!("tournament-bye")
            } else {
                String::new()
            };
            return PortalLine {
                cells: vec![name, String::new()],
                ..PortalLine::default()
            };
        };
        let games = played
            .games
            .iter()
            .map(|&number| &self.play.pairings[number])
            .filter(|game| !game.is_bye());
        let scores: Vec<String> = games.map(|game| self.score(game, entrant)).collect();
        PortalLine {
            cells: vec![
                self.organised.name_of(entrant).to_string(),
                scores.join(" "),
            ],
            is_marked: played.winner == contender,
            target: played
                .games
                .last()
                .and_then(|&number| self.organised.game_of(number))
                .map(to_game),
        }
    }

    fn score(&self, pairing: &Pairing, entrant: usize) -> String {
        let Some(seat) = pairing.seat_of(entrant).filter(|_| !pairing.is_pending()) else {
            return NO_RESULT.to_owned();
        };
        let points = Text::decimal(pairing.points(seat, &self.play.terms));
        if pairing.is_corrected {
            format!("{points}*")
        } else {
            points.to_string()
        }
    }
}

/// The pairings and lines of a cross-table, by entrant.
struct Results<'a> {
    shown: &'a Shown<'a>,
    pairings: Vec<Vec<&'a Pairing>>,
    lines: Vec<usize>,
}

impl<'a> Results<'a> {
    fn of(shown: &'a Shown<'a>) -> Results<'a> {
        let mut pairings = vec![Vec::new(); shown.play.entrants.len()];
        for (_, pairing) in shown.play.counted() {
            for &entrant in &pairing.entrants {
                pairings[entrant].push(pairing);
            }
        }
        let mut lines = vec![0; pairings.len()];
        for (line, standing) in (1..).zip(shown.standings) {
            lines[standing.entrant] = line;
        }
        Results {
            shown,
            pairings,
            lines,
        }
    }

    fn opponent_line(&self, pairing: &Pairing, entrant: usize) -> Option<usize> {
        let opponent = pairing.entrants.iter().find(|&&other| other != entrant)?;
        Some(self.lines[*opponent])
    }

    fn against(&self, entrant: usize, line: usize) -> String {
        if self.lines[entrant] == line {
            return ONESELF.to_owned();
        }
        let meetings = self.pairings[entrant]
            .iter()
            .filter(|pairing| self.opponent_line(pairing, entrant) == Some(line));
        let scores: Vec<String> = meetings
            .map(|pairing| self.shown.score(pairing, entrant))
            .collect();
        scores.join(" ")
    }

    fn in_round(&self, entrant: usize, round: usize) -> String {
        let Some(pairing) = self.pairings[entrant]
            .iter()
            .find(|pairing| pairing.round == round)
        else {
            return String::new();
        };
        let score = self.shown.score(pairing, entrant);
        match self.opponent_line(pairing, entrant) {
            None => say!("tournament-score-by-bye", score = score),
            Some(line) if self.shown.play.terms.is_duel() => {
                say!("tournament-score-against", score = score, line = line)
            }
            Some(_) => score,
        }
    }
}
