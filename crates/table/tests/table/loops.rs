use starhop_rules::{Game, Notation, Seat};
use starhop_table::{Command, Table};

#[test]
fn a_race_move_is_stored_without_its_loops() {
    let mut table = Table::new(Game::new("classic".parse().unwrap()), Vec::new(), None, 0);
    let looping = format!("k3-{}i5", "m5-k3-i5-k3-".repeat(20));
    let command = Command::Move(looping.parse().unwrap());
    table.apply(Seat::FIRST, command, 0).unwrap();
    assert_eq!(table.game().entries()[0].action.to_string(), "k3-i5");
}

#[test]
fn a_capture_keeps_its_loop() {
    let mut game = Game::new("capture".parse().unwrap());
    let mut looping = None;
    while looping.is_none() {
        let mut moves = Vec::new();
        let _ = game.visit_moves(|legal| {
            moves.push(legal);
            std::ops::ControlFlow::<()>::Continue(())
        });
        let has_loop =
            |path: &[_]| (1..path.len()).any(|index| path[..index].contains(&path[index]));
        looping = moves.iter().find(|legal| has_loop(legal.path())).cloned();
        if looping.is_none() {
            let chosen = &moves[game.move_count() * 7 % moves.len()];
            game.play(starhop_rules::Action::Move(chosen.into()))
                .unwrap();
        }
    }
    let looping = looping.unwrap();
    let turn = game.turn().unwrap();
    let mut table = Table::new(game, Vec::new(), None, 0);
    table
        .apply(turn, Command::Move(Notation::from(&looping)), 0)
        .unwrap();
    assert_eq!(
        table.game().entries().last().unwrap().as_move(),
        Some(&looping)
    );
}
