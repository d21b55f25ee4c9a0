//! Keeps the second half of a double click or a doubled Enter from whatever the first half opened.

use crossterm::event::{Event, KeyCode, MouseButton, MouseEventKind};
use starhop_client::Time;
use starhop_table::Millis;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::tui) enum Press {
    Enter,
    Click { column: u16, row: u16 },
}

impl Press {
    pub(in crate::tui) fn of(event: &Event) -> Option<Press> {
        match event {
            Event::Key(key) if key.code == KeyCode::Enter => Some(Press::Enter),
            Event::Mouse(mouse) if mouse.kind == MouseEventKind::Down(MouseButton::Left) => {
                Some(Press::Click {
                    column: mouse.column,
                    row: mouse.row,
                })
            }
            _ => None,
        }
    }

    /// Any sooner, and the same press again was not meant as a second one.
    fn least_gap(self) -> Millis {
        match self {
            Press::Enter => 200,
            Press::Click { .. } => 400,
        }
    }
}

pub(in crate::tui) struct Doubles {
    time: Time,
    /// The last input and when it came, if a repeat of it would land on something new.
    guarded: Option<(Press, Millis)>,
}

impl Doubles {
    pub(in crate::tui) fn new(time: Time) -> Doubles {
        Doubles {
            time,
            guarded: None,
        }
    }

    /// Says which press, if any, is not to count again just yet.
    pub(in crate::tui) fn guard(&mut self, press: Option<Press>) {
        self.guarded = press.map(|press| (press, self.time.now()));
    }

    pub(in crate::tui) fn is_double(&self, press: Option<Press>) -> bool {
        self.guarded.is_some_and(|(first, at)| {
            press == Some(first) && self.time.now() < at + first.least_gap()
        })
    }
}
