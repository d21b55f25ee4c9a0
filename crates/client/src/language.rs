//! The language that a person has chosen.

use starhop_words::{Language, Text, say};

use crate::client::Client;

#[doc(hidden)]
impl Client {
    /// Saves a language's code, or with `None` follows the system, and speaks whichever is then in force.
    pub fn set_language(&self, language: Option<Language>) {
        self.change_settings(|settings| {
            settings.language = language.map_or("", Language::code).to_owned()
        });
        self.settings().language_in_force().choose();
        // The news is worded by the server.
        self.inbox().stop_following();
        self.set_server(self.server());
    }

    /// `None` if it follows the system.
    pub fn chosen_language(&self) -> Option<Language> {
        let tag = &self.settings().language;
        (!tag.trim().is_empty()).then(|| Language::first_of([tag]))
    }

    /// What can be chosen, each with its name.
    pub fn languages() -> Vec<(Option<Language>, String)> {
        let mut choices = vec![(None, say!("app-same-as-device"))];
        choices.extend(
            Language::all().map(|language| (Some(language), Text::name_of(language).to_string())),
        );
        choices
    }
}
