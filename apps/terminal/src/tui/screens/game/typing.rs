//! What can be typed during a game, and what comes of it.

use std::path::{Path, PathBuf};

use ratatui::layout::Rect;
use starhop_client::{Intent, Partners, Session};
use starhop_protocol::study::{StudyDetails, StudyEdit};
use starhop_table::printable;
use starhop_words::say;

use crate::tui::canvas::Canvas;
use crate::tui::input::{Input, latin};
use crate::tui::look::Look;
use crate::tui::prompt::Prompt;

/// How much of an unsent line is quoted to say which it is.
const QUOTED_WIDTH: usize = 44;

enum Purpose {
    Move,
    Chat,
    PartnerChat(Partners),
    File,
    Comment,
    /// One of a study's title, date and names, which are asked for in turn.
    Detail(StudyDetails, usize),
}

/// In the order in which they are asked for.
fn detail_mut(details: &mut StudyDetails, index: usize) -> Option<&mut String> {
    [&mut details.title, &mut details.date]
        .into_iter()
        .chain(&mut details.names)
        .nth(index)
}

#[derive(Default)]
pub(super) struct Typing {
    prompt: Option<Prompt<Purpose>>,
    /// A file that exists, and that a yes would replace.
    replacing: Option<PathBuf>,
    last_move: String,
    last_file: Option<String>,
    /// A line that did not get through. Opening a prompt for it unasked would steal the next keys.
    unsent_chat: String,
    unsent_partner_chat: String,
}

/// Holes are named in Latin letters, whatever the keyboard is set to.
pub(super) fn typed_move(text: &str) -> Intent {
    Intent::Type(text.trim().chars().map(latin).collect())
}

impl Typing {
    pub(super) fn ask_for_move(&mut self) {
        let prompt = Prompt::new(say!("terminal-game-move"), Purpose::Move);
        self.prompt = Some(prompt.with_earlier(&self.last_move));
    }

    pub(super) fn ask_for_chat(&mut self) {
        let prompt = Prompt::new(say!("terminal-game-say"), Purpose::Chat);
        self.prompt = Some(prompt.with_text(&std::mem::take(&mut self.unsent_chat)));
    }

    pub(super) fn ask_for_partner_chat(&mut self, partners: &Partners) {
        let prompt = Prompt::new(partners.prompt(), Purpose::PartnerChat(partners.clone()));
        self.prompt = Some(prompt.with_text(&std::mem::take(&mut self.unsent_partner_chat)));
    }

    pub(super) fn ask_for_file(&mut self) {
        let usual = say!("terminal-game-file-name");
        let prompt = Prompt::new(say!("terminal-game-save-as"), Purpose::File);
        self.prompt = Some(prompt.with_text(self.last_file.as_ref().unwrap_or(&usual)));
    }

    pub(super) fn ask_for_comment(&mut self, comment: &str) {
        self.prompt = Some(Prompt::new(say!("study-comment"), Purpose::Comment).with_text(comment));
    }

    pub(super) fn ask_for_detail(&mut self, mut details: StudyDetails, index: usize) {
        let label = match index {
            0 => say!("study-details-title"),
            1 => say!("study-details-date"),
            _ => say!("study-details-name", seat = index - 1),
        };
        if let Some(text) = detail_mut(&mut details, index).cloned() {
            self.prompt =
                Some(Prompt::new(label, Purpose::Detail(details, index)).with_text(&text));
        }
    }

    pub(super) fn has_prompt(&self) -> bool {
        self.prompt.is_some()
    }

    /// Whether the next input belongs here, and not to the board.
    pub(super) fn is_waiting(&self) -> bool {
        self.has_prompt() || self.replacing.is_some()
    }

    pub(super) fn question(&self) -> Option<String> {
        let path = printable(&self.replacing.as_ref()?.display().to_string());
        Some(say!("terminal-game-replace-file", path = path))
    }

    pub(super) fn unsent_chat(&self, look: Look) -> Vec<String> {
        let mut notices = Vec::new();
        for (key, line) in [("c", &self.unsent_chat), ("@", &self.unsent_partner_chat)] {
            if !line.is_empty() {
                let beginning = look.cut(line, QUOTED_WIDTH);
                notices.push(say!(
                    "terminal-game-unsent-chat",
                    key = key,
                    text = beginning
                ));
            }
        }
        notices
    }

    pub(super) fn take_back_chat(&mut self, session: &mut Session) {
        session.restore_chat(&mut self.unsent_chat);
        session.restore_partner_chat(&mut self.unsent_partner_chat);
    }

    pub(super) fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        if let Some(prompt) = &self.prompt {
            prompt.draw(canvas, area);
        }
    }

    pub(super) fn input(&mut self, input: &Input, session: &mut Session) {
        if let Some(typed) = Prompt::input(&mut self.prompt, input) {
            self.accept(&typed, session);
        } else if let Some(is_yes) = input.answer()
            && let Some(path) = self.replacing.take()
            && is_yes
        {
            save(session, &path);
        }
    }

    fn accept(&mut self, typed: &Prompt<Purpose>, session: &mut Session) {
        let text = typed.text().to_owned();
        match &typed.purpose {
            Purpose::Comment => session.send(StudyEdit::Comment { text }.into()),
            Purpose::Detail(details, index) => {
                let mut details = details.clone();
                if let Some(detail) = detail_mut(&mut details, *index) {
                    *detail = text;
                }
                self.ask_for_detail(details.clone(), index + 1);
                session.send(StudyEdit::Describe { details }.into());
            }
            _ if text.trim().is_empty() => {}
            Purpose::Move => {
                session.send(typed_move(&text));
                self.last_move = text;
            }
            Purpose::Chat => session.send(Intent::Chat(text)),
            Purpose::PartnerChat(partners) => {
                session.send(Intent::PartnerChat(text, partners.clone()))
            }
            Purpose::File => {
                let path = starhop_store::typed_path(&text);
                if path.is_file() {
                    self.replacing = Some(path);
                } else {
                    save(session, &path);
                }
                self.last_file = Some(text);
            }
        }
    }
}

fn save(session: &mut Session, path: &Path) {
    if let Err(error) = session.export(path, None) {
        session.notify(&say!("app-not-saved", reason = error.to_string()));
    }
}
