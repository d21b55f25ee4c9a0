//! Makes a double click count once.
//!
//! A click usually changes what lies under the pointer, so a second one would press something that
//! the player never saw. It is taken out of the input, unless the first was on a [`repeatable`]
//! control.

use eframe::egui::{Context, Event, Plugin, PointerButton, Pos2, RawInput, Response};

/// As long as most systems allow between the two clicks.
const SECONDS: f64 = 0.5;
/// How far the pointer may slip between them.
const SLIP: f32 = 8.0;

pub(crate) fn install(context: &Context) {
    context.add_plugin(Filter::default());
}

/// Lets this control be clicked several times in a row.
pub(crate) fn repeatable(control: Response) -> Response {
    if control.clicked() {
        control
            .ctx
            .with_plugin(|filter: &mut Filter| filter.last = None);
    }
    control
}

struct Click {
    at: Pos2,
    /// When the window had dealt with it. Until then, however long that takes, the player has seen
    /// nothing new to click on.
    answered: Option<f64>,
}

#[derive(Default)]
struct Filter {
    pressed_at: Option<Pos2>,
    last: Option<Click>,
    /// Whether the button is down for a click that was taken out.
    is_dropping: bool,
}

impl Filter {
    fn lets_through(&mut self, event: &Event) -> bool {
        let &Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            ..
        } = event
        else {
            return true;
        };
        if pressed {
            self.is_dropping = self
                .last
                .as_ref()
                .is_some_and(|last| last.at.distance(pos) <= SLIP);
            self.pressed_at = Some(pos);
            return !self.is_dropping;
        }
        if std::mem::take(&mut self.is_dropping) {
            return false;
        }
        let is_click = self
            .pressed_at
            .take()
            .is_some_and(|start| start.distance(pos) <= SLIP);
        self.last = is_click.then_some(Click {
            at: pos,
            answered: None,
        });
        true
    }
}

impl Plugin for Filter {
    fn debug_name(&self) -> &'static str {
        "double clicks"
    }

    fn input_hook(&mut self, context: &Context, input: &mut RawInput) {
        let now = input
            .time
            .unwrap_or_else(|| context.input(|input| input.time));
        if let Some(last) = &mut self.last
            && now - *last.answered.get_or_insert(now) > SECONDS
        {
            self.last = None;
        }
        input.events.retain(|event| self.lets_through(event));
    }
}
