//! A game refereed by a server. The session holds a copy, and only the server's word changes it.

use starhop_format::Record;
use starhop_protocol::GameCommand;

use super::{Host, Session, sentence};
use crate::Client;
use crate::online::{Connection, Joined, News};

impl Session {
    pub(crate) fn online(client: &Client, joined: Joined) -> Result<Session, String> {
        let table = joined
            .game
            .to_table(client.time.now())
            .map_err(|error| format!("the server sent a game that cannot be played: {error}"))?;
        let mut session = Session::new(
            client,
            Record::new(table),
            Host::Online(Box::new(Connection::new(client, joined))),
        );
        session.keep_if_finished();
        Ok(session)
    }

    pub(super) fn connection(&self) -> Option<&Connection> {
        if let Host::Online(connection) = &self.host {
            Some(connection)
        } else {
            None
        }
    }

    pub(super) fn command(&mut self, command: GameCommand) -> Result<(), String> {
        self.connection()
            .map(|connection| connection.send_command(command))
            .ok_or_else(|| "this game is not online".into())
    }

    pub(super) fn chat(&mut self, text: String) -> Result<(), String> {
        self.command(GameCommand::Chat {
            text,
            key: Some(rand::random::<u64>().to_string()),
        })
    }

    pub(super) fn poll_online(&mut self) {
        while let Host::Online(connection) = &mut self.host
            && let Some(news) = connection.take_news()
        {
            let outcome = match news {
                News::Changed => connection
                    .game()
                    .to_table(self.client.time.now())
                    .map_err(|error| error.to_string())
                    .map(|table| {
                        let old = std::mem::replace(&mut self.record.table, table);
                        if old.game() != self.game() {
                            self.moved_on_from(old.game());
                            self.keep_if_finished();
                        }
                    }),
                News::Rematch(joined) => {
                    Session::online(&self.client, *joined).map(|rematch| *self = rematch)
                }
                News::Refused(reason) => Err(reason),
            };
            outcome
                .err()
                .into_iter()
                .for_each(|reason| self.notify(&sentence(&reason)));
        }
    }

    /// Puts a finished game that I played in the library, once.
    fn keep_if_finished(&mut self) {
        let played = self.game().ending().is_some()
            && self.game().rules().seats().any(|seat| self.is_mine(seat));
        let Some(link) = self.connection().filter(|_| played).map(Connection::link) else {
            return;
        };

        if let Err(error) = self.client.keep(&link, &self.record.table) {
            self.notify(&format!(
                "The game is on the server, but not in your library. {error}"
            ));
        }
    }
}
