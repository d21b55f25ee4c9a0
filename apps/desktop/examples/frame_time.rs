//! Times building a frame of a six-player game, beside a frame that holds one label.

use std::error::Error;
use std::time::{Duration, Instant};

use eframe::egui::{Context, Pos2, RawInput, Rect, Ui, vec2};
use starhop_ai::{Computer, Limits};
use starhop_client::{Client, Intent, Occupant, Time};
use starhop_rules::{Action, Game, Level};

const FRAMES: usize = 500;
const MOVES: usize = 90;

/// The median time to lay out a frame and turn it into triangles.
fn frame_time(mut build: impl FnMut(&mut Ui)) -> Duration {
    let context = Context::default();
    context.enable_accesskit();
    let input = RawInput {
        screen_rect: Some(Rect::from_min_size(Pos2::ZERO, vec2(1920.0, 1080.0))),
        ..RawInput::default()
    };
    let mut times = Vec::new();
    for _ in 0..FRAMES {
        let began = Instant::now();
        let mut output = context.run_ui(input.clone(), &mut build);
        output.textures_delta.clear();
        std::hint::black_box(context.tessellate(output.shapes, output.pixels_per_point));
        times.push(began.elapsed());
    }
    times.sort_unstable();
    times[FRAMES / 2]
}

fn middle_game() -> Result<Game, Box<dyn Error>> {
    let mut game = Game::new("classic,players=6".parse()?);
    for _ in 0..MOVES {
        let chosen = Computer::new(Level::Hard).choose(&game, 1, &Limits::default());
        let chosen = chosen.ok_or("the game ended early")?;
        game.play(Action::Move((&chosen).into()))?;
    }
    Ok(game)
}

fn main() -> Result<(), Box<dyn Error>> {
    let folder = tempfile::tempdir()?;
    let client = Client::new(folder.path().into(), Time::frozen(), || {});
    let record = client.seated(middle_game()?, &[Occupant::Human; 6], None);
    let mut session = client.open(record);
    let marble = session.view().movable.iter().next().ok_or("no move")?;
    session.send(Intent::Click(marble));
    let mut app = starhop_desktop::App::new(client);
    app.play(session);

    let game = frame_time(|ui| app.show(ui));
    let label = frame_time(|ui| {
        ui.label("Starhop");
    });
    println!("six-player frame: {game:.0?}; one label: {label:.0?}");
    Ok(())
}
