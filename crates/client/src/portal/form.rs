use jiff::Zoned;
use serde_json::Value;
use starhop_protocol::portal::{InputKind, PortalForm, PortalInput, PortalRequest};
use starhop_words::{Text, say, text};
use unicode_normalization::UnicodeNormalization;

use super::figures::typed_time;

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

    /// How to type it, if that is not obvious.
    pub fn example(&self) -> Option<String> {
        match self.input.kind {
            InputKind::Time => Some(say!("portal-time-example")),
            InputKind::Date => Some(say!("portal-date-example")),
            _ => None,
        }
    }

    fn value(&self) -> Result<Value, Text> {
        if let Some(choice) = self.input.choices.get(self.chosen) {
            return Ok(choice.value.clone());
        }
        if self.input.is_optional && self.text.trim().is_empty() {
            return Ok(Value::Null);
        }
        if self.input.kind != InputKind::Time {
            return Ok(self.text.clone().into());
        }
        let time = typed_time(self.text.nfkc().collect::<String>().trim(), &Zoned::now());
        Ok(time
            .ok_or_else(|| text!("portal-unreadable-time"))?
            .to_string()
            .into())
    }
}

impl OpenForm {
    pub(super) fn new(form: PortalForm, request: PortalRequest) -> OpenForm {
        let entry = |input: PortalInput| FormEntry {
            text: input.text.clone(),
            input,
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

    pub(super) fn filled_in(&self) -> Result<PortalRequest, Text> {
        let mut request = self.request.clone();
        for entry in &self.entries {
            let value = entry.value()?;
            let name = &entry.input.name;
            if let Some(item) = request.body.pointer_mut(&format!("/{name}")) {
                *item = value;
            } else if let Value::Object(body) = &mut request.body {
                body.insert(name.clone(), value);
            }
        }
        Ok(request)
    }
}
