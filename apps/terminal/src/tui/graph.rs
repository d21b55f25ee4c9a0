use starhop_ai::coach::Review;
use starhop_rules::Seat;

/// A seat's lead through a game, in at most `width` characters. Half height is level.
pub(crate) fn sparkline(review: &Review, seat: Seat, width: usize) -> String {
    let widest = review
        .leads
        .iter()
        .flatten()
        .fold(2.0_f32, |widest, lead| widest.max(lead.abs()));
    let (count, width) = (review.leads.len(), width.min(review.leads.len()));
    let bar = |column: usize| {
        let lead = review.leads[((column + 1) * count / width).saturating_sub(1)][seat.index()];
        ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█']
            [(((lead / widest + 1.0) * 3.5).round() as usize).min(7)]
    };
    (0..width).map(bar).collect()
}
