use std::path::Path;

use starhop_format::{Record, svg_diagram};

use crate::animation::Animation;
use crate::error::Undrawn;
use crate::raster::raster;

/// Pixels for each unit of the drawing, which is 800 wide.
const PNG_SCALE: f32 = 1.25;

/// A picture's format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Svg,
    Png,
    /// The whole game.
    Gif,
}

impl Kind {
    pub const ALL: [Kind; 3] = [Kind::Png, Kind::Gif, Kind::Svg];

    pub fn extension(self) -> &'static str {
        match self {
            Kind::Svg => "svg",
            Kind::Png => "png",
            Kind::Gif => "gif",
        }
    }

    /// The kind that a file's name asks for, if any.
    pub fn of(path: &Path) -> Option<Kind> {
        let extension = path.extension()?;
        Kind::ALL
            .into_iter()
            .find(|kind| extension.eq_ignore_ascii_case(kind.extension()))
    }

    /// The bytes of the file.
    pub fn draw(self, record: &Record) -> Result<Vec<u8>, Undrawn> {
        match self {
            Kind::Svg => Ok(svg_diagram(record).into_bytes()),
            Kind::Png => raster(&svg_diagram(record), PNG_SCALE)?
                .encode_png()
                .map_err(Undrawn::because),
            Kind::Gif => Animation::new(record)?.finish(),
        }
    }
}
