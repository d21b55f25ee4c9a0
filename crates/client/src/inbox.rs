//! Who I am at the server used last, and what waits for me there.

use std::collections::HashSet;
use std::time::Duration;

use starhop_protocol::people::PlayerNews;
use starhop_table::printable;

use crate::job::{Job, Reporter, Waker};
use crate::net::Api;

const FIRST_RETRY: Duration = Duration::from_secs(1);
const LONGEST_RETRY: Duration = Duration::from_secs(60);

/// Something that an app should draw its player's attention to, once.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Alert {
    Nudge {
        text: String,
        /// The game's.
        link: String,
        /// Whether it matters even to someone who has that game in front of them.
        is_urgent: bool,
    },
    /// The link of the game that I have been waiting for. The app goes there.
    Summons(String),
}

#[derive(Default)]
pub(crate) struct Inbox {
    api: Option<Api>,
    pub(crate) is_wanted: bool,
    following: Option<Job<PlayerNews>>,
    /// `None` until the first has come.
    news: Option<PlayerNews>,
    /// Whether this app has asked to be paired. Another device's wait is no reason to leave what is on screen.
    pub(crate) is_awaiting: bool,
    /// The games that the app has been sent to, by a pool or by a tournament.
    answered_summonses: HashSet<String>,
}

impl Inbox {
    pub(crate) fn api(&self) -> Option<&Api> {
        self.api.as_ref()
    }

    pub(crate) fn news(&self) -> Option<&PlayerNews> {
        self.news.as_ref()
    }

    pub(crate) fn move_to(&mut self, api: Option<Api>, waker: &Waker) {
        let identity = |api: &Api| (api.server.clone(), api.me.clone());
        if self.api.as_ref().map(identity) != api.as_ref().map(identity) {
            *self = Inbox {
                is_wanted: self.is_wanted,
                api,
                ..Inbox::default()
            };
        }
        if self.is_wanted
            && self.following.is_none()
            && let Some(api) = self.api.clone()
        {
            self.following = Some(Job::spawn(waker, move |job| follow(&api, job)));
        }
    }

    pub(crate) fn stop_following(&mut self) {
        self.following = None;
    }

    pub(crate) fn alerts(&mut self) -> Vec<Alert> {
        let mut alerts = Vec::new();
        while let Some(news) = self.following.as_ref().and_then(Job::take) {
            self.take(news, &mut alerts);
        }
        alerts.extend(self.take_summons());
        alerts
    }

    pub(crate) fn waiting_games(&self) -> Vec<String> {
        let (Some(api), Some(news)) = (&self.api, &self.news) else {
            return Vec::new();
        };
        let waiting = news.games.iter().filter(|game| game.awaits_me);
        waiting.map(|game| api.link(&game.id)).collect()
    }

    fn take(&mut self, news: PlayerNews, alerts: &mut Vec<Alert>) {
        // What was waiting when the app began is only counted.
        let (Some(api), Some(old)) = (&self.api, self.news.replace(news.clone())) else {
            return;
        };
        if old.seek.is_some() && news.seek.is_none() && news.summons.is_none() {
            self.is_awaiting = false;
        }
        for nudge in news.nudges {
            if old.nudges.iter().all(|told| told.key != nudge.key) {
                alerts.push(Alert::Nudge {
                    text: printable(&nudge.text),
                    link: api.link(&nudge.game),
                    is_urgent: nudge.kind == "clock",
                });
            }
        }
    }

    pub(crate) fn take_call(&mut self, on_screen: Option<&str>) -> Option<String> {
        let (api, news) = (self.api.as_ref()?, self.news.as_ref()?);
        let call = news.call.clone()?;
        let is_on_screen = |id: &str| on_screen == Some(&api.link(id));
        let is_in_another = news
            .games
            .iter()
            .any(|game| game.id != call && is_on_screen(&game.id));
        if is_in_another || !self.answered_summonses.insert(call.clone()) || is_on_screen(&call) {
            return None;
        }
        Some(api.link(&call))
    }

    fn take_summons(&mut self) -> Option<Alert> {
        let game = self.news.as_ref()?.summons.clone()?;
        let link = self.api.as_ref()?.link(&game);
        if !self.is_awaiting || !self.answered_summonses.insert(game) {
            return None;
        }
        self.is_awaiting = false;
        Some(Alert::Summons(link))
    }
}

/// An older server has no news, and one that is on the wrong data may come back.
fn follow(api: &Api, job: &Reporter<PlayerNews>) {
    let mut path = "me/news".to_owned();
    let mut delay = FIRST_RETRY;
    while !job.stop.is_stopped() {
        match api.get::<PlayerNews>(&path) {
            Ok(news) => {
                path = format!("me/news?after={}", news.sequence);
                delay = FIRST_RETRY;
                job.report(news);
            }
            Err(trouble) => {
                if trouble.has_code("unauthorized") || trouble.has_code("banned") {
                    job.report(PlayerNews::default());
                }
                std::thread::sleep(delay);
                delay = LONGEST_RETRY.min(delay * 2);
            }
        }
    }
}
