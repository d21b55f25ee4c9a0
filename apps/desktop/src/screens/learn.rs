//! The lessons and puzzles, and the guide.

use std::collections::HashSet;

use eframe::egui::{Align2, FontId, RichText, Sense, Ui, Vec2, vec2};
use starhop_ai::coach::{Exercise, GUIDE, SOLITAIRE_RECORD};
use starhop_client::{Client, Picture};

use super::Screen;
use crate::board::diagram;
use crate::theme::{card, palette};
use crate::widgets::{Emphasis, muted, page, plate, section, tile};

pub(crate) struct Learn {
    solved: HashSet<String>,
    best_solitaire: Option<usize>,
}

impl Learn {
    pub(super) fn new(client: &Client) -> Learn {
        Learn {
            solved: client.solved(),
            best_solitaire: client.best_solitaire(),
        }
    }

    pub(super) fn show(&self, ui: &mut Ui, client: &Client) -> Option<Screen> {
        let mut chosen = None;
        page(ui, 860.0, |ui| {
            ui.heading("Lessons and puzzles");
            let best = self.best_solitaire.map(|best| {
                format!(" Your best solitaire is {best} moves; the record is {SOLITAIRE_RECORD}.")
            });
            muted(
                ui,
                &format!("{} solved.{}", self.solved.len(), best.unwrap_or_default()),
            );
            let size = vec2(((ui.available_width() - 17.0) / 3.0).floor(), 58.0);
            ui.horizontal_wrapped(|ui| {
                for (number, lesson) in (1..).zip(Exercise::lessons()) {
                    let is_done = self.solved.contains(&lesson.id);
                    let about = format!("Lesson {number}{}", if is_done { " · done" } else { "" });
                    chosen = tile(
                        ui,
                        size,
                        &lesson.title,
                        &about,
                        if is_done {
                            Emphasis::Chosen
                        } else {
                            Emphasis::Plain
                        },
                    )
                    .clicked()
                    .then_some(lesson)
                    .or(chosen);
                }
            });
            let mut numbers = 1..;
            for puzzles in Exercise::puzzles().chunk_by(|a, b| a.grade == b.grade) {
                section(ui, &format!("Puzzles, grade {}", puzzles[0].grade));
                ui.horizontal_wrapped(|ui| {
                    chosen = puzzles
                        .iter()
                        .zip(&mut numbers)
                        .filter(|&(puzzle, number)| self.puzzle(ui, puzzle, number))
                        .last()
                        .map(|(puzzle, _)| puzzle)
                        .or(chosen);
                });
            }
            ui.add_space(16.0);
        });
        chosen.map(|exercise| Screen::game(client.practise(exercise)))
    }

    fn puzzle(&self, ui: &mut Ui, puzzle: &Exercise, number: usize) -> bool {
        let (palette, is_solved) = (palette(ui), self.solved.contains(&puzzle.id));
        let (fill, ink) = if is_solved {
            (palette.accent, palette.on_accent)
        } else {
            (palette.card, palette.ink)
        };
        let name = format!(
            "Puzzle {number}: {}{}",
            puzzle.title,
            if is_solved { ", solved" } else { "" }
        );
        let button = plate(ui, vec2(46.0, 36.0), &name, fill, false);
        ui.painter().text(
            button.rect.center(),
            Align2::CENTER_CENTER,
            number,
            FontId::proportional(14.0),
            ink,
        );
        button.on_hover_text(name).clicked()
    }
}

pub(super) fn guide(ui: &mut Ui, client: &Client) -> Option<Screen> {
    let mut chosen = None;
    page(ui, 780.0, |ui| {
        ui.heading("How to play");
        for topic in GUIDE {
            let lesson = Exercise::find(topic.lesson);
            card(ui).show(ui, |ui| {
                ui.set_width(ui.available_width());
                ui.horizontal_top(|ui| {
                    if let Some(lesson) = lesson {
                        let (area, _) = ui.allocate_exact_size(Vec2::splat(240.0), Sense::hover());
                        diagram(ui, area, &Picture::of_lesson(lesson));
                    }
                    ui.vertical(|ui| {
                        section(ui, topic.title);
                        ui.label(RichText::new(topic.text).line_height(Some(23.0)));
                        chosen = lesson
                            .filter(|lesson| {
                                ui.button(format!("Try it: {}", lesson.title)).clicked()
                            })
                            .or(chosen);
                    });
                });
            });
        }
        section(ui, "Moving");
        ui.label(
            "Click a marble and then a marked hole, or drag it there. To choose your own path, click one hop at a time, \
             and click the marble again to stop.\n\nBy keyboard: the arrows move a cursor and N jumps to the next marble \
             or destination. Enter picks and moves, Space hops one at a time, Backspace takes back a hop and Esc puts the \
             marble down. H is a hint, T turns the board, and Page Up and Page Down look through the game.",
        );
        ui.add_space(16.0);
    });
    chosen.map(|lesson| Screen::game(client.practise(lesson)))
}
