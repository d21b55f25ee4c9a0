//! What is done at a server once signed in. It runs on another thread.

use starhop_protocol::people::GameRequest;
use starhop_protocol::{PublishedGame, SeatKind};

use crate::net::{Api, Trouble};

/// Each leads to a game. The strings are games' ids.
#[derive(Clone, PartialEq)]
pub(super) enum Errand {
    Join(String),
    Watch(String),
    Create(GameRequest),
}

impl Errand {
    pub(super) fn run(&self, api: &Api) -> Result<PublishedGame, Trouble> {
        match self {
            Errand::Join(id) => sit_or_watch(api, id),
            Errand::Watch(id) => api.game(id),
            Errand::Create(request) => api.create(request),
        }
    }
}

/// Takes a free seat in a game, or watches it if there is none. It also only watches where sitting
/// down would start a clock at once, since taking a seat from there asks first.
fn sit_or_watch(api: &Api, game_id: &str) -> Result<PublishedGame, Trouble> {
    let game = api.game(game_id)?;
    let seats = game.game.seats.iter();
    let open_seats = seats.filter(|seat| seat.kind == SeatKind::Open).count();
    let is_clock_waiting = game.game.clock.is_some() && !game.game.report.moves.is_empty();
    if open_seats == 0 || (open_seats == 1 && is_clock_waiting) {
        return Ok(game);
    }
    match api.post(&format!("games/{game_id}/join"), &()) {
        // Someone else was quicker.
        Err(trouble) if trouble.has_code("full") => Ok(game),
        joined => joined,
    }
}
