//! Paths and rings on the board. Their sizes are in hole spacings.

use eframe::egui::{Align2, Color32, FontId, Pos2, Shape, Stroke, vec2};
use starhop_client::{Picture, Trace};
use starhop_rules::{Hole, Piece};

use super::placement::{Board, MARBLE_RADIUS};
use crate::theme::{ADVICE, TAKEN, WARNING, piece_colour};

const CURVE_STEPS: u8 = 12;
const DESTINATION_FILL: Color32 = Color32::from_rgb(255, 252, 244);

impl Board {
    pub(crate) fn ring(&self, hole: Hole, radius: f32, width: f32, colour: Color32) {
        let stroke = self.stroke(width, colour);
        self.painter
            .circle_stroke(self.at(hole), radius * self.spacing, stroke);
    }

    pub(crate) fn dotted_path(&self, path: &[Hole], colour: Color32) {
        let gap = 0.19 * self.spacing;
        let radius = 0.055 * self.spacing;
        for hop in path.windows(2) {
            let curve = self.curve(hop[0], hop[1]);
            self.painter
                .extend(Shape::dotted_line(&curve, colour, gap, radius));
        }
    }

    /// Where the picked piece can go. A hole where the move may not end is only outlined.
    pub(crate) fn destination(&self, hole: Hole, can_stop: bool, piece: Piece) {
        let fill = if can_stop {
            DESTINATION_FILL
        } else {
            Color32::TRANSPARENT
        };
        let stroke = self.stroke(0.09, piece_colour(piece));
        self.painter
            .circle(self.at(hole), 0.21 * self.spacing, fill, stroke);
    }

    /// Marks a marble that is to be taken.
    pub(crate) fn cross(&self, hole: Hole) {
        self.diagonals(hole, 0.2, self.stroke(0.15, Color32::WHITE));
        self.diagonals(hole, 0.18, self.stroke(0.09, TAKEN));
    }

    pub(super) fn marks_below(&self, picture: &Picture) {
        for trace in picture.traces.iter().rev() {
            self.past_move(trace);
        }
        // A whole target is already tinted.
        if picture.goals.len() < picture.rules.pieces() {
            for hole in picture.goals.iter() {
                self.ring(hole, MARBLE_RADIUS + 0.02, 0.09, self.palette.accent);
            }
        }
        self.path(&picture.chain, 0.08, self.palette.ink.gamma_multiply(0.75));
    }

    pub(super) fn marks_above(&self, picture: &Picture) {
        for &hole in &picture.captures {
            self.cross(hole);
        }
        for &hole in &picture.stragglers {
            self.straggler(hole);
        }
        self.path(&picture.advice, 0.13, Color32::WHITE);
        self.path(&picture.advice, 0.09, ADVICE);
        if let Some(&end) = picture.advice.last() {
            self.ring(end, MARBLE_RADIUS - 0.06, 0.08, ADVICE);
        }
    }

    fn past_move(&self, trace: &Trace) {
        let colour = piece_colour(Piece::Of(trace.seat))
            .lerp_to_gamma(self.palette.ink, 0.12)
            .gamma_multiply(0.85);
        self.path(&trace.path, 0.07, colour);
        if let Some(&end) = trace.path.last() {
            self.ring(end, MARBLE_RADIUS + 0.05, 0.05, colour);
        }
    }

    fn straggler(&self, hole: Hole) {
        self.ring(hole, MARBLE_RADIUS + 0.06, 0.08, WARNING);
        let badge = self.at(hole) + vec2(0.36, -0.36) * self.spacing;
        self.painter
            .circle_filled(badge, 0.19 * self.spacing, WARNING);
        let font = FontId::proportional(0.32 * self.spacing);
        self.painter
            .text(badge, Align2::CENTER_CENTER, "!", font, Color32::BLACK);
    }

    fn path(&self, path: &[Hole], width: f32, colour: Color32) {
        for hop in path.windows(2) {
            let curve = self.curve(hop[0], hop[1]);
            self.painter
                .add(Shape::line(curve, self.stroke(width, colour)));
        }
        let dot_radius = 1.5 * width * self.spacing;
        for &hole in path {
            self.painter
                .circle_filled(self.at(hole), dot_radius, colour);
        }
    }

    /// A hop bows upwards, so that it is not hidden by the marble that it passes.
    fn curve(&self, from: Hole, to: Hole) -> Vec<Pos2> {
        let start = self.at(from);
        let end = self.at(to);
        let sideways = (end - start).normalized().rot90();
        let upwards = sideways * -sideways.y.signum();
        let is_step = from.distance(to) == 1;
        let bow = upwards * if is_step { 0.0 } else { 0.52 * self.spacing };
        (0..=CURVE_STEPS)
            .map(|step| f32::from(step) / f32::from(CURVE_STEPS))
            .map(|t| start.lerp(end, t) + bow * 4.0 * t * (1.0 - t))
            .collect()
    }

    fn diagonals(&self, hole: Hole, reach: f32, stroke: Stroke) {
        let centre = self.at(hole);
        for arm in [vec2(reach, reach), vec2(reach, -reach)] {
            let arm = arm * self.spacing;
            self.painter
                .line_segment([centre - arm, centre + arm], stroke);
        }
    }

    fn stroke(&self, width: f32, colour: Color32) -> Stroke {
        Stroke::new(width * self.spacing, colour)
    }
}
