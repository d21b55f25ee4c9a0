//! Paints the board, at any size and angle.

mod emblems;
mod ground;
mod marks;
mod pieces;
mod placement;
mod shading;
mod sprites;

pub(crate) use emblems::{chip, icon, logo, seat_chip};
pub(crate) use pieces::diagram;
pub(crate) use placement::{Board, MARBLE_RADIUS};
