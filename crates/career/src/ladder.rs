//! What `cargo xtask ladder` measured of the twenty levels, and the scales that follow from it.

use std::fmt;
use std::sync::LazyLock;

use starhop_protocol::LevelInfo;
use starhop_rules::{Rules, Strength};

/// Level 1's. It only fixes where the scale begins.
const LOWEST_RATING: f64 = 400.0;
/// A scale must rise at every level to be read backwards, so a step that measured less counts as this.
const LEAST_RISE: f64 = 0.1;

static RACE: LazyLock<Ladder> = LazyLock::new(|| Ladder::read(include_str!("../ladders/race.tsv")));
static CAPTURE: LazyLock<Ladder> =
    LazyLock::new(|| Ladder::read(include_str!("../ladders/capture.tsv")));

/// How one level did in games of two against the level below. Level 1 plays itself.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Step {
    pub level: Strength,
    pub games: u32,
    /// From 0 to 1, with half for a draw.
    pub score: f64,
    /// Its mean margin, with losses counted as less than nothing.
    pub lead: f64,
    /// The mean quality of its moves.
    pub quality: f64,
}

impl Step {
    /// The first line of a ladder's file.
    pub const HEADING: &str = "level\tgames\tscore\tlead\tquality";

    /// The steps in a ladder's file.
    pub fn read_all(text: &str) -> Vec<Step> {
        text.lines().filter_map(Step::read).collect()
    }

    fn read(line: &str) -> Option<Step> {
        let mut fields = line.split_whitespace();
        Some(Step {
            level: fields.next()?.parse().ok()?,
            games: fields.next()?.parse().ok()?,
            score: fields.next()?.parse().ok()?,
            lead: fields.next()?.parse().ok()?,
            quality: fields.next()?.parse().ok()?,
        })
    }

    /// The difference in rating that its score shows. One imagined draw keeps a clean sweep finite.
    pub fn elo(&self) -> f64 {
        let games = f64::from(self.games);
        let score = (self.score * games + 0.5) / (games + 1.0);
        400.0 * (score / (1.0 - score)).log10()
    }
}

/// A line of a ladder's file.
impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let level = self.level.number();
        let Step {
            games,
            score,
            lead,
            quality,
            ..
        } = self;
        write!(f, "{level}\t{games}\t{score:.3}\t{lead:.2}\t{quality:.1}")
    }
}

/// A figure for each level, which rises with it.
pub(crate) struct Scale(Vec<f64>);

impl Scale {
    fn rising(figures: impl Iterator<Item = f64>) -> Scale {
        let mut rising: Vec<f64> = Vec::new();
        for figure in figures {
            let least = rising.last().map_or(figure, |below| below + LEAST_RISE);
            rising.push(figure.max(least));
        }
        Scale(rising)
    }

    /// `first` for level 1, and then what each further step adds.
    fn summed(first: f64, steps: &[Step], rise: impl Fn(&Step) -> f64) -> Scale {
        let mut figures = vec![first];
        let mut total = first;
        for step in &steps[1..] {
            total += rise(step);
            figures.push(total);
        }
        Scale::rising(figures.into_iter())
    }

    pub(crate) fn at(&self, strength: Strength) -> f64 {
        self.0[strength.index()]
    }

    /// The figure at a level with a fraction. The end steps are carried on beyond the ladder.
    pub(crate) fn between(&self, level: f64) -> f64 {
        let below = (level as usize).clamp(1, self.0.len() - 1);
        let low = self.0[below - 1];
        let high = self.0[below];
        low + (level - below as f64) * (high - low)
    }

    /// The level, with its fraction, that has a figure.
    pub(crate) fn level_of(&self, figure: f64) -> f64 {
        let below = self.0.partition_point(|&known| known <= figure);
        let level = below.clamp(1, self.0.len() - 1);
        let low = self.0[level - 1];
        let high = self.0[level];
        level as f64 + (figure - low) / (high - low)
    }
}

pub(crate) struct Ladder {
    ratings: Scale,
    /// The margin by which each level would beat level 1.
    pub(crate) pace: Scale,
    pub(crate) quality: Scale,
    /// Above this level, quality no longer tells one from another.
    pub(crate) last_told_by_quality: Strength,
}

impl Ladder {
    fn read(text: &str) -> Ladder {
        let steps = Step::read_all(text);
        let first_fall = steps
            .windows(2)
            .find(|pair| pair[1].quality <= pair[0].quality);
        Ladder {
            last_told_by_quality: first_fall.map_or(Strength::STRONGEST, |pair| pair[0].level),
            ratings: Scale::summed(LOWEST_RATING, &steps, Step::elo),
            pace: Scale::summed(0.0, &steps, |step| step.lead),
            quality: Scale::rising(steps.iter().map(|step| step.quality)),
        }
    }

    pub(crate) fn of(rules: &Rules) -> &'static Ladder {
        if rules.is_capture() { &CAPTURE } else { &RACE }
    }
}

/// A level has one rating, from the race of two, so that a person has one too.
pub(crate) fn rating_of(strength: Strength) -> f64 {
    (RACE.ratings.at(strength) / 10.0).round() * 10.0
}

/// A level as lists show it.
pub fn level_info(strength: Strength) -> LevelInfo {
    let mut info = LevelInfo::default();
    info.level = strength.number();
    info.value = strength.to_string();
    info.label = strength.ladder_label().to_string();
    info.rating = rating_of(strength) as i32;
    info
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_ladders_have_every_level_in_order() {
        for text in [
            include_str!("../ladders/race.tsv"),
            include_str!("../ladders/capture.tsv"),
        ] {
            let levels = Step::read_all(text).into_iter().map(|step| step.level);
            assert!(levels.eq(Strength::all()));
        }
    }

    #[test]
    fn a_scale_reads_backwards_between_and_beyond_its_levels() {
        let scale = Scale::rising([10.0, 20.0, 40.0].into_iter());
        let figures = [0.0, 10.0, 15.0, 30.0, 60.0];
        let levels = figures.map(|figure| scale.level_of(figure));
        assert_eq!(levels, [0.0, 1.0, 1.5, 2.5, 4.0]);
        assert_eq!(levels.map(|level| scale.between(level)), figures);
    }
}
