use unicode_normalization::UnicodeNormalization;

use crate::ids::random_hex;
use crate::players::SecretHash;

/// Too many to guess, even for someone who has their hashes.
const BYTES: usize = 10;
const GROUP: usize = 5;

/// Stands in for a password, once. It cannot be displayed, so it cannot end up in a log.
pub(crate) struct RecoveryCode(String);

impl RecoveryCode {
    pub(crate) fn random() -> RecoveryCode {
        RecoveryCode(random_hex::<BYTES>())
    }

    /// In either case, with or without its dashes.
    pub(super) fn typed(text: &str) -> RecoveryCode {
        let digits: String = text.nfkc().filter(char::is_ascii_alphanumeric).collect();
        RecoveryCode(digits.to_ascii_lowercase())
    }

    pub(crate) fn hash(&self) -> SecretHash {
        SecretHash::of(&self.0)
    }

    /// The text to send to its owner.
    pub(crate) fn reveal(self) -> String {
        let groups = self.0.as_bytes().chunks(GROUP).map(String::from_utf8_lossy);
        groups.collect::<Vec<_>>().join("-")
    }
}
