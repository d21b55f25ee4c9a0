//! A new tournament, from a request.

use std::ops::RangeInclusive;

use jiff::Timestamp;
use starhop_career::check_fair;
use starhop_protocol::tournaments::NewTournament;
use starhop_rules::{Preset, RuleOption, Rules};
use starhop_table::{Millis, TimeControl};
use starhop_tournament::{System, Terms, Tournament};
use starhop_words::{Text, text};

use super::organised::Organised;
use crate::error::{Answer, ApiError};
use crate::games::UNHURRIED;
use crate::ids::{PlayerId, TournamentId};
use crate::limits::TOURNAMENT_NAME_CHARACTERS;
use crate::players::checked_name;

const USUAL_NO_SHOW: Millis = 120_000;
// In seconds.
const FORTNIGHT: u32 = 14 * 24 * 60 * 60;
const NO_SHOWS: RangeInclusive<u32> = 10..=FORTNIGHT;
const PAUSES: RangeInclusive<u32> = 0..=FORTNIGHT;
/// A time that was typed to the minute may have passed by so many seconds.
const JUST_NOW: i64 = 120;
/// In characters. The rest of a longer one is ignored.
const LONGEST_NONCE: usize = 40;

pub(super) fn requested(request: &NewTournament, organiser: PlayerId) -> Answer<Organised> {
    let name = checked_name(&request.name, TOURNAMENT_NAME_CHARACTERS)?;
    arranged(name, request, organiser).map_err(ApiError::invalid)
}

fn arranged(name: String, request: &NewTournament, organiser: PlayerId) -> Result<Organised, Text> {
    let rules = read_rules(request)?;
    let clock = request
        .clock
        .as_deref()
        .map(TimeControl::parse)
        .transpose()
        .map_err(|bad| bad.text())?;
    if request.rated {
        check_fair(&rules)?;
        if clock.is_none() || request.on_boards {
            return Err(text!("tournament-rated-needs-clock"));
        }
    }
    let terms = Terms::new(
        System::parse(&request.system)?,
        rules.sides().len(),
        request.rounds,
    )?;
    let mut play = Tournament::new(terms, rand::random());
    play.is_on_boards = request.on_boards;
    let unhurried = clock
        .map(|clock| clock.base())
        .filter(|&base| base > UNHURRIED);
    Ok(Organised {
        id: TournamentId::random(),
        name,
        creation_nonce: read_nonce(&organiser, request.nonce.as_deref()),
        organiser,
        rules: rules.to_string(),
        clock: clock.map(|clock| clock.to_string()),
        is_rated: request.rated,
        is_public: request.public,
        pause: read_seconds("pause", request.pause, PAUSES)?.unwrap_or(0),
        no_show: read_seconds("no_show", request.no_show, NO_SHOWS)?
            .or(unhurried)
            .unwrap_or(USUAL_NO_SHOW),
        start_time: read_start(request.starts_at.as_deref())?,
        is_held: false,
        next_round_at: None,
        nonces: Vec::new(),
        play,
    })
}

fn read_rules(request: &NewTournament) -> Result<Rules, Text> {
    let mut written = request
        .rules
        .clone()
        .unwrap_or_else(|| Preset::Tournament.name().to_owned());
    let mut rules = written.parse::<Rules>().map_err(|bad| bad.text())?;
    if let Some(players) = request.players {
        rules = rules
            .with(RuleOption::Players, &players.to_string())
            .map_err(|bad| bad.text())?;
    }
    if let Some(options) = request
        .options
        .as_deref()
        .filter(|options| !options.trim().is_empty())
    {
        written = format!("{rules},{options}");
        rules = written.parse::<Rules>().map_err(|bad| bad.text())?;
    }
    Ok(rules)
}

fn read_seconds(
    field: &str,
    given: Option<u32>,
    allowed: RangeInclusive<u32>,
) -> Result<Option<Millis>, Text> {
    if given.is_some_and(|seconds| !allowed.contains(&seconds)) {
        return Err(text!(
            "tournament-bad-seconds",
            field = field,
            least = *allowed.start(),
            most = *allowed.end()
        ));
    }
    Ok(given.map(|seconds| Millis::from(seconds) * 1_000))
}

/// As Unix time.
pub(super) fn read_start(given: Option<&str>) -> Result<Option<i64>, Text> {
    let Some(written) = given else {
        return Ok(None);
    };
    let time: Timestamp = written.parse().map_err(|_| text!("tournament-bad-time"))?;
    if time.as_second() < Timestamp::now().as_second() - JUST_NOW {
        return Err(text!("tournament-time-passed"));
    }
    Ok(Some(time.as_second()))
}

pub(super) fn read_nonce(sender: &PlayerId, given: Option<&str>) -> Option<String> {
    given.map(|nonce| format!("{sender}:{nonce:.LONGEST_NONCE$}"))
}
