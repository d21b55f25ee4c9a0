//! Everything that stays put: the wood, the targets and the holes.

use eframe::egui::epaint::{Vertex, WHITE_UV};
use eframe::egui::{Align2, Color32, FontId, Mesh, Pos2, Shape, Stroke, Vec2, pos2, vec2};
use starhop_format::style::{outline_of, target_corners};
use starhop_rules::{Piece, Seat, Star};

use super::placement::{Board, extent};
use crate::theme::piece_colour;

/// In hole spacings.
const HOLE_RADIUS: f32 = 0.29;
const SHADOW_LAYERS: u8 = 10;
const CORNER_STEPS: u8 = 8;

impl Board {
    pub(crate) fn ground(&self) {
        self.shadow();
        self.slab();
        if !self.rules.is_capture() {
            for seat in self.rules.seats() {
                self.tint_target(seat);
            }
        }
        let radius = HOLE_RADIUS * self.spacing;
        for hole in self.holes() {
            self.sprites.hole(&self.painter, self.at(hole), radius);
        }
    }

    /// Writes each hole's name in it.
    pub(crate) fn names(&self) {
        let size = (0.27 * self.spacing).round().max(7.0);
        for hole in self.holes() {
            let font = FontId::proportional(size);
            self.painter.text(
                self.at(hole),
                Align2::CENTER_CENTER,
                hole,
                font,
                Color32::WHITE,
            );
        }
    }

    /// Faint stars of growing size, which add up to a soft edge.
    fn shadow(&self) {
        for layer in 0..SHADOW_LAYERS {
            let layer = f32::from(layer);
            let outline = rounded_star(self.rules.star(), 0.62 + 0.042 * layer, 0.8 + 0.08 * layer);
            self.fill(&outline, 0.34, Color32::from_black_alpha(8));
        }
    }

    fn slab(&self) {
        let wood = self.palette.wood;
        let star = self.rules.star();
        let tip_distance = 2.0 * star.point_rows() as f32;
        let outline = rounded_star(star, 0.78, 0.8);
        for drop in [0.06, 0.12, 0.18] {
            self.fill(&outline, drop, wood.side);
            self.trace(&outline, drop, wood.side);
        }
        let grained = Mesh::with_texture(self.sprites.grain.id());
        self.fan(grained, &outline, |point| {
            let outwards = (point.length() / tip_distance).min(1.0);
            Vertex {
                pos: self.place(point),
                uv: pos2(0.5, 0.5) + point / extent(star).y,
                color: wood.middle.lerp_to_gamma(wood.tips, outwards),
            }
        });
        self.trace(&outline, 0.0, wood.edge);
    }

    fn tint_target(&self, seat: Seat) {
        let corners = target_corners(self.rules.course(seat)).map(|hole| Vec2::from(hole.point()));
        let middle = (corners[0] + corners[1] + corners[2]) / 3.0;
        let widened = corners.map(|corner| corner + (corner - middle).normalized() * 0.88);
        let outline = rounded(&widened, 0.8);
        let points = outline.iter().map(|&point| self.place(point)).collect();
        let tint = piece_colour(Piece::Of(seat))
            .lerp_to_gamma(self.palette.page, 0.3)
            .gamma_multiply(0.6);
        self.painter
            .add(Shape::convex_polygon(points, tint, Stroke::NONE));
    }

    /// A point of the board, moved down the screen by `drop` spacings.
    fn lowered(&self, point: Vec2, drop: f32) -> Pos2 {
        self.place(point) + vec2(0.0, drop * self.spacing)
    }

    fn fill(&self, outline: &[Vec2], drop: f32, colour: Color32) {
        self.fan(Mesh::default(), outline, |point| Vertex {
            pos: self.lowered(point, drop),
            uv: WHITE_UV,
            color: colour,
        });
    }

    fn trace(&self, outline: &[Vec2], drop: f32, colour: Color32) {
        let points = outline.iter().map(|&point| self.lowered(point, drop));
        let stroke = Stroke::new(0.05 * self.spacing, colour);
        self.painter
            .add(Shape::closed_line(points.collect(), stroke));
    }

    /// A star is not convex, so it is painted as triangles that meet at its centre.
    fn fan(&self, mut mesh: Mesh, outline: &[Vec2], vertex: impl Fn(Vec2) -> Vertex) {
        for &point in outline {
            mesh.vertices.push(vertex(point));
        }
        mesh.vertices.push(vertex(Vec2::ZERO));
        let centre = outline.len() as u32;
        for corner in 0..centre {
            mesh.add_triangle(centre, corner, (corner + 1) % centre);
        }
        self.painter.add(mesh);
    }
}

fn rounded_star(star: Star, margin: f32, reach: f32) -> Vec<Vec2> {
    rounded(&outline_of(star, margin).map(Vec2::from), reach)
}

/// A polygon with each corner rounded off, starting `reach` along its sides.
fn rounded(corners: &[Vec2], reach: f32) -> Vec<Vec2> {
    let count = corners.len();
    let mut outline = Vec::new();
    for (index, &corner) in corners.iter().enumerate() {
        let towards = |other: Vec2| corner + (other - corner).normalized() * reach;
        let from = towards(corners[(index + count - 1) % count]);
        let to = towards(corners[(index + 1) % count]);
        for step in 0..=CORNER_STEPS {
            let t = f32::from(step) / f32::from(CORNER_STEPS);
            outline.push(from * (1.0 - t).powi(2) + corner * 2.0 * t * (1.0 - t) + to * t * t);
        }
    }
    outline
}
