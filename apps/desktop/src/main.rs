#![cfg_attr(windows, windows_subsystem = "windows")]

use std::io::Write;
use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    starhop_desktop::Arguments::parse().run().map_or_else(
        |reason| {
            let _ = writeln!(std::io::stderr(), "starhop-desktop: {reason}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
