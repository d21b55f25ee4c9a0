//! Tests that read the source: how its parts depend on each other, and on the catalogue.

mod catalogue;
mod crates;
mod modules;
mod sources;
