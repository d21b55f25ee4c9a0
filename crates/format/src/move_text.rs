//! Writes moves, with whatever is said of them.

use std::fmt::Write;

use starhop_rules::Game;

use crate::line::{Line, Step};

/// The moves, a numbered line for each round.
pub fn move_list(game: &Game) -> String {
    main_line_text(&Line::bare(game))
}

pub(crate) fn main_line_text(line: &Line) -> String {
    let mut text = String::new();
    write_comments(&mut text, &line.preface);
    let mut last_round = 0;
    for step in &line.steps {
        if step.round != last_round {
            end_line(&mut text);
            let _ = write!(text, "{}.", step.round);
        }
        write_step(&mut text, step, last_round);
        last_round = step.round;
    }
    end_line(&mut text);
    text
}

fn end_line(text: &mut String) {
    if !text.is_empty() {
        text.push('\n');
    }
}

/// `last_round` is that of the step before.
fn write_step(text: &mut String, step: &Step, last_round: usize) {
    let _ = write!(text, " {}", step.entry.action);
    if let Some(mark) = step.mark {
        text.push_str(mark.symbol());
    }
    write_comments(text, &step.comments);
    for variation in &step.variations {
        text.push_str(" (");
        write_variation(text, variation, last_round);
        text.push(')');
    }
}

fn write_variation(text: &mut String, line: &Line, mut last_round: usize) {
    write_comments(text, &line.preface);
    for (index, step) in line.steps.iter().enumerate() {
        if step.round != last_round {
            separate(text);
            let _ = write!(text, "{}.", step.round);
        } else if index == 0 {
            separate(text);
            let _ = write!(text, "{}...", step.round);
        }
        write_step(text, step, last_round);
        last_round = step.round;
    }
}

fn separate(text: &mut String) {
    if !text.is_empty() && !text.ends_with('(') {
        text.push(' ');
    }
}

fn write_comments(text: &mut String, comments: &[String]) {
    for comment in comments {
        separate(text);
        // A closing brace would end the comment early, and a record holds no NUL.
        let _ = write!(text, "{{{}}}", comment.replace('}', ")").replace('\0', " "));
    }
}
