//! What a game does with the player's intents and with the passing of time.

use std::time::Duration;

use starhop_format::Record;
use starhop_protocol::GameCommand;
use starhop_table::Millis;
use starhop_words::{Text, text};

use super::host::Host;
use super::state::Play;
use crate::activity::interface::{Activity, Next, Notice, Situation};
use crate::board::{BoardControl, Response};
use crate::intent::{Control, Intent};
use crate::net::{Audience, Link, News};
use crate::setup::rematch_record;
use crate::view::View;

const SECOND: Millis = 1_000;

impl Activity for Play {
    fn record(&self) -> &Record {
        self.host.record()
    }

    fn board(&self) -> &BoardControl {
        &self.board
    }

    fn send(&mut self, intent: Intent) -> Result<Option<Next>, Text> {
        let outcome = self.carry_out(intent);
        self.catch_up();
        outcome
    }

    fn poll(&mut self, notice: &mut Notice) -> Option<Next> {
        self.board.poll();
        if let Host::Local(local) = &mut self.host {
            local.poll(self.board.is_animating(), notice);
            self.catch_up();
        }
        while let Host::Online(remote) = &mut self.host
            && let Some(news) = remote.take_news()
        {
            match news {
                News::Changed => remote.refresh(notice),
                News::Refused(reason) => notice.refuse(reason),
                News::Rematch(joined) => return Some(Next::OnlineRematch(joined)),
            }
            self.catch_up();
        }
        if let Some(hint) = &mut self.hint {
            hint.poll();
        }
        if let Some(review) = &mut self.review {
            review.poll();
        }
        self.face_new_seat();
        self.face_whoever_moves();
        None
    }

    fn next_change(&self) -> Option<Duration> {
        let retry = self
            .host
            .local()
            .and_then(|local| local.keeper().retry_in());
        [self.board.next_change(), self.next_clock_tick(), retry]
            .into_iter()
            .flatten()
            .min()
    }

    fn view(&self) -> View {
        self.describe()
    }

    fn situation(&self) -> Situation {
        Situation {
            revision: self.table().revision(),
            hold_up: self.hold_up(),
            controls: self.controls(),
            is_server_lost: self.host.is_lost(),
        }
    }

    fn link(&self) -> Option<String> {
        Some(self.host.connection()?.link())
    }

    fn tournament_page(&self) -> Option<String> {
        Some(Link::tournament_page(&self.competition()?.id))
    }

    fn is_competing(&self) -> bool {
        self.competition().is_some() && self.host.first_own_seat().is_some()
    }

    fn come_back(&mut self) {
        self.take_in_notes();
    }

    fn leaving_question(&self) -> Option<Text> {
        if self.host.is_unsaved() {
            return Some(text!("question-leave-unsaved"));
        }
        let is_held_up = self.host.connection()?.is_held_up();
        is_held_up.then(|| text!("question-leave-unsent"))
    }

    fn take_unsent_chat(&mut self, audience: Audience) -> Option<String> {
        match &mut self.host {
            Host::Local(_) => None,
            Host::Online(remote) => remote.take_unsent_chat(audience),
        }
    }
}

impl Play {
    fn carry_out(&mut self, intent: Intent) -> Result<Option<Next>, Text> {
        // Any intent but a yes lets a question lapse.
        let asked = self.unconfirmed.take();
        match intent {
            Intent::Use(control) => return self.press(control),
            Intent::Answer(yes) => return self.answer(asked, yes),
            Intent::Chat(text) => self.host.say(text, None)?,
            Intent::PartnerChat(text, partners) => self.host.say(text, Some(partners))?,
            Intent::ChangeSeat(change) => self.host.send_to_server(change.command())?,
            Intent::Lesson(number) => return Ok(self.open_lesson(number)),
            Intent::TurningPoint(number) => self.show_turning_point(number),
            _ => self.send_to_board(intent)?,
        }
        Ok(None)
    }

    fn send_to_board(&mut self, intent: Intent) -> Result<(), Text> {
        match self.board.send(intent, self.hold_up())? {
            Response::Nothing => {}
            Response::Navigated => {
                self.hint = None;
                if let Some(review) = &mut self.review {
                    review.leave_turning_point();
                }
            }
            Response::Move(legal) => self.host.play(&legal)?,
        }
        Ok(())
    }

    fn press(&mut self, control: Control) -> Result<Option<Next>, Text> {
        control.check_among(&self.controls())?;
        self.unconfirmed = self.step_to_confirm(control);
        if self.unconfirmed.is_some() {
            return Ok(None);
        }
        self.operate(control)
    }

    /// Does what a control stands for, with no more questions.
    pub(super) fn operate(&mut self, control: Control) -> Result<Option<Next>, Text> {
        match (control, &mut self.host) {
            (Control::BackToGame, _) => return Ok(Some(Next::Back)),
            (Control::PlayFromHere, _) => return Ok(Some(self.play_from_here())),
            (Control::Study, _) => return Ok(Some(self.open_study(false))),
            (Control::AddBetterMoves, _) => return Ok(Some(self.open_study(true))),
            (Control::ReplayMistakes, _) => return self.replay_mistakes(),
            (Control::NextGame, _) => return self.next_game(),
            (Control::Rematch, Host::Local(local)) => {
                let record = rematch_record(local.record());
                return Ok(Some(Next::Rematch(Box::new(record))));
            }
            (Control::Rematch, Host::Online(remote)) => remote.send(GameCommand::Rematch),
            (Control::Join, Host::Online(remote)) => remote.connection().join(),
            (Control::Reclaim, Host::Online(remote)) => remote.send(GameCommand::Reclaim),
            (Control::Leave, Host::Online(remote)) => remote.send(GameCommand::Leave),
            (Control::CancelGame, Host::Online(remote)) => remote.send(GameCommand::Cancel),
            (Control::Undo, host) => host.undo()?,
            (Control::Withdraw, host) => host.answer_offer(false),
            (Control::Redo, Host::Local(local)) => local.redo()?,
            (Control::Pause, Host::Local(local)) => local.set_paused(true),
            (Control::Resume, Host::Local(local)) => local.set_paused(false),
            (Control::Hint, _) => self.begin_hint(),
            (Control::Review, _) => self.begin_review(),
            (Control::CloseReview, _) => self.dismiss_coach(),
            _ => self.send_to_board(Intent::Use(control))?,
        }
        Ok(None)
    }

    /// Brings the screen up to date, if the host has changed the game.
    fn catch_up(&mut self) {
        if self.host.take_changed() {
            self.board.follow(self.host.record());
            self.dismiss_coach();
            if self.game().ending().is_some() {
                self.unconfirmed = None;
            }
        }
        self.follow_ending();
    }

    fn face_new_seat(&mut self) {
        if let Some(seat) = self.host.first_own_seat()
            && self.own_seat != Some(seat)
        {
            self.own_seat = Some(seat);
            self.board.face(seat);
        }
    }

    /// Turns the board to each of the people who share a screen, if they like that.
    fn face_whoever_moves(&mut self) {
        if !self.client.settings().follow_turn || !self.board.is_settled() {
            return;
        }
        let my_seats = self.host.my_seats();
        if let Some(seat) = self.game().turn()
            && my_seats.len() > 1
            && my_seats.contains(&seat)
            && let Some(&first_set) = self.host.sets_of(seat).first()
        {
            self.board.face(first_set);
        }
    }

    /// How long until the running clock shows one second less.
    fn next_clock_tick(&self) -> Option<Duration> {
        let left = self.table().deadline()?.saturating_sub(self.client.now());
        if left == 0 {
            return None;
        }
        Some(Duration::from_millis((left - 1) % SECOND + 1))
    }
}
