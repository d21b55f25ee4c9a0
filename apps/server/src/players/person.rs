use starhop_protocol::Profile;

use crate::ids::PlayerId;

/// A player of this server.
#[derive(Clone, Debug)]
pub(crate) struct Person {
    pub(crate) id: PlayerId,
    pub(crate) name: String,
}

impl From<Person> for Profile {
    fn from(person: Person) -> Profile {
        Profile {
            id: person.id.into(),
            name: person.name,
        }
    }
}
