//! The cards beside a study: its details and tools, and what is said of the move on show.

use eframe::egui::{Button, Context, Grid, Id, Label, Modal, RichText, Ui, Vec2, vec2};
use starhop_client::{Client, Intent, Setup, StudyIntent, StudyView, View};
use starhop_format::MoveMark;
use starhop_protocol::study::{StudyDetails, StudyEdit};
use starhop_rules::Seat;
use starhop_words::say;

use super::controls;
use super::moves::{MoveList, Row};
use crate::screens::destination::Destination;
use crate::widgets::{field, muted, yes_or_no};

/// More would not fit the window. The others keep their names.
const MOST_NAMES: usize = 6;

#[derive(Default)]
pub(super) struct StudyCards {
    /// A comment that is being typed, with the place that it is for.
    comment: Option<(String, String)>,
    /// Set while their dialog is open.
    details: Option<StudyDetails>,
}

impl StudyCards {
    pub(super) fn has_dialog(&self) -> bool {
        self.details.is_some()
    }

    pub(super) fn tools(
        &mut self,
        ui: &mut Ui,
        view: &View,
        study: &StudyView,
        client: &Client,
        intents: &mut Vec<Intent>,
    ) -> Option<Destination> {
        ui.spacing_mut().item_spacing.y = 5.0;
        ui.add(Label::new(RichText::new(&view.title).size(17.0)).truncate());
        muted(ui, &view.description);
        let mut next = None;
        controls::show_with(ui, view, intents, |ui| {
            let mut button = |label: String, is_enabled| {
                ui.add_enabled(is_enabled, controls::button(&label))
                    .clicked()
            };
            if button(say!("study-details"), true) {
                self.details = Some(study.details.clone());
            }
            if button(say!("study-edit-position"), true) {
                next = Some(Destination::Editor(study.position.into()));
            }
            if button(say!("control-play-from-here"), study.is_open) {
                next = Some(Destination::new_game(
                    Setup::last(client).starting_at(study.position),
                ));
            }
        });
        next
    }

    pub(super) fn notes(&mut self, ui: &mut Ui, study: &StudyView, intents: &mut Vec<Intent>) {
        ui.spacing_mut().item_spacing = Vec2::splat(5.0);
        marks(ui, study, intents);
        let mut text = self
            .comment
            .as_ref()
            .map_or(&study.spot.comment, |(_, typed)| typed)
            .clone();
        let typed = field(ui, &mut text, &say!("study-comment"), f32::INFINITY);
        if typed.changed() {
            self.comment = Some((study.spot.place.clone(), text));
        }
        if !typed.has_focus() {
            // Before whatever took the focus goes to another place.
            intents.splice(..0, self.finish_comment(study));
        }
    }

    /// What saves a comment that is being typed, if one is.
    pub(super) fn finish_comment(&mut self, study: &StudyView) -> Vec<Intent> {
        let Some((place, text)) = self.comment.take() else {
            return Vec::new();
        };
        let go_to = |place| Intent::Study(StudyIntent::GoTo(place));
        vec![
            go_to(place),
            StudyEdit::Comment { text }.into(),
            go_to(study.spot.place.clone()),
        ]
    }

    pub(super) fn dialog(&mut self, context: &Context, intents: &mut Vec<Intent>) {
        let Some(mut details) = self.details.take() else {
            return;
        };
        let modal =
            Modal::new(Id::unique("details")).show(context, |ui| details_form(ui, &mut details));
        match modal.inner {
            Some(true) => intents.push(StudyEdit::Describe { details }.into()),
            None if !modal.should_close() => self.details = Some(details),
            _ => {}
        }
    }
}

fn marks(ui: &mut Ui, study: &StudyView, intents: &mut Vec<Intent>) {
    let count = MoveMark::ALL.len() as f32;
    let size = vec2((ui.available_width() - 5.0 * (count - 1.0)) / count, 26.0);
    ui.horizontal(|ui| {
        ui.spacing_mut().button_padding = Vec2::splat(2.0);
        for symbol in MoveMark::ALL.iter().map(|mark| mark.symbol()) {
            let is_chosen = study.spot.mark.as_deref() == Some(symbol);
            let button = ui.add_enabled(
                study.row.is_some(),
                Button::new(symbol).selected(is_chosen).min_size(size),
            );
            if button
                .accessible_name(say!("study-mark", mark = symbol))
                .clicked()
            {
                let mark = (!is_chosen).then(|| symbol.to_owned());
                intents.push(StudyEdit::Mark { mark }.into());
            }
        }
    });
}

/// Returns whether to keep them, once that is known.
fn details_form(ui: &mut Ui, details: &mut StudyDetails) -> Option<bool> {
    ui.heading(say!("study-details"));
    let mut rows = vec![
        (say!("study-details-title"), &mut details.title),
        (say!("study-details-date"), &mut details.date),
    ];
    for (seat, name) in (1_usize..).zip(&mut details.names).take(MOST_NAMES) {
        rows.push((say!("study-details-name", seat = seat), name));
    }
    Grid::new("details").show(ui, |ui| {
        for (label, text) in rows {
            ui.label(&label);
            field(ui, text, &label, 260.0);
            ui.end_row();
        }
    });
    yes_or_no(ui, &say!("desktop-file-save"), &say!("app-cancel"))
}

pub(super) fn moves(
    ui: &mut Ui,
    list: &mut MoveList,
    view: &View,
    study: &StudyView,
    intents: &mut Vec<Intent>,
) {
    if study.rows.is_empty() {
        muted(ui, &say!("desktop-study-help"));
    }
    let shown = study.row.map_or(0, |row| row + 1);
    let clicked = list.show_rows(ui, shown, study.rows.len(), |index| {
        let row = &study.rows[index];
        Row {
            name: say!("desktop-move", name = say!("client-move-number", number = row.round), move = &row.text),
            round: (row.begins_round || row.is_break).then_some(row.round),
            emblem: view.picture.emblem(Seat::from_number(row.seat).unwrap_or(Seat::FIRST)),
            text: &row.text,
            comment: &row.comment,
            depth: row.depth,
        }
    });
    intents.extend(
        clicked.map(|index| Intent::Study(StudyIntent::GoTo(study.rows[index].place.clone()))),
    );
}
