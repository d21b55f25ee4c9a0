//! The shaded images as textures, made once for a window.

use std::sync::Arc;

use eframe::egui::{
    Color32, Context, Id, Painter, Pos2, Rect, TextureFilter, TextureHandle, TextureOptions, Vec2,
    pos2,
};
use starhop_rules::{Piece, Rules};

use super::shading::{DISC, grain_image, hole_image, marble_image, shadow_image};

/// Further seats repeat the colours.
const COLOURS: usize = 6;

#[derive(Clone)]
pub(super) struct Sprites {
    /// By seat.
    marbles: Arc<[TextureHandle]>,
    neutral: TextureHandle,
    hole: TextureHandle,
    shadow: TextureHandle,
    pub(super) grain: TextureHandle,
}

impl Sprites {
    pub(super) fn of(context: &Context) -> Sprites {
        let key = Id::unique("sprites");
        if let Some(sprites) = context.data(|data| data.get_temp(key)) {
            return sprites;
        }
        let sprites = Sprites::load(context);
        context.data_mut(|data| data.insert_temp(key, sprites.clone()));
        sprites
    }

    fn load(context: &Context) -> Sprites {
        let options = TextureOptions::LINEAR.with_mipmap_mode(Some(TextureFilter::Linear));
        let load = |image| context.load_texture("sprite", image, options);
        let seats = Rules::default().for_players(COLOURS).seats();
        Sprites {
            marbles: seats
                .map(|seat| load(marble_image(Piece::Of(seat))))
                .collect(),
            neutral: load(marble_image(Piece::Neutral)),
            hole: load(hole_image()),
            shadow: load(shadow_image()),
            grain: load(grain_image()),
        }
    }

    pub(super) fn marble(
        &self,
        painter: &Painter,
        centre: Pos2,
        radius: f32,
        piece: Piece,
        opacity: f32,
    ) {
        let sprite = match piece {
            Piece::Of(seat) => &self.marbles[seat.index() % COLOURS],
            Piece::Neutral => &self.neutral,
        };
        stamp(painter, sprite, centre, radius, opacity);
    }

    pub(super) fn shadow(&self, painter: &Painter, centre: Pos2, radius: f32, opacity: f32) {
        stamp(painter, &self.shadow, centre, radius * 1.1, opacity);
    }

    pub(super) fn hole(&self, painter: &Painter, centre: Pos2, radius: f32) {
        stamp(painter, &self.hole, centre, radius, 1.0);
    }
}

fn stamp(painter: &Painter, sprite: &TextureHandle, centre: Pos2, radius: f32, opacity: f32) {
    let rect = Rect::from_center_size(centre, Vec2::splat(2.0 * radius / DISC));
    let whole_image = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
    let tint = Color32::WHITE.gamma_multiply(opacity);
    painter.image(sprite.id(), rect, whole_image, tint);
}
