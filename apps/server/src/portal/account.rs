//! One's own page: the password, devices and data.

use starhop_protocol::accounts::{AccountInfo, DeviceInfo};
use starhop_protocol::portal::{PortalButton, PortalPage, PortalRow, PortalSection, PortalSequel};
use starhop_words::{Text, say, text};

use super::parts::{Call, button, list, main_button, page, row, section, to_page};
use super::service::{Portal, Reader};
use super::sign_in::{new_password, password, show_codes};
use crate::error::Answer;
use crate::players::Person;

impl Portal {
    pub(super) async fn account(&self, reader: &Reader) -> Answer<PortalPage> {
        let Some(bearer) = &reader.bearer else {
            return Ok(page(text!("portal-sign-in"), self.ways_in(reader).await?));
        };
        let person = &bearer.person;
        if !person.has_account {
            let mut sections = self.ways_in(reader).await?;
            sections.push(own_data(person));
            return Ok(PortalPage {
                about: say!("portal-playing-as-guest", name = &person.name),
                ..page(text!("portal-sign-in"), sections)
            });
        }
        let info = self.accounts.info(bearer).await?;
        let devices = list(
            text!("portal-devices"),
            info.devices.iter().map(device_row).collect(),
            Text::default(),
        );
        Ok(page(
            person.name.clone().into(),
            vec![signing_in(person, &info), devices, own_data(person)],
        ))
    }
}

fn signing_in(person: &Person, info: &AccountInfo) -> PortalSection {
    let changing = Call::new("PUT", "account/password").then_tell(text!("portal-password-changed"));
    let renewing = Call::new("POST", "account/recovery-codes").then(show_codes());
    let buttons = vec![
        main_button(
            text!("portal-my-profile"),
            to_page(format!("players/{}", person.id)),
        ),
        changing.form_button(
            text!("portal-change-password"),
            text!("portal-others-signed-out"),
            vec![password(), new_password("new_password")],
        ),
        renewing.form_button(
            text!("portal-new-codes"),
            text!("portal-new-codes-help"),
            vec![password()],
        ),
        button(
            text!("portal-sign-out"),
            Call::new("DELETE", "sessions").then(PortalSequel::SignOut),
        ),
    ];
    section(
        text!("portal-account"),
        text!("portal-codes-left", count = info.recovery_codes_left),
        buttons,
    )
}

fn device_row(device: &DeviceInfo) -> PortalRow {
    let label = if device.label.is_empty() {
        text!("portal-unknown-device")
    } else {
        device.label.clone().into()
    };
    if device.is_current {
        return row(label, text!("portal-this-device"));
    }
    let ending = Call::new("DELETE", format!("me/devices/{}", device.id));
    PortalRow {
        buttons: vec![button(text!("portal-end-device"), ending)],
        ..row(
            label,
            text!("portal-last-used", date = Text::date(&device.used)),
        )
    }
}

fn own_data(person: &Person) -> PortalSection {
    let file = format!("starhop-{}.json", person.id);
    let downloading = Call::new("GET", "me/export").then(PortalSequel::Download { file });
    let words = say!("portal-link-replaced");
    let replacing = Call::new("POST", "me/token").then(PortalSequel::SignIn { words });
    let buttons = vec![
        button(text!("portal-download"), downloading),
        replacing.form_button(
            text!("portal-replace-link"),
            text!("portal-replace-link-help"),
            Vec::new(),
        ),
        delete_button(person),
    ];
    section(text!("portal-own-data"), Text::default(), buttons)
}

fn delete_button(person: &Person) -> PortalButton {
    let call = Call::new("DELETE", "account").then(PortalSequel::SignOut);
    if person.has_account {
        return call.form_button(
            text!("portal-delete-account"),
            text!("portal-delete-help"),
            vec![password()],
        );
    }
    call.form_button(
        text!("portal-delete-guest"),
        text!("portal-delete-help"),
        Vec::new(),
    )
}
