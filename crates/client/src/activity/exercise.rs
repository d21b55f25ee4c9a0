//! A lesson or a puzzle being tried.

use std::time::Duration;

use starhop_ai::coach::Verdict;
use starhop_format::Record;
use starhop_rules::{Game, Move, Notation};
use starhop_store::StoreError;
use starhop_table::{Command, Table, printable};
use starhop_words::{Text, text};

use super::interface::{Activity, Next, Notice, Situation};
use super::saving::SaveState;
use super::undo::UndoStack;
use crate::board::{BoardControl, Response};
use crate::client::Client;
use crate::coach::Advice;
use crate::intent::{Control, Intent};
use crate::practice::Drill;
use crate::view::View;

/// One try at an exercise. Only how it ended is saved.
pub(crate) struct Attempt {
    client: Client,
    drill: Drill,
    record: Record,
    board: BoardControl,
    undo_stack: UndoStack,
    save_state: SaveState,
    /// The answer's next move, once it has been asked for.
    answer: Option<Advice>,
    has_seen_answer: bool,
    /// In words, once a rated puzzle has been solved or missed.
    rating: Option<String>,
}

impl Attempt {
    pub(crate) fn new(client: &Client, drill: Drill) -> Attempt {
        let game = Game::from_position(drill.exercise.start);
        let seat = game.position().turn();
        let mut record = Record::new(Table::new(game, Vec::new(), None, 0));
        record.set_own_seat(seat);
        record.table.wake(client.now());
        let mut board = BoardControl::new(client, &record);
        board.face(seat);
        Attempt {
            client: client.clone(),
            drill,
            record,
            board,
            undo_stack: UndoStack::default(),
            save_state: SaveState::default(),
            answer: None,
            has_seen_answer: false,
            rating: None,
        }
    }

    fn game(&self) -> &Game {
        self.record.game()
    }

    fn verdict(&self) -> Verdict {
        self.drill.exercise.assess(self.game()).verdict()
    }

    /// Why no move can be made now, if so.
    fn hold_up(&self) -> Option<Text> {
        if self.verdict() != Verdict::Trying {
            return Some(text!("cannot-move-attempt-over"));
        }
        if self.game().turn().is_none() {
            return Some(text!("illegal-game-over"));
        }
        None
    }

    fn may_move(&self) -> bool {
        !self.board.is_looking_back() && self.hold_up().is_none()
    }

    fn controls(&self) -> Vec<Control> {
        let is_solved = self.verdict() == Verdict::Solved;
        let mut controls = Vec::new();
        if self.may_move() {
            controls = self.board.chain_controls();
        }
        let may_skip = self.drill.exercise.is_own_mistake();
        if (is_solved || may_skip) && self.drill.next().is_some() {
            controls.push(Control::NextExercise);
        }
        if self.game().move_count() > 0 {
            controls.push(Control::TryAgain);
        }
        if !is_solved {
            controls.push(Control::ShowAnswer);
        }
        if self.record.table.undo_point().is_some() {
            controls.push(Control::Undo);
        }
        if self.undo_stack.can_redo() {
            controls.push(Control::Redo);
        }
        controls
    }

    fn press(&mut self, control: Control) -> Result<Option<Next>, Text> {
        control.check_among(&self.controls())?;
        let now = self.client.now();
        match control {
            Control::TryAgain => return Ok(Some(Next::Exercise(self.drill.clone().into()))),
            Control::NextExercise => {
                return Ok(self.drill.next().map(|next| Next::Exercise(next.into())));
            }
            Control::ShowAnswer if self.has_left_answer() => {
                return Ok(Some(Next::Answer(self.drill.clone().into())));
            }
            Control::ShowAnswer => self.show_answer(),
            Control::Undo => {
                self.undo_stack.undo(&mut self.record.table, now)?;
                self.after_change();
            }
            Control::Redo => {
                self.undo_stack.redo(&mut self.record.table, now)?;
                self.after_change();
            }
            _ => self.send_to_board(Intent::Use(control))?,
        }
        Ok(None)
    }

    fn send_to_board(&mut self, intent: Intent) -> Result<(), Text> {
        match self.board.send(intent, self.hold_up())? {
            Response::Nothing => {}
            Response::Navigated => self.answer = None,
            Response::Move(legal) => self.play(&legal)?,
        }
        Ok(())
    }

    fn play(&mut self, legal: &Move) -> Result<(), Text> {
        let seat = self.game().position().turn();
        self.undo_stack.clear();
        self.record
            .table
            .apply(seat, Command::Move(legal.into()), self.client.now())
            .map_err(|refusal| refusal.text())?;
        self.after_change();
        Ok(())
    }

    fn after_change(&mut self) {
        self.board.follow(&self.record);
        self.answer = None;
        self.save();
    }

    fn save(&mut self) {
        let outcome = self.write();
        self.save_state.note(outcome, self.client.now());
    }

    fn write(&mut self) -> Result<(), StoreError> {
        let exercise = &self.drill.exercise;
        let verdict = self.verdict();
        if verdict == Verdict::Solved && !exercise.is_own_mistake() {
            self.client.mark_solved(exercise)?;
        }
        if exercise.is_lesson() || (verdict == Verdict::Trying && !self.has_seen_answer) {
            return Ok(());
        }
        let is_solved = verdict == Verdict::Solved && !self.has_seen_answer;
        self.client
            .change_practice(|practice, today| practice.note(exercise, is_solved, today))?;
        self.rating = (!exercise.is_own_mistake()).then(|| self.client.puzzle_rating());
        Ok(())
    }

    /// Whether a move so far differs from the answer's, other than in its route.
    fn has_left_answer(&self) -> bool {
        let entries = self.game().entries().iter();
        let played = entries.filter_map(|entry| entry.as_move()?.ends());
        played
            .zip(&self.drill.exercise.answer)
            .any(|((from, to), path)| path.first() != Some(&from) || path.last() != Some(&to))
    }

    /// Draws the answer's next move.
    pub(crate) fn show_answer(&mut self) {
        self.has_seen_answer = true;
        self.save();
        let next = self.drill.exercise.answer.get(self.game().move_count());
        self.answer = next.map(|path| {
            let written = Notation::from(path.as_slice());
            Advice::new(path, text!("notice-answer", path = written.to_string()))
        });
    }

    fn status(&self) -> Text {
        self.board
            .history_status()
            .or_else(|| self.board.selection_status())
            .unwrap_or_else(|| self.drill.exercise.assess(self.game()).text())
    }
}

impl Activity for Attempt {
    fn record(&self) -> &Record {
        &self.record
    }

    fn board(&self) -> &BoardControl {
        &self.board
    }

    fn send(&mut self, intent: Intent) -> Result<Option<Next>, Text> {
        match intent {
            Intent::Use(control) => self.press(control),
            Intent::Chat(_) => Err(text!("cannot-send-locally")),
            _ => {
                self.send_to_board(intent)?;
                Ok(None)
            }
        }
    }

    fn poll(&mut self, _notice: &mut Notice) -> Option<Next> {
        self.board.poll();
        if self.save_state.is_retry_due(self.client.now()) {
            self.save();
        }
        None
    }

    fn next_change(&self) -> Option<Duration> {
        let retry = self.save_state.retry_in(self.client.now());
        [self.board.next_change(), retry]
            .into_iter()
            .flatten()
            .min()
    }

    fn is_detour(&self) -> bool {
        true
    }

    fn situation(&self) -> Situation {
        Situation {
            revision: self.record.table.revision(),
            hold_up: self.hold_up(),
            controls: self.controls(),
            is_server_lost: false,
        }
    }

    fn view(&self) -> View {
        let mut view = self.board.view(self.may_move());
        view.title = self.drill.exercise.label().to_string();
        view.description = self.drill.exercise.task().to_string();
        view.is_exercise = true;
        view.picture.goals = self.drill.exercise.goals();
        view.status = self.status().to_string();
        view.controls = self.controls();
        view.comment.clone_from(&self.rating);
        if let Some(warning) = self.save_state.warning() {
            view.warning = Some(printable(&warning.to_string()));
        }
        if let Some(answer) = &self.answer {
            answer.add_to(&mut view);
        }
        view
    }
}

impl Drop for Attempt {
    /// Makes a last try at a save that failed.
    fn drop(&mut self) {
        if self.save_state.has_failed() {
            self.save();
        }
    }
}
