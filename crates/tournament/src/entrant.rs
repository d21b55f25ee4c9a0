use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entrant {
    pub id: String,
    pub name: String,
    pub kind: Kind,
    pub status: Status,
    /// The higher is seeded first. Equal ones are drawn by lot.
    pub rating: i32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Person,
    /// At this level.
    Computer(usize),
    /// Someone with no device, who plays on a wooden board.
    Offline,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Playing,
    /// For the next round alone.
    SitsOut,
    /// They did not come to a game, and get no other until they say that they are back.
    Away,
    Withdrawn,
    /// By the organiser, who alone can let them in again.
    Removed,
}

impl Entrant {
    pub fn new(id: &str, name: &str, kind: Kind) -> Entrant {
        Entrant {
            id: id.to_owned(),
            name: name.to_owned(),
            kind,
            status: Status::Playing,
            rating: 0,
        }
    }

    pub fn is_available(&self) -> bool {
        self.status == Status::Playing
    }

    pub fn is_gone(&self) -> bool {
        matches!(self.status, Status::Withdrawn | Status::Removed)
    }
}

impl Status {
    pub fn name(self) -> &'static str {
        match self {
            Status::Playing => "playing",
            Status::SitsOut => "sits_out",
            Status::Away => "away",
            Status::Withdrawn => "withdrawn",
            Status::Removed => "removed",
        }
    }
}
