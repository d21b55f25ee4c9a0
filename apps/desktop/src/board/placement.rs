//! Where a board and its holes lie on screen.

use eframe::egui::emath::Rot2;
use eframe::egui::{Painter, Pos2, Rect, Ui, Vec2, vec2};
use starhop_rules::Hole;

use super::sprites::Sprites;
use crate::theme::{Palette, palette};

/// In hole spacings: the room that the board needs, and the sizes of what is on it.
pub(super) const EXTENT: Vec2 = vec2(14.5, 16.9);
pub(crate) const MARBLE_RADIUS: f32 = 0.405;
/// How far from a hole a dropped marble still counts as in it.
const REACH: f32 = 0.8;
const SIXTH: f32 = std::f32::consts::TAU / 6.0;

/// A board placed on screen.
pub(crate) struct Board {
    pub(crate) painter: Painter,
    /// The distance between neighbouring holes.
    pub(crate) spacing: f32,
    pub(super) palette: Palette,
    pub(super) sprites: Sprites,
    centre: Pos2,
    rotation: Rot2,
}

impl Board {
    /// The largest board that fits `area`, turned clockwise by `turn` sixths.
    pub(crate) fn new(ui: &Ui, area: Rect, turn: f32) -> Board {
        let spacing = (area.size() / EXTENT).min_elem().max(1.0);
        Board {
            painter: ui.painter().clone(),
            spacing,
            palette: palette(ui),
            sprites: Sprites::of(ui.ctx()),
            centre: area.center() - vec2(0.0, 0.1 * spacing),
            rotation: Rot2::from_angle(turn * SIXTH),
        }
    }

    /// Where a point lies that is given in hole spacings from the centre.
    pub(super) fn place(&self, point: Vec2) -> Pos2 {
        self.centre + self.rotation * point * self.spacing
    }

    pub(crate) fn at(&self, hole: Hole) -> Pos2 {
        self.place(hole.point().into())
    }

    pub(crate) fn hole_near(&self, pointer: Pos2) -> Option<Hole> {
        let distance = |hole: Hole| self.at(hole).distance(pointer);
        Hole::all()
            .filter(|&hole| distance(hole) < REACH * self.spacing)
            .min_by(|&a, &b| distance(a).total_cmp(&distance(b)))
    }
}
