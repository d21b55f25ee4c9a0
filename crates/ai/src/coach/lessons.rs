use std::sync::LazyLock;

use super::exercise::{Exercise, Goal, holes};

struct Lesson {
    id: &'static str,
    title: &'static str,
    text: &'static str,
    pieces: &'static str,
    /// The holes to fill, or `home` or `take`.
    goal: &'static str,
    answer: &'static str,
}

const SCRIPTS: [Lesson; 9] = [
    Lesson {
        id: "step",
        title: "The step",
        text: "A marble may step to any empty hole next to it. Step a marble into the marked hole.",
        pieces: "m1 l2 n2 k3 m3 o3 j4 l4 n4 p4",
        goal: "m5",
        answer: "l4-m5",
    },
    Lesson {
        id: "hop",
        title: "The hop",
        text: "A marble may hop over a neighbour, of any colour, into the empty hole straight beyond. Nothing is \
               taken. Hop so that both marked holes are filled.",
        pieces: "m1 l2 n2 k3 m3 o3 j4 p4 l6 m7",
        goal: "m7 n8",
        answer: "l6-n8",
    },
    Lesson {
        id: "chain",
        title: "Chains that turn",
        text: "After a hop the same marble may hop again, in any direction. Zigzag up the board in one move, so \
               that both marked holes are filled.",
        pieces: "m1 l2 n2 k3 m3 o3 k5 l6 l8 l10",
        goal: "l10 m11",
        answer: "k5-m7-k9-m11",
    },
    Lesson {
        id: "stop",
        title: "Stopping early",
        text: "A chain may stop after any hop, and a marble left half way is a rung for the next one. Stop short, \
               so that all three marked holes are filled.",
        pieces: "m1 l2 n2 k3 m3 o3 k5 l6 l8 l10",
        goal: "l8 k9 l10",
        answer: "k5-m7-k9",
    },
    Lesson {
        id: "ladder",
        title: "Build a ladder",
        text: "Marbles with one gap between them make a ladder. This one lacks a rung. Spend a step on it, then \
               climb it to fill the marked holes: two moves in all.",
        pieces: "m1 l2 n2 k3 m3 o3 k5 l6 k7 l10",
        goal: "l10 m11",
        answer: "k7-l8 k5-m7-k9-m11",
    },
    Lesson {
        id: "spread",
        title: "Off the centre line",
        text: "Marbles crowded on one line block each other's landings. Move the one on the centre line aside, and \
               a chain can turn through its hole. Fill the marked holes in two moves.",
        pieces: "m1 l2 n2 k3 m3 o5 n6 m7 n10 n12",
        goal: "n12 o13",
        answer: "m7-n8 o5-m7-o9-m11-o13",
    },
    Lesson {
        id: "last",
        title: "Leave nobody behind",
        text: "A marble left alone must walk, one hole a move, and that loses most games. Bring the last one up \
               while its ladder still stands, and fill the marked holes.",
        pieces: "m17 l16 n16 k15 m15 o15 k7 l8 l10 l12",
        goal: "l12 m13",
        answer: "k7-m9-k11-m13",
    },
    Lesson {
        id: "pack",
        title: "Packing the target",
        text: "Deep holes can only be reached by a hop once the front row fills. Send the marble that can hop to \
               the deep hole, and the other to the front. Get home in two moves.",
        pieces: "m17 l16 n16 k15 o15 j14 n14 p14 m13 o13",
        goal: "home",
        answer: "o13-m15 m13-l14",
    },
    Lesson {
        id: "capture",
        title: "Capture",
        text: "In Capture the marbles belong to nobody, there are no steps, and each marble that you hop over goes \
               to your bin. Take three in one chain.",
        pieces: "k7 l8 l10 m11 q7",
        goal: "take",
        answer: "k7-m9-k11-o11",
    },
];

impl Lesson {
    fn exercise(&self) -> Option<Exercise> {
        let goal = match self.goal {
            "home" => Exercise::home(),
            "take" => Goal::Take,
            names => Goal::Fill(holes(names)?.into_iter().collect()),
        };
        let mut exercise = Exercise::new(self.id, goal, self.pieces, self.answer)?;
        (exercise.title, exercise.text) = (self.title.to_owned(), self.text.to_owned());
        Some(exercise)
    }
}

pub(super) static LESSONS: LazyLock<Vec<Exercise>> =
    LazyLock::new(|| SCRIPTS.iter().filter_map(Lesson::exercise).collect());
