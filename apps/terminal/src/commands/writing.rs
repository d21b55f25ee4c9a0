//! Where a command's results and remarks go.

use std::io::{self, BufWriter, StdoutLock, Write};
use std::path::Path;

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};
use starhop_store::{save_file, save_picture};

/// Runs a command that prints, with standard output buffered.
pub(super) fn print(command: impl FnOnce(&mut BufWriter<StdoutLock>) -> Result<()>) -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    command(&mut out)?;
    out.flush()?;
    Ok(())
}

fn is_standard_output(path: &Path) -> bool {
    let names = ["-", "/dev/stdout", "/dev/fd/1"];
    names.map(Path::new).contains(&path)
}

/// Writes a file, or to `out` if the path names standard output.
pub(super) fn write_to(path: &Path, text: &str, out: &mut impl Write) -> Result<()> {
    if is_standard_output(path) {
        out.write_all(text.as_bytes())?;
    } else {
        save_file(path, text.as_bytes())?;
    }
    Ok(())
}

/// [`write_to`] for a picture, which may not take the place of a record.
pub(super) fn draw_to(path: &Path, picture: &[u8], out: &mut impl Write) -> Result<()> {
    if is_standard_output(path) {
        out.write_all(picture)?;
    } else {
        save_picture(path, picture)?;
    }
    Ok(())
}

/// Prints a line that is for the person, and no part of the result.
pub(super) fn remark(line: &str) -> Result<()> {
    writeln!(io::stderr(), "{line}")?;
    Ok(())
}

/// A bar on standard error, drawn only when that is a terminal.
pub(super) fn progress_bar(length: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {eta}")
        .unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(length as u64).with_style(style)
}
