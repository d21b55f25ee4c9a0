//! How each person stands to a game, and so what they may do in it.

use starhop_rules::Seat;
use starhop_table::{Standpoint, Table};

use crate::{
    Allowed, Claim, ClaimKind, GamePermissions, OnlineGame, PublishedGame, SeatKind, SeatState,
};

impl PublishedGame {
    /// Works out `permissions` from the other fields. `table` is the one that they show.
    #[doc(hidden)]
    pub fn grant_permissions(&mut self, table: &Table) {
        let allowed = |player| Allowed::at(table, &self.standpoint(player));
        let seats = self.game.seats.iter().map(|seat| match &seat.player {
            Some(player) => allowed(Some(player)),
            None => Allowed::default(),
        });
        let claimants = self.claims.iter().map(|claim| &claim.player);
        let claimants = claimants.map(|player| (player.clone(), allowed(Some(player))));
        self.permissions = GamePermissions {
            seats: seats.collect(),
            claimants: claimants.collect(),
            host: allowed(Some(&self.game.host)),
            visitor: allowed(None),
        };
    }

    /// Like [`OnlineGame::standpoint`], with all that today's server tells.
    pub fn standpoint(&self, player: Option<&str>) -> Standpoint {
        let is_own = |claim: &Claim| Some(claim.player.as_str()) == player;
        let own = self.claimed_where(is_own);
        let others =
            self.claimed_where(|claim| claim.kind == ClaimKind::Reserved && !is_own(claim));
        let standpoint = self.game.standpoint(player);
        standpoint
            .with_claims(own, others)
            .with_stand_ins(self.claimed_where(|claim| claim.kind == ClaimKind::Replaced))
            .with_sets_each(self.sets_each)
            .with_host_away(self.host_away)
            .with_called_off(self.called_off)
            .with_competing(self.tournament.is_some())
            .with_rated(!self.ratings.is_empty())
    }

    fn claimed_where(&self, is_wanted: impl Fn(&Claim) -> bool) -> impl Iterator<Item = Seat> {
        let claims = self.claims.iter().filter(move |claim| is_wanted(claim));
        claims.filter_map(|claim| Seat::from_number(claim.seat))
    }
}

impl OnlineGame {
    /// How a player stands to this game, given their id if they have one.
    ///
    /// ```
    /// use starhop_protocol::{GameReport, OnlineGame, SeatState};
    /// use starhop_rules::Game;
    /// use starhop_table::Act;
    ///
    /// let seat = |id: &str| SeatState { player: Some(id.into()), ..SeatState::default() };
    /// let game = OnlineGame {
    ///     report: GameReport::of(&Game::new("classic".parse()?)),
    ///     seats: vec![seat("ada"), seat("bo")],
    ///     ..OnlineGame::default()
    /// };
    /// let table = game.to_table(0)?;
    /// assert!(table.permissions(&game.standpoint(Some("ada"))).allows(Act::Move));
    /// assert!(!table.permissions(&game.standpoint(Some("bo"))).allows(Act::Move));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn standpoint(&self, player: Option<&str>) -> Standpoint {
        let own = self.seats_where(|seat| player.is_some() && seat.player.as_deref() == player);
        let hosts = self.seats_where(|seat| seat.player.as_ref() == Some(&self.host));
        Standpoint::online(own)
            .with_host(player == Some(&self.host), hosts)
            .with_open(self.seats_where(|seat| seat.kind == SeatKind::Open))
            .with_replaceable(self.seats_where(|seat| seat.replaceable))
    }

    fn seats_where(&self, is_wanted: impl Fn(&SeatState) -> bool) -> impl Iterator<Item = Seat> {
        (1..)
            .zip(&self.seats)
            .filter(move |(_, state)| is_wanted(state))
            .filter_map(|(number, _)| Seat::from_number(number))
    }
}
