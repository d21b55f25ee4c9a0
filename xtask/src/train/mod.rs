//! Improves a network: each round plays games with the last one's weights, then fits new weights to the latest games.
//!
//! Everything follows from the seed and the first weights, whatever the number of threads. Finished rounds and batches
//! of games stay in the work folder, so a run that is stopped resumes where it was.

mod adam;
mod crowd_play;
mod duel_play;
mod fit;
mod gradient;
mod kind;
mod options;
mod round;
mod sample;
mod weights;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

pub(crate) use options::Options;
use round::{Round, write_whole};

/// Refuses to go on with a run that began otherwise than the flags say.
fn check_origin(file: &Path, options: &Options) -> Result<()> {
    let origin = fs::read_to_string(file).with_context(|| file.display().to_string())?;
    ensure!(
        origin == options.origin(),
        "the run with this seed began with {origin}; choose another --seed"
    );
    Ok(())
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let name = options.network.name();
    let tables = options.network.tables()?;
    let work = options.work.join(format!("{name}-{}", options.seed));
    fs::create_dir_all(&work).with_context(|| work.display().to_string())?;
    let mut round = Round::before_the_first(&work, options);
    let origin_file = work.join("origin.txt");
    if round.network_file().exists() {
        check_origin(&origin_file, options)?;
    } else {
        let first_weights = options.first_weights()?;
        write_whole(&origin_file, options.origin().as_bytes())?;
        write_whole(&round.network_file(), &first_weights)?;
    }
    for _ in 0..options.rounds {
        round = round.next();
        if round.network_file().exists() {
            println!("{} is already made", round.network_file().display());
            continue;
        }
        match tables[..] {
            [rules] if rules.players() == 2 => round.train_duel(rules)?,
            _ => round.train_crowd(&tables)?,
        }
    }
    let network = fs::read(round.network_file())?;
    write_whole(&options.out.join(options.file_name()), &network)
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;

    #[derive(Parser)]
    struct Command {
        #[command(flatten)]
        options: Options,
    }

    fn train(folder: &Path, flags: &[&str]) -> Result<()> {
        let folder = folder.to_str().unwrap();
        let usual = ["train", "--rounds", "0", "--work", folder, "--out", folder];
        run(&Command::parse_from(usual.iter().chain(flags)).options)
    }

    #[test]
    fn a_run_begins_only_from_weights_and_goes_on_only_as_it_began() {
        let folder = tempfile::tempdir().unwrap();
        let refusal = |flags| train(folder.path(), flags).unwrap_err().to_string();
        assert!(refusal(&["--from", "Cargo.toml"]).contains("another shape"));
        assert!(!folder.path().join("duel.bin").exists());

        for _repeated in 0..2 {
            train(folder.path(), &["--afresh"]).unwrap();
        }
        assert!(refusal(&[]).contains("began with random weights"));
    }
}
