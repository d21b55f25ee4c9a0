use starhop_rules::{Hole, HoleSet, Piece, Position, Seat};

use crate::Table;

/// How near the target the blocked seat's last pieces must be for the blocker to be all that it
/// waits for.
const WAITING_DISTANCE: u32 = 2;
/// With no more holes than this left to fill, a person is warned of shutting a partner in.
const FEW_VACANCIES: usize = 3;

/// A person's piece that is all that keeps another seat from finishing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Blockade {
    pub blocked: Seat,
    pub by: Seat,
    pub hole: Hole,
}

impl Table {
    /// Finds a seat that has come all the way and waits only for a person to leave its target.
    pub fn blockade(&self) -> Option<Blockade> {
        let game = self.game();
        if game.rules().is_capture() || game.rules().blockers_fill() {
            return None;
        }
        for blocked in game.rules().seats() {
            if !game.is_playing(blocked) {
                continue;
            }
            for hole in last_obstacles(game.position(), blocked).iter() {
                if let Some(Piece::Of(by)) = game.position().piece(hole)
                    && self.player(by).is_person()
                {
                    return Some(Blockade { blocked, by, hole });
                }
            }
        }
        None
    }

    /// Finds a piece that is shut in for good in the target of a seat that is home.
    #[doc(hidden)]
    pub fn shut_in(&self) -> Option<Blockade> {
        let game = self.game();
        let mut home = game.rules().seats().filter(|&seat| game.is_home(seat));
        home.find_map(|seat| self.walled_in(seat, game.position().army(seat), game.rules().seats()))
    }

    /// Finds a piece that its partner, a person who is nearly home, would shut in by finishing.
    #[doc(hidden)]
    pub fn partner_at_risk(&self) -> Option<Blockade> {
        let game = self.game();
        let rules = game.rules();
        if !rules.blockers_fill() {
            return None;
        }
        for seat in rules.seats() {
            let vacant = rules.course(seat).target() - game.position().occupied();
            let is_nearly_home = game.is_playing(seat) && vacant.len() <= FEW_VACANCIES;
            let has_arrived =
                !(game.position().army(seat) & rules.course(seat).target()).is_empty();
            if !is_nearly_home || !has_arrived || !self.player(seat).is_person() {
                continue;
            }
            let walls = game.position().army(seat) | vacant;
            if let Some(blockade) = self.walled_in(seat, walls, rules.partners(seat)) {
                return Some(blockade);
            }
        }
        None
    }

    /// A piece of one of the `others`, still playing, that these walls hold in a seat's target.
    fn walled_in(
        &self,
        by: Seat,
        walls: HoleSet,
        others: impl Iterator<Item = Seat>,
    ) -> Option<Blockade> {
        let game = self.game();
        let target = game.rules().course(by).target();
        for blocked in others.filter(|&other| game.is_playing(other)) {
            let army = game.position().army(blocked);
            if let Some(hole) = game
                .rules()
                .star()
                .walled_in(target, walls, army)
                .iter()
                .next()
            {
                return Some(Blockade { blocked, by, hole });
            }
        }
        None
    }
}

/// The other seats' pieces in a seat's target, once nothing else is left for it to do.
fn last_obstacles(position: &Position, seat: Seat) -> HoleSet {
    let course = position.rules().course(seat);
    let army = position.army(seat);
    let blockers = (course.target() & position.occupied()) - army;
    let unfilled = course.target() - position.occupied();

    let is_near = |hole: Hole| course.distance(hole) <= WAITING_DISTANCE;
    let is_sealed_in = |hole: Hole| hole.neighbours().all(|next| blockers.contains(next));
    if army.iter().all(is_near) && unfilled.iter().all(is_sealed_in) {
        blockers
    } else {
        HoleSet::EMPTY
    }
}
