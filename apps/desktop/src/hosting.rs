//! A server for the home network, and the dialog that tells of it.

use std::net::Ipv4Addr;

use eframe::egui::{Context, Id, Modal, RichText, Ui};
use starhop_client::Client;
use starhop_server::HomeServer;
use starhop_words::say;

use crate::invitation;
use crate::screens::Destination;
use crate::widgets::{ask, muted, primary, problem};

const WIDTH: f32 = 600.0;
const CODE_SIDE: f32 = 200.0;

#[derive(Default)]
pub(crate) struct Hosting {
    server: Option<HomeServer>,
    /// Those that it could listen on.
    addresses: Vec<Ipv4Addr>,
    problem: Option<String>,
    is_dialog_open: bool,
    is_asking_to_stop: bool,
    /// Keeps it to this computer, whatever networks there are.
    pub(crate) stays_local: bool,
}

impl Hosting {
    pub(crate) fn is_on(&self) -> bool {
        self.server.as_ref().is_some_and(HomeServer::is_running)
    }

    pub(crate) fn has_dialog(&self) -> bool {
        self.is_dialog_open
    }

    /// Starts the server unless it runs already, and tells of it.
    pub(crate) fn open(&mut self, client: &Client) {
        self.is_dialog_open = true;
        if !self.stays_local {
            self.addresses = HomeServer::private_addresses();
        }
        if !self.is_on() {
            self.start(
                client,
                self.addresses
                    .first()
                    .copied()
                    .unwrap_or(Ipv4Addr::LOCALHOST),
            );
        }
    }

    pub(crate) fn stop(&mut self) {
        self.server = None;
        self.is_dialog_open = false;
    }

    fn start(&mut self, client: &Client, ip: Ipv4Addr) {
        // The old one must let go of the folder first.
        self.server = None;
        match HomeServer::start(client.server_folder(), ip) {
            Ok(server) => {
                self.problem = client
                    .note_hosting(&link_of(&server))
                    .err()
                    .map(|error| error.to_string());
                self.server = Some(server);
            }
            Err(error) => {
                self.problem = Some(say!("hosting-failed", reason = format!("{error:#}")))
            }
        }
    }

    pub(crate) fn show(&mut self, context: &Context, client: &Client) -> Option<Destination> {
        if !self.is_dialog_open {
            return None;
        }
        if self.is_asking_to_stop {
            let is_sure = ask(context, &say!("hosting-stop-question"))?;
            self.is_asking_to_stop = false;
            if is_sure {
                self.stop();
            }
            return None;
        }
        let modal = Modal::new(Id::unique("hosting")).show(context, |ui| {
            ui.set_width(WIDTH);
            ui.label(RichText::new(say!("hosting-title")).size(21.0));
            self.whereabouts(ui, client);
            problem(ui, self.problem.as_deref());
            ui.horizontal_wrapped(|ui| self.buttons(ui)).inner
        });
        if modal.inner.is_some() || modal.should_close() {
            self.is_dialog_open = false;
        }
        modal.inner
    }

    fn whereabouts(&mut self, ui: &mut Ui, client: &Client) {
        let Some(server) = &self.server else {
            return;
        };
        let ip = server.address().ip();
        let mut chosen = None;
        invitation::show(ui, &link_of(server), CODE_SIDE, |ui| {
            if ip.is_loopback() {
                ui.label(say!("hosting-reach-local"));
            } else {
                ui.label(say!("hosting-reach-network"));
                muted(ui, &say!("hosting-firewall"));
            }
            for &other in self.addresses.iter().filter(|&&other| other != ip) {
                if ui
                    .button(say!("hosting-other-address", address = other.to_string()))
                    .clicked()
                {
                    chosen = Some(other);
                }
            }
        });
        muted(ui, &say!("hosting-lasts"));
        if let Some(other) = chosen {
            self.start(client, other);
        }
    }

    fn buttons(&mut self, ui: &mut Ui) -> Option<Destination> {
        let mut next = None;
        if let Some(link) = self.server.as_ref().map(link_of) {
            if primary(ui, &say!("hosting-play")).clicked() {
                next = Some(Destination::Online(link.clone()));
            }
            if ui.button(say!("portal-tournaments")).clicked() {
                next = Some(Destination::PageAt {
                    server: link,
                    path: "tournaments".to_owned(),
                });
            }
            if ui.button(say!("hosting-stop")).clicked() {
                self.is_asking_to_stop = true;
            }
        }
        if ui.button(say!("page-done")).clicked() {
            self.is_dialog_open = false;
        }
        next
    }
}

fn link_of(server: &HomeServer) -> String {
    format!("http://{}/", server.address())
}
