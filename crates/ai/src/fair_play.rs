//! What keeps a computer from locking up a race, at every level.

use starhop_rules::{Game, HoleSet, Position, Seat, Side};

use crate::costs::Costs;
use crate::ends::Ends;

/// How many of a seat's own moves are remembered so as not to repeat a formation.
const REMEMBERED_MOVES: usize = 24;
/// How many moves in a row a seat may spend on others.
const SPARE_MOVES: usize = 2;
/// An army is nearly home once every piece is this near the target.
const HOME_STRAIGHT: u32 = 3;

/// What is unfair about a move. Any walling in is worse than any repeating.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Faults {
    walled_in: usize,
    repeats: usize,
}

/// The race moves that wall in the fewest pieces and repeat formations the least, or else a pass.
pub(crate) fn fair_moves(game: &Game) -> Vec<Ends> {
    let seat = game.position().turn();
    let course = game.rules().course(seat);
    let own = game.position().army(seat);
    let occupied = game.position().occupied();
    let recent = RecentFormations::new(game, seat);
    let must_get_out = must_get_out(game);
    let mut moves = Vec::new();
    course.for_each_move(own, occupied, |from, to| {
        let after = own.moved(from, to);
        let faults = Faults {
            walled_in: game
                .rules()
                .star()
                .walled_in(course.target(), after, must_get_out)
                .len(),
            repeats: recent.count(after),
        };
        moves.push((faults, Ends { from, to }));
    });
    let Some(fewest) = moves.iter().map(|&(faults, _)| faults).min() else {
        return vec![Ends::default()];
    };
    moves
        .into_iter()
        .filter(|&(faults, _)| faults == fewest)
        .map(|(_, ends)| ends)
        .collect()
}

/// The pieces that the seat to move must not wall into its target.
///
/// Where blockers fill a target, a rival's piece left in it is that rival's loss. But a game ends
/// only if all sides but one can finish, so only one side may ever be shut in.
pub(crate) fn must_get_out(game: &Game) -> HoleSet {
    let position = game.position();
    let rules = game.rules();
    let seat = position.turn();
    if !rules.blockers_fill() {
        return position.occupied() - position.army(seat);
    }
    let others = rules
        .seats()
        .filter(|&other| other != seat && game.is_playing(other));
    let target = rules.course(seat).target();
    let trespasser = others.clone().find(|&other| {
        !rules.is_same_side(seat, other) && !(position.army(other) & target).is_empty()
    });
    let shut_in = rules.sides().find(|&side| is_shut_in(game, side));
    let unspared = shut_in.or(trespasser.map(|other| rules.side(other)));
    let mut pieces = HoleSet::EMPTY;
    for other in others {
        if rules.is_same_side(seat, other) || unspared != Some(rules.side(other)) {
            pieces |= position.army(other);
        }
    }
    pieces
}

/// Whether an army that is home, and so never moves again, has walled in one of a side's pieces.
fn is_shut_in(game: &Game, side: Side) -> bool {
    let rules = game.rules();
    let army = |seat: Seat| game.position().army(seat);
    rules
        .seats()
        .filter(|&seat| game.is_home(seat))
        .any(|home| {
            let target = rules.course(home).target();
            let mut racing = rules.seats_of(side).filter(|&seat| game.is_playing(seat));
            racing.any(|seat| {
                !rules
                    .star()
                    .walled_in(target, army(home), army(seat))
                    .is_empty()
            })
        })
}

/// Whether the seat to move has gone so long without getting further than before that it must see to its own race.
/// Otherwise two sides can hinder each other for ever.
pub(crate) fn is_dawdling(game: &Game) -> bool {
    let seat = game.position().turn();
    let costs = Costs::new(game.rules(), seat);
    let RecentFormations(latest_first) = RecentFormations::new(game, seat);
    let Some((latest, earlier)) = latest_first.split_at_checked(SPARE_MOVES) else {
        return false;
    };
    let least_cost = |armies: &[HoleSet]| armies.iter().map(|&army| costs.sum(army)).min();
    !earlier.is_empty() && least_cost(latest) >= least_cost(earlier)
}

/// Of the seat to move.
pub(crate) fn is_nearly_home(position: &Position) -> bool {
    let course = position.rules().course(position.turn());
    let mut pieces = position.army(position.turn()).iter();
    pieces.all(|hole| course.distance(hole) <= HOME_STRAIGHT)
}

/// Whether the seat to move in a race of two is getting nowhere while it waits for its target to empty. A search goes
/// for the widest lead, and so pens the rival's last pieces in, although it cannot finish until they leave.
pub(crate) fn is_keeping_rival_in(game: &Game) -> bool {
    let rules = game.rules();
    if rules.is_capture() || rules.players() != 2 || rules.blockers_fill() {
        return false;
    }
    let target = rules.course(game.position().turn()).target();
    let is_waiting = !(must_get_out(game) & target).is_empty();
    is_waiting && is_nearly_home(game.position()) && is_dawdling(game)
}

/// The formations that a seat's army has stood in lately, the present one included.
pub(crate) struct RecentFormations(Vec<HoleSet>);

impl RecentFormations {
    pub(crate) fn new(game: &Game, seat: Seat) -> RecentFormations {
        let mut army = game.position().army(seat);
        let mut formations = vec![army];
        let own_entries = game
            .entries()
            .iter()
            .rev()
            .filter(|entry| entry.turn == seat);
        for entry in own_entries.take(REMEMBERED_MOVES) {
            if let Some(played) = entry.as_move()
                && let Some((from, to)) = played.ends()
            {
                army = army.moved(to, from);
                formations.push(army);
            }
        }
        RecentFormations(formations)
    }

    /// How often the army has stood like this.
    #[inline]
    pub(crate) fn count(&self, army: HoleSet) -> usize {
        self.0
            .iter()
            .filter(|&&formation| formation == army)
            .count()
    }
}
