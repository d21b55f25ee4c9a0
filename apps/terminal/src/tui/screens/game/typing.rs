//! What can be typed during a game, and what comes of it.

use std::path::{Path, PathBuf};

use starhop_client::{Intent, Session};
use starhop_words::say;

use crate::tui::input::latin;
use crate::tui::prompt::Prompt;

pub(super) enum Typing {
    Move,
    Chat,
    File,
    /// The file exists, and this is the answer to whether to replace it.
    Replace(PathBuf),
}

/// Holes are named in Latin letters, whatever the keyboard is set to.
pub(super) fn typed_move(text: &str) -> Intent {
    Intent::Type(text.trim().chars().map(latin).collect())
}

pub(super) fn move_prompt() -> Prompt<Typing> {
    Prompt::new(say!("terminal-game-move"), Typing::Move)
}

pub(super) fn chat_prompt() -> Prompt<Typing> {
    Prompt::new(say!("terminal-game-say"), Typing::Chat)
}

pub(super) fn file_prompt() -> Prompt<Typing> {
    let suggestion = say!("terminal-game-file-name");
    Prompt::new(say!("terminal-game-save-as"), Typing::File).with_text(&suggestion)
}

/// Acts on a finished line. Returns the next prompt, if the line leads to one.
pub(super) fn accept(typed: Prompt<Typing>, session: &mut Session) -> Option<Prompt<Typing>> {
    if typed.text().is_empty() {
        return None;
    }
    match typed.purpose {
        Typing::Move => session.send(typed_move(typed.text())),
        Typing::Chat => session.send(Intent::Chat(typed.text().to_owned())),
        Typing::File => {
            let path = starhop_store::typed_path(typed.text());
            if path.exists() {
                let question = say!("terminal-game-file-exists");
                return Some(Prompt::new(question, Typing::Replace(path)));
            }
            save(session, &path);
        }
        Typing::Replace(ref path) => {
            if typed.text().starts_with(['y', 'Y']) {
                save(session, path);
            }
        }
    }
    None
}

fn save(session: &mut Session, path: &Path) {
    let notice = match session.save_as(path) {
        Ok(()) => say!("app-saved-as", path = path.display().to_string()),
        Err(error) => say!("app-not-saved", reason = error.to_string()),
    };
    session.notify(&notice);
}
