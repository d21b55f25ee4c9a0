//! What Starhop keeps on disk: the library of saved games, the settings and `.hop` files.
//!
//! A write is on disk when it returns, and one that fails leaves the old data whole. Damaged
//! data, and data from a newer version, is reported and never replaced.
//!
//! ```
//! use starhop_format::Record;
//! use starhop_store::Library;
//!
//! let folder = tempfile::tempdir()?;
//! let library = Library::open(folder.path())?;
//! let saved = library.save(None, &Record::from_bytes(b"1. j4-k5")?, 0)?;
//! assert_eq!(library.load(saved.id)?.0.game().move_count(), 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod amend;
mod database;
mod date;
mod error;
mod files;
mod library;
mod listing;
mod released;
mod row;
mod saving;
mod settings;
mod sheets;
mod upgrade;

pub use database::Schema;
pub use date::{dated, day_number, day_of, note_end_time, today};
pub use error::StoreError;
pub use files::{
    data_folder, is_empty, open_record, open_record_from, open_records, open_records_from,
    read_record, read_record_from, read_records_from, typed_path,
};
pub use library::{Imported, Library};
pub use listing::Summary;
pub use row::Slot;
pub use saving::{save_file, save_picture};
pub use settings::{Animation, LastSetup, Settings, Theme};
pub use sheets::FiledSheet;
