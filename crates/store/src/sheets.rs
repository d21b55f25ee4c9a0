//! Reading every game's scoresheet at once. Statistics are always worked out from these, so they cannot drift.

use rusqlite::Connection;
use starhop_format::Scoresheet;

use crate::date::ListedAt;
use crate::listing::text_at;

/// A saved game's scoresheet.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq)]
pub struct FiledSheet {
    pub id: i64,
    /// When it ended, or if its record does not say when it is listed, in microseconds since 1970.
    pub time: i64,
    /// The local day of that time.
    pub day: String,
    pub sheet: Scoresheet,
}

pub(crate) fn all(connection: &Connection) -> rusqlite::Result<Vec<FiledSheet>> {
    let sql = "SELECT id, coalesce(ended_at, updated), sheet FROM games";
    let mut statement = connection.prepare_cached(sql)?;
    let mut rows = statement.query([])?;
    let mut sheets = Vec::new();
    while let Some(row) = rows.next()? {
        if let Some(sheet) = text_at(row, 2).and_then(Scoresheet::from_code)
            && let Ok(time) = row.get(1)
        {
            sheets.push(FiledSheet {
                id: row.get(0)?,
                time,
                day: ListedAt(time).day(),
                sheet,
            });
        }
    }
    Ok(sheets)
}
