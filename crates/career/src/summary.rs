//! What is worked out, and what is said, once a game is over.

use starhop_ai::coach::{margins, move_quality};
use starhop_format::Record;
use starhop_protocol::{GameSummary, RatingInfo};
use starhop_words::{Text, text};

use crate::career::Career;
use crate::ladder::level_info;

/// Notes a finished game's margins in its record, and the quality of a lone person's moves. It takes some
/// hundredths of a second.
pub fn assess(record: &mut Record) {
    record.set_margins(&margins(record.game()));
    if let Some(seat) = record.lone_person()
        && let Some(quality) = move_quality(record.game(), seat)
    {
        record.set_quality(quality);
    }
}

/// `own` is the reader's career and the game's id in it, if they are its lone person.
pub fn summary(record: &Record, own: Option<(&Career, &str)>) -> GameSummary {
    let rules = record.game().rules();
    let mut summary = GameSummary::default();
    let mut lines = Vec::new();
    summary.margin = winning_margin(record);
    match summary.margin {
        Some(count) if rules.is_capture() => {
            lines.push(text!("summary-margin-pieces", count = count))
        }
        Some(count) => lines.push(text!("summary-margin-moves", count = count)),
        None => {}
    }
    if let Some((career, id)) = own
        && record.lone_person().is_some()
        && !record.is_called_off()
    {
        if let Some([before, after]) = career.rating_around(id) {
            lines.push(rating_change(&before, &after));
            summary.rating_before = Some(before);
            summary.rating_after = Some(after);
        } else if let Some(reason) = record.why_unrated() {
            lines.push(reason.text());
        }
        let next = career.matched_level(rules);
        lines.push(text!("summary-next-level", level = next.label()));
        summary.next_level = Some(level_info(next));
    }
    summary.lines = lines.iter().map(Text::to_string).collect();
    summary
}

/// How far behind the nearest other side ended, unless it shares the win.
fn winning_margin(record: &Record) -> Option<u32> {
    let game = record.game();
    let rules = game.rules();
    let margins = record.margins().unwrap_or_else(|| margins(game));
    let winner = rules.seats().find(|&seat| game.place(seat) == Some(1))?;
    let others = rules
        .seats()
        .filter(|&seat| !rules.is_same_side(winner, seat));
    let nearest = others.filter_map(|seat| margins[seat.index()]).min()?;
    (nearest > 0).then_some(nearest)
}

fn rating_change(before: &RatingInfo, after: &RatingInfo) -> Text {
    let rating = after.rating;
    let change = before.rating.abs_diff(rating);
    if rating > before.rating {
        text!("summary-rating-rose", change = change, rating = rating)
    } else if rating < before.rating {
        text!("summary-rating-fell", change = change, rating = rating)
    } else {
        text!("summary-rating-stayed", rating = rating)
    }
}
