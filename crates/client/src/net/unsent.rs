//! Chat lines that did not get through, on their way back to whoever typed them.

use starhop_protocol::GameCommand;

use crate::partners::Partners;

/// Who is to read a line. One that comes back keeps its audience, so that a secret stays one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Audience {
    Everyone,
    Partners,
}

#[derive(Clone, PartialEq, Eq)]
struct Line {
    audience: Audience,
    text: String,
}

/// Lets the server know a command that is sent again.
pub(crate) fn fresh_key() -> String {
    rand::random::<u64>().to_string()
}

#[derive(Default)]
pub(super) struct UnsentChat {
    /// The oldest first.
    to_hand_back: Vec<Line>,
    /// Each line that failed, though perhaps only its answer was lost, and its key.
    failed: Vec<(Line, String)>,
}

impl UnsentChat {
    /// The command that says a line. One that failed keeps its key, so that it is never said twice.
    pub(super) fn command_for(&mut self, text: String, only_to: Option<Partners>) -> GameCommand {
        let audience = match only_to {
            Some(_) => Audience::Partners,
            None => Audience::Everyone,
        };
        let line = Line { audience, text };
        let key = match self.failed.iter().position(|(failed, _)| *failed == line) {
            Some(index) => Some(self.failed.remove(index).1),
            None => Some(fresh_key()),
        };
        let text = line.text;
        match audience {
            Audience::Everyone => GameCommand::Chat { text, key },
            Audience::Partners => GameCommand::PartnerChat {
                text,
                key,
                to: only_to.map(|partners| partners.ids),
            },
        }
    }

    /// Takes note of a command that failed, if it is a chat line.
    pub(super) fn note_failure(&mut self, command: GameCommand) {
        let (audience, text, key) = match command {
            GameCommand::Chat { text, key } => (Audience::Everyone, text, key),
            GameCommand::PartnerChat { text, key, .. } => (Audience::Partners, text, key),
            _ => return,
        };
        let line = Line { audience, text };
        self.to_hand_back.push(line.clone());
        self.failed.extend(key.map(|key| (line, key)));
    }

    pub(super) fn take(&mut self, audience: Audience) -> Option<String> {
        let mut lines = self.to_hand_back.iter();
        let index = lines.position(|line| line.audience == audience)?;
        Some(self.to_hand_back.remove(index).text)
    }
}
