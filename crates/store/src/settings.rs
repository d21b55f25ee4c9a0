//! The preferences that the desktop and terminal apps share, in `settings.toml`.

use std::fs::File;
use std::io::ErrorKind;
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::files::read_at_most;
use crate::{StoreError, save_file};

const FILE: &str = "settings.toml";
const VERSION: i64 = 1;
const LARGEST_FILE: usize = 64 << 10;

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
    pub const ALL: [Animation; 4] = [Self::Off, Self::Fast, Self::Normal, Self::Slow];

    pub fn title(self) -> &'static str {
        ["Off", "Fast", "Normal", "Slow"][self as usize]
    }

    pub fn millis_a_hop(self) -> u64 {
        [0, 110, 210, 400][self as usize]
    }
}

/// The last game that was set up, as text.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct LastSetup {
    pub rules: String,
    /// `human` or a level, by seat.
    pub players: Vec<String>,
    pub names: Vec<String>,
    pub clock: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Settings {
    version: i64,
    pub theme: Theme,
    pub animation: Animation,
    pub sound: bool,
    pub coordinates: bool,
    /// Whether the board turns to each person who shares the screen.
    pub follow_turn: bool,
    pub straggler_warning: bool,
    /// The name to play under online.
    pub name: String,
    pub server: String,
    /// The desktop window's width and height.
    pub window: [f32; 2],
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
        let bytes = match File::open(&path).and_then(|file| read_at_most(file, LARGEST_FILE + 1)) {
            Ok(bytes) => bytes,
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Settings::default()),
            Err(error) => return Err(StoreError::io(&path, &error)),
        };
        if bytes.len() > LARGEST_FILE {
            return Err(StoreError::file(
                &path,
                "the settings are larger than the limit of 64 KiB",
            ));
        }
        let (text, _, malformed) = encoding_rs::UTF_8.decode(&bytes);
        if malformed {
            return Err(StoreError::file(
                &path,
                "this is not Unicode text; save it as UTF-8",
            ));
        }
        let unreadable = |error: toml::de::Error| {
            let before = error
                .span()
                .and_then(|span| text.get(..span.start))
                .unwrap_or("");
            StoreError::file(
                &path,
                format!(
                    "line {}: {}",
                    before.matches('\n').count() + 1,
                    error.message()
                ),
            )
        };
        let keys: toml::Table = text.parse().map_err(unreadable)?;
        if keys
            .get("version")
            .and_then(toml::Value::as_integer)
            .is_some_and(|version| version > VERSION)
        {
            return Err(StoreError::TooNew { path });
        }
        toml::from_str(&text).map_err(unreadable)
    }

    /// Changes the settings as they are on disk now, so that another app's changes are kept.
    pub fn update(folder: &Path, change: impl FnOnce(&mut Settings)) -> Result<(), StoreError> {
        let (mut settings, path) = (Settings::load(folder)?, folder.join(FILE));
        change(&mut settings);
        let text = toml::to_string(&settings).map_err(|error| StoreError::file(&path, error))?;
        std::fs::create_dir_all(folder).map_err(|error| StoreError::io(folder, &error))?;
        save_file(&path, text.as_bytes())
    }
}
