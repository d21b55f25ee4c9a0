//! The click of a marble landing. With no audio device it is simply silent.

use std::f32::consts::TAU;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::time::Duration;

use maudio::data_source::sources::buffer::AudioBufferBuilder;
use maudio::engine::Engine;

const RATE: f32 = 48_000.0;
const SAMPLES: usize = 4_000;
/// The device is let go after this much silence, since mixing nothing still costs CPU.
const LINGER: Duration = Duration::from_secs(4);

#[derive(Default)]
pub(crate) struct Sound {
    clicks: Option<SyncSender<()>>,
}

impl Sound {
    pub(crate) fn click(&mut self) {
        let clicks = self.clicks.get_or_insert_with(start_player);
        let _ = clicks.try_send(());
    }
}

fn start_player() -> SyncSender<()> {
    let (sender, clicks) = sync_channel(1);
    std::thread::spawn(move || {
        while clicks.recv().is_ok() {
            if play_until_silence(&clicks).is_err() {
                return;
            }
        }
    });
    sender
}

fn play_until_silence(clicks: &Receiver<()>) -> maudio::MaResult<()> {
    let engine = Engine::new()?;
    let samples: Vec<f32> = (0..SAMPLES).map(|at| click(at as f32 / RATE)).collect();
    let buffer = AudioBufferBuilder::build_f32(1, &samples)?;
    let sound = engine.new_sound_from_source(&buffer)?;
    sound.play_sound()?;
    while clicks.recv_timeout(LINGER).is_ok() {
        sound.seek_to_frame(0)?;
        sound.play_sound()?;
    }
    Ok(())
}

/// Glass on wood: a bright tick and a lower knock, both gone in a twentieth of a second.
fn click(time: f32) -> f32 {
    let tone = |hertz: f32, decay: f32| (time * hertz * TAU).sin() * (-time * decay).exp();
    0.07 * tone(2_300.0, 220.0) + 0.13 * tone(620.0, 90.0)
}
