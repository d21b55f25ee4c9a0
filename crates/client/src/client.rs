use std::cell::{Ref, RefCell};
use std::collections::HashSet;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

use starhop_ai::coach::Exercise;
use starhop_format::Record;
use starhop_store::{Library, Settings, StoreError, Summary};
use starhop_table::{Player, Table, printable};

use crate::job::Waker;
use crate::setup::dated;
use crate::{Session, Setup, Time};

const SOLVED: &str = "solved:";
const KEPT: &str = "kept:";
const BEST_SOLITAIRE: &str = "best-solitaire";

struct Shared {
    folder: PathBuf,
    /// Opened when first needed, and again after a failure, so that saving recovers by itself.
    library: RefCell<Option<Library>>,
    settings: RefCell<Settings>,
    settings_problem: RefCell<Option<String>>,
}

/// One person's data folder, and the way to begin every kind of session. Clones share it.
#[derive(Clone)]
pub struct Client {
    shared: Rc<Shared>,
    pub(crate) time: Time,
    pub(crate) waker: Waker,
}

impl Client {
    /// `wake` is called, from any thread, when a session or a lobby should be polled.
    pub fn new(folder: PathBuf, time: Time, wake: impl Fn() + Send + Sync + 'static) -> Client {
        let loaded = Settings::load(&folder);
        let settings_problem = loaded
            .as_ref()
            .err()
            .map(|error| format!("Using the usual settings. {error}"))
            .into();
        let shared = Shared {
            folder,
            library: None.into(),
            settings: loaded.unwrap_or_default().into(),
            settings_problem,
        };
        Client {
            shared: Rc::new(shared),
            time,
            waker: Arc::new(wake),
        }
    }

    pub(crate) fn library<T>(
        &self,
        work: impl FnOnce(&Library) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        let library = self
            .shared
            .library
            .take()
            .map_or_else(|| Library::open(&self.shared.folder), Ok)?;
        let done = work(&library)?;
        self.shared.library.replace(Some(library));
        Ok(done)
    }

    pub fn settings(&self) -> Ref<'_, Settings> {
        self.shared.settings.borrow()
    }

    /// Changes the settings now, and on disk if that is possible.
    pub fn change_settings(&self, change: impl Fn(&mut Settings)) {
        change(&mut self.shared.settings.borrow_mut());
        let failure = Settings::update(&self.shared.folder, change).err();
        self.shared
            .settings_problem
            .replace(failure.map(|error| format!("Settings are not being saved. {error}")));
    }

    /// Sets the name that this person plays under.
    pub fn set_name(&self, name: &str) {
        let name: String = printable(name)
            .trim()
            .chars()
            .take(Player::LONGEST_NAME)
            .collect();
        self.change_settings(|settings| settings.name.clone_from(&name));
    }

    /// Why the settings could not be read or written, if so.
    pub fn settings_problem(&self) -> Option<String> {
        self.shared.settings_problem.borrow().clone()
    }

    /// The game that "continue" opens.
    pub fn last_game(&self) -> Result<Option<Summary>, StoreError> {
        self.library(Library::latest_unfinished)
    }

    /// A new local game. It joins the library with its first move.
    pub fn start(&self, setup: &Setup) -> Session {
        self.open(setup.record(&self.settings().name))
    }

    /// A game from outside the library. It joins the library if it is played on.
    pub fn open(&self, record: Record) -> Session {
        Session::local(self, record, None)
    }

    pub fn resume(&self, id: i64) -> Result<Session, StoreError> {
        let (record, slot) = self.library(|library| library.load(id))?;
        Ok(Session::local(self, record, Some(slot)))
    }

    pub fn practise(&self, exercise: &'static Exercise) -> Session {
        Session::exercise(self, exercise)
    }

    /// The ids of the lessons and puzzles that have been solved.
    pub fn solved(&self) -> HashSet<String> {
        self.noted(SOLVED)
    }

    pub(crate) fn mark_solved(&self, exercise: &Exercise) -> Result<(), StoreError> {
        self.library(|library| {
            library.set_note(&format!("{SOLVED}{}", exercise.id), &starhop_store::today())
        })
    }

    /// The links of the online games ever put in the library. One that was then deleted stays deleted.
    pub(crate) fn kept(&self) -> HashSet<String> {
        self.noted(KEPT)
    }

    fn noted(&self, prefix: &str) -> HashSet<String> {
        self.library(|library| library.notes(prefix))
            .unwrap_or_default()
            .into_iter()
            .map(|(key, _)| key)
            .collect()
    }

    /// Puts a finished online game in the library, once.
    pub(crate) fn keep(&self, link: &str, table: &Table) -> Result<(), StoreError> {
        let key = format!("{KEPT}{link}");
        self.library(|library| match library.note(&key)? {
            Some(_) => Ok(()),
            None => library
                .keep(link, &dated(table.clone()))
                .and_then(|_| library.set_note(&key, "")),
        })
    }

    /// The fewest moves in which a person has crossed the board alone here.
    pub fn best_solitaire(&self) -> Option<usize> {
        self.library(|library| library.note(BEST_SOLITAIRE))
            .ok()??
            .parse()
            .ok()
    }

    pub(crate) fn note_solitaire(&self, moves: usize) -> Result<(), StoreError> {
        let best = self.best_solitaire().map_or(moves, |best| best.min(moves));
        self.library(|library| library.set_note(BEST_SOLITAIRE, &best.to_string()))
    }
}
