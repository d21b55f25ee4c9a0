use starhop_rules::Hole;
use starhop_words::Text;

use crate::view::View;

/// A path to draw, and the words that go with it.
pub(crate) struct Advice {
    path: Vec<Hole>,
    /// Another chain that the words name.
    ladder: Vec<Hole>,
    words: Text,
}

impl Advice {
    pub(crate) fn new(path: &[Hole], words: Text) -> Advice {
        Advice {
            path: path.to_vec(),
            ladder: Vec::new(),
            words,
        }
    }

    pub(super) fn with_ladder(mut self, ladder: &[Hole]) -> Advice {
        self.ladder = ladder.to_vec();
        self
    }

    /// Draws the path and the ladder, and puts the words in place of any other notice.
    pub(crate) fn add_to(&self, view: &mut View) {
        view.picture.advice.clone_from(&self.path);
        view.picture.ladder.clone_from(&self.ladder);
        view.notice = Some(self.words.to_string());
    }
}
