//! Any race, judged by hand-made costs, as a best-reply search: after each own move, one rival makes one reply.
//!
//! It plays the options that the networks never saw. With one rival it is an ordinary two-player search.

use starhop_rules::{Game, Hole, HoleSet};

use super::{OTHER_SIDE, code_of, ends_of, piece_key, race_path};
use crate::costs::Costs;
use crate::search::{Code, Model, Pruning, Ranked, Score, WIN};

/// Rivals in a crowd race for themselves, so only each one's best few moves are feared.
const REPLIES_EACH: usize = 1;
/// The share of its best chain that counts, in hundredths, for the side to move and for the other.
const CHAIN_WORTH: [i32; 2] = [70, 40];

#[derive(Clone)]
struct Racer {
    army: HoleSet,
    costs: Costs,
    cost: i32,
}

#[derive(Clone)]
pub(crate) struct Crowd {
    /// The searching seat, then its rivals.
    racers: Vec<Racer>,
    occupied: HoleSet,
    blockers_fill: bool,
    key: u64,
    line: Vec<(usize, Hole, Hole)>,
}

impl Crowd {
    pub(crate) fn new(game: &Game) -> Crowd {
        let (rules, position) = (game.rules(), game.position());
        let racer = |seat| {
            let (army, costs) = (position.army(seat), Costs::new(rules, seat));
            Racer {
                army,
                costs,
                cost: costs.sum(army),
            }
        };
        let racers: Vec<Racer> = rules
            .seats_from(position.turn())
            .filter(|&seat| game.is_playing(seat))
            .map(racer)
            .collect();
        let pieces = racers
            .iter()
            .enumerate()
            .flat_map(|(at, racer)| racer.army.iter().map(move |hole| (at, hole)));
        let key = pieces.fold(
            piece_key(7, racers[0].costs.course.tip()),
            |key, (at, hole)| key ^ piece_key(at, hole),
        );
        Crowd {
            racers,
            occupied: position.occupied(),
            blockers_fill: rules.blockers_fill(),
            key,
            line: Vec::new(),
        }
    }

    fn rivals_to_move(&self) -> bool {
        self.line.len() % 2 == 1
    }

    fn for_side_to_move(&self, own_score: Score) -> Score {
        if self.rivals_to_move() {
            -own_score
        } else {
            own_score
        }
    }

    /// Moves a piece, which a second call with the ends swapped undoes.
    fn shift(&mut self, at: usize, from: Hole, to: Hole) {
        let (racer, both) = (&mut self.racers[at], HoleSet::from(from) ^ to.into());
        (racer.army, self.occupied) = (racer.army ^ both, self.occupied ^ both);
        racer.cost -= racer.costs.gain(from, to);
        self.key ^= piece_key(at, from) ^ piece_key(at, to) ^ OTHER_SIDE;
    }

    /// The racer's cost, less a share of the chain that it has ready.
    fn outlook(&self, racer: &Racer, is_to_move: bool) -> Score {
        let filled = if self.blockers_fill {
            self.occupied
        } else {
            racer.army
        };
        let chain = racer.costs.best_chain(racer.army, self.occupied)
            * CHAIN_WORTH[usize::from(!is_to_move)]
            / 100;
        racer.cost + racer.costs.pull(racer.army, filled) - chain
    }

    fn add_moves(&self, racer: &Racer, list: &mut Vec<Ranked>) {
        racer
            .costs
            .course
            .for_each_move(racer.army, self.occupied, |from, to| {
                list.push(Ranked::new(code_of(from, to), racer.costs.gain(from, to)));
            });
    }
}

impl Model for Crowd {
    const PRUNING: Pruning = Pruning {
        margin: Some((50, 45)),
        width: (10, 3),
        reduction: 45,
        history: 10,
        clock_mask: 63,
    };

    fn key(&self) -> u64 {
        self.key
    }

    fn outcome(&self, ply: usize) -> Option<Score> {
        let finished = |racer: &Racer, filled| {
            racer
                .costs
                .course
                .is_finished(racer.army, self.occupied, filled)
        };
        let win = WIN - ply as Score;
        // As in a duel, blockers count for a lone rival so that spoiling never looks useful. In a crowd the
        // others' finishes cannot be helped, and there may be places to race for.
        match &self.racers[..] {
            [own, ..] if finished(own, self.blockers_fill) => Some(self.for_side_to_move(win)),
            [_, rival] if finished(rival, true) => Some(self.for_side_to_move(-win)),
            _ => None,
        }
    }

    fn evaluate(&mut self) -> Score {
        let rivals = match &self.racers[1..] {
            [rival] => self.outlook(rival, self.rivals_to_move()),
            rivals => {
                rivals.iter().map(|rival| rival.cost).sum::<Score>() / rivals.len().max(1) as Score
            }
        };
        self.for_side_to_move(rivals - self.outlook(&self.racers[0], !self.rivals_to_move()))
    }

    fn moves(&mut self, list: &mut Vec<Ranked>) {
        let start = list.len();
        match &self.racers[1..] {
            _ if !self.rivals_to_move() => self.add_moves(&self.racers[0], list),
            [rival] => self.add_moves(rival, list),
            rivals => {
                for rival in rivals {
                    let first = list.len();
                    self.add_moves(rival, list);
                    if list.len() > first + REPLIES_EACH {
                        list[first..].select_nth_unstable_by(REPLIES_EACH - 1, |a, b| b.cmp(a));
                        list.truncate(first + REPLIES_EACH);
                    }
                }
            }
        }
        if list.len() == start {
            list.push(Ranked::new(0, 0));
        }
    }

    fn make(&mut self, code: Code) {
        let (from, to) = ends_of(code);
        let at = self
            .racers
            .iter()
            .position(|racer| racer.army.contains(from))
            .unwrap_or(0);
        self.shift(at, from, to);
        self.line.push((at, from, to));
    }

    fn unmake(&mut self) {
        if let Some((at, from, to)) = self.line.pop() {
            self.shift(at, to, from);
        }
    }

    fn path(&self, code: Code) -> Vec<Hole> {
        race_path(code)
    }
}
