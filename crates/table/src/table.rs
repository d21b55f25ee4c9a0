use std::time::Duration;

use starhop_rules::{Action, Game, Illegal, Notation, Seat, Strength};

use crate::clocks::Clocks;
use crate::{
    Command, Event, Millis, Offer, OfferKind, Player, Refusal, TimeControl, share_of_clock,
};

/// A game with its players, clocks and standing offer.
///
/// A table starts asleep, with its clocks stopped, and time counts once [`Table::wake`] is called.
/// No clock runs before the first move.
///
/// ```
/// use starhop_rules::{Ending, Game, Seat};
/// use starhop_table::{Command, Table};
///
/// let clock = Some("15s/move".parse()?);
/// let mut table = Table::new(Game::new("classic".parse()?), Vec::new(), clock, 0);
/// table.wake(0);
/// table.apply(Seat::FIRST, Command::Move("j4-k5".parse()?), 1_000)?;
/// assert_eq!(table.deadline(), Some(16_000));
///
/// table.tick(16_000);
/// assert_eq!(table.game().ending(), Some(Ending::Timeout));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    game: Game,
    players: Vec<Player>,
    /// By seat. A [`Player`] holds only the nearest name.
    strengths: Vec<Option<Strength>>,
    clocks: Option<Clocks>,
    offer: Option<Offer>,
    seed: u64,
    revision: u64,
    awake: bool,
    paused: bool,
}

impl Table {
    /// Seats without an entry in `players` get a person with no name. `seed` drives the computers.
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
            strengths: players.iter().map(Player::named_strength).collect(),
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
        if let Some(clocks) = &mut self.clocks {
            clocks.restore(times);
        }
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

    /// Puts another game in the place of this one, and changes nothing else.
    #[doc(hidden)]
    pub fn exchange_game(&mut self, game: Game) -> Game {
        std::mem::replace(&mut self.game, game)
    }

    /// By seat.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// A seat that is not at the table gives a person with no name.
    pub fn player(&self, seat: Seat) -> &Player {
        static NOBODY: Player = Player {
            name: String::new(),
            level: None,
        };
        self.players.get(seat.index()).unwrap_or(&NOBODY)
    }

    /// Puts someone else in a seat. The standing offer lapses, since they have not seen it.
    pub fn seat_player(&mut self, seat: Seat, player: Player) {
        if let Some(sitting) = self.players.get_mut(seat.index()) {
            self.strengths[seat.index()] = player.named_strength();
            *sitting = player;
            self.offer = None;
        }
    }

    /// A computer's level on the ladder. A person has none.
    pub fn strength(&self, seat: Seat) -> Option<Strength> {
        self.strengths.get(seat.index()).copied().flatten()
    }

    /// Has the computer play a seat at this level. The seat keeps its name.
    ///
    /// ```
    /// use starhop_rules::{Game, Level, Rules, Seat, Strength};
    /// use starhop_table::Table;
    ///
    /// let mut table = Table::new(Game::new(Rules::default()), Vec::new(), None, 0);
    /// table.set_strength(Seat::FIRST, "7".parse()?);
    /// assert_eq!(table.strength(Seat::FIRST).map(Strength::number), Some(7));
    /// assert_eq!(table.player(Seat::FIRST).level, Some(Level::Medium));
    /// # Ok::<(), starhop_rules::UnknownLevel>(())
    /// ```
    pub fn set_strength(&mut self, seat: Seat, strength: Strength) {
        if let Some(sitting) = self.players.get_mut(seat.index()) {
            sitting.level = Some(strength.nearest_name());
            self.strengths[seat.index()] = Some(strength);
        }
    }

    /// Puts a computer with no name in a seat.
    pub fn seat_computer(&mut self, seat: Seat, strength: Strength) {
        self.seat_player(seat, Player::default());
        self.set_strength(seat, strength);
    }

    /// The players of two seats change places.
    #[doc(hidden)]
    pub fn exchange_players(&mut self, one: Seat, other: Seat) {
        if one.max(other).index() < self.players.len() {
            self.players.swap(one.index(), other.index());
            self.strengths.swap(one.index(), other.index());
            self.offer = None;
        }
    }

    /// Changes what a seat's player is called, and nothing else.
    #[doc(hidden)]
    pub fn rename(&mut self, seat: Seat, name: &str) {
        if let Some(sitting) = self.players.get_mut(seat.index()) {
            name.clone_into(&mut sitting.name);
        }
    }

    pub fn offer(&self) -> Option<&Offer> {
        self.offer.as_ref()
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Grows whenever the move list changes, also when it gets shorter.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn time_control(&self) -> Option<TimeControl> {
        self.clocks.as_ref().map(Clocks::control)
    }

    pub fn time_left(&self, seat: Seat, now: Millis) -> Option<Millis> {
        self.clocks.as_ref()?.left(seat, now)
    }

    /// When the running clock reaches zero. Call [`Table::tick`] then.
    pub fn deadline(&self) -> Option<Millis> {
        self.clocks.as_ref()?.deadline()
    }

    /// How long a computer seat to move may think so that its clock lasts, if it has one.
    pub fn thinking_time(&self, now: Millis) -> Option<Duration> {
        let left = self.time_left(self.game.turn()?, now)?;
        // A fresh time for each move gives back whatever is spent.
        let increment = self.time_control()?.increment.unwrap_or(left);
        Some(share_of_clock(
            Duration::from_millis(left),
            Duration::from_millis(increment),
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

    /// Stops time from counting until the next [`Table::wake`]. Play may go on.
    #[doc(hidden)]
    pub fn sleep(&mut self, now: Millis) {
        self.awake = false;
        self.run_clock(now);
    }

    /// Charges the running clock only for what comes after `time`.
    #[doc(hidden)]
    pub fn count_from(&mut self, time: Millis) {
        if let Some(clocks) = &mut self.clocks {
            clocks.count_from(time);
        }
    }

    /// Stops or restarts the clocks. Nobody moves meanwhile.
    pub fn set_paused(&mut self, paused: bool, now: Millis) {
        self.paused = paused;
        self.run_clock(now);
    }

    /// Times out the seat to move if its clock has run down.
    pub fn tick(&mut self, now: Millis) -> Option<Event> {
        let seat = self.out_of_time(now)?;
        self.replay(Action::Timeout(seat), now).ok()
    }

    /// Carries out a seat's command, or refuses it and changes nothing.
    pub fn apply(&mut self, seat: Seat, command: Command, now: Millis) -> Result<Event, Refusal> {
        self.admit(seat, &command, now)?;
        match command {
            Command::Move(written) => self.play(seat, written, now),
            Command::Resign => self.replay(Action::Resign(seat), now),
            Command::Offer(kind) => self.agree(seat, kind, now),
            Command::Decline => match self.offer.take() {
                Some(_) => Ok(Event::Declined),
                None => Err(Refusal::NoOffer),
            },
        }
    }

    /// Plays an action on nobody's behalf and with no time credited, as redo does.
    pub fn replay(&mut self, action: Action<Notation>, now: Millis) -> Result<Event, Refusal> {
        self.game.play(action)?;
        self.note_change(now);
        Ok(Event::Played)
    }

    /// Goes back to the first `entries` entries without asking anyone, as a local undo does.
    pub fn rewind(&mut self, entries: usize, now: Millis) -> Event {
        self.go_back_to(self.game.rewound(entries), now)
    }

    fn go_back_to(&mut self, earlier: Game, now: Millis) -> Event {
        self.game = earlier;
        if let Some(clocks) = &mut self.clocks {
            clocks.refill(&self.game, now);
        }
        self.note_change(now);
        Event::TakenBack
    }

    fn out_of_time(&self, now: Millis) -> Option<Seat> {
        self.clocks.as_ref()?.expired(now)
    }

    /// Whether a seat may give this kind of command now.
    fn admit(&self, seat: Seat, command: &Command, now: Millis) -> Result<(), Refusal> {
        let turn = self.game.turn().ok_or(Illegal::GameOver)?;
        let is_move = matches!(command, Command::Move(_));
        if is_move && seat != turn {
            return Err(Refusal::NotYourTurn);
        }
        if !self.game.is_contending(seat) {
            return Err(Illegal::NotPlaying(seat).into());
        }
        if is_move && self.paused {
            return Err(Refusal::Paused);
        }
        if self.out_of_time(now).is_some() {
            return Err(Refusal::OutOfTime);
        }
        Ok(())
    }

    fn play(&mut self, seat: Seat, written: Notation, now: Millis) -> Result<Event, Refusal> {
        let outlasting = self.offer_that_outlasts(seat, &written);
        let shortened = self.game.check_and_shorten(&written)?;
        self.game.play(Action::Move(Notation::from(&shortened)))?;
        if let Some(clocks) = &mut self.clocks {
            clocks.credit(seat, now);
        }
        self.note_change(now);
        if self.game.is_contending(seat) && !self.game.is_last_round() {
            self.offer = outlasting;
        }
        Ok(Event::Played)
    }

    /// A draw offer stands until a person who has not agreed chooses to move. A pass is no choice.
    fn offer_that_outlasts(&self, seat: Seat, written: &Notation) -> Option<Offer> {
        let offer = self.offer.as_ref()?;
        let is_choice = self.player(seat).is_person() && *written != Notation::PASS;
        let is_refusal = is_choice && !offer.agreed.contains(&seat);
        if offer.kind != OfferKind::Draw || is_refusal {
            return None;
        }
        Some(offer.clone())
    }

    fn agree(&mut self, seat: Seat, kind: OfferKind, now: Millis) -> Result<Event, Refusal> {
        let mut offer = match &self.offer {
            Some(standing) if standing.kind == kind => standing.clone(),
            _ => Offer {
                kind,
                by: seat,
                agreed: Vec::new(),
            },
        };
        let back_to = match kind {
            OfferKind::Draw if self.game.is_last_round() => return Err(Refusal::LastRound),
            OfferKind::Draw => None,
            OfferKind::Takeback => Some(self.takeback_point(offer.by)?),
        };
        if !offer.agreed.contains(&seat) {
            offer.agreed.push(seat);
        }
        if !self.is_unanimous(&offer) {
            self.offer = Some(offer);
            return Ok(Event::Offered);
        }
        match back_to {
            Some(entries) => Ok(self.go_back_to(self.taken_back(entries)?, now)),
            None => self.replay(Action::Draw, now),
        }
    }

    fn is_unanimous(&self, offer: &Offer) -> bool {
        let seats = self.game.rules().seats();
        seats
            .filter(|&seat| self.game.is_contending(seat) && self.player(seat).is_person())
            .all(|seat| offer.agreed.contains(&seat))
    }

    fn note_change(&mut self, now: Millis) {
        self.revision += 1;
        self.offer = None;
        self.run_clock(now);
    }

    /// Runs the clock that should be running, or none.
    fn run_clock(&mut self, now: Millis) {
        let Some(clocks) = &mut self.clocks else {
            return;
        };
        let time_counts = self.awake && !self.paused && self.game.move_count() > 0;
        match self.game.turn() {
            Some(seat) if time_counts => clocks.switch_to(seat, now),
            _ => clocks.stop(now),
        }
    }
}
