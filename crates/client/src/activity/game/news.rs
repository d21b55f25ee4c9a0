//! What holds for the table now, and would otherwise go unsaid.

use starhop_table::printable;
use starhop_words::text;

use super::state::Play;

impl Play {
    /// The most pressing first.
    pub(super) fn news(&self) -> Vec<String> {
        let mut news = Vec::new();
        if let Some(local) = self.host.local()
            && local.keeper().is_protecting()
        {
            news.push(text!("news-game-stays-whole"));
        }
        let lines = news.iter().map(|line| printable(&line.to_string()));
        lines.collect()
    }
}
