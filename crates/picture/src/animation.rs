//! A game as a GIF, with a frame for each position.

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use resvg::tiny_skia::Pixmap;
use starhop_format::{Record, svg_layers};
use starhop_words::text;

use crate::error::Undrawn;
use crate::palette::{Palette, UNCHANGED};
use crate::raster::{raster, raster_over};

/// Pixels for each unit of the drawing, which is 800 wide.
const SCALE: f32 = 0.7;
const MOST_ENTRIES: usize = 1_000;
/// In hundredths of a second.
const FRAME_TIME: u16 = 70;
const LAST_FRAME_TIME: u16 = 400;
/// The palette is made from so many positions, spread over the game.
const SAMPLES: usize = 3;

/// A GIF in the making. A server draws it a few frames at a time, so that other work gets its turn.
pub struct Animation {
    record: Record,
    ground: Pixmap,
    palette: Palette,
    encoder: Encoder<Vec<u8>>,
    last_frame: Option<Pixmap>,
    drawn: usize,
}

impl Animation {
    pub fn new(record: &Record) -> Result<Animation, Undrawn> {
        let entries = record.game().entries().len();
        if entries > MOST_ENTRIES {
            return Err(Undrawn(text!("picture-too-long", most = MOST_ENTRIES)));
        }
        let [ground, _] = svg_layers(record);
        let ground = raster(&ground, SCALE)?;
        let samples = (0..SAMPLES)
            .map(|sample| frame_after(record, entries * sample / (SAMPLES - 1), &ground));
        let palette = Palette::new(&ground, &samples.collect::<Result<Vec<_>, _>>()?);
        let encoder = Encoder::new(
            Vec::new(),
            ground.width() as u16,
            ground.height() as u16,
            &palette.colours(),
        );
        let mut encoder = encoder.map_err(Undrawn::because)?;
        encoder
            .set_repeat(Repeat::Infinite)
            .map_err(Undrawn::because)?;
        Ok(Animation {
            record: record.clone(),
            ground,
            palette,
            encoder,
            last_frame: None,
            drawn: 0,
        })
    }

    pub fn frames_left(&self) -> usize {
        self.record.game().entries().len() + 1 - self.drawn
    }

    /// Draws up to so many more frames.
    pub fn draw(&mut self, frames: usize) -> Result<(), Undrawn> {
        for _ in 0..frames.min(self.frames_left()) {
            let pixels = frame_after(&self.record, self.drawn, &self.ground)?;
            self.drawn += 1;
            let frame = Frame {
                delay: if self.frames_left() == 0 {
                    LAST_FRAME_TIME
                } else {
                    FRAME_TIME
                },
                dispose: DisposalMethod::Keep,
                transparent: Some(UNCHANGED),
                width: pixels.width() as u16,
                height: pixels.height() as u16,
                buffer: self
                    .palette
                    .changes(&pixels, self.last_frame.as_ref())
                    .into(),
                ..Frame::default()
            };
            self.encoder.write_frame(&frame).map_err(Undrawn::because)?;
            self.last_frame = Some(pixels);
        }
        Ok(())
    }

    /// Draws the rest, and gives the bytes of the file.
    pub fn finish(mut self) -> Result<Vec<u8>, Undrawn> {
        self.draw(usize::MAX)?;
        self.encoder.into_inner().map_err(Undrawn::because)
    }
}

fn frame_after(record: &Record, entries: usize, ground: &Pixmap) -> Result<Pixmap, Undrawn> {
    let [_, contents] = svg_layers(&record.after(entries));
    raster_over(ground, &contents, SCALE)
}
