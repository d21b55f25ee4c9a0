//! Counts move sequences, to check and to time the generators.

use std::ops::ControlFlow;

use crate::repetitions::Repetitions;
use crate::standings::Standings;
use crate::{Course, Game, Hole, HoleSet, Position};

impl Game {
    /// The number of sequences of `depth` moves from here. A finished game has no moves; a forced pass is one.
    pub fn perft(&self, depth: u8) -> u64 {
        count(&self.now, depth, &mut self.seen.clone())
    }
}

fn count(now: &Standings, depth: u8, seen: &mut Repetitions) -> u64 {
    if depth == 0 {
        return 1;
    }
    if now.ending.is_some() {
        return 0;
    }
    if now.position.rules().is_capture() {
        count_capture(now, depth, seen)
    } else {
        count_race(now, depth, seen)
    }
}

#[inline]
fn count_capture(now: &Standings, depth: u8, seen: &mut Repetitions) -> u64 {
    let rules = now.position.rules();
    let occupied = now.position.occupied();
    let mut total = 0;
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
    total
}

#[inline]
fn count_race(now: &Standings, depth: u8, seen: &mut Repetitions) -> u64 {
    let position = &now.position;
    let occupied = position.occupied();
    let course = position.rules().course(position.turn());
    if depth == 1 {
        return moves_or_pass(course, position.movers(), occupied);
    }
    // After a move that ends nothing, the last replies can be counted without playing it.
    let replier = if depth == 2 { Replier::of(now) } else { None };
    let could_finish = holes_that_could_finish(position, course);
    let mut total = 0;
    let mut must_pass = true;
    course.for_each_move(position.movers(), occupied, |from, to| {
        must_pass = false;
        if let Some(replier) = replier
            && !could_finish.contains(to)
        {
            total += moves_or_pass(replier.course, replier.army, occupied.moved(from, to));
        } else {
            total += count_after(now, &[from, to], depth, seen);
        }
    });
    if must_pass {
        return count_after(now, &[], depth, seen);
    }
    total
}

/// The racing seat that moves next, so long as nobody finishes first.
#[derive(Clone, Copy)]
struct Replier {
    course: &'static Course,
    army: HoleSet,
}

impl Replier {
    /// There is none in solitaire, or where the coming move could end the game with no finish.
    #[inline]
    fn of(now: &Standings) -> Option<Replier> {
        let position = &now.position;
        let rules = position.rules();
        let is_last_move = rules
            .move_limit()
            .is_some_and(|limit| now.moves + 1 >= limit);
        if rules.ends_on_repetition() || is_last_move || now.is_last_round {
            return None;
        }
        let mut later_seats = rules.seats_from(position.turn()).skip(1);
        let seat = later_seats.find(|&seat| now.is_playing(seat))?;
        Some(Replier {
            course: rules.course(seat),
            army: position.army(seat),
        })
    }
}

/// A move along `course` that ends outside these holes fills nobody's target.
#[inline]
fn holes_that_could_finish(position: &Position, course: &Course) -> HoleSet {
    let rules = position.rules();
    if !rules.blockers_fill() {
        return course.target();
    }
    let mut targets = HoleSet::EMPTY;
    for seat in rules.seats() {
        targets |= rules.course(seat).target();
    }
    targets
}

#[inline(always)]
fn moves_or_pass(course: &Course, army: HoleSet, occupied: HoleSet) -> u64 {
    course.count_moves(army, occupied).max(1) as u64
}

/// The sequences of `depth` moves that begin with this one. `seen` is left as it was found.
#[inline]
fn count_after(now: &Standings, path: &[Hole], depth: u8, seen: &mut Repetitions) -> u64 {
    let mut next = *now;
    let mut counted = None;
    next.play(path, |position| {
        let digest = position.digest();
        counted = Some(digest);
        seen.count(digest)
    });
    let total = count(&next, depth - 1, seen);
    if let Some(digest) = counted {
        seen.uncount(digest);
    }
    total
}
