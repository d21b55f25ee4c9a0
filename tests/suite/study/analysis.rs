//! The engine's lines.

use starhop_ai::coach::{Analysis, Analyst, Exercise, Forced};
use starhop_ai::{Limits, Stop};
use starhop_rules::{Game, Level};

use crate::support::{NEARLY_HOME, game_at, play, record, self_play};

fn analyse(game: &Game, lines: usize, nodes: u64) -> Analysis {
    Analyst::new(game, lines).think(&Limits::nodes(nodes), &mut |_| {})
}

#[test]
fn every_table_gets_distinct_legal_lines_best_first() {
    let tables = [
        "classic",
        "super",
        "players=1",
        "players=3",
        "players=4,teams=opposite",
        "board=small",
        "capture",
        "capture,players=3",
    ];
    for rules in tables {
        let whole = self_play(rules, Level::Medium, 3);
        let length = whole.entries().len();
        for entries in [0, length / 2, length - 4, length - 1] {
            let game = whole.rewound(entries);
            let lines = analyse(&game, 5, 20_000).lines;
            assert!(
                lines.len() == 5 || (entries > length / 2 && !lines.is_empty()),
                "{rules} {entries}"
            );
            assert!(lines.is_sorted_by(|one, other| one.lead >= other.lead));
            for (index, line) in lines.iter().enumerate() {
                assert!(line.lead.abs() < 60.0, "{rules} {entries}: {}", line.lead);
                assert!(
                    lines[..index]
                        .iter()
                        .all(|other| other.moves[0] != line.moves[0])
                );
                let mut later = game.clone();
                for legal in &line.moves {
                    play(&mut later, legal);
                }
            }
        }
        assert_eq!(analyse(&whole, 5, 100).lines, []);
    }
}

#[test]
fn the_lead_is_the_movers() {
    let second_seat_dawdles = "m3-o5 j14-k13 o5-n6 k13-j14";
    let before = record(second_seat_dawdles);
    let after = record(&format!("{second_seat_dawdles} j4-k5"));
    assert!(analyse(before.game(), 1, 20_000).lines[0].lead > 0.5);
    assert!(analyse(after.game(), 1, 20_000).lines[0].lead < -0.5);
}

#[test]
fn a_forced_finish_is_found_and_the_search_ends() {
    let mut analyst = Analyst::new(&game_at("classic", NEARLY_HOME), 5);
    let lines = analyst.think(&Limits::nodes(5_000_000), &mut |_| {}).lines;
    assert!(analyst.is_finished());
    assert_eq!(
        (lines[0].forced, lines[0].moves.len()),
        (Some(Forced::Win), 3)
    );
}

#[test]
fn a_stopped_analysis_still_has_lines_and_can_go_on() {
    let stop = Stop::default();
    stop.stop();
    let mut analyst = Analyst::new(record("").game(), 2);
    let first = analyst.think(&Limits::default().with_stop(&stop), &mut |_| {});
    assert_eq!((first.depth, first.lines.len()), (1, 2));
    assert!(analyst.think(&Limits::nodes(20_000), &mut |_| {}).depth > 4);
}

#[test]
fn every_grade_has_fifty_puzzles_and_a_best_move_stays_best() {
    for grade in 1..=5 {
        let puzzles = Exercise::puzzles()
            .iter()
            .filter(|puzzle| puzzle.grade == grade);
        assert!(puzzles.count() >= 50, "{grade}");
    }
    let middle_games = Exercise::puzzles()
        .iter()
        .filter(|puzzle| puzzle.title == "Best move");
    assert_eq!(middle_games.clone().count(), 80);
    for puzzle in middle_games {
        let lines = analyse(&Game::from_position(puzzle.start), 2, 60_000).lines;
        assert_eq!(lines[0].moves[0].path(), puzzle.answer[0], "{}", puzzle.id);
        assert!(lines[0].lead - lines[1].lead > 0.2, "{}", puzzle.id);
    }
}
