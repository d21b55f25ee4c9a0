//! Chat lines that did not get through, on their way back to whoever typed them.

use std::collections::VecDeque;

use starhop_protocol::GameCommand;

#[derive(Default)]
pub(super) struct UnsentChat {
    to_hand_back: VecDeque<String>,
    /// The text and key of each line that failed, though perhaps only its answer was lost.
    failed: Vec<(String, String)>,
}

impl UnsentChat {
    /// The command that says a line. One that failed keeps its key, so that it is never said twice.
    pub(super) fn command_for(&mut self, text: String) -> GameCommand {
        let key = match self.failed.iter().position(|(failed, _)| *failed == text) {
            Some(index) => self.failed.remove(index).1,
            None => rand::random::<u64>().to_string(),
        };
        GameCommand::Chat {
            text,
            key: Some(key),
        }
    }

    /// Takes note of a command that failed, if it is a chat line.
    pub(super) fn note_failure(&mut self, command: GameCommand) {
        if let GameCommand::Chat { text, key } = command {
            self.to_hand_back.push_back(text.clone());
            self.failed.extend(key.map(|key| (text, key)));
        }
    }

    pub(super) fn take(&mut self) -> Option<String> {
        self.to_hand_back.pop_front()
    }
}
