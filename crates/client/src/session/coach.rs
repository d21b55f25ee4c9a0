//! Hints, reviews and exercises within a session.

use std::rc::Rc;

use starhop_ai::coach::{self, Hint, Review, Reviewer, TurningPoint, Verdict};
use starhop_rules::Hole;

use super::Session;
use crate::ReviewView;
use crate::job::Job;

/// The positions judged and in all, and at last the review.
type Reviewed = ((usize, usize), Option<Review>);

#[derive(Default)]
pub(super) struct Coach {
    hinting: Option<Job<Hint>>,
    /// A path to draw, and the words that go with it.
    pub(super) advice: Option<(Vec<Hole>, String)>,
    reviewing: Option<Job<Reviewed>>,
    pub(super) review: Option<ReviewView>,
}

impl Coach {
    pub(super) fn is_reviewing(&self) -> bool {
        self.review.is_some()
    }

    /// Drops what was said about the position that was on show.
    pub(super) fn forget_position(&mut self) {
        (self.hinting, self.advice) = (None, None);
        if let Some(ReviewView::Ready(_, shown)) = &mut self.review {
            *shown = None;
        }
    }

    pub(super) fn turning_point(&self) -> Option<&TurningPoint> {
        if let Some(ReviewView::Ready(review, Some(shown))) = &self.review {
            review.turning_points.get(*shown)
        } else {
            None
        }
    }
}

impl Session {
    pub(super) fn verdict(&self) -> Option<(Verdict, String)> {
        self.exercise.map(|exercise| exercise.judge(self.game()))
    }

    pub(super) fn ask_for_hint(&mut self) {
        let game = self.game().clone();
        self.coach.advice = Some((Vec::new(), "Looking for the best move…".into()));
        let hinting = Job::spawn(&self.client.waker, move |job| {
            coach::hint(&game, &job.stop)
                .into_iter()
                .for_each(|hint| job.report(hint))
        });
        self.coach.hinting = Some(hinting);
    }

    /// Shows the answer's next move, going back to the start if the attempt has left it.
    pub(super) fn show_answer(&mut self) {
        let Some(exercise) = self.exercise else {
            return;
        };
        let played = self
            .game()
            .entries()
            .iter()
            .filter_map(|entry| entry.as_move()?.ends());
        if !played
            .zip(&exercise.answer)
            .all(|((from, to), path)| path.starts_with(&[from]) && path.ends_with(&[to]))
        {
            *self = self.client.practise(exercise);
        }
        let next = exercise.answer.get(self.game().move_count());
        self.coach.advice = next.map(|path| {
            (
                path.clone(),
                format!("Try {}.", starhop_rules::Notation::from(&path[..])),
            )
        });
    }

    pub(super) fn begin_review(&mut self) {
        let game = self.game().clone();
        self.coach.review = Some(ReviewView::Working(0, game.entries().len() + 1));
        self.coach.reviewing = Some(Job::spawn(&self.client.waker, move |job| {
            let (mut reviewer, mut is_done) = (Reviewer::new(&game), false);
            while !is_done && !job.stop.is_stopped() {
                let review = reviewer.step();
                is_done = review.is_some();
                job.report((reviewer.progress(), review));
            }
        }));
    }

    pub(super) fn show_turning_point(&mut self, number: usize) {
        let Some(ReviewView::Ready(review, _)) = self.coach.review.clone() else {
            return;
        };
        let Some(point) = review.turning_points.get(number) else {
            return;
        };
        self.show(point.index);
        self.motions.clear();
        self.coach.advice = Some((
            point.better.path().to_vec(),
            format!("{}: {}", point.played, point.reason),
        ));
        self.coach.review = Some(ReviewView::Ready(review, Some(number)));
    }

    pub(super) fn poll_coach(&mut self) {
        if let Some(hint) = self.coach.hinting.as_ref().and_then(Job::take) {
            self.coach.advice = Some((
                hint.best.path().to_vec(),
                format!("Try {}. {}", hint.best, hint.reason),
            ));
        }
        while let Some(((done, total), review)) = self.coach.reviewing.as_ref().and_then(Job::take)
        {
            self.coach.review = Some(review.map_or(ReviewView::Working(done, total), |review| {
                ReviewView::Ready(Rc::new(review), None)
            }));
        }
    }
}
