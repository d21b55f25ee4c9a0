//! A game: the board in the middle, and cards, controls and moves around it.
//!
//! While a frame is built, each part adds what the player asked for to a list of intents. The
//! session hears them once the frame is done.

mod cards;
mod controls;
mod engine_lines;
mod keys;
mod moves;
mod news;
mod overlays;
mod review;
mod status;
mod study;
mod surface;
mod talk;
mod typed_move;

use eframe::egui::{Context, Frame, Margin, Panel, Pos2, RichText, ScrollArea, Ui, Vec2};
use starhop_client::{Client, Intent, Session, StudyView, View};
use starhop_words::say;

use super::Destination;
use crate::sound::Sound;
use crate::theme::card;
use crate::widgets::{muted, paragraph};
use engine_lines::LeadBar;
use moves::MoveList;
use status::StatusBar;
use study::StudyCards;
use surface::Surface;
use talk::Talk;
use typed_move::TypedMove;

/// From this width the players get a side of their own.
const WIDE: f32 = 1_240.0;
const WIDE_FOR_A_STUDY: f32 = 1_040.0;
const TOOLS_ABOVE_LINES: f32 = 0.3;
/// The most of a side's height that the players' cards may take.
const CARDS_ALONE: f32 = 0.7;
const CARDS_ABOVE_MOVES: f32 = 0.46;
const CARDS_ABOVE_CHAT: f32 = 0.34;
/// With less room than this, the card of moves would cover the chat.
const LOWEST_MOVES: f32 = 60.0;

const LEFT_MARGIN: Margin = Margin {
    left: 14,
    right: 4,
    top: 2,
    bottom: 14,
};
const RIGHT_MARGIN: Margin = Margin {
    left: 4,
    right: 14,
    ..LEFT_MARGIN
};

pub(crate) struct GameScreen {
    pub(crate) session: Session,
    surface: Surface,
    move_list: MoveList,
    status: StatusBar,
    sound: Sound,
    landings_heard: u64,
    /// Where each seat's card was drawn, for captured marbles to fly to.
    bins: Vec<Pos2>,
    talk: Talk,
    typed_move: TypedMove,
    study_cards: StudyCards,
    lead_bar: LeadBar,
    hides_ending: bool,
}

impl GameScreen {
    pub(super) fn new(session: Session) -> GameScreen {
        let surface = Surface::new(&session.view());
        GameScreen {
            session,
            surface,
            move_list: MoveList::default(),
            status: StatusBar::default(),
            sound: Sound::click(),
            landings_heard: 0,
            bins: Vec::new(),
            talk: Talk::default(),
            typed_move: TypedMove::default(),
            study_cards: StudyCards::default(),
            lead_bar: LeadBar::default(),
            hides_ending: false,
        }
    }

    pub(crate) fn poll(&mut self, context: &Context) {
        let is_hidden = context.input(|input| input.viewport().visible() == Some(false));
        self.session.set_watched(!is_hidden);
        self.session.poll();
        self.session.restore_chat(&mut self.talk.draft);
        self.session
            .restore_partner_chat(&mut self.talk.partners_draft);
        if let Some(wait) = self.session.next_change() {
            context.request_repaint_after(wait);
        }
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        client: &Client,
        has_dialog: bool,
    ) -> Option<Destination> {
        self.poll(ui.ctx());
        let view = self.session.view();
        if view.landings > self.landings_heard && client.settings().sound {
            self.sound.play();
        }
        self.landings_heard = view.landings;

        let mut intents = Vec::new();
        if !has_dialog && !self.study_cards.has_dialog() && view.question.is_none() {
            keys::read(ui, &view, &mut self.surface.cursor, &mut intents);
        }
        let next = match &view.study {
            Some(study) => self.study_sides(ui, &view, study, client, &mut intents),
            None => self.sides(ui, &view, &mut intents),
        };
        fixed(Panel::bottom("status"), Margin::symmetric(12, 2))
            .exact_size(self.status.height())
            .show(ui, |ui| self.status.show(ui, &view, &mut intents));

        let seconds = client.settings().animation.millis_a_hop() as f32 / 1_000.0;
        news::show(ui, &view, seconds);

        let board = ui.available_rect_before_wrap();
        self.surface
            .show(ui, &view, &client.settings(), &self.bins, &mut intents);
        if let Some(study) = &view.study {
            self.lead_bar.show(ui, board, study);
            self.study_cards.dialog(ui.ctx(), &mut intents);
        }
        let is_playing_again = view.result.is_none() && view.shown >= view.moves.len();
        if is_playing_again {
            self.hides_ending = false;
        }
        overlays::show(ui, board, &view, &mut self.hides_ending, &mut intents);

        for intent in intents {
            self.session.send(intent);
            ui.ctx().request_repaint();
        }
        next
    }

    fn sides(
        &mut self,
        ui: &mut Ui,
        view: &View,
        intents: &mut Vec<Intent>,
    ) -> Option<Destination> {
        let [left, right] = side_panels(ui);
        if view.is_exercise {
            return right.show(ui, |ui| exercise(ui, view, intents)).inner;
        }
        if ui.available_width() >= WIDE {
            left.show(ui, |ui| self.players(ui, view, CARDS_ALONE, intents));
            right.show(ui, |ui| self.history(ui, view, intents));
            return None;
        }
        right.show(ui, |ui| {
            if view.review.is_some() {
                controls::show(ui, view, intents);
            } else if view.online.is_some() {
                self.players(ui, view, CARDS_ABOVE_CHAT, intents);
            } else {
                self.players(ui, view, CARDS_ABOVE_MOVES, intents);
            }
            self.history(ui, view, intents);
        });
        None
    }

    fn study_sides(
        &mut self,
        ui: &mut Ui,
        view: &View,
        study: &StudyView,
        client: &Client,
        intents: &mut Vec<Intent>,
    ) -> Option<Destination> {
        let [left, right] = side_panels(ui);
        let is_wide = ui.available_width() >= WIDE_FOR_A_STUDY;
        let mut next = None;
        let mut tools = |ui: &mut Ui, intents: &mut Vec<Intent>| {
            in_card(ui, |ui| {
                next = self.study_cards.tools(ui, view, study, client, intents)
            });
            in_card(ui, |ui| self.study_cards.notes(ui, study, intents));
        };
        if is_wide {
            left.show(ui, |ui| tools(ui, intents));
        }
        right.show(ui, |ui| {
            if !is_wide {
                let room = ui.available_height() * TOOLS_ABOVE_LINES;
                ScrollArea::vertical()
                    .id_salt("tools")
                    .max_height(room)
                    .show(ui, |ui| tools(ui, intents));
            }
            in_card(ui, |ui| engine_lines::show(ui, study, intents));
            in_card(ui, |ui| {
                ui.set_min_size(ui.available_size().max(Vec2::ZERO));
                moves::header(ui, view, intents);
                self.typed_move.show(ui, view, intents);
                study::moves(ui, &mut self.move_list, view, study, intents);
            });
        });
        next
    }

    fn players(&mut self, ui: &mut Ui, view: &View, share: f32, intents: &mut Vec<Intent>) {
        self.bins = cards::show(ui, view, ui.available_height() * share, intents);
        in_card(ui, |ui| {
            muted(ui, &view.description);
            controls::show(ui, view, intents);
        });
    }

    fn history(&mut self, ui: &mut Ui, view: &View, intents: &mut Vec<Intent>) {
        if let Some(online) = &view.online {
            let room = ui.available_height();
            let gap_above = Margin {
                top: 8,
                ..Margin::ZERO
            };
            fixed(Panel::bottom("talk"), gap_above).show(ui, |ui| {
                card(ui).inner_margin(10).show(ui, |ui| {
                    self.talk.show(ui, online, room, intents);
                });
            });
        }
        if ui.available_height() < LOWEST_MOVES {
            return;
        }
        card(ui).inner_margin(10).show(ui, |ui| {
            ui.set_min_size(ui.available_size().max(Vec2::ZERO));
            moves::header(ui, view, intents);
            match &view.review {
                Some(review) => review::show(ui, view, review, intents),
                None => {
                    if view.result.is_none() && ui.available_height() > LOWEST_MOVES {
                        self.typed_move.show(ui, view, intents);
                    }
                    self.move_list.show(ui, view, intents);
                }
            }
        });
    }
}

impl Drop for GameScreen {
    /// Keeps a comment that was still being typed.
    fn drop(&mut self) {
        let Some(study) = self.session.view().study else {
            return;
        };
        for intent in self.study_cards.finish_comment(&study) {
            self.session.send(intent);
        }
    }
}

fn side_panels(ui: &Ui) -> [Panel; 2] {
    let width = (ui.available_width() * 0.2).clamp(276.0, 340.0);
    [
        fixed(Panel::left("players"), LEFT_MARGIN).exact_size(width),
        fixed(Panel::right("moves"), RIGHT_MARGIN).exact_size(width),
    ]
}

fn in_card(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    card(ui).inner_margin(10).show(ui, |ui| {
        ui.set_width(ui.available_width());
        contents(ui);
    });
}

/// A panel that shows no edge and cannot be dragged.
fn fixed(panel: Panel, margin: Margin) -> Panel {
    panel
        .resizable(false)
        .show_separator_line(false)
        .frame(Frame::new().inner_margin(margin))
}

fn exercise(ui: &mut Ui, view: &View, intents: &mut Vec<Intent>) -> Option<Destination> {
    card(ui).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.label(RichText::new(&view.title).size(23.0));
        paragraph(ui, &view.description);
        controls::show(ui, view, intents);
    });
    if ui.button(say!("desktop-all-exercises")).clicked() {
        return Some(Destination::Learn);
    }
    None
}
