//! A study, and the place in it that is on show.

use starhop_format::{Note, Record, Step};
use starhop_protocol::Board;
use starhop_protocol::study::{StudyDetails, StudySpot};
use starhop_rules::Game;
use starhop_table::printable;
use starhop_words::{Text, text};

use crate::place::Place;
use crate::tree::Tree;

/// The most characters of a comment that are shown, or may be typed.
pub(crate) const LONGEST_COMMENT: usize = 2_000;

/// A record, and a place in it.
#[derive(Clone, Debug)]
pub struct Study {
    pub(crate) record: Record,
    pub(crate) tree: Tree,
    pub(crate) place: Place,
    /// As it stands at the place.
    pub(crate) game: Game,
}

impl Study {
    /// At its start.
    pub fn new(record: Record) -> Study {
        Study {
            tree: Tree::new(record.main_line()),
            place: Place::default(),
            game: Game::from_position(*record.game().start()),
            record,
        }
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn place(&self) -> &Place {
        &self.place
    }

    /// The game as it stands at the place.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Its moves, with those of its variations.
    pub fn size(&self) -> usize {
        self.tree.main().size()
    }

    /// Returns whether the study has the place. If not, nothing changes.
    pub fn go_to(&mut self, place: &Place) -> bool {
        let Some(game) = self.tree.game(*self.game.start(), place) else {
            return false;
        };
        self.game = game;
        self.place = place.clone();
        true
    }

    /// The place so many moves on along this line, or back, as far as there are any.
    pub fn stepped(&self, by: isize) -> Place {
        let mut place = self.place.clone();
        if by >= 0 {
            let length = self.tree.line(&place).map_or(0, |line| line.steps.len());
            return place.with_played(place.played.saturating_add_signed(by).min(length));
        }
        for _ in by..0 {
            let Some(previous) = place.previous() else {
                break;
            };
            place = previous;
        }
        place
    }

    /// The places after each move that was tried instead of the last one, with this place among them.
    fn alternatives(&self) -> Vec<Place> {
        let before = self.place.previous();
        before.map_or_else(Vec::new, |before| self.tree.onward(&before))
    }

    /// The place after another of those moves, going round.
    pub fn alternative(&self, by: isize) -> Option<Place> {
        let mut places = self.alternatives();
        let own = places.iter().position(|place| *place == self.place)?;
        let wanted = (own as isize + by % places.len() as isize).rem_euclid(places.len() as isize);
        Some(places.swap_remove(wanted as usize))
    }

    pub(crate) fn step(&self) -> Option<&Step> {
        self.tree.step(&self.place)
    }

    /// What is said and drawn at the place.
    pub fn note(&self) -> Note {
        Note::read(self.tree.comments(&self.place))
    }

    /// The record of the position on show alone, for a board or a picture.
    pub fn shown(&self) -> Record {
        self.record
            .showing(self.game.clone(), self.tree.comments(&self.place))
    }

    pub fn details(&self) -> StudyDetails {
        let tag = |name| printable(self.record.tag(name).unwrap_or_default());
        let players = self.record.table.players().iter();
        StudyDetails {
            title: tag("Title"),
            date: tag("Date"),
            names: players.map(|player| printable(&player.name)).collect(),
        }
    }

    /// The place on show. Only the server needs its `board`, and fills that in.
    pub fn spot(&self) -> StudySpot {
        let note = self.note();
        let step = self.step();
        let last_move = step.and_then(|step| step.entry.as_move());
        let next = self.stepped(1);
        let holes = note
            .drawings
            .iter()
            .map(|drawing| vec![drawing.from.to_string(), drawing.to.to_string()]);
        StudySpot {
            place: self.place.to_string(),
            board: Board::default(),
            status: self.status().to_string(),
            last_move: last_move.map(ToString::to_string),
            last_mover: step.map(|step| step.entry.turn.number()),
            mark: step.and_then(|step| step.mark).map(|mark| mark.to_string()),
            comment: beginning(&note.words, LONGEST_COMMENT),
            drawings: holes.collect(),
            previous: self.place.previous().map(|place| place.to_string()),
            next: (next != self.place).then(|| next.to_string()),
            last: self.stepped(isize::MAX).to_string(),
            alternatives: self.alternatives().iter().map(Place::to_string).collect(),
            can_promote: self.place.fork().is_some(),
        }
    }

    fn status(&self) -> Text {
        match self.game.turn() {
            Some(seat) if self.game.rules().is_capture() => {
                let seats = self.game.rules().seats();
                let taken = Text::list(seats.map(|seat| self.game.position().bin(seat)));
                let name = self.record.distinct_name(seat);
                text!("study-to-take", name = name, taken = taken)
            }
            Some(seat) => text!("study-to-move", name = self.record.distinct_name(seat)),
            None => self
                .shown()
                .outcome()
                .map(|outcome| outcome.text())
                .unwrap_or_default(),
        }
    }
}

/// Safe to show anywhere.
pub(crate) fn beginning(words: &str, characters: usize) -> String {
    printable(&words.chars().take(characters).collect::<String>())
}
