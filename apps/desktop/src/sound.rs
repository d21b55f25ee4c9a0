//! The click of a marble landing, and the chime of a nudge. With no audio device they are simply silent.

use std::f32::consts::TAU;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::time::Duration;

use maudio::data_source::sources::buffer::AudioBufferBuilder;
use maudio::engine::Engine;

const RATE: f32 = 48_000.0;
/// The device is let go after this much silence, since mixing nothing still costs CPU.
const LINGER: Duration = Duration::from_secs(4);

#[derive(Clone, Copy)]
struct Wave {
    /// By the time in seconds.
    height: fn(f32) -> f32,
    samples: usize,
}

pub(crate) struct Sound {
    wave: Wave,
    cues: Option<SyncSender<()>>,
}

impl Sound {
    pub(crate) fn click() -> Sound {
        Sound::of(click, 4_000)
    }

    pub(crate) fn chime() -> Sound {
        Sound::of(chime, 36_000)
    }

    fn of(height: fn(f32) -> f32, samples: usize) -> Sound {
        let wave = Wave { height, samples };
        Sound { wave, cues: None }
    }

    pub(crate) fn play(&mut self) {
        let cues = self.cues.get_or_insert_with(|| start_player(self.wave));
        let _ = cues.try_send(());
    }
}

fn start_player(wave: Wave) -> SyncSender<()> {
    let (sender, cues) = sync_channel(1);
    std::thread::spawn(move || {
        while cues.recv().is_ok() {
            if play_until_silence(wave, &cues).is_err() {
                return;
            }
        }
    });
    sender
}

fn play_until_silence(wave: Wave, cues: &Receiver<()>) -> maudio::MaResult<()> {
    let engine = Engine::new()?;
    let samples: Vec<f32> = (0..wave.samples)
        .map(|at| (wave.height)(at as f32 / RATE))
        .collect();
    let buffer = AudioBufferBuilder::build_f32(1, &samples)?;
    let sound = engine.new_sound_from_source(&buffer)?;
    sound.play_sound()?;
    while cues.recv_timeout(LINGER).is_ok() {
        sound.seek_to_frame(0)?;
        sound.play_sound()?;
    }
    Ok(())
}

/// A note that is struck at time 0, and fades.
fn tone(time: f32, hertz: f32, decay: f32) -> f32 {
    if time < 0.0 {
        return 0.0;
    }
    (time * hertz * TAU).sin() * (-time * decay).exp()
}

/// Glass on wood: a bright tick and a lower knock, both gone in a twentieth of a second.
fn click(time: f32) -> f32 {
    0.07 * tone(time, 2_300.0, 220.0) + 0.13 * tone(time, 620.0, 90.0)
}

/// Two notes, rising.
fn chime(time: f32) -> f32 {
    0.12 * tone(time, 660.0, 9.0) + 0.12 * tone(time - 0.12, 880.0, 9.0)
}
