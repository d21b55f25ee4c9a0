//! Turns record text into a [`Record`], or says at which line and why it cannot.

use std::collections::HashMap;
use std::fmt::Display;
use std::str::FromStr;

use starhop_rules::{Game, Level, Position, Rules, Seat};
use starhop_table::{Millis, Player, Table, TimeControl, printable};

use crate::scan::{Scanner, Token};
use crate::{Comment, Record};

/// Tags and comments each, so that a file of tiny ones cannot take much more memory than its size.
const MOST_NOTES: usize = 200_000;

/// Why bytes are not a record. The caller adds the file's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{reason}", line.map(|line| format!("line {line}: ")).unwrap_or_default())]
pub struct ReadError {
    line: Option<usize>,
    reason: String,
}

impl ReadError {
    pub(crate) fn at(line: usize, reason: impl Display) -> ReadError {
        ReadError {
            line: Some(line),
            reason: printable(&reason.to_string()),
        }
    }
}

/// The tags that shape the game, by lower-case name, each with its line.
#[derive(Default)]
struct Header(HashMap<String, (usize, String)>);

impl Header {
    fn knows(name: &str) -> bool {
        let numbered = |prefix| {
            name.strip_prefix(prefix)
                .and_then(|n| n.parse().ok())
                .and_then(Seat::from_number)
        };
        [
            "starhop", "rules", "start", "clock", "timeleft", "paused", "seed",
        ]
        .contains(&name)
            || numbered("seat").or(numbered("player")).is_some()
    }

    fn add(&mut self, line: usize, name: &str, value: String) -> Result<(), ReadError> {
        let key = name.to_lowercase();
        if key == "starhop" {
            check_format(&value).map_err(|reason| ReadError::at(line, reason))?;
        }
        match self.0.insert(key, (line, value.clone())) {
            Some((first, old)) if old != value => Err(ReadError::at(
                line,
                format!("the tag {name} was already given, differently, on line {first}"),
            )),
            _ => Ok(()),
        }
    }

    /// Removes and reads a tag. An empty one counts as missing.
    fn take<T, E: Display>(
        &mut self,
        name: &str,
        read: impl Fn(&str) -> Result<T, E>,
    ) -> Result<Option<T>, ReadError> {
        let Some((line, value)) = self
            .0
            .remove(name)
            .filter(|(_, value)| !value.trim().is_empty())
        else {
            return Ok(None);
        };
        read(value.trim())
            .map(Some)
            .map_err(|reason| ReadError::at(line, reason))
    }

    fn starting_game(&mut self) -> Result<Game, ReadError> {
        let rules = self.take("rules", Rules::from_str)?.unwrap_or_default();
        let start = self.take("start", |text| Position::parse(rules, text))?;
        Ok(Game::from_position(
            start.unwrap_or_else(|| Position::start(rules)),
        ))
    }

    fn table(&mut self, game: Game) -> Result<Table, ReadError> {
        let mut players = Vec::new();
        for seat in game.rules().seats() {
            let name = self
                .0
                .remove(&format!("seat{seat}"))
                .map(|(_, name)| name)
                .unwrap_or_default();
            players.push(Player {
                name,
                level: self.take(&format!("player{seat}"), read_player)?.flatten(),
            });
        }
        let clock = self.take("clock", TimeControl::from_str)?;
        let times = self.take("timeleft", |text| read_times(text, players.len()))?;
        let seed = self.take("seed", |text| {
            text.parse().map_err(|_| "a seed is a whole number")
        })?;
        let paused = self.take("paused", read_yes_or_no)?;
        let mut table = Table::new(game, players, clock, seed.unwrap_or(0))
            .with_time_left(&times.unwrap_or_default());
        table.set_paused(paused.unwrap_or(false), 0);
        Ok(table)
    }

    /// What is left once the table is built: tags of seats that are not playing. They are kept as they are.
    fn leftovers(self) -> impl Iterator<Item = (String, String)> {
        let mut tags: Vec<_> = self
            .0
            .into_iter()
            .filter(|(name, _)| name != "starhop")
            .collect();
        tags.sort_by(|(name, (line, _)), (other_name, (other_line, _))| {
            (line, name).cmp(&(other_line, other_name))
        });
        tags.into_iter()
            .map(|(name, (_, value))| (name[..1].to_uppercase() + &name[1..], value))
    }
}

fn check_format(value: &str) -> Result<(), String> {
    match value.trim().parse::<u64>() {
        Ok(format) if format > Record::FORMAT.into() => Err(format!(
            "format {format} is from a newer Starhop; this one reads format {}, so please update",
            Record::FORMAT
        )),
        Ok(1..) => Ok(()),
        _ => Err(format!(
            "the Starhop tag holds a format number, such as {}",
            Record::FORMAT
        )),
    }
}

fn read_player(text: &str) -> Result<Option<Level>, String> {
    if ["human", "person"].contains(&text.to_lowercase().as_str()) {
        Ok(None)
    } else {
        text.parse().map(Some)
    }
}

fn read_times(text: &str, players: usize) -> Result<Vec<Millis>, String> {
    let times = text
        .split(',')
        .map(|time| time.trim().parse())
        .collect::<Result<Vec<Millis>, _>>()
        .ok();
    let times = times.filter(|times| times.len() == players);
    times.ok_or_else(|| format!("TimeLeft holds {players} times in milliseconds, joined by commas"))
}

fn read_yes_or_no(text: &str) -> Result<bool, &'static str> {
    ["no", "yes"]
        .iter()
        .position(|word| word.eq_ignore_ascii_case(text))
        .map(|at| at == 1)
        .ok_or("Paused is yes or no")
}

fn play(game: &mut Game, word: &str) -> Result<(), String> {
    let played = match word.parse() {
        Ok(action) => game.play(action).map_err(|reason| reason.to_string()),
        Err(reason) => Err(reason.to_string()),
    };
    played.map_err(|reason| {
        let shown: String = word.chars().take(80).collect();
        format!("move {} ({shown}): {reason}", game.entries().len() + 1)
    })
}

impl Record {
    /// Reads a file's bytes: UTF-8, or UTF-16 with a byte-order mark.
    pub fn from_bytes(bytes: &[u8]) -> Result<Record, ReadError> {
        let whole = |reason: &str| ReadError {
            line: None,
            reason: reason.to_owned(),
        };
        if bytes.len() > Record::LARGEST_FILE {
            return Err(whole("the record is larger than the limit of 8 MiB"));
        }
        let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
        if malformed || text.contains('\0') {
            return Err(whole("this is not Unicode text; save it as UTF-8"));
        }
        Record::from_text(&text.replace("\r\n", "\n"))
    }

    fn from_text(text: &str) -> Result<Record, ReadError> {
        let (mut header, mut tags, mut comments) = (Header::default(), Vec::new(), Vec::new());
        let mut started: Option<Game> = None;
        for token in Scanner::new(text) {
            match token? {
                (line, _) if tags.len().max(comments.len()) > MOST_NOTES => {
                    return Err(ReadError::at(
                        line,
                        "there are more than the limit of 200,000 tags or comments",
                    ));
                }
                (line, Token::Tag(..)) if started.is_some() => {
                    return Err(ReadError::at(
                        line,
                        "tags go above the moves, and a file holds one game",
                    ));
                }
                (line, Token::Tag(name, value)) if Header::knows(&name.to_lowercase()) => {
                    header.add(line, name, value)?;
                }
                (_, Token::Tag(name, value)) => tags.push((name.to_owned(), value)),
                (_, Token::Comment(text)) => {
                    let after = started.as_ref().map_or(0, |game| game.entries().len());
                    comments.push(Comment {
                        after,
                        text: text.to_owned(),
                    });
                }
                (line, Token::Word(word)) => {
                    let game = match &mut started {
                        Some(game) => game,
                        none => none.insert(header.starting_game()?),
                    };
                    play(game, word).map_err(|reason| ReadError::at(line, reason))?;
                }
            }
        }
        let game = started.map_or_else(|| header.starting_game(), Ok)?;
        let table = header.table(game)?;
        tags.extend(header.leftovers());
        Ok(Record {
            table,
            tags,
            comments,
        })
    }
}
