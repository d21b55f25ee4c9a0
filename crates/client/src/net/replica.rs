use std::error::Error;

use starhop_format::Record;
use starhop_protocol::PublishedGame;
use starhop_rules::Level;
use starhop_table::{Millis, Player};

/// This device's copy of a server's record.
///
/// The server has put its computers' names into words. They are left out, so that a game which is
/// saved from the copy stores none.
pub(crate) fn replica(published: &PublishedGame, now: Millis) -> Result<Record, Box<dyn Error>> {
    let mut published = published.clone();
    for seat in &mut published.game.seats {
        let level = seat.level.as_deref().unwrap_or_default();
        if Level::parse(level).is_ok() {
            seat.name.clear();
        } else {
            // An older server lets anyone be called "You".
            seat.name = Player::typed(&seat.name).name;
        }
    }
    let mut record = Record::new(published.to_table(now)?);
    for (name, value) in &published.tags {
        if is_tag_name(name) {
            record.set_tag(name, value);
        }
    }
    Ok(record)
}

/// Any other name would make a saved copy unreadable.
fn is_tag_name(name: &str) -> bool {
    !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphanumeric())
}
