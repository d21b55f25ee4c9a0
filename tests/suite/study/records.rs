//! Marks, variations, results and several games in a file.

use starhop_format::Record;
use starhop_rules::Ending;

use super::moves_of;
use crate::support::{data, record};

fn refusal(text: &str) -> String {
    Record::all_from_bytes(text.as_bytes())
        .unwrap_err()
        .to_string()
}

#[test]
fn the_stored_study_reads_back_as_it_was_written() {
    let text = std::fs::read_to_string(data("fixtures/record-2-study.hop")).unwrap();
    let study = record(&text);
    assert_eq!(study.to_text(0), text);
    assert_eq!(
        (study.game().entries().len(), study.main_line().size()),
        (4, 9)
    );
}

#[test]
fn typing_habits_change_nothing() {
    let clean = record("1. j4-k5!? p14-o13 (1... n14-m13? 2. p4-o5) 2. p4-o5 resign:2");
    for typed in [
        "1.j4-k5 !? p14-o13(n14-m13?2.p4-o5)2.p4-o5 1-0",
        "1) j4–k5⁉ p14-o13 （1… n14-m13？ 2) p4-o5） 2) p4-o5 1 – 0",
        "Our game (Sunday)!\n[Rules 'classic']\nj4-k5!?,p14-o13 ( n14-m13 ? p4-o5 ) p4-o5 resign:2 1:0",
        "j4-k5!? p14-o13 (n14-m13? p4-o5) p4-o5 resign:2 *",
    ] {
        assert_eq!(record(typed), clean, "{typed}");
    }
}

#[test]
fn only_what_the_first_release_could_not_read_is_version_2() {
    for (text, version) in [
        ("j4-k5 {fine [%ring m9]} 1-0", 1),
        ("j4-k5!", 2),
        ("j4-k5 (m3-o5)", 2),
    ] {
        assert!(
            record(text)
                .to_text(0)
                .starts_with(&format!("[Starhop \"{version}\"]")),
            "{text}"
        );
    }
}

#[test]
fn a_result_ends_a_game_of_two_sides() {
    assert_eq!(record("j4-k5 0-1").game().places(), Some(vec![2, 1]));
    assert_eq!(record("j4-k5 1/2-1/2").ending(), Some(Ending::Agreed));
    assert_eq!(record("j4-k5 *").ending(), None);
}

#[test]
fn faults_name_their_cause() {
    let too_deep = format!("j4-k5{}", " (j4-k5".repeat(1_000_000));
    for (text, cause) in [
        ("j4-k5 resign:2 0-1", "not the one that the moves give"),
        ("j4-k5 draw 1-0", "not the one that the moves give"),
        (
            "[Rules \"players=3\"] j4-k5 1-0",
            "only if it has two sides",
        ),
        ("j4-k5 1-0 j14-k13", "nothing follows a result"),
        (
            "j4-k5 1-0 (m3-o5)\n[Rules \"super\"] m3-o5",
            "nothing follows a result",
        ),
        ("j4-k5!!!", "one mark"),
        ("j4-k5! ?", "one mark"),
        ("! j4-k5", "after its move"),
        ("(j4-k5)", "after the move that it replaces"),
        ("j4-k5 ()", "needs a move"),
        (
            "j4-k5\n(m3-o5\nj14-k13",
            "line 2: a variation is opened here",
        ),
        ("j4-k5)", "closes no variation"),
        ("j4-k5 j14-k13\n(k5-l6)", "line 2: in a variation (k5-l6)"),
        ("j4-k5\n[Date \"2020\"]", "line 2: tags go above the moves"),
        (&too_deep, "64 deep at most"),
    ] {
        assert!(refusal(text).contains(cause), "{}", refusal(text));
    }
}

#[test]
fn a_variation_leaves_no_trace_on_the_count_of_repetitions() {
    let shuffle = "j4-k5 j14-k13 k5-j4 k13-j14";
    let text = format!(
        "[Rules \"tournament\"] j4-k5 ({shuffle}) ({shuffle}) j14-k13 k5-j4 k13-j14 j4-k5 (j4-k5 j14-k13)"
    );
    assert_eq!(record(&text).main_line().size(), 15);
}

#[test]
fn files_put_end_to_end_are_several_games() {
    let games = [
        "[Seat1 \"Ada\"]",
        "[Rules \"super\"] m3-o5!",
        "j4-k5 resign:2",
    ]
    .map(record);
    let file: String = games.iter().map(|game| game.to_text(0)).collect();
    assert_eq!(Record::all_from_bytes(file.as_bytes()).unwrap(), games);
    let repeated = b"[Starhop \"1\"] [Rules \"super\"] [Starhop \"1\"] m3-o5";
    assert_eq!(Record::all_from_bytes(repeated).unwrap().len(), 1);
    let with_headings = "Round 1\n[Seat1 \"A\"]\nj4-k5 1-0\n\nRound 2\n[Seat1 \"B\"]\nm3-o5 0-1";
    assert_eq!(
        Record::all_from_bytes(with_headings.as_bytes())
            .unwrap()
            .len(),
        2
    );
}

#[test]
fn a_variation_of_a_position_that_has_gone_is_not_written() {
    let mut changed = record("j4-k5 j14-k13 k5-l6 (k5-m5)");
    changed
        .table
        .exchange_game(record("m3-o5 j14-k13 j4-k5").game().clone());
    assert_eq!(moves_of(&changed), "1. m3-o5 j14-k13 2. j4-k5");
}
