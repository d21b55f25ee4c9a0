//! Gives the parsers to libFuzzer, which keeps input that reaches new code. `cargo xtask fuzz` builds and runs this.
//!
//! The first byte of an input chooses the parser, and the seeds go into the current folder.

#![no_main]

use starhop_fuzz::PARSERS;

fn write_seeds() -> std::io::Result<()> {
    for (choice, parser) in (0..).zip(&PARSERS) {
        for (number, mut seed) in (parser.seeds)().into_iter().enumerate() {
            seed.insert(0, choice);
            std::fs::write(format!("{}-{number}", parser.name), seed)?;
        }
    }
    Ok(())
}

libfuzzer_sys::fuzz_target!(
    init: {
        if let Err(error) = write_seeds() {
            eprintln!("cannot write the seeds: {error}");
            std::process::exit(1);
        }
    },
    |input: &[u8]| {
        if let Some((&choice, bytes)) = input.split_first()
            && let Some(parser) = PARSERS.get(usize::from(choice))
        {
            (parser.read)(bytes);
        }
    }
);
