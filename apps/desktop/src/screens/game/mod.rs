//! A game: the board in the middle, and cards, controls and moves around it.

mod cards;
mod keys;
mod moves;
mod overlays;
mod review;
mod surface;
mod talk;

use eframe::egui::{Align, Context, Frame, Layout, Margin, Panel, Pos2, RichText, Ui};
use starhop_client::{Client, Control, Intent, Session, View};

use super::{Learn, Screen};
use crate::sound::Sound;
use crate::theme::{card, palette};
use crate::widgets::{muted, primary, problem};
use surface::Surface;

/// From this width the players get a side of their own.
const WIDE: f32 = 1_240.0;
/// The controls that belong to the moment, and stand under the board.
const PROMPTED: [Control; 6] = [
    Control::StopHere,
    Control::BackHop,
    Control::Resume,
    Control::NextExercise,
    Control::PlayFromHere,
    Control::BackToGame,
];

/// What a frame's widgets asked for. The session hears it once the frame is built.
type Intents = Vec<Intent>;

pub(crate) struct GameScreen {
    pub(crate) session: Session,
    surface: Surface,
    sound: Sound,
    landings: u64,
    /// Where each seat's card was drawn, for captured marbles to fly to.
    bins: Vec<Pos2>,
    followed_move: (usize, f32),
    chat: String,
    hides_ending: bool,
}

impl GameScreen {
    pub(super) fn new(session: Session) -> GameScreen {
        let surface = Surface::new(&session.view());
        GameScreen {
            session,
            surface,
            sound: Sound::default(),
            landings: 0,
            bins: Vec::new(),
            followed_move: (0, 0.0),
            chat: String::new(),
            hides_ending: false,
        }
    }

    pub(crate) fn poll(&mut self, context: &Context) {
        self.session.poll();
        self.session
            .next_change()
            .into_iter()
            .for_each(|wait| context.request_repaint_after(wait));
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        client: &Client,
        has_dialog: bool,
    ) -> Option<Screen> {
        self.poll(ui.ctx());
        let (view, mut intents, mut next) = (self.session.view(), Intents::new(), None);
        if view.landings > std::mem::replace(&mut self.landings, view.landings)
            && client.settings().sound
        {
            self.sound.click();
        }
        if !has_dialog && view.question.is_none() {
            keys::read(ui, &view, &mut self.surface.cursor, &mut intents);
        }
        let (is_wide, width) = (
            ui.available_width() >= WIDE && !view.is_exercise,
            (ui.available_width() * 0.2).clamp(276.0, 340.0),
        );
        let side = |panel: Panel, margin: Margin| {
            panel
                .exact_size(width)
                .resizable(false)
                .show_separator_line(false)
                .frame(Frame::new().inner_margin(margin))
        };
        if is_wide {
            side(
                Panel::left("players"),
                Margin {
                    left: 14,
                    right: 4,
                    top: 2,
                    bottom: 14,
                },
            )
            .show(ui, |ui| self.players(ui, &view, &mut intents, 0.7));
        }
        side(
            Panel::right("moves"),
            Margin {
                left: 4,
                right: 14,
                top: 2,
                bottom: 14,
            },
        )
        .show(ui, |ui| {
            if view.is_exercise {
                next = lesson(ui, &view, &mut intents).then(|| Screen::Learn(Learn::new(client)));
                return;
            } else if !is_wide && view.review.is_some() {
                controls(ui, &view, &mut intents);
            } else if !is_wide {
                self.players(ui, &view, &mut intents, 0.46);
            }
            self.history(ui, &view, &mut intents);
        });
        let foot = Panel::bottom("status")
            .exact_size(80.0)
            .resizable(false)
            .show_separator_line(false);
        foot.frame(Frame::new().inner_margin(Margin::symmetric(12, 2)))
            .show(ui, |ui| status(ui, &view, &mut intents));
        let area = ui.available_rect_before_wrap();
        self.surface
            .show(ui, &view, &client.settings(), &self.bins, &mut intents);
        self.hides_ending &= view.result.is_some() || view.shown < view.moves.len();
        overlays::show(ui, area, &view, &mut self.hides_ending, &mut intents);
        for intent in intents {
            self.session.send(intent);
            ui.ctx().request_repaint();
        }
        next
    }

    fn players(&mut self, ui: &mut Ui, view: &View, intents: &mut Intents, share: f32) {
        cards::show(
            ui,
            view,
            ui.available_height() * share,
            &mut self.bins,
            intents,
        );
        card(ui).inner_margin(10).show(ui, |ui| {
            ui.set_width(ui.available_width());
            muted(ui, &view.description);
            controls(ui, view, intents);
        });
    }

    fn history(&mut self, ui: &mut Ui, view: &View, intents: &mut Intents) {
        if let Some(online) = &view.online {
            let foot = Panel::bottom("talk")
                .resizable(false)
                .show_separator_line(false)
                .frame(Frame::new().inner_margin(Margin {
                    top: 8,
                    ..Margin::ZERO
                }));
            let room = ui.available_height();
            foot.show(ui, |ui| {
                card(ui).inner_margin(10).show(ui, |ui| {
                    talk::show(ui, online, room, &mut self.chat, intents)
                })
            });
        }
        card(ui).inner_margin(10).show(ui, |ui| {
            ui.set_min_size(ui.available_size().max(Default::default()));
            moves::replay_controls(ui, view, intents);
            match &view.review {
                Some(review) => review::show(ui, view, review, intents),
                None => moves::list(ui, view, &mut self.followed_move, intents),
            }
        });
    }
}

fn controls(ui: &mut Ui, view: &View, intents: &mut Intents) {
    // These keep their places while they cannot be used, so that buttons do not move under the pointer.
    let steady = [Control::Undo, Control::Redo, Control::Hint];
    let steady = &steady[..if view.online.is_some() || view.is_exercise {
        1
    } else {
        3
    }];
    let others = view
        .controls
        .iter()
        .filter(|control| !PROMPTED.contains(control) && !steady.contains(control));
    ui.horizontal_wrapped(|ui| {
        (
            ui.spacing_mut().item_spacing,
            ui.spacing_mut().button_padding.x,
        ) = (eframe::egui::Vec2::splat(5.0), 9.0);
        for &control in steady.iter().chain(others) {
            if ui
                .add_enabled(
                    view.allows(control),
                    eframe::egui::Button::new(RichText::new(control.label()).size(14.5)),
                )
                .clicked()
            {
                intents.push(Intent::Use(control));
            }
        }
    });
}

/// Returns whether the list of lessons is wanted.
fn lesson(ui: &mut Ui, view: &View, intents: &mut Intents) -> bool {
    card(ui).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.label(RichText::new(&view.title).size(23.0));
        ui.label(RichText::new(&view.description).line_height(Some(23.0)));
        controls(ui, view, intents);
    });
    ui.button("All lessons and puzzles").clicked()
}

fn status(ui: &mut Ui, view: &View, intents: &mut Intents) {
    crate::widgets::column(ui, 640.0, |ui| {
        card(ui)
            .inner_margin(Margin::symmetric(14, 5))
            .show(ui, |ui| {
                ui.set_width(ui.available_width());
                ui.set_height(52.0);
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    for (at, control) in PROMPTED
                        .into_iter()
                        .filter(|&control| view.allows(control))
                        .enumerate()
                    {
                        let button = if at == 0 {
                            primary(ui, control.label())
                        } else {
                            ui.button(control.label())
                        };
                        intents.extend(button.clicked().then_some(Intent::Use(control)));
                    }
                    ui.with_layout(Layout::left_to_right(Align::Min), |ui| {
                        if let Some(card) = view.cards.iter().find(|card| card.is_to_move) {
                            let (dot, _) = ui.allocate_exact_size(
                                eframe::egui::vec2(30.0, 52.0),
                                eframe::egui::Sense::hover(),
                            );
                            crate::board::chip(
                                ui.painter(),
                                dot.center(),
                                14.0,
                                starhop_rules::Piece::Of(card.seat),
                            );
                        }
                        ui.with_layout(Layout::top_down(Align::Min), |ui| status_words(ui, view));
                    });
                });
            });
    });
}

fn status_words(ui: &mut Ui, view: &View) {
    let aside = view.notice.as_ref().or(view.comment.as_ref());
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.add_space(if aside.is_some() || view.warning.is_some() {
        0.0
    } else {
        15.0
    });
    ui.add(eframe::egui::Label::new(RichText::new(&view.status).size(17.0)).truncate());
    ui.style_mut().override_font_id = Some(eframe::egui::FontId::proportional(13.5));
    match (&view.warning, aside) {
        (Some(warning), _) => problem(ui, Some(warning)),
        (_, Some(aside)) => drop(ui.colored_label(palette(ui).accent, aside)),
        _ => {}
    }
}
