//! Turns our SVG into pixels.

use std::sync::{Arc, OnceLock};

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::fontdb::{Database, Source};
use resvg::usvg::{FontdbResolver, Options, Resolvers, Tree};

use crate::error::Undrawn;
use crate::fonts::{built_in_fonts, prefers_japanese};

/// What "sans-serif" stands for is the first of these that the system has.
const SANS_SERIF: [&str; 7] = [
    "Segoe UI",
    "Helvetica Neue",
    "Noto Sans",
    "DejaVu Sans",
    "Liberation Sans",
    "Arial",
    "Starhop-chinese",
];

fn resolver() -> &'static FontdbResolver {
    static BY_PREFERENCE: [OnceLock<FontdbResolver>; 2] = [const { OnceLock::new() }; _];
    BY_PREFERENCE[usize::from(prefers_japanese())].get_or_init(|| FontdbResolver::new(all_fonts))
}

fn all_fonts() -> Database {
    let mut fonts = Database::new();
    for font in built_in_fonts() {
        fonts.load_font_source(Source::Binary(Arc::new(font)));
    }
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
        font: resolver(),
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
