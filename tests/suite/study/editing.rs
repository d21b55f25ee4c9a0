//! Edits of a study's tree.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use starhop_protocol::study::StudyEdit;
use starhop_study::Study;

use super::moves_of;
use crate::support::{legal_moves, record};

const NESTED: &str = "j4-k5 p14-o13 (n14-m13 p4-o5 (l4-m5)) (j14-k13) p4-o5";

fn play(moves: &str) -> StudyEdit {
    let moves = moves.split(' ').map(str::to_owned).collect();
    StudyEdit::Play { moves }
}

fn edited(text: &str, place: &str, edit: &StudyEdit) -> Study {
    let mut study = Study::new(record(text));
    assert!(study.go_to(&place.parse().unwrap()));
    study.edit(edit).unwrap();
    study
}

#[test]
fn each_edit_gives_the_tree_that_it_should() {
    let cases = [
        (
            "1",
            play("n14-m13 l4-m5"),
            "1.0.1.0.1",
            "1. j4-k5 p14-o13 (1... n14-m13 2. p4-o5 (2. l4-m5)) (1... j14-k13) 2. p4-o5",
        ),
        (
            "1.1.1",
            play("k5-l6"),
            "1.1.2",
            "1. j4-k5 p14-o13 (1... n14-m13 2. p4-o5 (2. l4-m5)) (1... j14-k13 2. k5-l6) 2. p4-o5",
        ),
        (
            "1.0.1.0.1",
            StudyEdit::Promote,
            "1.0.2",
            "1. j4-k5 p14-o13 (1... n14-m13 2. l4-m5 (2. p4-o5)) (1... j14-k13) 2. p4-o5",
        ),
        (
            "1.0.2",
            StudyEdit::Promote,
            "3",
            "1. j4-k5 n14-m13 (1... p14-o13 2. p4-o5) (1... j14-k13) 2. p4-o5 (2. l4-m5)",
        ),
        (
            "1.0.1",
            StudyEdit::Delete,
            "1",
            "1. j4-k5 p14-o13 (1... j14-k13) 2. p4-o5",
        ),
        (
            "2",
            StudyEdit::Delete,
            "1",
            "1. j4-k5 n14-m13 (1... j14-k13) 2. p4-o5 (2. l4-m5)",
        ),
    ];
    for (place, edit, lands_at, moves) in cases {
        let study = edited(NESTED, place, &edit);
        assert_eq!(
            (
                study.place().to_string().as_str(),
                moves_of(study.record()).as_str()
            ),
            (lands_at, moves)
        );
        let is_same_game = study.record().game() == record(NESTED).game();
        assert_eq!(study.record().is_study(), !is_same_game, "{moves}");
    }
}

#[test]
fn a_refused_line_changes_nothing() {
    let mut study = Study::new(record(NESTED));
    assert!(study.edit(&play("m3-o5 m3-o5")).is_err());
    assert_eq!(
        (study.record(), study.game().move_count()),
        (&record(NESTED), 0)
    );
}

#[test]
fn a_comment_keeps_the_drawings_and_cannot_break_out() {
    let text = "} resign:1 {\u{1b}".to_owned();
    let study = edited("j4-k5 {old [%ring m9]}", "1", &StudyEdit::Comment { text });
    assert_eq!(
        moves_of(study.record()),
        "1. j4-k5 {) resign:1 (} {[%ring m9]}"
    );
}

#[test]
fn nesting_stops_where_a_reader_would() {
    let mut study = Study::new(record("j4-k5"));
    let mut refusal = None;
    while refusal.is_none() {
        let moves = legal_moves(study.game(), 2);
        let here = study.place().clone();
        study.edit(&play(&moves[0].to_string())).unwrap();
        study.go_to(&here);
        refusal = study.edit(&play(&moves[1].to_string())).err();
    }
    assert!(refusal.unwrap().to_string().contains("64 deep"));
    assert_eq!(record(&study.record().to_text(0)).main_line().depth(), 64);
}

#[test]
fn any_edits_leave_a_study_that_reads_back_the_same() {
    let mut rng = Pcg64Mcg::seed_from_u64(16);
    for rules in ["classic", "players=3", "capture"] {
        let mut study = Study::new(record(&format!("[Rules \"{rules}\"]")));
        for _ in 0..250 {
            if let Some(row) = study
                .rows()
                .choose(&mut rng)
                .filter(|_| rng.random_bool(0.4))
            {
                assert!(study.go_to(&row.place.parse().unwrap()));
            }
            let edit = match (
                rng.random_range(0..10),
                legal_moves(study.game(), 4).choose(&mut rng),
            ) {
                (0, _) | (_, None) => StudyEdit::Delete,
                (1 | 2, _) => StudyEdit::Promote,
                (_, Some(legal)) => play(&legal.to_string()),
            };
            let _ = study.edit(&edit);
            let mut again = Study::new(record(&study.record().to_text(0)));
            assert!(again.go_to(study.place()));
            assert_eq!(
                (again.rows(), again.game().position()),
                (study.rows(), study.game().position())
            );
        }
        assert!(study.size() > 20, "{rules}");
    }
}
