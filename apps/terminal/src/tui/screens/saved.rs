use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span, Text};
use starhop_client::{Client, Picture, Shelf};
use starhop_table::printable;

use super::{Next, Screen, list_keys, split_last_lines};
use crate::tui::canvas::{Canvas, Cursor, Input, KeyHelp, key, list_and_picture};
use crate::tui::look::{ACCENT, ALARM, MUTED};
use crate::tui::prompt::Prompt;

enum Typing {
    Search,
    Title(i64),
    File,
}

pub(super) struct Saved {
    shelf: Shelf,
    cursor: Cursor,
    prompt: Option<Prompt<Typing>>,
    deleting: Option<i64>,
    problem: Option<String>,
}

impl Saved {
    pub(super) fn new(client: &Client) -> Saved {
        Saved {
            shelf: Shelf::new(client),
            cursor: Cursor::default(),
            prompt: None,
            deleting: None,
            problem: None,
        }
    }

    fn open(&mut self, opened: Result<starhop_client::Session, starhop_store::StoreError>) -> Next {
        opened.map(Next::play).unwrap_or_else(|error| {
            self.problem = Some(error.to_string());
            Next::Stay
        })
    }

    fn type_in(&mut self, input: &Input, client: &Client) -> Next {
        match (Prompt::input(&mut self.prompt, input), &self.prompt) {
            (
                Some(Prompt {
                    purpose: Typing::Title(id),
                    text,
                    ..
                }),
                _,
            ) => self.shelf.rename(id, &text),
            (
                Some(Prompt {
                    purpose: Typing::File,
                    text,
                    ..
                }),
                _,
            ) => {
                return self.open(
                    starhop_store::read_record(&starhop_store::typed_path(&text))
                        .map(|record| client.open(record)),
                );
            }
            (Some(_), _) => {}
            (
                None,
                Some(Prompt {
                    purpose: Typing::Search,
                    text,
                    ..
                }),
            ) => self.shelf.search(text),
            (None, Some(_)) => return Next::Stay,
            (None, None) => self.shelf.search(""),
        }
        self.cursor = Cursor(0);
        Next::Stay
    }
}

impl Screen for Saved {
    fn title(&self) -> String {
        format!("Saved games ({})", self.shelf.count())
    }

    fn keys(&self) -> Vec<KeyHelp> {
        match (&self.prompt, self.deleting) {
            (Some(_), _) => Prompt::<()>::keys(),
            (_, Some(_)) => vec![key('y', "delete it"), key('n', "keep it")],
            _ => list_keys(
                "open",
                [
                    key('/', "search"),
                    key('r', "rename"),
                    key('d', "delete"),
                    key('o', "open a file"),
                ],
            ),
        }
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>, area: Rect, _: &Client) {
        let (area, foot) = split_last_lines(area, 2);
        let [list, picture] = list_and_picture(area, 50);
        canvas.list(list, self.shelf.count(), self.cursor, |row| {
            let Some(game) = self.shelf.row(row) else {
                return Line::styled("deleted", MUTED);
            };
            let state = Span::styled(
                format!(
                    "{} {} ",
                    &game.updated,
                    if game.ended.is_some() { "✓" } else { " " }
                ),
                MUTED,
            );
            Line::from(vec![state, Span::raw(printable(&game.title))])
        });
        let chosen = self.shelf.row(self.cursor.0).cloned();
        chosen
            .iter()
            .flat_map(|game| &game.position)
            .for_each(|position| canvas.board(picture, &Picture::of(position), None));
        let about = |game: starhop_store::Summary| {
            format!(
                "{}, {} moves, {}",
                game.rules,
                game.moves,
                game.ended.as_deref().unwrap_or("unfinished")
            )
        };
        match (
            &self.prompt,
            self.problem.as_deref().or(self.shelf.problem()),
        ) {
            (Some(prompt), _) => prompt.draw(canvas, foot),
            _ if self.deleting.is_some() => {
                canvas.text(foot, Text::styled("Delete this game for good?", ACCENT))
            }
            (_, Some(problem)) => canvas.text(foot, Text::styled(printable(problem), ALARM)),
            _ => canvas.text(
                foot,
                printable(&chosen.map_or("No games here yet.".into(), about)),
            ),
        }
    }

    fn input(&mut self, input: &Input, client: &Client) -> Next {
        self.problem = None;
        if self.prompt.is_some() {
            return self.type_in(input, client);
        } else if let Some(id) = self.deleting.take() {
            if *input == Input::Key(KeyCode::Char('y')) {
                self.shelf.delete(id);
                self.cursor.input(&Input::Scroll(0), self.shelf.count());
            }
            return Next::Stay;
        }
        let opens = self.cursor.input(input, self.shelf.count());
        match (input, self.shelf.row(self.cursor.0).cloned()) {
            (_, Some(game)) if opens => return self.open(client.resume(game.id)),
            (Input::Key(KeyCode::Char('r')), Some(game)) => {
                self.prompt = Prompt::new("Title", &game.title, Typing::Title(game.id))
            }
            (Input::Key(KeyCode::Char('d') | KeyCode::Delete), Some(game)) => {
                self.deleting = Some(game.id)
            }
            (Input::Key(KeyCode::Char('/')), _) => {
                self.prompt = Prompt::new("Search", "", Typing::Search)
            }
            (Input::Key(KeyCode::Char('o')), _) => {
                self.prompt = Prompt::new("Open file", "", Typing::File)
            }
            _ => return Next::by_default(input),
        }
        Next::Stay
    }

    fn come_back(&mut self, client: &Client) {
        *self = Saved::new(client);
    }
}
