//! The two apps, driven as a person drives them.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use eframe::egui;
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::Span;
use starhop::{Look, Request};
use starhop_client::{Client, Control, Time, View};
use starhop_rules::Hole;

use super::eventually;

/// Long enough between two presses for them not to be a double one.
const PAUSE: u64 = 1_000;

pub(crate) struct Terminal {
    pub(crate) app: starhop::App,
    /// Of the hands at the keyboard. The game's clocks have their own.
    time: Time,
    size: Size,
}

impl Terminal {
    pub(crate) fn new(client: &Client) -> Terminal {
        Terminal::with_look(client, Look::default())
    }

    pub(crate) fn with_look(client: &Client, look: Look) -> Terminal {
        let time = Time::frozen();
        Terminal {
            app: starhop::App::new(client.clone(), look, time.clone()),
            time,
            size: Size::new(80, 24),
        }
    }

    pub(crate) fn resize(&mut self, width: u16, height: u16) {
        self.size = Size::new(width, height);
    }

    /// Polls the app and draws it.
    pub(crate) fn buffer(&mut self) -> Buffer {
        self.app.poll();
        let mut buffer = Buffer::empty(Rect::new(0, 0, self.size.width, self.size.height));
        self.app.draw(&mut buffer);
        buffer
    }

    pub(crate) fn text(&mut self) -> String {
        let buffer = self.buffer();
        let mut text = String::new();
        for row in buffer.content.chunks(self.size.width.into()) {
            let mut line = String::new();
            let mut cells = row.iter();
            while let Some(cell) = cells.next() {
                line += cell.symbol();
                if Span::raw(cell.symbol()).width() == 2 {
                    cells.next();
                }
            }
            text.push_str(line.trim_end());
            text.push('\n');
        }
        text
    }

    /// Types text. A newline is Enter, `\t` Tab, `\x1b` Esc, and the arrows are the cursor keys.
    pub(crate) fn keys(&mut self, keys: &str) -> &mut Terminal {
        for key in keys.chars() {
            let code = match key {
                '\n' => KeyCode::Enter,
                '\t' => KeyCode::Tab,
                '\x1b' => KeyCode::Esc,
                '↓' => KeyCode::Down,
                '↑' => KeyCode::Up,
                '→' => KeyCode::Right,
                '←' => KeyCode::Left,
                letter => KeyCode::Char(letter),
            };
            self.send(Event::Key(code.into()));
        }
        self
    }

    /// Sends an event after a pause.
    pub(crate) fn send(&mut self, event: Event) -> Option<Request> {
        self.time.advance(PAUSE);
        self.app.handle(event)
    }

    /// Presses each of the letters with Ctrl held.
    pub(crate) fn control(&mut self, letters: &str) -> &mut Terminal {
        for letter in letters.chars() {
            let key = KeyEvent::new(KeyCode::Char(letter), KeyModifiers::CONTROL);
            self.send(Event::Key(key));
        }
        self
    }

    pub(crate) fn click(&mut self, column: u16, row: u16) {
        // The app learns what lies where by drawing.
        self.buffer();
        self.send(click_at(column, row));
    }

    /// Clicks some words, once they are there.
    pub(crate) fn press(&mut self, words: &str) -> &mut Terminal {
        self.wait_for(&[words]);
        let (column, row) = self.find(words);
        self.click(column, row);
        self
    }

    /// Clicks twice with no pause, where some words begin.
    #[track_caller]
    pub(crate) fn double_click(&mut self, words: &str) -> &mut Terminal {
        let (column, row) = self.find(words);
        self.click(column, row);
        self.buffer();
        self.app.handle(click_at(column, row));
        self
    }

    /// Presses Enter twice with no pause.
    pub(crate) fn double_enter(&mut self) -> &mut Terminal {
        self.keys("\n");
        self.app.handle(Event::Key(KeyCode::Enter.into()));
        self
    }

    /// The column and the row where some words first begin.
    #[track_caller]
    pub(crate) fn find(&mut self, words: &str) -> (u16, u16) {
        let text = self.text();
        for (row, line) in (0..).zip(text.lines()) {
            if let Some((before, _)) = line.split_once(words) {
                return (Span::raw(before).width() as u16, row);
            }
        }
        panic!("{words} is not on\n{text}");
    }

    #[track_caller]
    pub(crate) fn shows(&mut self, words: &str) -> &mut Terminal {
        self.find(words);
        self
    }

    #[track_caller]
    pub(crate) fn lacks(&mut self, words: &str) -> &mut Terminal {
        let text = self.text();
        assert!(!text.contains(words), "{words} is on\n{text}");
        self
    }

    /// The screen, once it shows any of the phrases.
    #[track_caller]
    pub(crate) fn wait_for(&mut self, phrases: &[&str]) -> String {
        let mut printed = String::new();
        eventually(|| {
            let text = self.text();
            if text != printed {
                // A test that fails shows what it printed.
                println!("{text}");
                printed.clone_from(&text);
            }
            let is_shown = phrases.iter().any(|phrase| text.contains(phrase));
            is_shown.then_some(text)
        })
    }
}

fn click_at(column: u16, row: u16) -> Event {
    Event::Mouse(MouseEvent {
        kind: MouseEventKind::Down(MouseButton::Left),
        column,
        row,
        modifiers: KeyModifiers::NONE,
    })
}

pub(crate) struct Desktop(pub(crate) Harness<'static, starhop_desktop::App>);

impl Desktop {
    pub(crate) fn new(client: &Client) -> Desktop {
        let mut app = starhop_desktop::App::new(client.clone());
        app.keep_hosting_local();
        let harness = Harness::builder()
            .with_size([1100.0, 760.0])
            .with_step_dt(0.02)
            .build_ui_state(|ui, app: &mut starhop_desktop::App| app.show(ui), app);
        Desktop(harness)
    }

    /// Runs one frame to take in the input, and one to show what came of it.
    pub(crate) fn settle(&mut self) -> &mut Desktop {
        self.0.run_steps(2);
        self
    }

    /// The accessible name of everything on screen.
    pub(crate) fn names(&self) -> Vec<String> {
        let mut names = Vec::new();
        for node in self.0.root().children_recursive() {
            let node = node.accesskit_node();
            if let Some(name) = node.label().or(node.value()) {
                names.push(name);
            }
        }
        names
    }

    #[track_caller]
    pub(crate) fn wait_for(&mut self, words: &str) -> &mut Desktop {
        eventually(|| {
            self.settle()
                .names()
                .iter()
                .any(|name| name.contains(words))
                .then_some(())
        });
        self
    }

    /// Clicks the last control whose name begins with `name`.
    #[track_caller]
    pub(crate) fn click(&mut self, name: &str) -> &mut Desktop {
        let found = self
            .0
            .query_all_by(|node| node.label().is_some_and(|label| label.starts_with(name)))
            .last();
        let Some(control) = found else {
            panic!("nothing is called {name} among {:?}", self.names());
        };
        control.click();
        self.settle()
    }

    /// Takes the time to read a question, and then clicks an answer.
    pub(crate) fn answer(&mut self, name: &str) -> &mut Desktop {
        self.0.run_steps(30);
        self.click(name)
    }

    /// Clicks a piece and then each hole after it, and stops there if the chain could go on.
    pub(crate) fn walk(&mut self, path: &[Hole]) {
        for hole in path {
            self.click(&format!("{hole}:"));
        }
        let view = self.view();
        if !view.picture.chain.is_empty() && view.allows(Control::StopHere) {
            self.click("Stop here");
        }
    }

    /// Replaces what a field holds.
    pub(crate) fn type_into(&mut self, field: &str, text: &str) -> &mut Desktop {
        self.click(field);
        self.0
            .key_press_modifiers(egui::Modifiers::COMMAND, egui::Key::A);
        self.0.event(egui::Event::Text(text.to_owned()));
        self.settle()
    }

    pub(crate) fn view(&self) -> View {
        self.0.state().session().unwrap().view()
    }

    #[track_caller]
    pub(crate) fn view_when(&mut self, wanted: impl Fn(&View) -> bool) -> View {
        let view = eventually(|| {
            self.0.step();
            let view = self.0.state().session()?.view();
            wanted(&view).then_some(view)
        });
        self.settle();
        view
    }
}
