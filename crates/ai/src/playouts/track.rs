//! A race of three to six that can be played on quickly, and what the network makes of each seat's moves.
//!
//! A seat's value is 0 once it has finished, and otherwise less by 100 for each move that it still needs.
//!
//! The methods are always inlined, so that a whole playout is compiled for the CPU at hand.

use starhop_rules::{Course, Game, HoleSet, Point, Rules, Seat};

use crate::ends::Ends;
use crate::network::crowd_features;
use crate::network::features::Feature;
use crate::network::{Accumulator, Network, Outlook, Policy, Row, View};
use crate::score::{Score, UNIT};
use crate::scored::Scored;

/// The place among the runners of the seat that is to move at the start.
pub(crate) const OWN: usize = 0;
pub(crate) const FINISHED: Score = 0;
/// The highest value of a seat that has not finished.
const ONE_MOVE_LEFT: Score = -UNIT;

#[derive(Clone, Copy)]
pub(crate) struct Runner {
    pub(crate) seat: Seat,
    pub(crate) army: HoleSet,
    pub(crate) is_racing: bool,
    pub(crate) view: &'static View,
    course: &'static Course,
    home: Point,
    /// Every piece, as this seat sees it. It is kept up only while the seat races.
    accumulator: Accumulator,
}

impl Runner {
    fn new(game: &Game, seat: Seat) -> Runner {
        let home = game.rules().home(seat).unwrap_or(Point::South);
        Runner {
            seat,
            army: game.position().army(seat),
            is_racing: game.is_playing(seat),
            view: View::from_home(home),
            course: game.rules().course(seat),
            home,
            accumulator: Accumulator::default(),
        }
    }
}

/// Every seat's pieces. A runner is named by its place in `runners`.
#[derive(Clone)]
pub(crate) struct Track<'a> {
    network: &'a Network,
    pub(crate) rules: Rules,
    /// The seat to move, then the others in turn order.
    pub(crate) runners: Vec<Runner>,
    pub(crate) occupied: HoleSet,
}

impl<'a> Track<'a> {
    pub(crate) fn new(game: &Game, network: &'a Network) -> Track<'a> {
        let seats = game.rules().seats_from(game.position().turn());
        let mut track = Track {
            network,
            rules: *game.rules(),
            runners: seats.map(|seat| Runner::new(game, seat)).collect(),
            occupied: game.position().occupied(),
        };
        for number in 0..track.runners.len() {
            let accumulator = network.accumulate(track.lasting_features(number));
            track.runners[number].accumulator = accumulator;
        }
        track
    }

    /// A runner's inputs other than its chains.
    fn lasting_features(&self, number: usize) -> impl Iterator<Item = Feature> {
        let view = self.runners[number].view;
        let pieces = self.runners.iter().flat_map(move |runner| {
            let holes = runner.army.iter();
            holes.map(move |hole| crowd_features::of_piece(view, runner.home, hole))
        });
        pieces.chain(crowd_features::of_rules(&self.rules))
    }

    /// Every input of the position, as a runner sees it.
    pub(crate) fn features(&self, number: usize) -> Vec<Feature> {
        let runner = &self.runners[number];
        let chains = runner.course.chains(runner.army, self.occupied);
        let mut features: Vec<Feature> = self.lasting_features(number).collect();
        features.extend_from_slice(&crowd_features::of_chains(runner.view, &chains));
        features
    }

    #[inline(always)]
    pub(crate) fn play(&mut self, number: usize, ends: Ends) {
        let changed = ends.changed();
        self.occupied = self.occupied ^ changed;
        let mover = &mut self.runners[number];
        mover.army = mover.army ^ changed;
        let blockers_fill = self.rules.blockers_fill();
        mover.is_racing = !mover
            .course
            .is_finished(mover.army, self.occupied, blockers_fill);
        let home = mover.home;
        for runner in &mut self.runners {
            if runner.is_racing {
                let change = crowd_features::of_move(runner.view, home, ends);
                self.network.shift(&mut runner.accumulator, change);
            }
        }
    }

    /// A runner's value once it has made a move.
    #[inline(always)]
    pub(crate) fn value_after(&self, number: usize, ends: Ends) -> Score {
        let runner = &self.runners[number];
        let army = runner.army ^ ends.changed();
        let occupied = self.occupied ^ ends.changed();
        if runner
            .course
            .is_finished(army, occupied, self.rules.blockers_fill())
        {
            return FINISHED;
        }
        let mut pieces = runner.accumulator;
        self.network.shift(
            &mut pieces,
            crowd_features::of_move(runner.view, runner.home, ends),
        );
        let chains = crowd_features::of_chains(runner.view, &runner.course.chains(army, occupied));
        let value = self.network.evaluate(&pieces, &chains, &mut Row::default());
        value.min(ONE_MOVE_LEFT)
    }

    /// A runner's value as if it had just moved.
    #[inline(always)]
    pub(crate) fn standing(&self, number: usize) -> Score {
        if !self.runners[number].is_racing {
            return FINISHED;
        }
        self.value_after(number, Ends::default())
    }

    /// Replaces `moves` with a runner's moves that do not go backwards, each with its priority.
    #[inline(always)]
    pub(crate) fn list_moves(
        &self,
        number: usize,
        policy: &mut Policy,
        moves: &mut Vec<Scored<Ends>>,
    ) {
        let runner = &self.runners[number];
        let chains = runner.course.chains(runner.army, self.occupied);
        let features = crowd_features::of_chains(runner.view, &chains);
        let mut hidden = Row::default();
        self.network
            .evaluate(&runner.accumulator, &features, &mut hidden);
        let outlook = Outlook {
            view: runner.view,
            course: runner.course,
            army: runner.army,
            occupied: self.occupied,
            chains: &chains,
            hidden: &hidden,
        };
        moves.clear();
        for scored in policy.moves(self.network, &outlook, false) {
            moves.push(scored);
        }
    }

    /// Cuts listed moves down to the `count` of highest priority, and gives each its value instead.
    #[inline(always)]
    pub(crate) fn value_likeliest(
        &self,
        number: usize,
        count: usize,
        moves: &mut Vec<Scored<Ends>>,
    ) {
        if moves.len() > count {
            moves.select_nth_unstable_by_key(count, |scored| -scored.score);
            moves.truncate(count);
        }
        for scored in moves {
            scored.score = self.value_after(number, scored.choice);
        }
    }
}

#[cfg(test)]
mod tests {
    use starhop_rules::Action;

    use super::*;

    #[test]
    fn a_track_that_is_played_on_equals_a_fresh_one() {
        for rules in [
            "players=6",
            "players=3,pieces=15",
            "players=4,board=small,hops=long",
        ] {
            let mut game = Game::new(rules.parse().unwrap());
            let network = Network::for_crowd(game.rules());
            let mut track = Track::new(&game, network);
            let mut moves = Vec::new();
            for number in (0..game.rules().players()).cycle().take(40) {
                track.list_moves(number, &mut Policy::default(), &mut moves);
                let ends = moves.iter().max().unwrap().choice;
                let fresh = Track::new(&game, network).value_after(OWN, ends);
                track.play(number, ends);
                assert_eq!(track.standing(number), fresh);
                game.play(Action::Move(ends.path()[..].into())).unwrap();
            }
        }
    }
}
