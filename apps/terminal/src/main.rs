use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use starhop::Arguments;
use starhop_table::printable;

fn main() -> ExitCode {
    let Err(error) = starhop_arguments::parse::<Arguments>().run() else {
        return ExitCode::SUCCESS;
    };
    if is_closed_pipe(&error) {
        return ExitCode::SUCCESS;
    }
    let message = printable(&format!("{error:#}"));
    let _ = writeln!(io::stderr(), "starhop: {message}");
    ExitCode::FAILURE
}

/// Whether the program that reads our output, such as `head`, has had enough.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}
