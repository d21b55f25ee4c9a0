//! Sends a game's requests in order, each until the server answers it.
//!
//! The server does a repeated request only once. The exception is a decline, which names no offer.

use std::sync::mpsc::{Sender, channel};
use std::time::Duration;

use starhop_protocol::{GameCommand, MoveRequest, OnlineGame};

use super::api::{Api, Trouble};
use crate::job::{Job, Reporter, Waker};

const RESEND_AFTER: Duration = Duration::from_millis(400);
/// A move made just before the player leaves the game's screen is still worth about two minutes
/// of trying.
const TRIES_AFTER_LEAVING: u32 = 300;

pub(super) enum Request {
    Move(MoveRequest),
    Command(GameCommand),
}

/// The game after a request, or for a rematch the new game.
pub(super) type Answer = Result<OnlineGame, Trouble>;

pub(super) struct Courier {
    requests: Sender<Request>,
    answers: Job<Answer>,
}

impl Courier {
    pub(super) fn start(api: &Api, game_id: &str, waker: &Waker) -> Courier {
        let api = api.clone();
        let game_id = game_id.to_owned();
        let (requests, waiting) = channel();
        let answers = Job::spawn(waker, move |job| {
            for request in waiting {
                deliver(&api, &game_id, &request, job);
            }
        });
        Courier { requests, answers }
    }

    pub(super) fn send(&self, request: Request) {
        // The other end lives as long as this does.
        let _ = self.requests.send(request);
    }

    /// The outcome of the oldest try not yet taken.
    pub(super) fn take(&self) -> Option<Answer> {
        self.answers.take()
    }
}

fn deliver(api: &Api, game_id: &str, request: &Request, job: &Reporter<Answer>) {
    let mut tries_left = TRIES_AFTER_LEAVING;
    loop {
        let answer = send_once(api, game_id, request);
        let is_unanswered = answer.as_ref().is_err_and(Trouble::is_unreachable);
        job.report(answer);
        if !is_unanswered || tries_left == 0 {
            return;
        }
        if job.stop.is_stopped() {
            tries_left -= 1;
        }
        std::thread::sleep(RESEND_AFTER);
    }
}

fn send_once(api: &Api, game_id: &str, request: &Request) -> Answer {
    match request {
        Request::Move(played) => api.post(&format!("games/{game_id}/moves"), played),
        Request::Command(command) => {
            let game: OnlineGame = api.post(&format!("games/{game_id}/commands"), command)?;
            if matches!(command, GameCommand::Rematch) {
                return api.game(game.rematch.as_deref().unwrap_or(game_id));
            }
            Ok(game)
        }
    }
}
