//! Who plays a game, in one line.

use starhop_rules::Rules;
use starhop_words::{Text, text};

/// A Capture table can be far longer than a line.
const MOST_NAMED: usize = 6;

/// The first few sides, as in "Ada v Ben" or "Ada and Cy v Ben".
///
/// `players` has a name for each seat, or for each side. Partners of one name are named once.
pub(crate) fn versus(rules: &Rules, players: &[Text]) -> Text {
    let mut sides = Vec::new();
    for side in rules.sides().take(MOST_NAMED) {
        let mut names: Vec<Text> = Vec::new();
        for name in rules
            .seats_of(side)
            .filter_map(|seat| players.get(seat.index()))
        {
            if !names.contains(name) {
                names.push(name.clone());
            }
        }
        sides.push(Text::all_of(names));
    }
    sides
        .into_iter()
        .reduce(|first, next| text!("client-versus", first = first, next = next))
        .unwrap_or_default()
}
