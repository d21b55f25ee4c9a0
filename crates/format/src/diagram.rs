//! Plain text views of a game.

use std::fmt::Write;
use std::iter::Peekable;
use std::slice;

use starhop_rules::{Game, Hole, Piece, Position};

use crate::Comment;

/// The board with its coordinates: `.` is an empty hole, a digit a seat's piece and `o` a Capture
/// piece.
pub fn text_diagram(position: &Position) -> String {
    let star = position.rules().star();
    let reach = star.point_rows() as i32;
    let centre = Hole::CENTRE;
    let columns = centre.column() - 3 * reach..=centre.column() + 3 * reach;
    let mut text = String::new();
    for row in (centre.row() - 2 * reach..=centre.row() + 2 * reach).rev() {
        let mut line = format!("{row:>2}  ");
        for column in columns.clone() {
            match Hole::at(column, row).filter(|&hole| star.contains(hole)) {
                Some(hole) => line += &symbol(position.piece(hole)),
                None => line.push(' '),
            }
            line.push(' ');
        }
        text += line.trim_end();
        text.push('\n');
    }
    text += "   ";
    for column in columns {
        text.push(' ');
        text.push(char::from(b'a' + column as u8));
    }
    text + "\n"
}

fn symbol(piece: Option<Piece>) -> String {
    match piece {
        None => ".".to_owned(),
        Some(Piece::Neutral) => "o".to_owned(),
        Some(Piece::Of(seat)) => seat.to_string(),
    }
}

/// The moves, a numbered line for each round.
pub fn move_list(game: &Game) -> String {
    commented_move_list(game, &[])
}

pub(crate) fn commented_move_list(game: &Game, comments: &[Comment]) -> String {
    let mut text = String::new();
    let mut comments = comments.iter().peekable();
    write_comments(&mut text, &mut comments, 0);
    let mut last_round = 0;
    for (index, (entry, round)) in game.entries().iter().zip(game.rounds()).enumerate() {
        if round != last_round {
            end_line(&mut text);
            let _ = write!(text, "{round}.");
            last_round = round;
        }
        let _ = write!(text, " {}", entry.action);
        write_comments(&mut text, &mut comments, index + 1);
    }
    end_line(&mut text);
    text
}

fn end_line(text: &mut String) {
    if !text.is_empty() {
        text.push('\n');
    }
}

/// Writes the comments that are due once so many entries have been written.
fn write_comments(
    text: &mut String,
    comments: &mut Peekable<slice::Iter<'_, Comment>>,
    entries: usize,
) {
    while let Some(comment) = comments.next_if(|comment| comment.after <= entries) {
        if !text.is_empty() {
            text.push(' ');
        }
        // A closing brace would end the comment early. Only one made by a program can hold it.
        let _ = write!(text, "{{{}}}", comment.text.replace('}', ")"));
    }
}
