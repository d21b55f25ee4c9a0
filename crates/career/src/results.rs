//! Counting a person's games, and picking out their best.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use starhop_protocol::{FastWin, KindTally, LevelTally, Tally};
use starhop_rules::{Rules, Strength};
use starhop_words::Text;

use crate::ladder::level_info;
use crate::played::{Fate, Played};

const FASTEST_WINS_A_KIND: usize = 3;

pub(crate) fn tally<'a>(games: impl IntoIterator<Item = &'a Played>) -> Tally {
    let mut tally = Tally::default();
    for fate in games.into_iter().filter_map(Played::fate) {
        tally.games += 1;
        match fate {
            Fate::Won => tally.won += 1,
            Fate::Drawn => tally.drawn += 1,
            Fate::Lost => tally.lost += 1,
        }
    }
    tally
}

pub(crate) fn by_level(games: &[Played]) -> Vec<LevelTally> {
    let mut levels: BTreeMap<Strength, Vec<&Played>> = BTreeMap::new();
    for game in games {
        if let Some(level) = game.level() {
            levels.entry(level).or_default().push(game);
        }
    }
    let mut rows = Vec::new();
    for (level, games) in levels {
        let mut row = LevelTally::default();
        row.level = level_info(level);
        row.results = tally(games);
        rows.push(row);
    }
    rows
}

pub(crate) fn highest_level_beaten(games: &[Played]) -> Option<Strength> {
    let wins = games.iter().filter(|game| is_clean_win(game));
    wins.filter_map(Played::level).max()
}

fn is_clean_win(game: &Played) -> bool {
    game.fate() == Some(Fate::Won) && !game.sheet.is_aided && !game.sheet.is_set_up
}

/// The games under one set of rules.
pub(crate) struct Kind<'a> {
    rules: Rules,
    games: Vec<&'a Played>,
}

impl Kind<'_> {
    /// Most played first.
    pub(crate) fn all(games: &[Played]) -> Vec<Kind<'_>> {
        let mut kinds: Vec<Kind<'_>> = Vec::new();
        for game in games {
            let rules = game.sheet.rules;
            match kinds.iter_mut().find(|kind| kind.rules == rules) {
                Some(kind) => kind.games.push(game),
                None => kinds.push(Kind {
                    rules,
                    games: vec![game],
                }),
            }
        }
        kinds.sort_by_key(|kind| Reverse(kind.games.len()));
        kinds
    }

    pub(crate) fn tally(&self) -> KindTally {
        let mut row = KindTally::default();
        row.rules = self.rules.to_string();
        row.label = self.rules.label().to_string();
        row.results = tally(self.games.iter().copied());
        row
    }

    /// A short game of Capture is no feat, and nor is one that the other side gave up.
    pub(crate) fn fastest_wins(&self) -> Vec<FastWin> {
        let mut wins = self.games.clone();
        wins.retain(|game| {
            is_clean_win(game) && game.sheet.is_played_out && !self.rules.is_capture()
        });
        wins.sort_by_key(|game| moves_taken(game));
        wins.into_iter()
            .take(FASTEST_WINS_A_KIND)
            .map(fast_win)
            .collect()
    }
}

/// Those of the side's slowest seat.
fn moves_taken(game: &Played) -> u32 {
    let rules = &game.sheet.rules;
    let seats = rules.seats_of(rules.side(game.seat));
    let moves = seats.map(|seat| game.sheet.seats[seat.index()].moves);
    moves.max().unwrap_or(0)
}

fn fast_win(game: &Played) -> FastWin {
    let mut rivals: Vec<Text> = Vec::new();
    for name in game.rivals().map(|rival| rival.name.text()) {
        if !rivals.contains(&name) {
            rivals.push(name);
        }
    }
    let mut win = FastWin::default();
    win.game.clone_from(&game.id);
    win.date.clone_from(&game.day);
    win.rules = game.sheet.rules.to_string();
    win.label = game.sheet.rules.label().to_string();
    win.moves = moves_taken(game);
    win.against = Text::all_of(rivals).to_string();
    win
}
