//! Turns our SVG into pixels.

use std::sync::LazyLock;

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::fontdb::Database;
use resvg::usvg::{FontdbResolver, Options, Resolvers, Tree};

use crate::error::Undrawn;

/// What "sans-serif" stands for is the first of these that the system has.
const SANS_SERIF: [&str; 6] = [
    "Segoe UI",
    "Helvetica Neue",
    "Noto Sans",
    "DejaVu Sans",
    "Liberation Sans",
    "Arial",
];

static FONTS: LazyLock<FontdbResolver> = LazyLock::new(|| FontdbResolver::new(system_fonts));

fn system_fonts() -> Database {
    let mut fonts = Database::new();
    fonts.load_system_fonts();
    let is_there = |family: &&str| {
        fonts
            .faces()
            .flat_map(|face| &face.families)
            .any(|(name, _)| name == family)
    };
    if let Some(family) = SANS_SERIF.into_iter().find(is_there) {
        fonts.set_sans_serif_family(family);
    }
    fonts
}

fn parse(svg: &str) -> Result<Tree, Undrawn> {
    let resolvers = Resolvers {
        font: &*FONTS,
        ..Resolvers::default()
    };
    Tree::from_str(svg, &Options::default(), &resolvers).map_err(Undrawn::because)
}

pub(crate) fn raster(svg: &str, scale: f32) -> Result<Pixmap, Undrawn> {
    let tree = parse(svg)?;
    let size = tree.size();
    let blank = Pixmap::new(
        (size.width() * scale) as u32,
        (size.height() * scale) as u32,
    );
    let mut pixels = blank.ok_or_else(|| Undrawn::because(scale))?;
    resvg::render(
        &tree,
        Transform::from_scale(scale, scale),
        &mut pixels.as_mut(),
    );
    Ok(pixels)
}

pub(crate) fn raster_over(ground: &Pixmap, svg: &str, scale: f32) -> Result<Pixmap, Undrawn> {
    let mut pixels = ground.clone();
    resvg::render(
        &parse(svg)?,
        Transform::from_scale(scale, scale),
        &mut pixels.as_mut(),
    );
    Ok(pixels)
}
