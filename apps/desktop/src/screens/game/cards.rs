use eframe::egui::{Align2, FontId, Pos2, Rect, ScrollArea, Ui, pos2, vec2};
use starhop_client::{Card, Intent, View};
use starhop_rules::Piece;

use super::Intents;
use crate::board::chip;
use crate::theme::{palette, piece_colour};
use crate::widgets::{line, plate, progress};

const HEIGHTS: [f32; 2] = [68.0, 36.0];
const GAP: f32 = 5.0;

/// The players' cards, in at most `room`. Notes in `bins` where each one's marble is.
pub(super) fn show(
    ui: &mut Ui,
    view: &View,
    room: f32,
    bins: &mut Vec<Pos2>,
    intents: &mut Intents,
) {
    let height = HEIGHTS[usize::from(view.cards.len() as f32 * (HEIGHTS[0] + GAP) > room)];
    bins.clear();
    ScrollArea::vertical()
        .id_salt("cards")
        .max_height(room)
        .show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = GAP;
            for card in &view.cards {
                let name = format!(
                    "{}: {} {}",
                    card.name,
                    card.standing,
                    card.clock.as_deref().unwrap_or("")
                );
                let response = plate(
                    ui,
                    vec2(ui.available_width(), height),
                    name.trim_end(),
                    palette(ui).card,
                    card.is_to_move,
                );
                bins.push(draw(ui, response.rect, card));
                intents.extend(response.clicked().then_some(Intent::Face(card.seat)));
            }
        });
}

fn draw(ui: &Ui, rect: Rect, card: &Card) -> Pos2 {
    let (palette, is_tall) = (palette(ui), rect.height() > HEIGHTS[1]);
    let (marble, radius) = if is_tall {
        (rect.left_top() + vec2(27.0, 28.0), 15.0)
    } else {
        (rect.left_center() + vec2(20.0, -1.0), 10.0)
    };
    chip(ui.painter(), marble, radius, Piece::Of(card.seat));
    let (left, mut right) = (marble.x + radius + 9.0, rect.right() - 12.0);
    let mut from_right = |text: &str, size: f32, colour| {
        right = ui
            .painter()
            .text(
                pos2(right, marble.y),
                Align2::RIGHT_CENTER,
                text,
                FontId::proportional(size),
                colour,
            )
            .left()
            - 8.0;
    };
    if let Some(clock) = &card.clock {
        let colour = if card.is_short_of_time {
            palette.alarm
        } else if card.is_to_move {
            palette.ink
        } else {
            palette.muted
        };
        from_right(clock, if is_tall { 21.0 } else { 15.0 }, colour);
    }
    let name = if card.is_away {
        format!("{} (away)", card.name)
    } else {
        card.name.clone()
    };
    if is_tall {
        line(
            ui,
            pos2(left, marble.y - 10.0),
            right - left,
            &name,
            16.5,
            palette.ink,
        );
        line(
            ui,
            pos2(left, marble.y + 10.0),
            right - left,
            &card.standing,
            13.0,
            palette.muted,
        );
    } else {
        from_right(&card.standing, 12.5, palette.muted);
        line(
            ui,
            pos2(left, marble.y),
            right - left,
            &name,
            14.5,
            palette.ink,
        );
    }
    let (top, thickness, start) = if is_tall {
        (rect.bottom() - 15.0, 5.0, rect.left() + 13.0)
    } else {
        (rect.bottom() - 7.0, 2.5, left)
    };
    progress(
        ui,
        Rect::from_min_max(pos2(start, top), pos2(rect.right() - 13.0, top + thickness)),
        card.progress,
        piece_colour(Piece::Of(card.seat)),
    );
    marble
}
