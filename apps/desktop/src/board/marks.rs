//! Paths and rings on the board. Their sizes are in hole spacings.

use std::f32::consts::TAU;

use eframe::egui::{Align2, Color32, FontId, Pos2, Shape, Stroke, Vec2, vec2};
use starhop_client::{Picture, Trace};
use starhop_format::Drawing;
use starhop_rules::{Hole, Piece};

use super::placement::{Board, MARBLE_RADIUS};
use crate::theme::{ADVICE, LADDER, TAKEN, WARNING, piece_colour};

const CURVE_STEPS: u8 = 12;
const RING_STEPS: u8 = 40;
const ARROWHEAD_LENGTH: f32 = 0.36;
const DESTINATION_FILL: Color32 = Color32::from_rgb(255, 252, 244);

impl Board {
    pub(crate) fn ring(&self, hole: Hole, radius: f32, width: f32, colour: Color32) {
        let stroke = self.stroke(width, colour);
        self.painter
            .circle_stroke(self.at(hole), radius * self.spacing, stroke);
    }

    pub(crate) fn dotted_path(&self, path: &[Hole], colour: Color32) {
        self.dots(path, 0.055, colour);
    }

    fn dots(&self, path: &[Hole], radius: f32, colour: Color32) {
        let gap = 0.19 * self.spacing;
        let radius = radius * self.spacing;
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

    /// Joins partners' homes, so that even a small picture shows who plays with whom.
    pub(crate) fn join_partners(&self) {
        let rules = self.rules;
        if !rules.has_teams() {
            return;
        }
        for side in rules.sides() {
            let tips = rules
                .seats_of(side)
                .map(|seat| rules.course(seat).tip().opposite());
            let ends = tips.map(|tip| self.place(Vec2::from(tip.point()) * 0.5));
            let colour = piece_colour(Piece::Of(side.first_seat()));
            let stroke = self.stroke(0.45, colour);
            // A closed line between only two points is not drawn.
            let line = if rules.side_size() > 2 {
                Shape::closed_line(ends.collect(), stroke)
            } else {
                Shape::line(ends.collect(), stroke)
            };
            self.painter.add(line);
        }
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
        for trace in picture.traces.iter().rev() {
            self.last_arrowhead(&trace.path, self.trail_colour(trace));
        }
        for hole in picture.hopped_over() {
            self.dashed_ring(hole, self.palette.ink);
        }
        self.ladder(&picture.ladder);
        for path in &picture.runners_up {
            let faint = ADVICE.gamma_multiply(0.55);
            self.path(path, 0.05, faint);
            self.last_arrowhead(path, faint);
        }
        self.path(&picture.advice, 0.13, Color32::WHITE);
        self.path(&picture.advice, 0.09, ADVICE);
        self.arrowheads(&picture.advice, ADVICE);
        if let Some(&end) = picture.advice.last() {
            self.ring(end, MARBLE_RADIUS - 0.06, 0.08, ADVICE);
        }
        for &drawing in &picture.drawings {
            self.drawing(drawing);
        }
    }

    /// An arrow or a ring of the player's own.
    pub(crate) fn drawing(&self, drawing: Drawing) {
        let colour = LADDER.gamma_multiply(0.85);
        if drawing.is_ring() {
            return self.ring(drawing.from, MARBLE_RADIUS + 0.07, 0.1, colour);
        }
        let start = self.at(drawing.from);
        let along = (self.at(drawing.to) - start).normalized() * self.spacing;
        let tip = self.at(drawing.to) - along * 0.1;
        let neck = tip - along * 0.45;
        let wing = along.rot90() * 0.26;
        self.painter
            .line_segment([start, neck], self.stroke(0.16, colour));
        self.painter.add(Shape::convex_polygon(
            vec![tip, neck - wing, neck + wing],
            colour,
            Stroke::NONE,
        ));
    }

    fn trail_colour(&self, trace: &Trace) -> Color32 {
        piece_colour(Piece::Of(trace.seat)).lerp_to_gamma(self.palette.ink, 0.12)
    }

    fn past_move(&self, trace: &Trace) {
        let colour = self.trail_colour(trace).gamma_multiply(0.85);
        self.path(&trace.path, 0.07, colour);
        if let Some(&end) = trace.path.last() {
            self.ring(end, MARBLE_RADIUS + 0.05, 0.05, colour);
        }
    }

    /// A chain that is spoken of but not advised, so it is dotted.
    fn ladder(&self, path: &[Hole]) {
        self.dots(path, 0.08, Color32::WHITE);
        self.dotted_path(path, LADDER);
        self.arrowheads(path, LADDER);
    }

    fn dashed_ring(&self, hole: Hole, colour: Color32) {
        let radius = (MARBLE_RADIUS + 0.06) * self.spacing;
        let circle: Vec<Pos2> = (0..=RING_STEPS)
            .map(|step| TAU * f32::from(step) / f32::from(RING_STEPS))
            .map(|angle| self.at(hole) + Vec2::angled(angle) * radius)
            .collect();
        let dash = TAU * radius / 20.0;
        self.painter.extend(Shape::dashed_line(
            &circle,
            self.stroke(0.06, colour),
            dash,
            dash,
        ));
    }

    fn arrowheads(&self, path: &[Hole], colour: Color32) {
        for hop in path.windows(2) {
            self.last_arrowhead(hop, colour);
        }
    }

    /// Points along the path's last hop, and stops short of a marble in the hole that it lands in.
    fn last_arrowhead(&self, path: &[Hole], colour: Color32) {
        let &[.., from, to] = path else { return };
        let length = ARROWHEAD_LENGTH * self.spacing;
        let clearance = (MARBLE_RADIUS - 0.04) * self.spacing;
        let curve = self.curve(from, to);
        let tip = back_along(&curve, clearance);
        let base = back_along(&curve, clearance + length);
        let wing = (tip - base).rot90() * 0.45;
        // A plain triangle this small seems to point three ways.
        let notch = base.lerp(tip, 0.3);
        let corners = vec![tip, base - wing, notch, base + wing];
        let edge = self.stroke(0.025, Color32::WHITE);
        self.painter
            .add(Shape::convex_polygon(corners, colour, edge));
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

/// The point of a line that lies `distance` before its end.
fn back_along(line: &[Pos2], mut distance: f32) -> Pos2 {
    for piece in line.windows(2).rev() {
        let length = piece[0].distance(piece[1]);
        if distance < length {
            return piece[1].lerp(piece[0], distance / length);
        }
        distance -= length;
    }
    line.first().copied().unwrap_or_default()
}
