//! Calling on the coach, and remembering that a game had its help.

use starhop_protocol::GameCommand;
use starhop_words::{Text, say};

use super::host::Host;
use super::state::Play;
use crate::activity::interface::Next;
use crate::coach::{GameReview, HintRequest};
use crate::practice::Drill;
use crate::view::HabitNote;

impl Play {
    pub(super) fn begin_hint(&mut self) {
        self.note_help();
        self.hint = Some(HintRequest::start(self.game(), self.client.waker()));
    }

    pub(super) fn begin_review(&mut self) {
        self.note_help();
        let learners = self.table().seats_of(&self.host.standpoint());
        self.review = Some(GameReview::start(
            self.game(),
            learners,
            self.client.waker(),
        ));
    }

    pub(super) fn show_turning_point(&mut self, number: usize) {
        if let Some(review) = &mut self.review
            && review.show_turning_point(number, &mut self.board)
        {
            self.hint = None;
        }
    }

    pub(super) fn dismiss_coach(&mut self) {
        self.hint = None;
        self.review = None;
    }

    pub(super) fn is_solitaire(&self) -> bool {
        self.game().rules().players() == 1
    }

    /// Whether the coach or a computer had a hand in the moves so far.
    pub(super) fn has_had_help(&self) -> bool {
        let players = self.table().players();
        let online = self.host.connection();
        self.host.record().hints() > 0
            || players.iter().any(|player| !player.is_person())
            || online.is_some_and(|line| self.client.was_hinted(&line.link()))
    }

    /// The mistakes that the people at this screen made most, once the review is ready.
    pub(super) fn habits(&self) -> Vec<HabitNote> {
        let Some(review) = self.review.as_ref().and_then(GameReview::finished) else {
            return Vec::new();
        };
        let me = self.host.standpoint();
        let has_several_seats = self.table().seats_of(&me).len() > 1;
        let mut notes = Vec::new();
        for performance in review
            .seats
            .iter()
            .filter(|performance| me.holds(performance.seat))
        {
            let Some(habit) = &performance.habit else {
                continue;
            };
            let text = if has_several_seats {
                let name = self.host.record().distinct_name(performance.seat);
                say!("review-habit-of", name = name, habit = habit.text())
            } else {
                say!("review-habit-yours", habit = habit.text())
            };
            notes.push(HabitNote {
                text,
                lesson: habit.lesson,
            });
        }
        notes
    }

    pub(super) fn open_lesson(&mut self, number: usize) -> Option<Next> {
        let lesson = self.habits().get(number)?.lesson;
        self.host.suspend();
        Some(Next::Practice(Drill::of(lesson).into()))
    }

    /// The review's turning points as puzzles, which come back until they are solved.
    pub(super) fn replay_mistakes(&mut self) -> Result<Option<Next>, Text> {
        let puzzles = self.review.as_ref().map_or(&[][..], GameReview::puzzles);
        let noting = self.client.change_practice(|practice, today| {
            for puzzle in puzzles {
                practice.add(puzzle, today);
            }
        });
        noting.map_err(|error| Text::from(error.to_string()))?;
        let drill = Drill::through(puzzles);
        self.host.suspend();
        Ok(drill.map(|drill| Next::Practice(drill.into())))
    }

    /// Help matters to a solitaire's score, to a rating and to a person's best wins.
    pub(super) fn note_help(&mut self) {
        if !self.host.record().minds_help() {
            return;
        }
        match &mut self.host {
            Host::Local(local) => local.note_hint(),
            Host::Online(remote) => {
                // A library that cannot take this note can take no best score either.
                let _ = self.client.note_online_hint(&remote.connection().link());
                if remote.connection().copy().rated == Some(true) {
                    remote.send(GameCommand::Hinted);
                }
            }
        }
    }
}
