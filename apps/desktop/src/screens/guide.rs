//! The rules in pictures, and how to move in this app.

use eframe::egui::{Ui, Vec2};
use starhop_ai::coach::{self, Exercise, Topic};
use starhop_client::{Client, Picture};
use starhop_words::say;

use super::Destination;
use crate::board::diagram;
use crate::theme::card;
use crate::widgets::{page, paragraph, section, space};

pub(super) fn show(ui: &mut Ui, client: &Client) -> Option<Destination> {
    let mut chosen = None;
    page(ui, 780.0, |ui| {
        ui.heading(say!("app-guide"));
        for topic in coach::guide() {
            card(ui).show(ui, |ui| {
                ui.set_width(ui.available_width());
                ui.horizontal_top(|ui| show_topic(ui, &topic, &mut chosen));
            });
        }
        section(ui, &say!("desktop-guide-moving"));
        let paragraphs = [
            say!("desktop-guide-pointer"),
            say!("desktop-guide-keyboard"),
        ];
        ui.label(paragraphs.join("\n\n"));
        ui.add_space(16.0);
    });
    Some(Destination::game(client.practise(chosen?)))
}

fn show_topic(ui: &mut Ui, topic: &Topic, chosen: &mut Option<&'static Exercise>) {
    if let Some(lesson) = topic.lesson() {
        let area = space(ui, Vec2::splat(240.0));
        diagram(ui, area, &Picture::of_lesson(lesson));
    }
    ui.vertical(|ui| {
        section(ui, &topic.heading().to_string());
        paragraph(ui, &topic.text().to_string());
        if let Some(lesson) = topic.lesson() {
            let label = say!("desktop-guide-try", title = lesson.label());
            if ui.button(label).clicked() {
                *chosen = Some(lesson);
            }
        }
    });
}
