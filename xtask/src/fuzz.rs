//! Fuzzes the parsers with coverage guidance.

use std::fs;
use std::path::absolute;
use std::process::Command;

use anyhow::Result;

use crate::cargo::{command, output_of, succeed};

const FOLDER: &str = "target/fuzz";
const INSTRUMENTS: &str = "-Cpasses=sancov-module -Cllvm-args=-sanitizer-coverage-level=4 \
    -Cllvm-args=-sanitizer-coverage-inline-8bit-counters -Cllvm-args=-sanitizer-coverage-pc-table \
    -Cllvm-args=-sanitizer-coverage-trace-compares -Copt-level=2 -Cdebug-assertions";

#[derive(clap::Args)]
pub(crate) struct Options {
    #[arg(long, default_value_t = 600, value_parser = clap::value_parser!(u32).range(1..))]
    seconds: u32,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let folder = absolute(FOLDER)?;
    // Naming the target keeps the instruments out of build scripts, which have no libFuzzer to call.
    let host = output_of(Command::new("rustc").args(["--print", "host-tuple"]))?;
    let mut build = command("build --package starhop-fuzz --bin guided");
    build.args(["--features", "libfuzzer-sys/link_libfuzzer"]);
    build.args(["--target", &host, "--target-dir", FOLDER]);
    succeed(build.env("RUSTFLAGS", INSTRUMENTS))?;

    let corpus = folder.join("corpus");
    fs::create_dir_all(&corpus)?;
    let mut fuzzer = Command::new(folder.join(host).join("debug/guided"));
    fuzzer.arg(format!("-max_total_time={}", options.seconds));
    fuzzer.arg(format!("-artifact_prefix={}/", folder.display()));
    fuzzer.args(["-timeout=5", "."]);
    succeed(fuzzer.current_dir(corpus))
}
