//! Runs Cargo and other programs.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};

pub(crate) fn succeed(command: &mut Command) -> Result<()> {
    let name = command.get_program().display().to_string();
    ensure!(
        command
            .status()
            .with_context(|| format!("cannot run {name}"))?
            .success(),
        "{name} failed"
    );
    Ok(())
}

pub(crate) fn command(arguments: &str) -> Command {
    let mut command = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    command.args(arguments.split(' '));
    command
}

pub(crate) fn run(arguments: &str) -> Result<()> {
    succeed(&mut command(arguments))
}

/// Runs some of the ordinary tests for longer, which they allow through a variable.
pub(crate) fn long_test(filter: &str, variable: &str, value: u64) -> Result<()> {
    succeed(
        command(&format!("test --workspace --tests {filter} -- --nocapture"))
            .env(variable, value.to_string()),
    )
}

/// Builds an app for release, and returns its path. This program is itself a release build, so they are siblings.
pub(crate) fn release(package: &str) -> Result<PathBuf> {
    run(&format!(
        "build --release --locked --quiet --package {package}"
    ))?;
    Ok(std::env::current_exe()?
        .with_file_name(format!("{package}{}", std::env::consts::EXE_SUFFIX)))
}
