//! `easy`, `medium` and `hard`: score every move, look at the reply to the best few, and sometimes
//! settle for less.

mod capture;
mod race;
mod style;

use rand_pcg::Pcg64Mcg;
use starhop_rules::{Game, Hole, Level};

use style::Style;

/// The path, or in a race the two ends, of the level's move. Empty for a pass.
pub(crate) fn choose(game: &Game, level: Level, rng: &mut Pcg64Mcg) -> Vec<Hole> {
    let style = Style::of(level);
    let chosen = if game.rules().is_capture() {
        capture::choose(game, style, rng)
    } else {
        race::choose(game, style, rng)
    };
    chosen.unwrap_or_default()
}
