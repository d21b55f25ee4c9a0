//! A server's pages about people.

mod dialogs;
mod figures;
mod sections;

use eframe::egui::{RichText, Ui};
use starhop_client::{Client, Portal, PortalExit};
use starhop_protocol::portal::{PortalPage, PortalSection, PortalTarget};
use starhop_words::say;

use super::Destination;
use crate::widgets::{muted, page, problem, within};

const WIDTH: f32 = 760.0;
/// Of a projector's width.
const MAIN_SHARE: f32 = 0.62;

pub(crate) struct PortalScreen {
    portal: Portal,
}

impl PortalScreen {
    pub(super) fn new(client: &Client, path: &str) -> PortalScreen {
        PortalScreen {
            portal: Portal::new(client, path),
        }
    }

    pub(crate) fn reload(&mut self) {
        self.portal.load();
    }

    pub(crate) fn is_projected(&self) -> bool {
        self.portal.is_projected()
    }

    pub(super) fn show(&mut self, ui: &mut Ui, client: &Client) -> Option<Destination> {
        let mut exit = self.portal.poll();
        let mut pressed = None;
        let mut goes_back = false;
        let width = if self.is_projected() {
            f32::INFINITY
        } else {
            WIDTH
        };
        page(ui, width, |ui| {
            ui.horizontal_wrapped(|ui| {
                goes_back = ui.button(say!("desktop-back")).clicked();
                self.tabs(ui, &mut pressed);
            });
            self.status(ui);
            if let Some(page) = self.portal.page() {
                contents(ui, page, &self.portal.link_base(), &mut pressed);
            }
        });
        dialogs::show(ui.ctx(), &mut self.portal);
        if goes_back && !self.portal.go_back() {
            return Some(Destination::last_server(client));
        }
        if let Some(target) = pressed {
            exit = exit.or(self.portal.press(target));
        }
        if let Some(wait) = self.portal.next_change() {
            ui.ctx().request_repaint_after(wait);
        }
        Some(match exit? {
            PortalExit::Game(link) => Destination::Watch(link),
            PortalExit::Study(record) => Destination::game(client.study(*record)),
            PortalExit::SignedOut => Destination::Home,
        })
    }

    fn tabs(&self, ui: &mut Ui, pressed: &mut Option<PortalTarget>) {
        for tab in self.portal.page().into_iter().flat_map(|page| &page.tabs) {
            if ui.selectable_label(tab.is_marked, &tab.label).clicked() {
                *pressed = Some(tab.target.clone());
            }
        }
    }

    /// A form says these things itself.
    fn status(&self, ui: &mut Ui) {
        if self.portal.form.is_some() {
            return;
        }
        if self.portal.page().is_none() && self.portal.is_busy() {
            muted(ui, &say!("app-asking-server"));
        }
        problem(ui, self.portal.problem());
        if let Some(message) = self.portal.message() {
            ui.label(RichText::new(message).strong());
        }
    }
}

fn contents(ui: &mut Ui, page: &PortalPage, link_base: &str, pressed: &mut Option<PortalTarget>) {
    ui.heading(&page.title);
    if !page.about.is_empty() {
        muted(ui, &page.about);
    }
    let mut show_all = |ui: &mut Ui, all: &[PortalSection]| {
        for (index, section) in all.iter().enumerate() {
            ui.push_id(index, |ui| sections::show(ui, section, link_base, pressed));
        }
    };
    match page
        .sections
        .split_at_checked(1)
        .filter(|_| page.is_projected)
    {
        Some((main, others)) => {
            let room = ui.available_rect_before_wrap();
            let (left, right) = room.split_left_right_at_fraction(MAIN_SHARE);
            within(ui, left.with_max_x(left.right() - 20.0), |ui| {
                show_all(ui, main)
            });
            within(ui, right, |ui| {
                ui.push_id("side", |ui| show_all(ui, others))
            });
        }
        None => show_all(ui, &page.sections),
    }
    ui.add_space(16.0);
}
