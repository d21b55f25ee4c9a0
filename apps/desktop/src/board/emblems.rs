//! Marbles and stars away from the board.

use eframe::egui::{IconData, Painter, Pos2, Rect, Shape, Stroke, Ui, Vec2};
use starhop_format::style::{Emblem, outline_of};
use starhop_rules::{Rules, Seat, Star};

use super::shading::marble_image;
use super::sprites;
use crate::theme::palette;
use crate::widgets::space;

/// A marble, which in Capture has no emblem.
pub(crate) fn chip(painter: &Painter, centre: Pos2, radius: f32, emblem: Option<Emblem>) {
    sprites::marble(painter, centre, radius, emblem, 1.0);
}

/// A seat's marble in a row of widgets, as beside a name.
pub(crate) fn seat_chip(ui: &mut Ui, size: Vec2, radius: f32, emblem: Emblem) {
    let centre = space(ui, size).center();
    chip(ui.painter(), centre, radius, Some(emblem));
}

/// Two triangles that make a star, with a hole in the middle.
pub(crate) fn logo(ui: &Ui, area: Rect) {
    let outline = outline_of(Star::FULL, 0.0);
    let place = |corner: usize| area.center() + Vec2::from(outline[corner]) * area.height() / 14.0;
    for triangle in [[0, 4, 8], [2, 6, 10]] {
        let corners = triangle.map(place).to_vec();
        ui.painter().add(Shape::convex_polygon(
            corners,
            palette(ui).accent,
            Stroke::NONE,
        ));
    }
    ui.painter()
        .circle_filled(area.center(), area.height() / 7.0, palette(ui).page);
}

pub(crate) fn icon() -> IconData {
    let image = marble_image(Some(Emblem::of(&Rules::default(), Seat::FIRST)));
    let pixels = image.pixels().iter();
    IconData {
        rgba: pixels
            .flat_map(|pixel| pixel.to_srgba_unmultiplied())
            .collect(),
        width: image.width() as u32,
        height: image.height() as u32,
    }
}
