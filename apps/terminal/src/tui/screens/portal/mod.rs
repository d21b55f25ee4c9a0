//! A server's pages about people.

mod figures;
mod form;
mod sheet;

use std::time::Duration;

use crossterm::event::KeyCode;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Text};
use starhop_client::{Client, Portal, PortalExit, ShownCodes};
use starhop_words::say;

use crate::tui::canvas::Canvas;
use crate::tui::hints::Hint;
use crate::tui::input::Input;
use crate::tui::layout::body_and_foot;
use crate::tui::look::{ALARM, BOLD};
use crate::tui::screen::{Destination, Next, Screen};
use form::FormFiller;
use sheet::Sheet;

pub(super) struct PortalScreen {
    client: Client,
    portal: Portal,
    /// As last drawn.
    sheet: Sheet,
    filler: FormFiller,
    /// Whether it has taken the lobby's place, and gives it back.
    is_from_lobby: bool,
}

impl PortalScreen {
    pub(super) fn new(client: &Client, path: &str, is_from_lobby: bool) -> PortalScreen {
        PortalScreen {
            client: client.clone(),
            portal: Portal::new(client, path),
            sheet: Sheet::default(),
            filler: FormFiller::default(),
            is_from_lobby,
        }
    }

    fn status(&self) -> Text<'_> {
        if self.portal.is_busy() {
            return Text::raw(say!("app-asking-server"));
        }
        match self.portal.problem() {
            Some(problem) => Text::styled(problem, ALARM),
            None => Text::raw(self.portal.message().unwrap_or_default()),
        }
    }

    fn go_back(&mut self) -> Next {
        if self.portal.go_back() {
            Next::Stay
        } else if self.is_from_lobby {
            Next::Replace(Destination::Online)
        } else {
            Next::Back
        }
    }

    fn leave_by(&self, exit: Option<PortalExit>) -> Next {
        match exit {
            Some(PortalExit::Game(link)) => Next::Replace(Destination::Link { link, watch: true }),
            Some(PortalExit::Study(record)) => {
                Next::Open(Destination::game(self.client.study(*record)))
            }
            Some(PortalExit::SignedOut) => Next::Back,
            None => Next::Stay,
        }
    }
}

fn codes_text(shown: &ShownCodes) -> Text<'_> {
    let mut text = Text::from(Line::styled(say!("portal-codes-title"), BOLD));
    text.push_line(shown.words.as_str());
    text.push_line("");
    text.extend(shown.codes.iter().map(|code| Line::styled(code, BOLD)));
    text
}

impl Screen for PortalScreen {
    fn title(&self) -> String {
        self.portal
            .page()
            .map_or_else(|| say!("app-online"), |page| page.title.clone())
    }

    fn is_typing(&self) -> bool {
        self.portal
            .form
            .as_ref()
            .is_some_and(|form| !form.entries.is_empty())
    }

    fn hints(&self) -> Vec<Hint> {
        if self.portal.codes.is_some() {
            return vec![Hint::back()];
        }
        if self.portal.form.is_some() {
            return Hint::yes_and_no();
        }
        vec![
            Hint::new(KeyCode::Down, "←↑↓→", say!("terminal-does-choose")),
            Hint::enter(say!("terminal-does-open")),
            Hint::new(
                KeyCode::Tab,
                say!("terminal-key-tab"),
                say!("terminal-does-next-page"),
            ),
            Hint::back(),
        ]
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>, area: Rect, _: &Client) {
        let [body, foot] = body_and_foot(area, 2);
        let body = body.inner(Margin::new(1, 0));
        if let Some(codes) = &self.portal.codes {
            canvas.text(body.inner(Margin::new(0, 1)), codes_text(codes));
        } else if let Some(form) = &self.portal.form {
            self.filler
                .draw(canvas, body.inner(Margin::new(0, 1)), form);
        } else if let Some(page) = self.portal.page() {
            self.sheet
                .lay_out(page, &self.portal, body.as_size(), canvas.look);
            self.sheet.draw(canvas, body);
        }
        canvas.text(foot, self.status());
    }

    fn input(&mut self, input: &Input, _: &Client) -> Next {
        if let Some(form) = &mut self.portal.form {
            match self.filler.input(input, form) {
                Some(true) => self.portal.submit(),
                Some(false) => return self.go_back(),
                None => {}
            }
            return Next::Stay;
        }
        if matches!(Next::by_default(input), Next::Back) {
            return self.go_back();
        }
        let is_shown = self.portal.codes.is_none();
        let Some(target) = self
            .portal
            .page()
            .filter(|_| is_shown)
            .and_then(|page| self.sheet.input(input, page))
        else {
            return Next::Stay;
        };
        let exit = self.portal.press(target);
        self.filler = self
            .portal
            .form
            .as_ref()
            .map(FormFiller::new)
            .unwrap_or_default();
        self.leave_by(exit)
    }

    fn poll(&mut self) -> Next {
        let exit = self.portal.poll();
        self.leave_by(exit)
    }

    fn is_projected(&self) -> bool {
        self.portal.is_projected()
    }

    fn next_change(&self) -> Option<Duration> {
        self.portal.next_change()
    }
}
