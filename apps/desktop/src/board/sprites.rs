//! The shaded images as textures, made once for a window.

use eframe::egui::{
    Color32, ColorImage, Context, Id, Painter, Pos2, Rect, TextureFilter, TextureHandle,
    TextureOptions, Vec2, pos2,
};
use starhop_format::style::Emblem;

use super::shading::{DISC, grain_image, hole_image, marble_image, shadow_image};

#[derive(Clone)]
pub(super) struct Sprites {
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
        Sprites {
            hole: texture(context, hole_image()),
            shadow: texture(context, shadow_image()),
            grain: texture(context, grain_image()),
        }
    }

    pub(super) fn shadow(&self, painter: &Painter, centre: Pos2, radius: f32, opacity: f32) {
        stamp(painter, &self.shadow, centre, radius * 1.1, opacity);
    }

    pub(super) fn hole(&self, painter: &Painter, centre: Pos2, radius: f32) {
        stamp(painter, &self.hole, centre, radius, 1.0);
    }
}

/// A marble, which in Capture has no emblem. Each kind is shaded when it is first seen.
pub(super) fn marble(
    painter: &Painter,
    centre: Pos2,
    radius: f32,
    emblem: Option<Emblem>,
    opacity: f32,
) {
    let context = painter.ctx();
    let key = Id::unique("marble").with(emblem);
    let sprite = context.data(|data| data.get_temp(key)).unwrap_or_else(|| {
        let sprite = texture(context, marble_image(emblem));
        context.data_mut(|data| data.insert_temp(key, sprite.clone()));
        sprite
    });
    stamp(painter, &sprite, centre, radius, opacity);
}

fn texture(context: &Context, image: ColorImage) -> TextureHandle {
    let options = TextureOptions::LINEAR.with_mipmap_mode(Some(TextureFilter::Linear));
    context.load_texture("sprite", image, options)
}

fn stamp(painter: &Painter, sprite: &TextureHandle, centre: Pos2, radius: f32, opacity: f32) {
    let rect = Rect::from_center_size(centre, Vec2::splat(2.0 * radius / DISC));
    let whole_image = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
    let tint = Color32::WHITE.gamma_multiply(opacity);
    painter.image(sprite.id(), rect, whole_image, tint);
}
