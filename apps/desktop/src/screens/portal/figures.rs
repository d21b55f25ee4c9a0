//! A tournament's boards, tables and bracket.

use eframe::egui::{
    Align, Align2, FontId, Label, Layout, Rect, RichText, ScrollArea, Sense, Stroke, StrokeKind,
    Ui, Vec2, pos2, vec2,
};
use starhop_client::board_picture;
use starhop_protocol::portal::{PortalBoard, PortalGrid, PortalLine, PortalStage, PortalTarget};
use starhop_words::Text;

use crate::board::{diagram, seat_chip};
use crate::theme::{card, palette};
use crate::widgets::{Lines, space};

const CAPTION_HEIGHT: f32 = 76.0;
/// That of everything above a projector's boards.
const HEADING_HEIGHT: f32 = 130.0;
const SMALLEST_BOARD: f32 = 110.0;
const LINE_HEIGHT: f32 = 28.0;
const TEXT_SIZE: f32 = 15.0;
const CELL_GAP: f32 = 14.0;
const LEAST_NAME_WIDTH: f32 = 90.0;
const STAGE_WIDTH: f32 = 190.0;
const STAGE_GAP: f32 = 28.0;
const MATCH_HEIGHT: f32 = 2.0 * LINE_HEIGHT + 12.0;

pub(super) fn boards(ui: &mut Ui, boards: &[PortalBoard], pressed: &mut Option<PortalTarget>) {
    let down = if boards.len() > 3 { 2 } else { 1 };
    let across = boards.len().div_ceil(down).max(1);
    let height = ((ui.clip_rect().height() - HEADING_HEIGHT) / down as f32 - CAPTION_HEIGHT)
        .max(SMALLEST_BOARD);
    for side_by_side in boards.chunks(across) {
        ui.columns(across, |columns| {
            for (ui, shown) in columns.iter_mut().zip(side_by_side) {
                board(ui, shown, height, pressed);
            }
        });
    }
}

fn board(ui: &mut Ui, shown: &PortalBoard, height: f32, pressed: &mut Option<PortalTarget>) {
    let Some(picture) = board_picture(shown) else {
        return;
    };
    let width = ui.available_width();
    let (area, response) =
        ui.allocate_exact_size(vec2(width, height.min(width * 1.15)), Sense::click());
    diagram(ui, area, &picture);
    if response
        .accessible_name(Text::list(&shown.names).to_string())
        .clicked()
    {
        *pressed = Some(PortalTarget::Game {
            id: shown.game.clone(),
        });
    }
    ui.spacing_mut().interact_size.y = 20.0;
    ui.spacing_mut().item_spacing = vec2(5.0, 0.0);
    let players: Vec<_> = picture.rules.sides().zip(&shown.names).collect();
    let across = if players.len() > 3 { 2 } else { 1 };
    for side_by_side in players.chunks(across) {
        ui.columns(across, |columns| {
            for (ui, &(side, name)) in columns.iter_mut().zip(side_by_side) {
                ui.horizontal(|ui| {
                    seat_chip(
                        ui,
                        Vec2::splat(18.0),
                        8.0,
                        picture.emblem(side.first_seat()),
                    );
                    ui.add(Label::new(name).truncate());
                });
            }
        });
    }
    ui.add(Label::new(RichText::new(&shown.status).weak().size(13.0)).truncate());
}

pub(super) fn grid(ui: &mut Ui, grid: &PortalGrid) {
    let width_of = |text: &String| {
        ui.painter()
            .layout_no_wrap(
                text.clone(),
                FontId::proportional(TEXT_SIZE),
                palette(ui).ink,
            )
            .size()
            .x
    };
    let column_width = |(column, heading)| {
        let cells = grid.lines.iter().filter_map(|line| line.cells.get(column));
        cells
            .chain([heading])
            .map(width_of)
            .fold(0.0, f32::max)
            .ceil()
    };
    let mut widths: Vec<f32> = grid.columns.iter().enumerate().map(column_width).collect();
    let spare = ui.available_width()
        - 2.0 * CELL_GAP
        - widths.iter().map(|width| width + CELL_GAP).sum::<f32>();
    if let Some(names) = widths.get_mut(1) {
        *names = (*names + spare).max(LEAST_NAME_WIDTH);
    }
    card(ui).inner_margin(CELL_GAP).show(ui, |ui| {
        ScrollArea::horizontal().show(ui, |ui| {
            ui.spacing_mut().item_spacing = vec2(CELL_GAP, 0.0);
            ui.spacing_mut().interact_size.y = LINE_HEIGHT;
            grid_line(ui, &grid.columns, &widths, |_, words| words.weak());
            let accent = palette(ui).accent;
            for line in &grid.lines {
                grid_line(ui, &line.cells, &widths, |column, words| match column {
                    _ if line.is_marked => words.color(accent),
                    1 | 2 => words.strong(),
                    _ => words.weak(),
                });
            }
        });
    });
}

fn grid_line(
    ui: &mut Ui,
    cells: &[String],
    widths: &[f32],
    style: impl Fn(usize, RichText) -> RichText,
) {
    ui.horizontal(|ui| {
        for (column, (cell, &width)) in cells.iter().zip(widths).enumerate() {
            let layout = if column == 1 {
                Layout::left_to_right(Align::Center)
            } else {
                Layout::right_to_left(Align::Center)
            };
            ui.allocate_ui_with_layout(vec2(width, LINE_HEIGHT), layout, |ui| {
                ui.set_min_width(width);
                ui.add(Label::new(style(column, RichText::new(cell).size(TEXT_SIZE))).truncate());
            });
        }
    });
}

pub(super) fn bracket(ui: &mut Ui, stages: &[PortalStage], pressed: &mut Option<PortalTarget>) {
    let Some(first) = stages.first() else {
        return;
    };
    let height = first.matches.len() as f32 * MATCH_HEIGHT;
    let width = stages.len() as f32 * (STAGE_WIDTH + STAGE_GAP) - STAGE_GAP;
    ScrollArea::horizontal().id_salt("bracket").show(ui, |ui| {
        let area = space(ui, vec2(width, LINE_HEIGHT + height));
        let colours = palette(ui);
        for (index, stage) in stages.iter().enumerate() {
            let left = area.left() + index as f32 * (STAGE_WIDTH + STAGE_GAP);
            ui.painter().text(
                pos2(left, area.top()),
                Align2::LEFT_TOP,
                &stage.heading,
                FontId::proportional(TEXT_SIZE),
                colours.muted,
            );
            let pitch = height / stage.matches.len() as f32;
            for (slot, lines) in stage.matches.iter().enumerate() {
                let centre = pos2(
                    left + STAGE_WIDTH / 2.0,
                    area.top() + LINE_HEIGHT + (slot as f32 + 0.5) * pitch,
                );
                let frame = Rect::from_center_size(centre, vec2(STAGE_WIDTH, 2.0 * LINE_HEIGHT));
                if index + 1 < stages.len() {
                    let rise = if slot % 2 == 0 {
                        pitch / 2.0
                    } else {
                        -pitch / 2.0
                    };
                    let way_on = [(0.0, 0.0), (0.5, 0.0), (0.5, rise), (1.0, rise)];
                    let points = way_on
                        .map(|(share, drop)| frame.right_center() + vec2(share * STAGE_GAP, drop));
                    ui.painter()
                        .line(points.into(), Stroke::new(1.0, colours.muted));
                }
                one_match(ui, frame, lines, (index, slot), pressed);
            }
        }
    });
}

fn one_match(
    ui: &Ui,
    frame: Rect,
    lines: &[PortalLine],
    place: (usize, usize),
    pressed: &mut Option<PortalTarget>,
) {
    let colours = palette(ui);
    ui.painter().rect(
        frame,
        8,
        colours.card,
        Stroke::new(1.0, colours.line),
        StrokeKind::Inside,
    );
    for (line, drop) in lines.iter().zip([-LINE_HEIGHT / 2.0, LINE_HEIGHT / 2.0]) {
        let [name, score] = &line.cells[..] else {
            continue;
        };
        let colour = if line.is_marked {
            colours.accent
        } else {
            colours.ink
        };
        let font = FontId::proportional(TEXT_SIZE);
        let scored = ui.painter().text(
            frame.right_center() + vec2(-10.0, drop),
            Align2::RIGHT_CENTER,
            score,
            font,
            colour,
        );
        let words = Lines {
            ui,
            left_centre: frame.left_center() + vec2(10.0, 0.0),
            width: STAGE_WIDTH - scored.width() - 28.0,
        };
        words.paint(drop, name, TEXT_SIZE, colour);
    }
    let name = Text::list(lines.iter().map(|line| line.cells.join(" "))).to_string();
    if ui
        .interact(frame, ui.scope_id().with(place), Sense::click())
        .accessible_name(name)
        .clicked()
    {
        *pressed = lines.first().and_then(|line| line.target.clone());
    }
}
