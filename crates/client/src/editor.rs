//! The position editor of the desktop and terminal apps.

use starhop_protocol::study::{DraftEdit, DraftInfo};
use starhop_rules::{Draft, Hole, Position, Seat};
use starhop_study::{draft_info, edit_draft};
use starhop_table::printable;

use crate::picture::Picture;
use crate::setup::{Field, Setup};

/// A position that is being set up, with the marble in hand.
#[doc(hidden)]
pub struct Editor {
    draft: Draft,
    /// Only its rules count.
    form: Setup,
    /// Whose marble a click puts down. With none, a click erases.
    pub brush: Option<Seat>,
    /// Why the last edit was not made.
    refusal: Option<String>,
}

impl Editor {
    pub fn new(position: Position) -> Editor {
        Editor {
            draft: position.into(),
            form: Setup::of_rules(*position.rules()),
            brush: Some(Seat::FIRST),
            refusal: None,
        }
    }

    /// What gives the titles and the choices of the [fields](Editor::fields).
    pub fn form(&self) -> &Setup {
        &self.form
    }

    /// The kind of game, and then the house rules.
    pub fn fields(&self) -> [Vec<Field>; 2] {
        [self.form.kind_fields(), self.form.option_fields()]
    }

    /// Takes the rules of one of the form's choices.
    pub fn choose(&mut self, form: Setup) {
        let rules = form.rules().to_string();
        self.form = form;
        self.edit(&DraftEdit::Rules { rules });
    }

    /// The seats that have marbles to put down. In Capture one stands for all.
    pub fn brushes(&self) -> Vec<Seat> {
        self.draft
            .rules()
            .seats()
            .take(self.draft.kinds().len())
            .collect()
    }

    pub fn seat_name(&self, seat: Seat) -> String {
        self.form.title(Field::Seat(seat))
    }

    pub fn click(&mut self, hole: Hole) {
        let hole = hole.to_string();
        self.edit(&match self.brush {
            Some(seat) => DraftEdit::Toggle {
                hole,
                seat: seat.number(),
            },
            None => DraftEdit::Erase { hole },
        });
    }

    pub fn edit(&mut self, edit: &DraftEdit) {
        self.refusal = None;
        match edit_draft(self.draft, edit) {
            Ok(draft) => self.draft = draft,
            Err(reason) => self.refusal = Some(printable(&reason.sentence().to_string())),
        }
        if self.form.rules() != *self.draft.rules() {
            self.form = Setup::of_rules(*self.draft.rules());
        }
        if self
            .brush
            .is_some_and(|seat| !self.brushes().contains(&seat))
        {
            self.brush = Some(Seat::FIRST);
        }
    }

    /// A refusal stands in place of any other problem.
    pub fn info(&self) -> DraftInfo {
        let mut info = draft_info(&self.draft);
        info.problem = self.refusal.clone().or(info.problem);
        info
    }

    /// The position, if it can be played from.
    pub fn position(&self) -> Option<Position> {
        let is_sound = draft_info(&self.draft).problem.is_none();
        self.draft.build().ok().filter(|_| is_sound)
    }

    pub fn picture(&self) -> Picture {
        let mut picture = Picture::of(&Position::start(*self.draft.rules()));
        picture.pieces = Hole::all()
            .filter_map(|hole| Some((hole, self.draft.piece(hole)?)))
            .collect();
        picture
    }
}
