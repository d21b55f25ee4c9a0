//! What holds for the table now, and would otherwise go unsaid.

use starhop_protocol::PublishedGame;
use starhop_protocol::tournaments::Competition;
use starhop_rules::Seat;
use starhop_table::{Happening, HappeningKind, printable};
use starhop_words::{Text, text};

use super::host::Host;
use super::state::Play;
use crate::net::Connection;

impl Play {
    /// The most pressing first.
    pub(super) fn news(&self) -> Vec<String> {
        let record = self.host.record();
        let published = self.published();
        let mut news = Vec::new();
        if self.is_halted() {
            news.push(text!("news-server-halted"));
        }
        news.extend(self.own_claim());
        news.extend(self.own_team());
        if let Some(local) = self.host.local()
            && local.keeper().is_protecting()
        {
            news.push(text!("news-game-stays-whole"));
        }
        let (arrivals, others): (Vec<Happening>, Vec<Happening>) = self
            .happenings()
            .into_iter()
            .partition(|happening| happening.kind == HappeningKind::Joined);
        news.extend(others.iter().map(|other| record.happening_text(other)));
        news.extend(self.awaited_answers());
        news.extend(record.limit_warning(published.and_then(|game| game.move_cap)));
        news.extend(arrivals.iter().map(|joined| record.happening_text(joined)));
        let lines = news.iter().map(|line| printable(&line.to_string()));
        lines.collect()
    }

    pub(super) fn published(&self) -> Option<&PublishedGame> {
        self.host.connection().map(Connection::copy)
    }

    /// An online clock cannot be paused.
    pub(super) fn clock_runs_on(&self) -> bool {
        self.host.connection().is_some() && self.table().deadline().is_some()
    }

    pub(super) fn competition(&self) -> Option<&Competition> {
        self.published()?.tournament.as_ref()
    }

    /// Whether the game is waiting for a server that cannot store moves.
    pub(super) fn is_halted(&self) -> bool {
        self.game().ending().is_none() && self.published().is_some_and(|game| game.halted)
    }

    /// Who is out comes first, and otherwise the newest.
    fn happenings(&self) -> Vec<Happening> {
        let mut happenings = match self.published() {
            Some(published) => published.happenings(self.table()),
            None => self.table().happenings(),
        };
        let me = self.host.standpoint();
        let replaced = self.seats_to_reclaim();
        happenings.retain(|happening| match happening.kind {
            HappeningKind::Joined => !me.holds(happening.seat),
            HappeningKind::Moved => self.game().move_count() == 0,
            // My own is told in other words, for as long as it lasts.
            HappeningKind::Replaced => !replaced.contains(&happening.seat),
            _ => true,
        });
        happenings.reverse();
        happenings.sort_by_key(|happening| !puts_someone_out(happening.kind));
        happenings
    }

    fn seats_to_reclaim(&self) -> Vec<Seat> {
        let me = self.host.standpoint();
        self.table().seats_to_reclaim(&me).collect()
    }

    /// That a seat is kept for me while I am not in it.
    fn own_claim(&self) -> Option<Text> {
        if !self.seats_to_reclaim().is_empty() {
            return Some(text!("news-my-seat-replaced"));
        }
        let connection = self.host.connection()?;
        let seats = self.game().rules().seats();
        let mut reservations = seats
            .filter(|&seat| self.game().is_playing(seat))
            .filter_map(|seat| connection.reservation(seat));
        reservations
            .any(|claim| Some(claim.player.as_str()) == connection.my_id())
            .then(|| text!("news-my-seat-reserved"))
    }

    /// Which team I am on, until I have moved, and what would fix the seats.
    fn own_team(&self) -> Vec<Text> {
        let game = self.game();
        let (Host::Online(remote), Some(seat)) = (&self.host, self.host.first_own_seat()) else {
            return Vec::new();
        };
        let has_moved = game.entries().iter().any(|entry| entry.turn == seat);
        let has_partners = game.rules().has_teams() && self.host.sets_of(seat).len() == 1;
        if !has_partners || has_moved || game.ending().is_some() {
            return Vec::new();
        }
        let team = game.rules().side(seat).label();
        let mut news = vec![match remote.partners().names() {
            Some(names) => text!("news-my-team-with", team = team, names = names),
            None => text!("news-my-team", team = team),
        }];
        if game.turn() == Some(seat) && !self.host.permissions().choosable().is_empty() {
            news.push(text!("news-seats-still-open"));
        }
        news
    }

    /// Who has yet to answer the standing offer, unless it is me.
    fn awaited_answers(&self) -> Option<Text> {
        let table = self.table();
        let offer = table.offer()?;
        let me = self.host.standpoint();
        let mut names = Vec::new();
        for seat in self.game().rules().seats() {
            let is_asked = self.game().is_contending(seat) && table.player(seat).is_person();
            if !is_asked || offer.agreed.contains(&seat) {
                continue;
            }
            if me.holds(seat) {
                return None;
            }
            let name = self.host.record().player_name(seat);
            if !names.contains(&name) {
                names.push(name);
            }
        }
        Some(text!("news-awaiting-answer", names = Text::list(names)))
    }
}

fn puts_someone_out(kind: HappeningKind) -> bool {
    use HappeningKind::{Replaced, Resigned, TimedOut};
    matches!(kind, Resigned | TimedOut | Replaced)
}
