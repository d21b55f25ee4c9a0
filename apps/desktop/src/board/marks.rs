//! Paths and rings on the board.

use eframe::egui::{Color32, Pos2, Shape, Stroke, vec2};
use starhop_client::Picture;
use starhop_rules::{Hole, Piece};

use super::{Board, MARBLE_RADIUS};
use crate::theme::{ADVICE, TAKEN, WARNING, piece_colour};

/// How far along a hop a marble is after a share of its time, and how high in hole spacings.
pub(crate) fn arc_point(from: Hole, to: Hole, time: f32) -> (f32, f32) {
    let peak = if from.distance(to) == 1 { 0.16 } else { 0.75 };
    (
        time * time * (3.0 - 2.0 * time),
        4.0 * peak * time * (1.0 - time),
    )
}

impl Board {
    pub(crate) fn ring(&self, hole: Hole, radius: f32, width: f32, colour: Color32) {
        self.painter.circle_stroke(
            self.at(hole),
            radius * self.spacing,
            Stroke::new(width * self.spacing, colour),
        );
    }

    /// A hop bows to one side, so that it is not hidden by the marble that it passes.
    fn curve(&self, from: Hole, to: Hole) -> impl Iterator<Item = Pos2> {
        let (start, end) = (self.at(from), self.at(to));
        let sideways = (end - start).normalized().rot90();
        let bow = sideways
            * -sideways.y.signum()
            * if from.distance(to) == 1 {
                0.0
            } else {
                0.52 * self.spacing
            };
        (0..=12_u8)
            .map(|step| f32::from(step) / 12.0)
            .map(move |t| start.lerp(end, t) + bow * 4.0 * t * (1.0 - t))
    }

    pub(crate) fn path(&self, path: &[Hole], width: f32, colour: Color32) {
        for hop in path.windows(2) {
            self.painter.add(Shape::line(
                self.curve(hop[0], hop[1]).collect(),
                Stroke::new(width * self.spacing, colour),
            ));
        }
        path.iter().for_each(|&hole| {
            _ = self
                .painter
                .circle_filled(self.at(hole), 1.5 * width * self.spacing, colour)
        });
    }

    pub(crate) fn dotted_path(&self, path: &[Hole], colour: Color32) {
        for hop in path.windows(2) {
            let points: Vec<Pos2> = self.curve(hop[0], hop[1]).collect();
            self.painter.extend(Shape::dotted_line(
                &points,
                colour,
                0.19 * self.spacing,
                0.055 * self.spacing,
            ));
        }
    }

    /// Where the picked piece can go. A hole where the move may not end is only outlined.
    pub(crate) fn destination(&self, hole: Hole, can_stop: bool, piece: Piece) {
        let fill = if can_stop {
            Color32::from_rgb(255, 252, 244)
        } else {
            Color32::TRANSPARENT
        };
        self.painter.circle(
            self.at(hole),
            0.21 * self.spacing,
            fill,
            Stroke::new(0.09 * self.spacing, piece_colour(piece)),
        );
    }

    pub(crate) fn cross(&self, hole: Hole) {
        for arm in [vec2(0.2, 0.2), vec2(0.2, -0.2)].map(|arm| arm * self.spacing) {
            self.painter.line_segment(
                [self.at(hole) - arm, self.at(hole) + arm],
                Stroke::new(0.15 * self.spacing, Color32::WHITE),
            );
        }
        for arm in [vec2(0.18, 0.18), vec2(0.18, -0.18)].map(|arm| arm * self.spacing) {
            self.painter.line_segment(
                [self.at(hole) - arm, self.at(hole) + arm],
                Stroke::new(0.09 * self.spacing, TAKEN),
            );
        }
    }

    pub(super) fn marks_below(&self, picture: &Picture) {
        for trace in picture.traces.iter().rev() {
            let colour = piece_colour(Piece::Of(trace.seat))
                .lerp_to_gamma(self.palette.ink, 0.12)
                .gamma_multiply(0.85);
            self.path(&trace.path, 0.07, colour);
            trace
                .path
                .last()
                .into_iter()
                .for_each(|&end| self.ring(end, MARBLE_RADIUS + 0.05, 0.05, colour));
        }
        if picture.goals.len() < picture.rules.pieces() {
            picture
                .goals
                .iter()
                .for_each(|hole| self.ring(hole, MARBLE_RADIUS + 0.02, 0.09, self.palette.accent));
        }
        self.path(&picture.chain, 0.08, self.palette.ink.gamma_multiply(0.75));
    }

    pub(super) fn marks_above(&self, picture: &Picture) {
        picture.captures.iter().for_each(|&hole| self.cross(hole));
        for &hole in &picture.stragglers {
            self.ring(hole, MARBLE_RADIUS + 0.06, 0.08, WARNING);
            let (badge, font) = (
                self.at(hole) + vec2(0.36, -0.36) * self.spacing,
                eframe::egui::FontId::proportional(0.32 * self.spacing),
            );
            self.painter
                .circle_filled(badge, 0.19 * self.spacing, WARNING);
            self.painter.text(
                badge,
                eframe::egui::Align2::CENTER_CENTER,
                "!",
                font,
                Color32::BLACK,
            );
        }
        self.path(&picture.advice, 0.13, Color32::WHITE);
        self.path(&picture.advice, 0.09, ADVICE);
        picture
            .advice
            .last()
            .into_iter()
            .for_each(|&end| self.ring(end, MARBLE_RADIUS - 0.06, 0.08, ADVICE));
    }
}
