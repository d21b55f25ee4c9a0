//! A valid mix of a preset and options.
//!
//! A new option needs a field here, a row in the table in `options`, and its words in the catalogue.
//! If it does not go with every other, it also needs a [`Conflict`].

pub(crate) mod labels;
pub(crate) mod named_table;
pub(crate) mod options;
pub(crate) mod text;

use std::ops::RangeInclusive;

use crate::{Point, Preset, Seat, Star};

/// The most seats whose homes can each have an extra row without overlapping.
const MOST_WITH_EXTRA_ROW: usize = 3;

/// The rules of one game. Every value of this type is a valid mix.
///
/// ```
/// use starhop_rules::Rules;
///
/// let rules: Rules = "Classic, hops=long, players=3".parse()?;
/// assert_eq!(rules.players(), 3);
/// assert!(rules.long_hops());
/// assert_eq!(rules.to_string(), "classic,players=3,hops=long");
/// # Ok::<(), starhop_rules::BadRules>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rules {
    preset: Preset,
    players: u8,
    teams: Teams,
    star: Star,
    pieces: Pieces,
    hops: Hops,
    corners: Corners,
    goal: Goal,
    win: Win,
    finish: Finish,
    turns: Turns,
    repetition: Repetition,
    /// The moves that each seat gets, or 0 for no limit.
    limit: u16,
    stall: Stall,
}

/// Which seats win and lose together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Teams {
    None,
    /// Pairs that sit across the board from each other.
    Opposite,
    /// Two sides of three.
    Alternate,
}

/// How many pieces a racing seat has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Pieces {
    Six,
    Ten,
    Fifteen,
}

impl Pieces {
    /// As many as fill a point.
    fn usual_on(star: Star) -> Pieces {
        if star == Star::SMALL {
            Pieces::Six
        } else {
            Pieces::Ten
        }
    }
}

/// How far away the piece that is hopped over may be.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Hops {
    Adjacent,
    Long,
}

/// What a piece may do in the points that are neither its home nor its target.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Corners {
    Open,
    /// It may hop through them, but not stop.
    Pass,
    Closed,
}

/// Whether a piece may leave its target again.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Goal {
    Free,
    Locked,
}

/// Which pieces fill a target.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Win {
    AllOwn,
    Filled,
}

/// Whether play goes on after the first seat has finished.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Finish {
    First,
    Places,
}

/// Whether the round in which the game is won is played out.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Turns {
    Free,
    Equal,
}

/// What the third occurrence of a position does.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Repetition {
    Off,
    End,
}

/// How a game that repetition or the limit has stopped is ranked.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Stall {
    Draw,
    Distance,
}

/// Values that are each valid alone, but do not go together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Conflict {
    NoOpposites { players: usize },
    NoAlternates { players: usize },
    SixOnFullBoard,
    FifteenOnSmallBoard,
    TooManyForExtraRow { star: Star, players: usize },
}

impl Rules {
    /// A preset as it comes, for two players.
    pub fn new(preset: Preset) -> Rules {
        let defaults = Rules {
            preset,
            players: 2,
            teams: Teams::None,
            star: Star::FULL,
            pieces: Pieces::Ten,
            hops: Hops::Adjacent,
            corners: Corners::Open,
            goal: Goal::Free,
            win: Win::AllOwn,
            finish: Finish::First,
            turns: Turns::Free,
            repetition: Repetition::Off,
            limit: 0,
            stall: Stall::Draw,
        };
        match preset {
            Preset::Classic | Preset::Capture => defaults,
            Preset::Tournament => Rules {
                win: Win::Filled,
                repetition: Repetition::End,
                limit: 150,
                stall: Stall::Distance,
                ..defaults
            },
            Preset::Super => Rules {
                hops: Hops::Long,
                corners: Corners::Pass,
                ..defaults
            },
        }
    }

    /// The preset that the options adjust.
    pub fn preset(&self) -> Preset {
        self.preset
    }

    /// Whether the game is Capture. Every other is a race.
    #[inline]
    pub fn is_capture(&self) -> bool {
        self.preset == Preset::Capture
    }

    /// The number of seats.
    #[inline]
    pub fn players(&self) -> usize {
        self.players.into()
    }

    /// Every seat, in turn order.
    pub fn seats(&self) -> impl DoubleEndedIterator<Item = Seat> + Clone + use<> {
        (0..self.players).map(Seat)
    }

    /// Every seat in turn order, beginning with this one.
    pub fn seats_from(&self, first: Seat) -> impl Iterator<Item = Seat> + Clone + use<> {
        (first.0..self.players).chain(0..first.0).map(Seat)
    }

    /// Whether seats play together, in [sides](Rules::sides) of two or three.
    #[inline]
    pub fn has_teams(&self) -> bool {
        self.teams != Teams::None
    }

    #[inline]
    pub(crate) fn side_count(&self) -> u8 {
        match self.teams {
            Teams::None => self.players,
            Teams::Opposite => self.players / 2,
            Teams::Alternate => 2,
        }
    }

    /// The board that the game is played on.
    #[inline]
    pub fn star(&self) -> Star {
        self.star
    }

    /// Another board comes with the pieces that fill its points.
    fn set_star(&mut self, star: Star) {
        if self.star != star {
            self.star = star;
            self.pieces = Pieces::usual_on(star);
        }
    }

    /// The pieces of each seat in a race.
    pub fn pieces(&self) -> usize {
        match self.pieces {
            Pieces::Six => 6,
            Pieces::Ten => 10,
            Pieces::Fifteen => 15,
        }
    }

    /// How deep each home and target is.
    #[inline]
    pub(crate) fn home_rows(&self) -> usize {
        match self.pieces {
            Pieces::Six => 3,
            Pieces::Ten => 4,
            Pieces::Fifteen => 5,
        }
    }

    /// Whether homes and targets reach a row beyond their points.
    #[inline]
    pub fn has_extra_row(&self) -> bool {
        self.home_rows() > self.star.point_rows()
    }

    /// Whether a piece may hop over a distant one (`hops=long`).
    pub fn long_hops(&self) -> bool {
        self.hops == Hops::Long
    }

    pub(crate) fn corners(&self) -> Corners {
        self.corners
    }

    pub(crate) fn locks_target(&self) -> bool {
        self.goal == Goal::Locked
    }

    /// Whether other seats' pieces count towards filling a target (`win=filled`).
    #[inline]
    pub fn blockers_fill(&self) -> bool {
        self.win == Win::Filled
    }

    pub(crate) fn plays_for_places(&self) -> bool {
        self.finish == Finish::Places
    }

    /// Whether the round in which the game is won is played out (`turns=equal`).
    #[inline]
    pub fn equal_turns(&self) -> bool {
        self.turns == Turns::Equal
    }

    /// Whether a position's third occurrence ends the game (`repetition=end`).
    pub fn ends_on_repetition(&self) -> bool {
        self.repetition == Repetition::End
    }

    /// The number of moves, by all seats together, that ends the game.
    pub fn move_limit(&self) -> Option<usize> {
        if self.limit == 0 {
            return None;
        }
        Some(usize::from(self.limit) * self.players())
    }

    /// Whether a stalled game is ranked by distance left, instead of drawn (`stall=distance`).
    pub fn stall_by_distance(&self) -> bool {
        self.stall == Stall::Distance
    }

    /// The point where a seat starts. Capture seats have none.
    #[inline]
    pub fn home(&self, seat: Seat) -> Option<Point> {
        use Point::{North, NorthEast, NorthWest, South, SouthWest};
        if self.is_capture() {
            return None;
        }
        let homes: &[Point] = match self.players {
            1 => &[South],
            2 => &[South, North],
            3 => &[South, NorthWest, NorthEast],
            4 => &[South, SouthWest, North, NorthEast],
            5 => &[South, SouthWest, NorthWest, North, NorthEast],
            _ => &Point::ALL,
        };
        homes.get(seat.index()).copied()
    }

    /// These rules for the nearest valid number of players, without the teams or the extra pieces
    /// that would not fit.
    pub fn for_players(&self, players: usize) -> Rules {
        let range = self.player_range();
        let mut rules = *self;
        rules.players = players.clamp(*range.start(), *range.end()) as u8;
        while let Some(conflict) = rules.conflict() {
            match conflict {
                Conflict::NoOpposites { .. } | Conflict::NoAlternates { .. } => {
                    rules.teams = Teams::None;
                }
                Conflict::SixOnFullBoard
                | Conflict::FifteenOnSmallBoard
                | Conflict::TooManyForExtraRow { .. } => {
                    rules.pieces = Pieces::usual_on(rules.star)
                }
            }
        }
        rules
    }

    /// Whether the first release can play these rules, and so read a record of them.
    #[doc(hidden)]
    pub fn is_in_first_release(&self) -> bool {
        let is_crowded = self.has_extra_row() && self.players() > 2;
        self.star == Star::FULL && !self.has_teams() && !self.equal_turns() && !is_crowded
    }

    fn player_range(&self) -> RangeInclusive<usize> {
        if self.is_capture() {
            2..=Seat::MOST
        } else {
            1..=Point::ALL.len()
        }
    }

    fn conflict(&self) -> Option<Conflict> {
        let players = self.players();
        let star = self.star;
        if self.teams == Teams::Opposite && players != 4 && players != 6 {
            return Some(Conflict::NoOpposites { players });
        }
        if self.teams == Teams::Alternate && players != 6 {
            return Some(Conflict::NoAlternates { players });
        }
        if self.pieces == Pieces::Six && star == Star::FULL {
            return Some(Conflict::SixOnFullBoard);
        }
        if self.pieces == Pieces::Fifteen && star == Star::SMALL {
            return Some(Conflict::FifteenOnSmallBoard);
        }
        if self.has_extra_row() && players > MOST_WITH_EXTRA_ROW {
            return Some(Conflict::TooManyForExtraRow { star, players });
        }
        None
    }
}

impl Default for Rules {
    fn default() -> Rules {
        Rules::new(Preset::Classic)
    }
}
