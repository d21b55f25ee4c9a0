use starhop_protocol::Profile;
use starhop_table::{Player, is_blank, printable};
use starhop_words::text;

use crate::error::{Answer, ApiError};
use crate::ids::PlayerId;

/// A player of this server.
#[derive(Clone, Debug)]
pub(crate) struct Person {
    pub(crate) id: PlayerId,
    /// With an account, it is the username.
    pub(crate) name: String,
    pub(crate) has_account: bool,
    pub(crate) is_muted: bool,
    pub(crate) is_banned: bool,
}

impl Person {
    pub(crate) fn guest(id: PlayerId, name: String) -> Person {
        Person {
            id,
            name,
            has_account: false,
            is_muted: false,
            is_banned: false,
        }
    }

    pub(crate) fn unless_banned(self) -> Answer<Person> {
        if self.is_banned {
            return Err(ApiError::forbidden("banned", text!("api-banned")));
        }
        Ok(self)
    }

    pub(crate) fn check_may_be_rated(&self) -> Answer<()> {
        if !self.has_account {
            return Err(ApiError::forbidden(
                "account_needed",
                text!("api-rated-needs-account"),
            ));
        }
        Ok(())
    }

    /// As they sit at a table.
    pub(crate) fn as_player(&self) -> Player {
        Player::typed(&self.name)
    }
}

impl From<Person> for Profile {
    fn from(person: Person) -> Profile {
        Profile {
            id: person.id.into(),
            name: person.name,
        }
    }
}

/// A name that someone has typed, as it will be shown.
pub(crate) fn checked_name(typed: &str, longest: usize) -> Answer<String> {
    let name = printable(typed).trim().to_owned();
    if name.is_empty() || name.chars().count() > longest {
        return Err(ApiError::invalid(text!("api-name-length", most = longest)));
    }
    if is_blank(&name) {
        return Err(ApiError::invalid(text!("api-name-invisible")));
    }
    Ok(name)
}
