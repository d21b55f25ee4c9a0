//! Times building a frame of a six-player game, beside a frame that holds one label.

use std::time::{Duration, Instant};

use eframe::egui::{Context, RawInput, Rect, Ui, vec2};
use starhop_ai::{Computer, Limits};
use starhop_client::{Client, Intent, Setup, Sitter, Time};
use starhop_rules::{Action, Game, Level};

/// The median time to lay out a frame and turn it into triangles.
fn frame_time(mut build: impl FnMut(&mut Ui)) -> Duration {
    let (context, screen_rect) = (
        Context::default(),
        Some(Rect::from_min_size(
            Default::default(),
            vec2(1920.0, 1080.0),
        )),
    );
    context.enable_accesskit();
    let mut frame = |_| {
        let began = Instant::now();
        let mut output = context.run_ui(
            RawInput {
                screen_rect,
                ..RawInput::default()
            },
            &mut build,
        );
        output.textures_delta.clear();
        std::hint::black_box(context.tessellate(output.shapes, output.pixels_per_point));
        began.elapsed()
    };
    let mut times: Vec<Duration> = (0..500).map(&mut frame).collect();
    times.sort_unstable();
    times[times.len() / 2]
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut game = Game::new("classic,players=6".parse()?);
    while let Some(chosen) = Computer::new(Level::Hard)
        .choose(&game, 1, &Limits::default())
        .filter(|_| game.move_count() < 90)
    {
        game.play(Action::Move((&chosen).into()))?;
    }
    let folder = tempfile::tempdir()?;
    let client = Client::new(folder.path().into(), Time::frozen(), || {});
    let mut session = client.open(Setup::seated(game, &[Sitter::Human; 6], None, ""));
    session.send(Intent::Click(
        session.view().movable.iter().next().ok_or("no move")?,
    ));
    let mut app = starhop_desktop::App::new(client);
    app.play(session);
    println!(
        "six-player frame: {:.0?}; one label: {:.0?}",
        frame_time(|ui| app.show(ui)),
        frame_time(|ui| drop(ui.label("Starhop")))
    );
    Ok(())
}
