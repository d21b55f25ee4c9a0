//! Colours, type and spacing, in light and dark. The page uses the same colours.

use eframe::egui::style::{Spacing, Widgets};
use eframe::egui::{
    Color32, Context, CornerRadius, CursorIcon, FontId, Frame, Margin, Shadow, Stroke, Style,
    TextStyle, Theme, Ui, Visuals, vec2,
};
use starhop_format::style::{NEUTRAL, seat_style};
use starhop_rules::Piece;

#[derive(Clone, Copy)]
pub(crate) struct Palette {
    pub(crate) page: Color32,
    pub(crate) card: Color32,
    pub(crate) well: Color32,
    pub(crate) line: Color32,
    pub(crate) ink: Color32,
    pub(crate) muted: Color32,
    pub(crate) accent: Color32,
    pub(crate) on_accent: Color32,
    pub(crate) alarm: Color32,
    pub(crate) wood: Wood,
}

/// The board's face in the middle and at its tips, its lit edge and its side.
#[derive(Clone, Copy)]
pub(crate) struct Wood {
    pub(crate) middle: Color32,
    pub(crate) tips: Color32,
    pub(crate) edge: Color32,
    pub(crate) side: Color32,
}

const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

const LIGHT: Palette = Palette {
    page: rgb(0xF6F1E7),
    card: rgb(0xFFFDF8),
    well: rgb(0xF0E8D9),
    line: rgb(0xE2D7C3),
    ink: rgb(0x1F170F),
    muted: rgb(0x66563F),
    accent: rgb(0xC2571F),
    on_accent: rgb(0xFFFFFF),
    alarm: rgb(0xB3261E),
    wood: Wood {
        middle: rgb(0xFBE0B0),
        tips: rgb(0xE0B070),
        edge: rgb(0xFAE9C8),
        side: rgb(0x8F622E),
    },
};

const DARK: Palette = Palette {
    page: rgb(0x17141D),
    card: rgb(0x241F2D),
    well: rgb(0x322B3E),
    line: rgb(0x3D3549),
    ink: rgb(0xF6F0E7),
    muted: rgb(0xB3AABE),
    accent: rgb(0xF0A04B),
    on_accent: rgb(0x221505),
    alarm: rgb(0xFF8A7A),
    wood: Wood {
        middle: rgb(0x8A5F3F),
        tips: rgb(0x5C3B26),
        edge: rgb(0xA67B55),
        side: rgb(0x2E1C10),
    },
};

pub(crate) const ADVICE: Color32 = rgb(0x12A150);
pub(crate) const LADDER: Color32 = rgb(0x8E3FD6);
pub(crate) const WARNING: Color32 = rgb(0xFFB400);
pub(crate) const TAKEN: Color32 = rgb(0xE5342A);

pub(crate) fn palette(ui: &Ui) -> Palette {
    if ui.visuals().dark_mode { DARK } else { LIGHT }
}

pub(crate) fn piece_colour(piece: Piece) -> Color32 {
    let [red, green, blue] = match piece {
        Piece::Of(seat) => seat_style(seat).colour,
        Piece::Neutral => NEUTRAL,
    };
    Color32::from_rgb(red, green, blue)
}

pub(crate) fn card(ui: &Ui) -> Frame {
    let shadow = Shadow {
        offset: [0, 2],
        blur: 10,
        spread: 0,
        color: Color32::from_black_alpha(14),
    };
    Frame::new()
        .fill(palette(ui).card)
        .stroke(Stroke::new(1.0, palette(ui).line))
        .corner_radius(14)
        .inner_margin(12)
        .shadow(shadow)
}

pub(crate) fn install(context: &Context) {
    context.style_mut_of(Theme::Light, |style| restyle(style, LIGHT));
    context.style_mut_of(Theme::Dark, |style| restyle(style, DARK));
}

fn restyle(style: &mut Style, palette: Palette) {
    for (text, size) in [
        (TextStyle::Small, 13.0),
        (TextStyle::Body, 15.5),
        (TextStyle::Button, 15.5),
        (TextStyle::Heading, 27.0),
    ] {
        style.text_styles.insert(text, FontId::proportional(size));
    }
    style.interaction.selectable_labels = false;
    set_spacing(&mut style.spacing);
    set_visuals(&mut style.visuals, palette);
    set_widgets(&mut style.visuals.widgets, palette);
}

fn set_spacing(spacing: &mut Spacing) {
    spacing.item_spacing = vec2(8.0, 8.0);
    spacing.button_padding = vec2(12.0, 6.0);
    spacing.interact_size.y = 30.0;
    spacing.combo_height = 320.0;
    spacing.icon_width = 19.0;
    spacing.window_margin = Margin::same(20);
    spacing.menu_margin = Margin::same(8);
}

fn set_visuals(visuals: &mut Visuals, palette: Palette) {
    visuals.panel_fill = palette.page;
    visuals.window_fill = palette.card;
    visuals.extreme_bg_color = palette.well;
    visuals.window_stroke = Stroke::new(1.0, palette.line);
    visuals.weak_text_color = Some(palette.muted);
    visuals.error_fg_color = palette.alarm;
    visuals.window_corner_radius = CornerRadius::same(16);
    visuals.menu_corner_radius = CornerRadius::same(12);
    visuals.selection.bg_fill = palette.accent.gamma_multiply(0.22);
    visuals.selection.stroke = Stroke::new(1.5, palette.accent);
    visuals.text_cursor.blink = false;
    visuals.interact_cursor = Some(CursorIcon::PointingHand);
}

fn set_widgets(widgets: &mut Widgets, palette: Palette) {
    let lit = palette.well.lerp_to_gamma(palette.accent, 0.16);
    let faint_accent = palette.accent.gamma_multiply(0.5);
    for (widget, fill, edge) in [
        (&mut widgets.noninteractive, palette.card, palette.line),
        (&mut widgets.inactive, palette.well, palette.line),
        (&mut widgets.hovered, lit, faint_accent),
        (&mut widgets.active, lit, palette.accent),
        (&mut widgets.open, lit, palette.line),
    ] {
        widget.bg_fill = fill;
        widget.weak_bg_fill = fill;
        widget.bg_stroke = Stroke::new(1.0, edge);
        widget.fg_stroke = Stroke::new(1.5, palette.ink);
        widget.corner_radius = CornerRadius::same(8);
        widget.expansion = 0.0;
    }
}
