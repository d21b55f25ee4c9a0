//! Counts move sequences, to check and to time the generators.

use std::collections::HashMap;
use std::ops::ControlFlow;

use crate::game::count_again;
use crate::standings::Standings;
use crate::{Game, Hole, HoleSet};

impl Game {
    /// The number of sequences of `depth` moves from here. A finished game has no moves; a forced pass is one.
    pub fn perft(&self, depth: u8) -> u64 {
        count(&self.now, depth, &mut self.seen.clone())
    }
}

fn count(now: &Standings, depth: u8, seen: &mut HashMap<u64, u8>) -> u64 {
    if depth == 0 || now.ending.is_some() {
        return u64::from(depth == 0);
    }
    let position = &now.position;
    let (rules, occupied) = (position.rules(), position.occupied());
    let mut total = 0;
    if rules.is_capture() {
        for from in occupied.iter() {
            let _ = rules.extend_capture(&mut vec![from], occupied, &mut |path| {
                total += if depth == 1 {
                    1
                } else {
                    count_after(now, path, depth, seen)
                };
                ControlFlow::<()>::Continue(())
            });
        }
        return total;
    }
    let course = rules.course(position.turn());
    if depth == 1 {
        return course.count_moves(position.movers(), occupied).max(1) as u64;
    }
    // A move that ends outside every target cannot finish anyone, so unless a stall can end the game, the replies to
    // it can be counted from the two sets alone.
    let can_stall = rules.ends_on_repetition()
        || rules
            .move_limit()
            .is_some_and(|limit| now.moves + 1 >= limit);
    let next = rules
        .seats_from(position.turn())
        .skip(1)
        .find(|&seat| now.is_playing(seat))
        .filter(|_| depth == 2 && !can_stall);
    let replier = next.map(|seat| (rules.course(seat), position.army(seat)));
    let targets = rules.seats().fold(HoleSet::EMPTY, |targets, seat| {
        targets | rules.course(seat).target()
    });
    let could_finish = if rules.blockers_fill() {
        targets
    } else {
        course.target()
    };
    let mut must_pass = true;
    course.for_each_move(position.movers(), occupied, |from, to| {
        must_pass = false;
        total += match replier.filter(|_| !could_finish.contains(to)) {
            Some((course, army)) => {
                course.count_moves(army, occupied.moved(from, to)).max(1) as u64
            }
            None => count_after(now, &[from, to], depth, seen),
        };
    });
    if must_pass {
        count_after(now, &[], depth, seen)
    } else {
        total
    }
}

#[inline]
fn count_after(now: &Standings, path: &[Hole], depth: u8, seen: &mut HashMap<u64, u8>) -> u64 {
    let (mut next, mut counted) = (*now, None);
    next.play(path, |position| {
        counted = Some(position.digest());
        count_again(seen, position)
    });
    let total = count(&next, depth - 1, seen);
    if let Some(digest) = counted
        && let Some(times) = seen.remove(&digest).filter(|&times| times > 1)
    {
        seen.insert(digest, times - 1);
    }
    total
}
