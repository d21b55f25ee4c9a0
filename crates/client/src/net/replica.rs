use std::error::Error;

use starhop_protocol::OnlineGame;
use starhop_rules::Level;
use starhop_table::{Millis, Table};

/// This device's copy of a server's table.
///
/// The server has put its computers' names into words. They are left out, so that a game which is
/// saved from the copy stores none.
pub(crate) fn replica(game: &OnlineGame, now: Millis) -> Result<Table, Box<dyn Error>> {
    let mut game = game.clone();
    for seat in &mut game.seats {
        let level = seat.level.as_deref().unwrap_or_default();
        if Level::parse(level).is_ok() {
            seat.name.clear();
        }
    }
    game.to_table(now)
}
