//! A race of one or two, judged by the hand-made costs. It plays the mixtures of options that no network has learned.

use starhop_rules::{Game, Hole, HoleSet, Position, Seat};

use super::last_turn::can_tie;
use super::race_code::{PASS, code_of, ends_of};
use crate::costs::Costs;
use crate::ends::Ends;
use crate::keys::{SPARE_ARMY, move_key, piece_key};
use crate::score::{Score, WIN};
use crate::search::{ByDepth, Code, Model, Ranked, Tuning};

/// How much of its best chain counts for the side to move.
const READY_CHAIN_PERCENT: i32 = 70;
/// How much counts for the other side, whose chain may yet be spoiled.
const WAITING_CHAIN_PERCENT: i32 = 40;
/// The searching seat's place among the racers.
const OWN: usize = 0;

#[derive(Clone)]
struct Racer {
    army: HoleSet,
    costs: Costs,
    /// The sum of the army's costs, kept up as it moves.
    cost: i32,
}

impl Racer {
    fn new(position: &Position, seat: Seat) -> Racer {
        let army = position.army(seat);
        let costs = Costs::new(position.rules(), seat);
        Racer {
            army,
            costs,
            cost: costs.sum(army),
        }
    }
}

#[derive(Clone, Copy)]
struct MadeMove {
    racer: usize,
    ends: Ends,
}

#[derive(Clone)]
pub(crate) struct CostRace {
    /// The searching seat, then its rival if it has one.
    racers: Vec<Racer>,
    occupied: HoleSet,
    blockers_fill: bool,
    /// The racer who moves second in each round, if there are two and they get equal turns.
    last_to_move: Option<usize>,
    key: u64,
    /// The moves from the root to the current position.
    line: Vec<MadeMove>,
}

fn key_of(racers: &[Racer]) -> u64 {
    // One table may serve several seats, so the key says which is searching.
    let mut key = piece_key(SPARE_ARMY, racers[OWN].costs.course.tip());
    for (number, racer) in racers.iter().enumerate() {
        for hole in racer.army.iter() {
            key ^= piece_key(number, hole);
        }
    }
    key
}

impl CostRace {
    pub(crate) fn new(game: &Game) -> CostRace {
        let position = game.position();
        let racers: Vec<Racer> = game
            .rules()
            .seats_from(position.turn())
            .filter(|&seat| game.is_playing(seat))
            .map(|seat| Racer::new(position, seat))
            .collect();
        let mut last_to_move = None;
        if game.rules().equal_turns() && racers.len() == 2 {
            let mut earlier_seats = game.rules().seats().take(position.turn().index());
            let is_second = earlier_seats.any(|seat| game.is_playing(seat));
            last_to_move = Some(if is_second { OWN } else { OWN + 1 });
        }
        CostRace {
            last_to_move,
            key: key_of(&racers),
            racers,
            occupied: position.occupied(),
            blockers_fill: game.rules().blockers_fill(),
            line: Vec::new(),
        }
    }

    fn rival(&self) -> Option<&Racer> {
        self.racers.get(OWN + 1)
    }

    fn is_rivals_turn(&self) -> bool {
        self.line.len() % 2 == 1
    }

    fn for_side_to_move(&self, own_score: Score) -> Score {
        if self.is_rivals_turn() {
            -own_score
        } else {
            own_score
        }
    }

    /// Moves a piece, which a second call with the ends reversed undoes.
    fn shift(&mut self, number: usize, ends: Ends) {
        let changed = ends.changed();
        let racer = &mut self.racers[number];
        racer.army = racer.army ^ changed;
        racer.cost -= racer.costs.gain(ends);
        self.occupied = self.occupied ^ changed;
        self.key ^= move_key(number, ends);
    }

    fn has_finished(&self, racer: &Racer, blockers_fill: bool) -> bool {
        racer
            .costs
            .course
            .is_finished(racer.army, self.occupied, blockers_fill)
    }

    /// Whether this racer, once the other has finished, still has a turn in which to draw level.
    fn can_tie(&self, number: usize) -> bool {
        if self.last_to_move != Some(number) {
            return false;
        }
        let Racer { army, costs, .. } = self.racers[number];
        can_tie(costs.course, army, self.occupied, self.blockers_fill)
    }

    /// The racer's cost, less a share of the chain that it has ready.
    fn outlook(&self, racer: &Racer, is_to_move: bool) -> Score {
        let filled = if self.blockers_fill {
            self.occupied
        } else {
            racer.army
        };
        let percent = if is_to_move {
            READY_CHAIN_PERCENT
        } else {
            WAITING_CHAIN_PERCENT
        };
        let chain = racer.costs.best_chain(racer.army, self.occupied) * percent / 100;
        racer.cost + racer.costs.pull(racer.army, filled) - chain
    }

    fn add_moves(&self, racer: &Racer, list: &mut Vec<Ranked>) {
        racer
            .costs
            .course
            .for_each_move(racer.army, self.occupied, |from, to| {
                let ends = Ends { from, to };
                list.push(Ranked::new(code_of(ends), racer.costs.gain(ends)));
            });
    }
}

impl Model for CostRace {
    const TUNING: Tuning = Tuning {
        ahead: ByDepth::new(50, 45),
        behind: ByDepth::new(50, 45),
        width: ByDepth::new(100, 30),
        late_reduction: 45,
        history_weight: 10,
        aspiration: 16,
        ..Tuning::PLAIN
    };
    const CLOCK_INTERVAL: u64 = 64;

    fn key(&self) -> u64 {
        self.key
    }

    fn outcome(&self, ply: usize) -> Option<Score> {
        let win = WIN - ply as Score;
        if self.has_finished(&self.racers[OWN], self.blockers_fill) {
            let score = if self.can_tie(OWN + 1) { 0 } else { win };
            return Some(self.for_side_to_move(score));
        }
        // As in a duel, blockers count for the rival so that spoiling never looks useful.
        if let Some(rival) = self.rival()
            && self.has_finished(rival, true)
        {
            let score = if self.can_tie(OWN) { 0 } else { -win };
            return Some(self.for_side_to_move(score));
        }
        None
    }

    fn evaluate(&mut self) -> Score {
        let rivals_cost = match self.rival() {
            Some(rival) => self.outlook(rival, self.is_rivals_turn()),
            None => 0,
        };
        let own_cost = self.outlook(&self.racers[OWN], !self.is_rivals_turn());
        self.for_side_to_move(rivals_cost - own_cost)
    }

    fn moves(&mut self, list: &mut Vec<Ranked>, _is_thorough: bool) {
        let start = list.len();
        if !self.is_rivals_turn() {
            self.add_moves(&self.racers[OWN], list);
        } else if let Some(rival) = self.rival() {
            self.add_moves(rival, list);
        }
        if list.len() == start {
            list.push(Ranked::new(PASS, 0));
        }
    }

    fn make(&mut self, code: Code) {
        let ends = ends_of(code);
        let owner = self
            .racers
            .iter()
            .position(|racer| racer.army.contains(ends.from));
        // A pass may have no owner, and changes the same whoever makes it.
        let racer = owner.unwrap_or(OWN);
        self.shift(racer, ends);
        self.line.push(MadeMove { racer, ends });
    }

    fn unmake(&mut self) {
        if let Some(last) = self.line.pop() {
            self.shift(last.racer, last.ends.reversed());
        }
    }

    fn path(&self, code: Code) -> Vec<Hole> {
        ends_of(code).path()
    }
}
