//! The letters that work a game's controls. The game obeys them, and the list of keys shows them.

use starhop_client::Control;

use crate::tui::hints::as_hint;

/// A letter may serve two controls that are never offered together.
pub(super) const SHORTCUTS: [(char, Control); 28] = [
    ('g', Control::NextGame),
    ('a', Control::Rematch),
    ('a', Control::TryAgain),
    ('n', Control::NextExercise),
    ('w', Control::ShowAnswer),
    ('w', Control::Withdraw),
    ('e', Control::Join),
    ('e', Control::Reclaim),
    ('g', Control::SeatComputer),
    ('l', Control::Leave),
    ('k', Control::CancelGame),
    ('m', Control::ReplayMistakes),
    ('f', Control::PlayFromHere),
    ('b', Control::BackToGame),
    ('u', Control::Undo),
    ('r', Control::Redo),
    ('h', Control::Hint),
    ('v', Control::Review),
    ('v', Control::CloseReview),
    ('p', Control::Pause),
    ('p', Control::Resume),
    ('x', Control::Resign),
    ('d', Control::Draw),
    ('p', Control::Promote),
    ('x', Control::DeleteMove),
    ('y', Control::Study),
    ('o', Control::AddBetterMoves),
    ('t', Control::TurnBoard),
];

/// What a control does, in the small letters of a key hint.
pub(super) fn what_it_does(control: Control) -> String {
    as_hint(control.label())
}
