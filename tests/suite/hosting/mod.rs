//! Running a server: backups, a full disk, restarts and what it allows one visitor.

mod backups;
mod conventions;
mod limits;
mod outages;
#[cfg(unix)]
mod package;
mod restarts;
