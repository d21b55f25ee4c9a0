use std::rc::Rc;

use starhop_ai::coach::{Exercise, Review, Reviewer, TurningPoint};
use starhop_rules::{Game, Seat};
use starhop_words::text;

use super::advice::Advice;
use crate::board::BoardControl;
use crate::job::{Job, Waker};
use crate::picture::Trace;
use crate::view::{ReviewView, View};

enum Report {
    Progress { judged: usize, total: usize },
    Done(Review, Vec<Exercise>),
}

/// The review of a game, which shows its turning points on that game's board.
pub(crate) struct GameReview {
    work: Job<Report>,
    game: Game,
    state: ReviewView,
    puzzles: Vec<Exercise>,
}

impl GameReview {
    /// The turning points of the `learners` also become puzzles.
    pub(crate) fn start(game: &Game, learners: Vec<Seat>, waker: &Waker) -> GameReview {
        let positions = game.entries().len() + 1;
        let reviewed = game.clone();
        let game = game.clone();
        let work = Job::spawn(waker, move |job| {
            let mut reviewer = Reviewer::new(&game).with_stop(&job.stop);
            while !job.stop.is_stopped() {
                if let Some(review) = reviewer.step() {
                    let theirs = review
                        .turning_points
                        .iter()
                        .filter(|point| learners.contains(&point.seat));
                    let puzzles = theirs
                        .map(|point| Exercise::of_mistake(&game, point))
                        .collect();
                    job.report(Report::Done(review, puzzles));
                    return;
                }
                let (judged, total) = reviewer.progress();
                job.report(Report::Progress { judged, total });
            }
        });
        GameReview {
            work,
            game: reviewed,
            state: ReviewView::Working(0, positions),
            puzzles: Vec::new(),
        }
    }

    pub(crate) fn is_of(&self, game: &Game) -> bool {
        self.game == *game
    }

    pub(crate) fn puzzles(&self) -> &[Exercise] {
        &self.puzzles
    }

    pub(crate) fn poll(&mut self) {
        while let Some(report) = self.work.take() {
            self.state = match report {
                Report::Progress { judged, total } => ReviewView::Working(judged, total),
                Report::Done(review, puzzles) => {
                    self.puzzles = puzzles;
                    ReviewView::Ready(Rc::new(review), None)
                }
            };
        }
    }

    /// Takes the board to a turning point. Returns whether there is one of that number.
    pub(crate) fn show_turning_point(&mut self, number: usize, board: &mut BoardControl) -> bool {
        let ReviewView::Ready(review, on_show) = &mut self.state else {
            return false;
        };
        let Some(point) = review.turning_points.get(number) else {
            return false;
        };
        board.jump_to(point.index);
        *on_show = Some(number);
        true
    }

    /// For when the board has gone elsewhere.
    pub(crate) fn leave_turning_point(&mut self) {
        if let ReviewView::Ready(_, on_show) = &mut self.state {
            *on_show = None;
        }
    }

    /// The review, once it is ready.
    pub(crate) fn finished(&self) -> Option<&Review> {
        match &self.state {
            ReviewView::Ready(review, _) => Some(review),
            ReviewView::Working(..) => None,
        }
    }

    fn turning_point(&self) -> Option<&TurningPoint> {
        let ReviewView::Ready(review, on_show) = &self.state else {
            return None;
        };
        review.turning_points.get((*on_show)?)
    }

    /// Adds the review, and at a turning point draws the played move beside the better one.
    pub(crate) fn add_to(&self, view: &mut View) {
        view.review = Some(self.state.clone());
        let Some(point) = self.turning_point() else {
            return;
        };
        view.picture.traces = vec![Trace {
            seat: point.seat,
            path: point.played.path().to_vec(),
        }];
        let words = text!(
            "notice-turning-point",
            played = point.played.to_string(),
            reason = point.why().text()
        );
        let advice = Advice::new(point.better.path(), words).with_ladder(&point.ladder);
        advice.add_to(view);
    }
}
