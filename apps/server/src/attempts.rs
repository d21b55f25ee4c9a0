//! Lessons and puzzles as the API shows and judges them, for anyone and for a player's own practice alike.

use serde::Deserialize;
use starhop_ai::coach::Exercise;
use starhop_protocol::{Attempt, ExerciseInfo};
use starhop_rules::{Action, Game, Notation};
use starhop_words::text;
use utoipa::IntoParams;

use crate::board::{board, hole_names};
use crate::error::{Answer, ApiError};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(crate) struct Day {
    /// The player's own date, as `2026-12-25`. Without it, the server's.
    date: Option<String>,
}

impl Day {
    pub(crate) fn date(self) -> String {
        self.date.unwrap_or_else(starhop_store::today)
    }

    pub(crate) fn number(self) -> Answer<i32> {
        starhop_store::day_number(&self.date())
            .ok_or_else(|| ApiError::invalid(text!("api-unreadable-date")))
    }
}

pub(crate) fn exercise_info(exercise: &Exercise) -> ExerciseInfo {
    ExerciseInfo {
        id: exercise.id.clone(),
        title: exercise.label().to_string(),
        grade: exercise.grade,
    }
}

pub(crate) fn judge(exercise: &Exercise, moves: &[String]) -> Answer<Attempt> {
    let mut game = Game::from_position(exercise.start);
    for written in moves {
        play(&mut game, written)?;
    }
    let feedback = exercise.assess(&game);
    let answer = exercise.answer.iter();
    let answer = answer.map(|path| Notation::from(path.as_slice()).to_string());
    Ok(Attempt {
        title: exercise.label().to_string(),
        text: exercise.task().to_string(),
        rules: game.rules().to_string(),
        board: board(&game),
        goals: hole_names(exercise.goals().iter()),
        verdict: feedback.verdict().name().to_owned(),
        feedback: feedback.text().to_string(),
        answer: answer.collect(),
    })
}

fn play(game: &mut Game, written: &str) -> Answer<()> {
    let notation = written
        .parse::<Notation>()
        .map_err(|unreadable| ApiError::illegal(unreadable.text()))?;
    game.play(Action::Move(notation))
        .map_err(|illegal| ApiError::illegal(illegal.text()))
}
