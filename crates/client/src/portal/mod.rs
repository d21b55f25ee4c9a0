//! A server's pages about people: accounts, profiles, pools and administration. The server says what is on them.

mod browsing;
mod form;

pub use browsing::{Portal, PortalExit, ShownCodes};
pub use form::{FormEntry, OpenForm};
