//! A server's pages about people: accounts, profiles, pools, tournaments and administration. The server says what is on them.

mod browsing;
mod figures;
mod form;

pub use browsing::{Portal, PortalExit, ShownCodes};
pub use figures::{board_picture, local_time, qr_rows};
pub use form::{FormEntry, OpenForm};
