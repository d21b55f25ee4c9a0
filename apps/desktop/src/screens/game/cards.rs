//! A card for each player.

use eframe::egui::{
    Align2, Color32, FontId, Pos2, Rect, Role, ScrollArea, Sense, Ui, WidgetInfo, pos2, vec2,
};
use starhop_client::{Card, Intent, SideCard, View};
use starhop_rules::Piece;
use starhop_words::say;

use crate::board::chip;
use crate::theme::{palette, piece_colour};
use crate::widgets::{Lines, plate, progress};

const TALL: f32 = 68.0;
const SHORT: f32 = 36.0;
const SHORTEST: f32 = 26.0;
const GAP: f32 = 5.0;
const TEAM_HEADING: f32 = 18.0;
/// How faint a seat that has left the game is drawn.
const OUT_OPACITY: f32 = 0.7;

/// The cards, in at most `room`. Partners stand together under their team's name. Returns where
/// each one's marble is.
pub(super) fn show(ui: &mut Ui, view: &View, room: f32, intents: &mut Vec<Intent>) -> Vec<Pos2> {
    let teams = view.sides.iter().filter(|side| side.label.is_some());
    let for_cards = room - teams.count() as f32 * (TEAM_HEADING + GAP);
    let share = (for_cards / view.cards.len().max(1) as f32).floor() - GAP;
    let height = if share >= TALL {
        TALL
    } else {
        share.clamp(SHORTEST, SHORT)
    };
    let mut marbles = Vec::new();
    let area = ScrollArea::vertical().id_salt("cards").max_height(room);
    area.show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = GAP;
        for side in &view.sides {
            team_heading(ui, side);
            for card in view.cards_of(side) {
                marbles.push(show_card(ui, card, height, intents));
            }
        }
    });
    marbles
}

fn team_heading(ui: &mut Ui, side: &SideCard) {
    let Some(label) = &side.label else { return };
    let size = vec2(ui.available_width(), TEAM_HEADING);
    let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
    response.widget_info(|| {
        let name = say!("desktop-card", name = label, standing = &side.standing);
        WidgetInfo::labeled(Role::Heading, true, name)
    });
    let mut lines = Lines {
        ui,
        left_centre: rect.left_center() + vec2(10.0, 1.0),
        width: rect.width() - 22.0,
    };
    paint_at_right(&mut lines, &side.standing, 13.5, palette(ui).ink);
    lines.paint(0.0, label, 14.5, palette(ui).ink);
}

/// Returns where the marble is.
fn show_card(ui: &mut Ui, card: &Card, height: f32, intents: &mut Vec<Intent>) -> Pos2 {
    let size = vec2(ui.available_width(), height);
    let response = plate(ui, size, &describe(card), palette(ui).card, card.is_to_move);
    let opacity = ui.opacity();
    if card.is_out {
        ui.multiply_opacity(OUT_OPACITY);
    }
    let marble = if height >= TALL {
        paint_tall(ui, response.rect, card)
    } else {
        paint_short(ui, response.rect, card)
    };
    ui.set_opacity(opacity);
    if response.clicked() {
        intents.push(Intent::Face(card.seat));
    }
    marble
}

fn describe(card: &Card) -> String {
    match &card.clock {
        None => say!("desktop-card", name = &card.name, standing = &card.standing),
        Some(clock) => say!(
            "desktop-card-with-clock",
            name = &card.name,
            standing = &card.standing,
            clock = clock
        ),
    }
}

/// The name above the standing. Returns where the marble is.
fn paint_tall(ui: &Ui, rect: Rect, card: &Card) -> Pos2 {
    let marble = rect.left_top() + vec2(27.0, 28.0);
    let mut lines = beside_marble(ui, rect, marble, 15.0, card);
    if let Some(clock) = &card.clock {
        paint_at_right(&mut lines, clock, 21.0, clock_colour(ui, card));
    }
    lines.paint(-10.0, &shown_name(card), 16.5, palette(ui).ink);
    lines.paint(10.0, &card.standing, 13.0, palette(ui).muted);
    let bar = pos2(rect.left() + 13.0, rect.bottom() - 15.0);
    paint_progress(ui, rect, bar, 5.0, card);
    marble
}

/// Everything on one line. Returns where the marble is.
fn paint_short(ui: &Ui, rect: Rect, card: &Card) -> Pos2 {
    let marble = rect.left_center() + vec2(20.0, -1.0);
    let mut lines = beside_marble(ui, rect, marble, 10.0, card);
    if let Some(clock) = &card.clock {
        paint_at_right(&mut lines, clock, 15.0, clock_colour(ui, card));
    }
    paint_at_right(&mut lines, &card.standing, 12.5, palette(ui).muted);
    lines.paint(0.0, &shown_name(card), 14.5, palette(ui).ink);
    let bar = pos2(lines.left_centre.x, rect.center().y + rect.height() * 0.31);
    paint_progress(ui, rect, bar, 2.5, card);
    marble
}

/// Paints the marble, and returns the room that is left for words.
fn beside_marble<'a>(ui: &'a Ui, rect: Rect, marble: Pos2, radius: f32, card: &Card) -> Lines<'a> {
    chip(ui.painter(), marble, radius, Some(card.emblem));
    let left_centre = marble + vec2(radius + 9.0, 0.0);
    Lines {
        ui,
        left_centre,
        width: rect.right() - 12.0 - left_centre.x,
    }
}

/// Paints text at the right end of the lines, and narrows them to keep clear of it.
fn paint_at_right(lines: &mut Lines<'_>, text: &str, size: f32, colour: Color32) {
    let end = lines.left_centre + vec2(lines.width, 0.0);
    let font = FontId::proportional(size);
    let painter = lines.ui.painter();
    let painted = painter.text(end, Align2::RIGHT_CENTER, text, font, colour);
    lines.width -= painted.width() + 8.0;
}

fn paint_progress(ui: &Ui, rect: Rect, start: Pos2, thickness: f32, card: &Card) {
    if card.is_out {
        return;
    }
    let bar = Rect::from_min_max(start, pos2(rect.right() - 13.0, start.y + thickness));
    progress(ui, bar, card.progress, piece_colour(Piece::Of(card.seat)));
}

fn clock_colour(ui: &Ui, card: &Card) -> Color32 {
    if card.is_short_of_time {
        palette(ui).alarm
    } else if card.is_to_move {
        palette(ui).ink
    } else {
        palette(ui).muted
    }
}

fn shown_name(card: &Card) -> String {
    if card.is_away {
        return say!("desktop-card-away", name = &card.name);
    }
    card.name.clone()
}
