//! The lessons, in the order in which they teach the game.

use std::sync::LazyLock;

use starhop_words::text;

use super::exercise::{Exercise, LESSON_GRADE, Opening};
use super::script::Script;

pub(super) static LESSONS: LazyLock<Vec<Exercise>> = LazyLock::new(|| {
    scripts()
        .into_iter()
        .filter_map(|script| script.into_exercise(LESSON_GRADE))
        .collect()
});

fn scripts() -> [Script<'static>; 9] {
    [
        Script {
            id: "step",
            label: text!("lesson-step"),
            task: text!("lesson-step-task"),
            pieces: "m1 l2 n2 k3 m3 o3 j4 l4 n4 p4",
            goal: "m5",
            answer: "l4-m5",
            opening: Some((Opening::Step, text!("lesson-step-correction"))),
        },
        Script {
            id: "hop",
            label: text!("lesson-hop"),
            task: text!("lesson-hop-task"),
            pieces: "m1 l2 n2 k3 m3 o3 j4 p4 l6 m7",
            goal: "m7 n8",
            answer: "l6-n8",
            opening: None,
        },
        Script {
            id: "chain",
            label: text!("lesson-chain"),
            task: text!("lesson-chain-task"),
            pieces: "m1 l2 n2 k3 m3 o3 k5 l6 l8 l10",
            goal: "l10 m11",
            answer: "k5-m7-k9-m11",
            opening: None,
        },
        Script {
            id: "stop",
            label: text!("lesson-stop"),
            task: text!("lesson-stop-task"),
            pieces: "m1 l2 n2 k3 m3 o3 k5 l6 l8 l10",
            goal: "l8 k9 l10",
            answer: "k5-m7-k9",
            opening: None,
        },
        Script {
            id: "ladder",
            label: text!("lesson-ladder"),
            task: text!("lesson-ladder-task"),
            pieces: "m1 l2 n2 k3 m3 o3 k5 l6 k7 l10",
            goal: "l10 m11",
            answer: "k7-l8 k5-m7-k9-m11",
            opening: Some((Opening::Step, text!("lesson-ladder-correction"))),
        },
        Script {
            id: "spread",
            label: text!("lesson-spread"),
            task: text!("lesson-spread-task"),
            pieces: "m1 l2 n2 k3 m3 o5 n6 m7 n10 n12",
            goal: "n12 o13",
            answer: "m7-n8 o5-m7-o9-m11-o13",
            opening: Some((Opening::SamePiece, text!("lesson-spread-correction"))),
        },
        Script {
            id: "last",
            label: text!("lesson-last"),
            task: text!("lesson-last-task"),
            pieces: "m17 l16 n16 k15 m15 o15 k7 l8 l10 l12",
            goal: "l12 m13",
            answer: "k7-m9-k11-m13",
            opening: None,
        },
        Script {
            id: "pack",
            label: text!("lesson-pack"),
            task: text!("lesson-pack-task"),
            pieces: "m17 l16 n16 k15 o15 j14 n14 p14 m13 o13",
            goal: "home",
            answer: "o13-m15 m13-l14",
            opening: None,
        },
        Script {
            id: "capture",
            label: text!("lesson-capture"),
            task: text!("lesson-capture-task"),
            pieces: "k7 l8 l10 m11 q7",
            goal: "take",
            answer: "k7-m9-k11-o11",
            opening: None,
        },
    ]
}
