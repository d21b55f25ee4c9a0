//! Released items that have been superseded. Nothing in Starhop uses them.
#![allow(deprecated)]

use starhop_rules::Game;

use super::exercise::Exercise;
use super::feedback::Verdict;

impl Exercise {
    /// Judges a game played from `start`, and says so in a sentence.
    ///
    /// Use [`Exercise::assess`].
    #[deprecated(note = "use `Exercise::assess`")]
    pub fn judge(&self, attempt: &Game) -> (Verdict, String) {
        let feedback = self.assess(attempt);
        (feedback.verdict(), feedback.text().to_string())
    }
}

/// A few sentences of the guide.
///
/// Use [`Topic`](super::Topic).
#[deprecated(note = "use `Topic`")]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GuidePage {
    pub title: &'static str,
    pub text: &'static str,
    /// The id of the lesson whose board and answer illustrate it, or empty.
    pub lesson: &'static str,
}

/// How to play, and where the game comes from. A constant cannot read the catalogue, so this has
/// its own copy of the English.
///
/// Use [`guide`](super::guide()).
#[deprecated(note = "use `guide`")]
pub const GUIDE: [GuidePage; 7] = [
    GuidePage {
        title: "The aim",
        text: "Each player starts in one point of the star and races to the point opposite, which is tinted in \
               their colour. The first to fill it wins. On your turn, move one marble.",
        lesson: "pack",
    },
    GuidePage {
        title: "Steps",
        text: "A marble may step to an empty hole next to it, in any of the six directions. That ends the turn.",
        lesson: "step",
    },
    GuidePage {
        title: "Hops",
        text: "Or it may hop over a neighbour of any colour, into the empty hole straight beyond. Nothing is taken.",
        lesson: "hop",
    },
    GuidePage {
        title: "Chains",
        text: "After a hop it may hop again, turning as it likes, and stop wherever you choose. Steps and hops \
               never mix in one move. Long chains win games, so keep your marbles together.",
        lesson: "chain",
    },
    GuidePage {
        title: "Capture",
        text: "A different game on the same board. Sixty marbles belong to nobody. Hop with any of them, and each \
               one that you pass over goes to your bin. When no hop is left, the fullest bin wins.",
        lesson: "capture",
    },
    GuidePage {
        title: "When someone will not leave",
        text: "Under the classic rules a marble that stays home keeps its owner's rival from ever finishing. \
               Resign, agree a draw, or choose the tournament rules, where a blocker counts as filling the hole.",
        lesson: "",
    },
    GuidePage {
        title: "Where the game comes from",
        text: "It is neither Chinese nor checkers. It was published in Germany in 1892 as Stern-Halma, \"star \
               Halma\", and got the name Chinese Checkers from American marketing in 1928. Its parent, Halma, is \
               played on a square board of 16 by 16, where two players have 19 pieces each and move in eight \
               directions. The star has six directions, ten marbles a side and room for six players.",
        lesson: "",
    },
];
