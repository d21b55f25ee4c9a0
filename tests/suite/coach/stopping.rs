//! The coach's work ends when it is told to.

use starhop_ai::coach::{Reviewer, hint, hint_within};
use starhop_ai::{Computer, Limits, Stop};
use starhop_rules::{Game, Level};

use super::checker::check_hint;
use crate::support::sample_game;

/// The middle and the end of a game for each kind of search.
fn games() -> Vec<Game> {
    let mut games = Vec::new();
    for name in [
        "classic",
        "classic_players-1",
        "classic_players-6",
        "classic_pieces-15",
        "super_players-3_goal-locked",
        "capture",
        "capture_players-7",
    ] {
        let whole = sample_game(name);
        let length = whole.entries().len();
        games.push(whole.rewound(length / 2));
        games.push(whole.rewound(length - 9));
    }
    games
}

fn stopped() -> Stop {
    let stop = Stop::default();
    stop.stop();
    stop
}

#[test]
fn a_hint_that_is_cut_short_is_still_true() {
    for game in games() {
        check_hint(&game, &hint(&game, &stopped()).unwrap());
        let no_time = Limits::time(std::time::Duration::ZERO);
        check_hint(&game, &hint_within(&game, &no_time).unwrap());
    }
}

/// A search that missed the signal would never end.
#[test]
fn every_level_moves_when_stopped() {
    let endless = Limits::nodes(u64::MAX).with_stop(&stopped());
    for game in games() {
        for level in Level::ALL {
            assert!(Computer::new(level).choose(&game, 1, &endless).is_some());
        }
    }
}

#[test]
fn a_stopped_review_keeps_nothing_of_the_step_that_was_cut_short() {
    for game in games() {
        let stop = Stop::default();
        let mut reviewer = Reviewer::new(&game).with_stop(&stop);
        reviewer.step();
        stop.stop();
        assert_eq!(reviewer.step(), None);
        assert_eq!(reviewer.progress().0, 1);
        assert_eq!(reviewer.suspects(), []);
    }
}
