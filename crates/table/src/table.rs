use std::time::Duration;

use starhop_rules::{Action, Game, Illegal, Notation, Seat};

use crate::clocks::Clocks;
use crate::{
    Command, Event, Millis, Offer, OfferKind, Player, Refusal, TimeControl, share_of_clock,
};

/// A game with its players, clocks and standing offer.
///
/// A table starts asleep, with its clocks stopped, and time counts once [`Table::wake`] is called. No clock runs
/// before the first move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    game: Game,
    players: Vec<Player>,
    clocks: Option<Clocks>,
    offer: Option<Offer>,
    seed: u64,
    revision: u64,
    awake: bool,
    paused: bool,
}

impl Table {
    /// Seats without an entry in `players` get a person with no name. `seed` drives the computer seats.
    pub fn new(
        game: Game,
        mut players: Vec<Player>,
        clock: Option<TimeControl>,
        seed: u64,
    ) -> Table {
        players.resize(game.rules().players(), Player::default());
        let clocks = clock.map(|control| Clocks::new(control, players.len()));
        let revision = game.entries().len() as u64;
        Table {
            game,
            players,
            clocks,
            offer: None,
            seed,
            revision,
            awake: false,
            paused: false,
        }
    }

    /// Restores each seat's time on a table that is being loaded.
    pub fn with_time_left(mut self, times: &[Millis]) -> Table {
        let clocks = self.clocks.iter_mut().flat_map(|clocks| &mut clocks.left);
        clocks.zip(times).for_each(|(left, &time)| *left = time);
        self
    }

    /// Restores the revision and the standing offer of a table that is being loaded.
    pub fn with_revision(self, revision: u64, offer: Option<Offer>) -> Table {
        Table {
            revision,
            offer,
            ..self
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn players(&self) -> &[Player] {
        &self.players
    }

    pub fn player(&self, seat: Seat) -> &Player {
        static NOBODY: Player = Player {
            name: String::new(),
            level: None,
        };
        self.players.get(seat.index()).unwrap_or(&NOBODY)
    }

    pub fn seat_player(&mut self, seat: Seat, player: Player) {
        if let Some(sitting) = self.players.get_mut(seat.index()) {
            *sitting = player;
            self.offer = None;
        }
    }

    pub fn offer(&self) -> Option<&Offer> {
        self.offer.as_ref()
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn time_control(&self) -> Option<TimeControl> {
        self.clocks.as_ref().map(|clocks| clocks.control)
    }

    pub fn time_left(&self, seat: Seat, now: Millis) -> Option<Millis> {
        self.clocks.as_ref()?.left(seat, now)
    }

    /// When the running clock reaches zero. Call [`Table::tick`] then.
    pub fn deadline(&self) -> Option<Millis> {
        self.clocks
            .as_ref()?
            .deadline()
            .map(|(_, deadline)| deadline)
    }

    /// How long a computer seat to move may think so that its clock lasts, if it has one.
    pub fn thinking_time(&self, now: Millis) -> Option<Duration> {
        let left = Duration::from_millis(self.time_left(self.game.turn()?, now)?);
        Some(share_of_clock(
            left,
            self.time_control()?
                .increment
                .map_or(left, Duration::from_millis),
        ))
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    /// Lets time count from `now`.
    pub fn wake(&mut self, now: Millis) {
        self.awake = true;
        self.run_clock(now);
    }

    /// Stops or restarts the clocks. Nobody moves meanwhile.
    pub fn set_paused(&mut self, paused: bool, now: Millis) {
        self.paused = paused;
        self.run_clock(now);
    }

    fn run_clock(&mut self, now: Millis) {
        let runs = self.awake && !self.paused && self.game.move_count() > 0;
        if let Some(clocks) = &mut self.clocks {
            clocks.switch_to(self.game.turn().filter(|_| runs), now);
        }
    }

    /// Times out the seat to move if its clock has run down.
    pub fn tick(&mut self, now: Millis) -> Option<Event> {
        let (seat, _) = self
            .clocks
            .as_ref()?
            .deadline()
            .filter(|&(_, deadline)| deadline <= now)?;
        self.replay(Action::Timeout(seat), now).ok()
    }

    /// Carries out a seat's command, or refuses it and changes nothing.
    pub fn apply(&mut self, seat: Seat, command: Command, now: Millis) -> Result<Event, Refusal> {
        let turn = self.game.turn().ok_or(Illegal::GameOver)?;
        match command {
            Command::Move(_) if seat != turn => Err(Refusal::NotYourTurn),
            _ if !self.game.is_playing(seat) => Err(Illegal::NotPlaying(seat).into()),
            Command::Move(_) if self.paused => Err(Refusal::Paused),
            _ if self.deadline().is_some_and(|deadline| deadline <= now) => Err(Refusal::OutOfTime),
            Command::Move(written) => {
                // A draw offer is refused by the move of a person who has not agreed, unless that is a forced pass.
                let is_choice = self.player(seat).is_person() && written != Notation::PASS;
                let stands = |offer: &Offer| {
                    offer.kind == OfferKind::Draw && (!is_choice || offer.agreed.contains(&seat))
                };
                let kept = self.offer.clone().filter(stands);
                self.replay(Action::Move(written), now)?;
                self.offer = kept.filter(|_| self.game.is_playing(seat));
                self.adjust_clocks(now, |clocks| clocks.credit(seat));
                Ok(Event::Played)
            }
            Command::Resign => self.replay(Action::Resign(seat), now),
            Command::Offer(kind) => self.agree(seat, kind, now),
            Command::Decline => self
                .offer
                .take()
                .map(|_| Event::Declined)
                .ok_or(Refusal::NoOffer),
        }
    }

    fn agree(&mut self, seat: Seat, kind: OfferKind, now: Millis) -> Result<Event, Refusal> {
        let standing = self.offer.clone().filter(|offer| offer.kind == kind);
        let mut offer = standing.unwrap_or(Offer {
            kind,
            by: seat,
            agreed: Vec::new(),
        });
        let own_move = self
            .game
            .entries()
            .iter()
            .rposition(|entry| entry.turn == offer.by && entry.as_move().is_some());
        if kind == OfferKind::Takeback && own_move.is_none() {
            return Err(Refusal::NothingToTakeBack);
        }
        if !offer.agreed.contains(&seat) {
            offer.agreed.push(seat);
        }
        let has_a_say = |&seat: &Seat| self.game.is_playing(seat) && self.player(seat).is_person();
        if !self
            .game
            .rules()
            .seats()
            .filter(has_a_say)
            .all(|seat| offer.agreed.contains(&seat))
        {
            self.offer = Some(offer);
            return Ok(Event::Offered);
        }
        match (kind, own_move) {
            (OfferKind::Takeback, Some(entries)) => Ok(self.rewind(entries, now)),
            _ => self.replay(Action::Draw, now),
        }
    }

    /// Plays an action on nobody's behalf and with no time credited, as redo does.
    pub fn replay(&mut self, action: Action<Notation>, now: Millis) -> Result<Event, Refusal> {
        self.game.play(action)?;
        self.changed(now);
        Ok(Event::Played)
    }

    /// Goes back to the first `entries` entries without asking anyone, as a local undo does.
    pub fn rewind(&mut self, entries: usize, now: Millis) -> Event {
        self.game = self.game.rewound(entries);
        self.changed(now);
        self.adjust_clocks(now, Clocks::refill);
        Event::TakenBack
    }

    fn changed(&mut self, now: Millis) {
        self.revision += 1;
        self.offer = None;
        self.run_clock(now);
    }

    fn adjust_clocks(&mut self, now: Millis, adjust: impl FnOnce(&mut Clocks)) {
        if let Some(clocks) = &mut self.clocks {
            clocks.switch_to(None, now);
            adjust(clocks);
        }
        self.run_clock(now);
    }
}
