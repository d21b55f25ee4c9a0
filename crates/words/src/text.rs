use std::borrow::Cow;
use std::fmt;

use fluent_bundle::{FluentArgs, FluentValue};

use crate::language::Language;
use crate::{catalogue, text};

/// Something to tell a player. Displaying it puts it into words.
///
/// ```
/// fn show(reason: &starhop_words::Text) -> String {
///     format!("> {reason}")
/// }
/// assert_eq!(show(&"a name".into()), "> a name");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Text(Content);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Content {
    Message {
        id: Cow<'static, str>,
        variables: Vec<(&'static str, Text)>,
    },
    /// The same in every language: a name, a move, or what another program said.
    Verbatim(String),
    Number(i128),
    Sentence(Box<Text>),
}

#[doc(hidden)]
impl Text {
    /// A message whose id is worked out at run time. For a fixed id use [`text!`], which is checked.
    pub fn message(id: impl Into<Cow<'static, str>>) -> Text {
        Text(Content::Message {
            id: id.into(),
            variables: Vec::new(),
        })
    }

    /// Gives a message one of its variables.
    pub fn with(mut self, name: &'static str, value: impl Into<Text>) -> Text {
        if let Content::Message { variables, .. } = &mut self.0 {
            variables.push((name, value.into()));
        }
        self
    }

    /// Items with commas between them.
    pub fn list(items: impl IntoIterator<Item = impl Into<Text>>) -> Text {
        items
            .into_iter()
            .map(Into::into)
            .reduce(|first, next| text!("list", first = first, next = next))
            .unwrap_or_default()
    }

    /// "a, b and c"
    pub fn all_of(items: impl IntoIterator<Item = impl Into<Text>>) -> Text {
        let mut others: Vec<Text> = items.into_iter().map(Into::into).collect();
        let last = others.pop().unwrap_or_default();
        if others.is_empty() {
            return last;
        }
        text!("list-and", others = Text::list(others), last = last)
    }

    /// A day that is written like 2026-12-25, perhaps with a time after a space. Anything else stays as it is.
    pub fn date(written: &str) -> Text {
        if let Some((day, time)) = written.split_once(' ') {
            return text!("date-and-time", date = Text::date(day), time = time);
        }
        match written.split('-').collect::<Vec<_>>()[..] {
            [year, month, day] => text!("date", year = year, month = month, day = day),
            _ => written.into(),
        }
    }

    /// A number that is written like -1.5.
    pub fn decimal(written: impl fmt::Display) -> Text {
        let written = written.to_string();
        match written.split_once('.') {
            Some((whole, fraction)) => text!("decimal", whole = whole, fraction = fraction),
            None => written.into(),
        }
    }

    /// What a language calls itself.
    pub fn name_of(language: Language) -> Text {
        language.speak(|| text!("language-name").to_string()).into()
    }

    /// A clause, such as the reason for a refusal, made to stand alone.
    pub fn sentence(self) -> Text {
        Text(Content::Sentence(Box::new(self)))
    }

    /// The words of a plain one-line message, for released functions that return `&'static str`.
    pub fn fixed(&self) -> &'static str {
        let Content::Message { id, .. } = &self.0 else {
            return "";
        };
        match catalogue::format(id, None) {
            Some(Cow::Borrowed(words)) => words,
            _ => "",
        }
    }
}

impl Text {
    fn words(&self) -> Cow<'_, str> {
        match &self.0 {
            Content::Message { id, variables } => {
                let mut arguments = FluentArgs::with_capacity(variables.len());
                for (name, value) in variables {
                    arguments.set(*name, value.argument());
                }
                catalogue::format(id, Some(&arguments)).unwrap_or(Cow::Borrowed(id))
            }
            Content::Verbatim(words) => words.into(),
            Content::Number(number) => number.to_string().into(),
            Content::Sentence(clause) => {
                let clause = capitalised(clause.words().trim_end_matches(['.', '。']));
                text!("sentence", clause = clause).to_string().into()
            }
        }
    }

    fn argument(&self) -> FluentValue<'_> {
        // Fluent's numbers are floats, which would round a huge one.
        if let Content::Number(number) = self.0
            && let Ok(number) = i32::try_from(number)
        {
            return number.into();
        }
        self.words().into()
    }
}

/// A clause that begins with a hole's name, such as `j4`, keeps its small letter.
fn capitalised(clause: &str) -> String {
    let mut characters = clause.chars();
    let Some(first) = characters.next() else {
        return String::new();
    };
    let rest = characters.as_str();
    if rest.starts_with(|second: char| second.is_ascii_digit()) {
        return clause.to_owned();
    }
    format!("{}{rest}", first.to_uppercase())
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.words())
    }
}

impl Default for Text {
    /// No words at all.
    fn default() -> Text {
        Text::from("")
    }
}

impl From<String> for Text {
    fn from(words: String) -> Text {
        Text(Content::Verbatim(words))
    }
}

impl From<&String> for Text {
    fn from(words: &String) -> Text {
        words.clone().into()
    }
}

impl From<&str> for Text {
    fn from(words: &str) -> Text {
        words.to_owned().into()
    }
}

macro_rules! from_numbers {
    ($($number:ty),+) => {
        $(impl From<$number> for Text {
            fn from(number: $number) -> Text {
                Text(Content::Number(number as i128))
            }
        })+
    };
}

from_numbers!(u8, u16, u32, u64, usize, i32, i64);

#[cfg(test)]
mod tests {
    use crate::{Text, say, text};

    #[test]
    fn numbers_choose_their_plural_and_ordinal() {
        assert_eq!(say!("count-moves", count = 1), "1 move");
        assert_eq!(say!("count-moves", count = 0), "0 moves");
        let places = [1, 2, 3, 4, 11, 12, 21, 53].map(|place| text!("place", place = place));
        assert_eq!(
            Text::list(places).to_string(),
            "1st, 2nd, 3rd, 4th, 11th, 12th, 21st, 53rd"
        );
    }

    #[test]
    fn a_huge_number_keeps_every_digit() {
        assert_eq!(
            say!("count-moves", count = u64::MAX),
            "18446744073709551615 moves"
        );
    }

    #[test]
    fn a_name_that_looks_like_fluent_stays_as_typed() {
        let names = Text::list(["{ $next }", "{ place }"]);
        assert_eq!(names.to_string(), "{ $next }, { place }");
    }

    #[test]
    fn a_sentence_has_a_capital_and_one_full_stop() {
        let sentence = |clause: &str| Text::from(clause).sentence().to_string();
        assert_eq!(sentence("it is taken"), "It is taken.");
        assert_eq!(sentence("It is taken."), "It is taken.");
        assert_eq!(sentence("j4 is taken"), "j4 is taken.");
    }

    #[test]
    fn a_missing_message_shows_its_id() {
        assert_eq!(Text::message("no-such-id").to_string(), "no-such-id");
    }
}
