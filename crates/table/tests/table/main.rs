//! The referee on its own, with the time passed in by hand.

mod clocks;
mod offers;
mod permissions;
mod policy;
mod revisions;
mod support;
