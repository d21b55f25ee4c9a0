//! The saved games.

use eframe::egui::{Align, Id, Layout, Modal, Rect, Response, ScrollArea, Ui, Vec2, vec2};
use starhop_client::{Client, Picture, Shelf};
use starhop_store::Summary;
use starhop_words::{Text, say};

use super::{Destination, filters};
use crate::board::diagram;
use crate::theme::palette;
use crate::widgets::{
    Lines, buttons_in, column, field, muted, plate, problem, was_entered, yes_or_no,
};

const ROW_HEIGHT: f32 = 92.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Change {
    Rename,
    Delete,
}

/// A change to a saved game that waits for a yes.
struct Question {
    change: Change,
    id: i64,
    title: String,
}

impl Question {
    fn about(game: &Summary, change: Change) -> Question {
        Question {
            change,
            id: game.id,
            title: game.title.clone(),
        }
    }

    /// Returns the answer, once there is one.
    fn show(&mut self, ui: &mut Ui) -> Option<bool> {
        ui.set_width(380.0);
        let mut answer = None;
        let verb = match self.change {
            Change::Rename => {
                let hint = say!("app-game-title");
                if was_entered(&field(ui, &mut self.title, &hint, f32::INFINITY)) {
                    answer = Some(true);
                }
                say!("desktop-library-rename-confirm")
            }
            Change::Delete => {
                ui.label(say!("desktop-library-delete-question", title = &self.title));
                say!("desktop-library-delete-confirm")
            }
        };
        yes_or_no(ui, &verb, &say!("app-cancel")).or(answer)
    }
}

pub(crate) struct Library {
    shelf: Shelf,
    search: String,
    question: Option<Question>,
}

impl Library {
    pub(super) fn new(client: &Client) -> Library {
        Library {
            shelf: Shelf::new(client),
            search: String::new(),
            question: None,
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui) -> Option<Destination> {
        let opened = column(ui, 820.0, |ui| {
            ui.horizontal(|ui| self.header(ui));
            if let Some((facet, choice)) = filters::show(ui, self.shelf.filters()) {
                self.shelf.narrow(facet, choice);
            }
            problem(ui, self.shelf.problem());
            if self.shelf.count() == 0 {
                muted(ui, &self.why_empty());
            }
            self.list(ui)
        });
        self.ask(ui);
        opened.map(Destination::SavedGame)
    }

    fn header(&mut self, ui: &mut Ui) {
        ui.heading(say!("app-saved-games"));
        muted(ui, &self.shelf.count().to_string());
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let hint = say!("app-search");
            if field(ui, &mut self.search, &hint, 240.0).changed() {
                self.shelf.search(&self.search);
            }
        });
    }

    fn why_empty(&self) -> String {
        if self.search.is_empty() && !self.shelf.filters().narrows() {
            say!("desktop-library-empty")
        } else {
            say!("app-no-game-matches")
        }
    }

    /// Only the rows in sight are read. Returns the id of the game that was clicked.
    fn list(&mut self, ui: &mut Ui) -> Option<i64> {
        let mut opened = None;
        let area = ScrollArea::vertical().auto_shrink(false);
        area.show_rows(ui, ROW_HEIGHT, self.shelf.count(), |ui, in_sight| {
            for index in in_sight {
                let Some(game) = self.shelf.row(index).cloned() else {
                    continue;
                };
                let row = ui.push_id(game.id, |ui| self.row(ui, &game));
                if row.inner.clicked() {
                    opened = Some(game.id);
                }
            }
        });
        opened
    }

    fn row(&mut self, ui: &mut Ui, game: &Summary) -> Response {
        let size = vec2(ui.available_width(), ROW_HEIGHT);
        let name = say!("desktop-library-open", title = &game.title);
        let response = plate(ui, size, &name, palette(ui).card, false);
        paint_summary(ui, response.rect, game);

        let mut buttons = buttons_in(ui, response.rect.shrink(14.0));
        if buttons.button(say!("desktop-library-delete")).clicked() {
            self.question = Some(Question::about(game, Change::Delete));
        }
        if buttons.button(say!("desktop-library-rename")).clicked() {
            self.question = Some(Question::about(game, Change::Rename));
        }
        response
    }

    fn ask(&mut self, ui: &Ui) {
        let Some(question) = &mut self.question else {
            return;
        };
        let modal = Modal::new(Id::unique("library")).show(ui.ctx(), |ui| question.show(ui));
        if modal.inner == Some(true) {
            match question.change {
                Change::Rename => self.shelf.rename(question.id, &question.title),
                Change::Delete => self.shelf.delete(question.id),
            }
        }
        if modal.inner.is_some() || modal.should_close() {
            self.question = None;
        }
    }
}

fn paint_summary(ui: &Ui, row: Rect, game: &Summary) {
    if let Some(position) = &game.position {
        let thumbnail = Rect::from_min_size(row.min + vec2(8.0, 4.0), Vec2::splat(84.0));
        diagram(ui, thumbnail, &Picture::of(position));
    }
    let rules = game.rules_label().to_string();
    let state = if game.is_study {
        say!(
            "desktop-library-study",
            date = Text::date(&game.updated),
            moves = game.moves
        )
    } else if game.is_called_off {
        say!(
            "desktop-library-called-off",
            date = Text::date(&game.updated)
        )
    } else if let Some(winners) = &game.winners {
        say!(
            "desktop-library-decided",
            date = Text::date(&game.updated),
            moves = game.moves,
            winners = winners
        )
    } else if game.ended.is_some() {
        say!(
            "desktop-library-finished",
            date = Text::date(&game.updated),
            moves = game.moves
        )
    } else {
        say!(
            "desktop-library-unfinished",
            date = Text::date(&game.updated),
            moves = game.moves
        )
    };
    let palette = palette(ui);
    let lines = Lines {
        ui,
        left_centre: row.left_center() + vec2(104.0, 0.0),
        width: row.width() - 290.0,
    };
    lines.paint(-21.0, &game.title, 17.5, palette.ink);
    lines.paint(2.0, &rules, 13.5, palette.muted);
    lines.paint(21.0, &state, 13.5, palette.muted);
}
