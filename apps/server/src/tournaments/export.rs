//! A tournament's games and standings as files.

use starhop_tournament::Pairing;
use starhop_words::text;

use super::desk::Snapshot;
use super::service::Tournaments;
use crate::error::{Answer, ApiError};
use crate::games::stored_text;
use crate::ids::GameId;

/// Others wait for the reader meanwhile.
const GAMES_AT_ONCE: usize = 50;
/// Without it, Excel does not read the file as UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// What a spreadsheet takes for the start of a formula, also in full width.
const FORMULA_SIGNS: &str = "=+-@＝＋－＠";
/// A spreadsheet that is set for another country splits a line at a semicolon, quoted or not.
const SEPARATORS: &str = ",;";

impl Tournaments {
    /// Those that were played here and count, in order.
    pub(super) async fn games_as_text(&self, snapshot: &Snapshot) -> Answer<String> {
        let organised = &snapshot.organised;
        let played = organised
            .play
            .counted()
            .filter_map(|(number, pairing)| Some((organised.game_of(number)?, pairing)));
        let mut records = Vec::new();
        for some in played.collect::<Vec<_>>().chunks(GAMES_AT_ONCE) {
            let ids: Vec<GameId> = some.iter().map(|(id, _)| id.clone()).collect();
            let reading = self
                .database
                .read(move |db| ids.iter().map(|id| stored_text(db, id)).collect());
            let found: Vec<Option<String>> = reading.await?;
            for (record, (_, pairing)) in found.iter().zip(some) {
                records.extend(
                    record
                        .as_ref()
                        .map(|record| with_correction(record, pairing)),
                );
            }
        }
        if records.is_empty() {
            return Err(ApiError::not_found(text!("tournament-no-games")));
        }
        Ok(records.join("\n"))
    }
}

impl Snapshot {
    /// Programs read its headings, so they are the same in every language.
    pub(super) fn standings_as_csv(&self) -> csv::Result<Vec<u8>> {
        let play = &self.organised.play;
        let mut writer = csv::Writer::from_writer(Vec::from(BYTE_ORDER_MARK));
        let mut headings = vec!["rank", "name", "points"];
        headings.extend(play.tie_breaks().iter().map(|tie_break| tie_break.name()));
        headings.extend(["games", "status"]);
        writer.write_record(headings)?;
        for standing in &self.standings {
            let name = self.organised.name_of(standing.entrant).to_string();
            let mut cells = vec![
                standing.rank.to_string(),
                as_plain_text(&name),
                standing.points.to_string(),
            ];
            cells.extend(standing.tie_breaks.iter().map(ToString::to_string));
            cells.push(standing.games.to_string());
            cells.push(play.entrants[standing.entrant].status.name().to_owned());
            writer.write_record(cells)?;
        }
        writer
            .into_inner()
            .map_err(|error| error.into_error().into())
    }
}

/// A record has the game as it was played, so a result that the organiser gave goes in a tag.
fn with_correction(record: &str, pairing: &Pairing) -> String {
    let record = format!("{}\n", record.trim_end());
    let Some(places) = pairing.places.as_ref().filter(|_| pairing.is_corrected) else {
        return record;
    };
    let places: Vec<String> = places.iter().map(usize::to_string).collect();
    record.replacen(
        '\n',
        &format!("\n[CorrectedPlaces \"{}\"]\n", places.join(",")),
        1,
    )
}

/// Puts an apostrophe before a formula's sign wherever a cell might begin.
fn as_plain_text(name: &str) -> String {
    let mut plain = String::new();
    let mut may_begin_cell = true;
    for letter in name.chars() {
        if may_begin_cell && FORMULA_SIGNS.contains(letter) {
            plain.push('\'');
        }
        plain.push(letter);
        let is_skipped = letter == '"' || letter.is_whitespace();
        may_begin_cell = SEPARATORS.contains(letter) || (may_begin_cell && is_skipped);
    }
    plain
}

#[cfg(test)]
mod tests {
    use super::as_plain_text;

    #[test]
    fn no_part_of_a_name_can_begin_a_formula() {
        for (name, plain) in [
            ("=1+1", "'=1+1"),
            ("@SUM(A1)", "'@SUM(A1)"),
            ("＝1", "'＝1"),
            ("Ada;-2", "Ada;'-2"),
            ("Ada, \"+2\"", "Ada, \"'+2\""),
            ("Anne-Marie", "Anne-Marie"),
        ] {
            assert_eq!(as_plain_text(name), plain);
        }
    }
}
