//! Keeping up with the news of the server used last.

use crate::client::Client;
use crate::inbox::Alert;
use crate::keyring::Keyring;
use crate::net::Api;

#[doc(hidden)]
impl Client {
    /// From now on, keeps up with whichever server was used last. That shows me as online there.
    pub fn follow_news(&self) {
        self.inbox().is_wanted = true;
        let server = self.settings().server.clone();
        let known = Keyring::load(self)
            .tokens_for(&server, &server)
            .into_iter()
            .next();
        let saved = known.map(|me| Api::new(&server, Some(me)));
        self.set_server(self.server().or(saved));
    }

    /// Takes in the news.
    pub fn alerts(&self) -> Vec<Alert> {
        self.inbox().alerts()
    }

    /// The links of the games that wait for me, the most pressing first, without the one on screen.
    pub fn waiting_games(&self, on_screen: Option<&str>) -> Vec<String> {
        let mut links = self.inbox().waiting_games();
        links.retain(|link| Some(link.as_str()) != on_screen);
        links
    }

    /// The link of a tournament's new game, for the app to go to. It says so once, and not while another game of mine is on screen.
    pub fn take_call(&self, on_screen: Option<&str>) -> Option<String> {
        self.inbox().take_call(on_screen)
    }

    /// Whether I wait in a pool.
    pub fn is_seeking(&self) -> bool {
        self.inbox().news().is_some_and(|news| news.seek.is_some())
    }
}

impl Client {
    pub(crate) fn server(&self) -> Option<Api> {
        self.inbox().api().cloned()
    }

    pub(crate) fn set_server(&self, api: Option<Api>) {
        self.inbox().move_to(api, self.waker());
    }
}
