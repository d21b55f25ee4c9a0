//! Setting up a position.

use eframe::egui::{
    Button, ComboBox, CursorIcon, Grid, Id, Rect, Role, ScrollArea, Sense, Ui, Vec2, WidgetInfo,
};
use starhop_client::{Client, Editor, Field, Setup};
use starhop_protocol::study::{DraftEdit, DraftInfo};
use starhop_rules::{Piece, Position, Seat};
use starhop_words::say;

use super::Destination;
use super::form_fields::field_menu;
use crate::board::{Board, seat_chip};
use crate::double_click::repeatable;
use crate::widgets::{field, muted, primary, problem, section, split, was_entered, within};

pub(crate) struct EditorScreen {
    pub(crate) editor: Editor,
    /// Position text that is being typed.
    typed: Option<String>,
}

impl EditorScreen {
    pub(super) fn new(position: Position) -> EditorScreen {
        EditorScreen {
            editor: Editor::new(position),
            typed: None,
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, client: &Client) -> Option<Destination> {
        let (form, board) = split(ui, 400.0);
        self.board(ui, board);
        within(ui, form, |ui| {
            let page = ScrollArea::vertical().auto_shrink(false);
            page.show(ui, |ui| self.form(ui, client)).inner
        })
    }

    fn board(&mut self, ui: &Ui, area: Rect) {
        let picture = self.editor.picture();
        let board = Board::new(ui, area, picture.rules, 0.0);
        board.ground();
        board.contents(&picture, None);
        for hole in board.holes() {
            let response = repeatable(ui.interact(
                board.cell(hole),
                Id::unique("editor").with(hole),
                Sense::click(),
            ));
            let facts = match picture.piece(hole) {
                Some(Piece::Of(seat)) => self.editor.seat_name(seat),
                Some(Piece::Neutral) => say!("desktop-hole-marble"),
                None => say!("app-hole-empty"),
            };
            response.widget_info(|| {
                WidgetInfo::labeled(
                    Role::Button,
                    true,
                    say!("desktop-hole", hole = hole.to_string(), facts = &facts),
                )
            });
            if let Some(seat) = self
                .editor
                .brush
                .filter(|_| response.hovered() && picture.piece(hole).is_none())
            {
                board.ghost(
                    hole,
                    if picture.rules.is_capture() {
                        Piece::Neutral
                    } else {
                        Piece::Of(seat)
                    },
                );
            }
            if response.secondary_clicked() {
                self.editor.edit(&DraftEdit::Erase {
                    hole: hole.to_string(),
                });
            } else if response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
                self.editor.click(hole);
            }
        }
    }

    fn form(&mut self, ui: &mut Ui, client: &Client) -> Option<Destination> {
        let info = self.editor.info();
        ui.heading(say!("editor-title"));
        let [kind, options] = self.editor.fields();
        self.fields(ui, "kind", &kind);
        ui.collapsing(say!("app-house-rules"), |ui| {
            self.fields(ui, "options", &options)
        });
        self.brushes(ui, &info);
        self.seats(ui, &info);
        self.text(ui, &info);
        ui.add_space(4.0);
        problem(ui, info.problem.as_deref());
        if info.problem.is_none() {
            muted(ui, &say!("editor-ready"));
        }
        let position = self.editor.position();
        ui.add_enabled_ui(position.is_some(), |ui| {
            ui.horizontal(|ui| ways_on(ui, position, client)).inner
        })
        .inner
    }

    fn fields(&mut self, ui: &mut Ui, id: &str, fields: &[Field]) {
        let mut form = self.editor.form().clone();
        Grid::new(id).min_col_width(92.0).show(ui, |ui| {
            for (index, &row) in fields.iter().enumerate() {
                ui.label(form.title(row));
                field_menu(ui, ComboBox::from_id_salt((id, index)), &mut form, row);
                ui.end_row();
            }
        });
        if form != *self.editor.form() {
            self.editor.choose(form);
        }
    }

    fn brushes(&mut self, ui: &mut Ui, info: &DraftInfo) {
        section(ui, &say!("editor-marble"));
        let picture = self.editor.picture();
        ui.horizontal_wrapped(|ui| {
            for seat in self.editor.brushes() {
                let mut label = say!("editor-marble");
                if !picture.rules.is_capture() {
                    label = say!(
                        "editor-seat-count",
                        name = self.editor.seat_name(seat),
                        count = info.counts[seat.index()]
                    );
                    seat_chip(ui, Vec2::splat(20.0), 10.0, picture.emblem(seat));
                }
                if choice(ui, label, self.editor.brush == Some(seat)) {
                    self.editor.brush = Some(seat);
                }
            }
            if choice(ui, say!("editor-eraser"), self.editor.brush.is_none()) {
                self.editor.brush = None;
            }
        });
        ui.horizontal(|ui| {
            for (label, edit) in [
                (say!("editor-clear"), DraftEdit::Clear),
                (say!("editor-reset"), DraftEdit::Reset),
            ] {
                if ui.button(label).clicked() {
                    self.editor.edit(&edit);
                }
            }
        });
    }

    fn seats(&mut self, ui: &mut Ui, info: &DraftInfo) {
        let rules = self.editor.form().rules();
        let seats: Vec<Seat> = rules.seats().collect();
        section(ui, &say!("editor-to-move"));
        ui.horizontal_wrapped(|ui| {
            for &seat in &seats {
                if choice(ui, self.editor.seat_name(seat), info.turn == seat.number()) {
                    self.editor.edit(&DraftEdit::Turn {
                        seat: seat.number(),
                    });
                }
            }
        });
        if !rules.is_capture() {
            return;
        }
        section(ui, &say!("editor-taken"));
        ui.horizontal_wrapped(|ui| {
            for (&seat, &count) in seats.iter().zip(&info.counts) {
                let label = say!(
                    "editor-seat-count",
                    name = self.editor.seat_name(seat),
                    count = count
                );
                if repeatable(ui.button(label))
                    .on_hover_text(say!("editor-one-more"))
                    .clicked()
                {
                    self.editor.edit(&DraftEdit::Bin {
                        seat: seat.number(),
                    });
                }
            }
        });
    }

    fn text(&mut self, ui: &mut Ui, info: &DraftInfo) {
        section(ui, &say!("editor-position-text"));
        ui.horizontal(|ui| {
            let mut text = self.typed.take().unwrap_or_else(|| info.position.clone());
            let typed = field(ui, &mut text, &say!("editor-position-text"), 280.0);
            if typed.has_focus() {
                self.typed = Some(text);
            } else if was_entered(&typed) || text != info.position {
                self.editor.edit(&DraftEdit::Paste { text });
            }
            if ui.button(say!("page-copy")).clicked() {
                ui.ctx().copy_text(info.position.clone());
            }
        });
    }
}

fn choice(ui: &mut Ui, label: String, is_chosen: bool) -> bool {
    ui.add(Button::new(label).selected(is_chosen)).clicked()
}

fn ways_on(ui: &mut Ui, position: Option<Position>, client: &Client) -> Option<Destination> {
    let studies = primary(ui, &say!("editor-study")).clicked();
    let plays = ui.button(say!("editor-play")).clicked();
    let plays_online = ui.button(say!("editor-play-online")).clicked();
    let position = position?;
    if studies {
        return Some(Destination::game(client.study_position(position)));
    }
    if plays_online {
        return Some(Destination::new_game(Setup::online().starting_at(position)));
    }
    plays.then(|| Destination::new_game(Setup::last(client).starting_at(position)))
}
