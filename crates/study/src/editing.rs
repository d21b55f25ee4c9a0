//! Carries out a [`StudyEdit`].

use starhop_format::{Drawing, Line, MoveMark, Note, Record, Step};
use starhop_protocol::study::{StudyDetails, StudyEdit};
use starhop_rules::{Action, Hole, Notation};
use starhop_table::{Player, printable};
use starhop_words::{Text, text};

use crate::place::Place;
use crate::study::{LONGEST_COMMENT, Study};

impl Study {
    /// Makes a change at the place on show, or says why not and changes nothing. Returns whether the record changed.
    pub fn edit(&mut self, edit: &StudyEdit) -> Result<bool, Text> {
        self.change(|study| study.apply(edit))
    }

    /// Works on a copy, which takes this one's place only if all goes well.
    pub(crate) fn change(
        &mut self,
        work: impl FnOnce(&mut Study) -> Result<(), Text>,
    ) -> Result<bool, Text> {
        let mut changed = self.clone();
        work(&mut changed)?;
        if changed.tree != self.tree {
            changed.write_tree()?;
        }
        if changed.record.game() != self.record.game() {
            changed.record.fit_tags_to_moves();
            changed.record.set_study(true);
        }
        let has_changed = changed.record != self.record;
        *self = changed;
        Ok(has_changed)
    }

    /// Refuses what a reader would.
    fn write_tree(&mut self) -> Result<(), Text> {
        let main = self.tree.main();
        if main.depth() > Line::DEEPEST {
            return Err(text!("record-too-deep", most = Line::DEEPEST));
        }
        if main.size() - main.steps.len() > Record::MOST_IN_VARIATIONS {
            return Err(text!(
                "record-too-many-variations",
                most = Record::MOST_IN_VARIATIONS
            ));
        }
        self.record
            .set_main_line(main)
            .map_err(|reason| reason.text())
    }

    fn apply(&mut self, edit: &StudyEdit) -> Result<(), Text> {
        match edit {
            StudyEdit::Play { moves } => {
                for written in moves {
                    self.play(
                        &written
                            .parse::<Notation>()
                            .map_err(|reason| reason.text())?,
                    )?;
                }
                Ok(())
            }
            StudyEdit::Mark { mark } => self.mark(mark.as_deref()),
            StudyEdit::Comment { text } => self.comment(text),
            StudyEdit::Draw { from, to } => self.draw(from, to),
            StudyEdit::Promote => {
                self.place = self
                    .tree
                    .promote(&self.place)
                    .ok_or_else(|| text!("study-is-main-line"))?;
                Ok(())
            }
            StudyEdit::Delete => {
                let before = self
                    .tree
                    .delete(&self.place)
                    .ok_or_else(|| text!("study-needs-move"))?;
                self.arrive_at(&before)
            }
            StudyEdit::Describe { details } => {
                self.describe(details);
                Ok(())
            }
        }
    }

    pub(crate) fn arrive_at(&mut self, place: &Place) -> Result<(), Text> {
        if !self.go_to(place) {
            return Err(text!("study-no-such-place"));
        }
        Ok(())
    }

    pub(crate) fn play(&mut self, written: &Notation) -> Result<(), Text> {
        let legal = self
            .game
            .check_and_shorten(written)
            .map_err(|reason| reason.text())?;
        let step = Step::play(&mut self.game, Action::Move((&legal).into()))
            .map_err(|reason| reason.text())?;
        let rules = self.game.rules();
        let is_same = |known: &Action| matches!(known, Action::Move(known) if known.has_same_effect(&legal, rules));
        let next = self.tree.go_on(&self.place, step, is_same);
        self.place = next.ok_or_else(|| text!("study-no-such-place"))?;
        Ok(())
    }

    fn mark(&mut self, symbol: Option<&str>) -> Result<(), Text> {
        let mark = symbol.map(str::parse::<MoveMark>).transpose();
        let step = self
            .tree
            .step_mut(&self.place)
            .ok_or_else(|| text!("study-needs-move"))?;
        step.mark = mark.map_err(|()| text!("record-bad-mark"))?;
        Ok(())
    }

    pub(crate) fn comment(&mut self, words: &str) -> Result<(), Text> {
        if words.chars().count() > LONGEST_COMMENT {
            return Err(text!("study-comment-too-long", most = LONGEST_COMMENT));
        }
        // Braces are what hold a comment in a record.
        let words = printable(words).replace('{', "(").replace('}', ")");
        self.set_note(Note {
            words,
            ..self.note()
        });
        Ok(())
    }

    fn draw(&mut self, from: &str, to: &str) -> Result<(), Text> {
        let hole = |name: &str| name.parse::<Hole>().map_err(|reason| reason.text());
        let mut note = self.note();
        note.toggle(Drawing::between(hole(from)?, hole(to)?));
        self.set_note(note);
        Ok(())
    }

    fn set_note(&mut self, note: Note) {
        if note != self.note() {
            self.tree.set_comments(&self.place, note.comments());
        }
    }

    /// Leaves alone whatever is as it was shown.
    fn describe(&mut self, details: &StudyDetails) {
        let shown = self.details();
        if details.title != shown.title {
            self.record.set_detail("Title", &details.title);
        }
        if details.date != shown.date {
            self.record.set_detail("Date", &details.date);
        }
        for (seat, name) in self.game.rules().seats().zip(&details.names) {
            if *name != shown.names[seat.index()] {
                self.record.table.rename(seat, &Player::typed_name(name));
            }
        }
    }
}
