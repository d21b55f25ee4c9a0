use starhop_protocol::Profile;
use starhop_table::Player;

use crate::ids::PlayerId;

/// A player of this server.
#[derive(Clone, Debug)]
pub(crate) struct Person {
    pub(crate) id: PlayerId,
    pub(crate) name: String,
}

impl Person {
    /// As they sit at a table.
    pub(crate) fn as_player(&self) -> Player {
        Player::typed(&self.name)
    }
}

impl From<Person> for Profile {
    fn from(person: Person) -> Profile {
        Profile {
            id: person.id.into(),
            name: person.name,
        }
    }
}
