//! The desktop's screens at 800 by 600, and typing with an input method.

use std::collections::BTreeSet;

use eframe::egui::{Color32, Event, FontId, ImeEvent, Key, Shape, vec2};
use starhop_words::{Language, Text, say};

use super::{Visitor, english_in};
use crate::support::screens::Desktop;
use crate::support::{Person, eventually};

const WINDOW: [f32; 2] = [800.0, 600.0];
/// The ids of the labels that lead from the home screen to each of the others.
const TOUR: [&[&str]; 20] = [
    &[],
    &["desktop-menu"],
    &["desktop-menu-settings"],
    &["app-play-now"],
    &["app-play-now", "control-resign"],
    &["app-new-game"],
    &["app-saved-games"],
    &["app-guide"],
    &["app-learn"],
    &["desktop-daily"],
    &["stats-title"],
    &["study-title"],
    &["study-title", "study-edit-position"],
    &["app-online"],
    &["app-online", "portal-play-title"],
    &["app-online", "portal-leaderboard"],
    &["app-online", "portal-account"],
    &["app-online", "portal-archive", "archive-search"],
    &["app-online", "portal-tournaments", "tournament-organise"],
    &["hosting-start"],
];

fn wait_for_server(desktop: &mut Desktop) {
    eventually(|| {
        (!desktop
            .settle()
            .names()
            .contains(&say!("app-asking-server")))
        .then_some(())
    });
    desktop.settle();
}

/// Calls `look` at every screen.
fn tour(mut look: impl FnMut(&Desktop, &[&str])) {
    let visitor = Visitor::new();
    let small = || {
        let mut desktop = Desktop::new(&visitor.person.client);
        desktop.0.set_size(vec2(WINDOW[0], WINDOW[1]));
        desktop.settle();
        desktop
    };
    for way in TOUR {
        let mut desktop = small();
        for &id in way {
            desktop.click(Text::message(id).to_string().trim_end_matches('…'));
            wait_for_server(&mut desktop);
        }
        look(&desktop, way);
    }
    let mut desktop = small();
    desktop.0.state_mut().join(&visitor.tournament);
    look(desktop.wait_for("Юрий"), &["a tournament"]);
}

/// Each piece of text that is painted, and whether it is shortened or sticks out at a side.
fn painted(desktop: &Desktop) -> Vec<(String, bool)> {
    let mut texts = Vec::new();
    for clipped in &desktop.0.output().shapes {
        if let Shape::Text(text) = &clipped.shape {
            let area = text.visual_bounding_rect();
            let room = clipped.clip_rect.expand(1.0);
            let sticks_out =
                area.left() < room.left() || area.right() > room.right().min(WINDOW[0]);
            texts.push((
                text.galley.text().to_owned(),
                text.galley.elided || sticks_out,
            ));
        }
    }
    assert!(!texts.is_empty());
    texts
}

/// Engine lines and position text run on past their room in any language.
fn has_words(text: &str) -> bool {
    text.split(|letter: char| !letter.is_alphabetic())
        .any(|word| word.len() > 1)
}

#[test]
fn the_built_in_fonts_have_every_letter_of_every_language() {
    for language in Language::all() {
        let letters: BTreeSet<char> = language
            .source()
            .chars()
            .filter(|letter| letter.is_alphabetic())
            .collect();
        // The harness has no system fonts, and panics at a glyph that it lacks.
        let mut desktop = Desktop::new(&Person::new("").client);
        let context = desktop.settle().0.ctx.clone();
        let line = context.fonts_mut(|fonts| {
            fonts.layout_no_wrap(letters.iter().collect(), FontId::default(), Color32::BLACK)
        });
        assert_eq!(line.rows[0].glyphs.len(), letters.len());
    }
}

#[test]
fn no_screen_has_english_in_the_made_up_language() {
    Language::MADE_UP.choose();
    tour(|desktop, way| {
        let mut words = desktop.names();
        words.extend(painted(desktop).into_iter().map(|(text, _)| text));
        assert_eq!(english_in(&words.join(" ")), [""; 0], "{way:?}");
    });
}

#[test]
fn nothing_is_cut_off_in_any_language() {
    let mut cut_off = Vec::new();
    for language in Language::all() {
        language.choose();
        tour(|desktop, way| {
            let cut = painted(desktop)
                .into_iter()
                .filter(|(text, is_cut)| *is_cut && has_words(text));
            cut_off.extend(cut.map(|(text, _)| format!("{} {way:?}: {text}", language.code())));
        });
    }
    assert!(cut_off.is_empty(), "{cut_off:#?}");
}

#[test]
fn the_language_is_chosen_in_the_settings_and_kept() {
    let person = Person::new("");
    let mut desktop = Desktop::new(&person.client);
    desktop
        .click("Settings")
        .settle()
        .click("Language")
        .settle()
        .click("日本語");
    assert_eq!(person.restarted().settings().language, "ja");
    assert_eq!(
        Language::spoken(),
        person.client.settings().language_in_force()
    );
}

#[test]
fn an_input_methods_enter_sends_nothing() {
    let person = Person::new("");
    let mut desktop = Desktop::new(&person.client);
    desktop.click("Play now").click("Type a move");
    let preedit = ImeEvent::Preedit {
        text: "ｊ４ーｋ５".to_owned(),
        active_range_chars: None,
    };
    desktop.0.event(Event::Ime(preedit));
    desktop.settle().0.key_press(Key::Enter);
    desktop
        .0
        .event(Event::Ime(ImeEvent::Commit("ｊ４ーｋ５".to_owned())));
    assert!(desktop.settle().settle().view().moves.is_empty());
    desktop.0.key_press(Key::Enter);
    assert_eq!(desktop.settle().view().moves[0].text, "j4-k5");
}
