//! PNG and GIF.

use starhop_picture::Kind;

use crate::support::record;

#[test]
fn an_animation_has_a_frame_for_each_position_and_each_holds_only_what_changed() {
    let bytes = Kind::Gif
        .draw(&record("j4-k5 j14-k13 (p14-o13) k5-l6"))
        .unwrap();
    let frames = gif::Decoder::new(bytes.as_slice()).unwrap().into_iter();
    let drawn = frames.map(|frame| {
        let frame = frame.unwrap();
        let drawn = frame
            .buffer
            .iter()
            .filter(|&&index| Some(index) != frame.transparent);
        1_000 * drawn.count() / frame.buffer.len()
    });
    let thousandths: Vec<usize> = drawn.collect();
    assert!(
        matches!(thousandths[..], [1_000, 1..50, 1..50, 1..50]),
        "{thousandths:?}"
    );
}

#[test]
fn a_picture_shows_what_was_drawn_and_a_long_game_is_refused() {
    let plain = Kind::Png.draw(&record("j4-k5 {words}")).unwrap();
    assert_eq!(plain, Kind::Png.draw(&record("j4-k5")).unwrap());
    assert_ne!(
        plain,
        Kind::Png.draw(&record("j4-k5 {[%ring m9]}")).unwrap()
    );
    let endless = record(&"j4-k5 j14-k13 k5-j4 k13-j14 ".repeat(251));
    assert!(
        Kind::Gif
            .draw(&endless)
            .unwrap_err()
            .to_string()
            .contains("at most")
    );
}
