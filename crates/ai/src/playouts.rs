//! Capture among three or more: tries each candidate in many quick games, and halves the field again and again.

use rand::RngExt;
use rand_pcg::Pcg64Mcg;
use starhop_rules::Game;

use crate::captures::{Captures, Haul, board_of};
use crate::engine::Request;
use crate::search::{Progress, Score};

const CANDIDATES: usize = 32;
const CHAINS_A_PIECE: usize = 60;
const CHAINS_A_PIECE_AT_ROOT: usize = 1_000;
/// What one quick game counts as against a limit on nodes.
const PLAYOUT_COST: u64 = 40;
const MOST_ROUNDS: u32 = 12;

struct Candidate {
    haul: Haul,
    total: Score,
    games: Score,
}

impl Candidate {
    fn mean(&self) -> Score {
        self.total.checked_div(self.games).unwrap_or(Score::MIN / 2 + Score::from(self.haul.taken))
    }
}

/// Plays on with everyone taking one of the biggest chains. Returns the first seat's lead, mostly over the best bin.
fn play_out(captures: &Captures, first: Haul, mut bins: Vec<Score>, rng: &mut Pcg64Mcg) -> Score {
    let (mut haul, mut hauls) = (first, Vec::new());
    for seat in (0..bins.len()).cycle() {
        bins[seat] += Score::from(haul.taken);
        captures.list(haul.after, CHAINS_A_PIECE, &mut hauls);
        let Some(biggest) = hauls.first() else { break };
        haul = hauls[rng.random_range(0..hauls.partition_point(|other| other.taken == biggest.taken))];
    }
    let rivals = &bins[1..];
    100 * bins[0] - 70 * rivals.iter().max().unwrap_or(&0) - 30 * rivals.iter().sum::<Score>() / rivals.len() as Score
}

pub(crate) fn search(game: &Game, request: &mut Request<'_>) -> Progress {
    let (position, captures) = (game.position(), Captures::new(game.rules()));
    let playing = game.rules().seats_from(position.turn()).filter(|&seat| game.is_playing(seat));
    let (board, bins) =
        (board_of(position.occupied()), playing.map(|seat| position.bin(seat) as Score).collect::<Vec<_>>());
    let mut hauls = Vec::new();
    match request.only {
        Some(path) => hauls.push(Haul::along(board, path)),
        None => drop(captures.list(board, CHAINS_A_PIECE_AT_ROOT, &mut hauls)),
    }
    let mut field: Vec<_> =
        hauls.into_iter().take(CANDIDATES).map(|haul| Candidate { haul, total: 0, games: 0 }).collect();
    let mut progress = Progress::default();
    while !request.budget.is_spent(progress.nodes) && progress.depth < MOST_ROUNDS.min(request.budget.depth as u32) {
        for at in (0..field.len()).cycle().take(field.len() << progress.depth) {
            field[at].total += play_out(&captures, field[at].haul, bins.clone(), &mut request.rng);
            field[at].games += 1;
            progress.nodes += PLAYOUT_COST;
            if request.budget.is_spent(progress.nodes) {
                break;
            }
        }
        progress.depth += 1;
        field.sort_by_key(|candidate| -candidate.mean());
        field.truncate((field.len() * 2 / 3).max(3));
    }
    let best = field.first().map(|best| (best.mean().max(-6_000), captures.path(board, &best.haul)));
    (progress.score, progress.best) = best.unwrap_or_default();
    progress
}
