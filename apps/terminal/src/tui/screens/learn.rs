use std::collections::HashSet;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use starhop_ai::coach::{Exercise, SOLITAIRE_RECORD};
use starhop_client::{Client, Picture};

use super::{Next, Screen, list_keys, split_last_lines};
use crate::tui::canvas::{Canvas, Cursor, Input, KeyHelp, list_and_picture};
use crate::tui::look::{ACCENT, MUTED};

pub(super) struct Learn {
    rows: Vec<(String, &'static Exercise)>,
    solved: HashSet<String>,
    best_solitaire: Option<usize>,
    cursor: Cursor,
}

impl Learn {
    pub(super) fn new(client: &Client) -> Learn {
        let daily =
            Exercise::daily(&starhop_store::today()).map(|puzzle| ("Today".to_owned(), puzzle));
        let lessons = (1..)
            .zip(Exercise::lessons())
            .map(|(number, lesson)| (format!("Lesson {number}"), lesson));
        let puzzles = (1..)
            .zip(Exercise::puzzles())
            .map(|(number, puzzle)| (format!("Puzzle {number}"), puzzle));
        let rows = lessons.chain(daily).chain(puzzles).collect();
        Learn {
            rows,
            solved: client.solved(),
            best_solitaire: client.best_solitaire(),
            cursor: Cursor::default(),
        }
    }
}

impl Screen for Learn {
    fn title(&self) -> String {
        "Lessons and puzzles".into()
    }

    fn keys(&self) -> Vec<KeyHelp> {
        list_keys("begin", [])
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>, area: Rect, _: &Client) {
        let (area, foot) = split_last_lines(area, 1);
        let [list, picture] = list_and_picture(area, 44);
        canvas.list(list, self.rows.len(), self.cursor, |row| {
            let (kind, exercise) = &self.rows[row];
            Line::from(vec![
                Span::styled(
                    if self.solved.contains(&exercise.id) {
                        "✓ "
                    } else {
                        "  "
                    },
                    ACCENT,
                ),
                Span::styled(format!("{kind:<11}"), MUTED),
                Span::raw(format!("{:<20}", exercise.title)),
                Span::styled("★".repeat(exercise.grade.into()), MUTED),
            ])
        });
        self.rows
            .get(self.cursor.0)
            .into_iter()
            .for_each(|(_, exercise)| canvas.board(picture, &Picture::of(&exercise.start), None));
        let best = self
            .best_solitaire
            .map(|best| format!(" · best solitaire {best} moves, record {SOLITAIRE_RECORD}"));
        let all = Exercise::lessons().len() + Exercise::puzzles().len();
        canvas.line(
            foot,
            Span::styled(
                format!(
                    "{} of {all} solved{}",
                    self.solved.len(),
                    best.unwrap_or_default()
                ),
                MUTED,
            ),
        );
    }

    fn input(&mut self, input: &Input, client: &Client) -> Next {
        if self.cursor.input(input, self.rows.len()) {
            Next::play(client.practise(self.rows[self.cursor.0].1))
        } else {
            Next::by_default(input)
        }
    }

    fn come_back(&mut self, client: &Client) {
        self.solved = client.solved();
    }
}
