use starhop_table::printable;
use starhop_words::{Text, text};

/// Why bytes are not a record. The caller adds the file's name.
///
/// ```
/// use starhop_format::Record;
///
/// let error = Record::from_bytes(b"j4-k5\n[Rules \"super\"]").unwrap_err();
/// assert_eq!(
///     error.to_string(),
///     "line 2: tags go above the moves, and a file holds one game"
/// );
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.text())]
pub struct ReadError {
    line: Option<usize>,
    reason: Text,
}

impl ReadError {
    pub(crate) fn at(line: usize, reason: Text) -> ReadError {
        ReadError {
            line: Some(line),
            reason,
        }
    }

    pub(crate) fn of_whole_file(reason: Text) -> ReadError {
        ReadError { line: None, reason }
    }

    /// Where reading stopped and why, safe to show anywhere.
    pub fn text(&self) -> Text {
        let reason = self.printable_reason();
        match self.line {
            Some(line) => text!("record-at-line", line = line, reason = reason),
            None => reason,
        }
    }

    /// A reason may quote the file, and so hold characters that would steer a terminal.
    fn printable_reason(&self) -> Text {
        let words = self.reason.to_string();
        let safe_words = printable(&words);
        if safe_words == words {
            self.reason.clone()
        } else {
            safe_words.into()
        }
    }
}
