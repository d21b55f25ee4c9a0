//! The lessons and puzzles.

use std::collections::HashSet;

use eframe::egui::{Align2, FontId, Response, Ui, Vec2, vec2};
use starhop_ai::coach::{Exercise, SOLITAIRE_RECORD};
use starhop_client::Client;
use starhop_words::say;

use super::Destination;
use crate::theme::palette;
use crate::widgets::{Emphasis, muted, page, plate, section, tile};

pub(crate) struct Learn {
    solved: HashSet<String>,
    best_solitaire: Option<usize>,
    rating: String,
    /// How many puzzles have come back.
    due: usize,
}

impl Learn {
    pub(super) fn new(client: &Client) -> Learn {
        Learn {
            solved: client.solved(),
            best_solitaire: client.best_solitaire(),
            rating: client.puzzle_rating(),
            due: client.due_puzzles().len(),
        }
    }

    pub(super) fn show(&self, ui: &mut Ui, client: &Client) -> Option<Destination> {
        let session = page(ui, 860.0, |ui| {
            ui.heading(say!("app-learn"));
            muted(ui, &self.progress());
            ui.label(&self.rating);
            let retries = self.due > 0 && self.due_tile(ui).clicked();
            let lesson = self.lessons(ui);
            let puzzle = self.puzzles(ui);
            ui.add_space(16.0);
            if retries {
                return client.practise_due();
            }
            Some(client.practise(lesson.or(puzzle)?))
        });
        session.map(Destination::game)
    }

    fn due_tile(&self, ui: &mut Ui) -> Response {
        let about = say!("practice-due", count = self.due);
        tile(
            ui,
            vec2(ui.available_width(), 58.0),
            &say!("practice-due-title"),
            &about,
            Emphasis::Primary,
        )
    }

    fn progress(&self) -> String {
        let count = self.solved.len();
        match self.best_solitaire {
            None => say!("desktop-solved", count = count),
            Some(best) => say!(
                "desktop-solved-with-solitaire",
                count = count,
                best = best,
                record = SOLITAIRE_RECORD
            ),
        }
    }

    /// Returns the one that was clicked.
    fn lessons(&self, ui: &mut Ui) -> Option<&'static Exercise> {
        let size = vec2(((ui.available_width() - 17.0) / 3.0).floor(), 58.0);
        let mut chosen = None;
        ui.horizontal_wrapped(|ui| {
            for (number, lesson) in (1..).zip(Exercise::lessons()) {
                if self.lesson(ui, size, lesson, number).clicked() {
                    chosen = Some(lesson);
                }
            }
        });
        chosen
    }

    fn lesson(&self, ui: &mut Ui, size: Vec2, lesson: &Exercise, number: usize) -> Response {
        let is_done = self.solved.contains(&lesson.id);
        let about = if is_done {
            say!("desktop-lesson-done", number = number)
        } else {
            say!("app-lesson", number = number)
        };
        let title = lesson.label().to_string();
        tile(ui, size, &title, &about, Emphasis::chosen_if(is_done))
    }

    /// Returns the one that was clicked.
    fn puzzles(&self, ui: &mut Ui) -> Option<&'static Exercise> {
        let mut chosen = None;
        let mut number = 0;
        for puzzles in Exercise::puzzles().chunk_by(|a, b| a.grade == b.grade) {
            section(ui, &say!("desktop-puzzle-grade", grade = puzzles[0].grade));
            ui.horizontal_wrapped(|ui| {
                for puzzle in puzzles {
                    number += 1;
                    if self.puzzle(ui, puzzle, number).clicked() {
                        chosen = Some(puzzle);
                    }
                }
            });
        }
        chosen
    }

    fn puzzle(&self, ui: &mut Ui, puzzle: &Exercise, number: usize) -> Response {
        let mut colours = palette(ui);
        let title = puzzle.label();
        let name = if self.solved.contains(&puzzle.id) {
            colours.card = colours.accent;
            colours.ink = colours.on_accent;
            say!("desktop-puzzle-solved", number = number, title = title)
        } else {
            say!("desktop-puzzle", number = number, title = title)
        };
        let button = plate(ui, vec2(46.0, 36.0), &name, colours.card, false);
        let centre = button.rect.center();
        let font = FontId::proportional(14.0);
        ui.painter()
            .text(centre, Align2::CENTER_CENTER, number, font, colours.ink);
        button.on_hover_text(name)
    }
}
