//! Elo and the sequential test, over pairs of games, since the two games of an opening are not independent.

use std::fmt;

/// ln(0.95 / 0.05): the log-likelihood ratio at which either error has a chance of 5%.
const DECIDING_RATIO: f64 = 2.944;
/// The standard errors on each side of a mean that make its 95% interval.
pub(crate) const INTERVAL_ERRORS: f64 = 1.96;
/// Half an imagined even pair's worth of spread keeps a short run of equal results from looking certain.
const IMAGINED_SPREAD: f64 = 0.125;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Low,
    High,
}

/// The flag for the sequential test.
#[derive(clap::Args)]
pub(crate) struct Sprt {
    /// Stop once the first player is shown to be nearer one of these two Elo gains, at 5% error each way
    #[arg(long, num_args = 2, allow_negative_numbers = true, value_names = ["LOW", "HIGH"])]
    sprt: Option<Vec<f64>>,
}

impl Sprt {
    pub(crate) fn is_asked_for(&self) -> bool {
        self.sprt.is_some()
    }

    pub(crate) fn verdict(&self, pairs: &Pairs) -> Option<Verdict> {
        let bounds = self.sprt.as_ref()?;
        pairs.verdict(bounds[0], bounds[1])
    }

    pub(crate) fn report(&self, pairs: &Pairs) {
        match self.verdict(pairs) {
            Some(Verdict::High) => println!("SPRT: the higher bound is accepted"),
            Some(Verdict::Low) => println!("SPRT: the lower bound is accepted"),
            None if self.is_asked_for() => println!("SPRT: undecided"),
            None => {}
        }
    }
}

#[derive(Default)]
pub(crate) struct Pairs {
    /// How many pairs gave the first engine 0 to 4 half points.
    pairs: [u32; 5],
    /// Its losses, draws and wins.
    games: [u32; 3],
}

/// The first engine's mean score, from 0 to 1, and the variance of that mean.
struct Estimate {
    mean: f64,
    variance: f64,
}

fn elo(score: f64) -> f64 {
    -400.0 * (1.0 / score.clamp(0.001, 0.999) - 1.0).log10()
}

fn expected_score(elo: f64) -> f64 {
    1.0 / (1.0 + 10_f64.powf(-elo / 400.0))
}

impl Pairs {
    pub(crate) fn add(&mut self, half_points: [usize; 2]) {
        self.pairs[half_points[0] + half_points[1]] += 1;
        for game in half_points {
            self.games[game] += 1;
        }
    }

    /// Each score that a pair can have, and how many had it.
    fn outcomes(&self) -> impl Iterator<Item = (f64, f64)> {
        [0.0, 0.25, 0.5, 0.75, 1.0]
            .into_iter()
            .zip(self.pairs.map(f64::from))
    }

    fn estimate(&self) -> Estimate {
        let count = f64::from(self.pairs.iter().sum::<u32>().max(1));
        let total: f64 = self.outcomes().map(|(score, times)| score * times).sum();
        let mean = total / count;
        let spread: f64 = self
            .outcomes()
            .map(|(score, times)| (score - mean).powi(2) * times)
            .sum();
        Estimate {
            mean,
            variance: (spread + IMAGINED_SPREAD) / count / count,
        }
    }

    fn verdict(&self, low_elo: f64, high_elo: f64) -> Option<Verdict> {
        let Estimate { mean, variance } = self.estimate();
        let low = expected_score(low_elo);
        let high = expected_score(high_elo);
        let ratio = (high - low) * (2.0 * mean - low - high) / (2.0 * variance);
        if ratio >= DECIDING_RATIO {
            Some(Verdict::High)
        } else if ratio <= -DECIDING_RATIO {
            Some(Verdict::Low)
        } else {
            None
        }
    }
}

impl fmt::Display for Pairs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [losses, draws, wins] = self.games;
        let Estimate { mean, variance } = self.estimate();
        let margin = INTERVAL_ERRORS * variance.sqrt();
        write!(
            f,
            "+{wins} ={draws} -{losses}, {:.1}%, Elo {:+.0} (95%: {:+.0} to {:+.0})",
            100.0 * mean,
            elo(mean),
            elo(mean - margin),
            elo(mean + margin)
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pairs(lost: usize, split: usize, won: usize) -> Pairs {
        let mut pairs = Pairs::default();
        for (count, result) in [(lost, [0, 0]), (split, [2, 0]), (won, [2, 2])] {
            for _ in 0..count {
                pairs.add(result);
            }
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
