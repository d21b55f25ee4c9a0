//! A game as the server keeps it: the record, and who controls each seat.

use serde::{Deserialize, Serialize};
use starhop_format::Record;
use starhop_protocol::{NewGame, OfferInfo, Profile, Visibility};
use starhop_rules::{Action, Game, Level, Notation, Position, Preset, Rules, Seat};
use starhop_table::{Command, Millis, Player, Table, TimeControl};

use crate::database::new_secret;
use crate::error::{Answer, ApiError};
use crate::limits::MOVES_A_GAME;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Owner {
    Open,
    /// Open, but only to this player: their seat in a rematch.
    Reserved(String),
    Person(String),
    Computer,
}

/// What the record does not hold. It is stored as JSON, so new fields need defaults.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct State {
    pub(crate) owners: Vec<Owner>,
    pub(crate) host: String,
    pub(crate) public: bool,
    pub(crate) chat_count: u64,
    /// The keys of the last few chat lines, to drop one that is sent again.
    pub(crate) chat_keys: Vec<String>,
    pub(crate) rematch: Option<String>,
    pub(crate) moved_at: Millis,
    /// The time at which the record's clocks were read.
    pub(crate) saved_at: Millis,
    revision: u64,
    offer: Option<OfferInfo>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Hosted {
    pub(crate) id: String,
    pub(crate) record: Record,
    pub(crate) state: State,
}

impl Hosted {
    fn new(
        game: Game,
        seats: Vec<(Owner, Player)>,
        clock: Option<TimeControl>,
        host: &Profile,
        public: bool,
    ) -> Hosted {
        let (owners, players) = seats.into_iter().unzip();
        let mut record = Record::new(Table::new(
            game,
            players,
            clock,
            rand::random::<u32>().into(),
        ));
        record.set_tag("Date", &starhop_store::today());
        Hosted {
            id: new_secret::<12>(),
            record,
            state: State {
                owners,
                host: host.id.clone(),
                public,
                ..State::default()
            },
        }
    }

    pub(crate) fn create(request: &NewGame, host: &Profile) -> Answer<Hosted> {
        let rules = match &request.rules {
            Some(text) => text.parse().map_err(ApiError::invalid)?,
            None => Rules::new(Preset::Tournament).for_players(request.seats.len()),
        };
        if request.seats.len() != rules.players() {
            let (players, seats) = (rules.players(), request.seats.len());
            return Err(ApiError::invalid(format!(
                "these rules are for {players} players, but seats lists {seats}"
            )));
        }
        let seat = |word: &String| match word.as_str() {
            "me" => Ok((Owner::Person(host.id.clone()), Player::person(&host.name))),
            "open" => Ok((Owner::Open, Player::default())),
            level => Ok((Owner::Computer, Player::computer(read_level(level)?))),
        };
        let seats = request.seats.iter().map(seat).collect::<Answer<_>>()?;
        let clock = request
            .clock
            .as_deref()
            .map(str::parse)
            .transpose()
            .map_err(ApiError::invalid)?;
        let start = request
            .start
            .as_deref()
            .map(|text| Position::parse(rules, text))
            .transpose();
        let game = Game::from_position(
            start
                .map_err(ApiError::invalid)?
                .unwrap_or_else(|| Position::start(rules)),
        );
        Ok(Hosted::new(
            game,
            seats,
            clock,
            host,
            request.visibility == Some(Visibility::Public),
        ))
    }

    /// The same table with everyone moved round a seat, and each person's seat kept for them.
    pub(crate) fn rematch(&self, host: &Profile) -> Hosted {
        let table = &self.record.table;
        let keep = |(owner, player): (&Owner, &Player)| match owner {
            Owner::Person(id) => (Owner::Reserved(id.clone()), Player::default()),
            _ => (owner.clone(), player.clone()),
        };
        let mut seats: Vec<_> = self
            .state
            .owners
            .iter()
            .zip(table.players())
            .map(keep)
            .collect();
        seats.rotate_left(1);
        Hosted::new(
            self.game().rewound(0),
            seats,
            table.time_control(),
            host,
            self.state.public,
        )
    }

    pub(crate) fn restore(id: &str, mut record: Record, state: State) -> Hosted {
        record.table = record.table.with_revision(
            state.revision,
            state.offer.as_ref().and_then(OfferInfo::to_offer),
        );
        let mut hosted = Hosted {
            id: id.to_owned(),
            record,
            state,
        };
        hosted
            .state
            .owners
            .resize(hosted.game().rules().players(), Owner::Open);
        hosted.settle(hosted.state.saved_at);
        hosted
    }

    /// Makes what follows from a change happen, and readies the game for saving.
    pub(crate) fn settle(&mut self, now: Millis) {
        let is_full = self.open_seats() == 0;
        let table = &mut self.record.table;
        for _ in table.game().rules().seats() {
            let Some(seat) = table
                .game()
                .turn()
                .filter(|_| table.game().position().movable().is_empty())
            else {
                break;
            };
            let _ = table.apply(seat, Command::Move(Notation::PASS), now);
        }
        if table.game().entries().len() >= MOVES_A_GAME {
            let _ = table.replay(Action::Draw, now);
        }
        if is_full {
            table.wake(now);
        }
        if std::mem::replace(&mut self.state.revision, table.revision()) != table.revision() {
            self.state.moved_at = now;
        }
        (self.state.offer, self.state.saved_at) = (table.offer().map(OfferInfo::of), now);
    }

    pub(crate) fn game(&self) -> &Game {
        self.record.game()
    }

    pub(crate) fn seats(&self) -> impl Iterator<Item = (Seat, &Owner)> {
        self.game().rules().seats().zip(&self.state.owners)
    }

    pub(crate) fn person_in(&self, seat: Seat) -> Option<&str> {
        if let Some(Owner::Person(id)) = self.state.owners.get(seat.index()) {
            Some(id)
        } else {
            None
        }
    }

    /// The player id of each seated person.
    pub(crate) fn people(&self) -> impl Iterator<Item = &str> {
        self.game()
            .rules()
            .seats()
            .filter_map(|seat| self.person_in(seat))
    }

    pub(crate) fn is_open(&self, seat: Seat) -> bool {
        matches!(
            self.state.owners.get(seat.index()),
            Some(Owner::Open | Owner::Reserved(_))
        )
    }

    pub(crate) fn open_seats(&self) -> usize {
        self.game()
            .rules()
            .seats()
            .filter(|&seat| self.is_open(seat))
            .count()
    }

    pub(crate) fn sit(&mut self, seat: Seat, owner: Owner, player: Player) {
        self.state.owners[seat.index()] = owner;
        self.record.table.seat_player(seat, player);
    }

    pub(crate) fn computer_to_move(&self) -> Option<(Seat, Level)> {
        self.game()
            .turn()
            .and_then(|seat| Some((seat, self.record.table.player(seat).level?)))
    }

    /// When the server must next act in this game, whether or not anyone is looking at it.
    pub(crate) fn due(&self) -> Option<Millis> {
        self.computer_to_move()
            .map(|_| 0)
            .or(self.record.table.deadline())
    }
}

pub(crate) fn read_level(text: &str) -> Answer<Level> {
    text.parse().map_err(|reason| {
        ApiError::invalid(format!(
            "a seat is me, open or a computer level, and {reason}"
        ))
    })
}
