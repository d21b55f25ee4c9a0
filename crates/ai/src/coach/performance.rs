//! How well one seat played a whole game, and what it should practise.

use serde::{Serialize, Serializer};
use starhop_rules::{Game, Seat};
use starhop_words::{Text, text};

use super::exercise::Exercise;
use super::mistakes::Mistake;
use super::turning_point::{TurningPoint, as_number, least_loss};

/// The loss that halves a move's accuracy: in moves of a race, and in pieces of Capture.
const RACE_HALVING: f32 = 0.6;
const CAPTURE_HALVING: f32 = 2.0;

/// One seat's play, as a [`Review`](super::Review) sums it up.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Performance {
    #[serde(serialize_with = "as_number")]
    pub seat: Seat,
    /// From 0 to 100, which is for losing nothing on any move. A seat that never moved has none.
    pub accuracy: Option<u8>,
    /// The kind of mistake that it made most, if it made any.
    pub habit: Option<Habit>,
}

/// A kind of mistake, and how often one seat made it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Habit {
    pub kind: Mistake,
    pub count: usize,
    /// The lesson that teaches how to avoid it.
    #[serde(serialize_with = "as_id")]
    pub lesson: &'static Exercise,
}

fn as_id<S: Serializer>(lesson: &&Exercise, serializer: S) -> Result<S::Ok, S::Error> {
    lesson.id.serialize(serializer)
}

impl Performance {
    /// `suspects` are all the moves that lost anything.
    pub(super) fn of(game: &Game, seat: Seat, suspects: &[TurningPoint]) -> Performance {
        let own: Vec<&TurningPoint> = suspects.iter().filter(|point| point.seat == seat).collect();
        Performance {
            seat,
            accuracy: accuracy(game, seat, &own),
            habit: Habit::among(game, &own),
        }
    }
}

fn accuracy(game: &Game, seat: Seat, suspects: &[&TurningPoint]) -> Option<u8> {
    let own_entries = game.entries().iter().filter(|entry| entry.turn == seat);
    let moves = own_entries
        .filter_map(|entry| entry.as_move()?.ends())
        .count();
    if moves == 0 {
        return None;
    }
    let halving = if game.rules().is_capture() {
        CAPTURE_HALVING
    } else {
        RACE_HALVING
    };
    let shortfall = |point: &&TurningPoint| 1.0 - (-point.loss / halving).exp2();
    let total_shortfall: f32 = suspects.iter().map(shortfall).sum();
    Some((100.0 * (1.0 - total_shortfall / moves as f32)).round() as u8)
}

impl Habit {
    /// Being slower for no plain reason teaches little, so it is named only if nothing else went wrong.
    fn among(game: &Game, suspects: &[&TurningPoint]) -> Option<Habit> {
        let least = least_loss(game.rules()) / 2.0;
        let costly = suspects.iter().filter(|point| point.loss >= least);
        let kinds: Vec<Mistake> = costly.map(|point| point.kind).collect();
        let count = |kind: Mistake| kinds.iter().filter(|&&other| other == kind).count();
        let rank = |&kind: &Mistake| (kind != Mistake::Slower, count(kind));
        let kind = kinds.iter().copied().max_by_key(rank)?;
        Some(Habit {
            kind,
            count: count(kind),
            lesson: Exercise::find(lesson_for(kind, game))?,
        })
    }

    /// What went wrong and how often, as a clause.
    pub fn text(&self) -> Text {
        let count = self.count;
        match self.kind {
            Mistake::MissedChain => text!("habit-missed-chain", count = count),
            Mistake::GaveLadder => text!("habit-gave-ladder", count = count),
            Mistake::Stranded => text!("habit-stranded", count = count),
            Mistake::Packing => text!("habit-packing", count = count),
            Mistake::Slower => text!("habit-slower", count = count),
            Mistake::SmallerHaul => text!("habit-smaller-haul", count = count),
            Mistake::LeftHaul => text!("habit-left-haul", count = count),
        }
    }
}

fn lesson_for(kind: Mistake, game: &Game) -> &'static str {
    match kind {
        Mistake::SmallerHaul | Mistake::LeftHaul => "capture",
        Mistake::Slower if game.rules().is_capture() => "capture",
        Mistake::MissedChain => "chain",
        Mistake::GaveLadder | Mistake::Slower => "ladder",
        Mistake::Stranded => "last",
        Mistake::Packing => "pack",
    }
}
