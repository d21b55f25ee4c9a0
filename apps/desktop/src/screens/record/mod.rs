//! A person's rating and results.

mod results;

use eframe::egui::{Align, Label, Layout, RichText, Ui, vec2};
use starhop_client::{Client, Figure, Statistics};
use starhop_protocol::FastWin;
use starhop_store::StoreError;
use starhop_words::{Text, say};

use super::{Destination, rating_graph};
use crate::theme::card;
use crate::widgets::{Emphasis, muted, page, paragraph, section, tile};

const WIDTH: f32 = 880.0;
const WINS_IN_A_ROW: usize = 2;

pub(crate) struct RecordScreen {
    statistics: Statistics,
}

impl RecordScreen {
    pub(super) fn new(client: &Client) -> Result<RecordScreen, StoreError> {
        let statistics = Statistics::read(client)?;
        Ok(RecordScreen { statistics })
    }

    pub(super) fn show(&mut self, ui: &mut Ui) -> Option<Destination> {
        page(ui, WIDTH, |ui| {
            ui.heading(self.statistics.title());
            self.people(ui);
            let figures = self.statistics.figures();
            ui.columns(figures.len(), |columns| {
                for (ui, figure) in columns.iter_mut().zip(&figures) {
                    figure_card(ui, figure);
                }
            });
            let opened = self.details(ui);
            ui.add_space(16.0);
            opened
        })
    }

    /// Where several people share the computer.
    fn people(&mut self, ui: &mut Ui) {
        let people = self.statistics.people();
        if people.len() < 2 {
            return;
        }
        ui.horizontal_wrapped(|ui| {
            for (index, name) in people.into_iter().enumerate() {
                if ui
                    .selectable_label(index == self.statistics.chosen(), name)
                    .clicked()
                {
                    self.statistics.choose(index);
                }
            }
        });
    }

    fn details(&self, ui: &mut Ui) -> Option<Destination> {
        let record = self.statistics.record();
        if record.results.games == 0 {
            ui.add_space(8.0);
            paragraph(ui, &say!("stats-empty"));
            return None;
        }
        if let Some(summary) = self.statistics.history_summary() {
            section(ui, &say!("stats-history"));
            rating_graph::show(ui, &record.history, &summary);
        }
        ui.columns_const(|[left, right]| {
            results::show(left, &say!("stats-by-level"), &self.statistics.by_level());
            results::show(right, &say!("stats-by-kind"), &self.statistics.by_kind());
        });
        fastest_wins(ui, &record.fastest_wins)
    }
}

fn figure_card(ui: &mut Ui, figure: &Figure) {
    card(ui).inner_margin(12).show(ui, |ui| {
        ui.with_layout(Layout::top_down(Align::Min), |ui| {
            ui.set_width(ui.available_width());
            ui.spacing_mut().item_spacing.y = 2.0;
            muted(ui, &figure.label);
            ui.add(Label::new(RichText::new(&figure.value).size(23.0)).truncate());
            ui.add(Label::new(RichText::new(&figure.note).weak().size(13.0)).truncate());
        });
    });
}

/// A click opens the game.
fn fastest_wins(ui: &mut Ui, wins: &[FastWin]) -> Option<Destination> {
    if wins.is_empty() {
        return None;
    }
    section(ui, &say!("stats-fastest-wins"));
    let gap = ui.spacing().item_spacing.x;
    let size = vec2(
        (ui.available_width() + gap) / WINS_IN_A_ROW as f32 - gap,
        58.0,
    );
    let mut opened = None;
    for row in wins.chunks(WINS_IN_A_ROW) {
        ui.horizontal(|ui| {
            for win in row {
                let title = say!(
                    "stats-fast-win-title",
                    count = win.moves,
                    rules = &win.label
                );
                let about = say!(
                    "stats-fast-win",
                    against = &win.against,
                    date = Text::date(&win.date)
                );
                if tile(ui, size, &title, &about, Emphasis::Plain).clicked() {
                    opened = win.game.parse().ok().map(Destination::SavedGame);
                }
            }
        });
    }
    opened
}
