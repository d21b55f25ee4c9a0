//! Colours, type and spacing, in light and dark. The page uses the same colours.

use eframe::egui::{
    Color32, Context, CornerRadius, FontId, Frame, Margin, Shadow, Stroke, Style, TextStyle, Theme,
    Ui, vec2,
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
    /// The board's face in the middle and at its tips, its lit edge and its side.
    pub(crate) wood: [Color32; 4],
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
    wood: [rgb(0xFBE0B0), rgb(0xE0B070), rgb(0xFAE9C8), rgb(0x8F622E)],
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
    wood: [rgb(0x8A5F3F), rgb(0x5C3B26), rgb(0xA67B55), rgb(0x2E1C10)],
};

pub(crate) const ADVICE: Color32 = rgb(0x12A150);
pub(crate) const WARNING: Color32 = rgb(0xFFB400);
pub(crate) const TAKEN: Color32 = rgb(0xE5342A);

pub(crate) fn palette(ui: &Ui) -> Palette {
    if ui.visuals().dark_mode { DARK } else { LIGHT }
}

pub(crate) fn piece_colour(piece: Piece) -> Color32 {
    let [red, green, blue] = if let Piece::Of(seat) = piece {
        seat_style(seat).colour
    } else {
        NEUTRAL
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
    (style.spacing.item_spacing, style.spacing.button_padding) = (vec2(8.0, 8.0), vec2(12.0, 6.0));
    (
        style.spacing.interact_size.y,
        style.spacing.combo_height,
        style.spacing.icon_width,
    ) = (30.0, 320.0, 19.0);
    (style.spacing.window_margin, style.spacing.menu_margin) = (Margin::same(20), Margin::same(8));
    style.interaction.selectable_labels = false;
    let visuals = &mut style.visuals;
    (
        visuals.panel_fill,
        visuals.window_fill,
        visuals.extreme_bg_color,
    ) = (palette.page, palette.card, palette.well);
    (visuals.window_stroke, visuals.weak_text_color) =
        (Stroke::new(1.0, palette.line), Some(palette.muted));
    (visuals.window_corner_radius, visuals.menu_corner_radius) =
        (CornerRadius::same(16), CornerRadius::same(12));
    (visuals.selection.bg_fill, visuals.selection.stroke) = (
        palette.accent.gamma_multiply(0.22),
        Stroke::new(1.5, palette.accent),
    );
    (visuals.error_fg_color, visuals.text_cursor.blink) = (palette.alarm, false);
    visuals.interact_cursor = Some(eframe::egui::CursorIcon::PointingHand);
    let (widgets, lit) = (
        &mut visuals.widgets,
        palette.well.lerp_to_gamma(palette.accent, 0.16),
    );
    for (widget, fill, edge) in [
        (&mut widgets.noninteractive, palette.card, palette.line),
        (&mut widgets.inactive, palette.well, palette.line),
        (
            &mut widgets.hovered,
            lit,
            palette.accent.gamma_multiply(0.5),
        ),
        (&mut widgets.active, lit, palette.accent),
        (&mut widgets.open, lit, palette.line),
    ] {
        (widget.bg_fill, widget.weak_bg_fill, widget.bg_stroke) =
            (fill, fill, Stroke::new(1.0, edge));
        (widget.fg_stroke, widget.corner_radius, widget.expansion) =
            (Stroke::new(1.5, palette.ink), CornerRadius::same(8), 0.0);
    }
}
