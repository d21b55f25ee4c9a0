//! The two apps, driven as a person drives them.

use crossterm::event::{Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use starhop::Look;
use starhop_client::{Client, View};
use starhop_rules::Hole;

use super::eventually;

pub(crate) struct Terminal {
    pub(crate) app: starhop::App,
    pub(crate) size: (u16, u16),
}

impl Terminal {
    pub(crate) fn new(client: &Client) -> Terminal {
        Terminal::with_look(
            client,
            Look {
                ascii: false,
                colour: true,
            },
        )
    }

    pub(crate) fn with_look(client: &Client, look: Look) -> Terminal {
        Terminal {
            app: starhop::App::new(client.clone(), look),
            size: (80, 24),
        }
    }

    pub(crate) fn buffer(&mut self) -> Buffer {
        self.app.poll();
        let mut terminal =
            ratatui::Terminal::new(TestBackend::new(self.size.0, self.size.1)).unwrap();
        terminal
            .draw(|frame| self.app.draw(frame))
            .unwrap()
            .buffer
            .clone()
    }

    pub(crate) fn text(&mut self) -> String {
        let buffer = self.buffer();
        let rows = buffer.content.chunks(self.size.0.into());
        rows.map(|row| {
            row.iter()
                .map(|cell| cell.symbol())
                .collect::<String>()
                .trim_end()
                .to_owned()
                + "\n"
        })
        .collect()
    }

    /// Types text. A newline is Enter, `\t` Tab, `\x1b` Esc, and the arrows are the cursor keys.
    pub(crate) fn keys(&mut self, keys: &str) -> &mut Terminal {
        for key in keys.chars() {
            let named = [
                ('\n', KeyCode::Enter),
                ('\t', KeyCode::Tab),
                ('\x1b', KeyCode::Esc),
                ('↓', KeyCode::Down),
                ('↑', KeyCode::Up),
                ('→', KeyCode::Right),
                ('←', KeyCode::Left),
            ];
            self.app.handle(Event::Key(
                named
                    .iter()
                    .find(|(symbol, _)| *symbol == key)
                    .map_or(KeyCode::Char(key), |&(_, code)| code)
                    .into(),
            ));
        }
        self
    }

    pub(crate) fn click(&mut self, column: u16, row: u16) {
        self.buffer();
        self.app.handle(Event::Mouse(MouseEvent {
            kind: MouseEventKind::Down(MouseButton::Left),
            column,
            row,
            modifiers: KeyModifiers::NONE,
        }));
    }

    #[track_caller]
    pub(crate) fn wait_for(&mut self, words: &[&str]) -> String {
        eventually(|| Some(self.text()).filter(|text| words.iter().any(|word| text.contains(word))))
    }
}

pub(crate) struct Desktop(pub(crate) Harness<'static, starhop_desktop::App>);

impl Desktop {
    pub(crate) fn new(client: &Client) -> Desktop {
        let builder = Harness::builder()
            .with_size([1100.0, 760.0])
            .with_step_dt(0.02);
        Desktop(builder.build_ui_state(
            |ui, app: &mut starhop_desktop::App| app.show(ui),
            starhop_desktop::App::new(client.clone()),
        ))
    }

    pub(crate) fn settle(&mut self) -> &mut Desktop {
        self.0.run_steps(2);
        self
    }

    /// The accessible name of everything on screen.
    pub(crate) fn names(&self) -> Vec<String> {
        self.0
            .root()
            .children_recursive()
            .filter_map(|node| {
                node.accesskit_node()
                    .label()
                    .or(node.accesskit_node().value())
            })
            .collect()
    }

    /// Clicks the last control whose name begins with `name`.
    #[track_caller]
    pub(crate) fn click(&mut self, name: &str) -> &mut Desktop {
        let found = self
            .0
            .query_all_by(|node| node.label().is_some_and(|label| label.starts_with(name)))
            .last();
        found
            .unwrap_or_else(|| panic!("nothing is called {name} among {:?}", self.names()))
            .click();
        self.settle()
    }

    /// Clicks a piece and then each hole after it, and stops there if the chain could go on.
    pub(crate) fn walk(&mut self, path: &[Hole]) {
        path.iter()
            .for_each(|hole| _ = self.click(&format!("{hole}:")));
        if !self.view().picture.chain.is_empty()
            && self.view().allows(starhop_client::Control::StopHere)
        {
            self.click("Stop here");
        }
    }

    pub(crate) fn type_into(&mut self, field: &str, text: &str) -> &mut Desktop {
        self.click(field);
        self.0
            .key_press_modifiers(eframe::egui::Modifiers::COMMAND, eframe::egui::Key::A);
        self.0.event(eframe::egui::Event::Text(text.to_owned()));
        self.settle()
    }

    pub(crate) fn view(&self) -> View {
        self.0.state().session().unwrap().view()
    }

    #[track_caller]
    pub(crate) fn view_when(&mut self, wanted: impl Fn(&View) -> bool) -> View {
        let view = eventually(|| {
            self.0.step();
            self.0
                .state()
                .session()
                .map(|session| session.view())
                .filter(&wanted)
        });
        self.settle();
        view
    }
}
