//! The keys that only the study board has, and its hints.

use crossterm::event::KeyCode;
use starhop_client::{Intent, StudyIntent, StudyView};
use starhop_format::MoveMark;
use starhop_protocol::study::StudyEdit;
use starhop_words::say;

use crate::tui::hints::{Hint, as_hint};

pub(super) fn intent(letter: char, study: &StudyView) -> Option<Intent> {
    let intent = match letter {
        '{' => StudyIntent::Alternative(-1),
        '}' => StudyIntent::Alternative(1),
        '+' | '=' => StudyIntent::Lines(study.lines_wanted + 1),
        '-' => StudyIntent::Lines(study.lines_wanted.saturating_sub(1)),
        '!' => StudyIntent::Edit(StudyEdit::Mark {
            mark: next_mark(study),
        }),
        '1'..='5' => {
            let line = study
                .analysis
                .as_ref()?
                .lines
                .get(letter.to_digit(10)? as usize - 1)?;
            let moves = line.moves.iter().take(1).cloned().collect();
            StudyIntent::Edit(StudyEdit::Play { moves })
        }
        _ => return None,
    };
    Some(Intent::Study(intent))
}

/// Goes round them all, and then to none.
fn next_mark(study: &StudyView) -> Option<String> {
    let mut symbols = MoveMark::ALL.iter().map(|mark| mark.symbol());
    if let Some(own) = &study.spot.mark {
        symbols.find(|symbol| symbol == own);
    }
    symbols.next().map(str::to_owned)
}

pub(super) fn moving_hints(study: &StudyView) -> Vec<Hint> {
    let mut hints = vec![
        Hint::new(KeyCode::Char('['), "[ ]", say!("terminal-does-history")),
        Hint::letter('/', say!("terminal-does-type")),
        Hint::new(KeyCode::Char('1'), "1-5", say!("terminal-does-play-line")),
    ];
    if study.spot.alternatives.len() > 1 {
        hints.push(Hint::new(
            KeyCode::Char('}'),
            "{ }",
            say!("terminal-does-alternative"),
        ));
    }
    hints.push(Hint::letter('c', say!("terminal-does-comment")));
    hints
}

pub(super) fn other_hints() -> Vec<Hint> {
    vec![
        Hint::letter('e', as_hint(say!("study-edit-position"))),
        Hint::letter('!', say!("terminal-does-mark")),
        Hint::new(KeyCode::Char('+'), "+ -", say!("terminal-does-lines")),
        Hint::letter('f', as_hint(say!("control-play-from-here"))),
        Hint::letter('a', say!("terminal-does-arrow")),
        Hint::letter('d', as_hint(say!("study-details"))),
    ]
}
