#![cfg_attr(windows, windows_subsystem = "windows")]

use std::io::Write;
use std::process::ExitCode;

fn main() -> ExitCode {
    match starhop_arguments::parse::<starhop_desktop::Arguments>().run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(reason) => {
            let _ = writeln!(std::io::stderr(), "starhop-desktop: {reason}");
            ExitCode::FAILURE
        }
    }
}
