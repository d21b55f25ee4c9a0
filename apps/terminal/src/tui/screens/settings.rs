//! The settings that matter in a terminal.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::{Line, Text};
use starhop_client::Client;
use starhop_store::Animation;
use starhop_table::printable;
use starhop_words::{Language, say};

use crate::columns::{left_aligned, widest};
use crate::tui::canvas::{Canvas, POINTER_WIDTH};
use crate::tui::cursor::Cursor;
use crate::tui::hints::Hint;
use crate::tui::input::Input;
use crate::tui::layout::{body_and_foot, list_and_picture};
use crate::tui::look::ALARM;
use crate::tui::prompt::Prompt;
use crate::tui::screen::{Next, Screen};

const GAP: usize = 2;
const VALUE_WIDTH: usize = 27;

#[derive(Clone, Copy)]
enum Setting {
    Animation,
    StragglerWarning,
    FollowTurn,
    Name,
    Bell,
    Language,
}

impl Setting {
    const ALL: [Setting; 6] = [
        Setting::Animation,
        Setting::StragglerWarning,
        Setting::FollowTurn,
        Setting::Bell,
        Setting::Language,
        Setting::Name,
    ];

    fn label(self) -> String {
        match self {
            Setting::Animation => say!("app-animation"),
            Setting::StragglerWarning => say!("terminal-settings-straggler-warning"),
            Setting::FollowTurn => say!("terminal-settings-follow-turn"),
            Setting::Name => say!("app-your-name"),
            Setting::Language => say!("app-language"),
            Setting::Bell => say!("terminal-settings-bell"),
        }
    }

    fn value(self, client: &Client) -> String {
        let settings = client.settings();
        match self {
            Setting::Animation => settings.animation.label().to_string(),
            Setting::StragglerWarning => on_or_off(settings.straggler_warning),
            Setting::FollowTurn => on_or_off(settings.follow_turn),
            Setting::Name => printable(&settings.name),
            Setting::Language => language_after(0, client).1,
            Setting::Bell => on_or_off(settings.sound),
        }
    }
}

fn on_or_off(is_on: bool) -> String {
    if is_on {
        say!("terminal-settings-on")
    } else {
        say!("terminal-settings-off")
    }
}

/// The choice so many after the present one, with its name.
fn language_after(steps: usize, client: &Client) -> (Option<Language>, String) {
    let mut choices = Client::languages();
    let present = choices
        .iter()
        .position(|(language, _)| *language == client.chosen_language());
    choices.swap_remove((present.unwrap_or(0) + steps) % choices.len())
}

fn next_animation(animation: Animation) -> Animation {
    match animation {
        Animation::Off => Animation::Fast,
        Animation::Fast => Animation::Normal,
        Animation::Normal => Animation::Slow,
        Animation::Slow => Animation::Off,
    }
}

#[derive(Default)]
pub(super) struct SettingsScreen {
    cursor: Cursor,
    naming: Option<Prompt<()>>,
}

impl SettingsScreen {
    fn change(&mut self, setting: Setting, client: &Client) {
        // A change follows from what is on screen, whatever another app has put on disk since.
        let shown = client.settings().clone();
        match setting {
            Setting::Animation => {
                client.change_settings(|new| new.animation = next_animation(shown.animation));
            }
            Setting::StragglerWarning => {
                client.change_settings(|new| new.straggler_warning = !shown.straggler_warning);
            }
            Setting::FollowTurn => {
                client.change_settings(|new| new.follow_turn = !shown.follow_turn);
            }
            Setting::Language => client.set_language(language_after(1, client).0),
            Setting::Bell => client.change_settings(|new| new.sound = !shown.sound),
            Setting::Name => {
                self.naming = Some(Prompt::new(setting.label(), ()).with_text(&shown.name));
            }
        }
    }
}

impl Screen for SettingsScreen {
    fn title(&self) -> String {
        say!("app-settings")
    }

    fn is_typing(&self) -> bool {
        self.naming.is_some()
    }

    fn hints(&self) -> Vec<Hint> {
        vec![
            Hint::choose(),
            Hint::enter(say!("terminal-does-change")),
            Hint::back(),
        ]
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>, area: Rect, client: &Client) {
        let labels = Setting::ALL.map(Setting::label);
        let label_width = widest(&labels) + GAP;
        let [body, foot] = body_and_foot(area, 2);
        let [list, _] = list_and_picture(body, POINTER_WIDTH + label_width + VALUE_WIDTH);
        canvas.list(list, labels.len(), self.cursor, |row| {
            let label = left_aligned(&labels[row], label_width);
            let value = Setting::ALL[row].value(client);
            Line::from(format!("{label}{value}"))
        });
        if let Some(prompt) = &self.naming {
            prompt.draw(canvas, foot);
        } else if let Some(problem) = client.settings_problem() {
            canvas.text(foot, Text::styled(printable(&problem), ALARM));
        }
    }

    fn input(&mut self, input: &Input, client: &Client) -> Next {
        if self.naming.is_some() {
            if let Some(typed) = Prompt::input(&mut self.naming, input) {
                client.set_name(typed.text());
            }
            return Next::Stay;
        }
        let opens = self.cursor.input(input, Setting::ALL.len());
        if opens || matches!(input, Input::Key(KeyCode::Right | KeyCode::Char(' '))) {
            self.change(Setting::ALL[self.cursor.row], client);
            return Next::Stay;
        }
        Next::by_default(input)
    }
}
