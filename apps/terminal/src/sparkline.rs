//! A review's graph in one line of text.

use starhop_ai::coach::Review;
use starhop_rules::Seat;

pub(crate) const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
/// The least lead that can fill a bar, so that a close game looks close.
const LEAST_FULL_SCALE: f32 = 2.0;

/// A seat's lead through a game, in at most `width` characters. Half height is level.
pub(crate) fn sparkline(review: &Review, seat: Seat, width: usize) -> String {
    let margins = review.leads.iter().flatten().map(|lead| lead.abs());
    let full_scale = margins.fold(LEAST_FULL_SCALE, f32::max);
    let positions = review.leads.len();
    let width = width.min(positions);

    let mut line = String::new();
    for column in 1..=width {
        let last_in_column = column * positions / width - 1;
        let lead = review.leads[last_in_column][seat.index()];
        line.push(bar(lead / full_scale));
    }
    line
}

/// The bar for a height from -1 to 1.
fn bar(height: f32) -> char {
    let tallest = BARS.len() - 1;
    let middle = tallest as f32 / 2.0;
    let index = ((height + 1.0) * middle).round() as usize;
    BARS[index.min(tallest)]
}
