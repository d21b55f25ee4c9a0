use starhop_rules::{Level, Rules, Seat, Side, Strength};
use starhop_table::{Player, is_blank, printable};
use starhop_words::{Text, text};

use crate::style::seat_colour_name;

/// What a seat is called, before it is put into words.
///
/// ```
/// use starhop_format::SeatName;
/// use starhop_rules::{Level, Rules};
/// use starhop_table::Player;
///
/// let rules = Rules::default();
/// let players = [Player::default(), Player::at_level(Level::Easy)];
/// let names: Vec<SeatName> = (rules.seats().zip(&players))
///     .map(|(seat, player)| SeatName::of(player, seat, &rules))
///     .collect();
/// assert_eq!(names[1], SeatName::Computer(Level::Easy));
/// assert_eq!(SeatName::heading(&names).to_string(), "Red v Computer (easy)");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SeatName {
    /// A name that someone typed. [`SeatName::of`] makes it short, and safe to show anywhere.
    Given(String),
    /// The one person at this device, who has given no name.
    You,
    /// A computer with no name.
    Computer(Level),
    /// A person with no name, called by the colour of the seat's marbles.
    Colour(Seat),
    /// A person with no name and no one colour: in Capture, or with several sets.
    Numbered(Seat),
    /// A computer that has taken over from the person with this name.
    StandIn(Level, String),
    /// Like `Computer`, at a level that has only a number.
    ComputerAt(Strength),
    /// Like `StandIn`, at a level that has only a number.
    StandInAt(Strength, String),
}

impl SeatName {
    /// A player's name, or else their level, colour or number.
    ///
    /// A player alone does not show whose own seat it is. For that, ask
    /// [`Record::seat_names`](crate::Record::seat_names).
    pub fn of(player: &Player, seat: Seat, rules: &Rules) -> SeatName {
        if let Some(name) = SeatName::stored_as_english(player) {
            return name;
        }
        let given = shown(&player.name, Player::LONGEST_NAME);
        if !is_blank(&given) {
            return SeatName::Given(given);
        }
        match player.level {
            Some(level) => SeatName::Computer(level),
            None if rules.is_capture() => SeatName::Numbered(seat),
            None => SeatName::Colour(seat),
        }
    }

    /// Like [`SeatName::of`], where a computer with a name is standing in for that person.
    #[doc(hidden)]
    pub fn of_stand_in(player: &Player, seat: Seat, rules: &Rules) -> SeatName {
        match (SeatName::of(player, seat, rules), player.level) {
            (SeatName::Given(name), Some(level)) => SeatName::StandIn(level, name),
            (name, _) => name,
        }
    }

    /// The same name for a computer whose level is known more exactly than its player shows.
    #[doc(hidden)]
    pub fn at(self, strength: Option<Strength>) -> SeatName {
        let numbered = strength.filter(|strength| strength.name().is_none());
        match (self, numbered) {
            (SeatName::Computer(_), Some(strength)) => SeatName::ComputerAt(strength),
            (SeatName::StandIn(_, name), Some(strength)) => SeatName::StandInAt(strength, name),
            (name, _) => name,
        }
    }

    /// The level that is part of the name, if one is.
    pub(crate) fn strength(&self) -> Option<Strength> {
        match *self {
            SeatName::Computer(level) | SeatName::StandIn(level, _) => Some(level.into()),
            SeatName::ComputerAt(strength) | SeatName::StandInAt(strength, _) => Some(strength),
            _ => None,
        }
    }

    fn level_label(&self) -> Text {
        self.strength().map(Strength::label).unwrap_or_default()
    }

    /// Format 1 has two more ways to mark a seat with no name: these exact strings, stored where
    /// the name goes. They are data in people's files, so they do not follow the catalogue.
    pub(crate) fn stored_as_english(player: &Player) -> Option<SeatName> {
        if player.name == "You" {
            return Some(SeatName::You);
        }
        let level = player.level?;
        let level_name = player.name.strip_prefix("Computer (")?.strip_suffix(')')?;
        (level_name == level.name()).then_some(SeatName::Computer(level))
    }

    /// The name, as a player reads it.
    pub fn text(&self) -> Text {
        match self {
            SeatName::Given(name) => name.into(),
            SeatName::You => text!("name-you"),
            SeatName::Computer(_) | SeatName::ComputerAt(_) => {
                text!("name-computer", level = self.level_label())
            }
            SeatName::Colour(seat) => seat_colour_name(*seat),
            SeatName::Numbered(seat) => text!("name-numbered", seat = seat.number()),
            SeatName::StandIn(_, name) | SeatName::StandInAt(_, name) => {
                text!("name-stand-in", level = self.level_label(), name = name)
            }
        }
    }

    /// The name together with what tells its seat from others of that name.
    pub(crate) fn text_with_seat(&self, seat: Seat, rules: &Rules) -> Text {
        let mark = if rules.is_capture() {
            text!("name-seat-mark", seat = seat.number())
        } else {
            seat_colour_name(seat)
        };
        match self {
            SeatName::Computer(_) | SeatName::ComputerAt(_) => {
                text!(
                    "name-computer-marked",
                    level = self.level_label(),
                    mark = mark
                )
            }
            name => text!("name-marked", name = name.text(), mark = mark),
        }
    }

    /// Of every seat's name, those on one side, each once and "You" first.
    pub(crate) fn on_side(names: &[SeatName], rules: &Rules, side: Side) -> Vec<SeatName> {
        let mut on_side = Vec::new();
        for name in rules
            .seats_of(side)
            .filter_map(|seat| names.get(seat.index()))
        {
            if !on_side.contains(name) {
                on_side.push(name.clone());
            }
        }
        on_side.sort_by_key(|name| *name != SeatName::You);
        on_side
    }

    /// Like [`SeatName::heading`], with partners named together.
    pub fn heading_under(rules: &Rules, names: &[SeatName]) -> Text {
        if !rules.has_teams() {
            return SeatName::heading(names);
        }
        let sides = rules.sides().map(|side| {
            let partners = SeatName::on_side(names, rules, side);
            Text::all_of(partners.iter().map(SeatName::text))
        });
        sides
            .reduce(|first, second| text!("name-game-pair", first = first, second = second))
            .unwrap_or_default()
    }

    /// What to call a game between these seats, without teams.
    pub fn heading(names: &[SeatName]) -> Text {
        match names {
            [] => Text::default(),
            [alone] => text!("name-game-alone", name = alone.text()),
            [first, second] => text!(
                "name-game-pair",
                first = first.text(),
                second = second.text()
            ),
            [first, others @ ..] => text!(
                "name-game-crowd",
                first = first.text(),
                others = others.len()
            ),
        }
    }
}

/// How the library keeps a name. This is for Starhop's own crates, and is not promised to others.
#[doc(hidden)]
impl SeatName {
    /// One line that is the same in every language.
    pub fn code(&self) -> String {
        match self {
            SeatName::Given(name) => format!("given:{}", printable(name)),
            SeatName::You => "you:".to_owned(),
            SeatName::Computer(level) => format!("computer:{}", level.name()),
            SeatName::Colour(seat) => format!("colour:{seat}"),
            SeatName::Numbered(seat) => format!("numbered:{seat}"),
            SeatName::StandIn(level, name) => {
                format!("stand-in:{}:{}", level.name(), printable(name))
            }
            SeatName::ComputerAt(strength) => format!("computer:{strength}"),
            SeatName::StandInAt(strength, name) => {
                format!("stand-in:{strength}:{}", printable(name))
            }
        }
    }

    /// Reads what [`SeatName::code`] wrote.
    pub fn from_code(code: &str) -> Option<SeatName> {
        let (kind, value) = code.split_once(':')?;
        match kind {
            "given" => Some(SeatName::Given(printable(value))),
            "you" => Some(SeatName::You),
            "computer" => {
                let strength = Strength::parse(value).ok()?;
                Some(SeatName::Computer(strength.nearest_name()).at(Some(strength)))
            }
            "colour" => read_seat(value).map(SeatName::Colour),
            "numbered" => read_seat(value).map(SeatName::Numbered),
            "stand-in" => {
                let (level, name) = value.split_once(':')?;
                let strength = Strength::parse(level).ok()?;
                let nearest = SeatName::StandIn(strength.nearest_name(), printable(name));
                Some(nearest.at(Some(strength)))
            }
            _ => None,
        }
    }
}

pub(crate) fn read_seat(number: &str) -> Option<Seat> {
    Seat::from_number(number.parse().ok()?)
}

/// What someone typed, cut to a length and safe to show anywhere.
pub(crate) fn shown(typed: &str, most_characters: usize) -> String {
    let start: String = typed.chars().take(most_characters).collect();
    printable(&start)
}
