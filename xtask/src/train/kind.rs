//! The networks that ship, and the games that each learns from.

use anyhow::Result;
use starhop_rules::Rules;

#[derive(Clone, Copy, clap::ValueEnum)]
pub(super) enum Kind {
    /// The usual two-player race
    Duel,
    /// Two players with long hops
    Long,
    /// Two players with fifteen pieces
    Fifteen,
    /// Two players on the small board
    Small,
    /// The usual races of three to six
    Crowd,
    /// Three to six with long hops
    CrowdLong,
    /// Three players with fifteen pieces
    CrowdFifteen,
    /// Three to six on the small board
    CrowdSmall,
}

impl Kind {
    pub(super) fn name(self) -> &'static str {
        match self {
            Kind::Duel => "duel",
            Kind::Long => "long",
            Kind::Fifteen => "fifteen",
            Kind::Small => "small",
            Kind::Crowd => "crowd",
            Kind::CrowdLong => "crowd-long",
            Kind::CrowdFifteen => "crowd-fifteen",
            Kind::CrowdSmall => "crowd-small",
        }
    }

    /// Each game is played by one of these, drawn evenly. A duel has only one.
    pub(super) fn tables(self) -> Result<Vec<Rules>> {
        let tables: &[&str] = match self {
            Kind::Duel => &["tournament"],
            Kind::Long => &["tournament,hops=long"],
            Kind::Fifteen => &["tournament,pieces=15"],
            Kind::Small => &["tournament,board=small"],
            Kind::Crowd => &[
                "players=3",
                "players=3",
                "players=3",
                "players=4",
                "players=4",
                "players=5",
                "players=6",
                "players=6",
                "tournament,players=3",
                "tournament,players=6",
            ],
            Kind::CrowdLong => &[
                "hops=long,players=3",
                "hops=long,players=3,pieces=15",
                "hops=long,players=4",
                "hops=long,players=5",
                "hops=long,players=6",
                "super,players=3",
                "super,players=4",
                "super,players=6",
            ],
            Kind::CrowdFifteen => &["pieces=15,players=3", "tournament,pieces=15,players=3"],
            Kind::CrowdSmall => &[
                "board=small,players=3",
                "board=small,players=4",
                "board=small,players=4",
                "board=small,players=5",
                "board=small,players=6",
                "board=small,players=3,pieces=10",
                "board=small,players=3,pieces=10,corners=closed",
                "board=small,players=3,pieces=10,hops=long",
                "board=small,players=4,hops=long",
                "board=small,players=6,hops=long",
            ],
        };
        let parsed: Result<_, _> = tables.iter().map(|rules| rules.parse()).collect();
        Ok(parsed?)
    }
}

#[cfg(test)]
mod tests {
    use clap::ValueEnum;

    use super::*;

    #[test]
    fn every_network_has_tables_of_its_size() {
        for kind in Kind::value_variants() {
            let is_crowd = kind.name().starts_with("crowd");
            for rules in kind.tables().unwrap() {
                assert_eq!(rules.players() > 2, is_crowd, "{rules}");
            }
        }
    }
}
