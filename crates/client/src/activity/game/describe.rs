//! Builds the view of a game.

use starhop_ai::coach::stragglers;
use starhop_format::style::seat_colour_name;
use starhop_rules::{Hole, Seat};
use starhop_table::{Act, OfferKind, printable};
use starhop_words::{Text, text};

use super::cards::{cards, side_cards};
use super::host::Host;
use super::state::Play;
use crate::picture::Picture;
use crate::view::View;

/// The most characters of a record's comment that are shown.
const LONGEST_COMMENT: usize = 400;

impl Play {
    pub(super) fn describe(&self) -> View {
        let record = self.host.record();
        let mut view = self.board.view(self.may_move());
        view.title = record.heading().to_string();
        view.description = self.rules_in_force().to_string();
        view.picture.stragglers = self.stragglers(&view.picture);
        view.cards = cards(&self.host, &self.board, self.client.now());
        view.sides = side_cards(&self.host, &self.board, &view.cards);
        view.status = self.status().to_string();
        view.notice = self.lasting_notice(&view.picture).map(words);
        view.news = self.news();
        view.warning = self.host.warning().map(|text| printable(&words(text)));
        view.question = self.question().map(words);
        view.controls = self.controls();
        view.comment = self.comment(view.shown);
        if self.board.is_settled() {
            view.result = self.result().map(words);
            if let Some(aftermath) = &self.aftermath {
                view.aftermath.clone_from(&aftermath.summary.lines);
            }
        }
        if let Host::Online(remote) = &self.host {
            view.online = Some(remote.view());
            if let Some(lines) = remote.rating_lines().filter(|_| view.result.is_some()) {
                view.aftermath.clone_from(lines);
            }
        }
        if let Some(hint) = &self.hint {
            hint.advice().add_to(&mut view);
        }
        if let Some(review) = &self.review {
            review.add_to(&mut view);
            view.habits = self.habits();
        }
        view
    }

    fn rules_in_force(&self) -> Text {
        let record = self.host.record();
        let mut terms = Vec::from_iter(
            self.competition()
                .map(|competition| printable(&words(competition.label())).into()),
        );
        terms.push(self.game().rules().label_for(self.has_sets_each()));
        terms.extend(self.table().time_control().map(|clock| clock.label()));
        terms.extend(record.head_start_text());
        if record.is_rated() || self.is_rated_among_people() {
            terms.push(text!("client-rated"));
        } else if record.lone_person().is_some() {
            terms.push(text!("client-not-rated"));
        }
        Text::list(terms)
    }

    fn is_rated_among_people(&self) -> bool {
        self.host.connection().is_some_and(|line| line.is_rated())
    }

    fn has_sets_each(&self) -> bool {
        match self.published() {
            Some(game) => game.sets_each,
            None => self.host.record().has_one_name_a_side(),
        }
    }

    fn result(&self) -> Option<Text> {
        Some(self.host.record().outcome()?.text())
    }

    fn comment(&self, after: usize) -> Option<String> {
        let words = self.host.record().note_after(after).words;
        let beginning: String = words.chars().take(LONGEST_COMMENT).collect();
        (!words.is_empty()).then(|| printable(&beginning))
    }

    /// Marked only while the player is choosing what to move.
    fn stragglers(&self, picture: &Picture) -> Vec<Hole> {
        let is_on_the_move = picture.flight.is_some() || picture.chain.len() > 1;
        if !self.client.settings().straggler_warning || is_on_the_move || !self.may_move() {
            return Vec::new();
        }
        let position = self.game().position();
        stragglers(position, position.turn())
    }

    fn status(&self) -> Text {
        if let Some(status) = self.board.history_status() {
            return status;
        }
        let is_lost = self.host.is_lost();
        if self.host.is_sending() && is_lost {
            return text!("status-move-waiting");
        }
        if self.host.is_sending() {
            return text!("status-sending");
        }
        if let Some(status) = self.board.selection_status() {
            return status;
        }
        match self.game().turn() {
            Some(_) if is_lost => text!("status-server-lost"),
            Some(_) if self.is_halted() => text!("status-server-lost"),
            Some(seat) => self.turn_status(seat),
            None => self.result().unwrap_or_default(),
        }
    }

    fn turn_status(&self, seat: Seat) -> Text {
        if self.table().is_paused() {
            return text!("status-paused");
        }
        if self.host.my_seats().contains(&seat) && !self.host.is_shared() {
            if self.host.sets_of(seat).len() > 1 {
                return text!("status-your-turn-with", colour = seat_colour_name(seat));
            }
            return text!("status-your-turn");
        }
        if self.host.is_open(seat) {
            return text!("status-open-seat");
        }
        let name = self.host.record().distinct_name(seat);
        if self.table().player(seat).is_person() {
            text!("status-to-move", name = name)
        } else {
            text!("status-thinking", name = name)
        }
    }

    /// The most pressing of the things that are worth saying for as long as they hold.
    fn lasting_notice(&self, picture: &Picture) -> Option<Text> {
        if self.board.is_looking_back() {
            return None;
        }
        let record = self.host.record();
        if self.unconfirmed.is_none() && self.offer_to_me().is_some() {
            // The question says it.
            return None;
        }
        if let Some(offer) = self.table().offer() {
            let name = record.player_name(offer.by);
            return Some(match offer.kind {
                OfferKind::Draw => text!("notice-draw-offered", name = name),
                OfferKind::Takeback => text!("notice-takeback-asked", name = name),
            });
        }
        if let Some(connection) = self.host.connection()
            && connection.copy().game.rematch.is_some()
            && self.host.permissions().allows(Act::Rematch)
        {
            return Some(text!("notice-rematch-waiting"));
        }
        let is_beginning = self.game().move_count() < 2;
        if is_beginning && let Some(warning) = self.game().rules().warning() {
            return Some(warning);
        }
        if let Some(blockade) = record.blockade_text() {
            return Some(blockade);
        }
        if self.may_move() && !self.table().has_everyone_moved() {
            if let Some(competition) = self.competition() {
                return Some(competition.first_move_notice());
            }
            if self.is_rated_among_people() {
                return Some(text!("notice-on-trial"));
            }
        }
        if is_beginning && record.is_rated() && self.may_move() {
            return Some(text!("notice-rated"));
        }
        let straggler = picture.stragglers.first()?;
        Some(text!("notice-straggler", hole = straggler.to_string()))
    }
}

fn words(text: Text) -> String {
    text.to_string()
}
