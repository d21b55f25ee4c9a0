//! A server's pages about people.

mod dialogs;
mod sections;

use eframe::egui::{RichText, Ui};
use starhop_client::{Client, Portal, PortalExit};
use starhop_protocol::portal::{PortalPage, PortalTarget};
use starhop_words::say;

use super::Destination;
use crate::widgets::{muted, page, problem};

const WIDTH: f32 = 760.0;

pub(crate) struct PortalScreen {
    portal: Portal,
}

impl PortalScreen {
    pub(super) fn new(client: &Client, path: &str) -> PortalScreen {
        PortalScreen {
            portal: Portal::new(client, path),
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, client: &Client) -> Option<Destination> {
        let mut exit = self.portal.poll();
        let mut pressed = None;
        let mut goes_back = false;
        page(ui, WIDTH, |ui| {
            ui.horizontal_wrapped(|ui| {
                goes_back = ui.button(say!("desktop-back")).clicked();
                self.tabs(ui, &mut pressed);
            });
            self.status(ui);
            if let Some(page) = self.portal.page() {
                contents(ui, page, &mut pressed);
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

fn contents(ui: &mut Ui, page: &PortalPage, pressed: &mut Option<PortalTarget>) {
    ui.heading(&page.title);
    if !page.about.is_empty() {
        muted(ui, &page.about);
    }
    for section in &page.sections {
        sections::show(ui, section, pressed);
    }
    ui.add_space(16.0);
}
