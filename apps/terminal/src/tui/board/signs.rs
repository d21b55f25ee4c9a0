//! Which signs stand in and around a hole. Each can be told from the others without colour.

use std::cmp::Ordering;

use ratatui::style::{Color, Modifier, Style};
use starhop_client::Picture;
use starhop_rules::{Choice, Hole, Piece, Seat};

use crate::tui::look::{BOLD, Look, piece_colour};

const HELD: Style = BOLD.fg(Color::Indexed(231));
const TAKEN: Style = BOLD.fg(Color::Indexed(203));
const ADVISED: Style = BOLD.fg(Color::Indexed(120));
const RUNNER_UP: Style = Style::new()
    .fg(Color::Indexed(114))
    .add_modifier(Modifier::UNDERLINED);
const LADDER: Style = BOLD.fg(Color::Indexed(213));
const NOTABLE: Style = BOLD.fg(Color::Indexed(227));
const REACHABLE: Style = BOLD.fg(Color::Indexed(157));
const EMPTY_TARGET: Style = Style::new().fg(Color::Indexed(248));
const EMPTY: Style = Style::new().fg(Color::Indexed(246));

/// Brackets around a whole target would only be clutter.
const MOST_BRACKETED_GOALS: usize = 9;

/// Left and right, for a step up, along and down.
type Arrows = [[char; 2]; 3];
const TRAIL_ARROWS: Arrows = [['↖', '↗'], ['←', '→'], ['↙', '↘']];
const LADDER_ARROWS: Arrows = [['⇖', '⇗'], ['⇐', '⇒'], ['⇙', '⇘']];

/// What a live game adds to a picture.
#[derive(Clone, Copy)]
pub(in crate::tui) struct Marks<'a> {
    pub(in crate::tui) cursor: Hole,
    pub(in crate::tui) destinations: &'a [Choice],
}

impl<'a> Marks<'a> {
    fn choice_at(self, hole: Hole) -> Option<&'a Choice> {
        self.destinations.iter().find(|choice| choice.to == hole)
    }

    /// Whether the move to the cursor would pass through a hole.
    fn would_visit(self, hole: Hole) -> bool {
        self.choice_at(self.cursor)
            .is_some_and(|choice| choice.path.contains(&hole))
    }

    /// Whether a move to the cursor would take the piece in a hole.
    fn would_take(self, hole: Hole) -> bool {
        self.destinations
            .iter()
            .any(|choice| choice.to == self.cursor && choice.captures.contains(&hole))
    }
}

/// The sign in a hole that has no marble to draw. The more urgent come first.
pub(super) fn vacancy(
    hole: Hole,
    picture: &Picture,
    marks: Option<Marks<'_>>,
    look: Look,
) -> (char, Style) {
    if picture.captures.contains(&hole) {
        return ('×', TAKEN);
    }
    if let Some(marks) = marks
        && let Some(choice) = marks.choice_at(hole)
    {
        let glyph = if choice.can_stop { '+' } else { '~' };
        let style = if marks.would_visit(hole) {
            NOTABLE
        } else {
            REACHABLE
        };
        return (glyph, style.add_modifier(Modifier::REVERSED));
    }
    if picture.chain.contains(&hole) {
        return ('◦', HELD);
    }
    if picture.advice.contains(&hole) {
        return ('*', ADVISED);
    }
    if picture.ladder.contains(&hole) {
        let arrow = onward_arrow(hole, &picture.ladder, picture.turn, LADDER_ARROWS);
        return (arrow.unwrap_or('='), LADDER);
    }
    // The best line has the advice's sign, so these are numbered from 2.
    if let Some((_, number)) = picture
        .runners_up
        .iter()
        .zip('2'..)
        .find(|(path, _)| path.last() == Some(&hole))
    {
        return (number, RUNNER_UP);
    }
    if picture.goals.contains(hole) {
        return ('?', NOTABLE);
    }
    for trace in &picture.traces {
        if trace.path.contains(&hole) {
            let arrow = onward_arrow(hole, &trace.path, picture.turn, TRAIL_ARROWS);
            return (arrow.unwrap_or('◦'), trace_style(trace.seat));
        }
    }
    match picture.target_of(hole) {
        Some(seat) => (look.empty_target(picture.emblem(seat)), EMPTY_TARGET),
        None => ('·', EMPTY),
    }
}

/// The arrow that points, on screen, from a hole to the next one of a path. The end has none.
fn onward_arrow(hole: Hole, path: &[Hole], turn: usize, arrows: Arrows) -> Option<char> {
    let hop = path.windows(2).rfind(|hop| hop[0] == hole)?;
    let from = hop[0].turned(turn);
    let to = hop[1].turned(turn);
    let [up, along, down] = arrows;
    let [left, right] = match to.row().cmp(&from.row()) {
        Ordering::Greater => up,
        Ordering::Equal => along,
        Ordering::Less => down,
    };
    Some(if to.column() < from.column() {
        left
    } else {
        right
    })
}

/// The signs to the left and the right of a hole, if it has any. The more urgent come first.
pub(super) fn brackets(
    hole: Hole,
    picture: &Picture,
    marks: Option<Marks<'_>>,
    hopped_over: &[Hole],
) -> Option<([&'static str; 2], Style)> {
    if marks.is_some_and(|marks| marks.cursor == hole) {
        return Some((["[", "]"], HELD));
    }
    if picture.chain.last() == Some(&hole) {
        return Some((["(", ")"], HELD));
    }
    if marks.is_some_and(|marks| marks.would_take(hole)) {
        return Some((["×", "×"], TAKEN));
    }
    for drawing in &picture.drawings {
        if drawing.to == hole {
            return Some((
                if drawing.is_ring() {
                    ["(", ")"]
                } else {
                    [">", "<"]
                },
                LADDER,
            ));
        }
        if drawing.from == hole {
            return Some((["<", ">"], LADDER));
        }
    }
    if picture.advice.first() == Some(&hole) {
        return Some((["*", "*"], ADVISED));
    }
    if picture.ladder.first() == Some(&hole) {
        return Some((["=", "="], LADDER));
    }
    if hopped_over.contains(&hole) {
        return Some((["-", "-"], ADVISED));
    }
    if picture.stragglers.contains(&hole) {
        return Some((["!", "!"], NOTABLE));
    }
    if picture.goals.contains(hole) && picture.goals.len() <= MOST_BRACKETED_GOALS {
        return Some((["{", "}"], NOTABLE));
    }
    let last_move = picture.traces.first()?;
    if last_move.path.last() == Some(&hole) {
        return Some((["‹", "›"], trace_style(last_move.seat)));
    }
    None
}

fn trace_style(seat: Seat) -> Style {
    BOLD.fg(piece_colour(Piece::Of(seat)))
}
