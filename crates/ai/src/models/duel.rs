//! The two-player race, judged by the network.

use starhop_rules::{Chains, Course, Game, Hole, HoleSet, Position, Rules, Seat};

use super::{OTHER_SIDE, code_of, ends_of, piece_key, race_path};
use crate::network::{Accumulator, Network, features};
use crate::search::{Code, MOST_PLIES, Model, Pruning, Ranked, Score, WIN};

/// The worth of leading when repetition would end the game. It takes both sides, so it is less than a win.
const LEADING_A_REPETITION: Score = 150;
const REMEMBERED_PLIES: usize = 16;
/// The frame of the root. The one before it only carries the other side's accumulator.
const ROOT: usize = 1;

#[derive(Clone, Default)]
struct Frame {
    /// From the view of the side to move. It is built on the one two plies earlier, when it is first needed.
    accumulator: Accumulator,
    armies: [HoleSet; 2],
    arrival: (Hole, Hole),
    chains: Chains,
}

#[derive(Clone)]
pub(crate) struct Duel<'a> {
    network: &'a Network,
    rules: Rules,
    courses: [&'static Course; 2],
    frames: Vec<Frame>,
    top: usize,
    side: usize,
    /// By side, whether other pieces count as filling its target.
    blockers_fill: [bool; 2],
    /// The keys of the game's last positions, then of the current line.
    keys: Vec<u64>,
    plies_to_limit: usize,
    waiting_chains: Chains,
}

fn key_of(position: &Position) -> u64 {
    let army_key = |seat: Seat| {
        position
            .army(seat)
            .iter()
            .fold(0, |key, hole| key ^ piece_key(seat.index(), hole))
    };
    position
        .rules()
        .seats()
        .fold(OTHER_SIDE * position.turn().index() as u64, |key, seat| {
            key ^ army_key(seat)
        })
}

impl<'a> Duel<'a> {
    pub(crate) fn suits(rules: &Rules) -> bool {
        !rules.is_capture() && rules.players() == 2 && rules.pieces() == 10 && !rules.long_hops()
    }

    pub(crate) fn new(game: &Game, network: &'a Network) -> Duel<'a> {
        let (rules, position) = (*game.rules(), game.position());
        let seats = [Seat::FIRST, rules.seats().last().unwrap_or_default()];
        let (side, armies) = (
            position.turn().index(),
            seats.map(|seat| position.army(seat)),
        );
        let mut frames = vec![
            Frame {
                armies,
                ..Frame::default()
            };
            ROOT + MOST_PLIES + 2
        ];
        frames[ROOT].accumulator = network.accumulate(features::of_pieces(armies, side));
        frames[ROOT - 1].accumulator = network.accumulate(features::of_pieces(armies, 1 - side));
        let mut keys = vec![key_of(position)];
        for entry in game.entries().iter().rev().take(REMEMBERED_PLIES) {
            let (from, to) = entry
                .as_move()
                .and_then(|played| played.ends())
                .unwrap_or_default();
            keys.insert(0, keys[0] ^ move_key(entry.turn.index(), from, to));
        }
        // Believing that blockers fill the opponent's target, the engine sees no point in staying home to spoil.
        let mut blockers_fill = [true; 2];
        blockers_fill[side] = rules.blockers_fill();
        let plies_to_limit = rules
            .move_limit()
            .map_or(usize::MAX, |limit| limit.saturating_sub(game.move_count()));
        let (courses, waiting_chains) = (seats.map(|seat| rules.course(seat)), Chains::default());
        Duel {
            network,
            rules,
            courses,
            frames,
            top: ROOT,
            side,
            blockers_fill,
            keys,
            plies_to_limit,
            waiting_chains,
        }
    }

    /// 1, 0 or -1 as the side to move would win, draw or lose a stalled game.
    fn stall_result(&self) -> Score {
        let armies = &self.frames[self.top].armies;
        let left = |side: usize| {
            armies[side]
                .iter()
                .map(|hole| self.courses[side].distance(hole))
                .sum::<u32>()
        };
        if self.rules.stall_by_distance() {
            left(1 - self.side).cmp(&left(self.side)) as Score
        } else {
            0
        }
    }

    /// How promising a move looks, before any search.
    #[inline]
    pub(crate) fn priority(&self, from: Hole, to: Hole) -> i32 {
        self.network.priority(
            features::seen_by(self.side, from),
            features::seen_by(self.side, to),
        )
    }
}

#[inline]
fn move_key(side: usize, from: Hole, to: Hole) -> u64 {
    piece_key(side, from) ^ piece_key(side, to) ^ OTHER_SIDE
}

impl Model for Duel<'_> {
    const PRUNING: Pruning = Pruning {
        margin: Some((14, 12)),
        width: (5, 3),
        reduction: 60,
        history: 24,
        clock_mask: 63,
    };

    #[inline]
    fn key(&self) -> u64 {
        self.keys[self.keys.len() - 1]
    }

    #[inline]
    fn outcome(&self, ply: usize) -> Option<Score> {
        let armies = &self.frames[self.top].armies;
        let occupied = armies[0] | armies[1];
        let finished = |side: usize| {
            self.courses[side].is_finished(armies[side], occupied, self.blockers_fill[side])
        };
        let win = WIN - ply as Score;
        if finished(1 - self.side) {
            Some(-win)
        } else if finished(self.side) {
            Some(win)
        } else if ply >= self.plies_to_limit {
            Some(win * self.stall_result())
        } else {
            let mut earlier = self.keys.iter().rev().skip(4).step_by(2).take(3);
            let repeats = self.rules.ends_on_repetition() && earlier.any(|&key| key == self.key());
            repeats.then(|| LEADING_A_REPETITION * self.stall_result())
        }
    }

    #[inline]
    fn evaluate(&mut self) -> Score {
        let (side, (earlier, rest)) = (self.side, self.frames.split_at_mut(self.top));
        let frame = &mut rest[0];
        if self.top > ROOT {
            let moved = |army: usize, (from, to)| {
                [from, to].map(|hole| features::of_piece(side, army, hole))
            };
            let moves = [
                moved(side, earlier[self.top - 1].arrival),
                moved(1 - side, frame.arrival),
            ];
            self.network.advance(
                &earlier[self.top - 2].accumulator,
                moves,
                &mut frame.accumulator,
            );
        }
        let occupied = frame.armies[0] | frame.armies[1];
        self.courses[side].chains_into(frame.armies[side], occupied, &mut frame.chains);
        self.courses[1 - side].chains_into(
            frame.armies[1 - side],
            occupied,
            &mut self.waiting_chains,
        );
        let hops = features::of_chains(&frame.chains, &self.waiting_chains, side);
        self.network
            .evaluate(&frame.accumulator, &hops)
            .clamp(-WIN / 2, WIN / 2)
    }

    #[inline]
    fn moves(&mut self, list: &mut Vec<Ranked>) {
        let (frame, start) = (&self.frames[self.top], list.len());
        let mut add = |from: Hole, to: Hole| {
            list.push(Ranked::new(code_of(from, to), self.priority(from, to)))
        };
        for reach in frame.chains.iter() {
            reach.ends().for_each(|to| add(reach.from(), to));
        }
        let occupied = frame.armies[0] | frame.armies[1];
        for from in frame.armies[self.side].iter() {
            self.courses[self.side]
                .steps(from, occupied)
                .iter()
                .for_each(|to| add(from, to));
        }
        if list.len() == start {
            list.push(Ranked::new(0, 0));
        }
    }

    #[inline]
    fn make(&mut self, code: Code) {
        let (from, to) = ends_of(code);
        let mut armies = self.frames[self.top].armies;
        armies[self.side] = armies[self.side] ^ from.into() ^ to.into();
        self.top += 1;
        (self.frames[self.top].armies, self.frames[self.top].arrival) = (armies, (from, to));
        self.keys.push(self.key() ^ move_key(self.side, from, to));
        self.side = 1 - self.side;
    }

    #[inline]
    fn unmake(&mut self) {
        self.keys.pop();
        self.top -= 1;
        self.side = 1 - self.side;
    }

    fn path(&self, code: Code) -> Vec<Hole> {
        race_path(code)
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
        for _ in 0..5 {
            let mut line = Duel::new(&game, Network::built_in());
            for _ in 0..MOST_PLIES / 2 {
                let mut fresh = Duel::new(&game, Network::built_in());
                assert_eq!(
                    (line.evaluate(), line.key()),
                    (fresh.evaluate(), fresh.key())
                );
                let mut moves = Vec::new();
                line.moves(&mut moves);
                let code = moves.choose(&mut rng).unwrap().code();
                game.play(Action::Move(line.path(code)[..].into())).unwrap();
                line.make(code);
            }
        }
    }
}
