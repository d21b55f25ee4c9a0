use starhop_rules::{Action, Entry, Seat};
use starhop_words::say;

/// Whose line an entry is in a list of moves, and what that line says.
#[doc(hidden)]
pub fn entry_words(entry: &Entry) -> (Seat, String) {
    match &entry.action {
        Action::Move(played) if played.ends().is_none() => (entry.turn, say!("row-pass")),
        Action::Move(played) => (entry.turn, played.to_string()),
        Action::Resign(seat) => (*seat, say!("card-resigned")),
        Action::Timeout(seat) => (*seat, say!("card-timed-out")),
        Action::Draw => (entry.turn, say!("row-draw")),
    }
}
