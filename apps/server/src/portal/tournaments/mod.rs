//! The list of tournaments, and the pages of one.

mod cross_table;
mod entrants;
mod games;
mod lists;
mod notices;
mod organising;
mod projector;
mod shown;
mod standings;
mod views;
