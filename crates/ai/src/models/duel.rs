//! The two-player race, judged by the network. A side is a seat's index, 0 or 1.

use starhop_rules::{Chains, Course, Game, Hole, HoleSet, Point, Position, Rules, Seat};

use super::last_turn::can_tie;
use super::race_code::{PASS, code_of, ends_of};
use crate::ends::Ends;
use crate::keys::{OTHER_SIDE, move_key, piece_key};
use crate::network::{Accumulator, Network, Outlook, Policy, Row, View, features};
use crate::score::{MOST_PLIES, Score, UNIT, WIN};
use crate::search::{ByDepth, Code, Model, Ranked, Tuning};

/// The worth of leading when repetition would end the game. It takes both sides, so it is less
/// than a win.
const LEADING_A_REPETITION: Score = 150;
/// How many of the game's last positions the search knows of.
const REMEMBERED_PLIES: usize = 16;
/// A position can first recur when both sides have moved there and back.
const SHORTEST_CYCLE: usize = 4;
/// How many earlier positions with the same side to move are checked for a repetition.
const CYCLES_CHECKED: usize = 3;
/// Keeps an estimate from being taken for a forced result.
const HIGHEST_ESTIMATE: Score = WIN / 2;
/// The frame of the root. The one before it only carries the other side's accumulator.
const ROOT: usize = 1;

/// One position of the line being searched.
#[derive(Clone, Default)]
struct Frame {
    /// From the view of the side to move. It is built on the one two plies earlier, when it is
    /// first needed.
    accumulator: Accumulator,
    /// What the evaluation leaves for the policy to read.
    hidden: Row,
    armies: [HoleSet; 2],
    /// The move that led here.
    arrival: Ends,
    /// The side to move's chains, which the evaluation finds and the move list uses again.
    chains: Chains,
}

impl Frame {
    #[inline]
    fn occupied(&self) -> HoleSet {
        self.armies[0] | self.armies[1]
    }
}

#[derive(Clone)]
pub(crate) struct Duel<'a> {
    network: &'a Network,
    rules: Rules,
    courses: [&'static Course; 2],
    views: [&'static View; 2],
    frames: Vec<Frame>,
    /// The frame of the current position.
    top: usize,
    /// The side to move.
    side: usize,
    /// By side, whether other pieces count as filling its target.
    blockers_fill: [bool; 2],
    /// The keys of the game's last positions, then of the current line.
    keys: Vec<u64>,
    plies_to_limit: usize,
    /// Room for the other side's chains during an evaluation.
    waiting_chains: Chains,
    policy: Policy,
}

fn key_of(position: &Position) -> u64 {
    let mut key = if position.turn() == Seat::FIRST {
        0
    } else {
        OTHER_SIDE
    };
    for seat in position.rules().seats() {
        for hole in position.army(seat).iter() {
            key ^= piece_key(seat.index(), hole);
        }
    }
    key
}

/// The keys of a game's last positions, ending with the present one.
fn recent_keys(game: &Game) -> Vec<u64> {
    let mut key = key_of(game.position());
    let mut keys = vec![key];
    for entry in game.entries().iter().rev().take(REMEMBERED_PLIES) {
        let ends = match entry.as_move() {
            Some(played) => Ends::of_path(played.path()),
            None => Ends::default(),
        };
        key ^= move_key(entry.turn.index(), ends);
        keys.push(key);
    }
    keys.reverse();
    keys
}

fn first_frames(network: &Network, armies: [HoleSet; 2], side: usize) -> Vec<Frame> {
    let blank = Frame {
        armies,
        ..Frame::default()
    };
    let mut frames = vec![blank; ROOT + MOST_PLIES + 2];
    frames[ROOT].accumulator = network.accumulate(features::of_pieces(armies, side));
    frames[ROOT - 1].accumulator = network.accumulate(features::of_pieces(armies, 1 - side));
    frames
}

impl<'a> Duel<'a> {
    /// The seat of each side.
    pub(crate) fn seats(rules: &Rules) -> [Seat; 2] {
        [Seat::FIRST, rules.seats().last().unwrap_or_default()]
    }

    pub(crate) fn new(game: &Game, network: &'a Network) -> Duel<'a> {
        let rules = *game.rules();
        let seats = Duel::seats(&rules);
        let side = game.position().turn().index();
        let armies = seats.map(|seat| game.position().army(seat));
        // Believing that blockers fill the opponent's target, the engine sees no point in staying
        // home to spoil.
        let mut blockers_fill = [true; 2];
        blockers_fill[side] = rules.blockers_fill();
        let plies_to_limit = match rules.move_limit() {
            Some(limit) => limit.saturating_sub(game.move_count()),
            None => usize::MAX,
        };
        Duel {
            network,
            rules,
            courses: seats.map(|seat| rules.course(seat)),
            views: [Point::South, Point::North].map(View::from_home),
            frames: first_frames(network, armies, side),
            top: ROOT,
            side,
            blockers_fill,
            keys: recent_keys(game),
            plies_to_limit,
            waiting_chains: Chains::default(),
            policy: Policy::default(),
        }
    }

    #[inline]
    fn has_finished(&self, frame: &Frame, side: usize) -> bool {
        self.courses[side].is_finished(
            frame.armies[side],
            frame.occupied(),
            self.blockers_fill[side],
        )
    }

    /// The network expects the first seat to win a tie, which under equal turns is a draw.
    #[inline(always)]
    fn turn_allowance(&self) -> Score {
        match (self.rules.equal_turns(), self.side) {
            (false, _) => 0,
            (true, 0) => -UNIT / 2,
            (true, _) => UNIT / 2,
        }
    }

    /// Whether equal turns let the side to move draw level with the other, which has finished.
    fn is_tied(&self, frame: &Frame) -> bool {
        if !self.rules.equal_turns() {
            return false;
        }
        let side = self.side;
        let is_round_over = side == 0;
        if is_round_over {
            return self.has_finished(frame, side);
        }
        can_tie(
            self.courses[side],
            frame.armies[side],
            frame.occupied(),
            self.blockers_fill[side],
        )
    }

    #[inline]
    fn is_repetition(&self) -> bool {
        let earlier = self.keys.iter().rev().skip(SHORTEST_CYCLE);
        let mut same_side_to_move = earlier.step_by(2).take(CYCLES_CHECKED);
        same_side_to_move.any(|&key| key == self.key())
    }

    /// 1, 0 or -1 as the side to move would win, draw or lose a stalled game.
    fn stall_result(&self) -> Score {
        if !self.rules.stall_by_distance() {
            return 0;
        }
        let own = self.distance_left(self.side);
        let opponents = self.distance_left(1 - self.side);
        opponents.cmp(&own) as Score
    }

    fn distance_left(&self, side: usize) -> u32 {
        let army = self.frames[self.top].armies[side];
        army.iter()
            .map(|hole| self.courses[side].distance(hole))
            .sum()
    }
}

impl Model for Duel<'_> {
    const TUNING: Tuning = Tuning {
        ahead: ByDepth::new(10, 7),
        behind: ByDepth::new(11, 11),
        ahead_reduction: 35,
        behind_reduction: 183,
        width: ByDepth::new(41, 21),
        gap: ByDepth::new(218, 40),
        main_line_percent: 158,
        late_reduction: 79,
        gap_reduction: 29,
        main_line_relief: 89,
        history_weight: 48,
        killer_priority: 46,
        aspiration: 10,
    };
    const CLOCK_INTERVAL: u64 = 64;

    #[inline(always)]
    fn key(&self) -> u64 {
        self.keys[self.keys.len() - 1]
    }

    #[inline(always)]
    fn outcome(&self, ply: usize) -> Option<Score> {
        let frame = &self.frames[self.top];
        let win = WIN - ply as Score;
        if self.has_finished(frame, 1 - self.side) {
            Some(if self.is_tied(frame) { 0 } else { -win })
        } else if self.has_finished(frame, self.side) {
            Some(win)
        } else if ply >= self.plies_to_limit {
            Some(win * self.stall_result())
        } else if self.rules.ends_on_repetition() && self.is_repetition() {
            Some(LEADING_A_REPETITION * self.stall_result())
        } else {
            None
        }
    }

    #[inline(always)]
    fn evaluate(&mut self) -> Score {
        let side = self.side;
        let other = 1 - side;
        let (earlier, rest) = self.frames.split_at_mut(self.top);
        let frame = &mut rest[0];
        if self.top > ROOT {
            let own_move = features::of_move(side, side, earlier[self.top - 1].arrival);
            let reply = features::of_move(side, other, frame.arrival);
            let before = &earlier[self.top - 2].accumulator;
            self.network
                .advance(before, [own_move, reply], &mut frame.accumulator);
        }
        let occupied = frame.occupied();
        self.courses[side].chains_into(frame.armies[side], occupied, &mut frame.chains);
        self.courses[other].chains_into(frame.armies[other], occupied, &mut self.waiting_chains);
        let chains = features::of_chains(&frame.chains, &self.waiting_chains, side);
        let estimate = self
            .network
            .evaluate(&frame.accumulator, &chains, &mut frame.hidden);
        (estimate + self.turn_allowance()).clamp(-HIGHEST_ESTIMATE, HIGHEST_ESTIMATE)
    }

    #[inline(always)]
    fn moves(&mut self, list: &mut Vec<Ranked>, is_thorough: bool) {
        let frame = &self.frames[self.top];
        let outlook = Outlook {
            view: self.views[self.side],
            course: self.courses[self.side],
            army: frame.armies[self.side],
            occupied: frame.occupied(),
            chains: &frame.chains,
            hidden: &frame.hidden,
        };
        let start = list.len();
        for scored in self.policy.moves(self.network, &outlook, is_thorough) {
            list.push(Ranked::new(code_of(scored.choice), scored.score));
        }
        if list.len() == start {
            list.push(Ranked::new(PASS, 0));
        }
    }

    #[inline(always)]
    fn allows(&self, code: Code) -> bool {
        let frame = &self.frames[self.top];
        let Ends { from, to } = ends_of(code);
        if !frame.armies[self.side].contains(from) {
            return false;
        }
        if self.courses[self.side]
            .steps(from, frame.occupied())
            .contains(to)
        {
            return true;
        }
        let reach = frame.chains.iter().find(|reach| reach.from() == from);
        reach.is_some_and(|reach| reach.ends().any(|end| end == to))
    }

    #[inline(always)]
    fn make(&mut self, code: Code) {
        let ends = ends_of(code);
        let mut armies = self.frames[self.top].armies;
        armies[self.side] = armies[self.side] ^ ends.changed();
        self.top += 1;
        let next = &mut self.frames[self.top];
        next.armies = armies;
        next.arrival = ends;
        self.keys.push(self.key() ^ move_key(self.side, ends));
        self.side = 1 - self.side;
    }

    #[inline(always)]
    fn unmake(&mut self) {
        self.keys.pop();
        self.top -= 1;
        self.side = 1 - self.side;
    }

    fn path(&self, code: Code) -> Vec<Hole> {
        ends_of(code).path()
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::seq::IndexedRandom;
    use starhop_rules::Action;

    use super::*;

    #[test]
    fn incremental_evaluation_equals_full_evaluation() {
        let mut rng = rand_pcg::Pcg64Mcg::seed_from_u64(5);
        let mut game = Game::new(Rules::default());
        let network = Network::for_duel(game.rules()).unwrap();
        for _ in 0..5 {
            let mut line = Duel::new(&game, network);
            for _ in 0..MOST_PLIES / 2 {
                let mut fresh = Duel::new(&game, network);
                assert_eq!(line.evaluate(), fresh.evaluate());
                assert_eq!(line.key(), fresh.key());

                let mut moves = Vec::new();
                line.moves(&mut moves, true);
                assert_eq!(moves.len(), game.perft(1) as usize);
                assert!(moves.iter().all(|ranked| line.allows(ranked.code())));
                let code = moves.choose(&mut rng).unwrap().code();
                game.play(Action::Move(line.path(code)[..].into())).unwrap();
                line.make(code);
            }
        }
    }
}
