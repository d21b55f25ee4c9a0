use eframe::egui::{Align, Id, Layout, Modal, Rect, ScrollArea, Ui, UiBuilder, Vec2, vec2};
use starhop_client::{Client, Picture, Shelf};
use starhop_store::Summary;

use super::{Next, Screen};
use crate::board::diagram;
use crate::theme::palette;
use crate::widgets::{column, field, line, muted, plate, primary, problem, was_entered};

const ROW_HEIGHT: f32 = 92.0;

enum Asking {
    Title(i64, String),
    Delete(i64, String),
}

pub(crate) struct Library {
    shelf: Shelf,
    search: String,
    asking: Option<Asking>,
}

impl Library {
    pub(super) fn new(client: &Client) -> Library {
        Library {
            shelf: Shelf::new(client),
            search: String::new(),
            asking: None,
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, client: &Client) -> Next {
        let mut opened = None;
        column(ui, 820.0, |ui| {
            ui.horizontal(|ui| {
                ui.heading("Saved games");
                muted(ui, &self.shelf.count().to_string());
                if ui
                    .with_layout(Layout::right_to_left(Align::Center), |ui| {
                        field(ui, &mut self.search, "Search", 240.0)
                    })
                    .inner
                    .changed()
                {
                    self.shelf.search(&self.search);
                }
            });
            problem(ui, self.shelf.problem());
            if self.shelf.count() == 0 {
                muted(
                    ui,
                    if self.search.is_empty() {
                        "Games are saved here as you play."
                    } else {
                        "No game matches."
                    },
                );
            }
            ScrollArea::vertical().auto_shrink(false).show_rows(
                ui,
                ROW_HEIGHT,
                self.shelf.count(),
                |ui, rows| {
                    for game in rows
                        .filter_map(|row| self.shelf.row(row).cloned())
                        .collect::<Vec<_>>()
                    {
                        opened = ui
                            .push_id(game.id, |ui| self.row(ui, &game))
                            .inner
                            .then_some(game.id)
                            .or(opened);
                    }
                },
            );
        });
        self.ask(ui);
        opened.map(|id| client.resume(id).map(Screen::game))
    }

    /// Returns whether the game was clicked.
    fn row(&mut self, ui: &mut Ui, game: &Summary) -> bool {
        let palette = palette(ui);
        let response = plate(
            ui,
            vec2(ui.available_width(), ROW_HEIGHT),
            &format!("Open {}", game.title),
            palette.card,
            false,
        );
        let (rect, state) = (
            response.rect,
            if game.ended.is_some() {
                "finished"
            } else {
                "in progress"
            },
        );
        game.position.iter().for_each(|position| {
            diagram(
                ui,
                Rect::from_min_size(rect.min + vec2(8.0, 4.0), Vec2::splat(84.0)),
                &Picture::of(position),
            )
        });
        let (left, width) = (rect.left_center() + vec2(104.0, 0.0), rect.width() - 290.0);
        line(
            ui,
            left - vec2(0.0, 21.0),
            width,
            &game.title,
            17.5,
            palette.ink,
        );
        line(
            ui,
            left + vec2(0.0, 2.0),
            width,
            &game
                .position
                .map_or(game.rules.clone(), |at| at.rules().summary()),
            13.5,
            palette.muted,
        );
        line(
            ui,
            left + vec2(0.0, 21.0),
            width,
            &format!("{} · {} moves · {state}", game.updated, game.moves),
            13.5,
            palette.muted,
        );
        let mut buttons = ui.new_child(
            UiBuilder::new()
                .max_rect(rect.shrink(14.0))
                .layout(Layout::right_to_left(Align::Center)),
        );
        if buttons.button("Delete").clicked() {
            self.asking = Some(Asking::Delete(game.id, game.title.clone()));
        }
        if buttons.button("Rename").clicked() {
            self.asking = Some(Asking::Title(game.id, game.title.clone()));
        }
        response.clicked()
    }

    fn ask(&mut self, ui: &Ui) {
        let Some(asking) = &mut self.asking else {
            return;
        };
        let modal = Modal::new(Id::unique("library")).show(ui.ctx(), |ui| {
            ui.set_width(380.0);
            let (verb, entered) = match asking {
                Asking::Title(_, title) => (
                    "Rename it",
                    was_entered(&field(ui, title, "Title", f32::INFINITY)),
                ),
                Asking::Delete(_, title) => {
                    ui.label(format!("Delete \"{title}\" for good?"));
                    ("Delete it", false)
                }
            };
            ui.horizontal(|ui| {
                (
                    primary(ui, verb).clicked() || entered,
                    ui.button("Cancel").clicked(),
                )
            })
            .inner
        });
        match (modal.inner, &*asking) {
            ((true, _), Asking::Title(id, title)) => self.shelf.rename(*id, title),
            ((true, _), Asking::Delete(id, _)) => self.shelf.delete(*id),
            ((_, is_cancelled), _) if is_cancelled || modal.should_close() => {}
            _ => return,
        }
        self.asking = None;
    }
}
