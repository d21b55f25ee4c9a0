//! The position editor's changes, and what it says of a position.

use starhop_format::style::seat_colour_name;
use starhop_protocol::study::{DraftEdit, DraftInfo};
use starhop_rules::{Draft, Game, Hole, Piece, Position, Rules, Seat};
use starhop_words::{Text, text};

/// The draft after a change.
pub fn edit_draft(mut draft: Draft, edit: &DraftEdit) -> Result<Draft, Text> {
    let rules = *draft.rules();
    let hole_named = |name: &str| name.parse::<Hole>().map_err(|reason| reason.text());
    let seat_numbered = |number: usize| {
        let seat = rules.seats().find(|seat| seat.number() == number);
        seat.ok_or_else(|| text!("editor-no-such-seat"))
    };
    match edit {
        DraftEdit::Toggle { hole, .. } if rules.is_capture() => {
            draft.toggle(hole_named(hole)?, Piece::Neutral)
        }
        DraftEdit::Toggle { hole, seat } => {
            draft.toggle(hole_named(hole)?, Piece::Of(seat_numbered(*seat)?))
        }
        DraftEdit::Erase { hole } => draft.set(hole_named(hole)?, None),
        DraftEdit::Turn { seat } => draft.set_turn(seat_numbered(*seat)?),
        DraftEdit::Bin { seat } => draft.add_to_bin(seat_numbered(*seat)?),
        DraftEdit::Rules { rules } => {
            draft = draft.under(rules.parse::<Rules>().map_err(|reason| reason.text())?)
        }
        DraftEdit::Paste { text } => {
            draft = Draft::pasted(rules, text).map_err(|reason| reason.text())?
        }
        DraftEdit::Clear => draft = Draft::empty(rules),
        DraftEdit::Reset => draft = Position::start(rules).into(),
    }
    Ok(draft)
}

pub fn draft_info(draft: &Draft) -> DraftInfo {
    let count = |seat| {
        if draft.rules().is_capture() {
            draft.bin(seat) as usize
        } else {
            draft.count(Piece::Of(seat))
        }
    };
    DraftInfo {
        rules: draft.rules().to_string(),
        position: draft.to_string(),
        turn: draft.turn().number(),
        counts: draft.rules().seats().map(count).collect(),
        problem: problem_with(draft).map(|reason| reason.sentence().to_string()),
    }
}

/// Stricter than position text, which may also be of a game that is over or that a seat has left.
fn problem_with(draft: &Draft) -> Option<Text> {
    let rules = draft.rules();
    let is_miscounted =
        |&seat: &Seat| !rules.is_capture() && draft.count(Piece::Of(seat)) != rules.pieces();
    if let Some(seat) = rules.seats().find(is_miscounted) {
        let found = draft.count(Piece::Of(seat));
        let colour = seat_colour_name(seat);
        return Some(text!(
            "editor-army-size",
            colour = colour,
            found = found,
            pieces = rules.pieces()
        ));
    }
    match draft.build() {
        Ok(position) => Game::from_position(position)
            .ending()
            .map(|_| text!("editor-game-over")),
        Err(reason) => Some(reason.text()),
    }
}
