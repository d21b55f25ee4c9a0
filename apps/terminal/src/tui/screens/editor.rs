//! Setting up a position.

use crossterm::event::KeyCode;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span, Text};
use starhop_client::{Client, Editor, Field, Heading, Setup};
use starhop_protocol::study::{DraftEdit, DraftInfo};
use starhop_rules::{Hole, Position, Seat};
use starhop_words::say;

use crate::columns::{left_aligned, widest};
use crate::tui::board::{self, Marks};
use crate::tui::canvas::Canvas;
use crate::tui::cursor::Cursor;
use crate::tui::hints::{Hint, as_hint};
use crate::tui::input::Input;
use crate::tui::layout::body_and_foot;
use crate::tui::look::{ALARM, BOLD, CHOSEN, Look, MUTED, PLAIN};
use crate::tui::prompt::Prompt;
use crate::tui::screen::{Destination, Next, Screen};

const PANEL_WIDTH: u16 = 24;
const LEAST_WIDTH_WITH_PANEL: u16 = 56;

pub(super) struct EditorScreen {
    editor: Editor,
    cursor: Hole,
    /// Set while the rules are on show in place of the board.
    rules_cursor: Option<Cursor>,
    prompt: Option<Prompt<()>>,
    /// Whether the position's text is on show in place of the board, to be copied.
    shows_text: bool,
}

impl EditorScreen {
    pub(super) fn new(position: Position) -> EditorScreen {
        EditorScreen {
            editor: Editor::new(position),
            cursor: Hole::CENTRE,
            rules_cursor: None,
            prompt: None,
            shows_text: false,
        }
    }

    fn fields(&self) -> Vec<Field> {
        self.editor.fields().concat()
    }

    fn choose_rules(&mut self, mut cursor: Cursor, input: &Input) {
        let fields = self.fields();
        cursor.input(input, fields.len());
        self.rules_cursor = Some(cursor);
        match input {
            Input::Key(KeyCode::Esc | KeyCode::Enter | KeyCode::Char('o' | 'q')) => {
                self.rules_cursor = None
            }
            Input::Key(KeyCode::Left | KeyCode::Right | KeyCode::Char(' ')) | Input::Row(_) => {
                let mut form = self.editor.form().clone();
                form.cycle(fields[cursor.row], *input != Input::Key(KeyCode::Left));
                self.editor.choose(form);
                self.cursor = Hole::CENTRE;
            }
            _ => {}
        }
    }

    fn move_cursor(&mut self, heading: Heading) {
        self.cursor = heading.on(self.editor.form().rules().star(), self.cursor, 0);
    }

    fn press(&mut self, letter: char) {
        let info = self.editor.info();
        match letter {
            ' ' => self.editor.click(self.cursor),
            '0' => self.editor.brush = None,
            '1'..='6' => {
                let chosen = self
                    .editor
                    .brushes()
                    .into_iter()
                    .find(|seat| seat.to_string() == letter.to_string());
                self.editor.brush = chosen.or(self.editor.brush);
            }
            't' => self.editor.edit(&DraftEdit::Turn {
                seat: info.turn % info.counts.len() + 1,
            }),
            'b' => self.editor.edit(&DraftEdit::Bin { seat: info.turn }),
            'x' => self.editor.edit(&DraftEdit::Clear),
            'r' => self.editor.edit(&DraftEdit::Reset),
            'o' => self.rules_cursor = Some(Cursor::default()),
            'c' => self.shows_text = true,
            '/' => self.prompt = Some(Prompt::new(say!("editor-position-text"), ())),
            _ => {}
        }
    }

    /// Where a letter leads, if the position is sound.
    fn leave_by(&self, letter: char, client: &Client) -> Next {
        let Some(position) = self.editor.position() else {
            return Next::Stay;
        };
        Next::Open(match letter {
            's' => Destination::game(client.study_position(position)),
            'n' => Destination::NewGame(Setup::online().starting_at(position).into()),
            _ => Destination::NewGame(Setup::last(client).starting_at(position).into()),
        })
    }

    fn panel(&self, info: &DraftInfo, look: Look) -> Vec<Line<'static>> {
        let picture = self.editor.picture();
        let style_of = |brush| {
            if self.editor.brush == brush {
                CHOSEN
            } else {
                PLAIN
            }
        };
        let mut lines = vec![Line::styled(say!("editor-marble"), MUTED)];
        if picture.rules.is_capture() {
            lines.push(Line::styled(
                format!("1 {}", say!("editor-marble")),
                style_of(Some(Seat::FIRST)),
            ));
        } else {
            for (seat, count) in picture.rules.seats().zip(&info.counts) {
                let label = say!(
                    "editor-seat-count",
                    name = self.editor.seat_name(seat),
                    count = *count
                );
                let key = Span::styled(seat.to_string(), style_of(Some(seat)));
                lines.push(Line::from(vec![
                    key,
                    look.chip(picture.emblem(seat)),
                    Span::styled(label, style_of(Some(seat))),
                ]));
            }
        }
        lines.push(Line::styled(
            format!("0 {}", say!("editor-eraser")),
            style_of(None),
        ));
        lines.push(Line::default());
        lines.push(Line::styled(say!("editor-to-move"), MUTED));
        let mover = Seat::from_number(info.turn).unwrap_or(Seat::FIRST);
        lines.push(Line::styled(self.editor.seat_name(mover), BOLD));
        if picture.rules.is_capture() {
            let bins: Vec<String> = info.counts.iter().map(usize::to_string).collect();
            lines.extend([
                Line::default(),
                Line::styled(say!("editor-taken"), MUTED),
                Line::raw(bins.join(", ")),
            ]);
        }
        lines
    }

    fn draw_rules(&self, canvas: &mut Canvas<'_>, area: Rect, cursor: Cursor) {
        let form = self.editor.form();
        let fields = self.fields();
        let title_width = widest(fields.iter().map(|&field| form.title(field))) + 1;
        canvas.list(area, fields.len(), cursor, |row| {
            let title = Span::styled(left_aligned(&form.title(fields[row]), title_width), MUTED);
            Line::from(vec![
                title,
                Span::raw(format!("‹ {} ›", form.value(fields[row]))),
            ])
        });
    }

    fn draw_board(&self, canvas: &mut Canvas<'_>, area: Rect, info: &DraftInfo) {
        let panel_width = if area.width < LEAST_WIDTH_WITH_PANEL {
            0
        } else {
            PANEL_WIDTH
        };
        let [board, panel] =
            Layout::horizontal([Constraint::Fill(1), Constraint::Length(panel_width)]).areas(area);
        let marks = Marks {
            cursor: self.cursor,
            destinations: &[],
        };
        board::draw_live(canvas, board, &self.editor.picture(), marks);
        canvas.text(panel, self.panel(info, canvas.look));
    }
}

impl Screen for EditorScreen {
    fn title(&self) -> String {
        say!(
            "terminal-editor-title",
            rules = self.editor.form().rules_label()
        )
    }

    fn is_typing(&self) -> bool {
        self.prompt.is_some()
    }

    fn hints(&self) -> Vec<Hint> {
        if self.shows_text {
            return vec![Hint::back()];
        }
        if self.rules_cursor.is_some() {
            return vec![
                Hint::choose(),
                Hint::new(KeyCode::Right, "←→", say!("terminal-does-change")),
                Hint::back(),
            ];
        }
        let letter = |key, does: String| Hint::letter(key, as_hint(does));
        let mut hints = vec![
            Hint::enter(say!("terminal-does-place")),
            letter('t', say!("editor-to-move")),
            letter('o', say!("terminal-does-rules")),
            letter('s', say!("editor-study")),
            letter('p', say!("editor-play")),
            letter('n', say!("editor-play-online")),
            letter('x', say!("editor-clear")),
            letter('r', say!("editor-reset")),
            letter('c', say!("terminal-does-copy")),
            letter('/', say!("terminal-does-paste")),
        ];
        if self.editor.form().rules().is_capture() {
            hints.push(letter('b', say!("terminal-does-bin")));
        }
        hints.push(Hint::back());
        hints
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>, area: Rect, _: &Client) {
        let info = self.editor.info();
        let [body, foot] = body_and_foot(area, 2);
        match self.rules_cursor {
            Some(cursor) => self.draw_rules(canvas, body, cursor),
            None if self.shows_text => canvas.text(
                body,
                format!("\n{}\n\n{}", say!("terminal-editor-copy"), info.position),
            ),
            None => self.draw_board(canvas, body, &info),
        }
        match (&self.prompt, info.problem) {
            (Some(prompt), _) => prompt.draw(canvas, foot),
            (None, Some(problem)) => canvas.text(foot, Text::styled(problem, ALARM)),
            (None, None) => canvas.text(foot, say!("editor-ready")),
        }
    }

    fn input(&mut self, input: &Input, client: &Client) -> Next {
        if self.prompt.is_some() {
            if let Some(typed) = Prompt::input(&mut self.prompt, input) {
                self.editor.edit(&DraftEdit::Paste {
                    text: typed.text().to_owned(),
                });
            }
            return Next::Stay;
        }
        if let Some(cursor) = self.rules_cursor {
            self.choose_rules(cursor, input);
            return Next::Stay;
        }
        match *input {
            Input::Key(_) if self.shows_text => self.shows_text = false,
            Input::Key(KeyCode::Esc | KeyCode::Char('q')) => return Next::Back,
            Input::Key(KeyCode::Char(letter @ ('s' | 'p' | 'n'))) => {
                return self.leave_by(letter, client);
            }
            Input::Key(KeyCode::Char(letter)) => self.press(letter),
            Input::Key(KeyCode::Enter) => self.editor.click(self.cursor),
            Input::Key(KeyCode::Up) => self.move_cursor(Heading::Up),
            Input::Key(KeyCode::Down) => self.move_cursor(Heading::Down),
            Input::Key(KeyCode::Left) => self.move_cursor(Heading::Left),
            Input::Key(KeyCode::Right) => self.move_cursor(Heading::Right),
            Input::Hover(hole) => self.cursor = hole,
            Input::Hole(hole) => self.editor.click(hole),
            Input::Paste(ref text) => self.editor.edit(&DraftEdit::Paste { text: text.clone() }),
            _ => {}
        }
        Next::Stay
    }
}
