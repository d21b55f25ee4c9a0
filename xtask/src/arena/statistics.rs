//! Elo and the sequential test, over pairs of games, since the two games of an opening are not independent.

use std::fmt;

/// ln(0.95 / 0.05): the log-likelihood ratio at which either error has a chance of 5%.
const DECIDING_RATIO: f64 = 2.944;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verdict {
    Low,
    High,
}

#[derive(Default)]
pub(super) struct Pairs {
    /// How many pairs gave the first engine 0 to 4 half points.
    pairs: [u32; 5],
    /// Its losses, draws and wins.
    games: [u32; 3],
}

fn elo(score: f64) -> f64 {
    -400.0 * (1.0 / score.clamp(0.001, 0.999) - 1.0).log10()
}

fn expected_score(elo: f64) -> f64 {
    1.0 / (1.0 + 10_f64.powf(-elo / 400.0))
}

impl Pairs {
    pub(super) fn add(&mut self, half_points: [usize; 2]) {
        self.pairs[half_points[0] + half_points[1]] += 1;
        half_points.iter().for_each(|&game| self.games[game] += 1);
    }

    /// The mean score, and the variance of that mean.
    fn estimate(&self) -> (f64, f64) {
        let outcomes = || (0..5).map(|at| (at as f64 / 4.0, f64::from(self.pairs[at])));
        let count = outcomes().map(|(_, times)| times).sum::<f64>().max(1.0);
        let mean = outcomes().map(|(score, times)| score * times).sum::<f64>() / count;
        // Half an imagined even pair's worth of spread keeps a short run of equal results from looking certain.
        let spread = outcomes()
            .map(|(score, times)| (score - mean).powi(2) * times)
            .sum::<f64>()
            + 0.125;
        (mean, spread / count / count)
    }

    pub(super) fn verdict(&self, low_elo: f64, high_elo: f64) -> Option<Verdict> {
        let ((mean, variance), low, high) = (
            self.estimate(),
            expected_score(low_elo),
            expected_score(high_elo),
        );
        let ratio = (high - low) * (2.0 * mean - low - high) / (2.0 * variance);
        (ratio.abs() >= DECIDING_RATIO).then_some(if ratio > 0.0 {
            Verdict::High
        } else {
            Verdict::Low
        })
    }
}

impl fmt::Display for Pairs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ((mean, variance), [losses, draws, wins]) = (self.estimate(), self.games);
        let [low, middle, high] =
            [-1.96, 0.0, 1.96].map(|errors| elo(mean + errors * variance.sqrt()));
        write!(
            f,
            "+{wins} ={draws} -{losses}, {:.1}%, Elo {middle:+.0} (95%: {low:+.0} to {high:+.0})",
            100.0 * mean
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pairs(lost: usize, split: usize, won: usize) -> Pairs {
        let mut pairs = Pairs::default();
        for (count, result) in [(lost, [0, 0]), (split, [2, 0]), (won, [2, 2])] {
            (0..count).for_each(|_| pairs.add(result));
        }
        pairs
    }

    #[test]
    fn three_to_one_is_191_elo() {
        assert_eq!(
            pairs(0, 50, 50).to_string(),
            "+150 =0 -50, 75.0%, Elo +191 (95%: +148 to +240)"
        );
    }

    #[test]
    fn the_sequential_test_waits_for_evidence() {
        assert_eq!(pairs(0, 0, 2).verdict(0.0, 20.0), None);
        assert_eq!(pairs(10, 20, 12).verdict(0.0, 20.0), None);
        assert_eq!(pairs(100, 200, 170).verdict(0.0, 20.0), Some(Verdict::High));
        assert_eq!(pairs(500, 1000, 480).verdict(0.0, 20.0), Some(Verdict::Low));
    }
}
