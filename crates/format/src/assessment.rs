//! What was worked out about a game when it ended, kept in tags so that it is worked out once.

use crate::Record;

/// By seat, with commas between, and `-` for a seat that has none.
const MARGINS: &str = "Margins";
const NO_MARGIN: &str = "-";
const QUALITY: &str = "Quality";
const ENDED: &str = "Ended";

#[doc(hidden)]
impl Record {
    /// By seat, how far its side ended behind the winner, if that has been worked out.
    pub fn margins(&self) -> Option<Vec<Option<u32>>> {
        let margins = self.tag(MARGINS)?.split(',');
        let margins: Vec<Option<u32>> = margins.map(|margin| margin.trim().parse().ok()).collect();
        (margins.len() == self.game().rules().players()).then_some(margins)
    }

    pub fn set_margins(&mut self, margins: &[Option<u32>]) {
        let word =
            |margin: &Option<u32>| margin.map_or(NO_MARGIN.to_owned(), |margin| margin.to_string());
        let words: Vec<String> = margins.iter().map(word).collect();
        self.set_tag(MARGINS, &words.join(","));
    }

    /// The rough accuracy of the [lone person](Record::lone_person)'s moves.
    pub fn quality(&self) -> Option<u8> {
        self.tag(QUALITY)?.trim().parse().ok()
    }

    pub fn set_quality(&mut self, quality: u8) {
        self.set_tag(QUALITY, &quality.to_string());
    }

    /// When the game ended, as RFC 3339 text. Ratings are worked out in this order.
    pub fn end_time(&self) -> Option<&str> {
        self.tag(ENDED)
    }

    pub fn set_end_time(&mut self, time: &str) {
        self.set_tag(ENDED, time);
    }

    /// Tags of these names in a record that was never assessed are somebody's own, and stay.
    pub(crate) fn forget_assessment(&mut self) {
        if self.margins().is_some() {
            for tag in [MARGINS, QUALITY, ENDED] {
                self.remove_tag(tag);
            }
        }
    }
}
