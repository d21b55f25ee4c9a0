//! Builds the view of a session.

use starhop_ai::coach::{SOLITAIRE_RECORD, stragglers};
use starhop_format::ordinal;
use starhop_rules::{Action, HoleSet, Position, Seat};
use starhop_table::{Millis, OfferKind, printable};

use super::{Host, Session};
use crate::{Card, Picture, Trace, View};

const SHORT_OF_TIME: Millis = 10_000;
const CAPTURE_PIECES: f32 = 60.0;

fn clock_text(left: Millis) -> String {
    match left.div_ceil(1_000) {
        seconds @ 86_400.. => format!("{}d {}h", seconds / 86_400, seconds / 3_600 % 24),
        seconds @ 3_600.. => format!(
            "{}:{:02}:{:02}",
            seconds / 3_600,
            seconds / 60 % 60,
            seconds % 60
        ),
        seconds => format!("{}:{:02}", seconds / 60, seconds % 60),
    }
}

impl Session {
    pub fn view(&self) -> View {
        let (picture, may_move) = (self.picture(), self.hold_up().is_none());
        let advice = self.coach.advice.as_ref().map(|(_, words)| words.clone());
        let straggler = picture
            .stragglers
            .first()
            .map(|hole| format!("Your marble at {hole} is being left behind."));
        let (shown, is_settled) = (
            self.shown().entries().len(),
            self.past.is_none() && !self.motions.is_running(),
        );
        let comments = self
            .record
            .comments
            .iter()
            .filter(|comment| comment.after == shown);
        View {
            title: self
                .exercise
                .map_or_else(|| self.record.title(), |exercise| exercise.title.clone()),
            description: self.description(),
            is_exercise: self.exercise.is_some(),
            movable: if may_move {
                self.game().position().movable()
            } else {
                HoleSet::EMPTY
            },
            destinations: if may_move {
                self.selection.choices.next.clone()
            } else {
                Vec::new()
            },
            cards: self
                .game()
                .rules()
                .seats()
                .filter(|_| self.exercise.is_none())
                .map(|seat| self.card(seat))
                .collect(),
            status: self.status(),
            notice: self
                .notice
                .clone()
                .or(advice)
                .or_else(|| self.standing_notice())
                .or(straggler),
            warning: match &self.host {
                Host::Local(local) => local.unsaved.as_ref().map(|(reason, _)| printable(reason)),
                Host::Online(connection) => connection.warning(),
            },
            question: self.question(),
            result: self
                .record
                .result()
                .filter(|_| is_settled && self.exercise.is_none()),
            moves: self.rows.clone(),
            shown,
            controls: self.controls(),
            comment: comments
                .map(|comment| printable(&comment.text.chars().take(400).collect::<String>()))
                .next(),
            online: self.connection().map(|connection| connection.view()),
            review: self.coach.review.clone(),
            landings: self.motions.landings(self.now()),
            picture,
        }
    }

    fn description(&self) -> String {
        let (rules, clock) = (
            self.game().rules().summary(),
            self.record.table.time_control(),
        );
        let in_force = clock.map_or(rules.clone(), |clock| {
            format!("{rules}, {}", clock.describe())
        });
        self.exercise
            .map_or(in_force, |exercise| exercise.text.clone())
    }

    /// The position to draw. A game that ended by someone leaving still shows their pieces.
    fn position_on_show(&self) -> Position {
        let game = self.shown();
        match game.entries().split_last() {
            Some((last, earlier))
                if game.ending().is_some()
                    && matches!(last.action, Action::Resign(_) | Action::Timeout(_)) =>
            {
                game.positions()
                    .nth(earlier.len())
                    .unwrap_or(*game.position())
            }
            _ => *game.position(),
        }
    }

    fn picture(&self) -> Picture {
        let (game, position, chain) = (self.shown(), self.position_on_show(), &self.selection.path);
        let mut picture = self
            .motions
            .picture(self.now())
            .unwrap_or_else(|| Picture::of(&position));
        if let (Some(&from), Some(&tip)) = (chain.first(), chain.last()) {
            picture.captures = self.selection.choices.captures.clone();
            picture
                .pieces
                .retain(|&(hole, _)| hole == from || hole != tip);
            picture
                .pieces
                .iter_mut()
                .filter(|(hole, _)| *hole == from)
                .for_each(|(hole, _)| *hole = tip);
        }
        let latest = game
            .entries()
            .iter()
            .rev()
            .skip(self.motions.len())
            .take((game.rules().players() - 1).clamp(1, 5));
        picture.traces = match self.coach.turning_point() {
            Some(point) => vec![Trace {
                seat: point.seat,
                path: point.played.path().to_vec(),
            }],
            None => latest
                .filter_map(|entry| {
                    Some(Trace {
                        seat: entry.turn,
                        path: entry.as_move()?.path().to_vec(),
                    })
                })
                .collect(),
        };
        let may_warn = self.client.settings().straggler_warning
            && self.exercise.is_none()
            && self.hold_up().is_none();
        if may_warn && picture.flight.is_none() && chain.len() < 2 {
            picture.stragglers = stragglers(&position, position.turn());
        }
        let advice = self
            .coach
            .advice
            .as_ref()
            .map(|(path, _)| path.clone())
            .unwrap_or_default();
        let goals = self
            .exercise
            .map_or(HoleSet::EMPTY, |exercise| exercise.goals());
        Picture {
            turn: self.turn,
            chain: chain.clone(),
            advice,
            goals,
            ..picture
        }
    }

    fn card(&self, seat: Seat) -> Card {
        let (game, rules, position) = (self.shown(), self.game().rules(), self.position_on_show());
        let (taken, left) = (position.bin(seat), position.distance_left(seat));
        let whole = Position::start(*rules).distance_left(seat).max(1) as f32;
        let (standing, progress) = match game.place(seat) {
            _ if rules.is_capture() => (format!("{taken} taken"), taken as f32 / CAPTURE_PIECES),
            _ if rules.players() == 1 => (
                format!("{} moves, record {SOLITAIRE_RECORD}", game.move_count()),
                1.0 - left as f32 / whole,
            ),
            Some(place) if position.army(seat).is_empty() => {
                (format!("left, {}", ordinal(place)), 0.0)
            }
            Some(place) if left == 0 => (format!("home, {}", ordinal(place)), 1.0),
            _ => (format!("{left} to go"), 1.0 - left as f32 / whole),
        };
        let (time_left, online) = (
            self.record.table.time_left(seat, self.now()),
            self.connection(),
        );
        Card {
            seat,
            name: if online.is_some_and(|online| online.is_open(seat)) {
                "Empty seat".into()
            } else {
                self.record.name(seat)
            },
            standing,
            progress: progress.clamp(0.0, 1.0),
            clock: time_left.map(clock_text),
            is_short_of_time: time_left.is_some_and(|left| left < SHORT_OF_TIME),
            is_to_move: game.turn() == Some(seat),
            is_away: online.is_some_and(|online| online.is_away(seat)),
            place: game.place(seat),
        }
    }

    fn status(&self) -> String {
        let (game, table, chain) = (self.game(), &self.record.table, &self.selection.path);
        match (game.turn(), self.verdict()) {
            _ if self.past.is_some() => format!(
                "Move {} of {}",
                self.shown().entries().len(),
                game.entries().len()
            ),
            _ if self.connection().is_some_and(|online| online.is_sending()) => {
                "Sending your move…".into()
            }
            _ if self.selection.choices.can_stop => {
                "Hop on, or choose this marble again to stop".into()
            }
            _ if chain.len() > 1 => "Hop on: a move may not stop here".into(),
            _ if !chain.is_empty() => "Choose where it goes".into(),
            (_, Some((_, feedback))) => feedback,
            (None, _) => self.record.result().unwrap_or_default(),
            _ if table.is_paused() => "Paused".into(),
            (Some(seat), _) if self.is_mine(seat) && self.my_seats().count() == 1 => {
                "Your turn: pick a marble".into()
            }
            (Some(seat), _) if self.connection().is_some_and(|online| online.is_open(seat)) => {
                "Waiting for a player to join".into()
            }
            (Some(seat), _) if !table.player(seat).is_person() => {
                format!("{} is thinking…", self.record.name(seat))
            }
            (Some(seat), _) => format!("{} to move", self.record.name(seat)),
        }
    }

    /// What is worth saying for as long as it holds.
    fn standing_notice(&self) -> Option<String> {
        let offer = self.record.table.offer().map(|offer| match offer.kind {
            OfferKind::Draw => format!("{} has offered a draw.", self.record.name(offer.by)),
            OfferKind::Takeback => format!(
                "{} has asked to take back a move.",
                self.record.name(offer.by)
            ),
        });
        let rematch = self
            .connection()
            .filter(|online| online.game().rematch.is_some())
            .map(|_| "A rematch is waiting.".to_owned());
        let is_beginning = self.game().move_count() < 2 && self.exercise.is_none();
        let caution = self
            .game()
            .rules()
            .caution()
            .filter(|_| is_beginning)
            .map(str::to_owned);
        offer
            .or(rematch)
            .or(caution)
            .or_else(|| self.record.blockade_notice())
            .filter(|_| self.past.is_none())
    }
}
