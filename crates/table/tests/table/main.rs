//! The referee on its own, with the time passed in by hand.

mod clocks;
mod happenings;
mod loops;
mod names;
mod offers;
mod permissions;
mod policy;
mod revisions;
mod seating;
mod support;
mod takebacks;
