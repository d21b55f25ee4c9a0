//! What Chinese and Japanese need: fonts, and an Enter that belongs to the input method.

use std::sync::Arc;

use eframe::egui::{Context, Event, FontData, FontDefinitions, ImeEvent, Key, Plugin, RawInput};
use starhop_picture::built_in_fonts;

/// For the language that is spoken. A character that none of these has comes from the system's fonts.
pub(crate) fn install_fonts(context: &Context) {
    let mut fonts = FontDefinitions::default();
    for (index, font) in built_in_fonts().into_iter().enumerate() {
        let name = format!("built-in {index}");
        fonts
            .font_data
            .insert(name.clone(), Arc::new(FontData::from_static(font)));
        for family in fonts.families.values_mut() {
            family.push(name.clone());
        }
    }
    context.set_fonts(fonts);
}

/// Some systems pass on the Enter that accepts a word, or the Esc that drops one.
#[derive(Default)]
pub(crate) struct InputMethodKeys {
    is_composing: bool,
}

impl Plugin for InputMethodKeys {
    fn debug_name(&self) -> &'static str {
        "input method"
    }

    fn input_hook(&mut self, _: &Context, input: &mut RawInput) {
        let mut owns_keys = self.is_composing;
        for event in &input.events {
            match event {
                Event::Ime(ImeEvent::Preedit { text, .. }) => self.is_composing = !text.is_empty(),
                Event::Ime(ImeEvent::Commit(_))
                | Event::WindowFocused(false)
                | Event::PointerButton { .. } => self.is_composing = false,
                _ => {}
            }
            owns_keys |= self.is_composing;
        }
        if owns_keys {
            input.events.retain(|event| {
                !matches!(
                    event,
                    Event::Key {
                        key: Key::Enter | Key::Escape,
                        pressed: true,
                        ..
                    }
                )
            });
        }
    }
}
