//! The images of a marble, a hole, a shadow and wood grain, shaded pixel by pixel.

use eframe::egui::{Color32, ColorImage, Vec2, vec2};
use starhop_format::style::{Emblem, seat_style};
use starhop_rules::Piece;

use crate::theme::piece_colour;

/// More than a marble's width on a 4K screen, so that sprites are only ever scaled down.
const SIZE: usize = 192;
/// The share of an image's half width that its disc takes. The rest is clear, for clean edges.
pub(super) const DISC: f32 = 0.9;
const DARK_INK: Color32 = Color32::from_rgb(43, 33, 24);

/// A Capture marble has no emblem.
pub(super) fn marble_image(emblem: Option<Emblem>) -> ColorImage {
    let mut glass = piece_colour(Piece::Neutral);
    let mut mark = Vec::new();
    let mut layers: &[f32] = &[];
    let mut ink = Color32::WHITE;
    if let Some(emblem) = emblem {
        glass = piece_colour(Piece::Of(emblem.seat()));
        mark = emblem.mark().outline();
        layers = emblem.layers();
        if seat_style(emblem.seat()).is_light {
            ink = DARK_INK;
        }
    }
    shaded(SIZE, |point| {
        let depth = (1.0 - point.length_sq()).max(0.0).sqrt();
        let lit = (-0.38 * point.x - 0.52 * point.y + 0.76 * depth).max(0.0);
        let mut colour = glass.lerp_to_gamma(Color32::BLACK, 0.5 * ramp(0.85, -0.1, lit));

        // Light that enters at the top comes out as a glow near the bottom, which reads as glass.
        let glow = ramp(0.62, 0.0, (point - vec2(0.3, 0.56)).length()) * ramp(0.0, 0.5, depth);
        colour = colour.lerp_to_gamma(glass.lerp_to_gamma(Color32::WHITE, 0.35), 0.75 * glow);

        let covering = layers
            .iter()
            .filter(|&size| is_inside(point / (0.36 * size), &mark));
        if point.length() < 0.7 && covering.count() % 2 == 1 {
            colour = colour.lerp_to_gamma(ink, 0.88);
        }
        let shine = 0.26 * ramp(0.72, 1.0, lit) + 0.85 * ramp(0.975, 0.992, lit);
        colour = colour.lerp_to_gamma(Color32::WHITE, shine.min(0.95));
        colour.gamma_multiply(ramp(1.0, 0.975, point.length()))
    })
}

/// Translucent, so that a hole takes the colour of the wood or the tint under it.
pub(super) fn hole_image() -> ColorImage {
    shaded(SIZE, |point| {
        let inside = ramp(0.94, 0.9, point.length());
        let shade = 0.4 + 0.42 * ramp(0.55, 1.15, (point - vec2(0.08, 0.42)).length());
        let pit = Color32::from_rgb(38, 20, 6).gamma_multiply(inside * shade);

        let rim = (1.0 - inside) * ramp(1.06, 0.98, point.length());
        let light = 0.12 + 0.45 * ramp(-0.4, 0.9, point.y);
        pit.blend(Color32::from_rgb(255, 240, 214).gamma_multiply(rim * light))
    })
}

pub(super) fn shadow_image() -> ColorImage {
    shaded(64, |point| {
        Color32::from_black_alpha((120.0 * ramp(1.08, 0.55, point.length())) as u8)
    })
}

pub(super) fn grain_image() -> ColorImage {
    shaded(512, |Vec2 { x, y }| {
        let across = x + 0.018 * (y * 3.1 + x * 4.0).sin() + 0.006 * (y * 9.0 - x * 7.0).sin();
        let broad = (across * 41.0 + 2.2 * (across * 13.0).sin()).sin();
        let narrow = (across * 173.0 + 3.0 * (across * 29.0).sin()).sin();
        let fine = (across * 431.0).sin();
        let dark = 9.0 + 8.0 * (broad * 0.5 + narrow * 0.3 + fine * 0.2);
        let channel = |strength: f32| 255 - (dark * strength) as u8;
        Color32::from_rgb(channel(0.8), channel(1.0), channel(1.3))
    })
}

/// Shades a square image by position, where the disc has radius 1.
fn shaded(size: usize, shade: impl Fn(Vec2) -> Color32) -> ColorImage {
    let along = |pixel: usize| ((pixel as f32 + 0.5) / size as f32 * 2.0 - 1.0) / DISC;
    let mut pixels = Vec::with_capacity(size * size);
    for row in 0..size {
        for column in 0..size {
            pixels.push(shade(vec2(along(column), along(row))));
        }
    }
    ColorImage::new([size; 2], pixels)
}

/// 0 at `from`, 1 at `to`, and smooth between.
fn ramp(from: f32, to: f32, value: f32) -> f32 {
    let share = ((value - from) / (to - from)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// A ray to the right of a point inside a polygon crosses its sides an odd number of times.
fn is_inside(point: Vec2, outline: &[(f32, f32)]) -> bool {
    let mut is_inside = false;
    for (index, &(x, y)) in outline.iter().enumerate() {
        let (next_x, next_y) = outline[(index + 1) % outline.len()];
        let spans_the_ray = (y > point.y) != (next_y > point.y);
        if spans_the_ray && point.x < x + (point.y - y) / (next_y - y) * (next_x - x) {
            is_inside = !is_inside;
        }
    }
    is_inside
}
