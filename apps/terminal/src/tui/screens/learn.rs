//! The list of lessons and puzzles.

use std::collections::HashSet;

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use starhop_ai::coach::{Exercise, SOLITAIRE_RECORD};
use starhop_client::{Client, Picture};
use starhop_words::say;

use crate::columns::{left_aligned, widest};
use crate::tui::board;
use crate::tui::canvas::{Canvas, POINTER_WIDTH};
use crate::tui::cursor::Cursor;
use crate::tui::hints::Hint;
use crate::tui::input::Input;
use crate::tui::layout::{body_and_foot, list_and_picture};
use crate::tui::look::{ACCENT, MUTED};
use crate::tui::screen::{Destination, Next, Screen};

const TICK_WIDTH: usize = 2;
/// Up to five stars, and a margin.
const GRADE_WIDTH: usize = 9;

struct Row {
    /// Which lesson or puzzle it is.
    kind: String,
    title: String,
    exercise: &'static Exercise,
}

impl Row {
    fn new(kind: String, exercise: &'static Exercise) -> Row {
        Row {
            kind,
            title: exercise.label().to_string(),
            exercise,
        }
    }
}

fn rows() -> Vec<Row> {
    let mut rows = Vec::new();
    for (index, lesson) in Exercise::lessons().iter().enumerate() {
        let kind = say!("app-lesson", number = index + 1);
        rows.push(Row::new(kind, lesson));
    }
    if let Some(puzzle) = Exercise::daily(&starhop_store::today()) {
        rows.push(Row::new(say!("terminal-learn-today"), puzzle));
    }
    for (index, puzzle) in Exercise::puzzles().iter().enumerate() {
        let kind = say!("terminal-learn-puzzle", number = index + 1);
        rows.push(Row::new(kind, puzzle));
    }
    rows
}

pub(super) struct Learn {
    rows: Vec<Row>,
    kind_width: usize,
    title_width: usize,
    solved: HashSet<String>,
    best_solitaire: Option<usize>,
    rating: String,
    /// How many puzzles have come back.
    due: usize,
    cursor: Cursor,
}

impl Learn {
    pub(super) fn new(client: &Client) -> Learn {
        let rows = rows();
        Learn {
            kind_width: widest(rows.iter().map(|row| &row.kind)) + 1,
            title_width: widest(rows.iter().map(|row| &row.title)) + 1,
            rows,
            solved: client.solved(),
            best_solitaire: client.best_solitaire(),
            rating: client.puzzle_rating(),
            due: client.due_puzzles().len(),
            cursor: Cursor::default(),
        }
    }

    fn list_width(&self) -> usize {
        POINTER_WIDTH + TICK_WIDTH + self.kind_width + self.title_width + GRADE_WIDTH
    }

    fn line(&self, row: &Row) -> Line<'static> {
        let is_solved = self.solved.contains(&row.exercise.id);
        let tick = if is_solved { "✓" } else { "" };
        Line::from(vec![
            Span::styled(left_aligned(tick, TICK_WIDTH), ACCENT),
            Span::styled(left_aligned(&row.kind, self.kind_width), MUTED),
            Span::raw(left_aligned(&row.title, self.title_width)),
            Span::styled("★".repeat(row.exercise.grade.into()), MUTED),
        ])
    }

    fn progress(&self) -> String {
        let solved = self.solved.len();
        let total = Exercise::lessons().len() + Exercise::puzzles().len();
        match self.best_solitaire {
            Some(best) => say!(
                "terminal-learn-progress-and-solitaire",
                solved = solved,
                total = total,
                best = best,
                record = SOLITAIRE_RECORD
            ),
            None => say!("terminal-learn-progress", solved = solved, total = total),
        }
    }
}

impl Screen for Learn {
    fn title(&self) -> String {
        say!("app-learn")
    }

    fn hints(&self) -> Vec<Hint> {
        let mut hints = vec![Hint::choose(), Hint::enter(say!("terminal-does-begin"))];
        if self.due > 0 {
            hints.push(Hint::letter(
                'r',
                say!("terminal-does-retry", count = self.due),
            ));
        }
        hints.push(Hint::back());
        hints
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>, area: Rect, _: &Client) {
        let [body, foot] = body_and_foot(area, 2);
        let [list, picture] = list_and_picture(body, self.list_width());
        canvas.list(list, self.rows.len(), self.cursor, |row| {
            self.line(&self.rows[row])
        });
        if let Some(row) = self.rows.get(self.cursor.row) {
            board::draw_diagram(canvas, picture, &Picture::of(&row.exercise.start));
        }
        let standing = [self.rating.clone(), self.progress()];
        canvas.text(
            foot,
            standing.map(|line| Line::styled(line, MUTED)).to_vec(),
        );
    }

    fn input(&mut self, input: &Input, client: &Client) -> Next {
        if *input == Input::Key(KeyCode::Char('r'))
            && let Some(session) = client.practise_due()
        {
            return Next::Open(Destination::game(session));
        }
        if !self.cursor.input(input, self.rows.len()) {
            return Next::by_default(input);
        }
        let exercise = self.rows[self.cursor.row].exercise;
        Next::Open(Destination::game(client.practise(exercise)))
    }

    fn come_back(&mut self, client: &Client) {
        *self = Learn {
            cursor: self.cursor,
            ..Learn::new(client)
        };
    }
}
