use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::{Line, Text};
use starhop_client::Client;
use starhop_store::Animation;
use starhop_table::printable;

use super::{Next, Screen, list_keys, split_last_lines};
use crate::tui::canvas::{Canvas, Cursor, Input, KeyHelp, list_and_picture};
use crate::tui::look::ALARM;
use crate::tui::prompt::Prompt;

const ROWS: [&str; 4] = [
    "Animation",
    "Warn of stragglers",
    "Turn the board to each person",
    "Your name",
];

#[derive(Default)]
pub(super) struct SettingsScreen {
    cursor: Cursor,
    naming: Option<Prompt<()>>,
}

impl Screen for SettingsScreen {
    fn title(&self) -> String {
        "Settings".into()
    }

    fn keys(&self) -> Vec<KeyHelp> {
        if self.naming.is_some() {
            Prompt::<()>::keys()
        } else {
            list_keys("change", [])
        }
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>, area: Rect, client: &Client) {
        let ((area, foot), settings) = (split_last_lines(area, 2), client.settings());
        let [warns, follows] = [settings.straggler_warning, settings.follow_turn]
            .map(|on| if on { "On" } else { "Off" });
        let values = [settings.animation.title(), warns, follows, &settings.name];
        let row = |row: usize| Line::from(format!("{:<31}{}", ROWS[row], printable(values[row])));
        canvas.list(list_and_picture(area, 60)[0], ROWS.len(), self.cursor, row);
        match &self.naming {
            Some(prompt) => prompt.draw(canvas, foot),
            None => canvas.text(
                foot,
                Text::styled(
                    printable(&client.settings_problem().unwrap_or_default()),
                    ALARM,
                ),
            ),
        }
    }

    fn input(&mut self, input: &Input, client: &Client) -> Next {
        if self.naming.is_some() {
            if let Some(typed) = Prompt::input(&mut self.naming, input) {
                client.set_name(&typed.text);
            }
            return Next::Stay;
        } else if !self.cursor.input(input, ROWS.len())
            && !matches!(input, Input::Key(KeyCode::Right | KeyCode::Char(' ')))
        {
            return Next::by_default(input);
        }
        let old = client.settings().clone();
        match self.cursor.0 {
            0 => client.change_settings(|new| {
                new.animation = Animation::ALL[(old.animation as usize + 1) % Animation::ALL.len()]
            }),
            1 => client.change_settings(|new| new.straggler_warning = !old.straggler_warning),
            2 => client.change_settings(|new| new.follow_turn = !old.follow_turn),
            _ => self.naming = Prompt::new("Your name", &old.name, ()),
        }
        Next::Stay
    }
}
