use serde_json::Value;
use starhop_protocol::portal::{InputKind, PortalForm, PortalInput, PortalRequest};

/// A form that is being filled in.
#[doc(hidden)]
pub struct OpenForm {
    pub title: String,
    pub note: String,
    /// The words on the button that sends it.
    pub accept: String,
    /// With none, it only asks whether to go on.
    pub entries: Vec<FormEntry>,
    request: PortalRequest,
}

/// One input, and what it holds.
#[doc(hidden)]
pub struct FormEntry {
    pub input: PortalInput,
    pub text: String,
    /// Among its choices, if it has any.
    pub chosen: usize,
}

impl FormEntry {
    pub fn is_secret(&self) -> bool {
        matches!(
            self.input.kind,
            InputKind::Password | InputKind::NewPassword
        )
    }

    /// `None` for one that is typed in.
    pub fn chosen_label(&self) -> Option<&str> {
        Some(&self.input.choices.get(self.chosen)?.label)
    }

    fn value(&self) -> Value {
        let choice = self.input.choices.get(self.chosen);
        choice.map_or_else(|| self.text.clone().into(), |choice| choice.value.clone())
    }
}

impl OpenForm {
    pub(super) fn new(form: PortalForm, request: PortalRequest) -> OpenForm {
        let entry = |input| FormEntry {
            input,
            text: String::new(),
            chosen: 0,
        };
        OpenForm {
            title: form.title,
            note: form.note,
            accept: form.accept,
            entries: form.inputs.into_iter().map(entry).collect(),
            request,
        }
    }

    pub(super) fn filled_in(&self) -> PortalRequest {
        let mut request = self.request.clone();
        if let Value::Object(body) = &mut request.body {
            body.extend(
                self.entries
                    .iter()
                    .map(|entry| (entry.input.name.clone(), entry.value())),
            );
        }
        request
    }
}
