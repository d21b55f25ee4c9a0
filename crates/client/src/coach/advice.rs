use starhop_rules::Hole;
use starhop_words::Text;

use crate::view::View;

/// A path to draw, and the words that go with it.
pub(crate) struct Advice {
    pub(crate) path: Vec<Hole>,
    pub(crate) words: Text,
}

impl Advice {
    /// Draws the path, and puts the words in place of any other notice.
    pub(crate) fn add_to(&self, view: &mut View) {
        view.picture.advice.clone_from(&self.path);
        view.notice = Some(self.words.to_string());
    }
}
