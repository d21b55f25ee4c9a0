//! `master` behind just enough CCP for `cargo xtask arena` to seat it at any table.
//!
//! The release's own `starhop engine` plays only two-player races, so the arena builds this file against the release's
//! libraries. It may use only released items of `starhop-ai` and `starhop-rules`.
#![allow(deprecated)]

use std::error::Error;
use std::time::Duration;

use starhop_ai::{Computer, Limits};
use starhop_rules::{Action, Game, Hole, Level, Notation, Rules};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const PASS: &str = "0000";

fn read_move(word: &str) -> Result<Notation> {
    if word == PASS {
        return Ok(Notation::PASS);
    }
    let mut path = Vec::new();
    for number in word.split('-') {
        path.push(Hole::from_index(number.parse()?).ok_or("no such hole")?);
    }
    Ok(path[..].into())
}

fn written(path: &[Hole]) -> String {
    if path.is_empty() {
        return PASS.into();
    }
    let numbers: Vec<String> = path.iter().map(|hole| hole.index().to_string()).collect();
    numbers.join("-")
}

fn read_limits(kind: &str, amount: &str) -> Result<Limits> {
    match kind {
        "movetime" => Ok(Limits::time(Duration::from_millis(amount.parse()?))),
        "nodes" => Ok(Limits::nodes(amount.parse()?)),
        _ => Err("go takes movetime or nodes".into()),
    }
}

fn main() -> Result<()> {
    let mut computer = Computer::new(Level::Master);
    let mut rules = Rules::default();
    let mut game = Game::new(rules);
    for line in std::io::stdin().lines() {
        let line = line?;
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["ccp"] => println!("ccpok"),
            ["isready"] => {
                computer.prepare();
                println!("readyok");
            }
            ["setoption", "name", "Rules", "value", text] => rules = text.parse()?,
            ["position", "startpos"] => game = Game::new(rules),
            ["position", "startpos", "moves", ref moves @ ..] => {
                game = Game::new(rules);
                for word in moves {
                    game.play(Action::Move(read_move(word)?))?;
                }
            }
            ["go", kind, amount] => {
                let chosen = computer.choose(&game, 0, &read_limits(kind, amount)?);
                let chosen = chosen.ok_or("the game is over")?;
                println!("bestmove {}", written(chosen.path()));
            }
            _ => return Err(format!("cannot do this: {line}").into()),
        }
    }
    Ok(())
}
