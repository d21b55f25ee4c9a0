use starhop_format::{Record, svg_diagram};

use crate::support::record;

#[test]
fn typing_habits_change_nothing() {
    let clean = record("[Rules \"classic\"]\n1. m3-o5 m15-o13 2. resign:1");
    for typed in [
        "1.m3-o5;m15-o13\r2.RESIGN : 1",
        "1) m3—o5\u{a0}m15 -o13\n2) Resign:1.",
        "Round 2 of the \"winter\" cup\nDraw no. 5\n[rules 'Classic']\nm3-o5\n\n1... m15-o13,\tresign:1",
        "[Starhop \"1\"][Rules \"classic, players = 2\"] m3-o5 m15-o13 resign:1",
    ] {
        assert_eq!(
            Record::from_bytes(typed.as_bytes()).as_ref(),
            Ok(&clean),
            "{typed}"
        );
    }
}

#[test]
fn ambiguous_and_oversized_files_name_their_cause() {
    let shuffling = "j4-k5 j14-k13 k5-j4 k13-j14\n".repeat(25_000) + "j4-k5";
    for (bytes, cause) in [
        (&b"[Seat1 \"Zo\xeb\"]"[..], "not Unicode"),
        (
            b"[Rules \"classic\"]\n[Rules \"super\"]",
            "line 2: the tag Rules was already given",
        ),
        (
            b"j4-k5\n[Rules \"super\"]",
            "line 2: tags go above the moves",
        ),
        (b"[Rules classic]", "line 1: a tag is written"),
        (b"[Start \"1 1\"]", "17 rows"),
        (b"j4-k5 resign", "the number of a seat"),
        (&vec![b' '; Record::LARGEST_FILE + 1], "8 MiB"),
        (
            shuffling.as_bytes(),
            "line 25001: move 100001 (j4-k5): the game has reached the limit",
        ),
    ] {
        let message = Record::from_bytes(bytes).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_picture_keeps_names_as_text() {
    let svg = svg_diagram(&record("[Seat1 \"<b>&\u{7}\"] m3-o5"));
    assert!(svg.contains("&lt;b&gt;&amp; ") && !svg.contains("<b>"));
    insta::assert_snapshot!(
        svg.lines()
            .filter(|line| !line.contains("#pit"))
            .collect::<Vec<_>>()
            .join("\n")
    );
}
