//! The languages, and the one that a thread speaks now.

use std::cell::Cell;
use std::future::poll_fn;

use crate::made_up;

/// Each language's code and its catalogue. English is the first.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/files.rs"));
const MADE_UP_CODE: &str = "qps";

thread_local! {
    static SPOKEN: Cell<Language> = const { Cell::new(Language::ENGLISH) };
}

/// A language of the catalogue. A thread speaks English until it is told otherwise.
///
/// ```
/// use starhop_words::{Language, text};
///
/// let moves = text!("count-moves", count = 2);
/// let german = Language::first_of(["fr", "de-CH"]);
/// assert_eq!(german.speak(|| moves.to_string()), "2 Züge");
/// assert_eq!(moves.to_string(), "2 moves");
/// ```
#[doc(hidden)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Language(usize);

/// Puts a thread's language back, also after a panic.
struct Restore(Language);

impl Drop for Restore {
    fn drop(&mut self) {
        self.0.choose();
    }
}

impl Language {
    pub const ENGLISH: Language = Language(0);
    /// English with every letter disguised, in which words that are not from the catalogue stand out.
    pub const MADE_UP: Language = Language(FILES.len());
    /// With the made-up one.
    pub const COUNT: usize = FILES.len() + 1;

    /// Those that are offered to people.
    pub fn all() -> impl Iterator<Item = Language> {
        (0..FILES.len()).map(Language)
    }

    /// The first that there is among tags such as `de`, `zh-CN` or `ja_JP.UTF-8`, or else English.
    pub fn first_of(tags: impl IntoIterator<Item = impl AsRef<str>>) -> Language {
        let mut found = tags
            .into_iter()
            .filter_map(|tag| Language::tagged(tag.as_ref()));
        found.next().unwrap_or_default()
    }

    /// A file such as `pt-BR.ftl` comes before `pt.ftl`.
    fn tagged(tag: &str) -> Option<Language> {
        let tag = tag.trim().replace('_', "-");
        let tag = tag.split(['.', '@']).next()?;
        let named = |code: &str| {
            (0..Language::COUNT)
                .map(Language)
                .find(|language| language.code().eq_ignore_ascii_case(code))
        };
        named(tag).or_else(|| named(tag.split('-').next()?))
    }

    pub fn code(self) -> &'static str {
        FILES.get(self.0).map_or(MADE_UP_CODE, |(code, _)| code)
    }

    /// Below [`Language::COUNT`].
    pub fn index(self) -> usize {
        self.0
    }

    /// Its catalogue, as Fluent text.
    pub fn source(self) -> &'static str {
        match FILES.get(self.0) {
            Some((_, source)) => source,
            None => made_up::source(Language::ENGLISH.source()),
        }
    }

    pub fn spoken() -> Language {
        SPOKEN.get()
    }

    /// This thread speaks it from now on.
    pub fn choose(self) {
        SPOKEN.set(self);
    }

    pub fn speak<T>(self, work: impl FnOnce() -> T) -> T {
        let _restore = Restore(SPOKEN.replace(self));
        work()
    }

    /// [`Language::speak`] for a future, on whichever threads it runs.
    pub fn speak_during<F: Future>(self, work: F) -> impl Future<Output = F::Output> {
        let mut work = Box::pin(work);
        poll_fn(move |context| self.speak(|| work.as_mut().poll(context)))
    }

    /// Work for another thread, which will speak this one's language.
    pub fn carried<T>(work: impl FnOnce() -> T) -> impl FnOnce() -> T {
        let language = Language::spoken();
        move || language.speak(work)
    }
}

#[cfg(test)]
mod tests {
    use super::Language;

    #[test]
    fn a_tag_is_read_as_systems_and_browsers_write_it() {
        for (tag, code) in [
            ("ja_JP.UTF-8", "ja"),
            ("zh-Hans-CN", "zh"),
            (" DE ", "de"),
            ("de_DE@euro", "de"),
            ("C", "en"),
            ("tlh", "en"),
            ("", "en"),
        ] {
            assert_eq!(Language::first_of([tag]).code(), code, "{tag}");
        }
    }
}
