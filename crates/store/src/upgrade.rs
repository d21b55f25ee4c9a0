//! The part of an upgrade that reads every row, which SQL alone cannot do.

use rusqlite::{Connection, TransactionBehavior, params};
use starhop_format::Record;

use crate::listing::Listing;

/// Once done, this costs next to nothing.
pub(crate) fn finish_upgrade(connection: &mut Connection) -> rusqlite::Result<()> {
    connection.execute_batch(
        "CREATE INDEX IF NOT EXISTS listings ON games (updated, id, title, seats, search, ended);
         CREATE INDEX IF NOT EXISTS old_rows ON games (id) WHERE sheet IS NULL;
         DROP INDEX IF EXISTS games_by_time;",
    )?;
    relist_old_rows(connection)
}

/// Lists afresh the games that an older version saved. Their records, times and slots stay as they are, and one
/// that is damaged keeps the words that it has.
fn relist_old_rows(connection: &mut Connection) -> rusqlite::Result<()> {
    // Reading the records is the slow part, so other apps are not locked out for it.
    let listings = listings_of_old_rows(connection)?;
    if listings.is_empty() {
        return Ok(());
    }
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let sql = "UPDATE games SET title = ?, seats = ?, search = ?, sheet = ? WHERE id = ? AND sheet IS NULL";
    for (id, listing) in listings {
        let values = params![
            listing.title,
            listing.seats,
            listing.search,
            listing.sheet,
            id
        ];
        transaction.prepare_cached(sql)?.execute(values)?;
    }
    transaction.commit()
}

fn listings_of_old_rows(connection: &Connection) -> rusqlite::Result<Vec<(i64, Listing)>> {
    let mut statement = connection.prepare("SELECT id, record FROM games WHERE sheet IS NULL")?;
    let mut rows = statement.query([])?;
    let mut listings = Vec::new();
    while let Some(row) = rows.next()? {
        if let Ok(bytes) = row.get_ref("record")?.as_bytes()
            && let Ok(record) = Record::from_bytes(bytes)
        {
            listings.push((row.get("id")?, Listing::of(&record)));
        }
    }
    Ok(listings)
}
