//! The list of saved games.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span, Text};
use starhop_client::{Client, Facet, Picture, Session, Shelf};
use starhop_store::{StoreError, Summary, open_records, typed_path};
use starhop_table::printable;
use starhop_words::say;

use crate::ending::saved_ending_word;
use crate::tui::board;
use crate::tui::canvas::{Canvas, POINTER_WIDTH};
use crate::tui::cursor::Cursor;
use crate::tui::filter_bar::FilterBar;
use crate::tui::hints::Hint;
use crate::tui::input::Input;
use crate::tui::layout::{body_and_foot, list_and_picture};
use crate::tui::look::{ALARM, BOLD, CHOSEN, Look, MUTED};
use crate::tui::prompt::Prompt;
use crate::tui::screen::{Destination, Next, Screen};

const NARROWEST_LIST: usize = 51;
const WIDEST_LIST: usize = 84;
/// The smallest board, with the margins round it.
const PICTURE_WIDTH: usize = 30;
/// A shorter line has only the day, and less room for who won.
const ROOMY_LINE: usize = 72;
const SHORT_WINNERS: usize = 12;
const LONG_WINNERS: usize = 24;

enum Typing {
    Search,
    Title { id: i64 },
    File,
}

pub(super) struct Saved {
    shelf: Shelf,
    cursor: Cursor,
    filter_bar: FilterBar,
    prompt: Option<Prompt<Typing>>,
    /// The game that a `y` would delete.
    deleting: Option<Summary>,
    last_file: String,
    /// Why a game could not be opened.
    problem: Option<String>,
}

impl Saved {
    pub(super) fn new(client: &Client) -> Saved {
        Saved {
            shelf: Shelf::new(client),
            cursor: Cursor::default(),
            filter_bar: FilterBar::default(),
            prompt: None,
            deleting: None,
            last_file: String::new(),
            problem: None,
        }
    }

    fn chosen(&mut self) -> Option<Summary> {
        self.shelf.row(self.cursor.row).cloned()
    }

    fn open(&mut self, opened: Result<Session, StoreError>) -> Next {
        match opened {
            Ok(session) => Next::Open(Destination::game(session)),
            Err(error) => {
                self.problem = Some(error.to_string());
                Next::Stay
            }
        }
    }

    fn search(&mut self, text: &str) {
        self.shelf.search(text);
        self.cursor = Cursor::default();
    }

    fn type_in(&mut self, input: &Input, client: &Client) -> Next {
        let purpose = self.prompt.as_ref().map(|prompt| &prompt.purpose);
        let is_searching = matches!(purpose, Some(Typing::Search));
        if let Some(typed) = Prompt::input(&mut self.prompt, input) {
            return self.accept(&typed, client);
        }
        if is_searching {
            // Cancelling brings every game back.
            let so_far = self.prompt.as_ref().map_or("", Prompt::text).to_owned();
            self.search(&so_far);
        }
        Next::Stay
    }

    fn accept(&mut self, typed: &Prompt<Typing>, client: &Client) -> Next {
        match typed.purpose {
            Typing::File if typed.text().trim().is_empty() => {}
            Typing::File => {
                self.last_file = typed.text().to_owned();
                let records = open_records(&typed_path(typed.text()));
                match records
                    .and_then(|records| client.open_all(records))
                    .transpose()
                {
                    Some(session) => return self.open(session),
                    None => self.come_back(client),
                }
            }
            Typing::Title { id } => self.shelf.rename(id, typed.text()),
            // The list has followed the typing.
            Typing::Search => {}
        }
        self.cursor.keep_within(self.shelf.count());
        Next::Stay
    }

    fn browse(&mut self, input: &Input, client: &Client) -> Next {
        if self.filter_bar.takes(input) {
            if let Some((facet, choice)) = self.filter_bar.input(input, self.shelf.filters()) {
                self.shelf.narrow(facet, choice);
                self.cursor = Cursor::default();
            }
            return Next::Stay;
        }
        let opens = self.cursor.input(input, self.shelf.count());
        let chosen = self.chosen();
        if opens && let Some(game) = chosen {
            return self.open(client.resume(game.id));
        }
        match input {
            Input::Key(KeyCode::Char('r')) => self.prompt = chosen.as_ref().map(title_prompt),
            Input::Key(KeyCode::Char('d') | KeyCode::Delete) => self.deleting = chosen,
            Input::Key(KeyCode::Char('/')) => {
                self.prompt = Some(Prompt::new(say!("app-search"), Typing::Search));
            }
            Input::Key(KeyCode::Char('o')) => {
                let prompt = Prompt::new(say!("terminal-saved-open-file"), Typing::File);
                self.prompt = Some(prompt.with_earlier(&self.last_file));
            }
            _ => return Next::by_default(input),
        }
        Next::Stay
    }

    /// What the foot says while nothing is being typed.
    fn status(&self, chosen: Option<&Summary>) -> Text<'static> {
        if let Some(game) = &self.deleting {
            let question = say!("terminal-saved-confirm-delete", title = &game.title);
            return Text::styled(printable(&question), CHOSEN);
        }
        if let Some(problem) = self.problem.as_deref().or(self.shelf.problem()) {
            return Text::styled(printable(problem), ALARM);
        }
        if chosen.is_none() && self.shelf.filters().narrows() {
            return Text::raw(say!("app-no-game-matches"));
        }
        let Some(game) = chosen else {
            return Text::raw(say!("terminal-saved-none"));
        };
        let about = say!(
            "terminal-saved-about",
            rules = game.rules_label(),
            count = game.moves,
            ending = saved_ending_word(game)
        );
        let mut status = Text::raw(printable(&about));
        status.extend(game.winners.as_deref().map(printable));
        status
    }
}

fn title_prompt(game: &Summary) -> Prompt<Typing> {
    let purpose = Typing::Title { id: game.id };
    Prompt::new(say!("app-game-title"), purpose).with_text(&game.title)
}

/// `game` is `None` if another app has deleted it.
fn game_line(game: Option<&Summary>, width: usize, look: Look) -> Line<'static> {
    let Some(game) = game else {
        return Line::styled(say!("terminal-saved-deleted"), MUTED);
    };
    let (day, _) = game.updated.split_once(' ').unwrap_or_default();
    let (date, winners_width) = if width < ROOMY_LINE {
        (day, SHORT_WINNERS)
    } else {
        (game.updated.as_str(), LONG_WINNERS)
    };
    let date = starhop_words::Text::date(date).to_string();
    let title_width = width.saturating_sub(look.width(&date) + winners_width + 2);
    let result = match &game.winners {
        Some(winners) => Span::styled(look.cut(&printable(winners), winners_width), BOLD),
        None => Span::styled(saved_ending_word(game), MUTED),
    };
    Line::from(vec![
        Span::styled(format!("{date} "), MUTED),
        Span::raw(format!(
            "{} ",
            look.column(&printable(&game.title), title_width)
        )),
        result,
    ])
}

impl Screen for Saved {
    fn title(&self) -> String {
        say!("terminal-saved", count = self.shelf.count())
    }

    fn is_typing(&self) -> bool {
        self.prompt.is_some()
    }

    fn hints(&self) -> Vec<Hint> {
        if let Some(hints) = self.filter_bar.hints() {
            return hints;
        }
        if self.deleting.is_some() {
            return vec![
                Hint::letter('y', say!("terminal-does-delete-it")),
                Hint::letter('n', say!("terminal-does-keep-it")),
            ];
        }
        vec![
            Hint::choose(),
            Hint::enter(say!("terminal-does-open")),
            Hint::letter('/', say!("terminal-does-search")),
            FilterBar::opening_hint(),
            Hint::letter('r', say!("terminal-does-rename")),
            Hint::letter('d', say!("terminal-does-delete")),
            Hint::letter('o', say!("terminal-does-open-file")),
            Hint::back(),
        ]
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>, area: Rect, _: &Client) {
        let [body, foot] = body_and_foot(area, 2);
        let list_width = usize::from(body.width)
            .saturating_sub(PICTURE_WIDTH)
            .clamp(NARROWEST_LIST, WIDEST_LIST);
        let [list, picture] = list_and_picture(body, list_width);
        let width = usize::from(list.width).saturating_sub(POINTER_WIDTH);
        let look = canvas.look;
        self.filter_bar.draw(canvas, body, self.shelf.filters());
        canvas.list(list, self.shelf.count(), self.cursor, |row| {
            game_line(self.shelf.row(row), width, look)
        });
        let chosen = self.chosen();
        if let Some(game) = &chosen
            && let Some(position) = &game.position
        {
            board::draw_diagram(canvas, picture, &Picture::of(position));
        }
        match &self.prompt {
            Some(prompt) => prompt.draw(canvas, foot),
            None => canvas.text(foot, self.status(chosen.as_ref())),
        }
    }

    fn input(&mut self, input: &Input, client: &Client) -> Next {
        self.problem = None;
        if self.prompt.is_some() {
            return self.type_in(input, client);
        }
        let Some(game) = self.deleting.take() else {
            return self.browse(input, client);
        };
        if input.answer() == Some(true) {
            self.shelf.delete(game.id);
            self.cursor.keep_within(self.shelf.count());
        }
        Next::Stay
    }

    /// The filters stay, since they are on show.
    fn come_back(&mut self, client: &Client) {
        let filters = self.shelf.filters().clone();
        *self = Saved::new(client);
        for facet in Facet::ALL {
            self.shelf.narrow(facet, filters.in_force(facet));
        }
    }
}
