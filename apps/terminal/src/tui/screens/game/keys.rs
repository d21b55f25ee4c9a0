//! What a key asks of the session, and which keys are worth a hint now.

use crossterm::event::KeyCode;
use starhop_client::{Control, Intent, ReviewView, SeatChange, StudyView, View};
use starhop_rules::{Hole, Seat};
use starhop_words::say;

use super::study_keys;
use crate::tui::hints::{Hint, as_hint};
use crate::tui::screens::shortcuts::{SHORTCUTS, what_it_does};

const LESSON_KEY: char = 'l';

pub(super) fn may_chat(view: &View) -> bool {
    view.online.as_ref().is_some_and(|online| online.may_chat)
}

pub(super) fn may_chat_with_partners(view: &View) -> bool {
    view.online
        .as_ref()
        .is_some_and(|online| online.may_chat_with_partners)
}

pub(super) fn seat_changes(view: &View) -> &[SeatChange] {
    view.online
        .as_ref()
        .map_or(&[], |online| &online.seat_changes)
}

/// Whether this is a letter that first moves begin with, and no shortcut now.
pub(super) fn begins_a_move(letter: char, view: &View) -> bool {
    let is_shortcut = control_of_letter(letter, view).is_some_and(|control| view.allows(control));
    matches!(letter, 'j'..='m' | 'o') && !is_shortcut && !opens_lesson(letter, view)
}

fn opens_lesson(letter: char, view: &View) -> bool {
    letter == LESSON_KEY && !view.habits.is_empty()
}

pub(super) fn intent(code: KeyCode, view: &View, cursor: Hole) -> Option<Intent> {
    if let Some(study) = &view.study
        && let KeyCode::Char(sign @ ('{' | '}' | '+' | '=' | '-' | '!' | '1'..='6')) = code
    {
        return study_keys::intent(sign, study);
    }
    let intent = match code {
        KeyCode::Enter => Intent::Go(cursor),
        KeyCode::Char(' ') => Intent::Walk(cursor),
        KeyCode::Backspace if view.allows(Control::BackHop) => Intent::Use(Control::BackHop),
        KeyCode::Esc | KeyCode::Backspace => Intent::Cancel,
        KeyCode::Char('[' | ',') | KeyCode::PageUp => Intent::Step(-1),
        KeyCode::Char(']' | '.') | KeyCode::PageDown => Intent::Step(1),
        KeyCode::Char('<') | KeyCode::Home => Intent::Show(0),
        KeyCode::Char('>') | KeyCode::End => Intent::Show(usize::MAX),
        KeyCode::Char(digit @ '1'..='6') => {
            let number = digit.to_digit(10)?;
            Intent::Face(Seat::from_number(number as usize)?)
        }
        KeyCode::Char(letter) => return intent_of_letter(letter, view),
        _ => return None,
    };
    Some(intent)
}

fn intent_of_letter(letter: char, view: &View) -> Option<Intent> {
    if view.question.is_some() && matches!(letter, 'y' | 'n') {
        return Some(Intent::Answer(letter == 'y'));
    }
    if letter == 'n'
        && let Some(ReviewView::Ready(review, shown)) = &view.review
    {
        let next = shown.map_or(0, |shown| shown + 1);
        let wrapped = next.checked_rem(review.turning_points.len())?;
        return Some(Intent::TurningPoint(wrapped));
    }
    if opens_lesson(letter, view) {
        return Some(Intent::Lesson(0));
    }
    control_of_letter(letter, view).map(Intent::Use)
}

/// The control that a letter works now. Failing that its first, so that the session can say why not.
fn control_of_letter(letter: char, view: &View) -> Option<Control> {
    let mut first = None;
    for (shortcut, control) in SHORTCUTS {
        if shortcut != letter {
            continue;
        }
        if view.allows(control) {
            return Some(control);
        }
        first = first.or(Some(control));
    }
    first
}

/// Whether a control is what the table waits for, so that its hint comes before all others.
fn is_pressing(control: Control) -> bool {
    matches!(
        control,
        Control::Join | Control::Reclaim | Control::Withdraw | Control::Resume | Control::NextGame
    )
}

/// The most useful come first, since the last may not fit.
pub(super) fn hints(view: &View) -> Vec<Hint> {
    if view.question.is_some() {
        return Hint::yes_and_no();
    }
    if let Some(study) = &view.study
        && view.picture.chain.is_empty()
    {
        return study_hints(view, study);
    }
    let mut hints = control_hints(view, is_pressing);
    if !seat_changes(view).is_empty() {
        hints.push(Hint::letter('z', say!("terminal-does-change-seats")));
    }
    hints.extend(board_hints(view));
    if view.result.is_some() && view.review.is_none() {
        hints.push(Hint::escape(say!("terminal-does-see-board")));
    }
    hints.push(Hint::letter('?', say!("terminal-does-all-keys")).essential());
    hints.push(Hint::letter('q', say!("terminal-does-menu")));
    if matches!(view.review, Some(ReviewView::Ready(..))) {
        hints.push(Hint::letter('n', say!("terminal-does-next-turning-point")));
    }
    if !view.habits.is_empty() {
        hints.push(Hint::letter(LESSON_KEY, say!("terminal-does-lesson")));
    }
    if may_chat(view) {
        hints.push(Hint::letter('c', say!("terminal-does-chat")));
    }
    if may_chat_with_partners(view) {
        hints.push(Hint::letter('@', say!("terminal-does-partner-chat")));
    }
    hints.extend(control_hints(view, |control| !is_pressing(control)));
    if view.online.is_some() {
        hints.push(Hint::letter('#', as_hint(say!("portal-players"))));
    }
    hints.push(Hint::letter('s', say!("terminal-does-save-as")));
    hints
}

fn study_hints(view: &View, study: &StudyView) -> Vec<Hint> {
    let is_rare = |control| matches!(control, Control::TurnBoard | Control::AddBetterMoves);
    let mut hints = study_keys::moving_hints(study);
    hints.push(Hint::letter('?', say!("terminal-does-all-keys")).essential());
    hints.push(Hint::letter('q', say!("terminal-does-menu")));
    hints.extend(control_hints(view, |control| !is_rare(control)));
    hints.extend(study_keys::other_hints());
    hints.extend(control_hints(view, is_rare));
    hints.push(Hint::letter('s', say!("terminal-does-save-as")));
    hints
}

fn control_hints(view: &View, is_wanted: impl Fn(Control) -> bool) -> Vec<Hint> {
    let mut hints = Vec::new();
    for (letter, control) in SHORTCUTS {
        if view.allows(control) && is_wanted(control) {
            hints.push(Hint::letter(letter, what_it_does(control)));
        }
    }
    hints
}

fn board_hints(view: &View) -> Vec<Hint> {
    if view.movable.is_empty() {
        let history = say!("terminal-does-history");
        return vec![Hint::new(KeyCode::Char('['), "[ ]", history)];
    }
    let mut hints = vec![
        Hint::new(KeyCode::Null, "←↑↓→", say!("terminal-does-cursor")),
        Hint::new(
            KeyCode::Tab,
            say!("terminal-key-tab"),
            say!("terminal-does-next"),
        ),
    ];
    if view.picture.chain.is_empty() {
        hints.push(Hint::enter(say!("terminal-does-pick")));
        hints.push(Hint::letter('/', say!("terminal-does-type")));
    } else {
        let space = say!("terminal-key-space");
        let backspace = say!("terminal-key-backspace-short");
        hints.push(Hint::enter(say!("terminal-does-move")));
        hints.push(Hint::new(
            KeyCode::Char(' '),
            space,
            say!("terminal-does-hop-on"),
        ));
        hints.push(Hint::new(
            KeyCode::Backspace,
            backspace,
            say!("terminal-does-back-hop"),
        ));
    }
    hints
}
