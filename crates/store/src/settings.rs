//! The preferences that the desktop and terminal apps share, in `settings.toml`.

use std::fs::File;
use std::io::ErrorKind;
use std::path::Path;

use serde::de::IntoDeserializer;
use serde::{Deserialize, Deserializer, Serialize};
use starhop_words::{Language, Text, text};

use crate::amend::amend;
use crate::files::read_at_most;
use crate::{StoreError, save_file};

const FILE: &str = "settings.toml";
const VERSION: i64 = 1;
const LARGEST_FILE: usize = 64 << 10;

/// The desktop app's colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    #[serde(alias = "System")]
    System,
    #[serde(alias = "Light")]
    Light,
    #[serde(alias = "Dark")]
    Dark,
}

/// How fast marbles move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Animation {
    #[serde(alias = "Off")]
    Off,
    #[serde(alias = "Fast")]
    Fast,
    #[serde(alias = "Normal")]
    Normal,
    #[serde(alias = "Slow")]
    Slow,
}

impl Animation {
    /// In the order that they are offered.
    pub const ALL: [Animation; 4] = [Self::Off, Self::Fast, Self::Normal, Self::Slow];

    /// What a player calls the speed.
    pub fn label(self) -> Text {
        match self {
            Animation::Off => text!("animation-off"),
            Animation::Fast => text!("animation-fast"),
            Animation::Normal => text!("animation-normal"),
            Animation::Slow => text!("animation-slow"),
        }
    }

    /// How long a marble takes over one hop.
    pub fn millis_a_hop(self) -> u64 {
        match self {
            Animation::Off => 0,
            Animation::Fast => 110,
            Animation::Normal => 210,
            Animation::Slow => 400,
        }
    }
}

/// The last game that was set up, as text.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct LastSetup {
    /// Rules text.
    pub rules: String,
    /// `human` or a level, by seat.
    pub players: Vec<String>,
    /// The names that were typed, by seat.
    pub names: Vec<String>,
    /// A clock, as a record gives it.
    pub clock: String,
}

/// A person's preferences.
///
/// ```
/// use starhop_store::{Settings, Theme};
///
/// let folder = tempfile::tempdir()?;
/// assert_eq!(Settings::load(folder.path())?, Settings::default());
///
/// Settings::update(folder.path(), |settings| settings.theme = Theme::Dark)?;
/// assert_eq!(Settings::load(folder.path())?.theme, Theme::Dark);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Settings {
    version: i64,
    /// The desktop app's colours.
    #[serde(deserialize_with = "in_any_case")]
    pub theme: Theme,
    /// How fast marbles move.
    #[serde(deserialize_with = "in_any_case")]
    pub animation: Animation,
    /// Whether the desktop app makes sounds.
    pub sound: bool,
    /// Whether the desktop app shows the holes' names.
    pub coordinates: bool,
    /// Whether the board turns to each person who shares the screen.
    pub follow_turn: bool,
    /// Whether to warn of a marble that is being left behind.
    pub straggler_warning: bool,
    /// A language's code, such as `de`. Empty for the system's.
    pub language: String,
    /// The name to play under online.
    pub name: String,
    /// The server that was used last.
    pub server: String,
    /// The desktop window's width and height.
    pub window: [f32; 2],
    /// What the next new game starts from.
    pub last_setup: LastSetup,
    /// Keys that this version does not know, kept through a save.
    #[serde(flatten)]
    unknown: toml::Table,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            version: VERSION,
            theme: Theme::System,
            animation: Animation::Normal,
            sound: true,
            coordinates: false,
            follow_turn: false,
            straggler_warning: true,
            language: String::new(),
            name: String::new(),
            server: String::new(),
            window: [1180.0, 800.0],
            last_setup: LastSetup::default(),
            unknown: toml::Table::new(),
        }
    }
}

impl Settings {
    /// The settings in a data folder, or the defaults if it has none yet.
    pub fn load(folder: &Path) -> Result<Settings, StoreError> {
        let path = folder.join(FILE);
        match read_text(&path)? {
            Some(text) => Settings::parse(&text, &path),
            None => Ok(Settings::default()),
        }
    }

    fn parse(text: &str, path: &Path) -> Result<Settings, StoreError> {
        // The version comes first, since a newer file may hold values that mean nothing here.
        let keys: toml::Table = text
            .parse()
            .map_err(|error| unreadable(path, text, &error))?;
        let version = keys.get("version").and_then(toml::Value::as_integer);
        if version.is_some_and(|version| version > VERSION) {
            let path = path.to_owned();
            return Err(StoreError::TooNew { path });
        }
        toml::from_str(text).map_err(|error| unreadable(path, text, &error))
    }

    /// Changes the settings as they are on disk now, so that another app's changes are kept.
    ///
    /// Only the values that change are written: the file keeps its comments, its order and any keys
    /// that this version does not know. One that cannot be read is left as it is.
    pub fn update(folder: &Path, change: impl FnOnce(&mut Settings)) -> Result<(), StoreError> {
        let path = folder.join(FILE);
        let written = read_text(&path)?;
        let mut settings = Settings::parse(written.as_deref().unwrap_or(""), &path)?;
        let before = settings.to_text(&path)?;
        change(&mut settings);
        let after = settings.to_text(&path)?;

        let Some(written) = written else {
            std::fs::create_dir_all(folder).map_err(|error| StoreError::io(folder, &error))?;
            return save_file(&path, after.as_bytes());
        };
        if after == before {
            return Ok(());
        }
        let amended = amend(&written, &before, &after)
            .map_err(|error| StoreError::file(&path, error.message()))?;
        save_file(&path, amended.as_bytes())
    }

    /// The one that `STARHOP_LANG` names, or else the setting, or else the system.
    #[doc(hidden)]
    pub fn language_in_force(&self) -> Language {
        let overriding = std::env::var("STARHOP_LANG").unwrap_or_default();
        match [&overriding, &self.language]
            .into_iter()
            .find(|tag| !tag.trim().is_empty())
        {
            Some(tag) => Language::first_of([tag]),
            None => Language::first_of(sys_locale::get_locales()),
        }
    }

    fn to_text(&self, path: &Path) -> Result<String, StoreError> {
        toml::to_string(self).map_err(|error| StoreError::file(path, error))
    }
}

fn in_any_case<'de, D: Deserializer<'de>, T: Deserialize<'de>>(word: D) -> Result<T, D::Error> {
    let word = String::deserialize(word)?;
    T::deserialize(word.trim().to_lowercase().into_deserializer())
}

/// `None` if there is no such file.
fn read_text(path: &Path) -> Result<Option<String>, StoreError> {
    let bytes = match File::open(path).and_then(|file| read_at_most(file, LARGEST_FILE + 1)) {
        Ok(bytes) => bytes,
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        Err(error) => return Err(StoreError::io(path, &error)),
    };
    if bytes.len() > LARGEST_FILE {
        return Err(StoreError::file(path, text!("store-settings-too-large")));
    }
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    if is_malformed {
        return Err(StoreError::file(path, text!("record-not-unicode")));
    }
    Ok(Some(text.into_owned()))
}

fn unreadable(path: &Path, text: &str, error: &toml::de::Error) -> StoreError {
    let offset = error.span().map_or(0, |span| span.start);
    let before = text.get(..offset).unwrap_or("");
    let line = before.matches('\n').count() + 1;
    let reason = text!("record-at-line", line = line, reason = error.message());
    StoreError::file(path, reason)
}
