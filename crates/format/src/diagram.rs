//! Plain text views of a game.

use std::fmt::Write;

use starhop_rules::{Game, Hole, Piece, Position};

use crate::Comment;

/// The board with its coordinates: `.` is an empty hole, a digit a seat's piece and `o` a Capture piece.
pub fn text_diagram(position: &Position) -> String {
    let mut text = String::new();
    for row in (1..=17).rev() {
        let cell = |column| match Hole::at(column, row).map(|hole| position.piece(hole)) {
            None => "  ".to_owned(),
            Some(None) => ". ".to_owned(),
            Some(Some(Piece::Neutral)) => "o ".to_owned(),
            Some(Some(Piece::Of(seat))) => format!("{seat} "),
        };
        text += format!("{row:>2}  {}", (0..25).map(cell).collect::<String>()).trim_end();
        text.push('\n');
    }
    text + "   "
        + &('a'..='y')
            .flat_map(|letter| [' ', letter])
            .collect::<String>()
        + "\n"
}

/// The moves, a numbered line for each round.
pub fn move_list(game: &Game) -> String {
    let mut text = String::new();
    write_moves(&mut text, game, &[]);
    text
}

pub(crate) fn write_moves(text: &mut String, game: &Game, comments: &[Comment]) {
    let start = text.len();
    let mut comments = comments.iter().peekable();
    let mut add_comments = |text: &mut String, after: usize| {
        while let Some(comment) = comments.next_if(|comment| comment.after <= after) {
            // A closing brace cannot be read in a comment, so only one made by a program can hold it.
            let gap = if text.len() == start { "" } else { " " };
            let _ = write!(text, "{gap}{{{}}}", comment.text.replace('}', ")"));
        }
    };
    add_comments(text, 0);
    let mut last_round = 0;
    for (index, (entry, round)) in game.entries().iter().zip(game.rounds()).enumerate() {
        if std::mem::replace(&mut last_round, round) != round {
            let _ = write!(
                text,
                "{}{round}.",
                if text.len() == start { "" } else { "\n" }
            );
        }
        let _ = write!(text, " {}", entry.action);
        add_comments(text, index + 1);
    }
    if text.len() > start {
        text.push('\n');
    }
}
