//! Which usernames are allowed, and which are the same.

use starhop_table::Player;
use starhop_words::text;
use unicode_normalization::UnicodeNormalization;
use unicode_security::{GeneralSecurityProfile, skeleton};

use crate::error::{Answer, ApiError};
use crate::limits::SHORTEST_USERNAME;

/// What a name looks like. Two names are the same if either shape is, since some letters are alike only as capitals,
/// and others only as small letters.
#[derive(Clone)]
pub(super) struct Shapes {
    pub(super) upper: String,
    pub(super) lower: String,
}

impl Shapes {
    pub(super) fn of(typed: &str) -> Shapes {
        let name = tidied(typed);
        let capitals: String = skeleton(&name.to_uppercase()).collect();
        Shapes {
            upper: skeleton(&capitals.to_lowercase()).collect(),
            lower: skeleton(&name.to_lowercase()).collect(),
        }
    }
}

/// Full-width letters become plain ones, and a run of spaces one space.
fn tidied(typed: &str) -> String {
    let plain: String = typed.nfkc().collect();
    plain.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The name as it will be shown.
pub(super) fn checked(typed: &str) -> Answer<String> {
    let name = tidied(typed);
    if !(SHORTEST_USERNAME..=Player::LONGEST_NAME).contains(&name.chars().count()) {
        let reason = text!(
            "api-username-length",
            least = SHORTEST_USERNAME,
            most = Player::LONGEST_NAME
        );
        return Err(ApiError::invalid(reason));
    }
    let is_allowed = |letter: char| letter == ' ' || letter.identifier_allowed();
    if !name.chars().all(is_allowed) || !name.contains(char::is_alphanumeric) {
        return Err(ApiError::invalid(text!("api-username-letters")));
    }
    if Player::typed(&name).name != name {
        return Err(ApiError::invalid(text!("api-username-reserved")));
    }
    Ok(name)
}
