use std::path::Path;

use anyhow::{Context, Result};
use starhop_ai::lab::Network;

/// The bytes of a file of weights, which must be of the engine's shape.
pub(crate) fn read_weights(path: &Path) -> Result<Box<[u8; Network::BYTES]>> {
    let bytes = std::fs::read(path).with_context(|| path.display().to_string())?;
    let sized = bytes.try_into().ok();
    sized.with_context(|| format!("{} is for a network of another shape", path.display()))
}

pub(crate) fn read_network(path: &Path) -> Result<Network> {
    let bytes = read_weights(path)?;
    Ok(Network::from_bytes(&bytes))
}
