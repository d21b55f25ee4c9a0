//! The settings file, which people also edit by hand.

use std::fs;

use starhop_store::{Animation, Settings, Theme};

#[test]
fn settings_are_read_as_people_save_them() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("settings.toml");
    let utf16: Vec<u8> = "\u{FEFF}theme = \"Dark\"\r\nhobby = \"chess\"\r\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    fs::write(&path, utf16).unwrap();
    Settings::update(folder.path(), |settings| settings.sound = false).unwrap();
    let saved = fs::read_to_string(&path).unwrap();
    assert_eq!(
        saved,
        "theme = \"Dark\"\r\nhobby = \"chess\"\r\nsound = false\r\n"
    );
}

#[test]
fn a_settings_word_may_be_in_any_case() {
    let settings: Settings = toml::from_str("theme = 'DARK'\nanimation = 'sLow '").unwrap();
    assert_eq!(settings.theme, Theme::Dark);
    assert_eq!(settings.animation, Animation::Slow);
}

/// What a settings file holds after a change.
fn amended(written: &str, change: impl FnOnce(&mut Settings)) -> String {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("settings.toml");
    fs::write(&path, written).unwrap();
    Settings::update(folder.path(), change).unwrap();
    fs::read_to_string(path).unwrap()
}

#[test]
fn settings_keep_what_was_written_by_hand() {
    let written = r#"# My settings
name   = 'Ada'  # as at the club
hobby = "chess"

# Easier at night.
theme = "light" # for now
window = [
    900, # wide
    700,
]

[last_setup]
players = ["human", "easy"] # usually
mood = "good"

[later]
since = 2026-01-01
# The end
"#;
    assert_eq!(amended(written, |_| {}), written);

    let changed = amended(written, |settings| {
        settings.theme = Theme::Dark;
        settings.window = [1000.0, 750.0];
        settings.last_setup.players.push("hard".into());
    });
    let expected = written
        .replace("light", "dark")
        .replace("900", "1000.0")
        .replace("700", "750.0")
        .replace(r#""easy"]"#, r#""easy", "hard"]"#);
    assert_eq!(changed, expected);
}

#[test]
fn a_new_setting_joins_a_file_of_any_shape() {
    for written in [
        "",
        "# Only a comment",
        "sound = true",
        "last_setup = { clock = '5m' }\n",
        "last_setup.clock = '5m'\n",
        "[first]\n[second]\nname = 'Not mine'\n[third]\n",
    ] {
        let changed = amended(written, |settings| {
            settings.name = "Zoë \"Z\"".into();
            settings.last_setup.rules = "super".into();
        });
        let settings: Settings = toml::from_str(&changed).unwrap();
        assert_eq!(settings.name, "Zoë \"Z\"", "{changed}");
        assert_eq!(settings.last_setup.rules, "super", "{changed}");
        let kept = written.trim_end_matches([' ', '}', '\n']);
        assert!(changed.contains(kept), "{changed}");
    }
    assert_eq!(
        amended("# Mine", |settings| settings.sound = false),
        "# Mine\nsound = false\n"
    );
}

#[test]
fn unreadable_settings_are_never_clobbered() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("settings.toml");
    for (text, cause) in [
        ("version = 2\ntheme = 5", "newer Starhop"),
        ("\ntheme = “dark”", "line 2"),
        ("animation = \"quick\"", "expected one of"),
    ] {
        fs::write(&path, text).unwrap();
        let error = Settings::update(folder.path(), |settings| settings.sound = false).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
}
