//! Where a board and its holes lie on screen.

use eframe::egui::emath::Rot2;
use eframe::egui::{Painter, Pos2, Rect, Ui, Vec2, vec2};
use starhop_rules::{Hole, Rules, Star};

use super::sprites::Sprites;
use crate::theme::{Palette, palette};

/// In hole spacings: the room that the board needs beyond its outer holes, and the sizes of what is on it.
const SURROUND: Vec2 = vec2(2.5, 3.04);
pub(crate) const MARBLE_RADIUS: f32 = 0.405;
/// How far from a hole a dropped marble still counts as in it.
const REACH: f32 = 0.8;
const HOLE_CELL: Vec2 = vec2(1.0, 0.866);
const SIXTH: f32 = std::f32::consts::TAU / 6.0;

/// The room that a board needs, in hole spacings.
pub(super) fn extent(star: Star) -> Vec2 {
    let rows = star.point_rows() as f32;
    vec2(3.0 * rows, 2.0 * 3.0_f32.sqrt() * rows) + SURROUND
}

/// A board placed on screen.
pub(crate) struct Board {
    pub(crate) painter: Painter,
    /// The distance between neighbouring holes.
    pub(crate) spacing: f32,
    pub(super) rules: Rules,
    pub(super) palette: Palette,
    pub(super) sprites: Sprites,
    centre: Pos2,
    rotation: Rot2,
}

impl Board {
    /// The largest board that fits `area`, turned clockwise by `turn` sixths.
    pub(crate) fn new(ui: &Ui, area: Rect, rules: Rules, turn: f32) -> Board {
        let spacing = (area.size() / extent(rules.star())).min_elem().max(1.0);
        Board {
            painter: ui.painter().clone(),
            spacing,
            rules,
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

    /// A hole's share of the board.
    pub(crate) fn cell(&self, hole: Hole) -> Rect {
        Rect::from_center_size(self.at(hole), HOLE_CELL * self.spacing)
    }

    pub(crate) fn holes(&self) -> impl Iterator<Item = Hole> + use<> {
        self.rules.star().holes()
    }

    pub(crate) fn hole_near(&self, pointer: Pos2) -> Option<Hole> {
        let distance = |hole: Hole| self.at(hole).distance(pointer);
        self.holes()
            .filter(|&hole| distance(hole) < REACH * self.spacing)
            .min_by(|&a, &b| distance(a).total_cmp(&distance(b)))
    }
}
