//! The bracket. It follows from the seeding and the results, and the pairings are made to fit it.

use std::collections::HashMap;

use crate::history::History;
use crate::pairing::{ABSENT, Pairing};
use crate::tournament::{Stage, Tournament};

/// A drawn game is played once more, with the seats swapped. If that is drawn too, whoever moved second in it goes on.
const MOST_GAMES: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contender {
    Entrant(usize),
    /// An earlier match has yet to be decided.
    Unknown,
    /// The other has a bye.
    Nobody,
}

#[derive(Clone, Debug)]
pub struct Match {
    pub contenders: [Contender; 2],
    /// The numbers of the pairings that count towards it.
    pub games: Vec<usize>,
    pub winner: Contender,
}

impl Match {
    fn entrants(&self) -> Vec<usize> {
        let entrant = |contender: &Contender| match contender {
            Contender::Entrant(number) => Some(*number),
            _ => None,
        };
        self.contenders.iter().filter_map(entrant).collect()
    }

    fn is_set(&self) -> bool {
        !self.contenders.contains(&Contender::Unknown)
    }
}

impl Tournament {
    pub(crate) fn bracket_rounds(&self) -> usize {
        self.seeding.len().next_power_of_two().ilog2() as usize
    }

    pub(crate) fn has_bye_to_take(&self) -> bool {
        self.stage == Stage::Running && self.round == 1 && !self.seeding.len().is_power_of_two()
    }

    /// Each round's matches, from the top down. Empty unless it is a knockout that has begun.
    pub fn bracket(&self) -> Vec<Vec<Match>> {
        if !self.is_knockout() || self.round == 0 {
            return Vec::new();
        }
        let mut games: HashMap<(usize, usize), Vec<usize>> = HashMap::new();
        for (number, pairing) in self.counted() {
            games
                .entry((pairing.round, pairing.slot))
                .or_default()
                .push(number);
        }
        let seeded = |seed: usize| {
            self.seeding
                .get(seed)
                .map_or(Contender::Nobody, |&number| Contender::Entrant(number))
        };
        let mut line_up: Vec<Contender> = seed_order(self.bracket_rounds())
            .into_iter()
            .map(seeded)
            .collect();
        let mut rounds = Vec::new();
        for round in 1..=self.bracket_rounds() {
            let mut matches = Vec::new();
            for (slot, two) in line_up.chunks_exact(2).enumerate() {
                matches.push(self.play_out(
                    [two[0], two[1]],
                    &games.remove(&(round, slot)).unwrap_or_default(),
                ));
            }
            line_up = matches.iter().map(|played| played.winner).collect();
            rounds.push(matches);
        }
        rounds
    }

    fn play_out(&self, contenders: [Contender; 2], games: &[usize]) -> Match {
        let mut played = Match {
            contenders,
            games: Vec::new(),
            winner: Contender::Unknown,
        };
        let entrants = played.entrants();
        if !played.is_set() {
            return played;
        }
        if entrants.is_empty() {
            played.winner = Contender::Nobody;
        }
        for &number in games {
            let game = &self.pairings[number];
            let is_theirs = game.entrants.len() == entrants.len()
                && entrants
                    .iter()
                    .all(|entrant| game.entrants.contains(entrant));
            if is_theirs && played.winner == Contender::Unknown {
                played.games.push(number);
                played.winner = winner_after(game, played.games.len());
            }
        }
        played
    }

    /// Voids the pairings that the bracket has no place for, and adds those that it lacks.
    pub(crate) fn mend_bracket(&mut self) {
        if !self.is_knockout() {
            return;
        }
        // A bye or a forfeit that is added in one round may decide who plays in the next.
        for round in 1..=self.round {
            let matches = self
                .bracket()
                .into_iter()
                .nth(round - 1)
                .unwrap_or_default();
            for (number, pairing) in self.pairings.iter_mut().enumerate() {
                let has_place = matches
                    .get(pairing.slot)
                    .is_some_and(|played| played.games.contains(&number));
                pairing.is_void |= pairing.round == round && !has_place;
            }
            let wanting: Vec<(usize, Match)> = matches
                .into_iter()
                .enumerate()
                .filter(|(_, played)| self.needs_game(played))
                .collect();
            if wanting.is_empty() {
                continue;
            }
            let history = History::of(self);
            for (slot, played) in wanting {
                let table = match played.games.last() {
                    Some(&drawn) => self.pairings[drawn]
                        .entrants
                        .iter()
                        .rev()
                        .copied()
                        .collect(),
                    None => history.seated(played.entrants()),
                };
                self.add_pairing(round, table, slot);
            }
        }
    }

    fn needs_game(&self, played: &Match) -> bool {
        let is_being_played = played
            .games
            .iter()
            .any(|&number| self.pairings[number].is_pending());
        played.is_set() && played.winner == Contender::Unknown && !is_being_played
    }
}

fn winner_after(game: &Pairing, games: usize) -> Contender {
    let Some(places) = &game.places else {
        return Contender::Unknown;
    };
    match game.winning_seat() {
        Some(seat) => Contender::Entrant(game.entrants[seat]),
        None if places.contains(&ABSENT) => Contender::Nobody,
        None if games < MOST_GAMES => Contender::Unknown,
        None => Contender::Entrant(game.entrants[1]),
    }
}

/// The seeds from the top of the bracket down, so that the best two can meet only in the final.
fn seed_order(rounds: usize) -> Vec<usize> {
    let mut order = vec![0];
    for _ in 0..rounds {
        let last = 2 * order.len() - 1;
        order = order
            .into_iter()
            .flat_map(|seed| [seed, last - seed])
            .collect();
    }
    order
}
