//! The guide that every app shows.

use starhop_words::{Text, text};

use super::exercise::Exercise;

/// A few sentences of the [`guide`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Topic {
    heading: Text,
    text: Text,
    lesson_id: Option<&'static str>,
}

impl Topic {
    fn new(heading: Text, text: Text) -> Topic {
        Topic {
            heading,
            text,
            lesson_id: None,
        }
    }

    fn with_lesson(mut self, id: &'static str) -> Topic {
        self.lesson_id = Some(id);
        self
    }

    /// What the topic is about, in a few words.
    pub fn heading(&self) -> Text {
        self.heading.clone()
    }

    /// The topic itself, as one paragraph.
    pub fn text(&self) -> Text {
        self.text.clone()
    }

    /// The lesson whose board and answer illustrate the topic.
    pub fn lesson(&self) -> Option<&'static Exercise> {
        Exercise::find(self.lesson_id?)
    }
}

/// How to play, and where the game comes from, in reading order.
///
/// ```
/// let topics = starhop_ai::coach::guide();
/// assert_eq!(topics[0].heading().to_string(), "The aim");
/// assert!(topics[0].lesson().is_some());
/// ```
pub fn guide() -> Vec<Topic> {
    vec![
        Topic::new(text!("guide-aim"), text!("guide-aim-text")).with_lesson("pack"),
        Topic::new(text!("guide-steps"), text!("guide-steps-text")).with_lesson("step"),
        Topic::new(text!("guide-hops"), text!("guide-hops-text")).with_lesson("hop"),
        Topic::new(text!("guide-chains"), text!("guide-chains-text")).with_lesson("chain"),
        Topic::new(text!("guide-capture"), text!("guide-capture-text")).with_lesson("capture"),
        Topic::new(text!("guide-blocking"), text!("guide-blocking-text")),
        Topic::new(text!("guide-history"), text!("guide-history-text")),
    ]
}
