//! Writes a review's better moves into a study.

use starhop_ai::coach::{Review, TurningPoint};
use starhop_format::MoveMark;
use starhop_words::{Text, say};

use crate::place::Place;
use crate::study::Study;

/// The least that a mistake and a blunder lose. Anything less is dubious.
const RACE_LOSSES: [f32; 2] = [1.0, 2.0];
const CAPTURE_LOSSES: [f32; 2] = [3.0, 5.0];

impl Study {
    /// Gives each turning point of the main line its better move as a variation. Marks and comments that are there
    /// already stay. Returns whether the record changed.
    pub fn add_review(&mut self, review: &Review) -> Result<bool, Text> {
        self.change(|study| {
            let shown = study.place.clone();
            for point in &review.turning_points {
                study.add_turning_point(point)?;
            }
            study.arrive_at(&shown)
        })
    }

    fn add_turning_point(&mut self, point: &TurningPoint) -> Result<(), Text> {
        let mark = mark_for(point, self.game.rules().is_capture());
        if let Some(step) = self.tree.step_mut(&Place::on_main_line(point.index + 1)) {
            step.mark.get_or_insert(mark);
        }
        self.arrive_at(&Place::on_main_line(point.index))?;
        self.play(&(&point.better).into())?;
        if self.note().words.is_empty() {
            self.comment(&say!(
                "study-better-move",
                played = point.played.to_string(),
                reason = point.why().text()
            ))?;
        }
        Ok(())
    }
}

fn mark_for(point: &TurningPoint, is_capture: bool) -> MoveMark {
    let [mistake, blunder] = if is_capture {
        CAPTURE_LOSSES
    } else {
        RACE_LOSSES
    };
    if point.loss >= blunder {
        MoveMark::Blunder
    } else if point.loss >= mistake {
        MoveMark::Mistake
    } else {
        MoveMark::Dubious
    }
}
