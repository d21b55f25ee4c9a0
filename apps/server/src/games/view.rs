//! Turns a hosted game into the message that shows it. This is where its texts become words.

use axum::extract::ws::Utf8Bytes;
use starhop_protocol::{
    Claim, ClaimKind, GameReport, NewsItem, OfferInfo, OnlineGame, PublishedGame, SeatKind,
    SeatState, ServerFrame, TeamState,
};
use starhop_rules::{Seat, Strength};
use starhop_table::{Millis, Player, Time};
use starhop_words::{Text, say, text};

use super::holder::Holder;
use super::hosted::Hosted;
use super::presence::Presence;
use super::updates::{Mark, Update};
use crate::board::board;
use crate::limits::MOVES_A_GAME;

pub(super) fn frame(message: &ServerFrame) -> Utf8Bytes {
    let mut json = serde_json::to_string(message).unwrap_or_default();
    // Every game in memory keeps its latest frame, and up to half of a grown string is spare.
    json.shrink_to_fit();
    json.into()
}

/// The frame for a reader who has the game as far as `known`, or not at all.
pub(super) fn update_for(
    known: Option<Mark>,
    hosted: &Hosted,
    presence: &Presence,
    sequence: u64,
    time: &Time,
) -> Update {
    let mark = Mark::of(hosted);
    let kept = known.and_then(|known| known.kept_in(mark));
    let game = published(hosted, kept.unwrap_or(0), presence, sequence, time);
    let content = match kept {
        Some(kept) => ServerFrame::changes(kept, game),
        None => ServerFrame::Game { game: game.into() },
    };
    Update {
        sequence,
        since: kept.and(known),
        mark,
        frame: frame(&content),
    }
}

/// The lists of moves leave out the first `kept` entries.
pub(super) fn published(
    hosted: &Hosted,
    kept: usize,
    presence: &Presence,
    sequence: u64,
    time: &Time,
) -> PublishedGame {
    let now = time.now();
    let record = &hosted.record;
    let clock = hosted.table().time_control();
    let mut shown = PublishedGame::from(online_game(hosted, kept, presence, sequence, now));
    shown.labels = labels(hosted);
    shown.rounds = hosted.game().rounds_after(kept).collect();
    shown.offers = hosted.state.offers;
    shown.news = news(hosted);
    shown.claims = claims(hosted);
    shown.host_away = presence.is_host_away(hosted, now);
    shown.called_off = record.is_called_off();
    shown.halted = time.is_held();
    shown.game.clock_running &= !shown.halted;
    shown.clock_label = clock.map(|clock| clock.label().to_string());
    shown.solitaire = record.solitaire_score();
    shown.move_cap = Some(MOVES_A_GAME);
    shown.tags = record.tags.iter().cloned().collect();
    shown.teams = teams(hosted);
    shown.sets_each = hosted.state.sets_each;
    shown.levels = levels(hosted);
    shown.rated = record.lone_person().map(|_| record.is_rated());
    if hosted.state.is_rated {
        shown.rated = Some(true);
        shown.ratings = hosted.seat_ratings();
    }
    shown.tournament = hosted.state.competition.as_deref().cloned();
    shown.head_start = record.head_start_text().map(|words| words.to_string());
    shown.grant_permissions(hosted.table());
    shown
}

fn online_game(
    hosted: &Hosted,
    kept: usize,
    presence: &Presence,
    sequence: u64,
    now: Millis,
) -> OnlineGame {
    let game = hosted.game();
    let table = hosted.table();
    let movers = game
        .entries()
        .iter()
        .skip(kept)
        .map(|entry| entry.turn.number());
    let seats = hosted
        .seats()
        .map(|(seat, holder)| seat_state(hosted, presence, seat, holder, now));
    let report = GameReport {
        ended: hosted.record.ending().map(|end| end.name().to_owned()),
        ..GameReport::after(game, kept)
    };
    OnlineGame {
        id: hosted.id.to_string(),
        revision: table.revision(),
        sequence,
        report,
        movers: movers.collect(),
        board: board(game),
        seats: seats.collect(),
        host: hosted.state.host.to_string(),
        public: hosted.is_public,
        clock: table.time_control().map(|clock| clock.to_string()),
        clock_running: table.deadline().is_some(),
        offer: table.offer().map(OfferInfo::of),
        notice: notice(hosted).map(|notice| notice.to_string()),
        spectators: presence.spectators(hosted),
        chat_count: hosted.state.chat_count,
        rematch: hosted.state.rematch.clone().map(String::from),
    }
}

fn seat_state(
    hosted: &Hosted,
    presence: &Presence,
    seat: Seat,
    holder: &Holder,
    now: Millis,
) -> SeatState {
    let table = hosted.table();
    let (kind, connected) = match holder {
        Holder::Open | Holder::Reserved(_) => (SeatKind::Open, false),
        Holder::Person(player) => (SeatKind::Person, presence.is_connected(player)),
        Holder::Computer => (SeatKind::Computer, true),
    };
    let name = if holder.is_open() {
        String::new()
    } else {
        hosted.record.seat_name(seat).to_string()
    };
    SeatState {
        kind,
        name,
        player: holder.person().cloned().map(String::from),
        level: table.player(seat).level.map(|level| level.to_string()),
        connected,
        replaceable: presence.is_replaceable(hosted, seat, now),
        place: hosted.game().place(seat),
        time_left: table.time_left(seat, now),
    }
}

fn labels(hosted: &Hosted) -> Vec<String> {
    let mut labels = Vec::new();
    for ((_, holder), name) in hosted.seats().zip(hosted.record.distinct_names()) {
        labels.push(match holder {
            Holder::Open => say!("name-open"),
            Holder::Reserved(_) => say!("name-reserved", name = name),
            Holder::Person(_) | Holder::Computer => name.to_string(),
        });
    }
    labels
}

fn levels(hosted: &Hosted) -> Vec<Option<usize>> {
    let table = hosted.table();
    if table.players().iter().all(Player::is_person) {
        return Vec::new();
    }
    let seats = hosted.game().rules().seats();
    seats
        .map(|seat| table.strength(seat).map(Strength::number))
        .collect()
}

fn teams(hosted: &Hosted) -> Vec<TeamState> {
    let game = hosted.game();
    let mut teams = Vec::new();
    if !game.rules().has_teams() {
        return teams;
    }
    for side in game.rules().sides() {
        let mut holders = game
            .rules()
            .seats_of(side)
            .filter_map(|seat| hosted.holder(seat));
        let name = if holders.any(Holder::is_open) {
            side.label()
        } else {
            hosted.record.side_name(side)
        };
        teams.push(TeamState::new(game, side, name.to_string()));
    }
    teams
}

fn news(hosted: &Hosted) -> Vec<NewsItem> {
    let mut news = Vec::new();
    for happening in hosted.happenings() {
        let name = hosted.record.happening_name(&happening).to_string();
        let text = hosted.record.happening_text(&happening).to_string();
        news.push(NewsItem::new(&happening, name, text));
    }
    news
}

fn claims(hosted: &Hosted) -> Vec<Claim> {
    let mut claims = Vec::new();
    for (seat, holder) in hosted.seats() {
        let Some(player) = hosted.claimant(seat) else {
            continue;
        };
        let kind = if holder.is_open() {
            ClaimKind::Reserved
        } else {
            ClaimKind::Replaced
        };
        let name = hosted.table().player(seat).name.clone();
        claims.push(Claim::new(kind, seat, player.to_string(), name));
    }
    claims
}

fn notice(hosted: &Hosted) -> Option<Text> {
    let record = &hosted.record;
    if let Some(outcome) = record.outcome() {
        return Some(outcome.text());
    }
    if hosted.is_on_trial() && hosted.is_full() {
        return Some(text!("notice-on-trial"));
    }
    if let Some(competition) = &hosted.state.competition
        && hosted.awaits_first_move()
    {
        return Some(competition.first_move_notice());
    }
    let warning = record.limit_warning(Some(MOVES_A_GAME));
    warning.or_else(|| record.blockade_text())
}
