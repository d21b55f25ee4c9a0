use std::path::Path;

use anyhow::{Context, Result};
use starhop_ai::lab::Network;

pub(crate) fn read_network(path: &Path) -> Result<Network> {
    let bytes = std::fs::read(path).with_context(|| path.display().to_string())?;
    let bytes = bytes[..]
        .try_into()
        .with_context(|| format!("{} is for a network of another shape", path.display()))?;
    Ok(Network::from_bytes(bytes))
}
