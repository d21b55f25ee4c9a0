//! One person's data folder: their settings, their library and what is noted in it.

use std::cell::{Ref, RefCell, RefMut};
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use starhop_ai::coach::Exercise;
use starhop_format::Record;
use starhop_store::{Library, Settings, StoreError, Summary};
use starhop_table::{Millis, Player, Time};
use starhop_words::{Text, text};

use crate::inbox::Inbox;
use crate::job::Waker;

// The keys of the library's notes, or how they begin.
const SOLVED: &str = "solved:";
const BEST_SOLITAIRE: &str = "best-solitaire";

struct Shared {
    folder: PathBuf,
    /// Opened when first needed, and again after a failure, so that saving recovers by itself.
    library: RefCell<Option<Library>>,
    settings: RefCell<Settings>,
    settings_problem: RefCell<Option<Text>>,
    inbox: RefCell<Inbox>,
}

/// One person's data folder, and the way to begin every kind of session. Clones share it.
///
/// ```
/// use starhop_client::{Client, Intent, Setup, Time};
///
/// let folder = tempfile::tempdir()?;
/// let client = Client::new(folder.path().into(), Time::running(), || {});
/// client.set_name("Ada");
/// client.start(&Setup::default()).send(Intent::Type("j4-k5".into()));
///
/// let saved = client.last_game()?.ok_or("the first move saves a game")?;
/// assert_eq!(client.resume(saved.id)?.view().cards[0].name, "Ada");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Client {
    shared: Rc<Shared>,
    time: Time,
    waker: Waker,
}

impl Client {
    /// `wake` is called, from any thread, when a session or a lobby should be polled.
    pub fn new(folder: PathBuf, time: Time, wake: impl Fn() + Send + Sync + 'static) -> Client {
        let loaded = Settings::load(&folder);
        let settings_problem = loaded
            .as_ref()
            .err()
            .map(|error| text!("client-settings-not-read", reason = error.to_string()));
        let shared = Shared {
            folder,
            library: RefCell::new(None),
            settings: RefCell::new(loaded.unwrap_or_default()),
            settings_problem: RefCell::new(settings_problem),
            inbox: RefCell::default(),
        };
        Client {
            shared: Rc::new(shared),
            time,
            waker: Arc::new(wake),
        }
    }

    pub(crate) fn now(&self) -> Millis {
        self.time.now()
    }

    pub(crate) fn folder(&self) -> &Path {
        &self.shared.folder
    }

    pub(crate) fn inbox(&self) -> RefMut<'_, Inbox> {
        self.shared.inbox.borrow_mut()
    }

    pub(crate) fn time(&self) -> &Time {
        &self.time
    }

    pub(crate) fn waker(&self) -> &Waker {
        &self.waker
    }

    /// Asks the app to poll again soon.
    pub(crate) fn wake(&self) {
        (self.waker)();
    }

    /// The settings in force. Let go of them before changing them.
    pub fn settings(&self) -> Ref<'_, Settings> {
        self.shared.settings.borrow()
    }

    /// Changes the settings now, and on disk if that is possible.
    pub fn change_settings(&self, change: impl Fn(&mut Settings)) {
        change(&mut self.shared.settings.borrow_mut());
        let problem = Settings::update(&self.shared.folder, change)
            .err()
            .map(|error| text!("client-settings-not-saved", reason = error.to_string()));
        self.shared.settings_problem.replace(problem);
    }

    /// Sets the name that this person plays under.
    pub fn set_name(&self, name: &str) {
        let name = Player::typed_name(name);
        self.change_settings(|settings| settings.name.clone_from(&name));
    }

    /// Why the settings could not be read or written, if so.
    pub fn settings_problem(&self) -> Option<String> {
        let problem = self.shared.settings_problem.borrow();
        problem.as_ref().map(Text::to_string)
    }

    pub(crate) fn library<T>(
        &self,
        work: impl FnOnce(&Library) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        let library = match self.shared.library.take() {
            Some(library) => library,
            None => Library::open(&self.shared.folder)?,
        };
        let done = work(&library)?;
        self.shared.library.replace(Some(library));
        Ok(done)
    }

    /// The game that "continue" opens.
    pub fn last_game(&self) -> Result<Option<Summary>, StoreError> {
        self.library(Library::latest_unfinished)
    }

    /// A note, unless there is none or the library cannot be read.
    pub(crate) fn note(&self, key: &str) -> Option<String> {
        self.library(|library| library.note(key)).ok().flatten()
    }

    pub(crate) fn set_note(&self, key: &str, value: &str) -> Result<(), StoreError> {
        self.library(|library| library.set_note(key, value))
    }

    /// What follows the prefix in each key that has it.
    pub(crate) fn keys_under(&self, prefix: &str) -> HashSet<String> {
        self.library(|library| library.notes(prefix))
            .unwrap_or_default()
            .into_iter()
            .map(|(key, _)| key)
            .collect()
    }

    /// The ids of the lessons and puzzles that have been solved.
    pub fn solved(&self) -> HashSet<String> {
        self.keys_under(SOLVED)
    }

    pub(crate) fn mark_solved(&self, exercise: &Exercise) -> Result<(), StoreError> {
        self.set_note(&format!("{SOLVED}{}", exercise.id), &starhop_store::today())
    }

    /// The fewest moves in which a person has crossed the board alone, without hints.
    pub fn best_solitaire(&self) -> Option<usize> {
        self.note(BEST_SOLITAIRE)?.parse().ok()
    }

    /// Counts a game towards the best solitaire, if it is one that counts.
    pub(crate) fn note_solitaire(&self, record: &Record) -> Result<(), StoreError> {
        let Some(moves) = record.solitaire_score() else {
            return Ok(());
        };
        let best = self.best_solitaire().unwrap_or(moves).min(moves);
        self.set_note(BEST_SOLITAIRE, &best.to_string())
    }
}
