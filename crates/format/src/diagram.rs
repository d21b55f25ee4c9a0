//! The board as plain text.

use starhop_rules::{Hole, Piece, Position};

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
