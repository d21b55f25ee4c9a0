//! One finished game, as one of its people saw it.

use starhop_format::{Scoresheet, SeatScore};
use starhop_rules::{Seat, Strength};

/// A game in somebody's career.
#[derive(Clone, Debug, PartialEq)]
pub struct Played {
    pub id: String,
    /// When it ended, in microseconds since 1970.
    pub time: i64,
    /// Such as `2026-12-25`.
    pub day: String,
    pub sheet: Scoresheet,
    /// One of theirs.
    pub seat: Seat,
}

/// How a game went for one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fate {
    Won,
    /// First place was shared.
    Drawn,
    Lost,
}

impl Fate {
    /// `None` for a game with no result, and for solitaire.
    pub(crate) fn of(sheet: &Scoresheet, seat: Seat) -> Option<Fate> {
        let place = sheet.seats.get(seat.index())?.place?;
        let best_rival = sheet
            .rivals_of(seat)
            .filter_map(|rival| rival.place)
            .min()?;
        Some(match (place, best_rival) {
            (1, 1) => Fate::Drawn,
            (1, _) => Fate::Won,
            _ => Fate::Lost,
        })
    }
}

impl Played {
    pub(crate) fn fate(&self) -> Option<Fate> {
        Fate::of(&self.sheet, self.seat)
    }

    /// For a game that has a [fate](Played::fate), which shows that the seat is at the table.
    pub(crate) fn own(&self) -> &SeatScore {
        &self.sheet.seats[self.seat.index()]
    }

    pub(crate) fn rivals(&self) -> impl Iterator<Item = &SeatScore> + Clone {
        self.sheet.rivals_of(self.seat)
    }

    /// The rivals' levels, if they are all computers.
    pub(crate) fn rival_levels(&self) -> Option<Vec<Strength>> {
        self.rivals().map(|rival| rival.strength).collect()
    }

    /// The strongest of those.
    pub(crate) fn level(&self) -> Option<Strength> {
        self.rival_levels()?.into_iter().max()
    }
}
