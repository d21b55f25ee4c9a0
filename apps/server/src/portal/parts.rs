//! Short ways to make the parts of a page.

use serde_json::{Value, json};
use starhop_protocol::portal::{
    InputKind, PortalButton, PortalChoice, PortalForm, PortalInput, PortalPage, PortalRequest,
    PortalRow, PortalSection, PortalSequel, PortalTarget,
};
use starhop_words::{Text, say, text};

pub(super) fn page(title: Text, sections: Vec<PortalSection>) -> PortalPage {
    PortalPage {
        title: title.to_string(),
        sections,
        ..PortalPage::default()
    }
}

pub(super) fn section(heading: Text, note: Text, buttons: Vec<PortalButton>) -> PortalSection {
    PortalSection {
        heading: heading.to_string(),
        note: note.to_string(),
        buttons,
        ..PortalSection::default()
    }
}

/// `when_empty` stands in for the rows if there are none.
pub(super) fn list(heading: Text, rows: Vec<PortalRow>, when_empty: Text) -> PortalSection {
    let note = if rows.is_empty() {
        when_empty
    } else {
        Text::default()
    };
    PortalSection {
        rows,
        ..section(heading, note, Vec::new())
    }
}

pub(super) fn row(title: Text, detail: Text) -> PortalRow {
    PortalRow {
        title: title.to_string(),
        detail: detail.to_string(),
        ..PortalRow::default()
    }
}

/// It leads to their profile.
pub(super) fn player_row(id: &str, name: &str, detail: Text) -> PortalRow {
    PortalRow {
        target: Some(to_page(format!("players/{id}"))),
        ..row(name_or_gap(name), detail)
    }
}

pub(super) fn name_or_gap(name: &str) -> Text {
    if name.is_empty() {
        return text!("portal-deleted-player");
    }
    name.into()
}

pub(super) fn facts(facts: impl IntoIterator<Item = Text>) -> Text {
    let joined = facts
        .into_iter()
        .reduce(|first, next| text!("page-facts", first = first, next = next));
    joined.unwrap_or_default()
}

/// Those who play at one table.
pub(super) fn opponents(names: Vec<Text>) -> Text {
    match <[Text; 2]>::try_from(names) {
        Ok([first, second]) => text!("name-game-pair", first = first, second = second),
        Err(names) => Text::list(names),
    }
}

/// Whole sentences, one after another.
pub(super) fn sentences(sentences: impl IntoIterator<Item = Text>) -> Text {
    let joined = sentences
        .into_iter()
        .filter(|sentence| *sentence != Text::default())
        .reduce(|first, next| text!("portal-sentences", first = first, next = next));
    joined.unwrap_or_default()
}

pub(super) fn marked(button: PortalButton) -> PortalButton {
    PortalButton {
        is_marked: true,
        ..button
    }
}

pub(super) fn study_button(game: impl Into<String>) -> PortalButton {
    button(
        text!("portal-study"),
        PortalTarget::Study { game: game.into() },
    )
}

pub(super) fn to_page(path: impl Into<String>) -> PortalTarget {
    PortalTarget::Page { path: path.into() }
}

pub(super) fn to_game(id: impl Into<String>) -> PortalTarget {
    PortalTarget::Game { id: id.into() }
}

pub(super) fn button(label: Text, target: impl Into<PortalTarget>) -> PortalButton {
    marked_if(false, label, target)
}

pub(super) fn main_button(label: Text, target: impl Into<PortalTarget>) -> PortalButton {
    marked_if(true, label, target)
}

pub(super) fn marked_if(
    is_marked: bool,
    label: Text,
    target: impl Into<PortalTarget>,
) -> PortalButton {
    PortalButton {
        label: label.to_string(),
        is_marked,
        target: target.into(),
    }
}

pub(super) fn input(name: &str, label: Text, kind: InputKind) -> PortalInput {
    PortalInput {
        name: name.to_owned(),
        label: label.to_string(),
        kind,
        ..PortalInput::default()
    }
}

pub(super) fn optional(name: &str, label: Text, kind: InputKind) -> PortalInput {
    PortalInput {
        is_optional: true,
        ..input(name, label, kind)
    }
}

/// It begins at the choice that has this value, if any has.
pub(super) fn beginning_at(value: impl Into<Value>, mut input: PortalInput) -> PortalInput {
    let value = value.into();
    let position = input
        .choices
        .iter()
        .position(|choice| choice.value == value);
    input.choices.rotate_left(position.unwrap_or(0));
    input
}

pub(super) fn choice(
    name: &str,
    label: Text,
    choices: impl IntoIterator<Item = (Text, Value)>,
) -> PortalInput {
    let choices = choices.into_iter().map(|(label, value)| PortalChoice {
        label: label.to_string(),
        value,
    });
    PortalInput {
        choices: choices.collect(),
        ..input(name, label, InputKind::Choice)
    }
}

/// A request that a button makes.
pub(super) struct Call(PortalRequest);

impl Call {
    pub(super) fn new(method: &str, path: impl Into<String>) -> Call {
        Call(PortalRequest {
            method: method.to_owned(),
            path: path.into(),
            body: json!({}),
            ..PortalRequest::default()
        })
    }

    pub(super) fn with(mut self, body: Value) -> Call {
        self.0.body = body;
        self
    }

    /// With no inputs, it only asks whether to go on.
    pub(super) fn asking(mut self, title: Text, note: Text, inputs: Vec<PortalInput>) -> Call {
        self.0.form = Some(PortalForm {
            title: title.to_string(),
            note: note.to_string(),
            inputs,
            accept: say!("page-name-continue"),
        });
        self
    }

    pub(super) fn then(mut self, sequel: PortalSequel) -> Call {
        self.0.sequel = sequel;
        self
    }

    pub(super) fn then_tell(self, words: Text) -> Call {
        self.then(PortalSequel::Tell {
            words: words.to_string(),
        })
    }

    /// A button that has the same words as the title of its form, and as the button that sends that.
    pub(super) fn form_button(
        self,
        label: Text,
        note: Text,
        inputs: Vec<PortalInput>,
    ) -> PortalButton {
        let mut call = self.asking(label.clone(), note, inputs);
        if let Some(form) = &mut call.0.form {
            form.accept = label.to_string();
        }
        button(label, call)
    }
}

impl From<Call> for PortalTarget {
    fn from(call: Call) -> PortalTarget {
        PortalTarget::Request {
            request: Box::new(call.0),
        }
    }
}
