//! Everything that an app draws, as plain data. All text in it is safe to print.

use std::rc::Rc;

use starhop_ai::coach::{Exercise, Review};
use starhop_format::style::Emblem;
use starhop_protocol::ChatLine;
use starhop_protocol::study::{AnalysisInfo, StudyDetails, StudyRow, StudySpot};
use starhop_rules::{Choice, Hole, HoleSet, Position, Seat};
use starhop_words::say;

use crate::intent::Control;
use crate::partners::Partners;
use crate::picture::Picture;
use crate::seat_change::SeatChange;

/// One seat.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Card {
    pub seat: Seat,
    pub name: String,
    /// The distance left or the pieces taken, or the place, in a few words.
    pub standing: String,
    /// The standing alone, for a list that already shows the place.
    pub score: String,
    /// From 0 to 1: how much of the race is run, or of the pieces taken.
    pub progress: f32,
    /// The time left, as a clock shows it.
    pub clock: Option<String>,
    pub is_short_of_time: bool,
    pub is_to_move: bool,
    /// Whether an online player is not connected.
    pub is_away: bool,
    /// Whether the seat has resigned or run out of time.
    pub is_out: bool,
    /// The place of its side.
    pub place: Option<usize>,
    /// What is drawn on its marbles.
    pub emblem: Emblem,
}

/// Those who win and lose together: a team, or without teams one seat.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SideCard {
    /// Such as "Team A". Only a team has one.
    pub label: Option<String>,
    /// Who plays for it.
    pub name: String,
    /// In turn order. There is at least one.
    pub seats: Vec<Seat>,
    /// Like a card's, for all its seats together.
    pub standing: String,
    pub score: String,
    pub place: Option<usize>,
}

/// One line of the move list.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MoveRow {
    /// The move's number, as in the record.
    pub round: usize,
    /// Who moved, resigned or ran out of time.
    pub seat: Seat,
    /// A move's path, or a word or two for anything else.
    pub text: String,
}

/// What only an online game has.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct OnlineView {
    /// The invitation to this game.
    pub link: String,
    /// What the invitation says of the clock. Empty if there is none.
    pub terms: String,
    /// The seats that anyone may take.
    pub open_seats: usize,
    pub spectators: usize,
    pub chat: Rc<[ChatLine]>,
    pub may_chat: bool,
    /// Whether [`Intent::PartnerChat`](crate::Intent::PartnerChat) has anyone to reach.
    pub may_chat_with_partners: bool,
    /// The other people on my side now.
    pub partners: Partners,
    /// What [`Intent::ChangeSeat`](crate::Intent::ChangeSeat) can do now.
    pub seat_changes: Vec<SeatChange>,
    /// The numbers of the chat lines that only partners can read.
    pub(crate) partners_lines: Rc<[u64]>,
}

impl OnlineView {
    /// A line of the chat with its speaker, marked if only partners can read it.
    pub fn chat_text(&self, line: &ChatLine) -> String {
        if self.partners_lines.contains(&line.number) {
            say!(
                "app-partner-chat-line",
                name = &line.name,
                text = &line.text
            )
        } else {
            say!("app-chat-line", name = &line.name, text = &line.text)
        }
    }
}

/// The kind of mistake that one of the people at this screen made most.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct HabitNote {
    /// A whole sentence.
    pub text: String,
    /// What [`Intent::Lesson`](crate::Intent::Lesson) opens.
    pub lesson: &'static Exercise,
}

/// What only the study board has.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq)]
pub struct StudyView {
    pub spot: StudySpot,
    pub position: Position,
    /// Whether a game could go on from it.
    pub is_open: bool,
    pub details: StudyDetails,
    pub rows: Rc<[StudyRow]>,
    /// The index of the one on show. The start has none.
    pub row: Option<usize>,
    /// 0 while the engine is off.
    pub lines_wanted: usize,
    pub analysis: Option<AnalysisInfo>,
}

/// How far the coach's review has come.
#[derive(Clone, Debug, PartialEq)]
pub enum ReviewView {
    /// The positions judged so far, and in all.
    Working(usize, usize),
    /// The review, and the turning point on show.
    Ready(Rc<Review>, Option<usize>),
}

/// A session at one moment.
///
/// ```
/// use starhop_client::{Client, Control, Intent, Setup, Time};
///
/// let folder = tempfile::tempdir()?;
/// let client = Client::new(folder.path().into(), Time::running(), || {});
/// let mut session = client.start(&Setup::default());
/// session.send(Intent::Click("j4".parse()?));
///
/// let view = session.view();
/// assert_eq!(view.status, "Choose where it goes");
/// assert!(view.destination("k5".parse()?).is_some());
/// assert!(view.allows(Control::Hint));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct View {
    pub title: String,
    /// The rules and clock in force, or what a lesson asks.
    pub description: String,
    pub is_exercise: bool,
    pub picture: Picture,
    /// The pieces that can be picked up now.
    pub movable: HoleSet,
    /// Where the picked piece can go.
    pub destinations: Vec<Choice>,
    /// By seat.
    pub cards: Vec<Card>,
    pub sides: Vec<SideCard>,
    /// What is happening, or what to do.
    pub status: String,
    /// Why something was refused, or a word from the coach.
    pub notice: Option<String>,
    /// What holds for the table now, in whole sentences, the most pressing first. Show them all.
    pub news: Vec<String>,
    /// That the game is not being saved, or that the server is out of reach.
    pub warning: Option<String>,
    /// Waits for [`Intent::Answer`](crate::Intent::Answer).
    pub question: Option<String>,
    /// Who won and why, while the end of a finished game is on show.
    pub result: Option<String>,
    /// What goes with the result, in whole sentences: the margin, the rating and the next opponent.
    pub aftermath: Vec<String>,
    pub moves: Rc<[MoveRow]>,
    /// How many of the moves the picture shows played.
    pub shown: usize,
    /// The controls that can be used now, in the order to show them.
    pub controls: Vec<Control>,
    /// The text of a note in the record at this position.
    pub comment: Option<String>,
    pub online: Option<OnlineView>,
    pub review: Option<ReviewView>,
    #[doc(hidden)]
    pub study: Option<StudyView>,
    /// Given once the review is ready.
    pub habits: Vec<HabitNote>,
    /// Grows whenever a marble lands, for a sound.
    pub landings: u64,
}

impl View {
    /// A board and its moves, with nothing to say and nothing to do.
    pub(crate) fn of_board(picture: Picture, moves: Rc<[MoveRow]>) -> View {
        View {
            title: String::new(),
            description: String::new(),
            is_exercise: false,
            picture,
            movable: HoleSet::EMPTY,
            destinations: Vec::new(),
            cards: Vec::new(),
            sides: Vec::new(),
            status: String::new(),
            notice: None,
            news: Vec::new(),
            warning: None,
            question: None,
            result: None,
            aftermath: Vec::new(),
            moves,
            shown: 0,
            controls: Vec::new(),
            comment: None,
            online: None,
            review: None,
            study: None,
            habits: Vec::new(),
            landings: 0,
        }
    }

    /// Whether a control can be used now.
    pub fn allows(&self, control: Control) -> bool {
        self.controls.contains(&control)
    }

    /// What is drawn on the marbles of the seat to move, in a game or a study that is not over.
    pub fn mover(&self) -> Option<Emblem> {
        if let Some(study) = &self.study {
            return study
                .is_open
                .then(|| self.picture.emblem(study.position.turn()));
        }
        Some(self.cards.iter().find(|card| card.is_to_move)?.emblem)
    }

    /// Whether there is a later position to step to.
    pub fn can_step_on(&self) -> bool {
        match &self.study {
            Some(study) => study.spot.next.is_some(),
            None => self.shown < self.moves.len(),
        }
    }

    /// The way to a hole, if the picked piece can go there.
    pub fn destination(&self, hole: Hole) -> Option<&Choice> {
        self.destinations.iter().find(|choice| choice.to == hole)
    }

    /// What to call one of the moves: its number and who made it. Empty if there is no such move.
    pub fn move_name(&self, index: usize) -> String {
        let Some(row) = self.moves.get(index) else {
            return String::new();
        };
        match self.cards.get(row.seat.index()) {
            Some(card) => say!("client-move-name", number = row.round, name = &card.name),
            None => say!("client-move-number", number = row.round),
        }
    }

    /// The sides of a finished game, best place first. A game that was called off has none.
    pub fn sides_by_place(&self) -> Vec<&SideCard> {
        let mut sides: Vec<&SideCard> = self.sides.iter().collect();
        sides.retain(|side| side.place.is_some());
        sides.sort_by_key(|side| side.place);
        sides
    }

    /// The cards of a side's seats.
    pub fn cards_of(&self, side: &SideCard) -> impl Iterator<Item = &Card> {
        side.seats
            .iter()
            .filter_map(|seat| self.cards.get(seat.index()))
    }

    /// The next hole worth a cursor's visit: a destination, or with nothing picked a piece that
    /// can move.
    pub fn next_stop(&self, after: Hole, backwards: bool) -> Option<Hole> {
        let mut stops: Vec<Hole> = Hole::all()
            .rev()
            .map(|shown| shown.turned(6 - self.picture.turn))
            .filter(|&hole| self.is_stop(hole))
            .collect();
        if backwards {
            stops.reverse();
        }
        let next = match stops.iter().position(|&hole| hole == after) {
            Some(at) => (at + 1) % stops.len(),
            None => 0,
        };
        stops.get(next).copied()
    }

    fn is_stop(&self, hole: Hole) -> bool {
        if self.picture.chain.is_empty() {
            self.movable.contains(hole)
        } else {
            self.destination(hole).is_some()
        }
    }
}
