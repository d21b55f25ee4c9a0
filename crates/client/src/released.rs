//! Released items that have a successor. Nothing in Starhop calls them.

use starhop_rules::{Hole, Star};

use crate::{Card, Heading, View};

impl Heading {
    /// [`Heading::on`] the full board.
    #[deprecated(note = "use `Heading::on`")]
    pub fn from(self, at: Hole, turn: usize) -> Hole {
        self.on(Star::FULL, at, turn)
    }
}

impl View {
    /// The cards of a finished game, best place first.
    #[deprecated(note = "use `View::sides_by_place`")]
    pub fn podium(&self) -> Vec<&Card> {
        let mut cards: Vec<&Card> = self.cards.iter().collect();
        cards.retain(|card| card.place.is_some());
        cards.sort_by_key(|card| card.place);
        cards
    }
}
