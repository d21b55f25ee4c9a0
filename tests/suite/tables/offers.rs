//! Requests that cross on the way, or arrive twice.

use serde_json::{Value, json};

use super::{accepted, code, news_of};
use crate::support::server::Hosting;

fn offer(kind: &str, revision: u64, offers: u64) -> Value {
    json!({ "type": "offer", "kind": kind, "revision": revision, "offers": offers })
}

fn answer(offer: u64, accept: bool) -> Value {
    json!({ "type": "answer", "offer": offer, "accept": accept })
}

/// Both have moved, and Ada's request for a takeback stands as offer 1.
fn takeback_requested() -> Hosting {
    let hosting = Hosting::duel();
    let Hosting { ada, ben, game, .. } = &hosting;
    ada.play(game, 0, "j4-k5");
    ben.play(game, 1, "j14-k13");
    let shown = accepted(ada.command(game, offer("takeback", 2, 0)));
    assert_eq!(shown["offers"], 1);
    hosting
}

#[test]
fn accepting_a_withdrawn_request_makes_no_new_one() {
    let Hosting { ada, ben, game, .. } = &takeback_requested();
    accepted(ada.command(game, answer(1, false)));
    assert_eq!(code(ben.command(game, answer(1, true))), "stale_offer");
    let shown = ben.get(game);
    assert_eq!(shown["offer"], Value::Null);
    assert_eq!(news_of(&shown), ["Ada no longer wants a takeback."]);
}

#[test]
fn a_late_answer_does_not_land_on_the_next_offer() {
    let Hosting { ada, ben, game, .. } = &takeback_requested();
    ada.command(game, answer(1, false));
    accepted(ada.command(game, offer("draw", 2, 1)));
    assert_eq!(code(ben.command(game, answer(1, true))), "stale_offer");
    assert_eq!(ben.get(game)["ended"], Value::Null);
    assert_eq!(
        accepted(ben.command(game, answer(2, true)))["ended"],
        "agreed"
    );
}

#[test]
fn an_offer_neither_accepts_nor_wipes_the_standing_one() {
    let Hosting { ben, game, .. } = &takeback_requested();
    for kind in ["takeback", "draw"] {
        for offers in [0, 1] {
            assert_eq!(
                code(ben.command(game, offer(kind, 2, offers))),
                "stale_offer"
            );
        }
    }
    assert_eq!(code(ben.command(game, offer("adjourn", 2, 1))), "invalid");
    let standing = json!({ "kind": "takeback", "by": 1, "agreed": [1] });
    assert_eq!(ben.get(game)["offer"], standing);
}

#[test]
fn a_request_that_is_sent_again_does_nothing_more_even_after_a_restart() {
    let Hosting { ada, ben, game, .. } = &takeback_requested().restarted();
    let shown = accepted(ada.command(game, offer("takeback", 2, 0)));
    assert_eq!(shown["offers"], 1);
    for _ in 0..2 {
        let shown = accepted(ben.command(game, answer(1, true)));
        assert_eq!(shown["revision"], 3);
        assert_eq!(news_of(&shown), ["Ada took back a move."]);
    }
    let shown = accepted(ada.command(game, offer("takeback", 2, 0)));
    assert_eq!(shown["offer"], Value::Null);
}

#[test]
fn moving_on_is_declining() {
    let Hosting { ada, ben, game, .. } = &takeback_requested();
    ada.command(game, answer(1, false));
    ada.command(game, offer("draw", 2, 1));
    assert!(news_of(&accepted(ada.play(game, 2, "k5-l6"))).is_empty());
    let shown = accepted(ben.play(game, 3, "k13-l12"));
    assert_eq!(news_of(&shown), ["Ben declined the draw."]);
}

#[test]
fn the_released_commands_both_offer_and_agree() {
    let Hosting { ben, game, .. } = &takeback_requested();
    let shown = accepted(ben.command(game, json!({ "type": "takeback", "revision": 2 })));
    assert_eq!(shown["moves"], json!([]));
}

#[test]
fn two_seats_on_one_device_resign_and_take_back_one_at_a_time() {
    let Hosting { ada, game, .. } = &Hosting::new(json!({ "seats": ["me", "me", "open"] }));
    let shown = accepted(ada.play(game, 0, "j4-k5"));
    assert_eq!(shown["permissions"]["seats"][1]["undo_seat"], 1);
    assert_eq!(
        accepted(ada.command(game, offer("takeback", 1, 0)))["offer"]["by"],
        1
    );

    for _ in 0..2 {
        let shown = accepted(ada.command(game, json!({ "type": "resign", "seat": 2 })));
        assert_eq!(shown["moves"], json!(["j4-k5", "resign:2"]));
        let resigned = "Ada (Blue) resigned. Play goes on without those marbles.";
        let lapsed = "The offer by Ada (Red) has lapsed.";
        assert_eq!(news_of(&shown), ["Ben joined.", lapsed, resigned]);
    }
}
