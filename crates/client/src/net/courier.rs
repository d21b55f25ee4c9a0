//! Sends a game's requests in order, each until the server answers it.
//!
//! The server does a repeated request only once. The exception is the first release's decline,
//! which names no offer.

use std::sync::mpsc::{Sender, channel};
use std::time::Duration;

use starhop_protocol::{GameCommand, MoveRequest, PublishedGame};

use super::api::{Api, Trouble};
use crate::job::{Job, Reporter, Waker};

/// How long the first try waits for its answer. Each later one waits as much longer, so that a
/// line that is only slow gets its turn.
const FIRST_PATIENCE: Duration = Duration::from_secs(4);
const LONGEST_PATIENCE: Duration = Duration::from_secs(20);
const RESEND_AFTER: Duration = Duration::from_millis(400);
/// A move made just before the player leaves the game's screen is still worth about two minutes
/// of trying.
const TRIES_AFTER_LEAVING: u32 = 300;
/// A line that arrives much later no longer fits the talk, so it is handed back instead.
const TRIES_FOR_CHAT: u32 = 4;

pub(super) enum Request {
    Move(MoveRequest),
    Command(GameCommand),
    Join,
    /// Fetches the game, to settle whether the copy with this sequence is still the newest.
    Check(u64),
}

impl Request {
    fn is_chat(&self) -> bool {
        matches!(
            self,
            Request::Command(GameCommand::Chat { .. } | GameCommand::PartnerChat { .. })
        )
    }
}

/// The game after a request, or for a rematch the new game.
pub(super) type Answer = Result<Box<PublishedGame>, Trouble>;

pub(super) enum Report {
    /// A try went unanswered, and another follows.
    Delayed(Trouble),
    /// The request was answered, or given up.
    Done(Request, Answer),
}

pub(super) struct Courier {
    requests: Sender<Request>,
    reports: Job<Report>,
}

impl Courier {
    pub(super) fn start(api: &Api, game_id: &str, waker: &Waker) -> Courier {
        let api = api.clone();
        let game_id = game_id.to_owned();
        let (requests, waiting) = channel();
        let reports = Job::spawn(waker, move |job| {
            for request in waiting {
                let answer = deliver(&api, &game_id, &request, job);
                job.report(Report::Done(request, answer));
            }
        });
        Courier { requests, reports }
    }

    pub(super) fn send(&self, request: Request) {
        // The other end lives as long as this does.
        let _ = self.requests.send(request);
    }

    /// The oldest report not yet taken.
    pub(super) fn take(&self) -> Option<Report> {
        self.reports.take()
    }
}

fn deliver(api: &Api, game_id: &str, request: &Request, job: &Reporter<Report>) -> Answer {
    let mut tries_left = if request.is_chat() {
        TRIES_FOR_CHAT
    } else {
        TRIES_AFTER_LEAVING
    };
    let mut patience = FIRST_PATIENCE;
    loop {
        let answer = send_once(&api.within(patience), game_id, request);
        if request.is_chat() || job.stop.is_stopped() {
            tries_left -= 1;
        }
        match answer {
            Err(trouble) if trouble.may_pass() && tries_left > 0 => {
                job.report(Report::Delayed(trouble));
            }
            answer => return answer.map(Box::new),
        }
        patience = (patience + FIRST_PATIENCE).min(LONGEST_PATIENCE);
        std::thread::sleep(RESEND_AFTER);
    }
}

fn send_once(api: &Api, game_id: &str, request: &Request) -> Result<PublishedGame, Trouble> {
    match request {
        Request::Move(played) => api.post(&format!("games/{game_id}/moves"), played),
        Request::Command(command) => {
            let copy: PublishedGame = api.post(&format!("games/{game_id}/commands"), command)?;
            if matches!(command, GameCommand::Rematch | GameCommand::NextGame { .. }) {
                return api.game(copy.game.rematch.as_deref().unwrap_or(game_id));
            }
            Ok(copy)
        }
        Request::Join => api.post(&format!("games/{game_id}/join"), &()),
        Request::Check(_) => api.game(game_id),
    }
}
