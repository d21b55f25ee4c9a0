//! The engine's lines, and the lead bar beside the board.

use eframe::egui::{
    Align, Align2, ComboBox, FontId, Layout, Rect, RichText, Role, Sense, Stroke, Ui, WidgetInfo,
    vec2,
};
use starhop_ai::coach::Analyst;
use starhop_client::{Intent, StudyIntent, StudyView};
use starhop_protocol::study::{LineInfo, StudyEdit};
use starhop_rules::{Piece, Seat};
use starhop_words::say;

use crate::double_click::repeatable;
use crate::theme::{palette, piece_colour};
use crate::widgets::{Lines, muted, space};

const LINE_HEIGHT: f32 = 26.0;
const LEAD_WIDTH: f32 = 48.0;
const BAR_WIDTH: f32 = 14.0;
/// Of the board's height.
const BAR_LENGTH: f32 = 0.8;
const BAR_SECONDS: f32 = 0.3;

fn lines_label(count: usize) -> String {
    if count == 0 {
        say!("study-engine-off")
    } else {
        say!("study-lines", count = count)
    }
}

pub(super) fn show(ui: &mut Ui, study: &StudyView, intents: &mut Vec<Intent>) {
    ui.horizontal(|ui| {
        ui.label(RichText::new(say!("study-engine")).size(17.0));
        if let Some(analysis) = &study.analysis {
            muted(ui, &say!("study-depth", depth = analysis.depth));
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            lines_menu(ui, study, intents)
        });
    });
    ui.spacing_mut().item_spacing.y = 0.0;
    let found = study
        .analysis
        .as_ref()
        .map_or(&[][..], |analysis| &analysis.lines);
    // Each keeps its place while it is looked for, so that nothing below jumps.
    for index in 0..study.lines_wanted {
        let rect = space(ui, vec2(ui.available_width(), LINE_HEIGHT));
        if let Some(line) = found.get(index) {
            show_line(ui, rect, index, line, intents);
        }
    }
}

fn lines_menu(ui: &mut Ui, study: &StudyView, intents: &mut Vec<Intent>) {
    let label = lines_label(study.lines_wanted);
    let menu = ComboBox::from_id_salt("lines")
        .width(84.0)
        .selected_text(&label);
    let shown = menu.show_ui(ui, |ui| {
        for count in 0..=Analyst::MOST_LINES {
            if ui
                .selectable_label(count == study.lines_wanted, lines_label(count))
                .clicked()
            {
                intents.push(Intent::Study(StudyIntent::Lines(count)));
            }
        }
    });
    shown.response.accessible_name(say!(
        "desktop-field",
        title = say!("study-engine"),
        value = label
    ));
}

fn show_line(ui: &Ui, rect: Rect, index: usize, line: &LineInfo, intents: &mut Vec<Intent>) {
    let palette = palette(ui);
    let moves = line.moves.join("  ");
    let response = repeatable(ui.interact(rect, ui.scope_id().with(index), Sense::click()));
    let name = say!(
        "desktop-engine-line",
        number = index + 1,
        lead = &line.label,
        moves = &moves
    );
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
    if response.hovered() || response.has_focus() {
        ui.painter().rect_filled(rect, 7, palette.well);
    }
    let lead_end = rect.left_center() + vec2(LEAD_WIDTH - 8.0, 0.0);
    ui.painter().text(
        lead_end,
        Align2::RIGHT_CENTER,
        &line.label,
        FontId::proportional(14.5),
        palette.accent,
    );
    let lines = Lines {
        ui,
        left_centre: rect.left_center() + vec2(LEAD_WIDTH, 0.0),
        width: rect.width() - LEAD_WIDTH - 4.0,
    };
    lines.paint(0.0, &moves, 14.0, palette.ink);
    if response.on_hover_text(moves).clicked() {
        let moves = line.moves.iter().take(1).cloned().collect();
        intents.push(StudyEdit::Play { moves }.into());
    }
}

/// The last lead stays on show while the next is looked for.
#[derive(Default)]
pub(super) struct LeadBar {
    seats: [Option<Seat>; 2],
    share: f32,
}

impl LeadBar {
    /// At the right edge of the board's area.
    pub(super) fn show(&mut self, ui: &Ui, board: Rect, study: &StudyView) {
        if let Some(analysis) = &study.analysis {
            self.seats = [Some(analysis.bar_seat), analysis.bar_rival]
                .map(|number| number.and_then(Seat::from_number));
            self.share = analysis.bar_share;
        }
        if self.seats[0].is_none() || study.lines_wanted == 0 || !study.is_open {
            return;
        }
        let palette = palette(ui);
        let [own, rival] = self
            .seats
            .map(|seat| seat.map_or(palette.line, |seat| piece_colour(Piece::Of(seat))));
        let centre = board.right_center() - vec2(BAR_WIDTH, 0.0);
        let bar = Rect::from_center_size(centre, vec2(BAR_WIDTH, board.height() * BAR_LENGTH));
        let share =
            ui.ctx()
                .animate_value_with_time(ui.scope_id().with("lead"), self.share, BAR_SECONDS);
        let (_, filled) = bar.split_top_bottom_at_fraction(1.0 - share);
        ui.painter().rect_filled(bar, 7, rival);
        ui.painter().with_clip_rect(filled).rect_filled(bar, 7, own);
        ui.painter().hline(
            bar.x_range().expand(3.0),
            centre.y,
            Stroke::new(2.0, palette.ink),
        );
    }
}
