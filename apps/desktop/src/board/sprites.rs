//! The marbles, holes and wood grain, shaded pixel by pixel once and then drawn as textures.

use std::sync::Arc;

use eframe::egui::{
    Color32, ColorImage, Context, Id, Painter, Pos2, Rect, TextureFilter, TextureHandle,
    TextureOptions, Vec2, pos2, vec2,
};
use starhop_format::style::seat_style;
use starhop_rules::{Piece, Rules};

use crate::theme::piece_colour;

/// More than a marble's width on a 4K screen, so that sprites are only ever scaled down.
const SIZE: usize = 192;
/// The share of a sprite's half width that its disc takes. The rest is clear, for clean edges when scaled.
const DISC: f32 = 0.9;

#[derive(Clone)]
pub(super) struct Sprites {
    /// By seat, then the neutral one.
    marbles: Arc<[TextureHandle]>,
    hole: TextureHandle,
    shadow: TextureHandle,
    pub(super) grain: TextureHandle,
}

/// 0 at `from`, 1 at `to`, and smooth between.
fn ramp(from: f32, to: f32, value: f32) -> f32 {
    let share = ((value - from) / (to - from)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// Shades a square image by position, where the disc has radius 1.
fn shaded(size: usize, shade: impl Fn(Vec2) -> Color32) -> ColorImage {
    let along = |pixel: usize| ((pixel as f32 + 0.5) / size as f32 * 2.0 - 1.0) / DISC;
    ColorImage::new(
        [size; 2],
        (0..size * size)
            .map(|at| shade(vec2(along(at % size), along(at / size))))
            .collect(),
    )
}

fn is_inside(point: Vec2, outline: &[(f32, f32)]) -> bool {
    let crosses = |(&(x, y), &(next_x, next_y)): (&(f32, f32), &(f32, f32))| {
        (y > point.y) != (next_y > point.y)
            && point.x < x + (point.y - y) / (next_y - y) * (next_x - x)
    };
    outline
        .iter()
        .zip(outline.iter().cycle().skip(1))
        .filter(|&side| crosses(side))
        .count()
        % 2
        == 1
}

pub(super) fn marble_image(piece: Piece) -> ColorImage {
    let style = if let Piece::Of(seat) = piece {
        Some(seat_style(seat))
    } else {
        None
    };
    let (glass, outline) = (
        piece_colour(piece),
        style.map(|style| style.mark.outline()).unwrap_or_default(),
    );
    let ink = if style.is_some_and(|style| style.is_light) {
        Color32::from_rgb(43, 33, 24)
    } else {
        Color32::WHITE
    };
    shaded(SIZE, |point| {
        let depth = (1.0 - point.length_sq()).max(0.0).sqrt();
        let lit = (-0.38 * point.x - 0.52 * point.y + 0.76 * depth).max(0.0);
        // Light that enters at the top comes out as a glow near the bottom, which is what reads as glass.
        let glow = ramp(0.62, 0.0, (point - vec2(0.3, 0.56)).length()) * ramp(0.0, 0.5, depth);
        let body = glass
            .lerp_to_gamma(Color32::BLACK, 0.5 * ramp(0.85, -0.1, lit))
            .lerp_to_gamma(glass.lerp_to_gamma(Color32::WHITE, 0.35), 0.75 * glow);
        let marked = if point.length() < 0.5 && is_inside(point / 0.36, &outline) {
            body.lerp_to_gamma(ink, 0.88)
        } else {
            body
        };
        let shine = 0.26 * ramp(0.72, 1.0, lit) + 0.85 * ramp(0.975, 0.992, lit);
        marked
            .lerp_to_gamma(Color32::WHITE, shine.min(0.95))
            .gamma_multiply(ramp(1.0, 0.975, point.length()))
    })
}

/// Translucent, so that a hole takes the colour of the wood or the tint under it.
fn hole_image() -> ColorImage {
    shaded(SIZE, |point| {
        let inside = ramp(0.94, 0.9, point.length());
        let dark = Color32::from_rgb(38, 20, 6).gamma_multiply(
            inside * (0.4 + 0.42 * ramp(0.55, 1.15, (point - vec2(0.08, 0.42)).length())),
        );
        let lip = (1.0 - inside)
            * ramp(1.06, 0.98, point.length())
            * (0.12 + 0.45 * ramp(-0.4, 0.9, point.y));
        dark.blend(Color32::from_rgb(255, 240, 214).gamma_multiply(lip))
    })
}

fn grain_image() -> ColorImage {
    shaded(512, |Vec2 { x, y }| {
        let across = x + 0.018 * (y * 3.1 + x * 4.0).sin() + 0.006 * (y * 9.0 - x * 7.0).sin();
        let rings = (across * 41.0 + 2.2 * (across * 13.0).sin()).sin() * 0.5
            + (across * 173.0 + 3.0 * (across * 29.0).sin()).sin() * 0.3;
        let dark = 9.0 + 8.0 * (rings + (across * 431.0).sin() * 0.2);
        Color32::from_rgb(
            255 - (dark * 0.8) as u8,
            255 - dark as u8,
            255 - (dark * 1.3) as u8,
        )
    })
}

impl Sprites {
    pub(super) fn of(context: &Context) -> Sprites {
        let key = Id::unique("sprites");
        context.data(|data| data.get_temp(key)).unwrap_or_else(|| {
            let load = |image| {
                context.load_texture(
                    "sprite",
                    image,
                    TextureOptions::LINEAR.with_mipmap_mode(Some(TextureFilter::Linear)),
                )
            };
            let pieces = Rules::default()
                .for_players(6)
                .seats()
                .map(Piece::Of)
                .chain([Piece::Neutral]);
            let shadow = shaded(64, |point| {
                Color32::from_black_alpha((120.0 * ramp(1.08, 0.55, point.length())) as u8)
            });
            let marbles = pieces.map(marble_image).map(load).collect();
            let sprites = Sprites {
                marbles,
                hole: load(hole_image()),
                shadow: load(shadow),
                grain: load(grain_image()),
            };
            context.data_mut(|data| data.insert_temp(key, sprites.clone()));
            sprites
        })
    }

    pub(super) fn marble(
        &self,
        painter: &Painter,
        centre: Pos2,
        radius: f32,
        piece: Piece,
        opacity: f32,
    ) {
        stamp(
            painter,
            &self.marbles[if let Piece::Of(seat) = piece {
                seat.index() % 6
            } else {
                6
            }],
            centre,
            radius,
            opacity,
        );
    }

    pub(super) fn shadow(&self, painter: &Painter, centre: Pos2, radius: f32, opacity: f32) {
        stamp(painter, &self.shadow, centre, radius * 1.1, opacity);
    }

    pub(super) fn hole(&self, painter: &Painter, centre: Pos2, radius: f32) {
        stamp(painter, &self.hole, centre, radius, 1.0);
    }
}

fn stamp(painter: &Painter, sprite: &TextureHandle, centre: Pos2, radius: f32, opacity: f32) {
    let (rect, whole) = (
        Rect::from_center_size(centre, Vec2::splat(2.0 * radius / DISC)),
        Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)),
    );
    painter.image(
        sprite.id(),
        rect,
        whole,
        Color32::WHITE.gamma_multiply(opacity),
    );
}
