use starhop_rules::Seat;

use crate::Table;

/// A set of seats, a bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Seats(u64);

impl Seats {
    pub(crate) fn contains(self, seat: Seat) -> bool {
        self.0 & (1 << seat.index()) != 0
    }

    pub(crate) fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl FromIterator<Seat> for Seats {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Seats {
        let mut bits = 0;
        for seat in seats {
            bits |= 1 << seat.index();
        }
        Seats(bits)
    }
}

/// Who is asking what they may do: the seats that they hold, and what only a server knows.
///
/// ```
/// use starhop_rules::Seat;
/// use starhop_table::Standpoint;
///
/// let guest = Standpoint::online([Seat::FIRST]);
/// assert!(guest.holds(Seat::FIRST));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standpoint {
    pub(crate) is_online: bool,
    pub(crate) is_host: bool,
    pub(crate) own: Seats,
    pub(crate) hosts: Seats,
    pub(crate) is_host_away: bool,
    pub(crate) is_called_off: bool,
    /// The result changes its people's ratings.
    pub(crate) is_rated: bool,
    /// It is a game of a tournament, which has chosen its players.
    pub(crate) is_competing: bool,
    /// One player holds every seat of a side.
    pub(crate) sets_each: bool,
    /// Nobody sits in these.
    pub(crate) open: Seats,
    /// The open seats that are kept for someone else.
    pub(crate) reserved_for_others: Seats,
    /// The seats that are kept for this person: open ones, and those where the computer stands in.
    pub(crate) claimed: Seats,
    pub(crate) replaceable: Seats,
    /// The computer stands in for a person in these.
    pub(crate) stand_ins: Seats,
}

impl Standpoint {
    /// The people around one screen, who between them hold every seat that is not a computer's.
    pub fn local(table: &Table) -> Standpoint {
        let seats = table.game().rules().seats();
        Standpoint {
            own: seats
                .filter(|&seat| table.player(seat).is_person())
                .collect(),
            ..Standpoint::default()
        }
    }

    /// One person at a hosted game. With no seats, they are watching.
    pub fn online(own_seats: impl IntoIterator<Item = Seat>) -> Standpoint {
        Standpoint {
            is_online: true,
            own: own_seats.into_iter().collect(),
            ..Standpoint::default()
        }
    }

    /// Says whether this person is the game's host, and which seats the host holds.
    #[doc(hidden)]
    pub fn with_host(self, is_host: bool, seats: impl IntoIterator<Item = Seat>) -> Standpoint {
        Standpoint {
            is_host,
            hosts: seats.into_iter().collect(),
            ..self
        }
    }

    /// Says which seats wait for someone to join.
    #[doc(hidden)]
    pub fn with_open(self, seats: impl IntoIterator<Item = Seat>) -> Standpoint {
        Standpoint {
            open: seats.into_iter().collect(),
            ..self
        }
    }

    /// Says which seats are kept for this person, and which open ones for other people.
    #[doc(hidden)]
    pub fn with_claims(
        self,
        own: impl IntoIterator<Item = Seat>,
        reserved_for_others: impl IntoIterator<Item = Seat>,
    ) -> Standpoint {
        Standpoint {
            claimed: own.into_iter().collect(),
            reserved_for_others: reserved_for_others.into_iter().collect(),
            ..self
        }
    }

    /// Says in which seats the computer stands in for a person.
    #[doc(hidden)]
    pub fn with_stand_ins(self, seats: impl IntoIterator<Item = Seat>) -> Standpoint {
        Standpoint {
            stand_ins: seats.into_iter().collect(),
            ..self
        }
    }

    /// Says whether the host has been gone for so long that the others may fill open seats.
    #[doc(hidden)]
    pub fn with_host_away(self, is_host_away: bool) -> Standpoint {
        Standpoint {
            is_host_away,
            ..self
        }
    }

    /// Says whether the game was cancelled.
    #[doc(hidden)]
    pub fn with_called_off(self, is_called_off: bool) -> Standpoint {
        Standpoint {
            is_called_off,
            ..self
        }
    }

    /// Says whether it is a rated game between people.
    #[doc(hidden)]
    pub fn with_rated(self, is_rated: bool) -> Standpoint {
        Standpoint { is_rated, ..self }
    }

    /// Says whether it is a game of a tournament.
    #[doc(hidden)]
    pub fn with_competing(self, is_competing: bool) -> Standpoint {
        Standpoint {
            is_competing,
            ..self
        }
    }

    /// Says whether each side is one player's.
    #[doc(hidden)]
    pub fn with_sets_each(self, sets_each: bool) -> Standpoint {
        Standpoint { sets_each, ..self }
    }

    /// Says which seats are empty or abandoned, so that the computer could take them.
    #[doc(hidden)]
    pub fn with_replaceable(self, seats: impl IntoIterator<Item = Seat>) -> Standpoint {
        Standpoint {
            replaceable: seats.into_iter().collect(),
            ..self
        }
    }

    pub fn holds(&self, seat: Seat) -> bool {
        self.own.contains(seat)
    }
}
