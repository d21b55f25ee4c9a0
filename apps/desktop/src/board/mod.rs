//! Paints the board, at any size and angle.

mod marks;
mod sprites;

use eframe::egui::emath::Rot2;
use eframe::egui::epaint::Vertex;
use eframe::egui::{
    Align2, Color32, FontId, IconData, Mesh, Painter, Pos2, Rect, Shape, Stroke, Ui, Vec2, pos2,
    vec2,
};
use starhop_client::Picture;
use starhop_format::style::{star_outline, target_corners};
use starhop_rules::{Hole, Piece, Seat};

use crate::theme::{Palette, palette, piece_colour};
pub(crate) use marks::arc_point;
use sprites::Sprites;

/// In hole spacings: the room that the board needs, and the sizes of what is on it.
const EXTENT: Vec2 = vec2(14.5, 16.9);
pub(crate) const MARBLE_RADIUS: f32 = 0.405;
const HOLE_RADIUS: f32 = 0.29;
const SIXTH: f32 = std::f32::consts::TAU / 6.0;

/// A board placed on screen.
pub(crate) struct Board {
    pub(crate) painter: Painter,
    pub(crate) spacing: f32,
    centre: Pos2,
    rotation: Rot2,
    palette: Palette,
    sprites: Sprites,
}

/// A polygon with each corner rounded off, starting `reach` along its sides.
fn rounded(corners: &[Vec2], reach: f32) -> Vec<Vec2> {
    let curve = |at: usize| {
        let corner = corners[at];
        let [from, to] = [corners.len() - 1, 1]
            .map(|by| corner + (corners[(at + by) % corners.len()] - corner).normalized() * reach);
        (0..=8_u8)
            .map(|step| f32::from(step) / 8.0)
            .map(move |t| from * (1.0 - t).powi(2) + corner * 2.0 * t * (1.0 - t) + to * t * t)
    };
    (0..corners.len()).flat_map(curve).collect()
}

impl Board {
    /// The largest board that fits `area`, turned clockwise by `turn` sixths.
    pub(crate) fn new(ui: &Ui, area: Rect, turn: f32) -> Board {
        let spacing = (area.size() / EXTENT).min_elem().max(1.0);
        let (painter, centre) = (
            ui.painter().clone(),
            area.center() - vec2(0.0, 0.1 * spacing),
        );
        Board {
            painter,
            spacing,
            centre,
            rotation: Rot2::from_angle(turn * SIXTH),
            palette: palette(ui),
            sprites: Sprites::of(ui.ctx()),
        }
    }

    fn place(&self, point: Vec2) -> Pos2 {
        self.centre + self.rotation * point * self.spacing
    }

    pub(crate) fn at(&self, hole: Hole) -> Pos2 {
        self.place(hole.point().into())
    }

    pub(crate) fn hole_near(&self, pointer: Pos2) -> Option<Hole> {
        let nearest = Hole::all().min_by(|a, b| {
            self.at(*a)
                .distance_sq(pointer)
                .total_cmp(&self.at(*b).distance_sq(pointer))
        });
        nearest.filter(|&hole| self.at(hole).distance(pointer) < 0.8 * self.spacing)
    }

    /// The star as a fan of triangles, moved down by `drop` spacings.
    fn fan(&self, mut mesh: Mesh, outline: &[Vec2], drop: f32, colour: impl Fn(f32) -> Color32) {
        let (is_textured, count) = (mesh.texture_id != Default::default(), outline.len() as u32);
        for point in outline.iter().copied().chain([Vec2::ZERO]) {
            let uv = if is_textured {
                pos2(0.5, 0.5) + point / EXTENT.y
            } else {
                eframe::egui::epaint::WHITE_UV
            };
            mesh.vertices.push(Vertex {
                pos: self.place(point) + vec2(0.0, drop * self.spacing),
                uv,
                color: colour(point.length() / 8.0),
            });
        }
        (0..count).for_each(|at| mesh.add_triangle(count, at, (at + 1) % count));
        self.painter.add(mesh);
    }

    fn slab(&self) {
        let [middle, tips, edge, side] = self.palette.wood;
        let outline = rounded(&star_outline(0.78).map(Vec2::from), 0.8);
        let lowered = |drop: f32| {
            outline
                .iter()
                .map(|&point| self.place(point) + vec2(0.0, drop * self.spacing))
                .collect()
        };
        for layer in 0..10_u8 {
            let spread = rounded(
                &star_outline(0.62 + 0.042 * f32::from(layer)).map(Vec2::from),
                0.8 + 0.08 * f32::from(layer),
            );
            self.fan(Mesh::default(), &spread, 0.34, |_| {
                Color32::from_black_alpha(8)
            });
        }
        for drop in [0.06, 0.12, 0.18] {
            self.fan(Mesh::default(), &outline, drop, |_| side);
            self.painter.add(Shape::closed_line(
                lowered(drop),
                Stroke::new(0.05 * self.spacing, side),
            ));
        }
        self.fan(
            Mesh::with_texture(self.sprites.grain.id()),
            &outline,
            0.0,
            |far| middle.lerp_to_gamma(tips, far.min(1.0)),
        );
        self.painter.add(Shape::closed_line(
            lowered(0.0),
            Stroke::new(0.05 * self.spacing, edge),
        ));
    }

    /// Everything that stays put: the wood, the targets and the holes.
    pub(crate) fn ground(&self, picture: &Picture) {
        self.slab();
        for seat in picture
            .rules
            .seats()
            .filter(|_| !picture.rules.is_capture())
        {
            let corners =
                target_corners(picture.rules.course(seat)).map(|hole| Vec2::from(hole.point()));
            let middle = (corners[0] + corners[1] + corners[2]) / 3.0;
            let outline = rounded(
                &corners.map(|corner| corner + (corner - middle).normalized() * 0.88),
                0.8,
            );
            let (points, colour) = (
                outline.into_iter().map(|point| self.place(point)).collect(),
                piece_colour(Piece::Of(seat)),
            );
            self.painter.add(Shape::convex_polygon(
                points,
                colour
                    .lerp_to_gamma(self.palette.page, 0.3)
                    .gamma_multiply(0.6),
                Stroke::NONE,
            ));
        }
        Hole::all().for_each(|hole| {
            self.sprites
                .hole(&self.painter, self.at(hole), HOLE_RADIUS * self.spacing)
        });
    }

    pub(crate) fn names(&self) {
        let font = FontId::proportional((0.27 * self.spacing).round().max(7.0));
        Hole::all().for_each(|hole| {
            _ = self.painter.text(
                self.at(hole),
                Align2::CENTER_CENTER,
                hole,
                font.clone(),
                Color32::WHITE,
            )
        });
    }

    /// A marble over a point of the board, `height` spacings above it.
    pub(crate) fn marble(&self, over: Pos2, piece: Piece, height: f32) {
        let radius = MARBLE_RADIUS * self.spacing;
        self.sprites.shadow(
            &self.painter,
            over + vec2(0.05, 0.1) * self.spacing,
            radius,
            1.0 / (1.0 + height),
        );
        self.sprites.marble(
            &self.painter,
            over - vec2(0.0, height * self.spacing),
            radius * (1.0 + 0.22 * height),
            piece,
            1.0,
        );
    }

    /// The marbles and marks of a picture, but for the marble at `lifted`, which the caller draws.
    pub(crate) fn contents(&self, picture: &Picture, lifted: Option<Hole>) {
        self.marks_below(picture);
        for &(hole, piece) in picture
            .pieces
            .iter()
            .filter(|&&(hole, _)| Some(hole) != lifted)
        {
            match picture.chain.last() {
                _ if picture.captures.contains(&hole) => self.ghost(hole, piece),
                Some(&tip) if tip == hole => self.marble(self.at(hole), piece, 0.14),
                _ => self.marble(self.at(hole), piece, 0.0),
            }
        }
        self.marks_above(picture);
    }

    pub(crate) fn ghost(&self, hole: Hole, piece: Piece) {
        self.sprites.marble(
            &self.painter,
            self.at(hole),
            MARBLE_RADIUS * self.spacing,
            piece,
            0.5,
        );
    }
}

/// A still picture, as for a thumbnail or a diagram.
pub(crate) fn diagram(ui: &Ui, area: Rect, picture: &Picture) {
    let board = Board::new(ui, area, picture.turn as f32);
    board.ground(picture);
    board.contents(picture, None);
}

/// A marble away from the board, as beside a name.
pub(crate) fn chip(painter: &Painter, centre: Pos2, radius: f32, piece: Piece) {
    Sprites::of(painter.ctx()).marble(painter, centre, radius, piece, 1.0);
}

pub(crate) fn logo(ui: &Ui, area: Rect) {
    for first in [0, 2] {
        let corners = star_outline(0.0)
            .into_iter()
            .skip(first)
            .step_by(4)
            .map(|corner| area.center() + Vec2::from(corner) * area.height() / 14.0);
        ui.painter().add(Shape::convex_polygon(
            corners.collect(),
            palette(ui).accent,
            Stroke::NONE,
        ));
    }
    ui.painter()
        .circle_filled(area.center(), area.height() / 7.0, palette(ui).page);
}

pub(crate) fn icon() -> IconData {
    let image = sprites::marble_image(Piece::Of(Seat::FIRST));
    let rgba = image
        .pixels()
        .iter()
        .flat_map(|pixel| pixel.to_srgba_unmultiplied())
        .collect();
    IconData {
        rgba,
        width: image.width() as u32,
        height: image.height() as u32,
    }
}
