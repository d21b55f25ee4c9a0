use starhop_format::Record;

/// The local date as a record's `Date` tag gives it.
pub fn today() -> String {
    jiff::Zoned::now().date().to_string()
}

/// A record with today's `Date` tag, made from a table or from another record.
///
/// ```
/// use starhop_format::Record;
/// use starhop_store::dated;
///
/// let record = Record::from_bytes(b"1. j4-k5")?;
/// assert!(dated(record.rematch(7)).tag("Date").is_some());
/// assert!(dated(record.table).tag("Date").is_some());
/// # Ok::<(), starhop_format::ReadError>(())
/// ```
#[doc(hidden)]
pub fn dated(record: impl Into<Record>) -> Record {
    let mut record = record.into();
    record.set_tag("Date", &today());
    record
}
