//! Evening a race of two by letting one seat begin some moves on.

use std::cmp::Reverse;

use starhop_words::{Text, text};

use crate::{Hole, Position, Rules, Seat};

/// The sizes that are offered.
const MOVES: [usize; 6] = [1, 2, 3, 4, 6, 8];

/// Some moves that are made for one seat before a race of two begins. It is no rule, only a starting position.
///
/// ```
/// use starhop_rules::{HeadStart, Position, Rules, Seat};
///
/// let rules = Rules::default();
/// let head_start = HeadStart::all(&rules)[0];
/// let start = head_start.position(rules);
/// assert!(start.distance_left(Seat::FIRST) < Position::start(rules).distance_left(Seat::FIRST));
/// assert_eq!(HeadStart::of(&start), Some(head_start));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HeadStart {
    seat: Seat,
    moves: usize,
}

impl HeadStart {
    /// Those that these rules can have: the first seat's and then the second's, smallest first.
    pub fn all(rules: &Rules) -> Vec<HeadStart> {
        if rules.is_capture() || rules.players() != 2 {
            return Vec::new();
        }
        let of_seat = |seat| MOVES.map(|moves| HeadStart { seat, moves });
        rules.seats().flat_map(of_seat).collect()
    }

    /// The head start that a starting position is, if it is one.
    pub fn of(start: &Position) -> Option<HeadStart> {
        let rules = *start.rules();
        if *start == Position::start(rules) {
            return None;
        }
        let mut all = HeadStart::all(&rules).into_iter();
        all.find(|head_start| head_start.position(rules) == *start)
    }

    /// Who has it.
    pub fn seat(self) -> Seat {
        self.seat
    }

    /// How many moves are made for them.
    pub fn moves(self) -> usize {
        self.moves
    }

    /// As many moves for another seat.
    pub fn for_seat(self, seat: Seat) -> HeadStart {
        HeadStart { seat, ..self }
    }

    /// What it is called, given what its seat is.
    pub fn label(self, name: Text) -> Text {
        text!("head-start", name = name, moves = self.moves)
    }

    /// Where the game begins. That is the usual start if the rules cannot have this head start.
    pub fn position(self, rules: Rules) -> Position {
        let usual = Position::start(rules);
        if !HeadStart::all(&rules).contains(&self) {
            return usual;
        }
        let mut position = usual.with_turn(self.seat);
        for _ in 0..self.moves {
            if let Some(ends) = plain_move(&position) {
                position.move_pieces(&ends);
            }
        }
        position.with_turn(usual.turn())
    }
}

/// The move that gains most, and of those the one from furthest back and to nearest the centre. Records hold the
/// positions that this leads to, so it must not change.
fn plain_move(position: &Position) -> Option<[Hole; 2]> {
    let course = position.rules().course(position.turn());
    let mut moves = Vec::new();
    let army = position.army(position.turn());
    course.for_each_move(army, position.occupied(), |from, to| moves.push([from, to]));
    moves.into_iter().max_by_key(|&[from, to]| {
        let before = from.distance(course.tip());
        let gain = i64::from(before) - i64::from(to.distance(course.tip()));
        (gain, before, Reverse(to.distance(Hole::CENTRE)), from, to)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_head_start_is_a_legal_position_that_helps_one_seat_alone() {
        for rules in ["classic", "super,pieces=15", "tournament,board=small"] {
            let rules: Rules = rules.parse().unwrap();
            let usual = Position::start(rules);
            for head_start in HeadStart::all(&rules) {
                let start = head_start.position(rules);
                assert_eq!(Position::parse(rules, &start.to_string()), Ok(start));
                assert_eq!(HeadStart::of(&start), Some(head_start));
                for seat in rules.seats() {
                    let gained = usual.distance_left(seat) - start.distance_left(seat);
                    assert_eq!(gained as usize >= head_start.moves, seat == head_start.seat);
                }
            }
        }
    }

    #[test]
    fn other_tables_have_none() {
        let head_start = HeadStart::all(&Rules::default())[0];
        for rules in ["capture", "players=3", "players=1"] {
            let rules: Rules = rules.parse().unwrap();
            assert_eq!(head_start.position(rules), Position::start(rules));
        }
    }
}
