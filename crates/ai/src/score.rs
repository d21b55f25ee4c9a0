//! The scale that positions are judged on.

/// What a position is worth to the side to move.
pub(crate) type Score = i32;

/// One move of a race, or one piece of Capture.
pub(crate) const UNIT: Score = 100;
/// The score of a win on the spot. Each ply before a win takes one off.
pub(crate) const WIN: Score = 30_000;
/// More than any score.
pub(crate) const INFINITE: Score = WIN + 1;
/// No line is searched deeper than this.
pub(crate) const MOST_PLIES: usize = 60;

/// Whether a score is a forced win or loss, and not an estimate.
#[inline]
pub(crate) fn is_decisive(score: Score) -> bool {
    score.abs() >= WIN - MOST_PLIES as Score - 1
}

#[inline]
pub(crate) fn is_loss(score: Score) -> bool {
    score < 0 && is_decisive(score)
}
