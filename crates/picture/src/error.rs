use starhop_words::{Text, text};

/// Why there is no picture.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Undrawn(pub Text);

impl Undrawn {
    pub(crate) fn because(cause: impl ToString) -> Undrawn {
        Undrawn(text!("picture-failed", cause = cause.to_string()))
    }
}
