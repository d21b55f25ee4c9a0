//! One line of `puzzles.tsv`.

use starhop_rules::{Hole, HoleSet, Move, Notation, Position};

pub(super) const GRADES: usize = 5;

pub(super) struct Puzzle {
    pub(super) id: String,
    pub(super) grade: usize,
    /// Its kind, its pieces and its answer.
    rest: String,
}

impl Puzzle {
    fn new(occupied: HoleSet, grade: usize, columns: [&str; 3]) -> Puzzle {
        Puzzle {
            id: format!("p{:08x}", occupied.digest(1) >> 32),
            grade,
            rest: columns.join("\t"),
        }
    }

    pub(super) fn of_pieces(
        kind: &str,
        grade: usize,
        pieces: HoleSet,
        answer: &[Vec<Hole>],
    ) -> Puzzle {
        let holes = Hole::all().filter(|&hole| pieces.contains(hole));
        let holes: Vec<String> = holes.map(|hole| hole.to_string()).collect();
        let moves = answer
            .iter()
            .map(|path| Notation::from(&path[..]).to_string());
        let moves: Vec<String> = moves.collect();
        Puzzle::new(pieces, grade, [kind, &holes.join(" "), &moves.join(" ")])
    }

    pub(super) fn of_best_move(grade: usize, position: &Position, best: &Move) -> Puzzle {
        Puzzle::new(
            position.occupied(),
            grade,
            ["best", &position.to_string(), &best.to_string()],
        )
    }

    pub(super) fn read(line: &str) -> Option<Puzzle> {
        let mut columns = line.splitn(3, '\t');
        Some(Puzzle {
            id: columns.next()?.to_owned(),
            grade: columns.next()?.parse().ok()?,
            rest: columns.next()?.to_owned(),
        })
    }

    pub(super) fn line(&self) -> String {
        format!("{}\t{}\t{}\n", self.id, self.grade, self.rest)
    }
}
