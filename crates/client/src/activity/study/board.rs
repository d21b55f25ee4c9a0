//! A study on a board: what the player's intents do to it, and how it looks as a result.

use std::rc::Rc;
use std::time::Duration;

use starhop_ai::coach::Review;
use starhop_format::Record;
use starhop_protocol::study::{StudyEdit, StudyRow};
use starhop_rules::Hole;
use starhop_store::Slot;
use starhop_study::{Place, Study};
use starhop_table::printable;
use starhop_words::{Text, text};

use super::engine::EngineLines;
use super::filing::Filing;
use super::history::History;
use crate::activity::interface::{Activity, Next, Notice, Situation};
use crate::board::{BoardControl, Response};
use crate::client::Client;
use crate::coach::GameReview;
use crate::intent::{Control, Intent, StudyIntent};
use crate::view::{StudyView, View};

pub(crate) struct StudyBoard {
    client: Client,
    study: Study,
    /// Made anew only when the record changes, since there may be thousands.
    rows: Rc<[StudyRow]>,
    board: BoardControl,
    history: History,
    filing: Filing,
    engine: EngineLines,
    /// One whose better moves are to be added when it is ready.
    review: Option<GameReview>,
    message: Option<Text>,
}

impl StudyBoard {
    /// After so many entries of the main line. `slot` is the record's place in the library, if it has one.
    pub(crate) fn new(
        client: &Client,
        record: Record,
        slot: Option<Slot>,
        entries: usize,
    ) -> StudyBoard {
        let filing = Filing::new(client, &record, slot);
        let mut study = Study::new(record);
        study.go_to(&Place::on_main_line(entries));
        let mut engine = EngineLines::new(client.waker());
        engine.begin(study.game());
        StudyBoard {
            client: client.clone(),
            rows: study.rows().into(),
            board: BoardControl::new(client, &study.shown()),
            study,
            history: History::default(),
            filing,
            engine,
            review: None,
            message: None,
        }
    }

    pub(crate) fn lie_as(&mut self, other: &BoardControl) {
        self.board.set_orientation(other.orientation());
    }

    pub(crate) fn add_review(&mut self, review: &Review) {
        let added = self.change(|study| study.add_review(review));
        self.message = Some(match added {
            Ok(()) => text!(
                "study-better-moves-added",
                count = review.turning_points.len()
            ),
            Err(reason) => reason.sentence(),
        });
    }

    fn hold_up(&self) -> Option<Text> {
        self.study
            .game()
            .ending()
            .map(|_| text!("illegal-game-over"))
    }

    fn controls(&self) -> Vec<Control> {
        let spot = self.study.spot();
        let may_review = self.review.is_none() && self.study.record().game().move_count() > 1;
        let candidates = [
            (Control::Undo, self.history.can_undo()),
            (Control::Redo, self.history.can_redo()),
            (Control::Promote, spot.can_promote),
            (Control::DeleteMove, spot.previous.is_some()),
            (Control::AddBetterMoves, may_review),
            (Control::TurnBoard, true),
        ];
        let mut controls = self.board.chain_controls();
        for (control, is_usable) in candidates {
            if is_usable {
                controls.push(control);
            }
        }
        controls
    }

    fn press(&mut self, control: Control) -> Result<(), Text> {
        control.check_among(&self.controls())?;
        match control {
            Control::Undo => {
                self.history.undo(&mut self.study);
                self.after_change();
            }
            Control::Redo => {
                self.history.redo(&mut self.study);
                self.after_change();
            }
            Control::Promote => self.edit(&StudyEdit::Promote)?,
            Control::DeleteMove => self.edit(&StudyEdit::Delete)?,
            Control::AddBetterMoves => {
                let game = self.study.record().game();
                self.review = Some(GameReview::start(game, Vec::new(), self.client.waker()));
            }
            _ => self.send_to_board(Intent::Use(control))?,
        }
        Ok(())
    }

    fn send_to_board(&mut self, intent: Intent) -> Result<(), Text> {
        if let Response::Move(legal) = self.board.send(intent, self.hold_up())? {
            let moves = vec![legal.to_string()];
            self.edit(&StudyEdit::Play { moves })?;
        }
        Ok(())
    }

    fn carry_out(&mut self, intent: StudyIntent) -> Result<(), Text> {
        match intent {
            StudyIntent::GoTo(place) => self.go_to(&place.parse()?),
            StudyIntent::Alternative(by) => {
                if let Some(place) = self.study.alternative(by) {
                    self.go_to(&place);
                }
            }
            StudyIntent::Edit(edit) => self.edit(&edit)?,
            StudyIntent::Lines(lines) => self.engine.set_wanted(lines, self.study.game()),
        }
        Ok(())
    }

    fn go_to(&mut self, place: &Place) {
        self.study.go_to(place);
        self.follow_study();
    }

    fn edit(&mut self, edit: &StudyEdit) -> Result<(), Text> {
        self.change(|study| study.edit(edit))
    }

    fn change(&mut self, work: impl FnOnce(&mut Study) -> Result<bool, Text>) -> Result<(), Text> {
        let before = self.study.clone();
        if !work(&mut self.study)? {
            self.follow_study();
            return Ok(());
        }
        if self.study.record().is_study() && !before.record().is_study() {
            self.message = Some(text!("study-copy-begun"));
        }
        self.history.note(before);
        self.after_change();
        Ok(())
    }

    fn after_change(&mut self) {
        self.rows = self.study.rows().into();
        self.filing.save(self.study.record());
        self.follow_study();
        let game = self.study.record().game();
        self.review.take_if(|review| !review.is_of(game));
    }

    /// Brings the board and the engine to the place on show. Only a single move is seen to travel.
    fn follow_study(&mut self) {
        let game = self.study.game();
        if game == self.board.shown() {
            return;
        }
        let is_jump = game.entries().len() != self.board.shown().entries().len() + 1;
        self.board.follow(&self.study.shown());
        if is_jump {
            self.board.jump_to(usize::MAX);
        }
        self.engine.begin(game);
    }

    fn poll_review(&mut self) {
        let Some(mut review) = self.review.take() else {
            return;
        };
        review.poll();
        match review.finished() {
            Some(finished) => self.add_review(finished),
            None => self.review = Some(review),
        }
    }

    fn study_view(&self) -> StudyView {
        let spot = self.study.spot();
        StudyView {
            row: self.rows.iter().position(|row| row.place == spot.place),
            rows: self.rows.clone(),
            spot,
            details: self.study.details(),
            position: *self.study.game().position(),
            is_open: self.hold_up().is_none(),
            lines_wanted: self.engine.wanted(),
            analysis: self.engine.found().cloned(),
        }
    }

    /// The first move of each of the engine's lines.
    fn first_moves(&self) -> Vec<Vec<Hole>> {
        let lines = self
            .engine
            .found()
            .into_iter()
            .flat_map(|found| &found.lines);
        let path_of = |written: &String| {
            Some(
                self.study
                    .game()
                    .check(&written.parse().ok()?)
                    .ok()?
                    .path()
                    .to_vec(),
            )
        };
        lines
            .filter_map(|line| path_of(line.moves.first()?))
            .collect()
    }
}

impl Activity for StudyBoard {
    fn record(&self) -> &Record {
        self.study.record()
    }

    fn shown_record(&self) -> Record {
        self.study.shown()
    }

    fn board(&self) -> &BoardControl {
        &self.board
    }

    fn send(&mut self, intent: Intent) -> Result<Option<Next>, Text> {
        match intent {
            Intent::Use(control) => self.press(control)?,
            Intent::Study(intent) => self.carry_out(intent)?,
            Intent::Step(by) => self.go_to(&self.study.stepped(by)),
            Intent::Show(entries) => {
                let shown = self.study.game().entries().len();
                let by = entries.checked_signed_diff(shown).unwrap_or(isize::MAX);
                self.go_to(&self.study.stepped(by));
            }
            Intent::Chat(_) => return Err(text!("cannot-send-locally")),
            _ => self.send_to_board(intent)?,
        }
        Ok(None)
    }

    fn poll(&mut self, notice: &mut Notice) -> Option<Next> {
        self.board.poll();
        self.engine.poll();
        self.poll_review();
        if self.filing.state.is_retry_due(self.client.now()) {
            self.filing.save(self.study.record());
        }
        if let Some(message) = self.filing.message.take().or(self.message.take()) {
            notice.set(message);
        }
        None
    }

    fn next_change(&self) -> Option<Duration> {
        let retry = self.filing.state.retry_in(self.client.now());
        self.board.next_change().into_iter().chain(retry).min()
    }

    fn view(&self) -> View {
        let study = self.study_view();
        let mut view = self.board.view(self.hold_up().is_none());
        view.title = self.study.record().heading().to_string();
        view.description = self.study.game().rules().label().to_string();
        view.status = self
            .board
            .selection_status()
            .map_or_else(|| study.spot.status.clone(), |status| status.to_string());
        view.comment = Some(study.spot.comment.clone()).filter(|comment| !comment.is_empty());
        view.notice = self
            .review
            .as_ref()
            .map(|_| text!("study-reviewing").to_string());
        view.warning = self
            .filing
            .state
            .warning()
            .map(|warning| printable(&warning.to_string()));
        view.controls = self.controls();
        view.picture.drawings = self.study.note().drawings;
        if view.picture.chain.is_empty() && !self.board.is_animating() {
            let mut first_moves = self.first_moves().into_iter();
            view.picture.advice = first_moves.next().unwrap_or_default();
            view.picture.runners_up = first_moves.collect();
        }
        view.study = Some(study);
        view
    }

    fn situation(&self) -> Situation {
        Situation {
            revision: self.study.game().entries().len() as u64,
            hold_up: self.hold_up(),
            controls: self.controls(),
            is_server_lost: false,
        }
    }

    fn is_detour(&self) -> bool {
        true
    }

    fn study_id(&self) -> Option<i64> {
        self.filing.study_id()
    }

    fn set_watched(&mut self, is_watched: bool) {
        self.engine.set_watched(is_watched, self.study.game());
    }

    fn leaving_question(&self) -> Option<Text> {
        self.filing
            .state
            .has_failed()
            .then(|| text!("question-leave-unsaved"))
    }
}

impl Drop for StudyBoard {
    /// Makes a last try at a save that failed.
    fn drop(&mut self) {
        if self.filing.state.has_failed() {
            self.filing.save(self.study.record());
        }
    }
}
