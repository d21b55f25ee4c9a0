use serde::{Deserialize, Serialize};
use starhop_words::{Text, text};

const LARGEST_TABLE: usize = 6;
const MOST_ROUNDS: usize = 50;
const MOST_ENTRANTS: usize = 2_000;
const MOST_IN_A_ROUND_ROBIN: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum System {
    Swiss,
    RoundRobin,
    DoubleRoundRobin,
    Knockout,
}

impl System {
    pub const ALL: [System; 4] = [
        System::Swiss,
        System::RoundRobin,
        System::DoubleRoundRobin,
        System::Knockout,
    ];

    pub fn name(self) -> &'static str {
        match self {
            System::Swiss => "swiss",
            System::RoundRobin => "round-robin",
            System::DoubleRoundRobin => "double-round-robin",
            System::Knockout => "knockout",
        }
    }

    pub fn parse(name: &str) -> Result<System, Text> {
        let known = System::ALL.into_iter().find(|system| system.name() == name);
        known.ok_or_else(|| {
            text!(
                "tournament-unknown-system",
                systems = Text::list(System::ALL.map(System::name))
            )
        })
    }

    pub fn label(self) -> Text {
        match self {
            System::Swiss => text!("tournament-swiss"),
            System::RoundRobin => text!("tournament-round-robin"),
            System::DoubleRoundRobin => text!("tournament-double-round-robin"),
            System::Knockout => text!("tournament-knockout"),
        }
    }

    /// How often everyone is to meet everyone, if that is the aim.
    pub(crate) fn cycles(self) -> Option<u8> {
        match self {
            System::RoundRobin => Some(1),
            System::DoubleRoundRobin => Some(2),
            System::Swiss | System::Knockout => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    pub system: System,
    /// How many play at a full table.
    pub table: usize,
    /// Without it, the field decides.
    pub rounds: Option<usize>,
}

impl Terms {
    /// A knockout, and a round-robin for two at a table, take the rounds that they need.
    pub fn new(system: System, table: usize, rounds: Option<usize>) -> Result<Terms, Text> {
        if !(2..=LARGEST_TABLE).contains(&table) {
            return Err(text!("tournament-table-size", most = LARGEST_TABLE));
        }
        if system == System::Knockout && table > 2 {
            return Err(text!("tournament-knockout-of-two"));
        }
        if rounds.is_some_and(|rounds| !(1..=MOST_ROUNDS).contains(&rounds)) {
            return Err(text!("tournament-round-count", most = MOST_ROUNDS));
        }
        let rounds = rounds.filter(|_| system == System::Swiss || table > 2);
        Ok(Terms {
            system,
            table,
            rounds,
        })
    }

    pub fn is_duel(&self) -> bool {
        self.table == 2
    }

    pub(crate) fn most_entrants(&self) -> usize {
        match self.system.cycles() {
            Some(_) => MOST_IN_A_ROUND_ROBIN,
            None => MOST_ENTRANTS,
        }
    }
}
