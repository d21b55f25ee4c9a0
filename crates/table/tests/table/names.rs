use starhop_table::{Player, is_blank};

#[test]
fn a_name_that_shows_nothing_is_no_name() {
    for name in [
        "",
        " \u{200B}\u{FEFF}",
        "\u{3164}",
        "\u{2800}\u{AD}",
        "\u{202E}",
    ] {
        assert!(is_blank(name), "{name:?}");
        assert_eq!(Player::typed(name), Player::default());
    }
    for name in ["Zoë", "跳", "👨\u{200D}👩", "."] {
        assert_eq!(Player::typed(name).name, name);
    }
}

#[test]
fn nobody_is_simply_called_you() {
    assert_eq!(Player::typed(" You ").name, "“You”");
    assert_eq!(Player::typed("y\u{200B}ou").name, "“you”");
    assert_eq!(Player::typed("Youssef").name, "Youssef");
}
