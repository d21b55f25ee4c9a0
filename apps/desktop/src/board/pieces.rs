//! The marbles on the board.

use eframe::egui::{Pos2, Rect, Ui, vec2};
use starhop_client::{Flight, Picture};
use starhop_format::style::Emblem;
use starhop_rules::{Hole, Piece};

use super::placement::{Board, MARBLE_RADIUS};
use super::sprites;

/// Heights above the board, in hole spacings.
const PICKED_HEIGHT: f32 = 0.14;
const STEP_PEAK: f32 = 0.16;
const HOP_PEAK: f32 = 0.75;

/// A still picture, as for a thumbnail or a diagram.
pub(crate) fn diagram(ui: &Ui, area: Rect, picture: &Picture) {
    let board = Board::new(ui, area, picture.rules, picture.turn as f32);
    board.ground();
    board.contents(picture, None);
}

impl Board {
    /// The marbles and marks of a picture, but for the marble at `lifted`, which the caller draws.
    pub(crate) fn contents(&self, picture: &Picture, lifted: Option<Hole>) {
        self.marks_below(picture);
        for &(hole, piece) in &picture.pieces {
            if lifted == Some(hole) {
                continue;
            }
            if picture.captures.contains(&hole) {
                self.ghost(hole, piece);
            } else if picture.chain.last() == Some(&hole) {
                self.marble(self.at(hole), piece, PICKED_HEIGHT);
            } else {
                self.marble(self.at(hole), piece, 0.0);
            }
        }
        self.marks_above(picture);
    }

    /// A marble over a point of the board, `height` spacings above it.
    pub(crate) fn marble(&self, over: Pos2, piece: Piece, height: f32) {
        let radius = MARBLE_RADIUS * self.spacing;
        let shadow = over + vec2(0.05, 0.1) * self.spacing;
        self.sprites
            .shadow(&self.painter, shadow, radius, 1.0 / (1.0 + height));

        let centre = over - vec2(0.0, height * self.spacing);
        let nearer_radius = radius * (1.0 + 0.22 * height);
        sprites::marble(
            &self.painter,
            centre,
            nearer_radius,
            self.emblem(piece),
            1.0,
        );
    }

    /// A marble part of the way along its arc, easing in and out.
    pub(crate) fn flying_marble(&self, flight: &Flight) {
        let time = flight.progress;
        let is_step = flight.from.distance(flight.to) == 1;
        let peak = if is_step { STEP_PEAK } else { HOP_PEAK };
        let height = 4.0 * peak * time * (1.0 - time);
        let along = time * time * (3.0 - 2.0 * time);
        let over = self.at(flight.from).lerp(self.at(flight.to), along);
        self.marble(over, flight.piece, height);
    }

    /// A marble that is not there yet, or not for much longer.
    pub(crate) fn ghost(&self, hole: Hole, piece: Piece) {
        let radius = MARBLE_RADIUS * self.spacing;
        sprites::marble(
            &self.painter,
            self.at(hole),
            radius,
            self.emblem(piece),
            0.5,
        );
    }

    fn emblem(&self, piece: Piece) -> Option<Emblem> {
        match piece {
            Piece::Of(seat) => Some(Emblem::of(&self.rules, seat)),
            Piece::Neutral => None,
        }
    }
}
