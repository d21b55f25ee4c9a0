//! The ways in, for someone who has no account here.

use starhop_protocol::portal::{InputKind, PortalButton, PortalInput, PortalSection, PortalSequel};
use starhop_words::{Text, say, text};

use super::parts::{Call, choice, input, section};
use super::service::{Portal, Reader};
use crate::error::Answer;
use crate::limits::SHORTEST_PASSWORD;

impl Portal {
    pub(super) async fn ways_in(&self, reader: &Reader) -> Answer<Vec<PortalSection>> {
        let mut games = 0;
        if let Some(guest) = reader.id() {
            games = self.games.count_with(guest).await?;
        }
        let mut new = section(
            text!("portal-new-here"),
            text!("portal-registration-closed"),
            Vec::new(),
        );
        if self.admins.is_registration_open().await? {
            new.note = say!("portal-register-help");
            new.buttons.push(register_button());
        }
        let known = vec![sign_in_button(games), recover_button()];
        Ok(vec![
            section(text!("portal-known-here"), Text::default(), known),
            new,
        ])
    }
}

fn username() -> PortalInput {
    input("username", text!("portal-username"), InputKind::Username)
}

pub(super) fn password() -> PortalInput {
    input("password", text!("portal-password"), InputKind::Password)
}

pub(super) fn new_password(name: &str) -> PortalInput {
    input(
        name,
        text!("portal-new-password", least = SHORTEST_PASSWORD),
        InputKind::NewPassword,
    )
}

pub(super) fn show_codes() -> PortalSequel {
    PortalSequel::Codes {
        words: say!("portal-codes-help"),
    }
}

fn signed_in() -> PortalSequel {
    PortalSequel::SignIn {
        words: say!("portal-signed-in"),
    }
}

fn register_button() -> PortalButton {
    let inputs = vec![username(), new_password("password")];
    let call = Call::new("POST", "account").then(show_codes());
    PortalButton {
        is_marked: true,
        ..call.form_button(
            text!("portal-register"),
            text!("portal-register-note"),
            inputs,
        )
    }
}

fn sign_in_button(guests_games: usize) -> PortalButton {
    let mut inputs = vec![username(), password()];
    if guests_games > 0 {
        let choices = [
            (text!("portal-bring"), true.into()),
            (text!("portal-leave-behind"), false.into()),
        ];
        inputs.push(choice(
            "bring_games",
            text!("portal-guests-games", count = guests_games),
            choices,
        ));
    }
    let call = Call::new("POST", "sessions").then(signed_in());
    PortalButton {
        is_marked: true,
        ..call.form_button(text!("portal-sign-in"), Text::default(), inputs)
    }
}

fn recover_button() -> PortalButton {
    let code = input("code", text!("portal-recovery-code"), InputKind::Text);
    let inputs = vec![username(), code, new_password("new_password")];
    let call = Call::new("POST", "sessions/recovery").then(signed_in());
    call.form_button(
        text!("portal-recover"),
        text!("portal-recover-help"),
        inputs,
    )
}
