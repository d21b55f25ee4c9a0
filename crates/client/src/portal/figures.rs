//! What both apps need to draw the parts of a page that are not words.

use jiff::civil::{DateTime, Time};
use jiff::tz::TimeZone;
use jiff::{Timestamp, Zoned};
use qrcode::{Color, EcLevel, QrCode};
use starhop_protocol::portal::PortalBoard;
use starhop_rules::Position;
use starhop_words::Text;

use crate::picture::Picture;

/// The light modules around a code, without which a camera cannot find it.
const QUIET_ZONE: usize = 2;

/// A link as a QR code: rows of modules, true where one is dark. Empty if the link is too long.
#[doc(hidden)]
pub fn qr_rows(link: &str) -> Vec<Vec<bool>> {
    let Ok(code) = QrCode::with_error_correction_level(link, EcLevel::L) else {
        return Vec::new();
    };
    let size = code.width() + 2 * QUIET_ZONE;
    let mut rows = vec![vec![false; size]; size];
    for (index, colour) in code.to_colors().into_iter().enumerate() {
        rows[QUIET_ZONE + index / code.width()][QUIET_ZONE + index % code.width()] =
            colour == Color::Dark;
    }
    rows
}

/// `None` if it has rules that this release does not know.
#[doc(hidden)]
pub fn board_picture(board: &PortalBoard) -> Option<Picture> {
    let position = Position::parse(board.rules.parse().ok()?, &board.position).ok()?;
    Some(Picture::of(&position))
}

/// A time in RFC 3339, as this computer's clock would show it.
#[doc(hidden)]
pub fn local_time(time: &str) -> Option<String> {
    let local = time.parse::<Timestamp>().ok()?.to_zoned(TimeZone::system());
    Some(Text::date(&local.strftime("%Y-%m-%d %H:%M").to_string()).to_string())
}

/// A day and a time, or a time alone for today.
pub(super) fn typed_time(typed: &str, now: &Zoned) -> Option<Timestamp> {
    let (day, time) = typed.rsplit_once(' ').unwrap_or(("", typed));
    let day = if day.is_empty() {
        now.date()
    } else {
        day.trim().parse().ok()?
    };
    let local = DateTime::from_parts(day, Time::strptime("%H:%M", time).ok()?);
    Some(local.to_zoned(now.time_zone().clone()).ok()?.timestamp())
}

#[cfg(test)]
mod tests {
    use jiff::Timestamp;
    use jiff::tz::{TimeZone, offset};

    use super::typed_time;

    #[test]
    fn a_time_is_read_in_the_typists_own_zone() {
        let noon: Timestamp = "2027-01-31T12:00:00Z".parse().unwrap();
        let now = noon.to_zoned(TimeZone::fixed(offset(2)));
        let read = |typed| typed_time(typed, &now).map(|time| time.to_string());
        assert_eq!(read("19:30").unwrap(), "2027-01-31T17:30:00Z");
        assert_eq!(read("2027-02-01 9:05").unwrap(), "2027-02-01T07:05:00Z");
        for unclear in ["7", "25:00", "2027-02-01", "tomorrow 19:30"] {
            assert_eq!(read(unclear), None, "{unclear}");
        }
    }
}
