//! Measures the ladder of levels, and how well "Match me" finds a place on it.

pub(crate) mod newcomers;
pub(crate) mod steps;

use anyhow::{Context, Result, ensure};
use starhop_ai::{Computer, Limits};
use starhop_rules::{Action, Game, Rules, Side, Strength};

/// What `master` gets through in its usual time on the machine of docs/performance.md. Counting nodes gives the same
/// games on any machine.
const MASTER_NODES: u64 = 1_000_000;
const MOST_MOVES_A_SEAT: usize = 500;

/// One side at `own`, and every other at `others`.
#[derive(Clone, Copy)]
struct Pairing {
    rules: Rules,
    side: Side,
    own: Strength,
    others: Strength,
}

impl Pairing {
    /// The game's number moves the one side round the table.
    fn new(rules: Rules, own: Strength, others: Strength, number: usize) -> Result<Pairing> {
        let side = rules
            .sides()
            .cycle()
            .nth(number)
            .context("the rules have no side")?;
        Ok(Pairing {
            rules,
            side,
            own,
            others,
        })
    }

    fn play(self, seed: u64) -> Result<Game> {
        let rules = self.rules;
        let strength = |seat| {
            if rules.side(seat) == self.side {
                self.own
            } else {
                self.others
            }
        };
        let mut computers: Vec<Computer> = rules.seats().map(strength).map(Computer::at).collect();
        let mut game = Game::new(rules);
        while let Some(seat) = game.turn() {
            ensure!(
                game.move_count() < MOST_MOVES_A_SEAT * rules.players(),
                "a game of level {} against level {} does not end: {}",
                self.own,
                self.others,
                game.position()
            );
            let chosen = computers[seat.index()].choose(&game, seed, &Limits::nodes(MASTER_NODES));
            game.play(Action::Move((&chosen.context("no move")?).into()))?;
        }
        Ok(game)
    }

    /// The one side's share of first place.
    fn score(self, game: &Game) -> f64 {
        let is_first = |side: &Side| game.place(side.first_seat()) == Some(1);
        if !is_first(&self.side) {
            return 0.0;
        }
        1.0 / self.rules.sides().filter(is_first).count() as f64
    }
}

fn mean(figures: impl Iterator<Item = f64>) -> f64 {
    let figures: Vec<f64> = figures.collect();
    figures.iter().sum::<f64>() / figures.len().max(1) as f64
}
