//! Which controls a game offers: what the table permits, as far as the screen is ready for it.

use starhop_table::Act;

use super::local::LocalGame;
use super::state::Play;
use crate::coach::GameReview;
use crate::intent::Control;

impl Play {
    /// In the order in which the apps show them.
    pub(super) fn controls(&self) -> Vec<Control> {
        let permissions = self.host.permissions();
        let may_move = self.may_move();
        let may_consult = permissions.allows(Act::Consult);
        let is_reviewing = self.review.is_some();
        let may_review = may_consult && !is_reviewing && self.game().move_count() > 1;
        let review = self.review.as_ref();
        let has_mistakes = review.is_some_and(|review| !review.puzzles().is_empty());
        let has_turning_points = review
            .and_then(GameReview::finished)
            .is_some_and(|review| !review.turning_points.is_empty());
        let may_study = may_consult && !self.clock_runs_on();
        let shows_open_past = self.board.is_looking_back() && self.board.shown().turn().is_some();
        let can_redo = self.host.local().is_some_and(LocalGame::can_redo);
        let has_agreed = permissions.allows(Act::Decline) && !permissions.allows(Act::Accept);
        // The first release's server knows no way out but to resign.
        let is_old_server = self
            .host
            .connection()
            .is_some_and(|line| line.copy().is_from_first_release());
        let may_leave = permissions.allows(Act::Leave) && !is_old_server;
        let may_cancel = permissions.allows(Act::Cancel) && !is_old_server;
        let may_resign =
            permissions.allows(Act::Resign) || (is_old_server && !self.host.my_seats().is_empty());
        let candidates = [
            (Control::Resume, permissions.allows(Act::Resume)),
            (Control::Join, permissions.allows(Act::Join)),
            (Control::Reclaim, permissions.allows(Act::Reclaim)),
            (Control::Withdraw, has_agreed),
            (Control::SeatComputer, !permissions.replaceable().is_empty()),
            (
                Control::NextGame,
                self.next_level().is_some() && !is_old_server,
            ),
            (Control::Rematch, permissions.allows(Act::Rematch)),
            (Control::PlayFromHere, may_consult && shows_open_past),
            (Control::ReplayMistakes, has_mistakes),
            (Control::AddBetterMoves, may_study && has_turning_points),
            (Control::CloseReview, is_reviewing),
            (Control::Undo, permissions.allows(Act::Undo)),
            (Control::Redo, can_redo),
            (Control::Hint, may_move && permissions.allows(Act::Hint)),
            (Control::Review, may_review),
            (Control::Study, may_study),
            (Control::BackToGame, self.is_side_line),
            (Control::Pause, permissions.allows(Act::Pause)),
            (Control::Draw, permissions.allows(Act::OfferDraw)),
            (Control::Resign, may_resign),
            (Control::Leave, may_leave),
            (Control::CancelGame, may_cancel),
            (Control::TurnBoard, true),
        ];

        let mut controls = Vec::new();
        if may_move {
            controls = self.board.chain_controls();
        }
        for (control, is_usable) in candidates {
            if is_usable {
                controls.push(control);
            }
        }
        controls
    }
}
