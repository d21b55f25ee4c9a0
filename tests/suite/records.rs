//! Records as people type them, and the names and outcomes that they give.

use starhop_format::{Record, SeatName, svg_diagram};
use starhop_rules::Level;
use starhop_table::Player;

use crate::support::{NEARLY_HOME, record, seat};

/// One game, as format 1 first stored it and as it is stored now.
const WITH_ENGLISH: &str = r#"[Seat1 "You"] [Seat2 "Computer (easy)"] [Player2 "easy"]"#;
const WITHOUT_ENGLISH: &str = r#"[You "1"] [Player2 "easy"]"#;

fn heading(text: &str) -> String {
    record(text).heading().to_string()
}

fn outcome(text: &str) -> String {
    record(text).outcome().unwrap().text().to_string()
}

#[test]
fn typing_habits_change_nothing() {
    let clean = record("[Rules \"classic\"]\n1. m3-o5 m15-o13 2. resign:1");
    for typed in [
        "1.m3-o5;m15-o13\r2.RESIGN : 1",
        "1) m3—o5\u{a0}m15 -o13\n2) Resign:1.",
        "Round 2 of the \"winter\" cup\nDraw no. 5\n[rules 'Classic']\nm3-o5\n\n1... m15-o13,\tresign:1",
        "[Starhop \"1\"][Rules \"classic, players = 2\"] m3-o5 m15-o13 resign:1",
    ] {
        assert_eq!(record(typed), clean, "{typed}");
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
        (b"[Starhop \"0\"]", "a format number, such as 1"),
        (b"[Seed \"-1\"]", "a seed is a whole number"),
        (b"[Paused \"maybe\"]", "Paused is yes or no"),
        (b"[TimeLeft \"5\"]", "TimeLeft holds 2 times"),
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
    assert!(svg.contains("&lt;b&gt;&amp; "));
    assert!(!svg.contains("<b>"));
    insta::assert_snapshot!(
        svg.lines()
            .filter(|line| !line.contains("#pit"))
            .collect::<Vec<_>>()
            .join("\n")
    );
}

#[test]
fn an_error_that_quotes_the_file_cannot_steer_a_terminal() {
    let error = Record::from_bytes(b"j4-k5 \x1b[2J").unwrap_err();
    let message = error.text().to_string();
    assert!(message.starts_with("line 1: move 2 ( [2J): "), "{message}");
    assert!(!message.contains('\x1b'));
    assert_eq!(error.to_string(), message);
}

#[test]
fn a_game_is_called_by_its_title_or_its_seats() {
    for (text, expected) in [
        ("", "Red v Blue"),
        (r#"[Title " "] [Seat2 "Ada"]"#, "Red v Ada"),
        (r#"[Title "The final"]"#, "The final"),
        (r#"[Rules "capture"]"#, "Player 1 v Player 2"),
        (r#"[Rules "players=1"] [You "1"]"#, "You, solitaire"),
        (r#"[Rules "players=4"]"#, "Red and 3 others"),
        (r#"[Seat2 "Deep"] [Player2 "hard"]"#, "Red v Deep"),
    ] {
        assert_eq!(heading(text), expected);
    }
}

#[test]
fn stored_english_reads_as_no_name_and_is_written_back() {
    for text in [WITH_ENGLISH, WITHOUT_ENGLISH] {
        let names = [SeatName::You, SeatName::Computer(Level::Easy)];
        assert_eq!(record(text).seat_names(), names);
        assert_eq!(record(text).own_seat(), Some(seat(1)));
        assert_eq!(heading(text), "You v Computer (easy)");
    }
    let written = record(WITH_ENGLISH).to_text(0);
    assert!(written.contains("[Seat1 \"You\"]\n[Seat2 \"Computer (easy)\"]"));
    assert!(!written.contains("[You"));

    let misnamed = record(r#"[Seat1 "Computer (easy)"] [Player1 "hard"]"#);
    let given = SeatName::Given("Computer (easy)".into());
    assert_eq!(misnamed.seat_names()[0], given);
}

#[test]
fn only_a_nameless_person_has_the_own_seat() {
    let mut marked = record("");
    marked.set_own_seat(seat(2));
    assert_eq!(record(&marked.to_text(0)).own_seat(), Some(seat(2)));
    for player in [Player::person("Ada"), Player::at_level(Level::Hard)] {
        marked.table.seat_player(seat(2), player);
        assert_eq!(marked.own_seat(), None);
    }
    for number in ["0", "3", "me"] {
        assert_eq!(record(&format!("[You \"{number}\"]")).own_seat(), None);
    }
}

#[test]
fn an_outcome_says_who_won_and_why() {
    assert_eq!(record("j4-k5").outcome(), None);
    for tags in [WITH_ENGLISH, WITHOUT_ENGLISH] {
        let won = outcome(&format!("{tags} j4-k5 timeout:2"));
        assert_eq!(won, "You win: Computer (easy) ran out of time");
        let lost = outcome(&format!("{tags} resign:1"));
        assert_eq!(lost, "Computer (easy) wins: You resigned");
    }
    let race = format!("[Start \"{NEARLY_HOME}\"] m13-l14 m5-l4 o13-n14");
    assert_eq!(outcome(&race), "Red wins");
    assert_eq!(outcome("j4-k5 draw"), "A draw by agreement");
    let given_up = outcome(r#"[Rules "players=1"] resign:1"#);
    assert_eq!(given_up, "The crossing was not finished");
}

#[test]
fn a_rematch_carries_the_own_seat_round_and_stores_no_english() {
    for tags in [WITH_ENGLISH, WITHOUT_ENGLISH] {
        let played = record(&format!("[Title \"The final\"] {tags} j4-k5 {{a step}}"));
        let expected = record(r#"[You "2"] [Player1 "easy"] [Seed "7"]"#);
        assert_eq!(played.rematch(7), expected);
    }
    let three = record(r#"[Rules "players=3"] [You "1"] [Seat2 "Ada"] [Player3 "hard"]"#);
    let moved_round = [
        SeatName::Given("Ada".into()),
        SeatName::Computer(Level::Hard),
        SeatName::You,
    ];
    assert_eq!(three.rematch(0).seat_names(), moved_round);
}

fn distinct_names(text: &str) -> Vec<String> {
    let names = record(text).distinct_names();
    names.iter().map(ToString::to_string).collect()
}

#[test]
fn seats_that_would_look_alike_are_told_apart() {
    let guests = r#"[Rules "players=3"] [Seat1 "Guest"] [Seat2 "guest "] [Seat3 "Ada"]"#;
    assert_eq!(distinct_names(guests)[0], "Guest (Red)");
    assert_eq!(distinct_names(guests)[2], "Ada");
    let twins = r#"[Rules "capture"] [Player1 "easy"] [Player2 "easy"]"#;
    assert_eq!(distinct_names(twins)[1], "Computer (easy, seat 2)");
    assert_eq!(
        distinct_names(r#"[Seat1 "Blue"]"#),
        ["Blue (Red)", "Blue (Blue)"]
    );
    assert_eq!(distinct_names("[Seat1 \"\u{200B}\"]"), ["Red", "Blue"]);
}

#[test]
fn a_record_says_which_moves_were_a_stand_ins() {
    let mut played = record(r#"[Seat2 "Bo"] j4-k5 j14-k13 k5-l6"#);
    played.begin_stand_in(seat(2), Level::Hard.into());
    played.end_stand_in(seat(2), Player::person("Bo"));
    assert_eq!(played.tag("StandIn2"), None);

    played.begin_stand_in(seat(2), Level::Hard.into());
    played.table.replay("k13-l12".parse().unwrap(), 0).unwrap();
    played.end_stand_in(seat(2), Player::person("Bo"));
    played.begin_stand_in(seat(2), Level::Easy.into());
    let read = record(&played.to_text(0));
    assert_eq!(read.tag("StandIn2"), Some("2-2 3-"));
    assert_eq!(read.heading().to_string(), "Red v Computer (easy) for Bo");
    let name = &read.seat_names()[1];
    assert_eq!(SeatName::from_code(&name.code()).as_ref(), Some(name));
    assert_eq!(
        read.rematch(0).seat_names()[0],
        SeatName::Computer(Level::Easy)
    );
}

#[test]
fn a_termination_tag_counts_only_with_its_draw() {
    let cancelled = r#"[Termination "cancelled"] j4-k5"#;
    assert_eq!(
        outcome(&format!("{cancelled} draw")),
        "The game was called off"
    );
    assert_eq!(
        outcome(&format!("{cancelled} resign:2")),
        "Red wins: Blue resigned"
    );
    let mut played_on = record(cancelled);
    played_on.fit_tags_to_moves();
    assert_eq!(played_on.tag("Termination"), None);
    let capped = outcome(r#"[Termination "limit"] draw"#);
    assert_eq!(capped, "A draw: the move limit was reached");
}
