//! Released items that have a successor. Nothing in Starhop calls them.

use crate::Animation;

impl Animation {
    /// Use [`Animation::label`].
    #[deprecated(note = "use `Animation::label`")]
    pub fn title(self) -> &'static str {
        self.label().fixed()
    }
}
