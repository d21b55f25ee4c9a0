//! The 255 colours that all the frames of a GIF share, so that nothing flickers.

use color_quant::NeuQuant;
use resvg::tiny_skia::Pixmap;
use rustc_hash::FxHashMap;

/// The last index is for a pixel that stays as it was.
pub(crate) const UNCHANGED: u8 = u8::MAX;
/// The quantiser learns from one pixel in so many.
const SAMPLING: i32 = 4;
/// The marbles cover little of a board but hold most of its colours, so their pixels count so many times.
const CONTENTS_WEIGHT: usize = 3;

pub(crate) struct Palette {
    quantiser: NeuQuant,
    known: FxHashMap<[u8; 4], u8>,
}

impl Palette {
    /// From the empty board and some frames.
    pub(crate) fn new(ground: &Pixmap, frames: &[Pixmap]) -> Palette {
        let mut sample = ground.data().to_vec();
        for frame in frames {
            let pairs = pixels(frame).iter().zip(pixels(ground));
            for (pixel, _) in pairs.filter(|(pixel, under)| pixel != under) {
                sample.extend([*pixel; CONTENTS_WEIGHT].as_flattened());
            }
        }
        Palette {
            quantiser: NeuQuant::new(SAMPLING, UNCHANGED.into(), &sample),
            known: FxHashMap::default(),
        }
    }

    pub(crate) fn colours(&self) -> Vec<u8> {
        self.quantiser.color_map_rgb()
    }

    /// A frame by the indices of its colours. Those that it shares with the frame before are [`UNCHANGED`].
    pub(crate) fn changes(&mut self, frame: &Pixmap, before: Option<&Pixmap>) -> Vec<u8> {
        let before = before.map_or(&[][..], pixels);
        let mut indices = vec![UNCHANGED; pixels(frame).len()];
        for (place, pixel) in pixels(frame).iter().enumerate() {
            if before.get(place) != Some(pixel) {
                let nearest = || self.quantiser.index_of(pixel) as u8;
                indices[place] = *self.known.entry(*pixel).or_insert_with(nearest);
            }
        }
        indices
    }
}

fn pixels(frame: &Pixmap) -> &[[u8; 4]] {
    frame.data().as_chunks().0
}
