//! The menus that narrow a list of games.

use starhop_career::{Facet, Filter};
use starhop_protocol::{FilterChoices, Labelled};
use starhop_table::printable;
use starhop_words::Text;

/// What a list is narrowed by, and what else it could be. It serves Starhop's own apps.
#[doc(hidden)]
#[derive(Clone, Debug, Default)]
pub struct Filters {
    /// By facet.
    chosen: [Option<Labelled>; 3],
    pub(crate) choices: FilterChoices,
}

impl Filters {
    /// A facet's menu, which begins with the choice that narrows nothing. The one in force is always in it.
    pub fn menu(&self, facet: Facet) -> Vec<Labelled> {
        let mut menu = vec![Labelled::new("", &facet.any_label())];
        for choice in facet
            .among(&self.choices)
            .iter()
            .chain(&self.chosen[facet as usize])
        {
            if menu.iter().all(|known| known.value != choice.value) {
                // A server may have written it.
                let label = Text::from(printable(&choice.label));
                menu.push(Labelled::new(&choice.value, &label));
            }
        }
        menu
    }

    pub fn in_force(&self, facet: Facet) -> Labelled {
        let chosen = self.chosen[facet as usize].clone();
        chosen.unwrap_or_else(|| Labelled::new("", &facet.any_label()))
    }

    /// The next or the previous of a facet's menu, going round.
    pub fn beside(&self, facet: Facet, forwards: bool) -> Labelled {
        let mut menu = self.menu(facet);
        let in_force = self.in_force(facet);
        let at = menu
            .iter()
            .position(|choice| choice.value == in_force.value);
        let step = if forwards { 1 } else { menu.len() - 1 };
        menu.swap_remove((at.unwrap_or(0) + step) % menu.len())
    }

    pub fn narrows(&self) -> bool {
        self.chosen.iter().any(Option::is_some)
    }

    pub(crate) fn choose(&mut self, facet: Facet, choice: Labelled) {
        self.chosen[facet as usize] = (!choice.value.is_empty()).then_some(choice);
    }

    pub(crate) fn filter(&self) -> Result<Filter, Text> {
        Filter::read(self.words())
    }

    /// For a server's lists. Empty if nothing is narrowed.
    pub(crate) fn query(&self) -> String {
        let mut query = url::form_urlencoded::Serializer::new(String::new());
        for (facet, word) in Facet::ALL.into_iter().zip(self.words()) {
            if !word.is_empty() {
                query.append_pair(facet.name(), word);
            }
        }
        query.finish()
    }

    fn words(&self) -> [&str; 3] {
        let chosen = self.chosen.each_ref();
        chosen.map(|choice| choice.as_ref().map_or("", |choice| &choice.value))
    }
}
